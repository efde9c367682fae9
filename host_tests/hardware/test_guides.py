"""The guides, held to the netlist, the firmware's wirings, the budget and the bill of materials."""

import re

import pytest

from hardware.circuit import breadboard, budget, loudness
from hardware.circuit.netlist import (
    BREADBOARD,
    CIRCUIT_BOARD,
    HEADER,
    SOLDERED,
    SPEAKER,
    find,
    printed_value,
)
from hardware.guide import files, shopping
from host_tests.hardware.tracing import HARDWARE
from passbomb.settings.wiring import BOARDS, WIRINGS

PAGES = sorted(files.GUIDES.glob("*.md"))
LISTS = {
    "no-solder": "no-solder.md",
    "soldered": "soldered.md",
    "breadboard": "breadboard.md",
    "circuit-board": "circuit-board-parts.md",
    "speaker": "speaker.md",
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return (files.GUIDES / page).read_text(encoding="utf-8")


@pytest.mark.parametrize(("route", "page"), LISTS.items())
def test_the_shopping_list_is_the_bill_of_materials(route, page):
    assert f"\n\n{shopping.table(route)}\n\n" in read(page), "run python -m hardware.circuit"
    counts = re.findall(r"^\| (\d+) \|", read(page), re.MULTILINE)
    assert sorted(counts) == sorted(row[route] for row in shopping.bought(route))


def test_a_stale_list_is_renewed_and_the_rest_of_its_page_kept():
    page = read("no-solder.md")
    stale = page.replace("| 3 | AAA", "| 2 | AAA")
    assert stale != page
    assert files.with_fresh_list(stale) == page


def test_the_first_route_has_five_things_to_buy():
    prices = re.findall(r"\| €([\d.]+) \|", read("no-solder.md").partition("In all")[0])
    assert len(prices) == 5
    assert sum(map(float, prices)) == shopping.euros("no-solder")


def test_the_first_page_quotes_the_lists_sums():
    assert re.findall(r"€(\d+)", read("README.md")) == [
        f"{euros:.0f}"
        for euros in (
            shopping.euros("no-solder"),
            shopping.euros("soldered"),
            shopping.euros("no-solder", "screen"),
            shopping.euros("circuit-board") + shopping.euros("circuit-board", "case"),
        )
    ]


def test_each_step_of_the_first_route_has_one_picture():
    steps = re.split(r"^## ", read("no-solder.md"), flags=re.MULTILINE)[2:]
    assert [step.count("![") for step in steps] == [1] * 8


@pytest.mark.parametrize(
    "page", [*PAGES, *HARDWARE.rglob("*.md")], ids=lambda page: f"{page.parent.name}/{page.name}"
)
def test_a_page_says_at_most_once_that_nobody_has_built_one(page):
    assert len(re.findall(r"(?i)nobody\s+has|no\s+physical", read(page))) <= 1


@each_page
def test_links_to_a_heading_find_it(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", read(page)):
        headings = re.findall(r"^#+ (.*)", read(target or page), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_guide_picture_and_sheet_is_linked():
    text = " ".join(map(read, [*PAGES, *HARDWARE.rglob("*.md")]))
    names = [*files.PICTURES, *files.SHEETS, *(page.name for page in PAGES)]
    assert [name for name in names if not re.search(rf'[(/"]{name}[)#"]', text)] == []


def test_the_pages_give_each_pin_its_own_name():
    text = " ".join(map(read, [*PAGES, "../../CHANGELOG.md", HARDWARE / "power-circuit.md"]))
    named = re.findall(r"[Pp]in (\d+) \((\w+)\)", text)
    assert len(named) > 20
    assert [(number, name) for number, name in named if HEADER[int(number)] != name] == []


@pytest.mark.parametrize(
    ("page", "circuit", "places", "jumpers"),
    [
        ("breadboard.md", BREADBOARD, breadboard.PLACES, breadboard.JUMPERS),
        ("speaker.md", SPEAKER, breadboard.SPEAKER_PLACES, breadboard.SPEAKER_JUMPERS),
    ],
)
def test_the_guide_follows_the_breadboard(page, circuit, places, jumpers):
    placed = {}
    for ref, value, rest in re.findall(
        r"\d\. (?:Put|Press) ([A-Z]+\d+)(?: \((.*?)\))?(.*)", read(page)
    ):
        assert value in ("", printed_value(find(circuit, ref)))
        placed[ref] = tuple(re.findall(r"\b[a-j]\d+", rest))
    assert placed == places
    wires = re.findall(r"from ([a-j]\d+) to (\w+)", read(page))
    assert sorted(wires) == sorted(jumper[:2] for jumper in jumpers)


def test_the_guide_wires_the_breadboards_screen():
    wires = dict(re.findall(r"(VCC|GND|SDA|SCL) to ([a-j]\d+)", read("breadboard.md")))
    assert wires == {pin: hole for pin, (hole, _) in breadboard.SCREEN_WIRES.items()}


def test_the_guide_solders_every_part_of_the_circuit_board():
    page = read("circuit-board.md").replace("R1 to R14", " ".join(f"R{n}" for n in range(1, 15)))
    named = set(re.findall(r"\b[A-Z]+\d+\b", page.split("## Try it")[0]))
    assert {part.ref for part in CIRCUIT_BOARD} - named == {"LS1"}


def test_the_soldered_guide_wires_each_part_to_its_pin():
    guide, pico = read("soldered.md"), find(SOLDERED, "U1").pins
    resistors = re.findall(r"Solder (R\d) to pin \d+ \((\w+)\)", guide)
    screen = re.findall(r"screen's (\w+) to pin \d+ \((\w+)\)", guide)
    buttons = re.findall(r"one leg of (\w+) to pin \d+ \((\w+)\), .* \(GND\)", guide)
    [(diode, supply)] = re.findall(r"Wire (D\d)'s banded end to pin \d+ \((\w+)\)", guide)
    assert (len(resistors), len(buttons)) == (3, 2)
    assert all(find(SOLDERED, ref).pins["1"] == pico[pin] for ref, pin in resistors)
    assert {leg: pico[pin] for leg, pin in screen} == find(SOLDERED, "DS1").pins
    assert all(pico[pin] == name for name, pin in buttons)
    assert find(SOLDERED, diode).pins["K"] == pico[supply]


def test_the_soldered_guide_names_the_pins_of_its_pictures():
    sections = re.split(r"^## ", read("soldered.md"), flags=re.MULTILINE)
    wired = [s for s in sections if re.search(r"img/soldered-(bomb|cells|screen)", s)]
    assert len(wired) == 3
    for section in wired:
        picture = read(re.search(r"\((img/.*?)\)", section)[1])
        golden = re.findall(r'fill="#e6c060" data-terminal="U1.(\d+)"', picture)
        assert set(golden) == set(re.findall(r"pin (\d+) \(", section))


@pytest.mark.parametrize(
    ("name", "page"), [("No solder", "no-solder.md"), ("Soldered", "soldered.md")]
)
def test_the_guide_says_how_long_the_cells_last(name, page):
    toy = budget.budgets()[name]
    screen = budget.SCREEN_MA * 3.3 / (budget.EFFICIENCY * toy.volts)
    [said] = re.findall(r"about (\d+) hours of play, or (\d+) with the screen", read(page))
    assert list(map(int, said)) == pytest.approx([toy.hours(), toy.hours(screen)], rel=0.04)


def test_a_ring_leaves_room_for_the_speaker_and_takes_a_free_pin():
    ring = budget.PIXELS_LIT_MA + budget.RING_PIXELS * budget.PIXEL_RESTING_MA
    everything = ring + loudness.amplifier_ma() + loudness.OTHER_LOADS_MA
    assert everything <= loudness.RAIL_LIMIT_MA
    assert f"| {ring:.0f} mA |" in read(HARDWARE / "power-budget.md")
    assert f"| {everything:.0f} mA, of" in read(HARDWARE / "power-budget.md")
    [pin] = re.findall(r"pin_pixels=(\d+)", read("ring.md"))
    assert f"(GP{pin})" in read("ring.md")
    assert f"GP{pin}" not in find(CIRCUIT_BOARD, "U1").pins


@pytest.mark.parametrize("name", sorted(set(BOARDS) - {"standard"}))
def test_the_guide_follows_each_wirings_row(name):
    board, pins = BOARDS[name], WIRINGS[name]
    picos = {"pico": "Built in", "any": "Your own", "pico-w": "Pico W", "pico2-w": "Pico 2 W"}
    opening = {"bootsel": "Hold BOOTSEL and plug in", "reset": "Hold BOOT and tap RST"}
    cells = [
        board.title,
        f"`{name}`",
        picos[board.pico],
        f"GP{pins['pin_start']}, GP{pins['pin_select']}",
        f"GP{pins['pin_sda']}, GP{pins['pin_scl']}",
        opening[board.bootloader],
    ]
    assert f"| {' | '.join(cells)} |" in read("other-boards.md")
