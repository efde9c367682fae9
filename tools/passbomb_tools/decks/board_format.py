"""The deck file that the board reads, and the built-in decks, which are kept in that form."""

from collections.abc import Iterable

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import level_of, parse_line
from passbomb_tools.lists.cards import Card, deck_file
from passbomb_tools.sources import language_folder


def encode_deck(cards: Iterable[Card]) -> bytes:
    """Cards are grouped by category, which lets the board find one with few reads."""
    grouped = sorted(cards, key=lambda card: CATEGORIES.index(card.category))
    return deck_file(grouped)


def builtin_cards(language: str, deck: str = "cards") -> list[Card]:
    """`deck` is "cards", "classic" or "extra"."""
    lines = (language_folder(language) / f"{deck}.txt").read_bytes().splitlines()
    return [
        Card(*parse_line(line), row=row, level=level_of(line))
        for row, line in enumerate(lines[1:], start=2)
        if line.strip()
    ]
