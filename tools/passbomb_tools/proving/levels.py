"""Measures how many answers a letter card has, and makes it easy or hard by that."""

from collections.abc import Iterable, Sequence
from math import log10
from typing import NamedTuple

from passbomb.cards.categories import ORIGINAL, SHAKEN
from passbomb.game.letters import FACES
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving.referee import spelled
from passbomb_tools.proving.words import Word, WordList, frequencies, word_list

MEASURED = (ORIGINAL, SHAKEN)
LONGEST_EVERYDAY_WORD = 6
FEWEST_FOR_A_CHILD = 7  # everyday words
MOST_EASY_LETTERS = 10
ZIPF_A_LETTER = 0.5  # a Shaken solution one letter longer must be three times as frequent
SHARE_OF_A_LEVEL = 0.35  # 19 of 55


class Supply(NamedTuple):
    """A card's answers by lemma.

    Original has the everyday words of an average die face, and the others of its hardest face.
    """

    everyday: int  # short and very frequent: the nearest that the lists come to a child's words
    base_forms: int
    common: int


def supply_of(card: Card, language: str) -> Supply:
    words, text = word_list(language), spelled(card.text, language)
    if card.category == SHAKEN:
        return _counted(words.made_from(text), words)
    by_face = [_counted(words.with_run(text, face), words) for face in FACES]
    everyday, base_forms, common = zip(*by_face, strict=True)
    return Supply(sum(everyday) // len(FACES), min(base_forms), min(common))


def _counted(answers: Iterable[Word], words: WordList) -> Supply:
    common = list(answers)
    base_forms = [word for word in common if word in words.base_forms]
    everyday = [
        word
        for word in base_forms
        if len(word.spelling) <= LONGEST_EVERYDAY_WORD and words.is_everyday(word.spelling)
    ]
    return Supply(*(len({word.lemma for word in kind}) for kind in (everyday, base_forms, common)))


def _ease(card: Card, supply: Supply, language: str) -> tuple[float, ...]:
    """A new reader cannot scan many letters, however many words they hold."""
    if card.category != SHAKEN:
        return supply
    zipf = log10(frequencies(language).get(card.answers[0].casefold(), 1e-9)) + 9
    return len(card.text) <= MOST_EASY_LETTERS, zipf - ZIPF_A_LETTER * len(card.text)


def with_levels(cards: Sequence[Card], language: str) -> list[Card]:
    """The same cards, with the level of each Original and Shaken card measured."""
    levels = {}
    for category in MEASURED:
        supplies = {card: supply_of(card, language) for card in cards if card.category == category}
        share = round(SHARE_OF_A_LEVEL * len(supplies))
        eases = {
            card: (supply.everyday >= FEWEST_FOR_A_CHILD, *_ease(card, supply, language))
            for card, supply in supplies.items()
        }
        for rank, card in enumerate(sorted(eases, key=eases.__getitem__)):
            if rank < share or supplies[card].everyday < FEWEST_FOR_A_CHILD:
                levels[card] = "hard"
            elif rank >= len(supplies) - share and len(card.text) <= MOST_EASY_LETTERS:
                levels[card] = "easy"
            else:
                levels[card] = ""
    return [card.replace(level=levels.get(card, card.level)) for card in cards]
