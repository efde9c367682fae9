"""`passbomb print`: the whole game as a PDF."""

import unicodedata
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from passbomb_tools.errors import UserError, needs_extra
from passbomb_tools.lists.cards import Card
from passbomb_tools.options import CARDS, DeckOption, Language

MOST_COPIES = 26  # a letter for each
MOST_CARDS = 20_000


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Decks(StrEnum):
    ALL = "all"
    BUILTIN = "builtin"
    OWN = "own"
    CLASSIC = "classic"
    EXTRA = "extra"


def print_game(
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The PDF to write.")],
    language: Annotated[
        Language, typer.Option(case_sensitive=False, help="Of the rules and the built-in cards.")
    ] = Language.EN,
    deck: DeckOption = None,
    decks: Annotated[
        Decks,
        typer.Option(case_sensitive=False, help="classic is 220 Original cards, extra 220 Asked."),
    ] = Decks.ALL,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size.")] = Paper.A4,
    cards_only: Annotated[
        bool, typer.Option("--cards-only", help="Leave out the rules, dice and answers.")
    ] = False,
    copies: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=MOST_COPIES, help="Sets of cards, marked A, B, C..."),
    ] = 1,
) -> None:
    """Make a PDF with cards, dice, answers and rules, to print on both sides."""
    _check_choices(out, decks, bool(deck))
    with needs_extra("print"):
        from passbomb_tools.printing.document import make_document
    files = {path.resolve(): path for path in deck or ()}
    own = [card for path in files.values() for card in _own_cards(path)]
    builtin = _builtin_cards(language.value, decks)
    count = len(builtin) + len(own)
    if copies * count > MOST_CARDS:
        raise UserError(f"That makes {copies * count:,} cards, and a PDF takes {MOST_CARDS:,}.")
    document = make_document(builtin, own, language.value, paper.value, cards_only, copies)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(document.pdf)
    pages = document.card_pages
    cards = "1 card" if count == 1 else f"{count:,} cards"
    if copies > 1:
        cards = f"{copies} sets of {cards}"
    print(
        f"Wrote {out}: {document.pages} pages, with {cards} "
        f"on pages {pages[0]} to {pages[-1]}.\n"
        "Print it at actual size, on both sides, flipped on the long edge."
    )


def _builtin_cards(language: str, decks: Decks) -> list[Card]:
    from passbomb_tools.decks.board_format import builtin_cards

    cards = [] if decks is Decks.OWN else builtin_cards(language)
    if decks in (Decks.CLASSIC, Decks.EXTRA):
        further = builtin_cards(language, decks)
        cards = [card for card in cards if card.category == further[0].category] + further
    return [card.replace(deck="passbomb") for card in cards]


def _own_cards(path: Path) -> list[Card]:
    from passbomb_tools.decks.reader import read_deck, refuse_rows
    from passbomb_tools.printing.fonts import letter_fault

    cards = read_deck(path, on_screen=False)
    faults = (
        (card.row, letter_fault(card.text + card.rule + "".join(card.answers))) for card in cards
    )
    refuse_rows(path, [f"row {row}: {fault}" for row, fault in faults if fault])
    name = unicodedata.normalize("NFC", path.stem)  # macOS keeps accents apart
    return [card.replace(deck=card.deck or name) for card in cards]


def _check_choices(out: Path, decks: Decks, has_own: bool) -> None:
    if out.suffix.lower() != ".pdf":  # also keeps a slip of the hand from overwriting a deck
        raise UserError(f"The name after --out must end in .pdf, and '{out}' does not.")
    if decks is Decks.OWN and not has_own:
        raise UserError("--decks own needs your cards. Add --deck FILE.")
    if decks is Decks.BUILTIN and has_own:
        raise UserError("--decks builtin would leave out the cards of --deck. Drop one of the two.")


def register(app: typer.Typer) -> None:
    app.command("print", rich_help_panel=CARDS)(print_game)
