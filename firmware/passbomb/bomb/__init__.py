"""The bomb: a press lights a hidden fuse, it ticks, it explodes.

Start reading at `Bomb.run`. The files beside this one are its parts: `fuse.py` says when it ticks,
`buttons.py` what was pressed, `effects.py` how it sounds, and `player.py` plays that. None of them
touches a pin: that is the job of a board, such as the one in `simple_board.py`.
"""

from passbomb.board import CLOCK_MASK, NEVER_MS, Board
from passbomb.bomb import effects
from passbomb.bomb.buttons import START, START_HELD, Buttons
from passbomb.bomb.fuse import TEMPOS, Fuse
from passbomb.bomb.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:  # only a type checker reads this, since MicroPython lacks these modules
    from collections.abc import Callable

    from passbomb.bomb.effects import Effect

    Hook = Callable[[], object] | None

ANSWER_MS = 5  # in a loop of your own, a press waits for this long at most


def _number(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


class Bomb:
    # Your own functions. Keep them short: no sound can change or end while one runs.
    when_lit: "Hook" = None
    when_ticked: "Hook" = None
    when_passed: "Hook" = None  # the button was pressed while it ticks
    when_exploded: "Hook" = None
    when_over: "Hook" = None  # it is silent again, after the explosion or put_out()

    tick_sound: "Effect" = effects.TICK
    tock_sound: "Effect" = effects.TOCK
    explosion_sound: "Effect" = effects.EXPLOSION

    def __init__(
        self,
        board: Board,
        fuse_min: int = 10,
        fuse_max: int = 60,
        tempo: str = "rising",
        volume: int = 3,
        pitch: int = 4000,
    ) -> None:
        """The fuse is in seconds, and the pitch in hertz."""
        self.fuse_min = fuse_min
        self.fuse_max = fuse_max
        self.tempo = tempo
        self.volume = volume
        self.pitch = pitch
        self.check()

        self.ticking = False
        self.live = False  # ticking or exploding
        self.exploded = False  # how the last round ended
        self.ticks = 0

        self.buttons = Buttons(board)
        self.player = Player(board)
        self._board = board
        self._fuse = Fuse(0, tempo)
        self._is_ending = False  # the round's last sound is playing
        self._was_passed = False
        self._checked = False
        self._counted_us = board.now_us()  # the time up to here has been dealt with

    def run(self) -> None:
        """Play for ever."""
        try:
            while True:
                self.step()
                self.sleep()
        finally:  # or Ctrl-C would leave the buzzer screaming
            self.stop()

    def step(self) -> int:
        """Do what is due. Returns the milliseconds until it must be called again."""
        if not self._checked:  # a slip should show now, and not in the middle of a round
            self.check()
            self._checked = True
        self.keep_time()
        self.press(self.buttons.poll())
        return max(0, min(ANSWER_MS, self._due_ms() - self._uncounted_us() // 1000))

    def light(self) -> None:
        """A fuse that is already burning starts afresh."""
        if self._is_ending:
            self._end_round()
        self.ticking = False
        self.play(self.tick_sound)  # first, so that a press is answered at once
        self._board.keep_amplifier_on(True)
        self._fuse = Fuse(self._draw_fuse_ms(), self.tempo)
        self.player.prepare(self.explosion_sound)
        self.live = self.ticking = True
        self.exploded = False
        self.ticks = 1
        self._call(self.when_lit)
        self._call(self.when_ticked)

    def put_out(self) -> None:
        """End the round without an explosion."""
        if self.ticking:
            self.live = self.ticking = False
            self._is_ending = True
            self._board.keep_amplifier_on(False)
            self.play(effects.PUT_OUT)

    def stop(self) -> None:
        """Fall silent at once, and forget the round. A loop of your own must end with this."""
        self.live = self.ticking = self._is_ending = False
        self._board.keep_amplifier_on(False)
        self.player.stop()

    def play(self, effect: "Effect") -> None:
        """Begin a sound, in place of any other."""
        if not self.ticking:  # the sound, and a fuse that it begins, count from this very moment
            self._counted_us = self._board.now_us()
        self.player.play(effect, self.volume, self.pitch)

    def check(self) -> None:
        """Raises ValueError for a value or a sound that it could not play."""
        if self.tempo not in TEMPOS:
            raise ValueError(f"tempo must be rising, steady or warning, not {self.tempo!r}")
        shortest, longest = self.fuse_min, self.fuse_max
        _number("fuse_min", shortest, 3, 600)
        _number("fuse_max", longest, 3, 600)
        if shortest > longest:
            raise ValueError(f"fuse_min ({shortest}) must not be above fuse_max ({longest})")
        _number("volume", self.volume, 0, 3)
        _number("pitch", self.pitch, 200, 10_000)
        for name in ("tick_sound", "tock_sound", "explosion_sound"):
            sound = getattr(self, name)
            if sound is not effects.EXPLOSION:  # which is no table
                for step in sound:
                    if type(step) not in (tuple, list) or list(map(type, step)) != [int] * 4:
                        raise ValueError(f"{name} must list steps of 4 whole numbers, not {step!r}")

    # The parts of step() and run(). The whole toy calls them itself, and draws in between.

    def keep_time(self) -> int:
        """Sound what has fallen due since the last call. Returns the milliseconds since then."""
        ms = self._uncounted_us() // 1000
        self._counted_us = (self._counted_us + ms * 1000) & CLOCK_MASK
        self.buttons.advance(ms)
        if self.ticking:
            self._burn(ms)
        else:
            self.player.advance(ms)
        if self._is_ending and self.player.effect is None:
            self._end_round()
        return ms

    def press(self, event: int) -> None:
        """START lights the fuse. Pressed again and held, it puts it out."""
        if event == START:
            self._was_passed = self.ticking
            if self.ticking:
                self._call(self.when_passed)
            elif not self.live:
                self.light()
        elif event == START_HELD and self._was_passed:
            self.put_out()

    def sleep(self, most_ms: int = NEVER_MS, nap_ms: int = 0) -> None:
        """Wait until something is due, or a button moves. `Board.sleep_until` explains naps."""
        ms = min(most_ms, self._due_ms())
        self._board.sleep_until((self._counted_us + ms * 1000) & CLOCK_MASK, nap_ms)

    def free_us(self) -> int:
        """While it ticks: how long other work may take without delaying a sound."""
        return min(self.player.due_ms, self._fuse.due_ms()) * 1000 - self._uncounted_us()

    def _uncounted_us(self) -> int:
        return (self._board.now_us() - self._counted_us) & CLOCK_MASK

    def _due_ms(self) -> int:
        due_ms = min(self.player.due_ms, self.buttons.due_ms())
        return min(due_ms, self._fuse.due_ms()) if self.ticking else due_ms

    def _draw_fuse_ms(self) -> int:
        shortest, longest = self.fuse_min * 1000, self.fuse_max * 1000
        return shortest + self._board.random_below(longest - shortest + 1)

    def _burn(self, ms: int) -> None:
        fuse = self._fuse
        fuse.burnt_ms += ms
        if fuse.burnt_ms >= fuse.length_ms:
            self._explode()
        elif fuse.burnt_ms >= fuse.next_tick_ms:
            self._tick()
        else:
            self.player.advance(ms)

    def _tick(self) -> None:
        self.play(self.tock_sound if self.ticks % 2 else self.tick_sound)
        self.ticks += 1
        self._fuse.plan_next_tick()
        self._call(self.when_ticked)

    def _explode(self) -> None:
        self.play(self.explosion_sound)
        self._board.keep_amplifier_on(False)  # it goes off as this sound ends
        self.ticking = False
        self.exploded = self._is_ending = True
        self._call(self.when_exploded)

    def _end_round(self) -> None:
        self.live = self._is_ending = False
        if self.exploded:
            self.buttons.wait_for_rest()
        self._call(self.when_over)

    def _call(self, hook: "Hook") -> None:
        try:
            if hook:
                hook()
        except BaseException:  # a sound has just begun, and nobody else would end it
            self.stop()
            raise
