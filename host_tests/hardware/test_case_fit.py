"""The assembled case: everything fits, is held, can be put in and can be reached."""

from itertools import pairwise

import numpy as np
import pytest
from manifold3d import Manifold

from hardware.case.checks import board, outlines
from hardware.case.checks.assembly import Assembly, overlap
from hardware.case.checks.outlines import rod
from hardware.pcb import layout
from hardware.pcb.footprints import PLUGGED

PLAY = 1  # millimetres that a part may rattle
TRAVEL = 0.5  # a switch clicks within 0.4 mm
BUTTONS = ["start", "select"]
PLUGGED_IN = ["pico", "oled", "amplifier"]


@pytest.fixture
def bomb():
    return Assembly()


def wire(*points, diameter=2.4):
    """A pair of wires' way, through points of the assembly's frame."""
    balls = [Manifold.sphere(diameter / 2, 12).translate(tuple(point)) for point in points]
    return outlines.union(*((a + b).hull() for a, b in pairwise(balls)))


def point(bomb, name, x, y, z):
    return (bomb.poses[name] @ (x, y, z, 1))[:3]


def test_nothing_collides(bomb):
    assert bomb.collisions() == []


@pytest.mark.parametrize("model", ["H", "WH"])
def test_the_debug_connector_of_a_pico_with_pins_has_room(bomb, model):
    connector = bomb.at("pico", outlines.debug_connectors()[model])
    assert bomb.in_the_way(connector, but=["pico"]) == []
    assert connector.min_gap(bomb.solids["back"], 1) > 0.25


def test_collision_is_noticed(bomb):
    bomb.move("board", (0, 0, -0.2))
    assert ("front", "board") in bomb.collisions()


def test_the_modules_and_screws_lie_where_the_real_board_has_them(bomb):
    def on_the_board(name, y=0):
        return tuple(point(bomb, name, 0, y, 0) - point(bomb, "board", 0, 0, 0))

    for name, ref in (("pico", "U1"), ("amplifier", "U2")):
        assert on_the_board(name) == pytest.approx(
            (*layout.place(ref).at, layout.THICKNESS + PLUGGED)
        )
    assert on_the_board("oled", 33.5 / 2 - 1.5) == pytest.approx(
        (*layout.place("DS1").at, -PLUGGED)
    )
    screws = [name for name in bomb.parts if name.startswith(("ball_screw", "board_screw"))]
    assert {on_the_board(name)[:2] for name in screws} == set(layout.HOLES)


@pytest.mark.parametrize("inches", [0.96, 1.3])
def test_either_screen_fits_in_the_socket_and_shows_its_whole_picture(bomb, inches):
    shift = (0, (33.5 - outlines.SCREENS[inches][0][1]) / 2, 0)
    assert bomb.in_the_way(bomb.at("oled", outlines.oled(inches).translate(shift))) == ["oled"]
    view = bomb.at("oled", outlines.oled_view(inches, spread=8).translate(shift))
    assert bomb.in_the_way(view, but=["oled"]) == ["cover"]


@pytest.mark.slow
def test_every_loose_part_and_inner_piece_is_held(bomb):
    held = ["collar", "fuse", "board", "speaker", "holder", "led", "nut_1", "nut_2"]
    assert [name for name in held if bomb.free_directions(name, PLAY)] == []


def test_the_cover_is_held_between_the_front_and_the_glass(bomb):
    bomb.pieces.append("oled")
    assert bomb.free_directions("cover", PLAY) == []


@pytest.mark.parametrize("name", PLUGGED_IN)
def test_a_module_cannot_leave_its_socket(bomb, name):
    """Its pins go 6 mm in."""
    assert bomb.in_the_way(bomb.solids[name].translate(tuple(bomb.axis(name) * PLAY)), but=[name])


@pytest.mark.parametrize(
    ("part", "holder"), [("holder", "lid"), ("speaker", "back"), ("led", "fuse")]
)
def test_part_is_loose_without_its_holder(bomb, part, holder):
    del bomb.solids[holder]
    assert bomb.free_directions(part, PLAY)


@pytest.mark.parametrize(
    ("screws", "length", "clamped"), [("ball_screw", 30, "back"), ("board_screw", 8, "board")]
)
def test_screws_clamp_and_bite(bomb, screws, length, clamped):
    last_turns = rod(3, -length, 6 - length)
    for name in (name for name in bomb.parts if name.startswith(screws)):
        bite = (bomb.at(name, last_turns) ^ bomb.solids["front"]).volume()
        assert bite > 0.2 * last_turns.volume()
        assert overlap(bomb.solids[name].translate((0, 0, -0.1)), bomb.solids[clamped])


@pytest.mark.parametrize("number", [1, 2])
def test_lid_screw_clamps_the_lid_and_passes_its_nut(bomb, number):
    screw, nut = bomb.solids[f"lid_screw_{number}"], bomb.solids[f"nut_{number}"]
    assert overlap(screw.translate((0, 0, -0.1)), bomb.solids["lid"])
    assert screw.bounding_box()[2] < nut.bounding_box()[2]
    assert overlap(bomb.at(f"nut_{number}", outlines.nut().rotate((0, 0, 30))), bomb.solids["back"])


@pytest.mark.parametrize("number", [1, 2])
def test_lid_screw_comes_free_of_its_nut_but_not_of_the_lid(bomb, number):
    lock_nut, lid = bomb.solids[f"lock_nut_{number}"], bomb.solids["lid"]
    tip = bomb.solids[f"lid_screw_{number}"].bounding_box()[2]
    undone = bomb.solids[f"nut_{number}"].bounding_box()[5] + 0.3 - tip  # the nut has some play
    turning = bomb.at(f"lock_nut_{number}", rod(6.4, 0, 4 + undone))
    assert not overlap(turning, lid)
    assert overlap(lock_nut.translate((0, 0, undone + 1)), lid)


@pytest.mark.parametrize("button", BUTTONS)
def test_cap_is_captive_and_moves_only_inwards(bomb, button):
    cap = f"{button}_cap"
    assert all(way @ bomb.axis(cap) > 0.99 for way in bomb.free_directions(cap, PLAY))


@pytest.mark.parametrize("button", BUTTONS)
def test_cap_presses_the_plunger_and_nothing_else(bomb, button):
    cap = f"{button}_cap"
    gap = bomb.solids[cap].min_gap(bomb.solids[button], 2)
    assert 0.25 < gap < 0.6  # a switch may be 0.2 mm higher than drawn
    pressed = bomb.solids[cap].translate(tuple(bomb.axis(cap) * (gap + TRAVEL)))
    assert bomb.in_the_way(pressed, but=[cap]) == [button]


def test_usb_plug_reaches(bomb):
    def blocked(*size):
        return bomb.in_the_way(bomb.at("pico", outlines.usb_plug(*size)))

    assert blocked() == blocked(12.5, 9.5) == []
    assert blocked(14, 9.5) == ["front", "back"]


def test_toothpick_reaches_bootsel_under_the_lid(bomb):
    assert bomb.in_the_way(bomb.at("pico", outlines.bootsel_probe())) == ["lid"]


def test_the_piezos_sound_gets_out_through_the_smile(bomb):
    port = bomb.at("board", board.standing_on(layout.place("BZ1"), rod(1, 6.6, 8))).bounding_box()
    x, y, z = (port[0] + port[3]) / 2, (port[1] + port[4]) / 2, port[2]
    assert bomb.in_the_way(wire((x, y, z), (0, -27, -29), (0, -27, -40), diameter=2)) == []


def test_a_quarter_of_the_speakers_cone_is_open(bomb):
    cone = rod(24, 5, 20)
    shell = bomb.joined(["front", "back"]).transform(np.linalg.inv(bomb.poses["speaker"])[:3])
    assert (shell ^ cone).project().area() < 0.75 * cone.project().area()


@pytest.mark.parametrize("name", ["cover", "start_cap", "oled", "board", "pico", "speaker", "fuse"])
def test_it_drops_into_the_front_and_the_back_comes_down_on_it(bomb, name):
    for lift in (0.5, 1.5, 3, 6, 12, 24):
        assert not overlap(bomb.solids[name].translate((0, 0, lift)), bomb.solids["front"])
        assert not overlap(bomb.solids[name].translate((0, 0, -lift)), bomb.solids["back"])


def test_the_fuses_stem_passes_through_the_collar(bomb):
    for pulled in (3, 6, 10, 20):
        collar = bomb.solids["collar"].translate(tuple(bomb.axis("collar") * pulled))
        assert not overlap(collar, bomb.solids["fuse"])


def test_wires_have_a_way_to_their_terminals(bomb):
    bend = np.radians(np.linspace(35, 0, 8))
    rope = [point(bomb, "fuse", 48 * np.cos(a) - 48, 48 * np.sin(a), 4.5) for a in bend]
    inside = [point(bomb, "fuse", 0, y, z) for y, z in ((-21.5, 4.5), (-22.5, 6), (-30, 6))]
    ways = {
        "led": wire(
            *(point(bomb, "led", 0, 0, -2), *rope, *inside, (-9, 22, -1.5), (18, 17, -1.5)),
            *((17.6, 0, -1.5), (17.6, -14, -1.5), (-14, -22, -2), (-14, -26.5, -9)),
        ),
        "holder": wire(
            point(bomb, "holder", 23.9, 6.35, -4), (0, 24, 5), (0, 24, -3), (15, 21, -9)
        ),
        "speaker": wire(
            *(point(bomb, "speaker", 0, -4, -2), (22.5, 19, -3), (17.6, 15, -1.5)),
            *((17.6, -14, -1.5), (27, -15, -1.5), (27, -12.2, 2)),
        ),
    }
    blocked = {name: bomb.in_the_way(way, but=[name]) for name, way in ways.items()}
    assert blocked == {name: [] for name in ways}
