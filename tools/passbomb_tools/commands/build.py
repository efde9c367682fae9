"""`passbomb build`"""

from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.options import ON_THE_BOARD, DeckOption, LanguagesOption, SetOption


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put them.")] = Path("build"),
    assignments: SetOption = None,
    decks: DeckOption = None,
    languages: LanguagesOption = None,
) -> None:
    """Write exactly the files that go on the board."""
    from passbomb_tools.deploy.bundle import board_files, parse_languages
    from passbomb_tools.deploy.folder import write_folder

    files = board_files(assignments or [], decks or [], parse_languages(languages))
    write_folder(files, out)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1000:.0f} kB, to {out}")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=ON_THE_BOARD)(build)
