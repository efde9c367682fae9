"""The drawings in art/. Their unit is the millimetre."""

import re
from pathlib import Path

from hardware.circuit.canvas import Canvas, Point

ART = Path(__file__).with_name("art")


def place(canvas: Canvas, name: str, at: Point = (0, 0), scale: float = 1) -> None:
    drawing = (ART / f"{name}.svg").read_text(encoding="utf-8")
    with canvas.moved(at, scale=scale):
        canvas.shapes.append(re.sub(r"</?svg[^>]*>", "", drawing).strip())
