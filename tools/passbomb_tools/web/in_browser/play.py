"""What the play page calls."""

import random

from passbomb.settings.stored import load_settings
from passbomb_tools.web.in_browser import files, players
from passbomb_tools.web.in_browser.board import WebBoard
from passbomb_tools.web.in_browser.toy import WebToy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Play:
    """The form and the trial are imported when they are needed: the first picture comes sooner."""

    def __init__(self, kept: dict[str, str], preset: dict[str, str], languages: list[str]) -> None:
        self._board = WebBoard()
        files.restore(self._board, kept, preset, languages)
        self._board.files_changed = False  # a tab that only looks must not disturb another

    def files_for_a_trial(self, deck: str) -> dict[str, str] | None:
        """None if there is no such deck."""
        from passbomb_tools.web.in_browser import trial

        return self.kept() if trial.begin(self._board, deck) else None

    def power_on(self, samples: list[str], seed: int) -> None:
        random.seed(seed)
        self._board.samples = samples
        self._toy = WebToy(self._board, load_settings(self._board))

    def run(self, now_us: int) -> dict[str, object]:
        board = self._board
        wake_us = self._toy.run(now_us)
        outputs, board.outputs = board.outputs, []
        return {"wake": wake_us, "outputs": outputs, "kept": self.changed_files()}

    def kept(self) -> dict[str, str]:
        self._board.files_changed = False
        return files.kept(self._board)

    def changed_files(self) -> dict[str, str] | None:
        return self.kept() if self._board.files_changed else None

    def press(self, button: str, closed: bool, now_us: int) -> None:
        self._toy.press(button, closed, now_us)

    def touch(self, row: int | None, now_us: int) -> None:
        self._toy.touch(row, now_us)

    def pass_safely(self) -> None:
        self._toy.pass_safely()

    def choose_in_the_menu(self, row: str) -> None:
        if self._toy.open_the_menu():
            self._toy.leave_the_menu(row)

    def change_the_players(self, act: str, *details: "Any") -> None:
        """It is done while the toy's menu is open, which then greets, saves and shows it."""
        props = self._toy.open_the_menu()
        if props:
            if props.has_a_game():
                players.ACTS[act](props.game, props.settings, *details)
            self._toy.leave_the_menu("")

    def set_in_use(self, is_in_use: bool) -> None:
        self._toy.set_in_use(is_in_use)

    def has_own_decks(self) -> bool:
        return bool(files.typed_decks(self._board))

    def is_on(self, name: str) -> bool:
        return files.is_on(self._board, name)

    def switch(self, name: str, on: bool) -> None:
        files.switch(self._board, name, on)

    def try_settings(self, typed: dict[str, str]) -> list[dict[str, object]]:
        from passbomb_tools.web.in_browser import form

        return form.try_out(self._board, typed)

    def take_settings(self, typed: dict[str, str]) -> None:
        from passbomb_tools.web.in_browser import form

        form.fill_in(self._board, typed, is_final=True)
