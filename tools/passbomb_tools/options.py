"""Options and help headings that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import passbomb
from passbomb.settings.table import LANGUAGES

if TYPE_CHECKING:

    class Language(StrEnum):
        EN = "en"

else:  # one member for each language folder
    Language = StrEnum("Language", {code.upper(): code for code in LANGUAGES})

TRY_IT = "Try it"
ON_THE_BOARD = "On the board"
CARDS = "Cards"

SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated."),
]
DeckOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Add your own cards (a spreadsheet or a list). May be repeated.",
    ),
]
LanguagesOption = Annotated[
    str | None,
    typer.Option(
        "--languages",
        metavar="de,en",
        help="Put only these on the board, beside English and the one that is set.",
    ),
]
PortOption = Annotated[
    str | None,
    typer.Option(
        "--port", metavar="PORT", help="Such as COM3 or /dev/ttyACM0. Needed with several Picos."
    ),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"passbomb {passbomb.__version__}")
        raise typer.Exit


def top_level(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A toy timer for the word game Pass the Bomb: try it, put it on a Pico, add your cards."""
