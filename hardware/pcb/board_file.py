"""Write the layout in the formats of KiCad 6, which later versions open too."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hardware.pcb import layout
from hardware.pcb.footprints import PEG_HOLE, Line, Pad, Point, Text, arc, rectangle
from hardware.pcb.layout import Place, Track

ORIGIN = 100, 100  # of the ball's middle on KiCad's sheet, where y points down
CLEARANCE = 0.25
_LAYERS = {
    **{0: "F.Cu", 31: "B.Cu", 34: "B.Paste", 35: "F.Paste", 36: "B.SilkS", 37: "F.SilkS"},
    **{38: "B.Mask", 39: "F.Mask", 44: "Edge.Cuts", 46: "B.CrtYd", 47: "F.CrtYd"},
    **{48: "B.Fab", 49: "F.Fab"},
}
NETS = sorted({net for place in layout.PLACES for _, net in place.pads()} | {""})
_SHEET = -ORIGIN[0], ORIGIN[1]


def _xy(point: Point, origin: Point = _SHEET) -> str:
    return f"{point[0] - origin[0]:.4f} {origin[1] - point[1]:.4f}"


def _layer(name: str, on_face: bool) -> str:
    return f'(layer "{"B" if on_face else "F"}.{name}")'


def _lines(kind: str, line: Line, layer: str, origin: Point = _SHEET) -> Iterator[str]:
    for start, end in pairwise(line):
        yield f"({kind} (start {_xy(start, origin)}) (end {_xy(end, origin)}) {layer} (width 0.15))"


def _text(kind: str, text: Text, layer: str, origin: Point = _SHEET) -> str:
    width = text.height * (0.72 if len(text.words) > 1 else 1)
    font = f"(font (size {text.height} {width:.2f}) (thickness {0.15 * max(text.height, 1):.2f}))"
    mirror = " (justify mirror)" if '"B.' in layer else ""
    at = f"(at {_xy(text.at, origin)} {90 if text.upright else 0})"
    return f'({kind} "{text.words}" {at} {layer} (effects {font}{mirror}))'


def _pad(pad: Pad, net: str, origin: Point) -> str:
    shape = "rect" if pad.square else "oval"
    where = f"{shape} (at {_xy(pad.at, origin)}) (size {pad.size[0]} {pad.size[1]})"
    joined = f'(net {NETS.index(net)} "{net}")' if net else ""
    if pad.drill:
        return (
            f'(pad "{pad.number}" thru_hole {where} (drill {pad.drill}) '
            f'(layers "*.Cu" "*.Mask") {joined})'
        )
    return f'(pad "{pad.number}" smd {where} (layers "F.Cu" "F.Paste" "F.Mask") {joined})'


def _hole(at: Point, diameter: float, origin: Point) -> str:
    return (
        f'(pad "" np_thru_hole circle (at {_xy(at, origin)}) (size {diameter} {diameter}) '
        f'(drill {diameter}) (layers "*.Cu" "*.Mask") (clearance 0.5))'
    )


def _footprint(place: Place) -> Iterator[str]:
    footprint, origin = place.footprint, place.at
    silk, fab, court = (_layer(name, place.on_face) for name in ("SilkS", "Fab", "CrtYd"))
    yield f'(footprint "{footprint.name}" {_layer("Cu", place.on_face)} (at {_xy(origin)})'
    yield f"(attr {'through_hole' if footprint.pads[0].drill else 'smd'})"
    yield _text("fp_text reference", Text(place.ref, origin), fab, origin)
    yield _text("fp_text value", Text(place.part.value, place.point((0, -1.5))), fab, origin)
    yield from (_text("fp_text user", text, silk, origin) for text in place.texts())
    for line in footprint.lines:
        yield from _lines("fp_line", tuple(map(place.point, line)), silk, origin)
    for body in footprint.bodies:
        line = arc(body.size[0] / 2) if body.round else rectangle(*body.size, *body.at)
        yield from _lines("fp_line", tuple(map(place.point, line)), court, origin)
    yield from (_pad(pad, net, origin) for pad, net in place.pads())
    yield from (_hole(place.point(peg), PEG_HOLE, origin) for peg in footprint.pegs)
    yield ")"


def _screw_holes() -> Iterator[str]:
    for number, (at, diameter) in enumerate(layout.HOLES.items(), start=1):
        yield f'(footprint "Screw hole" (layer "F.Cu") (at {_xy(at)})'
        yield "(attr board_only exclude_from_pos_files exclude_from_bom)"
        yield _text("fp_text reference", Text(f"H{number}", at), _layer("Fab", False), at)
        yield f"{_hole(at, diameter, at)})"


def vias(tracks: Sequence[Track]) -> list[tuple[str, Point]]:
    """One wherever a track ends on the start of the next, on the other side."""
    return [
        (one.net, one.points[-1])
        for one, two in pairwise(tracks)
        if one.points[-1] == two.points[0]
        and one.on_face != two.on_face
        and not any(
            _on_pad(one.points[-1], pad) for each in layout.PLACES for pad, _ in each.pads()
        )
    ]


def _on_pad(point: Point, pad: Pad) -> bool:
    return all(abs(point[axis] - pad.at[axis]) <= pad.size[axis] / 2 for axis in (0, 1))


def _copper(tracks: Sequence[Track]) -> Iterator[str]:
    for track in tracks:
        for start, end in pairwise(track.points):
            yield (
                f"(segment (start {_xy(start)}) (end {_xy(end)}) (width {track.width}) "
                f"{_layer('Cu', track.on_face)} (net {NETS.index(track.net)}))"
            )
    for net, at in vias(tracks):
        layers = '(layers "F.Cu" "B.Cu")'
        yield f"(via (at {_xy(at)}) (size 1) (drill 0.5) {layers} (net {NETS.index(net)}))"
    # Ground fills the rest. Narrow spokes keep it from drawing the heat out of a joint.
    corners = " ".join(f"(xy {_xy(point)})" for point in layout.outline())
    for on_face in (False, True):
        yield (
            f'(zone (net {NETS.index("GND")}) (net_name "GND") {_layer("Cu", on_face)} '
            "(hatch edge 0.5) (connect_pads (clearance 0.4)) (min_thickness 0.3) "
            f"(fill yes (thermal_gap 0.45) (thermal_bridge_width 0.4)) (polygon (pts {corners})))"
        )
    corners = " ".join(f"(xy {_xy(point)})" for point in layout.UNDER_THE_LINKS[:-1])
    yield (
        f'(zone (net 0) (net_name "") {_layer("Cu", on_face=True)} (hatch edge 0.5) '
        "(keepout (tracks not_allowed) (vias not_allowed) (copperpour not_allowed) "
        f"(pads allowed) (footprints allowed)) (polygon (pts {corners})))"
    )


def board(tracks: Sequence[Track]) -> str:
    kinds = (
        f'({n} "{name}" {"signal" if name.endswith("Cu") else "user"})'
        for n, name in _LAYERS.items()
    )
    edge = layout.outline()
    lines = [
        "(kicad_pcb (version 20211014) (generator passbomb)",
        f'(general (thickness {layout.THICKNESS})) (paper "A4") (layers {" ".join(kinds)})',
        f"(setup (pad_to_mask_clearance 0.05) (aux_axis_origin {_xy((0, 0))}))",
        *(f'(net {number} "{net}")' for number, net in enumerate(NETS)),
        *(line for place in layout.PLACES for line in _footprint(place)),
        *_screw_holes(),
        *_lines("gr_line", (*edge, edge[0]), '(layer "Edge.Cuts")'),
        *(_text("gr_text", note, _layer("SilkS", False)) for note in layout.NOTES),
        *(_text("gr_text", note, _layer("SilkS", True)) for note in layout.FACE_NOTES),
        *(
            each
            for line in layout.FACE_LINES
            for each in _lines("gr_line", line, _layer("SilkS", True))
        ),
        *_copper(tracks),
        ")\n",
    ]
    return "\n".join(lines)


def project() -> str:
    """The rules that KiCad checks: well within what the cheapest makers offer."""
    rules = {
        "min_clearance": CLEARANCE,
        "min_track_width": 0.3,
        "min_copper_edge_clearance": 0.5,
        "min_hole_clearance": 0.3,
        "min_hole_to_hole": 0.5,
        "min_through_hole_diameter": 0.5,
        "min_via_annular_width": 0.2,
        "min_silk_clearance": 0.05,
    }
    # Later versions look for each footprint in a library; ours are made here.
    severities = {"lib_footprint_issues": "ignore"}
    default = {"name": "Default", "clearance": CLEARANCE, "track_width": 0.3}
    settings = {
        "board": {"design_settings": {"rules": rules, "rule_severities": severities}},
        "net_settings": {"classes": [default], "meta": {"version": 2}},
        "meta": {"version": 1},
    }
    return json.dumps(settings, indent=2) + "\n"
