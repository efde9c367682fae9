"""What the play page calls."""

import random

from passbomb.web import files
from passbomb.web.board import WebBoard
from passbomb.web.toy import WebToy


class Play:
    def __init__(
        self,
        kept: dict[str, str],
        preset: dict[str, str],
        languages: list[str],
        samples: list[str],
        seed: int,
    ) -> None:
        random.seed(seed)
        self._board = WebBoard()
        self._board.samples = samples
        files.restore(self._board, kept, preset, languages)
        self._board.files_changed = False  # a tab that only looks must not disturb another
        self._toy = WebToy(self._board)

    def run(self, now_us: int) -> dict[str, object]:
        board = self._board
        wake_us = self._toy.run(now_us)
        outputs, board.outputs = board.outputs, []
        changed, board.files_changed = board.files_changed, False
        return {"wake": wake_us, "outputs": outputs, "kept": files.kept(board) if changed else None}

    def press(self, button: str, closed: bool, now_us: int) -> None:
        self._toy.press(button, closed, now_us)

    def switch_bomb_alone(self) -> None:
        self._board.fall_silent()
        files.switch_bomb_alone(self._board)
        self._toy = WebToy(self._board)
