"""A card, and how cards are written as a deck file and as CSV."""

from passbomb.cards.deck_format import (
    ANSWER_SEPARATOR,
    HEADER,
    HEADER_WITH_LEVELS,
    HEADER_WITH_RULE,
    RULE_PREFIX,
    field_at,
    is_dealt,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from passbomb.settings.table import Settings

# What the set-up page takes.
MOST_CARDS = 2_000
MOST_BYTES = 60_000  # of the deck file; a Pico W has little more room


class Card:
    """Two cards are equal if they play alike, wherever they were found.

    It is no dataclass, because MicroPython has none.
    """

    def __init__(
        self,
        category: str,
        text: str,
        answers: tuple[str, ...] = (),
        row: int = 0,
        level: str = "",
        deck: str = "",
        column: str = "",
        rule: str = "",
    ) -> None:
        self.category = category  # one of CATEGORIES
        self.text = text
        self.answers = answers
        self.row = row  # where the user finds it in their file
        self.level = level  # easy, hard, or empty for a card that suits every difficulty
        self.deck = deck  # its deck's name, as the user wrote it
        self.column = column  # its letter, where a row holds several cards
        self.rule = rule  # its deck's own, which stands in place of Asked's

    def replace(self, **changes: "Any") -> "Card":
        """A copy with other values in these fields."""
        return Card(**dict(self.__dict__, **changes))

    def _as_played(self) -> tuple[str, str, tuple[str, ...], str]:
        return self.category, self.text, self.answers, self.level

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self._as_played() == other._as_played()

    def __hash__(self) -> int:
        return hash(self._as_played())

    def __repr__(self) -> str:
        return f"Card({self.category!r}, {self.text!r}, {self.answers!r}, level={self.level!r})"


def rule_of(cards: list[Card]) -> str:
    return next((card.rule for card in cards if card.rule), "")


def card_lines(deck: bytes) -> list[bytes]:
    """Of a deck file."""
    lines = deck.split(b"\n")[1:]
    return [line for line in lines if line.strip() and not line.startswith(RULE_PREFIX)]


def suits_the_game(deck: bytes, settings: "Settings") -> bool:
    """Whether any card of this deck file is of its categories and its difficulty."""
    return any(
        field_at(line, 0).decode() in settings.categories and is_dealt(line, settings.difficulty)
        for line in card_lines(deck)
    )


def deck_file(cards: list[Card]) -> bytes:
    """In the oldest version that can hold the cards."""
    if rule := rule_of(cards):
        lines = [HEADER_WITH_RULE, RULE_PREFIX + rule.encode()]
    else:
        lines = [HEADER_WITH_LEVELS if any(card.level for card in cards) else HEADER]
    for card in cards:
        fields = [card.category, card.text, ANSWER_SEPARATOR.join(card.answers)]
        if card.level:
            fields.append(card.level)
        lines.append("\t".join(fields).encode())
    return b"\n".join(lines) + b"\n"


def csv_file(cards: list[Card]) -> str:
    """A spreadsheet opens it as text, and the reader takes it back unchanged."""
    rows = [["category", "card", "answers", "level", "deck"]]
    for card in cards:
        answers = ANSWER_SEPARATOR.join(card.answers)
        if len(card.answers) == 1 and ("," in answers or ";" in answers or answers.endswith("?")):
            answers += " |"  # or it would be read as a list, or as the rest of a question
        rows.append([card.category, card.text, answers, card.level, card.deck])
    if rule := rule_of(cards):
        rows.insert(1, [f"rule: {rule}", "", "", "", ""])
    columns = [at for at in range(5) if at < 3 or any(row[at] for row in rows[1:])]
    return "".join(",".join([_csv_cell(row[at]) for at in columns]) + "\n" for row in rows)


def is_formula(text: str) -> bool:
    """A spreadsheet computes such a cell, unless one more apostrophe comes first."""
    return text.lstrip("'")[:1] in ("=", "+", "-", "@")


def _csv_cell(text: str) -> str:
    if is_formula(text):
        text = "'" + text
    if "," in text or '"' in text or ";" in text:
        text = '"' + text.replace('"', '""') + '"'
    return text
