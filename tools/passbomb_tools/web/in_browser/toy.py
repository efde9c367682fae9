"""Runs the firmware for the play page, a little ahead of the page's clock.

A browser's timers are uneven. So while there is sound, the toy runs ahead, and the page can hand
each tick to Web Audio in good time. In silence it keeps level, so that a press is answered at once.
"""

from passbomb.bomb.buttons import SELECT, SELECT_HELD
from passbomb.settings.table import Settings
from passbomb.supervisor import Supervisor
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice
from passbomb.ui.stage import Stage
from passbomb_tools.web.in_browser.board import WebBoard
from passbomb_tools.web.in_browser.view import view_of

AHEAD_US = 150_000
LEVEL_US = 5_000  # enough to take a press and draw the answer


class WebToy:
    def __init__(self, board: WebBoard, settings: Settings) -> None:
        self._board = board
        self._supervisor = Supervisor(board, settings)
        self._view: dict[str, object] = {}
        self._pixels = b""
        self._moment: tuple[object, ...] = ()  # of the screen, when it was last read
        self._state: tuple[str, str] | None = None

    @property
    def _stage(self) -> Stage | None:
        """None for a moment at the start, and after a crash."""
        app = self._supervisor.app
        return app.stage if app else None

    def press(self, button: str, closed: bool, now_us: int) -> None:
        board = self._board
        board.set_contact(board.start if button == "start" else board.select, closed, now_us)

    def touch(self, row: int | None, now_us: int) -> None:
        """A tap on the screen, perhaps on a row of a choice."""
        stage, bomb = self._stage, self._supervisor.bomb
        if not stage or bomb.ticking:
            return
        screen = stage.screen
        if bomb.live or bomb.buttons.are_deaf:
            button = "select"  # it does nothing, but the toy's guard against restless hands sees it
        elif row is not None and isinstance(screen, Choice) and row < len(screen.options):
            screen.index, button = row, "start"
        else:
            return
        self.press(button, True, now_us)
        self.press(button, False, now_us)

    def pass_safely(self) -> None:
        """On the toy, SELECT is held for this."""
        if self._stage and self._supervisor.bomb.ticking:
            self._stage.press(SELECT_HELD)

    def open_the_menu(self) -> Props | None:
        """None if the screen has no menu. It is never seen, if `leave_the_menu` follows at once."""
        stage = self._stage
        if not stage or not stage.screen.has_menu or stage.screen.finished():
            return None
        stage.screen.press(SELECT)
        _show_the_next(stage)
        return stage.props

    def leave_the_menu(self, row: str) -> None:
        """By that row, or else by its first, which is the way back."""
        stage = self._stage
        if stage and isinstance(menu := stage.screen, Choice):
            if row in [option.value for option in menu.options]:
                menu.preselect(row)
            menu.done = True
            _show_the_next(stage)

    def set_in_use(self, is_in_use: bool) -> None:
        """So that a round that was never lit does not pass for one that was cut short."""
        if self._stage:
            self._stage.power_changes(is_in_use)

    def run(self, now_us: int) -> int:
        """Returns when it must be run again."""
        board = self._board
        while board.time_us < now_us + self._lead_us():
            board.horizon_us = now_us + self._lead_us()
            board.wake_us = 0  # stays so if this step does a chore and does not sleep
            self._supervisor.step()
            self._look()
        return board.wake_us - self._lead_us()

    def _lead_us(self) -> int:
        app = self._supervisor.app
        return AHEAD_US if app and (app.bomb.live or app.bomb.player.effect) else LEVEL_US

    def _look(self) -> None:
        app = self._supervisor.app
        if not (app and app.stage):
            return
        bomb, stage = app.bomb, app.stage
        settings, screen = stage.props.settings, stage.screen
        phase = "ticking" if bomb.ticking else "exploding" if bomb.live else "waiting"
        state = (phase, settings.language)
        if state != self._state:
            self._state = state
            self._board.note("state", *state)
        if app.oled.pixels != self._pixels:
            self._pixels = bytes(app.oled.pixels)
            self._board.note("picture", self._pixels.hex(), stage.texts())
        moment = (screen, screen.page(), screen.frame(), bomb.buttons.are_deaf)
        if moment != self._moment:
            self._moment = moment
            view = view_of(screen, stage.props)
            if view != self._view:
                self._view = view
                self._board.note("view", view)


def _show_the_next(stage: Stage) -> None:
    finished = stage.screen
    while stage.screen is finished:
        stage.work()
