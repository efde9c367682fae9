"""`passbomb config`"""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from passbomb import settings_text
from passbomb.settings.table import BY_KEY, SETTINGS_FILE, Settings, value_text
from passbomb_tools.errors import UserError
from passbomb_tools.options import ON_THE_BOARD, PortOption
from passbomb_tools.settings_file import MEANINGS

if TYPE_CHECKING:
    from passbomb_tools.deploy.connection import Connection


def config(
    assignments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="Such as volume=2.", show_default=False),
    ] = None,
    port: PortOption = None,
) -> None:
    """Show or change a connected board's settings."""
    from passbomb_tools.deploy.board_settings import read_settings
    from passbomb_tools.deploy.connection import connect
    from passbomb_tools.deploy.inventory import PACKAGE, take_inventory, unfit
    from passbomb_tools.deploy.user_changes import (
        MEND_SETTINGS,
        bad_lines,
        checked_changes,
        lacking_files,
    )

    changes = checked_changes(assignments or [])
    with connect(port) as board:
        if problem := unfit(board.identity()):
            raise UserError(" ".join(problem))
        root = board.entries()
        if PACKAGE not in root:
            raise UserError("passbomb is not on this board. Install it with `passbomb flash`.")
        settings = read_settings(board)
        text = _changed(board, root, settings.text, changes) if changes else settings.text
        for name, original in settings.copy_to_keep(root).items():
            board.write(name, original)
            print(settings.conversion_note(name), file=sys.stderr)
        if text and text != settings.stored:
            board.write(SETTINGS_FILE, text)
        chosen = settings_text.parse(text or b"")[0]
        present = take_inventory(board).files
    _show(chosen, changes)
    for lack in lacking_files(chosen, present):
        print(f"{lack} `passbomb flash` brings what is missing.", file=sys.stderr)
    if problems := bad_lines(text):
        print("The toy ignores these lines:", *problems, MEND_SETTINGS, sep="\n", file=sys.stderr)


def _changed(
    board: "Connection", root: dict[str, int | None], text: bytes | None, changes: dict[str, str]
) -> bytes:
    from passbomb.cards.deck import OWN_FOLDER
    from passbomb_tools.deploy.user_changes import NO_OWN_CARDS, edited_settings, own_decks

    if "decks" in changes:
        listed = board.entries(OWN_FOLDER) if root.get(OWN_FOLDER, 0) is None else {}
        decks = [path for path in listed if path.endswith(".txt")]
        changes["decks"] = own_decks(board, decks).spell(changes["decks"])
        if changes["decks"] == "own" and not decks:
            raise UserError(NO_OWN_CARDS)
    return edited_settings(text, changes)


def _show(chosen: Settings, changes: dict[str, str]) -> None:
    """In the form of settings.txt."""
    for key in changes or BY_KEY:
        line = f"{key} = {value_text(getattr(chosen, key))}"
        print(f"{line:<20}  # {MEANINGS[key]}")
    if changes:
        print("Saved. The toy has restarted.")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=ON_THE_BOARD)(config)
