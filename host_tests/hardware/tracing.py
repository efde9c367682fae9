"""Read a netlist back out of a picture, by following its wires."""

import math
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

from hardware.circuit.netlist import HEADER
from hardware.guide.files import GUIDES

HARDWARE = Path(__file__).parents[2] / "hardware"


def committed(name):
    return (GUIDES / "img" / name).read_text(encoding="utf-8")


def _touches(point, path):
    return math.dist(point, path[0]) < 1 or any(
        math.dist(a, point) + math.dist(point, b) - math.dist(a, b) < 0.01
        for a, b in pairwise(path)
    )


def _conductors(svg):
    """Each wire, terminal and flag, as its name (if any) and its path."""
    for element in ElementTree.fromstring(svg).iter():
        name = element.get("data-terminal") or element.get("data-net")
        if element.get("class") == "wire":
            yield None, [tuple(map(float, p.split(","))) for p in element.get("points").split()]
        elif name:
            if name.startswith("U1."):
                name = f"U1.{HEADER[int(name[3:])]}"
            yield name, [(float(element.get("cx")), float(element.get("cy")))]


def _ends_on(one, other):
    return _touches(one[0], other) or _touches(one[-1], other)


def traced_nets(*pictures):
    """The sets of joined pins. Equal names are joined, also from picture to picture."""
    group = {}

    def join(*members):
        merged = set().union(*(group.get(member, {member}) for member in members))
        group.update(dict.fromkeys(merged, merged))

    for sheet, svg in enumerate(pictures):
        found = [(name or (sheet, n), path) for n, (name, path) in enumerate(_conductors(svg))]
        for (one, path), (two, other) in combinations(found, 2):
            if _ends_on(path, other) or _ends_on(other, path):
                join(one, two)
    nets = {frozenset(filter(_is_pin, members)) for members in group.values()}
    return {net for net in nets if len(net) > 1}


def _is_pin(name):
    return isinstance(name, str) and "." in name


def nets_of(circuit):
    nets = {}
    for part in circuit:
        for pin, net in part.pins.items():
            nets.setdefault(net, set()).add(f"{part.ref}.{pin}")
    return {frozenset(net) for net in nets.values()}


def own_shapes(svg):
    """Everything but schemdraw's symbols, which carry a style and vary with its version."""
    elements = ElementTree.fromstring(svg).iter()
    return [(each.tag, each.attrib, each.text) for each in elements if "style" not in each.attrib]


def words(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())
