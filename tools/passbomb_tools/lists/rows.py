"""What the steps of the card reader hand to one another: rows of cells, and remarks on them.

The reader is `cells.py`, then `layout.py`, then `reading.py`. The command line runs it on CPython
and the page on MicroPython, whose dictionaries have no order and whose str methods know only ASCII.
"""

from passbomb.cards.categories import CATEGORIES

ROLES = ("category", "card", "question", "answers", "level")  # what a header may call a column
TYPO = "typo"  # a misspelt category
DIGITS = "0123456789"
HEADING_SIGNS = "#*=-_[] .:"
_BULLETS = "-*+–·•"
_FIRST_SYMBOL = "←"  # arrows, shapes, Word's own bullets and emoji all come after it
_STAND_INS = (
    ("\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000", " "),
    ("\u2010\u2011\u2212", "-"),
    ("\u2028\u2029", "\v"),
    ("\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff", ""),
    ("\u2066\u2067\u2068\u2069", ""),
)


class Remark:
    """A fault or a note. `key` names its text in the table [reading] of `web.toml`."""

    def __init__(self, key: str, row: int = 0, *fields: str) -> None:
        self.key = key
        self.row = row  # 0 for the whole list
        self.fields = fields  # for the text's {}
        self.column = ""  # its letter, where a row holds several cards


class NoDeck(Exception):
    """The list as a whole is of no use. The one argument is the Remark that says why."""


class Spoilt(str):
    """A workbook's cell that no longer holds what was typed, such as 1/2 made into a date."""

    why = ""

    @staticmethod
    def because(shown: str, why: str) -> "Spoilt":
        cell = Spoilt(shown)
        cell.why = why
        return cell


class Row:
    def __init__(self, number: int, cells: dict[int, str], words: dict[str, str]) -> None:
        self.number = number
        self.cells = cells  # the filled ones, by column from 0
        self.first = min(cells)
        self.start = self.text(self.first)
        self.names = {at: name for at, cell in cells.items() if (name := meaning(cell, words))}
        self.categories = self.columns_of(*CATEGORIES) if self.names else []
        self.mark = _mark(self.start, len(cells) > 1)
        self.prefix = _prefix(self._after_mark() if self.mark else self.start, words)
        self.loose_commas = False  # whether the commas that parted it might belong to a sentence

    def _after_mark(self) -> str:
        return self.start.partition(" ")[2] or self.text(self.first + 1)

    def text(self, column: int) -> str:
        return one_line(self.cells.get(column, ""))

    def columns_of(self, *meanings: str) -> list[int]:
        return sorted([at for at, name in self.names.items() if name in meanings])

    def asks(self) -> bool:
        return "?" in "".join(self.cells.values())

    def cut(self, sign: str) -> None:
        """Drop the row's start, up to the sign or else the whole first cell."""
        self.cells[self.first] = self.start.partition(sign)[2].strip()
        if not self.cells[self.first]:
            del self.cells[self.first]
        self.first = min(self.cells, default=0)
        self.start = self.text(self.first)

    def remark(self, key: str, column: int) -> Remark:
        """One that quotes a cell."""
        return Remark(key, self.number, shortened(self.text(column)))


def meaning(cell: str, words: dict[str, str]) -> str:
    """A category, role, level or TYPO, or empty. Also takes "## Famous:" and "Answer 2 (long)"."""
    if isinstance(cell, Spoilt) or "?" in cell or "|" in cell or cell.startswith(("- ", "* ")):
        return ""
    name = one_line(cell).lower().strip(HEADING_SIGNS)
    role = words.get(name.split("(")[0].split(" - ")[0].rstrip(DIGITS + HEADING_SIGNS), "")
    return words.get(name, role if role in ROLES else "")


def _mark(start: str, has_more_cells: bool) -> str:
    """The kind, if it has one: a bullet, a number such as 7. or b), or a cell with a plain 7."""
    word = start.partition(" ")[0].lstrip("(")
    is_number = word.rstrip("abcdef.)").isdigit() and word[-1] in ".)"
    is_letter = word.endswith(".") and (len(word) == 2 or not word.strip("IVXivx."))
    is_a_cell = has_more_cells and word == start  # or "A. B." would lose an initial
    if is_number or word[1:] == ")" or (is_letter and is_a_cell):
        return "number"
    if is_a_cell and word.isdigit():
        return "cell"
    return "bullet" if len(word) == 1 and (word in _BULLETS or word >= _FIRST_SYMBOL) else ""


def _prefix(text: str, words: dict[str, str]) -> str:
    """The category in 'famous: MJ'."""
    name, _, card = text.partition(":")
    named = meaning(name, words) if card else ""
    return named if named in CATEGORIES else ""


def plain(text: str) -> str:
    """With the keyboard's spaces and hyphens, and without the marks that nobody sees."""
    for signs, instead in _STAND_INS:
        for sign in signs:
            text = text.replace(sign, instead)
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:37] + "..."
