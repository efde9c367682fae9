"""`passbomb uf2`"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.errors import UserError
from passbomb_tools.options import ON_THE_BOARD, DeckOption, LanguagesOption, SetOption

IMAGE_VARIABLE = "MICROPYTHON_UF2"


def uf2(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The image to write.")],
    board_name: Annotated[
        str | None,
        typer.Option(
            "--board",
            metavar="BOARD",
            help="pico, pico_w, pico2 or pico2_w. Otherwise the one that the wiring carries.",
        ),
    ] = None,
    given: Annotated[
        Path | None,
        typer.Option(
            "--micropython",
            metavar="FILE",
            help=f"MicroPython's own UF2. Otherwise {IMAGE_VARIABLE}, or a download.",
        ),
    ] = None,
    assignments: SetOption = None,
    decks: DeckOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Make one drag-and-drop image of MicroPython and the game."""
    from passbomb import __version__, settings_text
    from passbomb.settings import wiring
    from passbomb.settings.table import SETTINGS_FILE
    from passbomb_tools.deploy import bundle
    from passbomb_tools.deploy.boards import BOOTLOADER_STEPS, board_for, board_named, dotted
    from passbomb_tools.deploy.download import official_micropython
    from passbomb_tools.deploy.image import fullest_image, load_micropython, write_whole

    user = bundle.user_files(assignments or [], decks or [])
    asked = bundle.parse_languages(languages)
    wiring_name = settings_text.parse(user[SETTINGS_FILE])[0].wiring
    wired = wiring.BOARDS[wiring_name]
    board = board_named(board_name) if board_name else board_for(wired)
    if wired.pico != "any" and board != board_for(wired):
        print(f"Warning: the {wired.title} comes as a {board_for(wired).title}.", file=sys.stderr)
    source, name = given, str(given)
    if not given and os.environ.get(IMAGE_VARIABLE):
        source = Path(os.environ[IMAGE_VARIABLE])
        name = f"{source} (from {IMAGE_VARIABLE})"
    _check_out(out, [*(decks or []), *([source] if source else [])])
    micropython = load_micropython(source, board, name) if source else official_micropython(board)
    write_whole(out, fullest_image(micropython, board, user, asked))
    print(
        f"Wrote {out} for the {board.title}, with {wiring_name} wiring: "
        f"MicroPython {dotted(micropython.version)} and passbomb {__version__}.\n"
        f"{BOOTLOADER_STEPS[wired.bootloader]}, and copy the file onto the drive that appears.\n"
        "Warning: the image replaces everything that the board has stored, also settings, decks\n"
        "and a saved game. To keep them, update with `passbomb flash` instead."
    )


def _check_out(out: Path, inputs: list[Path]) -> None:
    from passbomb_tools.deploy.ports import is_boot_drive

    if out.is_dir():
        raise UserError(f"{out} is a folder. --out takes a file, such as passbomb.uf2.")
    if out.suffix.lower() != ".uf2":  # keeps a slip of the hand from overwriting other work
        raise UserError(f"The name after --out must end in .uf2, and '{out}' does not.")
    if out.exists() and not out.is_file():
        raise UserError(f"{out} is not an ordinary file. Choose another --out.")
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise UserError(f"--out would overwrite {out}, which the image is made from.")
    if is_boot_drive(out.parent):  # the drive vanishes before a file can be renamed
        raise UserError("Write the image to this computer first, then copy it onto the drive.")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=ON_THE_BOARD)(uf2)
