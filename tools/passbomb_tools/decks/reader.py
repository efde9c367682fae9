"""Reads a user's file as cards. What its cells mean is decided in `passbomb_tools.lists`."""

import logging
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.decks.fit import ONLY_ON_PAPER, smallest_font
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.limits import MAX_CARDS, MAX_MEGABYTES, SAVE_AS_A_TABLE, UnreadableFile
from passbomb_tools.decks.names import identity
from passbomb_tools.decks.remarks import Place, grouped, placed, worded
from passbomb_tools.decks.text import cleaned, text_from_bytes
from passbomb_tools.decks.workbook.choice import reason_to_leave_out
from passbomb_tools.decks.workbook.opening import is_workbook, mark_bold_rows, rows_of, sheets_of
from passbomb_tools.errors import UserError
from passbomb_tools.lists import cells
from passbomb_tools.lists.cards import Card
from passbomb_tools.lists.meanings import meaning
from passbomb_tools.lists.reading import Reader, Reading, is_no_list
from passbomb_tools.lists.rows import NoDeck, Remark, Row, WhichColumns
from passbomb_tools.lists.text import one_line, plain, shortened

_SAVE_AS_TEXT = "Save it as plain text (.txt), with one card on each line."
_COPY_THE_TEXT = "Copy its cards, one on each line, and save them as plain text (.txt)."
_ADVICE_FOR_OTHER_FORMATS = (
    dict.fromkeys((".xlsb", ".fods", ".numbers"), SAVE_AS_A_TABLE)
    | dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages", ".wps"), _SAVE_AS_TEXT)
    | dict.fromkeys((".pdf", ".ppt", ".pptx", ".odp", ".key", ".one"), _COPY_THE_TEXT)
    | dict.fromkeys((".apkg", ".colpkg"), "In Anki, export it as plain text (.txt).")
    | dict.fromkeys((".gsheet",), "In Google Sheets, download it as xlsx.")
    | dict.fromkeys((".gdoc",), "In Google Docs, download it as plain text (.txt).")
)
_NO_CARDS = "it has no cards. Put one on each line, or start from 'passbomb deck template'."

log = logging.getLogger(__name__)


@dataclass
class Contents:
    """Of a whole file, in words."""

    cards: dict[Place, Card] = field(default_factory=dict)
    faults: list[tuple[Place, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what was passed over or assumed


def read_deck(path: Path, on_screen: bool = True) -> list[Card]:
    """The cards in the file's order, or a UserError that names the bad rows.

    Where the file has several decks, each card's `deck` names its own.
    Without `on_screen`, they may also have the letters that only paper can show.
    Notes are logged as warnings, and a summary as information.
    """
    contents = examine_deck(path, on_screen)
    for note in _screenful(contents.notes):
        log.warning("Note: %s: %s", path, note)
    refuse_rows(path, [f"{place}: {fault}" for place, fault in contents.faults])
    cards = list(contents.cards.values())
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
    if decks := Counter(card.deck for card in cards if card.deck):
        lines[0] += ", in the decks " + ", ".join(f"{one!r} ({n:,})" for one, n in decks.items())
    lines += [f"  {card.category}: {_as_read(card)}" for card in cards[:shown]]
    if len(cards) > shown:
        lines.append(f"  and {len(cards) - shown:,} more")
    return "\n".join(lines)


def _as_read(card: Card) -> str:
    return f"{card.text} [{shortened(' | '.join(card.answers))}]".removesuffix(" []")


def examine_deck(path: Path, on_screen: bool = True) -> Contents:
    """The good cards and the bad rows. Raises UserError only if the whole file is of no use."""
    try:
        data = _bytes_of(path)
        read = _read_workbook if is_workbook(data) else _read_text
        contents = read(data, _reader(on_screen))
        if not (contents.cards or contents.faults):
            raise UnreadableFile("\n  ".join([_NO_CARDS, *contents.notes[:1]]))
    except NoDeck as refusal:
        raise UserError(f"Cannot read {path}: {placed(refusal.args[0])}") from refusal
    except UnreadableFile as error:
        raise UserError(f"Cannot read {path}: {error}") from error
    return contents


def _bytes_of(path: Path) -> bytes:
    if advice := _ADVICE_FOR_OTHER_FORMATS.get(path.suffix.lower()):
        raise UnreadableFile(f"{path.suffix} files are not supported. {advice}")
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


def _read_text(data: bytes, reader: Reader) -> Contents:
    try:
        text, encoding = text_from_bytes(data)
    except UnicodeError as error:
        advice = "Save the cards as plain text, or from a spreadsheet as xlsx or CSV (UTF-8)."
        raise UnreadableFile(f"it is neither text nor a workbook. {advice}") from error
    contents, text = Contents(), cells.trimmed(text)
    if text.count("\n") > MAX_CARDS:  # it may be too long, and cleaning it first would be slow
        reader.within_limits(cells.split(text, heading_words()))
    _add(contents, reader.read(cells.split(cleaned(text), heading_words())), "")
    if not (text.isascii() or encoding.lower().startswith("utf")):
        samples = [*map(_as_read, contents.cards.values()), *text.split("\n")]
        sample = next(one for one in samples if not one.isascii())[:160]
        advice = "If that looks wrong, save it as xlsx or CSV (UTF-8)."
        contents.notes.insert(0, f"it was read as {encoding}: {sample!r}. {advice}")
    return contents


def _read_workbook(data: bytes, reader: Reader) -> Contents:
    contents, sheets = Contents(), sheets_of(data)
    for sheet in sheets:
        if sheet.is_hidden:
            contents.notes.append(f"sheet {sheet.name!r} is hidden and is left out.")
        elif rows := mark_bold_rows(reader.within_limits(rows_of(sheet))):
            if len(sheets) == 1:
                _add(contents, reader.read(rows, _category_named(sheet.name)), "")
            else:
                _add_one_of_several(contents, sheet.name, rows, reader)
        if len(contents.cards) + len(contents.faults) > MAX_CARDS:
            raise NoDeck(Remark("too_many_cards", 0, str(MAX_CARDS)))
    _name_decks_after_sheets(contents.cards)
    _share_rules(contents)
    return contents


def _add_one_of_several(contents: Contents, sheet: str, rows: list[Row], reader: Reader) -> None:
    if not (reason := reason_to_leave_out(sheet, rows)):
        try:
            reading = reader.read(rows, _category_named(sheet))
        except NoDeck as refusal:
            asks = isinstance(refusal.args[0], WhichColumns)
            advice = "\nIf the sheet holds no cards, hide it." if asks else ""
            raise UnreadableFile(placed(refusal.args[0], sheet) + advice) from refusal
        if reading.cards or reading.faults:
            _add(contents, reading, sheet)
            return
        reason = "has no cards"
    contents.notes.append(f"sheet {sheet!r} {reason} and is left out.")


def _category_named(sheet: str) -> str:
    found = meaning(plain(cleaned(sheet)), heading_words())
    return found if found in CATEGORIES else ""


def _name_decks_after_sheets(cards: dict[Place, Card]) -> None:
    """The only sheet with cards is the file's own deck. So are those named after categories."""
    sheets = {place.sheet for place in cards}
    names = {one: one_line(plain(cleaned(one))) for one in sheets if not _category_named(one)}
    for place, card in cards.items():
        if len(sheets) > 1 and not card.deck:
            card.deck = names.get(place.sheet, "")


def _share_rules(contents: Contents) -> None:
    """Several sheets may make one deck, and that has one rule."""
    rules: dict[str, str] = {}
    faults: dict[Place, str] = {}
    for place, card in contents.cards.items():
        if card.rule and rules.setdefault(identity(card.deck), card.rule) != card.rule:
            fault = Remark("second_rule", 0, rules[identity(card.deck)])
            faults[Place(place.sheet, 0)] = worded(fault)
    contents.faults += faults.items()
    for card in contents.cards.values():
        card.rule = rules.get(identity(card.deck), "")


def _add(contents: Contents, reading: Reading, sheet: str) -> None:
    if is_no_list(reading):
        first = placed(reading.faults[0], sheet)
        raise UnreadableFile(f"{worded(Remark('no_list'))}\n  First fault, {first}")
    contents.cards |= {Place(sheet, card.row, card.column): card for card in reading.cards}
    contents.faults += [(Place(sheet, one.row, one.column), worded(one)) for one in reading.faults]
    of_the_file = grouped([note for note in reading.notes if not note.row], "")
    contents.notes += [note for note in of_the_file if note not in contents.notes]
    contents.notes += grouped([note for note in reading.notes if note.row], sheet)


def screen_faults(card: Card, on_screen: bool = True) -> list[str]:
    """Why the device cannot show the card."""
    fault = _reader(on_screen).screen_fault(card)
    return [worded(fault)] if fault else []
