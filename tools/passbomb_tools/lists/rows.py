"""What the steps of the card reader hand to one another: rows of cells, and remarks on them."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.lists.marks import without_mark
from passbomb_tools.lists.meanings import meaning
from passbomb_tools.lists.text import one_line, shortened


class Remark:
    """A fault or a note. `key` names its text in the table [reading] of `web.toml`."""

    def __init__(self, key: str, row: int = 0, *fields: str) -> None:
        self.key = key
        self.row = row  # 0 for the whole list
        self.fields = fields  # for the text's {}
        self.column = ""  # its letter, where a row holds several cards


class WhichColumns(Remark):
    """Asks for a header. `rows` are the table's first, and `header` is a likely one for them."""

    def __init__(
        self, top: "Row", has_headings: bool, header: list[str], rows: list[list[str]]
    ) -> None:
        super().__init__("which_columns", top.number, ", ".join(header))
        self.delimiter = top.delimiter
        self.has_headings = has_headings  # whether the top row seems to be no card
        self.header = header
        self.rows = rows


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
        self.line = number  # where it begins in a text, in which a cell may take several lines
        self.delimiter = "\t"  # that parted its cells there
        self.cells = cells  # the filled ones, by column from 0
        self.columns = sorted(cells)
        self.first = self.columns[0]
        self.start = self.text(self.first)
        self.unmarked = without_mark(self.start, words)  # the start, without number or bullet
        if len(cells) == 1 and len(self.start) == 1 and self.start not in "-*•":
            self.unmarked = self.start  # an emoji on its own is meant as a card
        self.has_mark = self.unmarked != self.start
        self.names = {at: name for at, cell in cells.items() if (name := meaning(cell, words))}
        self.categories = self.columns_of(*CATEGORIES)
        self.label = _label(self.unmarked or self.text(self.first + 1), words)
        self.stands_out = False  # whether it is bold or underlined, unlike most rows
        self.loose_commas = False  # whether the commas that parted it might belong to a sentence

    def text(self, column: int) -> str:
        return one_line(self.cells.get(column, ""))

    def columns_of(self, *meanings: str) -> list[int]:
        return [at for at in self.columns if self.names.get(at) in meanings]

    def is_alone(self) -> bool:
        """Whether it has a single cell."""
        return len(self.cells) == 1

    def is_only_a_mark(self) -> bool:
        return self.is_alone() and not self.unmarked

    def asks(self) -> bool:
        return any("?" in cell for cell in self.cells.values())

    def remark(self, key: str, column: int) -> Remark:
        """One that quotes a cell."""
        return Remark(key, self.number, shortened(self.text(column)))


def _label(text: str, words: dict[str, str]) -> str:
    """The meaning of what stands before a colon, as in "famous: MJ"."""
    name, _, rest = text.partition(":")
    return meaning(name, words) if rest.strip("*_ ") else ""


def after_the_label(text: str) -> str:
    """Markdown's bold type may end after the colon, as in "**Famous:** MJ"."""
    label, _, rest = text.partition(":")
    return (rest.lstrip("*") if label.startswith("*") else rest).strip()


def mostly(verdicts: list[bool]) -> bool:
    return 2 * sum(verdicts) > len(verdicts)
