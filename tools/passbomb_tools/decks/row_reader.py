"""Makes a card of one row, or says what is wrong with it."""

import random
import re

from passbomb.categories import ASKED, CATEGORIES, SHAKEN
from passbomb_tools.decks.card import Card
from passbomb_tools.decks.headings import category_named, level_named
from passbomb_tools.decks.layouts import Entry
from passbomb_tools.decks.sheet import AfterComma, Spoilt
from passbomb_tools.decks.spelling import quoted, tidy, unguard
from passbomb_tools.proving.shaken import scramble_flaw

_SHUFFLES = 50
_LONGEST_SCRAMBLE = 40
_ANSWER_BREAK = re.compile(r"[\r\n\v\u2028;]|,(?!\d)|(?<!\d),")  # not the comma in 1,000


def read_row(entry: Entry) -> tuple[Card, str]:
    """The card, and its fault if it has one."""
    row, columns = entry.row, entry.columns
    cells = {at: cell for at, cell in row.cells.items() if at not in columns.others}
    spoilt = [cell for cell in cells.values() if isinstance(cell, Spoilt)]
    named = tidy(cells.pop(columns.category, ""))
    text = unguard(tidy(cells.pop(columns.card, "")))
    level = level_named(cells.pop(columns.level, "")) or ""
    answers = tuple(answer for at in columns.answers for answer in _answers(cells.pop(at, "")))
    category = entry.category or category_named(named) or ""
    if category == SHAKEN and answers and not text:
        text = scrambled(max(answers, key=len))
    card = Card(category, text, answers, row.number, level)
    if spoilt:
        return card, str(spoilt[0])
    if not category:
        found = f"unknown category {quoted(named)}" if named else "the category is missing"
        return card, f"{found}; use one of {', '.join(CATEGORIES)}"
    if not text:
        return card, "the card is missing"
    next_cell = row.cells.get(columns.card + 1, "")
    stray = [next_cell] if _is_cut(card, next_cell) else cells.values()
    for cell in filter(None, map(tidy, stray)):
        advice = "put | between answers, and in a CSV put quotation marks around text with commas"
        return card, f"{quoted(cell)} is in a cell too many; {advice}"
    return card, ""


def _is_cut(card: Card, next_cell: str) -> bool:
    """A comma without quotation marks puts the rest of a sentence in the next cell."""
    if not isinstance(next_cell, AfterComma) or "|" in next_cell or "?" in card.text:
        return False
    unfinished = card.category == ASKED and not card.text.endswith((".", "!", ":", "…"))
    return next_cell.rstrip().endswith("?") or (unfinished and next_cell.startswith(" "))


def _answers(cell: str) -> list[str]:
    """With a | in the cell, nothing else parts its answers."""
    if "|" in cell:
        parts = unguard(tidy(cell)).split("|")
    else:
        parts = [unguard(tidy(part)) for part in _ANSWER_BREAK.split(cell)]
    return [answer for part in parts if (answer := part.strip())]


def scrambled(solution: str) -> str:
    """Always the same for a word, and if it can be, without a telling piece of it."""
    letters = "".join(filter(str.isalpha, solution.upper()))
    if len(letters) > _LONGEST_SCRAMBLE:
        return letters  # too long for a card, which is said later
    chance = random.Random(letters)
    best = letters
    for _ in range(_SHUFFLES):
        # Only random() is promised to give the same numbers in every version of Python.
        scramble = "".join(sorted(letters, key=lambda _: chance.random()))
        if not scramble_flaw(scramble, letters):
            return scramble
        best = scramble if best == letters else best
    return best
