"""Gathers what is wrong with a deck: malformed rows, doubles, and what the word lists find."""

from dataclasses import dataclass, field
from pathlib import Path

from passbomb.cards.categories import CATEGORY
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.decks.language_files import english_name
from passbomb_tools.decks.reader import Contents, examine_deck, screen_faults, summary
from passbomb_tools.decks.remarks import Place
from passbomb_tools.errors import UserError
from passbomb_tools.lists import card_rules
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving.language import guess_language, is_foreign
from passbomb_tools.proving.proof import prove
from passbomb_tools.proving.referee import spelled
from passbomb_tools.proving.shaken import can_spell_slur
from passbomb_tools.proving.words import with_word_lists


@dataclass
class Report:
    cards: int  # rows with faults included
    faults: list[tuple[Place, str]]
    advice: list[tuple[Place, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    language: str | None = None  # of the word lists, if they were used
    skipped: str = ""  # why they were not
    summary: str = ""  # of a user's cards, as they were read


def check_file(path: Path, language: str | None) -> Report:
    contents = examine_deck(path)
    report = _check(contents, language, built_in=False)
    report.summary = summary(list(contents.cards.values()))
    return report


def check_builtin(language: str, deck: str = "cards") -> Report:
    """A further deck is dealt together with the main one, so it may double none of its cards."""
    cards = {Place("", card.row): card for card in builtin_cards(language, deck)}
    faults = [(place, fault) for place, card in cards.items() for fault in screen_faults(card)]
    if deck != "cards":
        main = {identity(card, language) for card in builtin_cards(language, "cards")}
        faults += [
            (place, f"{_named(card)}: doubled, the same card is in cards.txt")
            for place, card in cards.items()
            if identity(card, language) in main
        ]
    return _check(Contents(cards, faults), language, built_in=True)


def _check(contents: Contents, language: str | None, built_in: bool) -> Report:
    rows = contents.cards.keys() | {place for place, _ in contents.faults}
    report = Report(len(rows), list(contents.faults), notes=list(contents.notes))
    try:
        _add_proof(report, contents, language, built_in)
    except UserError as error:
        if not isinstance(error.__cause__, ModuleNotFoundError):
            raise
        report.skipped = str(error)
    report.faults += _doubles(contents, language if built_in else None)
    if language := language or report.language:
        (report.faults if built_in else report.advice).extend(_slurs(contents, language))
    for findings in (report.faults, report.advice):
        findings.sort(key=lambda finding: finding[0])
    return report


def _named(card: Card) -> str:
    return f"{card.category} {card.text!r}"


def identity(card: Card, language: str | None) -> tuple[str, str]:
    """Cards that play alike: case and punctuation never matter, nor may the letters' order."""
    is_word = not CATEGORY[card.category].spelt  # where an accent makes it another word
    letters = spelled(card.text, None if is_word else language) or card.text
    return card_rules.identity(card.category, letters)


def _doubles(contents: Contents, language: str | None) -> list[tuple[Place, str]]:
    """Another week's deck may well repeat a word."""
    first: dict[tuple[str, str, str], Place] = {}
    return [
        (place, f"{_named(card)}: doubled, the same card as {earlier}")
        for place, card in contents.cards.items()
        if (earlier := first.setdefault((card.deck, *identity(card, language)), place)) != place
    ]


def _slurs(contents: Contents, language: str) -> list[tuple[Place, str]]:
    return [
        (place, f"{_named(card)}: its letters can spell a slur")
        for place, card in contents.cards.items()
        if CATEGORY[card.category].tiles and can_spell_slur(spelled(card.text, language), language)
    ]


def _add_proof(report: Report, contents: Contents, language: str | None, built_in: bool) -> None:
    cards = list(contents.cards.values())
    unchecked = "so it is not checked whether cards are too hard or their answers right"
    if language and language not in with_word_lists():
        report.notes.append(f"there are no word lists for '{language}', {unchecked}")
        return
    if not language and is_foreign(cards):
        ours = ", ".join(map(english_name, with_word_lists()))
        report.notes.append(
            f"the cards seem to be in none of {ours}, {unchecked}. If they are, add --language"
        )
        return
    language = language or guess_language(cards)
    places = {id(card): place for place, card in contents.cards.items()}  # doubles compare equal
    for finding in prove(cards, language, mixed=not built_in):
        if finding.wants_more_answers and not built_in:
            continue  # a family's answers are optional
        found = report.faults if finding.proven else report.advice
        found.append((places[id(finding.card)], f"{_named(finding.card)}: {finding.problem}"))
    report.language = language
