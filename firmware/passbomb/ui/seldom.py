"""Code that is seldom used leaves the heap when its job is done, and is imported again at need.

A Pico W has no room for all of it beside a round's pictures and 30 decks. This frees 20 kB.
These modules must be imported only inside functions, or by one another.
"""

from passbomb.board import Board

SETTINGS_FILE = ()
BETWEEN_ROUNDS = SETTINGS_FILE + (
    ("ui.menu.main", "ui.menu.set_up", "ui.menu.lists", "ui.screens.home", "ui.timer")
    + ("saves.loading", "saves.migrations")
)  # fmt: skip


def forget(board: Board, modules: tuple[str, ...] = BETWEEN_ROUNDS) -> None:
    for module in modules:
        board.unload("passbomb." + module)
