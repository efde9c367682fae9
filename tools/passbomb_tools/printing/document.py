"""Puts the pages in an order that a duplex printer can take in one go."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from passbomb.cards.categories import CATEGORIES, need_a_die
from passbomb_tools.lists.cards import Card
from passbomb_tools.printing.answers import draw_answers
from passbomb_tools.printing.canvas import GREY, Canvas, Style
from passbomb_tools.printing.cards import PER_SHEET, Numbered, draw_sheets
from passbomb_tools.printing.dice import draw_dice
from passbomb_tools.printing.rules import draw_making, draw_rules
from passbomb_tools.printing.wording import Wording, wording_of

SET_MARKS = ascii_uppercase


class Document(NamedTuple):
    pdf: bytes
    pages: int
    card_pages: range


def make_document(
    builtin: Sequence[Card],
    own: Sequence[Card],
    language: str,
    paper: str,
    cards_only: bool = False,
    copies: int = 1,
) -> Document:
    """Each of the `copies` of the cards begins on a sheet of its own."""
    wording = wording_of(language)
    cards = _numbered(builtin, own)
    counts = Counter(card.category for _, card in cards)
    categories = [name for name in CATEGORIES if counts[name]]
    has_dice = not cards_only and need_a_die(categories)
    first = 1  # always odd, so a front
    if not cards_only:
        first += 4 if has_dice else 2
    card_pages = range(first, first + 2 * copies * ceil(len(cards) / PER_SHEET))
    canvas = Canvas(paper, "passbomb", language)
    if not cards_only:
        draw_rules(canvas, wording, categories)
        draw_making(canvas, counts, card_pages, wording)
    if has_dice:
        draw_dice(canvas, wording, categories)
        _draw_empty_back(canvas, wording)
    for mark in SET_MARKS[:copies]:
        draw_sheets(canvas, cards, wording, mark if copies > 1 else "")
    if not cards_only:
        draw_answers(canvas, cards, wording)
    return Document(canvas.finish(), canvas.pages, card_pages)


def _draw_empty_back(canvas: Canvas, wording: Wording) -> None:
    canvas.new_page()  # with a line of text, as some printers skip an empty page
    canvas.centred(canvas.width / 2, canvas.body.top + 2, wording.blank, Style("plain", 8, GREY))


def _numbered(builtin: Sequence[Card], own: Sequence[Card]) -> list[Numbered]:
    """Own cards count apart, so that those printed later do not clash with the built-in ones."""
    return [
        Numbered(f"{mark}{number}", card)
        for category in CATEGORIES
        for mark, deck in (("", builtin), ("E", own))
        for number, card in enumerate((c for c in deck if c.category == category), start=1)
    ]
