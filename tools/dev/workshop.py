"""For writing a language's built-in cards: python -m dev.workshop --help"""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice

import typer

from passbomb.cards.categories import CATEGORIES, ORIGINAL, SHAKEN
from passbomb.game.letters import BOMB, TICK, fits_original
from passbomb_tools.decks.board_format import builtin_cards, encode_deck
from passbomb_tools.decks.language_files import decks_of
from passbomb_tools.errors import UserError
from passbomb_tools.lists.card_rules import scrambled
from passbomb_tools.lists.cards import Card
from passbomb_tools.options import Language
from passbomb_tools.proving.levels import MEASURED, Supply, supply_of, with_levels
from passbomb_tools.proving.proof import CARD_LETTERS, ENOUGH_WORDS
from passbomb_tools.proving.referee import spelled
from passbomb_tools.proving.shaken import can_spell_slur
from passbomb_tools.proving.words import Word, WordList, word_list
from passbomb_tools.sources import language_folder

WORDS_SHOWN = 14
_HEADINGS = "card\teveryday\tbase forms\tcommon"

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.command()
def counts(language: Language) -> None:
    """List how many answers each built-in Original and Shaken card has."""
    print(f"{_HEADINGS}\tlevel")
    for deck in decks_of(language):
        for card in builtin_cards(language, deck):
            if card.category in MEASURED:
                print(card.text, *supply_of(card, language), card.level, sep="\t")


@app.command()
def levels(language: Language) -> None:
    """Set the levels of Original and Shaken in the deck files, and count every category's."""
    for deck in decks_of(language):
        cards = with_levels(builtin_cards(language, deck), language)
        size = (language_folder(language) / f"{deck}.txt").write_bytes(encode_deck(cards))
        print(f"{deck}.txt: {size:,} bytes")
        for category in CATEGORIES:
            if found := Counter(card.level for card in cards if card.category == category):
                easy, hard, neither = found["easy"], found["hard"], found[""]
                print(f"  {category}: {easy} easy, {hard} hard, {neither} neither")


@app.command()
def original(language: Language) -> None:
    """List the proven Original cards that no deck has yet, easiest first, with some answers."""
    words = word_list(language)
    decks = (builtin_cards(language, deck) for deck in decks_of(language))
    taken = {card.text for cards in decks for card in cards if card.category == ORIGINAL}
    runs = Counter(run for word in words.common for run in _runs_in(word.spelling) - taken)
    frequent = (run for run, count in runs.items() if count >= ENOUGH_WORDS)
    supplies = {run: supply_of(Card(ORIGINAL, run), language) for run in frequent}
    print(f"{_HEADINGS}\tanswers for every face")
    for run in sorted(supplies, key=lambda run: (supplies[run], run), reverse=True):
        if supplies[run].base_forms >= ENOUGH_WORDS:
            inside = (w for w in words.with_run(run, TICK) if fits_original(run, w.spelling, BOMB))
            _print_candidate(run, supplies[run], inside, words)


@app.command()
def shaken(language: Language, solutions: list[str]) -> None:
    """Scramble each solution, and say whether it makes a good Shaken card."""
    words = word_list(language)
    print(f"{_HEADINGS}\tanswers")
    for solution in solutions:
        letters = spelled(solution, language)
        supply = supply_of(Card(SHAKEN, letters), language)
        if can_spell_slur(letters, language):
            print(f"{solution}: can spell a slur")
        elif supply.base_forms < ENOUGH_WORDS:
            print(f"{solution}: too hard, with {supply.base_forms} base forms")
        else:
            card = f"{solution}: {scrambled(letters)}"
            _print_candidate(card, supply, words.made_from(letters), words)


def _runs_in(word: str) -> set[str]:
    least, most = CARD_LETTERS[ORIGINAL]
    sizes = range(least, most + 1)
    return {word[at : at + size] for size in sizes for at in range(len(word) - size + 1)}


def _print_candidate(card: str, supply: Supply, answers: Iterable[Word], words: WordList) -> None:
    base_forms = (words.as_written(w.spelling) for w in answers if w in words.base_forms)
    print(card, *supply, " ".join(islice(base_forms, WORDS_SHOWN)), sep="\t")


if __name__ == "__main__":
    try:
        app()
    except UserError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
