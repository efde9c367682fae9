"""Guesses the language of a deck, or of one card in a deck that mixes several.

A card's score in a language is the power of ten of how likely its words are there.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice

from passbomb.cards.categories import CATEGORY, FAMOUS, ORIGINAL, SHAKEN
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving.orthography import orthography
from passbomb_tools.proving.referee import spelled
from passbomb_tools.proving.words import frequencies, with_word_lists

UNSEEN = 1e-9  # the share of a word that the list lacks: Zipf 0
CLEAR = 2.0  # a hundred times likelier in one language than in another
SAMPLE_LENGTH = 30_000
LONGEST_RUN = 4
TELLING_WORDS = 8  # fewer unknown words may just be a family's own
FAMILIAR = 1e-6  # Zipf 3


def guess_language(cards: Sequence[Card]) -> str:
    """The likeliest language that has word lists; English where the cards do not tell."""
    languages = with_word_lists()
    totals = dict.fromkeys(languages, 0.0)
    for card in cards:
        scores = _scores(card, languages)
        if len(set(scores.values())) == 1:
            scores = {code: _score_of_letters(card, code) for code in languages}
        best = max(scores.values())
        for code, score in scores.items():
            totals[code] += max(score - best, -CLEAR)  # so that no card outvotes the rest
    return max(languages, key=totals.__getitem__)


def language_of(card: Card, deck_language: str) -> str:
    """The deck's language, unless the card's own words clearly say otherwise."""
    scores = _scores(card, {deck_language, *with_word_lists()})
    best = max(sorted(scores), key=scores.__getitem__)
    return best if scores[best] - scores[deck_language] >= CLEAR else deck_language


def is_foreign(cards: Sequence[Card]) -> bool:
    """Whether the deck is in none of the languages that have word lists."""
    ours = [frequencies(code) for code in with_word_lists()]
    wordings = [words for card in cards if (words := _words(card))]
    count = sum(map(len, wordings))
    if not count:
        return False
    fits = [(words, max(ours, key=lambda shares: _score(words, shares))) for words in wordings]
    familiar = sum(shares.get(word, 0) >= FAMILIAR for words, shares in fits for word in words)
    if familiar >= 0.9 * count:  # spares loading some forty other lists
        return False
    known = sum(word in shares for words, shares in fits for word in words)
    if count >= TELLING_WORDS and known < count / 2:
        return True
    to_beat = sum(_score(words, shares) for words, shares in fits) + CLEAR
    every_word = [word for words in wordings for word in words]
    return any(_score(every_word, shares) > to_beat for shares in _other_lists())


def _other_lists() -> Iterable[Mapping[str, float]]:
    import wordfreq

    ours = {orthography(code).word_lists for code in with_word_lists()}
    others = sorted(wordfreq.available_languages("small").keys() - ours)
    return (wordfreq.get_frequency_dict(code, "small") for code in others)


def _words(card: Card) -> list[str]:
    if card.category == FAMOUS:
        return []  # names travel
    wording = card.answers if CATEGORY[card.category].spelt else (card.text, *card.answers)
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", " ".join(wording)).casefold())


def _score(words: Iterable[str], shares: Mapping[str, float]) -> float:
    return sum(math.log10(shares.get(word, UNSEEN)) for word in words)


def _scores(card: Card, languages: Iterable[str]) -> dict[str, float]:
    """A letter that only some languages have, such as Ñ, speaks clearly for those."""
    words, on_card = _words(card), set(spelled(card.text))
    return {
        code: _score(words, frequencies(code))
        + (0 if on_card.isdisjoint(orthography(code).own_letters) else CLEAR)
        for code in languages
    }


def _score_of_letters(card: Card, language: str) -> float:
    """The same for a card without words: TZ is rare in English, and Y in German."""
    text = spelled(card.text, language)
    runs = {ORIGINAL: [text], SHAKEN: list(text)}.get(card.category, [])
    return sum(math.log10(_runs(language)[run] + 1) for run in runs)


@cache
def _runs(language: str) -> Counter[str]:
    """How often each run of letters occurs in equally long samples of the commonest words."""
    commonest = islice(frequencies(language), SAMPLE_LENGTH // 2)
    sample = " ".join(spelled(word, language) for word in commonest)[:SAMPLE_LENGTH]
    sizes = range(1, LONGEST_RUN + 1)
    return Counter(sample[start : start + size] for size in sizes for start in range(SAMPLE_LENGTH))
