"""The one loop: let time pass, read the buttons, then do one chore or sleep until a deadline.

A chore is work that can wait: drawing, sending a piece of the picture, collecting garbage.
A nap is the chip's light sleep, in which it draws little current and cannot make a sound.
Only this loop decides when garbage is collected: while it makes a screen, and between ticks.
"""

from passbomb import storage
from passbomb.board import CLOCK_MASK, NEVER_MS, Board
from passbomb.bomb import effects
from passbomb.bomb.buttons import both_buttons
from passbomb.bomb.effect_player import EffectPlayer
from passbomb.bomb.fuse import Bomb
from passbomb.display import oled
from passbomb.roles.role import Role
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.stage import Stage

SHORT_NAP_MS = 20  # shorter than a tap, in case a pin fails to wake the chip
LONG_NAP_MS = 90  # where taps mean nothing; a computer waits 100 ms for a new USB device
DIM_AFTER_MS = 60_000
REST_MS = 1_000  # after an explosion, so that a child who keeps tapping chooses nothing
ROOM_TO_DRAW_US = 3_000  # a transfer on a stuck bus takes 2 ms
ROOM_TO_COLLECT_US = 60_000  # a game's heap takes up to 40 ms
FEED_EVERY_MS = 40  # a loudspeaker's ring of samples lasts 190 ms at the least
REMIND_EVERY_MS = 5_000
COLLECT_EVERY = 150  # passes; a full heap would collect by itself, perhaps at a deadline


class App:
    def __init__(self, board: Board, settings: Settings, self_test: Role | None = None) -> None:
        self._board = board
        self._settings = settings
        self._start, self._select = both_buttons(board)
        self.effect_player = EffectPlayer(board, settings)
        self.bomb = Bomb(board, settings, self.effect_player)
        self.oled = oled.Oled(board, settings.screen, settings.flip == "on")
        self._role = self_test or Role()
        self.stage: Stage | None = None
        self.self_test = self_test
        self.asleep = False
        self._idle_ms = self._passes = 0
        self._rested_ms = REST_MS
        self._was_live = self._check_cells = False
        self._off_after_ms = settings.off_after * 1000
        self._idle_due_ms = self._dim_after_ms = min(DIM_AFTER_MS, self._off_after_ms // 2)
        while not (self.oled.due_ms or self.oled.controller):
            self.oled.step()
        if self.oled.controller and not self_test:
            self._open_stage()
            self._send_all()
        elif not self_test:
            from passbomb.roles.plain_bomb import PlainBomb  # a game needs its memory

            self._role = PlainBomb(settings, self.bomb, self.effect_player)
        board.collect_early(False)
        self._now_us = board.now_us()  # the logic's time, which trails the clock by under 1 ms
        if not self_test:
            is_low = storage.cells_are_low(board, settings)
            self.effect_player.play(effects.LOW_CELLS if is_low else effects.HELLO)

    def step(self) -> None:
        # Only these two lines know that the clock wraps. All else counts milliseconds.
        ms = ((self._board.now_us() - self._now_us) & CLOCK_MASK) // 1000
        self._now_us = (self._now_us + ms * 1000) & CLOCK_MASK
        if ms:
            self._advance(ms)
        event = self._start.poll()
        if event:
            self._press(event)
        event = self._select.poll()
        if event:
            self._press(event)
        self._passes += 1
        if not self._do_chore():
            self._sleep()

    def _advance(self, ms: int) -> None:
        if not (self.bomb.ticking and self.bomb.due_ms <= ms):  # no sound waits for the light
            self.effect_player.advance(ms)
        self.bomb.advance(ms)
        self.oled.advance(ms)
        self._role.advance(ms)
        if self._rested_ms < REST_MS and not (self._start.held or self._select.held):
            self._rested_ms += ms
            self._role.is_deaf = self._role.is_deaf and self._rested_ms < REST_MS
        if not (self.bomb.live or self.self_test):
            self._idle_ms += ms

    def _press(self, event: int) -> None:
        if not self.bomb.live:
            self._now_us = self._board.now_us()  # a fuse counts from this very moment
        if self.asleep:
            self._board.hold_power(True)
        # On a dark screen a press would choose blindly, so it only wakes the toy.
        if not (self._role.is_deaf or (self.asleep and self._role.is_a_game())):
            self._role.press(event)
        self._rested_ms = 0
        self._stay_awake()

    def _stay_awake(self) -> None:
        self.asleep = False
        self._idle_ms = 0
        self._idle_due_ms = self._dim_after_ms
        self.oled.set_level(oled.BRIGHT)

    def _has_room(self, needed_us: int) -> bool:
        """Whether a chore that takes this long would end before the next tick or the explosion."""
        if not self.bomb.ticking:
            return True
        used_us = (self._board.now_us() - self._now_us) & CLOCK_MASK
        return min(self.effect_player.due_ms, self.bomb.due_ms) * 1000 - used_us >= needed_us

    def _may_send(self) -> bool:
        """A display that has never answered is looked for only between rounds."""
        if self.oled.due_ms or (self.bomb.live and not self.stage):
            return False
        return self._has_room(ROOM_TO_DRAW_US)

    def _do_chore(self) -> bool:
        """Do one chore, if there is one and there is room for it."""
        bomb = self.bomb
        if bomb.live != self._was_live:
            self._was_live = bomb.live
            if not bomb.live:
                self._after_round()
                return True
        if self._role.has_work() and self._has_room(ROOM_TO_DRAW_US):
            self._work()
        elif self._may_send():
            self.oled.step()
            while bomb.ticking and self._may_send():  # once lit, no press needs a quick answer
                self.oled.step()
        elif not bomb.live:
            return self.effect_player.effect is None and self._do_idle_chore()
        elif bomb.ticking and self._passes > COLLECT_EVERY and self._has_room(ROOM_TO_COLLECT_US):
            self._passes = 0
            self._board.collect_garbage()
        else:
            return False
        return True

    def _work(self) -> None:
        tidy_up = not self.bomb.live and self._role.makes_garbage()
        if tidy_up:
            self._board.collect_early(True)
        self._role.work()
        if tidy_up:
            self._board.collect_early(False)
            self._board.collect_garbage()  # now, so that no collection falls on a press

    def _do_idle_chore(self) -> bool:
        if self.self_test:
            return self.self_test.finished
        if self._check_cells:
            self._check_cells = False
            if storage.cells_are_low(self._board, self._settings):
                self.effect_player.play(effects.LOW_CELLS)
        elif self.oled.controller and not self.stage:  # the display came late
            self._open_stage()
        elif self._idle_ms < self._idle_due_ms:
            return False
        elif self.asleep:
            self._remind()
        elif self._idle_ms < self._off_after_ms:
            self._idle_due_ms = self._off_after_ms
            self.oled.set_level(oled.DIM)
        else:
            self._switch_off()
        return True

    def _open_stage(self) -> None:
        from passbomb.ui.stage import Stage  # only now, so that the plain bomb starts fast

        self.stage = Stage(self._board, self._settings, self.bomb, self.effect_player, self.oled)
        self._role = self.stage

    def _after_round(self) -> None:
        self._stay_awake()
        self._check_cells = True
        is_restless = self.bomb.exploded and self._rested_ms < REST_MS
        self._role.is_deaf = is_restless and self._role.is_a_game()

    def _switch_off(self) -> None:
        self.asleep = True
        if self.stage:
            self.stage.before_power_off()
        self.oled.set_level(oled.OFF)
        self._send_all()
        self._board.hold_power(False)
        self._remind()

    def _remind(self) -> None:
        """Toys on three cells have a switch and no latch, so they show that they were left on."""
        self._idle_ms, self._idle_due_ms = 0, REMIND_EVERY_MS
        if self._settings.cells == "3":
            self.effect_player.play(effects.WINK)

    def _send_all(self) -> None:
        while not self.oled.due_ms:
            self.oled.step()

    def _sleep(self) -> None:
        effect_player = self.effect_player
        due_ms = min(
            effect_player.due_ms,
            self.bomb.due_ms,
            self._start.due_ms(),
            self._select.due_ms(),
            self._role.due_ms(),
            self.oled.due_ms or NEVER_MS,  # if due now, it is waiting for room after a sound
        )
        if not (self.bomb.live or effect_player.effect):
            due_ms = min(due_ms, self._idle_due_ms - self._idle_ms)
        if effect_player.needs_clock:
            due_ms = min(due_ms, FEED_EVERY_MS)
        if self._role.is_deaf:
            due_ms = min(due_ms, REST_MS - self._rested_ms)
        self._board.sleep_until((self._now_us + due_ms * 1000) & CLOCK_MASK, self._nap_ms())

    def _nap_ms(self) -> int:
        if self.effect_player.needs_clock or self._settings.power_save == "off":
            return 0
        return LONG_NAP_MS if self.bomb.ticking and not self._role.counts_taps() else SHORT_NAP_MS
