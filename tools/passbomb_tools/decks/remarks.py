"""Puts the reader's faults and notes into English, with the page's own texts."""

from functools import cache
from typing import NamedTuple

from passbomb.language import FALLBACK
from passbomb_tools.decks.fit import ONLY_ON_PAPER
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.lists.rows import Remark, WhichColumns
from passbomb_tools.lists.text import shortened

_WIDEST_CELL = 24
_MOST_COLUMNS_SHOWN = 6
_MOST_PLACES_SHOWN = 5


class Place(NamedTuple):
    sheet: str  # empty where the file has only one
    row: int  # 0 for the whole sheet
    column: str = ""  # only where a row holds several cards

    def __str__(self) -> str:
        parts = {f"sheet {self.sheet!r}": self.sheet, f"row {self.row}": self.row}
        parts[f"column {self.column}"] = self.column
        return ", ".join(part for part, known in parts.items() if known)


@cache
def _texts() -> dict[str, str]:
    return {"spoilt": "{}", **read_toml(FALLBACK, "web")["reading"]}


def worded(remark: Remark) -> str:
    if remark.key == "letters_lacking":
        letters = remark.fields[0].split(" ")
        named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in letters)
        is_printable = all(letter in ONLY_ON_PAPER for letter in letters)
        ending = "; `passbomb print` can put it on paper." if is_printable else "."
        return f"the screen's font lacks {named}{ending}"
    if remark.key.startswith(("too_many", "answers_too_long")):
        return _texts()[remark.key].format(f"{int(remark.fields[0]):,}")
    text = _texts()[remark.key].format(*remark.fields)
    return f"{text}\n{_table(remark.rows)}" if isinstance(remark, WhichColumns) else text


def placed(remark: Remark, sheet: str = "") -> str:
    return f"{Place(sheet, remark.row)}: {worded(remark)}".removeprefix(": ")


def grouped(notes: list[Remark], sheet: str) -> list[str]:
    """Rows with the same note share one line."""
    places: dict[str, list[str]] = {}
    for note in notes:
        places.setdefault(worded(note), []).append(str(Place(sheet, note.row)))
    lines = []
    for text, where in places.items():
        shown = where[:_MOST_PLACES_SHOWN]
        more = f" and {len(where) - len(shown):,} more" if where != shown else ""
        lines.append(f"{', '.join(shown)}{more}: {text}".removeprefix(": "))
    return lines


def _table(rows: list[list[str]]) -> str:
    cells = [list(map(_printable, row[:_MOST_COLUMNS_SHOWN])) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  " + " | ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def _printable(cell: str) -> str:
    return "".join(sign for sign in shortened(cell, _WIDEST_CELL) if sign.isprintable())
