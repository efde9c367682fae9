"""`passbomb doctor`"""

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from passbomb_tools.options import ON_THE_BOARD, PortOption

if TYPE_CHECKING:
    from passbomb_tools.deploy.checkup import Finding
    from passbomb_tools.deploy.connection import Connection

TEXT_COLUMN = 19


def doctor(
    port: PortOption = None,
    self_test: Annotated[
        bool, typer.Option(help="Test LED, buttons, screen and batteries, and choose the pitch.")
    ] = True,
    forget_crash: Annotated[
        bool, typer.Option("--forget-crash", help="Delete the report of the last crash.")
    ] = False,
) -> None:
    """Find what is wrong with a connected board, and run its self-test."""
    from passbomb_tools.deploy.connection import connect

    with connect(port) as board:
        faults, can_run, own_main = _examine(board, forget_crash)
        if self_test and can_run:
            faults += _run_self_test(board)
        elif self_test:
            print("\nThe self-test needs a whole program, so it was left out.")
        if can_run and not own_main:  # another program need not say that it has started
            faults += _check_start(board)
    if faults:
        print(f"\nFound {faults} {'fault' if faults == 1 else 'faults'}.")
        raise typer.Exit(1)
    print("\nFound no fault. The toy has restarted.")


def _examine(board: "Connection", forget_crash: bool) -> tuple[int, bool, bool]:
    """The number of faults, whether the program can run, and whether main.py is the owner's."""
    from passbomb.storage import CRASH_FILE
    from passbomb_tools.deploy.checkup import Finding, check_program, check_stored
    from passbomb_tools.deploy.inventory import describe, take_inventory, unfit
    from passbomb_tools.deploy.ownership import has_own_main

    identity = board.identity()
    _show([Finding("Board", f"{describe(identity)}, at {board.port}.")])
    if problem := unfit(identity):
        return _show([Finding("MicroPython", *problem)]), False, False
    if forget_crash and CRASH_FILE in board.entries():
        board.remove(CRASH_FILE)
    found = take_inventory(board)
    own_main = has_own_main(board, found)
    in_program = _show(check_program(board, found, own_main))
    return in_program + _show(check_stored(board, found)), not in_program, own_main


def _check_start(board: "Connection") -> int:
    from passbomb_tools.deploy.checkup import Finding
    from passbomb_tools.deploy.inventory import read_manifest
    from passbomb_tools.deploy.starting import why_it_does_not_start

    greets = read_manifest(board).version != "1.0.0"  # which does not say that it has started
    problem = why_it_does_not_start(board, agreed=False, greets=greets)
    if not problem:
        return 0
    return _show([Finding("Start", *problem)])


def _run_self_test(board: "Connection") -> int:
    from passbomb_tools.deploy import checkup

    lines = []

    def on_line(line: str) -> None:
        lines.append(line)
        mark = "FAULT" if checkup.is_self_test_fault(line) else ""
        print(f"{mark:<7}{checkup.without_key(line)}", flush=True)

    print("\nSelf-test. Watch the toy and follow these lines:", flush=True)
    crash = board.self_test(on_line)
    findings = [checkup.Finding("Self-test", crash, checkup.RUN_FLASH)] if crash else []
    if any(line.startswith("[no_screen] ") for line in lines):
        findings.append(checkup.check_slow_bus(board))
    return sum(map(checkup.is_self_test_fault, lines)) + _show(findings)


def _show(findings: Iterable["Finding"]) -> int:
    """Returns how many were faults."""
    faults = 0
    for topic, text, remedy in findings:
        faults += bool(remedy)
        body = textwrap.indent(f"{text}\nFix: {remedy}" if remedy else text, " " * TEXT_COLUMN)
        head = f"{'FAULT' if remedy else 'ok':<7}{topic}"
        print(f"{head:<{TEXT_COLUMN}}{body.lstrip()}", flush=True)
    return faults


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=ON_THE_BOARD)(doctor)
