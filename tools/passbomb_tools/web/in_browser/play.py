"""What the play page calls."""

import random

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.choice import own_decks, word_for
from passbomb.settings.stored import load_settings
from passbomb.settings.table import Settings
from passbomb_tools.web.in_browser import files
from passbomb_tools.web.in_browser.board import WebBoard
from passbomb_tools.web.in_browser.toy import WebToy


class Play:
    def __init__(self, kept: dict[str, str], preset: dict[str, str], languages: list[str]) -> None:
        self._board = WebBoard()
        files.restore(self._board, kept, preset, languages)
        self._board.files_changed = False  # a tab that only looks must not disturb another

    def power_on(self, samples: list[str], seed: int, on_trial: str) -> dict[str, bool]:
        """`on_trial` may name a deck, which is then dealt alone. The settings stay as they are."""
        random.seed(seed)
        board = self._board
        board.samples = samples
        self._settings = settings = load_settings(board)
        self._is_timer = files.is_on(board, "timer")
        is_on_trial = on_trial in own_decks(board)
        if is_on_trial:
            settings.decks, settings.categories = word_for(on_trial), CATEGORIES
            settings.mode, settings.difficulty = Settings.mode, Settings.difficulty
        if self._is_timer:
            settings.mode = "timer"
        self._toy = WebToy(board, settings)
        return {"isOnTrial": is_on_trial, "speaks": files.is_on(board, "voice")}

    def run(self, now_us: int) -> dict[str, object]:
        board = self._board
        wake_us = self._toy.run(now_us)
        if self._is_timer and self._settings.mode != "timer":  # a game was chosen in the menu
            self._is_timer = False
            files.switch(board, "timer", False)
        outputs, board.outputs = board.outputs, []
        kept = self.kept() if board.files_changed else None
        return {"wake": wake_us, "outputs": outputs, "kept": kept}

    def kept(self) -> dict[str, str]:
        self._board.files_changed = False
        return files.kept(self._board)

    def press(self, button: str, closed: bool, now_us: int) -> None:
        self._toy.press(button, closed, now_us)

    def touch(self, row: int | None, now_us: int) -> None:
        self._toy.touch(row, now_us)

    def switch_off(self) -> None:
        self._toy.switch_off()

    def switch(self, name: str, on: bool) -> None:
        files.switch(self._board, name, on)
        if name == "timer" and not on and load_settings(self._board).mode == "timer":
            files.change_settings(self._board, {"game": Settings.game})

    def form(self, typed: dict[str, str], is_final: bool) -> list[dict[str, object]]:
        from passbomb_tools.web.in_browser.form import (
            fill_in,  # only now: the first picture comes sooner
        )

        return fill_in(self._board, typed, is_final)
