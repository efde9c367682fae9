"""Plays one effect at a time on the sounder and the LED.

The way to a sound's first edge is kept in small functions without `for`. MicroPython gives a larger
function its working memory from the heap, and finding that takes up to half a millisecond.
"""

from passbomb.board import FULL, NEVER_MS, Board
from passbomb.bomb.effects import by_name
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from passbomb.bomb.effects import Step

# Loudness is pulse width, so these lie about 18 dB and 8 dB below the loudest.
VOLUMES = (0, 20, 70, FULL)
LOWEST_HERTZ = 100
_NAMES = {id(effect): name for name, effect in by_name().items()}


class EffectPlayer:
    def __init__(self, board: Board, settings: Settings) -> None:
        self._board = board
        self._settings = settings
        self.effect: Iterable[Step] | None = None
        self.due_ms = NEVER_MS
        self.needs_clock = False  # PWM and DMA stop in light sleep
        self._steps: Iterator[Step] = iter(())
        self._prepared: tuple[Iterable[Step], Iterator[Step], Step | None] | None = None
        self._is_sampled = False  # then the steps only work the LED

    def prepare(self, effect: "Iterable[Step]") -> None:
        """Work out the first step of an effect that will have a deadline."""
        steps = iter(effect)
        self._prepared = effect, steps, next(steps, None)

    def play(self, effect: "Iterable[Step]") -> None:
        self.effect = effect
        self.due_ms = 0
        self._is_sampled = self._settings.sounder == "speaker" and self._play_sample(effect)
        if self._prepared and self._prepared[0] is effect:
            _, self._steps, step = self._prepared
            self._prepared = None
        else:
            self._steps = iter(effect)
            step = next(self._steps, None)
        self._take(step)

    def _play_sample(self, effect: "Iterable[Step]") -> bool:
        loudness = VOLUMES[self._settings.volume]
        name = _NAMES.get(id(effect))
        return bool(name and loudness and self._board.play_sample(name, loudness))

    def stop(self) -> None:
        self._board.sound(0, 0)
        self._board.light(0)
        self.effect = None
        self.due_ms = NEVER_MS
        self.needs_clock = False

    def advance(self, ms: int) -> None:
        if self.effect is not None:
            self.due_ms -= ms
            if self.due_ms <= 0:
                self._take(next(self._steps, None))
            if self._is_sampled:
                self._board.feed_sample()

    def _take(self, step: "Step | None") -> None:
        while step:
            self.due_ms += step[0]
            if self.due_ms > 0:  # steps that a late wake-up has missed are skipped
                self._sound(step[1], step[2])
                self._board.light(step[3])
                self.needs_clock = self.needs_clock or 0 < step[3] < FULL
                return
            step = next(self._steps, None)
        self.stop()

    def _sound(self, pitch: int, loudness: int) -> None:
        loudness = (loudness * VOLUMES[self._settings.volume] + FULL - 1) // FULL
        if not self._is_sampled:
            self._board.sound(max(LOWEST_HERTZ, self._settings.pitch * pitch // 100), loudness)
        self.needs_clock = self._is_sampled or loudness > 0
