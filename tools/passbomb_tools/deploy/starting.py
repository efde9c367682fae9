"""Sees that the toy really starts, and deals with a leftover `boot.py` that keeps it from that."""

import sys

import typer

from passbomb_tools.deploy.connection import Connection
from passbomb_tools.deploy.copies import copy_name

BOOT = "boot.py"
REPORT_IT = "If `passbomb doctor` finds no other fault, please report this text as a bug."


def why_it_does_not_start(
    board: Connection, agreed: bool, greets: bool = True
) -> tuple[str, str] | None:
    """The fault and its remedy.

    With `agreed`, or a yes at the terminal, a faulty boot.py is renamed.
    `greets` is False for a version of passbomb that does not say when it has started.
    """
    console = board.restart(greets)
    if console is None:
        return None
    board.interrupt()
    root = board.entries()
    said = "".join(f"\n  {line}" for line in console.splitlines()[-6:])
    if BOOT not in root or "main.py" in console or "crashed" in console:
        return f"The toy does not start. The board says:{said or ' nothing'}", REPORT_IT
    aside = copy_name(BOOT, root)
    finding = f"The board's {BOOT}, which is not passbomb's, keeps the toy from starting.{said}"
    if not (agreed or _confirmed(f"{finding}\nSet it aside as {aside}?")):
        return finding, f"`passbomb flash --yes` sets it aside as {aside}, and deletes nothing."
    board.rename(BOOT, aside)
    print(f"The board's {BOOT} kept the toy from starting. It is now {aside}.")
    return why_it_does_not_start(board, agreed, greets)


def _confirmed(question: str) -> bool:
    return bool(sys.stdin and sys.stdin.isatty()) and typer.confirm(question)
