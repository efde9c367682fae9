"""Presses the button of a builder's program for a few rounds, and tells what happens."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from passbomb_tools.sim.demo import timed
from passbomb_tools.sim.program import Colours, Program, Pulses, Value

ROUNDS = 3
PASSES = 2
LOOK_EVERY_MS = 50
TAP_EVERY_MS = 2_000  # longer than the guard against restless hands
PATIENCE_MS = 30_000
LONGEST_MS = 40 * 60_000  # three of the longest fuses
MOST_CHANGES = 6  # of one pin in one round


def describe(value: Value) -> str:
    match value:
        case Pulses(hertz, duty):
            return f"pulses at {hertz} Hz, on for {duty / 65535:.0%} of the time"
        case list():
            return "shows " + _describe_pixels(value)
    return "on" if value else "off"


def _describe_pixels(colours: Colours) -> str:
    """In their order on the strip. Neighbours of one colour are counted."""
    runs = [(len(list(run)), colour) for colour, run in groupby(colours)]
    return ", ".join(f"{count} x {colour}" if count > 1 else str(colour) for count, colour in runs)


class ProgramDemo:
    def __init__(self, program: Program, say: Callable[[str], None]) -> None:
        self._program = program
        self._say = say
        self._rounds = self._passes = 0
        self._was_ticking = False
        self._lit_ms = self._next_tap_ms = self._last_live_ms = 0.0
        self._changes: Counter[int] = Counter()

    def run(self) -> None:
        self._program.on_change = self._on_change
        self._next_tap_ms = TAP_EVERY_MS
        self._tell("Power on")
        self._look()
        self._program.run(LONGEST_MS)
        if not self._rounds:
            self._tell("The program is over, and no bomb has gone off. Does it end with run()?")

    def _look(self) -> None:
        program, bomb = self._program, self._program.bomb
        now = program.now_ms
        program.at(now + LOOK_EVERY_MS, self._look)
        if bomb and bomb.ticking != self._was_ticking:
            self._was_ticking = bomb.ticking
            if bomb.ticking:
                self._lit_ms, self._passes = now, 0
                self._changes.clear()
                self._tell("It ticks")
            else:
                self._rounds += 1
                ending = "BOOM" if bomb.exploded else "Put out"
                self._tell(f"{ending} after {(now - self._lit_ms) / 1000:.1f} s")
        if bomb and bomb.live:
            self._last_live_ms = now
        rested_ms = now - self._last_live_ms
        is_done = self._rounds > ROUNDS or (self._rounds == ROUNDS and rested_ms > TAP_EVERY_MS / 2)
        if is_done or rested_ms > PATIENCE_MS:
            program.stop()
        if bomb and now >= self._next_tap_ms:
            self._tap(bomb.ticking, rested_ms)

    def _tap(self, is_ticking: bool, rested_ms: float) -> None:
        if is_ticking and self._passes < PASSES:
            self._passes += 1
            self._tell("The button is tapped, as the bomb is passed on")
        elif rested_ms > TAP_EVERY_MS / 2:
            self._tell("The button is pressed")
        else:
            return
        self._program.tap(self._program.now_ms)
        self._next_tap_ms = self._program.now_ms + TAP_EVERY_MS

    def _on_change(self, pin: int, value: Value) -> None:
        self._changes[pin] += 1
        if self._changes[pin] <= MOST_CHANGES:
            self._tell(f"GP{pin} {describe(value)}")
        elif self._changes[pin] == MOST_CHANGES + 1:
            self._tell(f"GP{pin} goes on changing")

    def _tell(self, event: str) -> None:
        self._say(timed(self._program.chip.now, event))
