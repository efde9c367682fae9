"""Render the exported case, and label the parts in the pictures that the assembly steps show."""

import math
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from hardware.case.checks import board
from hardware.case.export import SOURCES, ExportError, as_stl, openscad

SIDE = 3000  # rendered large and scaled down, for smooth edges
SHRINK = 3
MARGIN = 45
FIELD_OF_VIEW = math.radians(22.5)  # OpenSCAD's
INK = "#20232e"
POINTER = "#ff7a00"

Point = tuple[float, float]


class Label(NamedTuple):
    text: str
    target: Point
    at: Point


class Shot(NamedTuple):
    view: str
    camera: tuple[float, ...]  # the point looked at, three angles, the distance
    labels: tuple[Label, ...] = ()  # in millimetres, for shots from straight above


ABOVE = (0, 25, 0, 0, 0, 0, 520)
PICTURES = {
    "case": [Shot("standing", (0, 0, 70, 82, 0, 12, 460))],
    "sides": [
        Shot("standing", (0, 0, 68, 72, 0, -62, 470)),
        Shot("standing", (0, 0, 68, 74, 0, 128, 470)),
    ],
    "exploded": [Shot("exploded", (0, 150, 60, 72, 0, 68, 1000))],
    "inside": [
        Shot(
            "face_down",
            ABOVE,
            labels=(
                Label("Clear cover", (0, 20), (6, 58)),
                Label("START's cap", (15.5, -16.5), (36, -56)),
                Label("SELECT's cap", (-15.5, -16.5), (-36, -56)),
            ),
        ),
        Shot(
            "filled",
            ABOVE,
            labels=(
                Label("LED", (-16, 93), (-56, 96)),
                Label("Speaker", (28.5, 28.5), (50, 50)),
                Label("Battery terminal", (15.2, 27), (24, 64)),
                Label("Pico", (-4, 2), (-60, 30)),
                Label("Amplifier", (30, 2), (62, 14)),
                Label("LED's terminal", (-14, -31.5), (-36, -56)),
                Label("Board screw", (31, -16), (42, -50)),
            ),
        ),
    ],
    "lid_off": [
        Shot(
            "lid_off",
            ABOVE,
            labels=(
                Label("BOOTSEL", (-25, -1), (-62, -24)),
                Label("USB", (-47, 2.5), (-64, 14)),
                Label("Lid screw", (18.8, 0), (64, -14)),
                Label("Ball screw", (0, -33), (36, -52)),
                Label("The leads", (0, 28), (36, 56)),
            ),
        )
    ],
}


def display() -> list[str]:
    """OpenSCAD draws with OpenGL, so it needs a screen, if only a virtual one."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        return []
    if shutil.which("xvfb-run") is None:
        raise ExportError("there is no display to render on: install xvfb and xauth")
    return ["xvfb-run", "--auto-servernum"]


def render(shot: Shot, stl: Path, settings: Mapping[str, str]) -> Image.Image:
    options = [
        f"--camera={','.join(map(str, shot.camera))}",
        f"--imgsize={SIDE},{SIDE}",
        f"--projection={'ortho' if shot.labels else 'perspective'}",
        "--colorscheme=Tomorrow",
    ]
    scene = {"view": f'"{shot.view}"', "stl": f'"{stl.resolve().as_posix()}"'}
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "view.png"
        (Path(folder) / "plate.stl").write_bytes(as_stl(board.plate()))
        (Path(folder) / "fitted.stl").write_bytes(as_stl(board.fitted()))
        scene["models"] = f'"{Path(folder).as_posix()}"'
        views = SOURCES / "pictures" / "views.scad"
        openscad(views, out, {**settings, **scene}, options, display())
        with Image.open(out) as opened:
            picture = opened.convert("RGB")
    for label in shot.labels:
        draw_label(picture, shot, label)
    return trimmed(picture)


def draw_label(picture: Image.Image, shot: Shot, label: Label) -> None:
    scale = SIDE / (2 * shot.camera[-1] * math.tan(FIELD_OF_VIEW / 2))
    target, at = (
        (SIDE / 2 + (x - shot.camera[0]) * scale, SIDE / 2 - (y - shot.camera[1]) * scale)
        for x, y in (label.target, label.at)
    )
    draw = ImageDraw.Draw(picture)
    font = ImageFont.load_default(62)
    draw.line([target, at], POINTER, 6)
    draw.circle(target, 11, POINTER)
    left, top, right, bottom = draw.textbbox(at, label.text, font, "mm")
    draw.rounded_rectangle((left - 20, top - 16, right + 20, bottom + 16), 16, "white", POINTER, 5)
    draw.text(at, label.text, INK, font, "mm")


def trimmed(picture: Image.Image) -> Image.Image:
    empty = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    return picture.crop(ImageChops.difference(picture, empty).getbbox())


def side_by_side(shots: list[Image.Image], paper: tuple[int, int, int]) -> Image.Image:
    gap = MARGIN * SHRINK
    width = sum(shot.width + gap for shot in shots) + gap
    sheet = Image.new("RGB", (width, max(shot.height for shot in shots) + 2 * gap), paper)
    left = gap
    for shot in shots:
        sheet.paste(shot, (left, sheet.height - gap - shot.height))
        left += shot.width + gap
    return sheet.reduce(SHRINK)


def draw_pictures(stl: Path, out: Path, settings: Mapping[str, str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name, shots in PICTURES.items():
        print(f"{name}.png", flush=True)
        rendered = [render(shot, stl, settings) for shot in shots]
        side_by_side(rendered, (248, 248, 248)).save(out / f"{name}.png", optimize=True)
