"""Reads a user's file as cards. What its cells mean is decided in `passbomb.web`."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from passbomb.categories import CATEGORIES
from passbomb.web import cells, rows
from passbomb.web.reading import Reader, is_no_list
from passbomb_tools.decks import files, sheet_choice
from passbomb_tools.decks.card import Card, as_shared
from passbomb_tools.decks.fit import ONLY_ON_PAPER, smallest_font
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.remarks import refusals_in_words, worded
from passbomb_tools.decks.sheet import MAX_CARDS, TOO_MANY_CARDS, UnreadableFile
from passbomb_tools.decks.text import cleaned, decoded
from passbomb_tools.errors import UserError

__all__ = ["MAX_CARDS", "Place", "Reading", "examine_deck", "read_deck", "screen_faults"]

_LINES_LISTED = 20
_ROWS_NAMED = 5
_CARDS_SHOWN = 3
_NO_CARDS = (
    "it has no cards. Put one card on each line, or start from "
    "'passbomb deck template --out cards.xlsx'."
)

log = logging.getLogger(__name__)


class Place(NamedTuple):
    sheet: str  # empty where the file has only one
    row: int  # 0 for the whole sheet
    column: str = ""  # only where a row holds several cards

    def __str__(self) -> str:
        parts = {f"sheet {self.sheet!r}": self.sheet, f"row {self.row}": self.row}
        parts[f"column {self.column}"] = self.column
        return ", ".join(part for part, known in parts.items() if known)


@dataclass
class Reading:
    cards: dict[Place, Card] = field(default_factory=dict)
    faults: list[tuple[Place, str]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # notes on what was passed over or assumed
    titles: list[Place] = field(default_factory=list)  # these have their note too


def read_deck(path: Path, on_screen: bool = True) -> list[Card]:
    """The cards in the file's order, or a UserError that names the bad rows.

    Without `on_screen`, they may also have the letters that only paper can show.
    Notes are logged as warnings, and a summary as information.
    """
    reading = examine_deck(path, on_screen)
    for note in _screenful(reading.left_out):
        log.warning("Note: %s: %s", path, note)
    refuse_rows(path, [f"{place}: {fault}" for place, fault in reading.faults])
    cards = list(reading.cards.values())
    log.info("%s: %s", path, summary(cards))
    return cards


def refuse_rows(path: Path, faults: list[str]) -> None:
    if faults:
        raise UserError("\n  ".join([f"Mend these rows of {path}:", *_screenful(faults)]))


def _screenful(lines: list[str]) -> list[str]:
    if len(lines) <= _LINES_LISTED:
        return lines
    more = len(lines) - _LINES_LISTED
    return [*lines[:_LINES_LISTED], f"and {more:,} more, which 'passbomb deck check' lists"]


def summary(cards: list[Card]) -> str:
    """How many there are of each category, and the first few as they were read."""
    counts = Counter(card.category for card in cards)
    lines = [", ".join(f"{counts[name]:,} {name.title()}" for name in CATEGORIES if counts[name])]
    lines += [f"  {card.category}: {_as_read(card)}" for card in cards[:_CARDS_SHOWN]]
    if len(cards) > _CARDS_SHOWN:
        lines.append(f"  and {len(cards) - _CARDS_SHOWN:,} more")
    return "\n".join(lines)


def _as_read(card: Card) -> str:
    return f"{card.text} [{rows.shortened(' | '.join(card.answers))}]".removesuffix(" []")


def examine_deck(path: Path, on_screen: bool = True) -> Reading:
    """The good cards and the bad rows. Raises UserError only if the whole file is of no use."""
    reading, reader = Reading(), _reader(on_screen)
    try:
        with refusals_in_words():
            data = files.contents(path)
            if files.is_workbook(data):
                _read_workbook(data, reader, reading)
            else:
                _read_text(data, reader, reading)
        if not (reading.cards or reading.faults):
            raise UnreadableFile("\n  ".join([_NO_CARDS, *reading.left_out[:1]]))
    except UnreadableFile as error:
        raise UserError(f"Cannot read {path}: {error}") from error
    return reading


def _reader(on_screen: bool) -> Reader:
    return Reader(heading_words(), smallest_font(), MAX_CARDS, "" if on_screen else ONLY_ON_PAPER)


def _read_text(data: bytes, reader: Reader, reading: Reading) -> None:
    raw, encoding = decoded(data)
    text = cleaned(raw)
    _add_sheet(reader, cells.split(text, heading_words()), "", "", reading)
    if not (raw.isascii() or encoding.lower().startswith("utf")):
        samples = [*map(_as_read, reading.cards.values()), *re.findall("[^\r\n]+", text), text]
        sample = next((one for one in samples if not one.isascii()), samples[0])
        note = (
            f"it is not Unicode, and was read as {encoding}: {sample[:160]!r}. "
            "If that looks wrong, save it as xlsx or CSV (UTF-8)."
        )
        reading.left_out.insert(0, note)


def _read_workbook(data: bytes, reader: Reader, reading: Reading) -> None:
    sheets = files.workbook_sheets(data)
    found = [[files.for_reader(row) for row in sheet.rows] for sheet in sheets]
    reasons = sheet_choice.reasons_to_leave_out(sheets, found)
    for sheet, its_rows, reason in zip(sheets, found, reasons, strict=True):
        if reason:
            reading.left_out.append(f"sheet {sheet.name!r} {reason} and is left out.")
        else:
            name = sheet.name if len(sheets) > 1 else ""
            _add_sheet(reader, its_rows, name, sheet_choice.category_of(sheet), reading)


def _add_sheet(
    reader: Reader, its_rows: Iterable[rows.Row], sheet: str, category: str, reading: Reading
) -> None:
    found = reader.read(its_rows, category)
    faults = [(Place(sheet, one.row, one.column), worded(one)) for one in found.faults]
    if is_no_list(found):
        place, fault = faults[0]
        raise UnreadableFile(f"{worded(rows.Remark('no_list'))}\n  First fault, {place}: {fault}")
    reading.faults += faults
    for card in found.cards:
        place = Place(sheet, card.row, card.column)
        reading.cards[place] = Card(
            card.category, card.text, tuple(card.answers), card.row, card.level
        )
    if len(reading.cards) + len(reading.faults) > MAX_CARDS:
        raise UnreadableFile(TOO_MANY_CARDS)
    reading.titles += [Place(sheet, note.row) for note in found.notes if note.key == "title"]
    reading.left_out += _gathered(found.notes, sheet)


def _gathered(notes: list[rows.Remark], sheet: str) -> list[str]:
    """Rows with the same note share one line."""
    numbers: dict[str, list[int]] = {}
    for note in notes:
        numbers.setdefault(worded(note), []).append(note.row)
    lines = []
    for text, found in numbers.items():
        places = ", ".join(str(Place(sheet, row)) for row in found[:_ROWS_NAMED])
        if len(found) > _ROWS_NAMED:
            places += f" and {len(found) - _ROWS_NAMED:,} more"
        lines.append(f"{places}: {text}" if places else text)
    return lines


def screen_faults(card: Card, on_screen: bool = True) -> list[str]:
    """Why the device cannot show the card."""
    fault = _reader(on_screen).screen_fault(as_shared(card))
    return [worded(fault)] if fault else []
