"""Plays one effect at a time on the buzzer and the LED.

The way to a sound's first edge is kept in small functions without `for`. MicroPython gives a larger
function its working memory from the heap, and finding that takes up to half a millisecond.
"""

from passbomb.board import FULL, NEVER_MS, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.bomb.effects import Effect, Step

# Loudness is pulse width, so these lie about 18 dB and 8 dB below the loudest.
VOLUMES = (0, 20, 70, FULL)
LOWEST_HERTZ = 100


class Player:
    def __init__(self, board: Board) -> None:
        self.effect: Effect | None = None
        self.due_ms = NEVER_MS
        self.needs_clock = False  # a sound or a dimmed LED, which would stop if the chip napped
        self.sample_names: dict[int, str] = {}  # for a loudspeaker's recordings, by id(effect)
        self._board = board
        self._steps: Iterator[Step] = iter(())
        self._prepared: tuple[Effect, Iterator[Step], Step | None] | None = None
        self._gain = self._pitch = 0
        self._is_sampled = False  # then the steps only work the LED

    def prepare(self, effect: "Effect") -> None:
        """Work out the first step of an effect that will have a deadline."""
        steps = iter(effect)
        self._prepared = effect, steps, next(steps, None)

    def play(self, effect: "Effect", volume: int, pitch: int) -> None:
        self.effect = effect
        self.due_ms = 0
        self._gain = VOLUMES[volume]
        self._pitch = pitch
        self._is_sampled = self._play_sample()
        self._take(self._first_step(effect))

    def advance(self, ms: int) -> None:
        if self.effect is not None:
            self.due_ms -= ms
            if self.due_ms <= 0:
                self._take(next(self._steps, None))
            if self._is_sampled:
                self._board.feed_sample()

    def stop(self) -> None:
        self._board.sound(0, 0)
        self._board.light(0)
        self.effect = None
        self.due_ms = NEVER_MS
        self.needs_clock = False

    def _play_sample(self) -> bool:
        name = self.sample_names.get(id(self.effect))
        return bool(name and self._gain and self._board.play_sample(name, self._gain))

    def _first_step(self, effect: "Effect") -> "Step | None":
        if self._prepared and self._prepared[0] is effect:
            _, self._steps, step = self._prepared
            self._prepared = None
            return step
        self._steps = iter(effect)
        return next(self._steps, None)

    def _take(self, step: "Step | None") -> None:
        while step:
            ms, pitch, loudness, light = step
            self.due_ms += ms
            if self.due_ms > 0:  # steps that a late wake-up has missed are skipped
                self._sound(pitch, loudness)
                self._light(light)
                return
            step = next(self._steps, None)
        self.stop()

    def _sound(self, pitch: int, loudness: int) -> None:
        loudness = (loudness * self._gain + FULL - 1) // FULL
        if not self._is_sampled:
            self._board.sound(max(LOWEST_HERTZ, self._pitch * pitch // 100), loudness)
        self.needs_clock = self._is_sampled or loudness > 0

    def _light(self, brightness: int) -> None:
        self._board.light(brightness)
        if 0 < brightness < FULL:
            self.needs_clock = True
