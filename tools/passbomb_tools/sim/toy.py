"""The firmware running on a virtual board, with fingers to press its buttons."""

from collections.abc import Callable

from passbomb.app import App
from passbomb.board import Contact
from passbomb.supervisor import Supervisor
from passbomb.ui.screens.screen import Screen
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import DARK

TAP_MS = 60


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

    def frame(self) -> bytes:
        return self.board.display.frame() if self.board.display else DARK

    def run(self, ms: float, until: Callable[[], object] = lambda: False) -> None:
        board = self.board
        board.horizon_us = board.time_us + round(ms * 1000)
        while board.time_us < board.horizon_us and not until():
            self.supervisor.step()

    def tap(self, contact: Contact, held_ms: int = TAP_MS, then_ms: int = 100) -> None:
        self.board.press(contact, held_ms * 1000)
        self.run(held_ms + then_ms)
