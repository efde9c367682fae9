"""`passbomb bench`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.errors import UserError, needs_extra
from passbomb_tools.options import TRY_IT


def bench(
    micropython: Annotated[
        Path | None,
        typer.Option(metavar="FILE", envvar="MICROPYTHON_UF2", help="MicroPython for the Pico."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, max=99, help="Rounds in each short game.")] = 3,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Also draw a round.")
    ] = None,
) -> None:
    """Measure timing, sound, current and heap on an emulated Pico. Can take over an hour."""
    from passbomb_tools.deploy.boards import board_named
    from passbomb_tools.deploy.image import load_micropython

    with needs_extra("bench"):
        from passbomb_tools.bench import report
        from passbomb_tools.bench.plot import plot_round

    if plot and (plot.suffix.lower() not in (".png", ".svg") or not plot.parent.is_dir()):
        raise UserError(f"--plot takes a .png or .svg file in a folder that exists, not {plot}.")
    if micropython is None:
        raise UserError(
            "Name the Pico's MicroPython image with --micropython or MICROPYTHON_UF2. "
            "It is at https://micropython.org/download/RPI_PICO/"
        )
    load_micropython(micropython, board_named("pico"), str(micropython))
    print(f"Emulating a Pico on 3 V with {micropython.name}. This takes a while.", file=sys.stderr)
    results = report.measure(
        micropython,
        rounds,
        lambda done, jobs: print(f"{done} of {jobs} runs done", file=sys.stderr),
    )
    print("\n".join(report.table(results)))
    if plot:
        plot_round(results, plot)
    if missed := report.misses(results):
        print("\nNot reached: " + "; ".join(missed))
        raise typer.Exit(1)
    print("\nEvery figure is reached.")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=TRY_IT)(bench)
