"""The card reader's last step: makes a card of each row, or says what is wrong with it."""

import re

from passbomb.cards.categories import ASKED, SHAKEN
from passbomb.cards.deck_format import ANSWER_SEPARATOR, LEVELS
from passbomb.display.art import Sheet
from passbomb_tools.lists import card_rules, cells, layout, own_rule
from passbomb_tools.lists.cards import Card, is_formula
from passbomb_tools.lists.columns import NONE, Columns
from passbomb_tools.lists.layout import Entry
from passbomb_tools.lists.meanings import ANSWERS, NO_LEVEL, TYPO
from passbomb_tools.lists.rows import NoDeck, Remark, Row, Spoilt
from passbomb_tools.lists.text import one_line, shortened, starts_small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_ROOM_FOR_TITLES = 1_000  # rows
_CELLS_PER_CARD = 30
_FEW_FAULTS = 3
_BREAKS = re.compile("[\r\n\v;]")
_COMMA_BEFORE, _COMMA_AFTER = re.compile(",([^0-9])"), re.compile("([^0-9]),+")  # not in 1,000


class Reading:
    def __init__(self) -> None:
        self.cards: list[Card] = []  # the good ones
        self.faults: list[Remark] = []
        self.notes: list[Remark] = []  # what was passed over or assumed
        self.rule = ""  # the list's own; each card has it too


class Reader:
    """`font` is the screen's smallest. `on_paper` are letters that need not be in it."""

    def __init__(
        self, words: dict[str, str], font: Sheet, most_cards: int, on_paper: str = ""
    ) -> None:
        self._words = words
        self._font = font
        self._most_cards = most_cards
        self._on_paper = on_paper

    def read(self, rows: "Iterable[Row]", category: str = "") -> Reading:
        """`category` holds where the rows name none. Raises NoDeck if they are of no use."""
        reading = Reading()
        others = self._take_the_rule(self.within_limits(rows), reading)
        entries = layout.entries(others, category, reading.notes)
        for count, entry in enumerate(entries):
            if count == self._most_cards:
                raise NoDeck(Remark("too_many_cards", 0, str(self._most_cards)))
            card = _card(entry)
            card.rule = reading.rule
            fault = _row_fault(entry.row, entry.columns, card) or self.screen_fault(card)
            if fault:
                reading.faults.append(_placed(fault, card))
            else:
                reading.cards.append(card)
                reading.notes += [_placed(note, card) for note in _notes(entry, card)]
        once = {(note.row, note.column, note.key, note.fields): note for note in reading.notes}
        reading.notes = [once[key] for key in sorted(once)]
        return reading

    def within_limits(self, rows: "Iterable[Row]") -> list[Row]:
        kept, filled = [], 0
        for row in rows:
            kept.append(cells.split_again(row, self._words))
            filled += len(kept[-1].cells)
            if len(kept) > self._most_cards + _ROOM_FOR_TITLES:
                raise NoDeck(Remark("too_many_cards", 0, str(self._most_cards)))
            if filled > _CELLS_PER_CARD * self._most_cards:
                raise NoDeck(Remark("too_many_cells", 0, str(_CELLS_PER_CARD * self._most_cards)))
        return kept

    def _take_the_rule(self, rows: list[Row], reading: Reading) -> list[Row]:
        """Returns the other rows."""
        others = []
        for at, row in enumerate(rows):
            rule = own_rule.rule_in(row, rows[at + 1 : at + 2])
            if not rule:
                others.append(row)
            elif fault := self._rule_fault(rule, reading.rule):
                fault.row = row.number
                reading.faults.append(fault)
            else:
                reading.rule = rule
                reading.notes.append(Remark("own_rule", row.number, rule))
        return others

    def _rule_fault(self, rule: str, earlier: str) -> Remark | None:
        if earlier and rule != earlier:
            return Remark("second_rule", 0, earlier)
        if fault := self._letter_fault(rule):
            return fault
        if len(rule) > own_rule.MOST_LETTERS or not card_rules.fits(rule, self._font):
            return Remark("rule_too_long", 0, str(own_rule.MOST_LETTERS))
        return None

    def _letter_fault(self, text: str) -> Remark | None:
        missing = [one for one in card_rules.missing_letters(text) if one not in self._on_paper]
        return Remark("letters_lacking", 0, " ".join(missing[:8])) if missing else None

    def screen_fault(self, card: Card) -> Remark | None:
        answers = ANSWER_SEPARATOR.join(card.answers)
        if fault := self._letter_fault(card.text + answers):
            return fault
        if not card_rules.fits(card.text, self._font):
            return Remark("card_too_long")
        if len(answers) > card_rules.MOST_ANSWER_LETTERS:
            return Remark("answers_too_long", 0, str(card_rules.MOST_ANSWER_LETTERS))
        return None


def is_no_list(reading: Reading) -> bool:
    """Many faults, and either no card or nothing that says that these are cards."""
    faults = sum(1 for fault in reading.faults if fault.key != "letters_lacking")
    is_guess = any(note.key == "taken_as_asked" for note in reading.notes)
    is_mostly_faults = not reading.cards or (is_guess and faults > len(reading.cards))
    return faults > _FEW_FAULTS and is_mostly_faults


def doubles(cards: list[Card]) -> list[Remark]:
    first: dict[tuple[str, str], Card] = {}
    found = []
    for card in cards:
        letters = card_rules.letters_of(card.text) or card.text
        earlier = first.setdefault(card_rules.identity(card.category, letters), card)
        if earlier is not card:
            found.append(_placed(Remark("doubled", 0, str(earlier.row)), card))
    return found


def _placed(remark: Remark, card: Card) -> Remark:
    remark.row, remark.column = card.row, card.column
    return remark


def _card(entry: Entry) -> Card:
    row, columns, category = entry.row, entry.columns, entry.category
    text = _unguard(entry.text)
    answers = [answer for at in columns.answers for answer in _answers(row.cells.get(at, ""))]
    if columns.category == NONE and "|" in text:
        text, _, rest = text.partition("|")
        answers = _answers(rest + "|") + answers
    if category == SHAKEN and not answers and card_rules.is_to_be_scrambled(text):
        text, answers = "", [text.strip()]
    if category == SHAKEN and answers and not text:
        text = card_rules.scrambled(max(answers, key=len))
    level = row.names.get(columns.level, "")
    level = level if level in LEVELS else ""
    return Card(
        category,
        text.strip(),
        tuple(answers),
        row.number,
        level,
        _unguard(entry.deck),
        columns.letter,
    )


def _answers(cell: str) -> list[str]:
    """Bars part them. In a cell without one, so do line breaks, semicolons and commas."""
    cell = _unguard(cell.strip())
    if "|" not in cell:
        cell = _BREAKS.sub("|", f"|{cell}|")
        cell = _COMMA_BEFORE.sub(r"|\1", _COMMA_AFTER.sub(r"\1|", cell))
    return [answer for part in one_line(cell).split("|") if (answer := part.strip())]


def _unguard(text: str) -> str:
    """Take off what keeps a spreadsheet from computing a cell: '=1+1 and ="007"."""
    if text.startswith("'") and is_formula(text):
        return text[1:]
    if text.startswith('="') and text.endswith('"') and text.count('"') == 2:
        return text[2:-1].strip() or text
    return text


def _row_fault(row: Row, columns: Columns, card: Card) -> Remark | None:
    for at, cell in row.cells.items():
        if isinstance(cell, Spoilt) and columns.reads(at):
            return Remark("spoilt", 0, cell.why)
    if card.category == TYPO:
        return row.remark("unknown_category", max(columns.category, row.first))
    if not (card.category and card.text):
        return Remark("card_missing" if card.category else "category_missing")
    if row.label == ANSWERS and row.is_alone() and columns.last == NONE:
        return row.remark("answer_alone", row.first)
    strays = [at for at in row.cells if columns.last != NONE and at > columns.last]
    if row.loose_commas and _is_cut_at_a_comma(card, row, columns.card):
        strays.append(columns.card + 1)
    if strays:
        return row.remark("cell_too_many", min(strays))
    if not card_rules.suits(card.category, card.text):
        return Remark("not_" + card.category, 0, shortened(card.text))
    return None


def _is_cut_at_a_comma(card: Card, row: Row, column: int) -> bool:
    """Without quotation marks, the rest of a sentence goes into the next cells.

    A stray space before one word does not make a sentence.
    """
    if card.category != ASKED or card.text[-1] in "?.!:…":
        return False
    rest = ""
    while row.cells.get(column + 1, "").startswith(" ") or (not rest and column + 1 in row.cells):
        column += 1
        rest += row.cells[column]
    if "|" in rest:
        return False
    if rest.rstrip().endswith("?"):
        return rest.startswith(" ") or starts_small(rest)
    is_a_sentence = card.text.count(" ") > 1 and len(rest.split()) > 1
    return is_a_sentence and rest.startswith(" ")


def _notes(entry: Entry, card: Card) -> "Iterable[Remark]":
    row, columns = entry.row, entry.columns
    if columns.level in row.cells and not card.level and row.names.get(columns.level) != NO_LEVEL:
        yield row.remark("unknown_level", columns.level)
    if card.category == SHAKEN and not _has_a_solution(card):
        yield Remark("not_scrambled")
    if card.answers and card.answers[0].endswith("?") and not card.text.endswith("?"):
        yield Remark("answer_asks")


def _has_a_solution(card: Card) -> bool:
    letters = card_rules.letters_of(card.text)
    words = map(card_rules.letters_of, card.answers)
    return any(len(word) == len(letters) and word != letters for word in words)
