"""`passbomb deck`: shows, checks and exports decks."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.commands.deck_check import check
from passbomb_tools.errors import UserError
from passbomb_tools.options import CARDS, Language


def show(
    file: Annotated[Path, typer.Argument(help="Your cards, as a workbook, CSV or text.")],
) -> None:
    """Print each card as it is read: its category, a tab and the card."""
    from passbomb_tools.decks.reader import read_deck
    from passbomb_tools.lists.card_rules import missing_letters

    cards = read_deck(file, on_screen=False)
    for card in cards:
        print(f"{card.category}\t{card.text}")
    if any(missing_letters(card.text + "".join(card.answers)) for card in cards):
        print(f"Note: {file}: the toy lacks some of these letters; paper has them", file=sys.stderr)


def export(
    language: Annotated[
        Language, typer.Option(case_sensitive=False, help="Which built-in deck.")
    ] = Language.EN,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a new CSV file, marked as UTF-8 for Excel."),
    ] = None,
) -> None:
    """Print a built-in deck as CSV, to start your own from."""
    from passbomb_tools.decks.board_format import builtin_cards
    from passbomb_tools.lists.cards import csv_file

    text = csv_file(builtin_cards(language.value))
    if out is None:
        sys.stdout.buffer.write(text.encode())  # as text, Windows would turn LF into CRLF
    else:
        _write_new(out, ".csv", text.encode("utf-8-sig"))


def template(
    out: Annotated[Path, typer.Option(metavar="FILE.xlsx", help="The workbook to write.")],
) -> None:
    """Write a workbook with examples, to fill in with your own cards."""
    from passbomb_tools.decks.template import template_workbook

    _write_new(out, ".xlsx", template_workbook())


def _write_new(out: Path, suffix: str, data: bytes) -> None:
    if out.suffix.lower() != suffix:
        raise UserError(f"The name after --out must end in {suffix}, and '{out.name}' does not.")
    if out.exists():
        raise UserError(f"{out} exists, and may hold your own cards. Choose another name.")
    out.write_bytes(data)
    print(f"Wrote {out}.")


def register(app: typer.Typer) -> None:
    deck = typer.Typer(no_args_is_help=True, help="Start, show, check or export a deck of cards.")
    for command in (template, show, check, export):
        deck.command()(command)
    app.add_typer(deck, name="deck", rich_help_panel=CARDS)
