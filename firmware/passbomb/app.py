"""The whole toy's loop: the bomb keeps time, the role gets the presses, then a chore or sleep.

A chore is work that can wait: drawing, sending a piece of the picture, collecting garbage.
"""

from passbomb import jingles, memory
from passbomb.board import NEVER_MS, Board
from passbomb.bomb import Bomb
from passbomb.display.oled import Oled
from passbomb.power import Power, cells_are_low
from passbomb.roles.role import Role, set_up_bomb
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.stage import Stage

DRAWING_US = 3_000  # a transfer on a stuck bus takes 2 ms
WORKING_AHEAD_US = 70_000
FEED_EVERY_MS = 40  # a loudspeaker's ring of samples lasts 190 ms at the least


class App:
    def __init__(
        self, board: Board, settings: Settings, bomb: Bomb, self_test: Role | None = None
    ) -> None:
        self._board = board
        self._settings = settings
        self.bomb = bomb
        self.oled = Oled(board, settings.screen, settings.flip == "on")
        self.power = Power(board, settings, bomb, self.oled)
        self.stage: Stage | None = None
        self.self_test = self_test
        self._collector = memory.BetweenTicks(board)
        self._was_live = False
        set_up_bomb(bomb, settings)
        if settings.sounder == "speaker":
            bomb.player.sample_names = {id(one): name for name, one in jingles.by_name().items()}
        self._role = self._first_role()
        memory.end_start_up(board)
        if not self_test:
            bomb.play(jingles.LOW_CELLS if cells_are_low(board, settings) else jingles.HELLO)

    def step(self) -> None:
        ms = self.bomb.keep_time()
        if ms:
            self._advance(ms)
        event = self.bomb.buttons.poll()
        if event:
            self._press(event)
        self._collector.count_pass()
        if not self._do_chore():
            self._sleep()

    def _first_role(self) -> Role:
        """Only the role that is needed is imported: the heap has no room for the others."""
        while not (self.oled.due_ms or self.oled.controller):  # look for a display
            self.oled.step()
        if self.self_test:
            return self.self_test
        if not self.oled.controller:
            from passbomb.roles.plain_bomb import PlainBomb

            return PlainBomb(self._board, self._settings, self.bomb)
        stage = self._open_stage()
        while not self.oled.due_ms:  # send its first picture
            self.oled.step()
        return stage

    def _open_stage(self) -> Role:
        from passbomb.ui.stage import Stage

        self.stage = Stage(self._board, self._settings, self.bomb, self.oled)
        self.power.when_switched = self.stage.power_changes
        return self.stage

    def _advance(self, ms: int) -> None:
        self.oled.advance(ms)
        self._role.advance(ms)
        if not self.self_test:
            self.power.advance(ms)

    def _press(self, event: int) -> None:
        # On a dark screen a press would choose blindly, so it only wakes the toy.
        if not (self.power.is_off and self._role.is_a_game()):
            self._role.press(event)
        self.power.stay_awake()

    def _do_chore(self) -> bool:
        """Do one chore, if there is one and there is room for it."""
        bomb = self.bomb
        round_has_ended = self._was_live and not bomb.live
        self._was_live = bomb.live
        if round_has_ended:
            self.power.after_round()
        elif self._role.has_work() and self._has_room_to_draw():
            self._let_role_work()
        elif self._may_send():
            self.oled.step()
            while bomb.ticking and self._may_send():  # once lit, no press needs a quick answer
                self.oled.step()
        elif bomb.ticking and self._may_work_ahead():
            self._let_role_work_ahead()
        elif bomb.ticking:
            return self._collector.collect_if_due(bomb.free_us())
        else:
            return self._is_at_rest() and self._do_idle_chore()
        return True

    def _may_work_ahead(self) -> bool:
        """A step that also collects garbage may overrun its room, but by less than 25 ms."""
        is_silent = self.bomb.player.effect is None
        return self._role.has_work_ahead() and is_silent and self.bomb.free_us() >= WORKING_AHEAD_US

    def _has_room_to_draw(self) -> bool:
        return not self.bomb.ticking or self.bomb.free_us() >= DRAWING_US

    def _may_send(self) -> bool:
        """A display that has never answered is looked for only between rounds."""
        if self.oled.due_ms or (self.bomb.live and not self.stage):
            return False
        return self._has_room_to_draw()

    def _is_at_rest(self) -> bool:
        return not self.bomb.live and self.bomb.player.effect is None

    def _let_role_work(self) -> None:
        if not self.bomb.live and self._role.makes_garbage():
            with memory.CollectingEarly(self._board):
                self._role.work()
            memory.tidy_up(self._board)
        else:
            self._role.work()

    def _let_role_work_ahead(self) -> None:
        with memory.CollectingEarly(self._board):
            self._role.work_ahead()

    def _do_idle_chore(self) -> bool:
        if self.self_test:
            return self.self_test.finished
        if self.power.has_work():
            self.power.work()
        elif self.oled.controller and not self.stage:  # the display came late
            self._role = self._open_stage()
        else:
            return False
        return True

    def _sleep(self) -> None:
        # A display that is due now is waiting for room, which comes only after the next sound.
        most_ms = min(self._role.due_ms(), self.oled.due_ms or NEVER_MS)
        if self._is_at_rest():
            most_ms = min(most_ms, self.power.due_ms)
        if self.bomb.player.needs_clock:
            most_ms = min(most_ms, FEED_EVERY_MS)
        taps_count = self._role.counts_taps() or self.bomb.when_passed is not None
        self.bomb.sleep(most_ms, self.power.nap_ms(taps_count))
