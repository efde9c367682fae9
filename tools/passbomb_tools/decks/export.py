"""Writes cards as CSV that a spreadsheet opens as text and the reader takes back unchanged."""

from collections.abc import Iterable

from passbomb_tools.decks.card import Card, as_shared
from passbomb_tools.lists.cards import csv_file


def export_csv(cards: Iterable[Card]) -> str:
    return csv_file([as_shared(card) for card in cards])
