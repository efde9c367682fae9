"""`passbomb play`"""

from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.options import TRY_IT, DeckOption, SetOption


def play(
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
    """Run the firmware on a simulated board. --set screen=none is the bomb without a screen."""
    from passbomb import settings_text
    from passbomb.settings.table import SETTINGS_FILE
    from passbomb_tools import sources
    from passbomb_tools.deploy.bundle import user_files
    from passbomb_tools.sim import window
    from passbomb_tools.sim.board import VirtualBoard
    from passbomb_tools.sim.demo import Demo
    from passbomb_tools.sim.display import Display
    from passbomb_tools.sim.recording import Recording
    from passbomb_tools.sim.toy import Toy
    from passbomb_tools.sounds.samples import sample_files

    files = sources.data_files() | sample_files() | user_files(assignments or [], decks or [])
    screen = settings_text.parse(files[SETTINGS_FILE])[0].screen
    display = None if screen == "none" else Display("ssd1306" if screen == "auto" else screen)
    board = VirtualBoard(files, seed, display)
    board.millivolts = None  # a computer has no cells that could be low
    toy = Toy(board)
    recording = Recording(toy, record) if record else None
    if demo or not window.has_display():
        print(("Playing" if demo else "No display found, so playing"), end=" ")
        print("a demonstration in virtual time.")
        Demo(toy, seed, print, recording).run()
    else:
        print(window.KEYS)
        window.Window(toy, recording).run()
    if recording:
        print(recording.save())


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=TRY_IT)(play)
