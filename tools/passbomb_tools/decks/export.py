"""Writes cards as CSV that a spreadsheet opens as text and the reader takes back unchanged."""

from collections.abc import Iterable

from passbomb.web.cards import csv_file
from passbomb_tools.decks.card import Card, as_shared


def export_csv(cards: Iterable[Card]) -> str:
    return csv_file([as_shared(card) for card in cards])
