import re
from dataclasses import replace

import pytest

from hardware.circuit import artwork, breadboard
from hardware.circuit.netlist import BUILDS, CIRCUIT_BOARD, SPEAKER
from hardware.guide.files import GUIDES, PICTURES
from host_tests.hardware.tracing import committed, nets_of, own_shapes, traced_nets, words

CIRCUITS = {**BUILDS, "speaker": SPEAKER}
VIEWS = [
    ("breadboard", ["schematic-breadboard.svg"]),
    ("breadboard", ["breadboard.svg"]),
    ("soldered", ["soldered-bomb.svg", "soldered-cells.svg", "soldered-screen.svg"]),
    ("circuit-board", ["schematic-circuit-board.svg", "schematic-speaker.svg"]),
    ("speaker", ["schematic-speaker.svg"]),
    ("speaker", ["breadboard-speaker.svg"]),
]
each_view = pytest.mark.parametrize(("build", "names"), VIEWS, ids=[v[1][0] for v in VIEWS])


def joined_in(circuit):
    return {net for net in nets_of(circuit) if len(net) > 1}


@each_view
def test_following_the_wires_gives_the_netlist(build, names):
    assert traced_nets(*map(committed, names)) == joined_in(CIRCUITS[build])


@each_view
def test_every_part_is_labelled_with_its_value(build, names):
    shown = " ".join(words(committed(name)) for name in names)
    assert [part.ref for part in CIRCUITS[build] if artwork.label(part) not in shown] == []


@pytest.mark.parametrize("name", PICTURES)
def test_the_committed_picture_is_current(name):
    fresh = PICTURES[name]().svg()
    assert own_shapes(committed(name)) == own_shapes(fresh), "run python -m hardware.circuit"


def test_no_picture_is_left_over():
    assert {path.name for path in (GUIDES / "img").glob("*.svg")} == set(PICTURES)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"U1.21"', '"U1.26"'), ('"R1', '"R9'), ('class="wire"', 'class="cut"')],
)
@each_view
def test_a_spoilt_picture_is_noticed(build, names, old, new):
    spoilt = [committed(name).replace(old, new) for name in names]
    assert traced_nets(*spoilt) != joined_in(CIRCUITS[build])


def test_a_turned_diode_in_the_netlist_is_noticed():
    turned = {"A": "BUTTON", "K": "START"}
    circuit = [replace(part, pins=turned) if part.ref == "D1" else part for part in CIRCUIT_BOARD]
    sheets = map(committed, ["schematic-circuit-board.svg", "schematic-speaker.svg"])
    assert traced_nets(*sheets) != joined_in(circuit)


def test_each_leg_has_a_hole_of_its_own_on_the_breadboard():
    places = (*breadboard.PLACES.values(), *breadboard.SPEAKER_PLACES.values())
    holes = [hole for place in places for hole in place]
    holes += [
        hole for wire in (*breadboard.JUMPERS, *breadboard.SPEAKER_JUMPERS) for hole in wire[:2]
    ]
    holes += [hole for hole, _ in breadboard.SCREEN_WIRES.values()]
    assert len(holes) == len(set(holes))
    under_the_pico = re.compile(r"[c-h](1?\d|20)")
    assert not any(under_the_pico.fullmatch(hole) for hole in holes)


@pytest.mark.parametrize(
    ("ohms", "bands"), [(330, (3, 3, 1)), (8.2e3, (8, 2, 2)), (100e3, (1, 0, 4))]
)
def test_resistors_wear_their_colour_code(ohms, bands):
    assert artwork.colour_code(ohms) == bands


def test_bootsel_is_drawn_on_the_side_of_pins_1_to_20():
    """As in KiCad's footprint of the Pico: 5.39 mm from that row, 12.39 mm from the other."""
    y = float(re.search(r'y="([\d.]+)" width="36.0" height="26.0"', committed("breadboard.svg"))[1])
    first_row, second_row = breadboard.hole("c1")[1], breadboard.hole("h1")[1]
    assert abs(y + 13 - first_row) < abs(y + 13 - second_row)
