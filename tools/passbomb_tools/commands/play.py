"""`passbomb play`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.errors import UserError
from passbomb_tools.options import TRY_IT, DeckOption, SetOption


def play(
    program: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE.py]", help="A program of your own, in place of the toy."),
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Play by itself in virtual time, without a window.")
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same luck.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the sound and pictures of the run.")
    ] = None,
    assignments: SetOption = None,
    decks: DeckOption = None,
) -> None:
    """Run the toy, or your own program, on a simulated board. Try --set screen=none."""
    from passbomb_tools.deploy.bundle import user_files

    if program and not (program.suffix.lower() == ".py" and program.is_file()):
        raise UserError(f"{program} is no Python file. Give a deck with --deck.")
    if program and record:
        raise UserError("--record takes the toy itself, not a program of your own.")
    files = user_files(assignments or [], decks or [])
    if program:
        _play_program(program, files, demo, seed)
    else:
        _play_toy(files, demo, seed, record)


def _opens_a_window(demo: bool) -> bool:
    """Says which it will be."""
    from passbomb_tools.sim import window

    if not demo and window.has_display():
        print(window.KEYS)
        return True
    print("Playing" if demo else "No display found, so playing", "a demonstration in virtual time.")
    return False


def _play_toy(files: dict[str, bytes], demo: bool, seed: int | None, record: Path | None) -> None:
    from passbomb import settings_text
    from passbomb.settings.table import SETTINGS_FILE
    from passbomb_tools import sources
    from passbomb_tools.sim.board import VirtualBoard
    from passbomb_tools.sim.demo import Demo
    from passbomb_tools.sim.program import display_for
    from passbomb_tools.sim.recording import Recording
    from passbomb_tools.sim.toy import Toy
    from passbomb_tools.sim.window import ToyWindow
    from passbomb_tools.sounds.samples import sample_files

    display = display_for(settings_text.parse(files[SETTINGS_FILE])[0])
    board = VirtualBoard(sources.data_files() | sample_files() | files, seed, display)
    board.millivolts = None  # a computer has no cells that could be low
    toy = Toy(board)
    recording = Recording(toy, record) if record else None
    if _opens_a_window(demo):
        ToyWindow(toy, recording).run()
    else:
        Demo(toy, seed, print, recording).run()
    if recording:
        print(recording.save())


def _play_program(path: Path, files: dict[str, bytes], demo: bool, seed: int | None) -> None:
    from passbomb_tools.sim.program import Program
    from passbomb_tools.sim.program_demo import ProgramDemo
    from passbomb_tools.sim.stand_ins.chip import Misuse
    from passbomb_tools.sim.window import ProgramWindow

    program = Program(path, seed, files)
    player = ProgramWindow(program) if _opens_a_window(demo) else ProgramDemo(program, print)
    try:
        player.run()
    except BrokenPipeError:  # the reader of our output has left, which is no fault of hers
        raise
    except (Exception, Misuse) as error:
        sys.stdout.flush()  # so that the traceback comes last, also in a file
        print(program.own_traceback(error), end="", file=sys.stderr)
        raise typer.Exit(1) from None


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=TRY_IT)(play)
