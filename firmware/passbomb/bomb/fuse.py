"""The bomb itself: START lights a hidden fuse, it ticks, it explodes.

While it ticks, taps do nothing. A new press of START, held for 3 s, puts it out.
"""

from passbomb.board import NEVER_MS, Board
from passbomb.bomb import effects
from passbomb.bomb.buttons import START, START_HELD
from passbomb.bomb.effect_player import EffectPlayer
from passbomb.bomb.tempo import gap_ms
from passbomb.settings.table import Settings


class Bomb:
    def __init__(self, board: Board, settings: Settings, effect_player: EffectPlayer) -> None:
        self._board = board
        self._settings = settings
        self._effect_player = effect_player
        self.live = False  # ticking or exploding
        self.ticking = False
        self.exploded = False  # how the last round ended
        self.ticks = 0
        self.due_ms = NEVER_MS
        self._fuse_ms = self._burnt_ms = self._next_tick_ms = 0
        self._pressed_again = False

    def press(self, event: int) -> None:
        if event == START and not self.live:
            self._light()
        elif event == START:
            self._pressed_again = True
        elif event == START_HELD and self.ticking and self._pressed_again:
            self.live = self.ticking = False
            self.due_ms = NEVER_MS
            self._board.keep_amplifier_on(False)
            self._effect_player.play(effects.CANCELLED)

    def advance(self, ms: int) -> None:
        """Call after the speaker has advanced. A late tick or explosion still plays whole."""
        if self.ticking:
            self._burnt_ms += ms
            if self._burnt_ms >= self._fuse_ms:
                self._effect_player.play(effects.EXPLOSION)
                self._board.keep_amplifier_on(False)  # it goes off as this sound ends
                self.ticking = False
                self.exploded = True
                self.due_ms = NEVER_MS
                return
            if self._burnt_ms >= self._next_tick_ms:
                self._effect_player.play(effects.TOCK if self.ticks % 2 else effects.TICK)
                self.ticks += 1
            self._schedule()
        elif self.live and self._effect_player.effect is None:
            self.live = False

    def _light(self) -> None:
        self._effect_player.play(effects.TICK)  # first, so that the press is answered at once
        self._board.keep_amplifier_on(True)
        self._draw_fuse()

    def _draw_fuse(self) -> None:
        shortest, longest = self._settings.fuse_min * 1000, self._settings.fuse_max * 1000
        self._fuse_ms = shortest + self._board.random_below(longest - shortest + 1)
        self.live = self.ticking = True
        self.exploded = self._pressed_again = False
        self._burnt_ms = self._next_tick_ms = 0
        self.ticks = 1
        self._schedule()
        self._effect_player.prepare(effects.EXPLOSION)

    def _schedule(self) -> None:
        # Gaps are added to the plan, not to the time of waking, so lateness never adds up.
        while self._next_tick_ms <= self._burnt_ms:
            self._next_tick_ms += gap_ms(self._settings.tempo, self._next_tick_ms, self._fuse_ms)
        self.due_ms = min(self._next_tick_ms, self._fuse_ms) - self._burnt_ms
