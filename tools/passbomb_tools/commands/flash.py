"""`passbomb flash`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from passbomb import __version__
from passbomb_tools.errors import UserError
from passbomb_tools.options import ON_THE_BOARD, DeckOption, LanguagesOption, PortOption, SetOption

if TYPE_CHECKING:
    from passbomb_tools.deploy.connection import Connection
    from passbomb_tools.deploy.update import Plan, Request

UNFINISHED = "The flash is unfinished. Run the same command again to complete it."
LEFT_MAIN = "Your own main.py stays, and runs now. For the game's own, add --yes."


def flash(
    port: PortOption = None,
    assignments: SetOption = None,
    decks: DeckOption = None,
    unwanted: Annotated[
        list[str] | None,
        typer.Option("--remove-deck", metavar="NAME", help="Take one of your decks off the board."),
    ] = None,
    yes: Annotated[
        bool,
        typer.Option(
            "--yes", "-y", help="Set another main.py, or a faulty boot.py, aside without asking."
        ),
    ] = False,
    languages: LanguagesOption = None,
) -> None:
    """Install or update a connected board. Keeps its settings, decks and saved game."""
    from passbomb_tools.deploy.connection import connect
    from passbomb_tools.deploy.inventory import MAIN, describe, unfit
    from passbomb_tools.deploy.starting import why_it_does_not_start
    from passbomb_tools.deploy.update import make_plan

    request = _request(assignments or [], decks or [], unwanted or [], languages)
    request.replace_main = yes
    with connect(port) as board:
        identity = board.identity()
        if problem := unfit(identity):
            raise UserError(" ".join(problem))
        print(f"Found {describe(identity)} at {board.port}. Comparing files.", flush=True)
        plan = make_plan(board, request)
        if MAIN in plan.set_aside and not yes:
            _ask_to_replace(plan.set_aside[MAIN])
        _install(board, plan)
        _report(plan)
        if plan.leaves_main:  # only the toy's own main.py is sure to say that it has started
            print(f"passbomb {__version__} is installed. {LEFT_MAIN}")
            return
        if problem_starting := why_it_does_not_start(board, agreed=yes):
            print("Error: " + "\n".join(problem_starting), file=sys.stderr)
            raise typer.Exit(1)
    state = "was already up to date" if plan.is_empty else "is ready"
    print(f"passbomb {__version__} {state}. The toy has restarted: press START.")


def _request(
    assignments: list[str], decks: list[Path], unwanted: list[str], languages: str | None
) -> "Request":
    from passbomb_tools.decks.on_board import read_files
    from passbomb_tools.deploy.bundle import parse_languages
    from passbomb_tools.deploy.update import Request
    from passbomb_tools.deploy.user_changes import checked_changes

    changes, added = checked_changes(assignments), read_files(decks)
    for name in unwanted:
        if any(file.gives(name) for file in added):
            raise UserError(f"The deck '{name}' is both added and removed. --deck replaces it.")
    return Request(changes, added, unwanted, parse_languages(languages))


def _ask_to_replace(backup: str) -> None:
    finding = "The board has a main.py that passbomb did not write."
    hint = "A main.py that imports passbomb is left in place."
    if not (sys.stdin and sys.stdin.isatty()):
        raise UserError(f"{finding} Add --yes to replace it; it is then kept as {backup}. {hint}")
    if not typer.confirm(f"{finding} Replace it, and keep it as {backup}?"):
        raise UserError(f"Kept the board's main.py, and changed nothing. {hint}")


def _install(board: "Connection", plan: "Plan") -> None:
    from passbomb_tools.deploy.connection import BoardError, printable
    from passbomb_tools.deploy.progress import copy_progress
    from passbomb_tools.deploy.update import carry_out

    for path, copy in plan.set_aside.items():  # said first, as the flash may break off
        print(printable(f"Keeping your {path} as {copy}."), flush=True)
    try:
        with copy_progress(plan.write) as on_sent:
            carry_out(board, plan, on_sent)
    except BoardError as error:
        print(f"Error: {error} {UNFINISHED}", file=sys.stderr)
        raise typer.Exit(1) from error  # not 2, which promises that nothing changed
    except KeyboardInterrupt:
        print(UNFINISHED, file=sys.stderr)
        raise


def _report(plan: "Plan") -> None:
    from passbomb_tools.deploy.connection import printable
    from passbomb_tools.deploy.inventory import PACKAGE

    gone = [path for path in plan.remove if path not in plan.write]
    stale = [path for path in gone if path.startswith(f"{PACKAGE}/")]
    if stale:
        print(f"Removed {_files(len(stale))} of passbomb's own, no longer needed.")
    for path in gone:
        if path not in stale:
            print(f"Removed {printable(path)}")
    if plan.write:
        kilobytes = sum(map(len, plan.write.values())) / 1000
        print(f"Copied and verified {_files(len(plan.write))}, {kilobytes:.1f} kB.")
    for warning in plan.warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _files(count: int) -> str:
    return "1 file" if count == 1 else f"{count} files"


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=ON_THE_BOARD)(flash)
