"""Reads a user's file as cards. What its cells mean is decided in `passbomb_tools.lists`."""

import logging
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.decks import sheet_choice
from passbomb_tools.decks.fit import ONLY_ON_PAPER, smallest_font
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.limits import MAX_CARDS, MAX_MEGABYTES, SAVE_AS_A_TABLE, UnreadableFile
from passbomb_tools.decks.remarks import refusals_in_words, worded
from passbomb_tools.decks.text import cleaned, text_from_bytes
from passbomb_tools.decks.workbook.opening import is_workbook, rows_of, sheets_of
from passbomb_tools.errors import UserError
from passbomb_tools.lists import cells, rows
from passbomb_tools.lists.cards import Card
from passbomb_tools.lists.reading import Reader, is_no_list
from passbomb_tools.lists.reading import Reading as SheetReading

_OTHER_FORMATS = (".xlsb", ".fods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")
_NO_CARDS = "it has no cards. Put one on each line, or start from 'passbomb deck template'."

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
        raise UserError("\n  ".join([f"Fix these rows of {path}:", *_screenful(faults)]))


def _screenful(lines: list[str], most: int = 20) -> list[str]:
    more = f"and {len(lines) - most:,} more, which 'passbomb deck check' lists"
    return lines if len(lines) <= most else [*lines[:most], more]


def summary(cards: list[Card], shown: int = 3) -> str:
    """How many there are of each category, and the first few as they were read."""
    counts = Counter(card.category for card in cards)
    lines = [", ".join(f"{counts[name]:,} {name.title()}" for name in CATEGORIES if counts[name])]
    lines += [f"  {card.category}: {_as_read(card)}" for card in cards[:shown]]
    if len(cards) > shown:
        lines.append(f"  and {len(cards) - shown:,} more")
    return "\n".join(lines)


def _as_read(card: Card) -> str:
    return f"{card.text} [{rows.shortened(' | '.join(card.answers))}]".removesuffix(" []")


def examine_deck(path: Path, on_screen: bool = True) -> Reading:
    """The good cards and the bad rows. Raises UserError only if the whole file is of no use."""
    try:
        data = _contents(path)
        read = _read_workbook if is_workbook(data) else _read_text
        with refusals_in_words():
            reading = read(data, _reader(on_screen))
        if not (reading.cards or reading.faults):
            raise UnreadableFile("\n  ".join([_NO_CARDS, *reading.left_out[:1]]))
    except UnreadableFile as error:
        raise UserError(f"Cannot read {path}: {error}") from error
    return reading


def _contents(path: Path) -> bytes:
    if path.suffix.lower() in _OTHER_FORMATS:
        raise UnreadableFile(f"{path.suffix} files are not supported. {SAVE_AS_A_TABLE}")
    try:
        with path.open("rb") as file:
            data = file.read((MAX_MEGABYTES << 20) + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise UnreadableFile(f"{cause}.") from error
    if len(data) > MAX_MEGABYTES << 20:
        raise UnreadableFile(f"it is larger than {MAX_MEGABYTES} MB, the limit of one deck.")
    return data


def _reader(on_screen: bool) -> Reader:
    return Reader(heading_words(), smallest_font(), MAX_CARDS, "" if on_screen else ONLY_ON_PAPER)


def _read_text(data: bytes, reader: Reader) -> Reading:
    try:
        text, encoding = text_from_bytes(data)
    except UnicodeError as error:
        raise UnreadableFile(f"it is neither text nor a workbook. {SAVE_AS_A_TABLE}") from error
    reading, text = Reading(), cells.trimmed(text)
    reader.within_limits(cells.split(text, heading_words()))  # cleaning too long a text is slow
    _add(reading, reader.read(cells.split(cleaned(text), heading_words())), "")
    if not (text.isascii() or encoding.lower().startswith("utf")):
        samples = [*map(_as_read, reading.cards.values()), *text.split("\n")]
        sample = next(one for one in samples if not one.isascii())[:160]
        advice = "If that looks wrong, save it as xlsx or CSV (UTF-8)."
        reading.left_out.insert(0, f"it was read as {encoding}: {sample!r}. {advice}")
    return reading


def _read_workbook(data: bytes, reader: Reader) -> Reading:
    reading = Reading()
    filled = [(one, reader.within_limits(rows_of(one))) for one in sheets_of(data)]
    sheets, tables = [one for one, its in filled if its], [its for _, its in filled if its]
    for name, category, its_rows in sheet_choice.with_cards(sheets, tables, reading.left_out):
        _add(reading, reader.read(its_rows, category), name if len(sheets) > 1 else "")
        if len(reading.cards) + len(reading.faults) > MAX_CARDS:
            raise rows.NoDeck(rows.Remark("too_many_cards", 0, str(MAX_CARDS)))
    return reading


def _add(reading: Reading, found: SheetReading, sheet: str) -> None:
    faults = [(Place(sheet, one.row, one.column), worded(one)) for one in found.faults]
    if is_no_list(found):
        place, fault = faults[0]
        raise UnreadableFile(f"{worded(rows.Remark('no_list'))}\n  First fault, {place}: {fault}")
    reading.faults += faults
    reading.cards |= {Place(sheet, card.row, card.column): card for card in found.cards}
    places: dict[str, list[str]] = {}  # rows with the same note share one line
    for note in found.notes:
        places.setdefault(worded(note), []).append(str(Place(sheet, note.row)))
    for text, where in places.items():
        more = f" and {len(where) - 5:,} more" if len(where) > 5 else ""
        reading.left_out.append(f"{', '.join(where[:5])}{more}: {text}".removeprefix(": "))


def screen_faults(card: Card, on_screen: bool = True) -> list[str]:
    """Why the device cannot show the card."""
    fault = _reader(on_screen).screen_fault(card)
    return [worded(fault)] if fault else []
