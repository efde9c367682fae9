"""When garbage is collected, and which code may leave the heap.

Left to itself, MicroPython would collect at a tick or a press, and only once the heap is full.
Objects never move, so those that are made amid much garbage leave the free heap in crumbs.
"""

from passbomb.board import Board

COLLECTING_US = 60_000  # a game's heap takes up to 40 ms
PASSES_BETWEEN = 150  # each pass of the loop leaves a little garbage


def begin_start_up(board: Board) -> None:
    """Imports make much garbage, and all that they keep stays for good."""
    board.collect_early(True)


def end_start_up(board: Board) -> None:
    board.collect_early(False)


class CollectingEarly:
    """Then the heap is never full after the work, when a tick or a press might find it so."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __enter__(self) -> None:
        self._board.collect_early(True)

    def __exit__(self, *error: object) -> None:
        self._board.collect_early(False)


def tidy_up(board: Board) -> None:
    """After work between rounds that made much garbage, so that no collection falls on a press."""
    board.collect_garbage()


def after_crash(board: Board) -> None:
    """It may have been a MemoryError, and the report needs room."""
    board.collect_garbage()


class Briefly:
    """Whatever is first imported within `with Briefly(board):` leaves the heap at its end."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __enter__(self) -> None:
        self._staying = self._board.imported_modules()

    def __exit__(self, *error: object) -> None:
        self._board.unload_all_but(self._staying)


class BetweenTicks:
    """Collects now and then while the fuse burns, where the next sound is far enough away."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._passes = 0

    def count_pass(self) -> None:
        self._passes += 1

    def collect_if_due(self, free_us: int) -> bool:
        is_due = self._passes > PASSES_BETWEEN and free_us >= COLLECTING_US
        if is_due:
            self._passes = 0
            self._board.collect_garbage()
        return is_due
