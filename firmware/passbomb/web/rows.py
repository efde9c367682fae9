"""What the steps of the card reader hand to one another: rows of cells, and remarks on them.

The reader is `cells.py`, then `layout.py`, then `reading.py`. The command line runs it on CPython
and the page on MicroPython, whose dictionaries have no order and whose str methods know only ASCII.
"""

from passbomb.categories import CATEGORIES
from passbomb.game.letters import capitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    Words = dict[str, str]  # by a word in capitals, its meaning: a category, role, level or TYPO

ROLES = ("category", "card", "question", "answers", "level")  # what a header may call a column
TYPO = "typo"  # a misspelt category
DIGITS = "0123456789"
HEADING_SIGNS = "#*=-_[] .:"
_BULLETS = ("-", "*", "+", "•", "–", "·", "◦", "▪", "●", "\uf0b7")  # the last is Word's own
_LONGEST_NAME = 32


class Remark:
    """A fault or a note. `key` names its text in the table [reading] of `web.toml`."""

    def __init__(self, key: str, row: int = 0, *fields: str) -> None:
        self.key = key
        self.row = row  # 0 for the whole list
        self.fields = fields  # for the text's {}
        self.column = ""  # its letter, where a row holds several cards


class NoDeck(Exception):
    """The list as a whole is of no use. The one argument is the Remark that says why."""


class Row:
    def __init__(self, number: int, cells: dict[int, str], words: "Words") -> None:
        self.number = number
        self.cells = cells  # the filled ones, by column from 0
        self.first = min(cells)
        self.start = self.text(self.first)
        self._words = words
        self.meanings = {at: meaning(cell, words) for at, cell in cells.items()}
        self._has_names = any(self.meanings.values())
        self.spoilt: dict[int, Remark] = {}  # why a cell's text is lost
        self.loose_commas = False  # whether the commas that parted it might belong to a sentence

    def text(self, column: int) -> str:
        return one_line(self.cells.get(column, ""))

    def columns_of(self, *meanings: str) -> list[int]:
        if not self._has_names:  # most rows; the browser's Python is slow
            return []
        return sorted([at for at, found in self.meanings.items() if found in meanings])

    def names_a_category(self) -> bool:
        return bool(self.columns_of(*CATEGORIES))

    def asks(self) -> bool:
        return "?" in "".join(self.cells.values())

    def prefix(self) -> str:
        """The category in 'famous: MJ'."""
        name, _, card = self.start.partition(":")
        named = meaning(name, self._words) if card else ""
        return named if named in CATEGORIES else ""

    def mark(self) -> str:
        """The kind, if it has one: a bullet, a number such as 7. or b), or a plain 7 in a cell."""
        word = self.start.partition(" ")[0]
        if word in _BULLETS:
            return "bullet"
        if word[-1:] == ")" and len(word.lstrip("(")) == 2:
            return "number"
        if word[-1:] in (".", ")") and _is_number(word.lstrip("(").rstrip("abcdef.)")):
            return "number"
        return "plain" if _is_number(self.start) and len(self.cells) > 1 else ""

    def without_mark(self) -> "Row | None":
        """None if nothing is left."""
        if not self.mark():
            return self
        cells = self.cells | {self.first: self.start.partition(" ")[2]}
        if not any(cells.values()):
            return None
        row = Row(self.number, {at: cell for at, cell in cells.items() if cell}, self._words)
        row.spoilt, row.loose_commas = self.spoilt, self.loose_commas
        return row

    def remark(self, key: str, column: int) -> Remark:
        """One that quotes a cell."""
        return Remark(key, self.number, shortened(self.text(column)))


def meaning(cell: str, words: "Words") -> str:
    """Empty for an ordinary word. Also takes '## Famous:', 'Answer 2' and 'Answers (optional)'."""
    head = cell.split("(")[0].split(" - ")[0]
    if len(head.strip()) > _LONGEST_NAME or "?" in head or "|" in head or head[:2] in ("- ", "* "):
        return ""
    name = capitals(one_line(head).upper()).strip(HEADING_SIGNS)
    if name in words and head == cell:
        return words[name]
    role = words.get(name.rstrip(DIGITS + HEADING_SIGNS), "")
    return role if role in ROLES else ""


def _is_number(word: str) -> bool:
    return word != "" and word.strip(DIGITS) == ""


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:37] + "..."


def column_letter(column: int) -> str:
    """As a spreadsheet names it."""
    rounds, place = divmod(column, 26)
    return (column_letter(rounds - 1) if rounds else "") + chr(ord("A") + place)
