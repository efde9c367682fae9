"""Break the power circuit in one place at a time, and measure what reaches the cells."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from hardware.circuit.netlist import FUSES, Circuit, Part, find
from hardware.circuit.spice import Corner, Story, simulate, simulated

LIMIT_MICROAMPS = 100
# Spent cells take the most current; fresh ones leave the barriers the least to sense.
CORNERS = (
    Corner(1.0, 0.5, "strong", 40, "RP2350"),
    Corner(1.0, 0.9, "weak", 0, "RP2040"),
    Corner(1.65, 0.5, "strong", 40, "RP2350"),
)
SHORTS_CORNER = Corner(1.5, 0.7, "strong", 25, "RP2040")

# USB goes in during play, and START is pressed on USB. Or USB goes in first, and HOLD falls.
# With longer steps the solver overshoots as C2 settles, and invents a current into the cells.
_story = partial(Story, boot=0.045, longest_step=0.001)
_PLAYING = _story(0.5, presses=[(0.1, 0.125), (0.42, 1)], switched_on=[(0.1, 1)], usb=[(0.25, 1)])
_USB_FIRST = _story(0.3, switched_on=[(0.2, 1)], usb=[(0.02, 1)], timeouts=[0.1])
_ON_USB = (
    (_PLAYING, ((0.26, 0.3), (0.38, 0.42), (0.43, 0.5))),
    (_USB_FIRST, ((0.15, 0.2), (0.25, 0.3))),
)

Pin = tuple[str, str]  # a part's ref and its pin's name
Fault = tuple[str, Circuit]


def cut(circuit: Circuit, net: str, loose: Collection[Pin]) -> Circuit:
    """Part `loose` from the rest of its net.

    Both ends leak to ground, as over damp flux. That is the worst for a loose gate: it turns on.
    """
    parts = [
        replace(part, pins={**part.pins, **{pin: "CUT" for ref, pin in loose if ref == part.ref}})
        for part in circuit
    ]
    ends = sorted({"CUT", net} - {"GND"})
    return (*parts, *(Part(f"R_{end}", "resistor", "10M", {"1": end, "2": "GND"}) for end in ends))


def bridged(circuit: Circuit, one: str, two: str) -> Circuit:
    return (*circuit, Part("R_SHORT", "resistor", "0.02", {"1": one, "2": two}))


def _ways_to_cut(net: str, pins: list[Pin]) -> Iterator[list[Pin]]:
    """The pins that come loose. The first stays: it is the Pico's, if the net has one."""
    others = pins[1:]
    if net == "GND":
        yield from ([pin] for pin in others)
        yield others
    else:
        for count in range(1, len(pins)):
            yield from map(list, combinations(others, count))


def opens(circuit: Circuit) -> Iterator[Fault]:
    """Each net cut in two in every way, which covers any layout; and each transistor missing."""
    circuit = simulated(circuit)
    nets: dict[str, list[Pin]] = {}
    for part in circuit:
        for pin, net in part.pins.items():
            nets.setdefault(net, []).append((part.ref, pin))
    for net, pins in nets.items():
        for loose in _ways_to_cut(net, pins):
            yield f"{' '.join(map('.'.join, loose))} off {net}", cut(circuit, net, loose)
    for part in circuit:
        if len(part.pins) == 3:
            yield f"{part.ref} missing", tuple(each for each in circuit if each is not part)


def shorts(circuit: Circuit) -> Iterator[Fault]:
    """Each two legs of one part joined, as by a blob of solder or a part that has failed."""
    circuit = simulated(circuit)
    for part in circuit[1:]:
        for (one, net), (two, other) in combinations(part.pins.items(), 2):
            if net != other:
                legs = f" {one}-{two}" if len(part.pins) > 2 else ""
                yield part.ref + legs, bridged(circuit, net, other)


def charging(circuit: Circuit, corner: Corner) -> float:
    """The most microamperes that USB goes on pushing into the cells."""
    currents = []
    for story, spans in _ON_USB:
        trace = simulate(circuit, corner, story)
        currents += [-trace.mean("drain", *span) * 1e6 for span in spans]
    return max(currents)


class Finding(NamedTuple):
    microamps: float
    fault: str

    @property
    def safe(self) -> bool:
        return self.microamps <= LIMIT_MICROAMPS


def survey(faults: Iterable[Fault], corners: Collection[Corner] = CORNERS) -> list[Finding]:
    return [
        Finding(max(charging(circuit, corner) for corner in corners), name)
        for name, circuit in faults
    ]


def symptom(circuit: Circuit) -> str:
    """What a builder would notice on fresh cells, before and after switching on."""
    trace = simulate(circuit, SHORTS_CORNER, _PLAYING)
    before, during, after = (0.08, 0.1), (0.115, 0.125), (0.23, 0.25)
    drain, fused = (
        max(abs(trace.mean(name, *span)) for span in (before, during, after))
        for name in ("drain", "F1")
    )
    if fused > FUSES[find(circuit, "F1").value].trips_amps:
        return "F1 trips"
    if drain > 0.2:
        return "The batteries get hot, and F1 does not help"
    if trace.mean("3V3", *before) > 3:
        return "It is always on"
    if trace.mean("3V3", *after) < 3:
        return "It does not come on, or not stay on"
    if trace.mean("VSYS", *after) < 2 * SHORTS_CORNER.cell_volts - 0.4:
        return "Good batteries soon count as low"
    return "It comes on"


def shorts_table(circuit: Circuit) -> str:
    groups: dict[str, list[str]] = {}
    for name, broken in shorts(circuit):
        groups.setdefault(symptom(broken), []).append(name)
    rows = [f"| {effect} | {', '.join(names)} |" for effect, names in sorted(groups.items())]
    return "\n".join(["| On batteries | Short across |", "|---|---|", *rows])
