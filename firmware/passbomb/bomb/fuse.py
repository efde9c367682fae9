"""A burning fuse: how long it is, and when it ticks."""

TEMPOS = ("rising", "steady", "warning")

SLOWEST_MS = 750
FASTEST_MS = 120
RAMP_MS = 55_000
STEADY_MS = 500
WARNING_MS = 4_000


def gap_ms(tempo: str, burnt_ms: int, fuse_ms: int) -> int:
    """From one tick to the next. Only `warning` may look at the fuse, and so give it away."""
    if tempo == "rising":
        ahead = max(0, 1000 - burnt_ms * 100 // (RAMP_MS // 10))  # thousandths of the ramp
        return FASTEST_MS + (SLOWEST_MS - FASTEST_MS) * ahead * ahead // 1_000_000
    if tempo == "warning" and fuse_ms - burnt_ms <= min(WARNING_MS, fuse_ms // 2):
        return FASTEST_MS
    return STEADY_MS


class Fuse:
    """Its times count from the first tick."""

    def __init__(self, length_ms: int, tempo: str) -> None:
        self.length_ms = length_ms
        self.burnt_ms = 0
        self.next_tick_ms = 0
        self._tempo = tempo
        self.plan_next_tick()

    def plan_next_tick(self) -> None:
        # Gaps are added to the plan, not to the time of waking, so lateness never adds up.
        while self.next_tick_ms <= self.burnt_ms:
            self.next_tick_ms += gap_ms(self._tempo, self.next_tick_ms, self.length_ms)

    def due_ms(self) -> int:
        return min(self.next_tick_ms, self.length_ms) - self.burnt_ms
