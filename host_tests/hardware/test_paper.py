"""The face fits the board under it, and both sheets print at true size."""

import math
import re
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest

from hardware.guide import drawings, files, paper
from hardware.pcb import layout

FINGER = 7  # a fingertip's radius, in millimetres
SLIP = 1  # of a measure that was read off a picture
DOTS = 10  # to a millimetre


def shapes(name):
    tree = ElementTree.parse(drawings.ART / f"{name}.svg")
    return {shape.get("id"): shape for shape in tree.iter() if shape.get("id")}


def centre(circle):
    return float(circle.get("cx")), float(circle.get("cy"))


def printed(pdf):
    page = pypdfium2.PdfDocument(pdf)[0]
    return np.asarray(page.render(scale=DOTS * 25.4 / 72).to_pil().convert("L"))


@pytest.fixture(scope="module")
def sheets():
    return {name: printed((files.GUIDES / name).read_bytes()) for name in files.SHEETS}


def shade(sheet, x, y):
    return sheet[round(y * DOTS), round(x * DOTS)]


BOARD, HOLES = shapes("maker-pi"), shapes("holes")


def mouth_edge():
    """Its upper lip is a quadratic curve, and its lower one a cubic."""
    points = np.reshape([float(n) for n in re.findall(r"[\d.]+", HOLES["mouth"].get("d"))], (-1, 2))
    t = np.linspace(0, 1, 200)[:, None]

    def curve(controls):
        last = len(controls) - 1
        return sum(
            math.comb(last, n) * t**n * (1 - t) ** (last - n) * p for n, p in enumerate(controls)
        )

    return np.concatenate([curve(points[:3]), curve(points[2:])])


def room_in_the_mouth(point):
    offsets = mouth_edge() - point
    turns = np.unwrap(np.arctan2(offsets[:, 1], offsets[:, 0]))
    is_inside = abs(turns[-1] - turns[0]) > math.pi
    return np.linalg.norm(offsets, axis=1).min() if is_inside else 0


@pytest.mark.parametrize("button", ["start", "select"])
def test_a_finger_reaches_the_button_through_the_mouth(button):
    assert room_in_the_mouth(centre(BOARD[button])) >= FINGER + SLIP


def test_the_buzzer_sounds_through_the_mouth():
    assert room_in_the_mouth(centre(BOARD["buzzer"])) >= 2 + SLIP
    assert room_in_the_mouth(centre(BOARD["switch"])) == 0


def test_a_finger_reaches_the_switch():
    off_centre = math.dist(centre(BOARD["switch"]), centre(HOLES["switch"]))
    assert float(HOLES["switch"].get("r")) - off_centre >= FINGER + SLIP


@pytest.mark.parametrize("name", ["pixel", "screw-1", "screw-2", "screw-3", "screw-4"])
def test_each_small_hole_lies_over_its_part(name):
    assert centre(HOLES[name]) == centre(BOARD[name])


@pytest.mark.parametrize("name", files.SHEETS)
def test_the_committed_sheet_is_current(name, sheets):
    fresh = printed(paper.pdf(files.SHEETS[name]()))
    assert np.array_equal(fresh, sheets[name]), "run python -m hardware.circuit"


@pytest.mark.parametrize("name", files.SHEETS)
def test_the_ruler_prints_100_mm_long(name, sheets):
    [dark] = np.nonzero(sheets[name][253 * DOTS] < 128)
    assert np.ptp(dark) / DOTS == pytest.approx(100, abs=0.5)


def test_the_face_prints_12_cm_square(sheets):
    coloured = sheets["face.pdf"][50 * DOTS : 240 * DOTS] < 250
    sides = [np.ptp(np.nonzero(coloured.any(axis=axis))) / DOTS for axis in (0, 1)]
    assert sides == pytest.approx([120, 120], abs=0.3)


def test_the_boards_sheet_has_a_black_hole_for_every_leg(sheets):
    """The face side is seen from the other side, and so is mirrored."""
    sheet = sheets["circuit-board.pdf"]
    for place in layout.PLACES:
        for pad, _ in place.pads():
            x, y = pad.at
            at = (105 - x, 196 - y) if place.on_face else (105 + x, 98 - y)
            assert shade(sheet, *at) < (60 if pad.drill else 220), (place.ref, pad.number)
