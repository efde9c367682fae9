"""The firmware running on a virtual board, with fingers to press it and eyes to read it."""

from collections.abc import Callable

from passbomb.app import App
from passbomb.board import Contact
from passbomb.game.game import Game
from passbomb.supervisor import Supervisor
from passbomb.ui.screens.burning import Boom, Cancelled, CardScreen
from passbomb.ui.screens.dialogs import Choice, Shuffling
from passbomb.ui.screens.rolling import Tumble
from passbomb.ui.screens.screen import Screen
from passbomb.ui.stage import DOUBLE_TAP_MS
from passbomb_tools.errors import UserError
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import DARK

TAP_MS = 60
_LONGEST_WAIT_MS = 10_000


class Toy:
    def __init__(self, board: VirtualBoard) -> None:
        self.board = board
        self.supervisor = Supervisor(board)
        self.supervisor.step()

    @property
    def app(self) -> App:
        if self.supervisor.app is None:
            raise RuntimeError("The firmware is not running:\n" + "\n".join(self.board.console))
        return self.supervisor.app

    @property
    def screen(self) -> Screen | None:
        return self.app.stage.screen if self.app.stage else None

    @property
    def card(self) -> str | None:
        """The card that is shown while it ticks."""
        screen = self.screen
        if self.app.bomb.ticking and isinstance(screen, CardScreen) and screen.card:
            return screen.card.text
        return None

    @property
    def game(self) -> Game | None:
        """None without a screen, as a timer, and before a new toy's first questions."""
        stage = self.app.stage
        return stage.props.game if stage and stage.props.has_a_game() else None

    def frame(self) -> bytes:
        return self.board.display.frame() if self.board.display else DARK

    def text(self) -> list[str]:
        return self.app.stage.texts() if self.app.stage else []

    def run(self, ms: float, until: Callable[[], object] = lambda: False) -> None:
        board = self.board
        board.horizon_us = board.time_us + round(ms * 1000)
        while board.time_us < board.horizon_us and not until():
            self.supervisor.step()

    def tap(self, contact: Contact, held_ms: int = TAP_MS, then_ms: int = 100) -> None:
        self.board.press(contact, held_ms * 1000)
        self.run(held_ms + then_ms)

    def choose(self, label: str) -> None:
        """The first choice whose label begins so. Between rounds, SELECT opens the menu for it."""
        self._settle()
        if self.app.power.is_off:
            self._tap_and_wait(self.board.select)  # it only wakes the toy
        if self.screen and self.screen.has_menu:
            self._tap_and_wait(self.board.select)
        question = self.screen
        if not isinstance(question, Choice):
            raise UserError(f"'{label}' cannot be chosen. The screen says: {self.text()}")
        labels = [option.label for option in question.options]
        fitting = [at for at, one in enumerate(labels) if one.startswith(label)]
        if not fitting:
            raise UserError(f"No choice begins with '{label}'. There are: {', '.join(labels)}.")
        for _ in range((fitting[0] - question.index) % len(labels)):
            self._tap_and_wait(self.board.select)
        self.tap(self.board.start)
        self._settle()

    def _tap_and_wait(self, contact: Contact) -> None:
        self.tap(contact)
        self.run(_LONGEST_WAIT_MS, until=self._is_waiting)

    def _settle(self) -> None:
        """Until a press would count, and pass for no second half of a double tap."""
        self.run(_LONGEST_WAIT_MS, until=self._is_waiting)
        self.run(DOUBLE_TAP_MS)

    def _is_waiting(self) -> bool:
        screen = self.screen
        moves_on = isinstance(screen, Tumble | Shuffling | Boom | Cancelled)
        return not (moves_on or self.app.bomb.buttons.are_deaf or (screen and screen.finished()))
