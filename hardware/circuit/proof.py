"""The claims made for the power circuits, and the simulated stories that measure each."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from hardware.circuit.netlist import Circuit, find
from hardware.circuit.spice import Corner, Spans, Story, Trace, simulate, simulated


@dataclass(frozen=True)
class Claim:
    text: str
    unit: str
    at_least: float = -math.inf
    at_most: float = math.inf

    def holds(self, value: float) -> bool:
        return self.at_least <= value <= self.at_most


BRIDGE = Claim("One tap keeps the power on without HOLD for", "s", at_least=0.6, at_most=5)
STAYS_ON = Claim("Lowest 3.3 V rail while it should be on", "V", at_least=3.2)
PRESSED = Claim("GP14 with START pressed", "V", at_most=0.8)
RELEASED = Claim("GP14 from 1 ms after START is released", "V", at_least=2.0)
SWITCH_OFF = Claim("From HOLD low to the batteries being cut off", "ms", at_most=20)
STAYS_OFF = Claim("Highest 3.3 V rail while it should be off", "V", at_most=0.5)
RESTARTS = Claim("Unasked restarts", "", at_most=0)
OFF_CURRENT = Claim("Current from the batteries when off", "µA", at_most=2)
CHARGING = Claim("Current into the batteries on USB (leakage)", "µA", at_most=0.5)
UNPLUGGING = Claim("Charge into the batteries as USB is unplugged", "µC", at_most=200)
REVERSED = Claim("Current from batteries put in backwards", "µA", at_most=100)
PIN_BEYOND_RAIL = Claim("GP14 or GP22 beyond a supply rail by", "V", at_most=0.5)
VSYS_HIGH = Claim("Highest VSYS", "V", at_most=5.5)
VSYS_LOW = Claim("Lowest VSYS", "V", at_least=-0.3)
GATE = Claim("Gate to source of Q1, Q2 or Q5", "V", at_most=8)
FET_CURRENT = Claim("Peak current in Q1, Q2 or Q5", "A", at_most=10)
BASE_REVERSED = Claim("Reverse base voltage of Q3, Q4, Q6 or Q7", "V", at_most=5)
SMALL_CURRENT = Claim("Peak current in those, D1 or D2", "mA", at_most=200)
C2_REVERSED = Claim("Reverse voltage on C2", "V", at_most=0.5)
HOLD_UP = Claim(
    "VSYS stays above 1.8 V without the batteries (2.6 V or more) for", "ms", at_least=5
)
SAG = Claim("VSYS below batteries of 2.6 V or more, at 150 mW", "V", at_most=0.2)
DIODES_LEAK = Claim("Current into the batteries on USB (the diodes' leak)", "µA", at_most=20)
DIODES_SURGE = Claim("Peak current in D1 or D2", "A", at_most=7.5)
HEADROOM = Claim("VSYS on batteries of 1.1 V each, at 150 mW", "V", at_least=1.8)

Readings = Iterator[tuple[Claim, float]]
Scenario = Callable[[Circuit, Corner], Readings]


def _tap(at: float) -> Spans:
    """25 ms from first touch to last, with the contact bouncing."""
    return [(at, at + 0.001), (at + 0.003, at + 0.025)]


def _on(trace: Trace, start: float, end: float) -> Readings:
    yield STAYS_ON, trace.during("3V3", start, end).min()


def _off(trace: Trace, start: float, end: float) -> Readings:
    yield STAYS_OFF, trace.during("3V3", start, end).max()
    yield OFF_CURRENT, trace.mean("drain", start, end) * 1e6


def _no_restart(trace: Trace, start: float, end: float) -> Readings:
    """Count each rise of HOLD. One that is high from the start counts too."""
    high = trace["HOLD"][(trace.time > start) & (trace.time < end)] > 2
    yield RESTARTS, int(np.count_nonzero(np.diff(high.astype(int), prepend=0) == 1))


def _reads_as_button(trace: Trace, tap: float) -> Readings:
    yield RELEASED, trace.during("START", tap - 0.1, tap).min()
    yield PRESSED, trace.during("START", tap + 0.004, tap + 0.025).max()
    yield RELEASED, trace.during("START", tap + 0.026, tap + 0.2).min()


def _last_time(trace: Trace, name: str, above: float, before: float) -> float:
    return float(trace.time[(trace[name] > above) & (trace.time < before)].max(initial=0))


def _ratings(circuit: Circuit, trace: Trace) -> Readings:
    yield VSYS_HIGH, trace["VSYS"].max()
    yield VSYS_LOW, trace["VSYS"].min()
    for pin, net in find(circuit, "U1").pins.items():
        if pin in ("GP14", "GP22"):
            yield PIN_BEYOND_RAIL, max((trace[net] - trace["3V3"]).max(), -trace[net].min())
    for part in simulated(circuit):
        if part.kind == "pfet":
            yield GATE, abs(trace[part.pins["G"]] - trace[part.pins["S"]]).max()
            yield FET_CURRENT, abs(trace[part.ref]).max()
        if part.kind == "schottky":
            yield DIODES_SURGE, abs(trace[part.ref]).max()
        if part.kind == "electrolytic":
            yield C2_REVERSED, (trace[part.pins["-"]] - trace[part.pins["+"]]).max()
        if part.kind in ("npn", "pnp"):
            base = trace[part.pins["B"]] - trace[part.pins["E"]]
            yield BASE_REVERSED, (base if part.kind == "pnp" else -base).max()
        if part.kind in ("npn", "pnp", "diode"):
            yield SMALL_CURRENT, abs(trace[part.ref]).max() * 1e3


def an_evening(circuit: Circuit, corner: Corner) -> Readings:
    """Cells in, a tap, a round, the shortest off_after, a minute's rest, and on again."""
    story = Story(76, presses=[*_tap(1), *_tap(2), *_tap(72)], timeouts=[12])
    trace = simulate(circuit, corner, story)
    yield from _off(trace, 0.5, 1)
    yield from _on(trace, 1.025, 12)
    if corner.cell_volts >= 1.3:
        yield SAG, 2 * corner.cell_volts - trace.mean("VSYS", 10, 11)
    yield from _reads_as_button(trace, 2)
    yield SWITCH_OFF, (_last_time(trace, "drain", 20e-6, before=72) - 12) * 1e3
    yield from _no_restart(trace, 12.01, 72)
    yield OFF_CURRENT, trace.mean("drain", 13, 14) * 1e6
    yield from _off(trace, 16, 72)
    yield from _on(trace, 72.025, 76)
    yield from _ratings(circuit, trace)


def no_firmware(circuit: Circuit, corner: Corner) -> Readings:
    """HOLD never rises, so the tap alone shows how long a boot may take."""
    trace = simulate(circuit, corner, Story(15, presses=_tap(1), boot=1e6))
    drooped = trace.time[(trace.time > 1.025) & (trace["3V3"] < STAYS_ON.at_least)]
    yield BRIDGE, drooped.min(initial=15) - 1
    yield from _off(trace, 12, 15)
    yield from _ratings(circuit, trace)


def second_thoughts(circuit: Circuit, corner: Corner) -> Readings:
    """A tap 2 ms, 30 ms and 300 ms after HOLD fell, while the rails are still dying."""
    delays = {11.0: 0.002, 22.0: 0.03, 33.0: 0.3}
    taps = [0.5, *(timeout + delay for timeout, delay in delays.items())]
    story = Story(38, presses=[span for at in taps for span in _tap(at)], timeouts=list(delays))
    trace = simulate(circuit, corner, story)
    for at in taps:
        yield from _on(trace, at + 0.025, at + 4.5)
    yield from _ratings(circuit, trace)


def squashed_in_a_bag(circuit: Circuit, corner: Corner) -> Readings:
    """START is held through the timeout, so C1 ends the power slowly, with a fast boot."""
    story = Story(20, presses=[(0.5, 4)], timeouts=[3], boot=0.045)
    trace = simulate(circuit, corner, story)
    yield from _no_restart(trace, 3.01, 20)
    yield from _off(trace, 16, 20)
    yield from _ratings(circuit, trace)


def dropped(circuit: Circuit, corner: Corner) -> Readings:
    """A cell lifts off its contact for 5 ms, and later for good, long after C1 has emptied.

    The 50 mA are a Pico that never sleeps (26), a bright screen (15), the LED and the piezo.
    """
    lifts = [(6, 6.005), (7, 9)]
    story = Story(7.2, presses=_tap(0.5), cell_lifted=lifts, rail_milliamps=50)
    trace = simulate(circuit, replace(corner, cell_volts=max(corner.cell_volts, 1.3)), story)
    yield from _on(trace, 0.6, 7)
    yield HOLD_UP, (_last_time(trace, "VSYS", 1.8, before=7.2) - 7) * 1e3
    yield from _ratings(circuit, trace)


def usb_and_latch(circuit: Circuit, corner: Corner) -> Readings:
    """Plugged in when off, unplugged and plugged in during play, then unplugged asleep."""
    story = Story(22, presses=_tap(2), usb=[(1, 3), (4, 15)], timeouts=[12])
    trace = simulate(circuit, corner, story)
    yield from _on(trace, 1.025, 15)
    yield from _reads_as_button(trace, 2)
    for start, end in ((1.01, 1.4), (1.6, 2), (2, 2.025), (2.1, 3), (3.9, 12), (12.1, 15)):
        yield CHARGING, -trace.mean("drain", start, end) * 1e6
    yield UNPLUGGING, _charge_into_cells(trace, 2.99, 3.5)
    yield from _no_restart(trace, 12.01, 22)
    yield from _off(trace, 20, 22)
    yield from _ratings(circuit, trace)


def usb_and_switch(circuit: Circuit, corner: Corner) -> Readings:
    """Switched on, plugged in, unplugged, switched off, and plugged in again."""
    story = Story(12, presses=_tap(2), usb=[(3, 4), (11, 13)], switched_on=[(1, 5)])
    trace = simulate(circuit, replace(corner, cell_volts=max(corner.cell_volts, 1.1)), story)
    yield HEADROOM, trace.during("VSYS", 1.1, 3).min()
    yield from _off(trace, 0.5, 1)
    yield from _on(trace, 1.025, 5)
    yield from _reads_as_button(trace, 2)
    for start, end in ((3.01, 4), (10.9, 12)):
        yield DIODES_LEAK, -trace.mean("drain", start, end) * 1e6
    yield UNPLUGGING, _charge_into_cells(trace, 3.99, 4.5)
    yield from _off(trace, 9, 10.9)
    yield from _ratings(circuit, trace)


def _charge_into_cells(trace: Trace, start: float, end: float) -> float:
    backwards = replace(trace, waves={"into": np.maximum(-trace["drain"], 0)})
    return backwards.mean("into", start, end) * (end - start) * 1e6


def cells_backwards(circuit: Circuit, corner: Corner) -> Readings:
    story = Story(3, presses=[(0.5, 1)], switched_on=[(0.2, 4)], cells_reversed=True)
    trace = simulate(circuit, corner, story)
    for start, end in ((0.6, 1), (2, 3)):
        yield REVERSED, abs(trace.mean("drain", start, end)) * 1e6
    yield from _ratings(circuit, trace)


SCENARIOS: dict[str, tuple[Scenario, ...]] = {
    "soldered": (usb_and_switch, cells_backwards),
    "circuit-board": (
        an_evening,
        no_firmware,
        second_thoughts,
        squashed_in_a_bag,
        dropped,
        usb_and_latch,
        cells_backwards,
    ),
}


def broken(readings: Iterable[tuple[Claim, float]]) -> dict[Claim, float]:
    return {claim: float(value) for claim, value in readings if not claim.holds(value)}


def _within(claim: Claim, low: float, high: float) -> str:
    """The ends that the claim limits, with its unit."""
    if math.isinf(claim.at_least):
        return f"≤ {high:.3g} {claim.unit}".strip()
    if math.isinf(claim.at_most):
        return f"≥ {low:.3g} {claim.unit}"
    return f"{low:.3g} to {high:.3g} {claim.unit}"


def report(readings: Iterable[tuple[Claim, float]]) -> str:
    """A Markdown table of each claim's limit and its worst reading."""
    values: dict[Claim, list[float]] = {}
    for claim, value in readings:
        values.setdefault(claim, []).append(value)
    rows = ["| Claim | Limit | At every corner |", "|---|---|---|"]
    for claim, seen in values.items():
        limit = _within(claim, claim.at_least, claim.at_most)
        verdict = "" if all(map(claim.holds, seen)) else " FAILS"
        rows.append(f"| {claim.text} | {limit} | {_within(claim, min(seen), max(seen))}{verdict} |")
    return "\n".join(rows)
