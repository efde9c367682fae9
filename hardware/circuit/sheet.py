"""A schematic sheet: schemdraw's symbols, placed in pixels, on a canvas that can be traced."""

import re
from collections.abc import Callable
from functools import partial

import schemdraw
from schemdraw import elements

from hardware.circuit.canvas import BLUE, GREY, INK, Canvas, Point
from hardware.circuit.netlist import Circuit, find, printed_value

PIXELS = 36  # to one unit of schemdraw, whose y axis points up
_TWO_LEGGED: dict[str, Callable[[], elements.Element2Term]] = {
    "resistor": elements.Resistor,
    "capacitor": elements.Capacitor,
    "electrolytic": partial(elements.Capacitor, polar=True),
    "fuse": elements.Fuse,
    "diode": elements.Diode,
    "led": elements.LED,
    "button": elements.Button,
    "piezo": elements.Crystal,
    "cells": elements.Battery,
}
_ANCHORS = {
    **{"G": "gate", "S": "source", "D": "drain"},
    **{"B": "base", "E": "emitter", "C": "collector"},
}


def _units(at: Point) -> Point:
    return at[0] / PIXELS, -at[1] / PIXELS


class Sheet:
    def __init__(self, canvas: Canvas, circuit: Circuit) -> None:
        self.canvas, self.circuit = canvas, circuit
        self.drawing = schemdraw.Drawing(canvas="svg", show=False, color=INK)

    def wire(self, *points: Point) -> None:
        self.canvas.wire(*points, width=2)

    def joints(self, *points: Point) -> None:
        for point in points:
            self.canvas.disc(point, 4, INK)

    def ground(self, at: Point) -> None:
        self.drawing.add(elements.Ground().right().at(_units(at)))
        self.canvas.flag("GND", at)

    def flag(self, net: str, start: Point, length: float) -> None:
        """A named stub: all stubs of one name are joined."""
        x, y = end = start[0] + length, start[1]
        self.wire(start, end)
        self.canvas.flag(net, end)
        half = max(32, 6 * len(net))
        x += half if length > 0 else -half
        self.canvas.box(x - half, y - 11, 2 * half, 22, "#dce8fa", 11)
        self.canvas.text((x, y + 5), net, 13, colour=BLUE, bold=True)

    def note(self, at: Point, words: str, anchor: str = "start") -> None:
        self.canvas.text(at, words, 13, anchor, GREY)

    def part(self, ref: str, one: Point, two: Point) -> None:
        """A two-legged part, from its first pin in the netlist to its second."""
        part = find(self.circuit, ref)
        symbol = _TWO_LEGGED[part.kind]()
        if part.kind == "button" and two[0] < one[0]:
            symbol.flip()
        self.drawing.add(symbol.endpoints(_units(one), _units(two)))
        for pin, at in zip(part.pins, (one, two), strict=True):
            self.canvas.terminal(f"{ref}.{pin}", at, 0)
        x, y = (one[0] + two[0]) / 2, (one[1] + two[1]) / 2
        if one[0] == two[0]:
            self.canvas.text((x + 24, y - 4), f"{ref}\n{printed_value(part)}", anchor="start")
        else:
            lift = {"led": 34, "button": 26}.get(part.kind, 22)
            self.canvas.text((x, y - lift), f"{ref} {printed_value(part)}")

    def transistor(self, ref: str, at: Point, mirrored: bool = False) -> dict[str, Point]:
        """Placed by its base, or lying by its source. Returns where its legs ended up."""
        part = find(self.circuit, ref)
        if part.kind == "pfet":
            symbol = elements.PMos(diode=True).scale(1.8).theta(90)
            caption, anchor = (at[0] + (-54 if mirrored else 54), at[1] - 56), "middle"
        else:
            symbol = {"npn": elements.BjtNpn, "pnp": elements.BjtPnp}[part.kind]().theta(0)
            caption = at[0] + (-16 if mirrored else 40), at[1] - 4
            anchor = "end" if mirrored else "start"
        if mirrored:
            symbol = symbol.flip() if part.kind == "pfet" else symbol.reverse()
        placed = self.drawing.add(symbol.at(_units(at)))
        self.canvas.text(caption, f"{ref}\n{part.value}", anchor=anchor)
        legs = {}
        for pin in part.pins:
            x, y = placed.absanchors[_ANCHORS[pin]]
            legs[pin] = round(x * PIXELS), round(-y * PIXELS)
            self.canvas.terminal(f"{ref}.{pin}", legs[pin], 0)
        return legs

    def finish(self) -> Canvas:
        symbols = self.drawing.get_imagedata("svg").decode()
        self.canvas.shapes.append(re.sub(r"</?svg[^>]*>", "", symbols))
        return self.canvas
