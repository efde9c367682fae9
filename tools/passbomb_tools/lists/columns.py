"""Which column holds what, where a header names them."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.lists.meanings import (
    ANSWERS,
    CARD,
    CARD_ROLES,
    CATEGORY,
    DECK,
    LANGUAGE,
    LEVEL,
    TYPO,
    WORD,
)
from passbomb_tools.lists.rows import Row, mostly

NONE = -1


class Columns:
    def __init__(self, card: int, answers: list[int], category: int = NONE) -> None:
        self.card = card
        self.answers = answers
        self.category = category
        self.level = NONE
        self.deck = NONE
        self.last = NONE  # of a header; a cell beyond it is one too many
        self.letter = ""  # of the card's column, where a row holds several cards

    def reads(self, column: int) -> bool:
        return column in (self.card, self.category, self.level, self.deck) or column in self.answers


def card_columns(header: Row) -> list[int]:
    """Several are tables side by side, which have categories or one word as their headings."""
    if header.categories:
        return header.categories
    for role in CARD_ROLES:
        if found := header.columns_of(role):
            return [at for at in found if header.text(at).lower() == header.text(found[0]).lower()]
    return []


def from_header(header: Row, rows: list[Row]) -> list[Columns]:
    """For each column of cards, the columns that go with it."""
    cards = card_columns(header)
    answers = [at for at in header.columns_of(ANSWERS, WORD, LANGUAGE) if at not in cards]
    if len(answers) > 1:  # then "A" is the first of several choices
        answers = [at for at in answers if len(header.text(at)) > 1]
    tables = []
    for start, card, end in zip([0] + cards[1:], cards, cards[1:] + [header.columns[-1] + 1]):
        columns = Columns(card, [at for at in answers if start <= at < end])
        columns.category = _nearest(header, CATEGORY, card)
        columns.level = _nearest(header, LEVEL, end)
        columns.deck = _nearest(header, DECK, card)
        if header.names[card] != CARD and _holds_topics(columns.category, rows):
            columns.category = NONE
        if not header.categories:
            columns.last = header.columns[-1]
        columns.letter = _letter(card) if header.categories or len(cards) > 1 else ""
        tables.append(columns)
    return tables


def _nearest(header: Row, role: str, end: int) -> int:
    """The last such column before `end`, or else the first."""
    found = header.columns_of(role)
    return max([at for at in found if at < end], default=min(found, default=NONE))


def _holds_topics(column: int, rows: list[Row]) -> bool:
    """A quiz has categories of its own, such as Sport and Music."""
    filled = [row for row in rows if column in row.cells]
    return mostly([column not in row.columns_of(TYPO, *CATEGORIES) for row in filled])


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    rounds, place = divmod(column, 26)
    return (_letter(rounds - 1) if rounds else "") + chr(ord("A") + place)
