"""What wordfreq and simplemma know of a language, indexed for the questions that cards ask."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from passbomb.game import letters
from passbomb.language import FALLBACK, installed
from passbomb_tools.errors import UserError, needs_extra
from passbomb_tools.proving import shaken
from passbomb_tools.proving.orthography import orthography
from passbomb_tools.proving.referee import spelled

# Zipf 3 is once in a million words; each step down is ten times rarer.
EVERYDAY_ZIPF = 4.0
COMMON_ZIPF = 3.0
PART_ZIPF = 2.0
ATTESTED_ZIPF = 1.5

SHORTEST_WORD = 3
LOAN_RATIO = 5  # a word this much more frequent in English is quoted English, or a name
NAME_RATIO = 100  # names travel: English has them at most this much more rarely
INDEXED_RUN = 3
MOST_DOUBLE_S = 4  # each doubles the spellings to look up


class Word(NamedTuple):
    spelling: str  # in capitals, as the letter games count it
    lemma: str


@cache
def with_word_lists() -> tuple[str, ...]:
    """The languages whose cards can be proven, English first."""
    return tuple(code for code in installed() if orthography(code).word_lists)


@cache
def frequencies(language: str) -> Mapping[str, float]:
    """Each word's share of running text, commonest first, in lower case and with ss for ß."""
    if language not in (choices := with_word_lists()):
        raise UserError(f"No word list for '{language}'. Choose {' or '.join(choices)}.")
    with needs_extra("words"):
        import wordfreq
    try:
        return wordfreq.get_frequency_dict(orthography(language).word_lists)
    except (LookupError, ValueError) as error:
        raise _not_covered("wordfreq", language) from error


def _not_covered(library: str, language: str) -> UserError:
    return UserError(
        f"{library} has no list '{orthography(language).word_lists}'. "
        f"Correct or remove word_lists in the spelling.toml of '{language}'."
    )


def _share(zipf: float) -> float:
    return 0.999 * 10 ** (zipf - 9)  # a hair less, so that rounding loses no word on the line


@cache
def word_list(language: str) -> "WordList":
    return WordList(language)


class WordList:
    """Words may be given in any case, and without the accents that do not count.

    Each index is built when it is first needed.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.rules = orthography(language)
        self._frequencies = frequencies(language)
        with needs_extra("words"):
            from simplemma.strategies import DefaultDictionaryFactory
        try:
            self._lemmas = DefaultDictionaryFactory().get_dictionary(self.rules.word_lists)
        except ValueError as error:
            raise _not_covered("simplemma", language) from error

    def is_attested(self, word: str) -> bool:
        """Whether either list has met the word."""
        return any(self._reaches(w, ATTESTED_ZIPF) or self._entry(w) for w in self._accented(word))

    def is_part(self, word: str) -> bool:
        """Whether it is a word that a compound could be built from."""
        zipf = PART_ZIPF if len(word) > SHORTEST_WORD else COMMON_ZIPF
        return any(self._reaches(w, zipf) and self._entry(w) for w in self._accented(word))

    def is_everyday(self, word: str) -> bool:
        """Whether it is ten times as frequent as a common word needs to be."""
        return any(self._reaches(w, EVERYDAY_ZIPF) for w in self._accented(word))

    def as_written(self, word: str) -> str:
        """With the accents, and the noun's capital, that the dictionary gives it."""
        known = next(filter(self._entry, self._accented(word)), word.casefold())
        same = (entry for entry in self._entries(known) if entry.casefold() == known)
        return next(same, known)

    def lemma(self, word: str) -> str:
        """Looked up twice, or Dach (read as a verb) and Dächer would count as two words."""
        first = self._entry(word) or word
        return spelled(self._entry(first) or first)

    def is_headword(self, word: str) -> bool:
        """Whether it is a base form, as Planet is, although it is also a form of planen."""
        return any(
            spelled(entry) == spelled(w) for w in self._accented(word) for entry in self._entries(w)
        )

    def with_run(self, run: str, face: str) -> Iterator[Word]:
        """The common words that answer an Original card, commonest first."""
        for word in self._by_run.get(run[:INDEXED_RUN], ()):
            if run in word.spelling and letters.fits_original(run, word.spelling, face):
                yield word

    def made_from(self, card: str) -> Iterator[Word]:
        """The common words that answer a Shaken card, commonest first."""
        on_card = Counter(card)
        left = (1 << len(self.common)) - 1
        for (letter, count), needy in self._needing.items():
            if count == on_card[letter] + 1:
                left &= ~needy
        while left:
            lowest = left & -left
            left ^= lowest
            word = self.common[lowest.bit_length() - 1]
            long_enough = len(word.spelling) >= shaken.SHORTEST_SHAKEN_WORD
            if long_enough and not shaken.letters_not_on_card(card, word.spelling):
                yield word

    def with_affix(self, affix: str) -> Iterator[str]:
        """The attested words that start or end with these letters."""
        forwards, backwards = self._sorted_both_ways
        yield from _starting_with(affix.casefold(), forwards)
        yield from (word[::-1] for word in _starting_with(affix.casefold()[::-1], backwards))

    @cached_property
    def common(self) -> list[Word]:
        plain = filter(self._is_plain, self._down_to(COMMON_ZIPF))
        return [Word(spelled(word, self.language), self.lemma(word)) for word in plain]

    @cached_property
    def base_forms(self) -> set[Word]:
        return {word for word in self.common if self.is_headword(word.spelling)}

    def _is_plain(self, word: str) -> bool:
        """False for what would pad a count: fragments, acronyms, names and quoted English."""
        entry = self._entry(word)
        spelling = spelled(word, self.language)
        if (
            entry is None
            or len(word) < SHORTEST_WORD
            or set(self.rules.vowels).isdisjoint(spelling)
        ):
            return False
        if entry.isupper() or (word not in self._lemmas and word.upper() in self._lemmas):
            return False
        in_english = frequencies(FALLBACK).get(word, 0) / self._frequencies[word]
        if in_english >= LOAN_RATIO or spelled(entry, self.language) in self.rules.names:
            return False
        if entry.islower() or not self.rules.capital_nouns:
            return entry.islower()
        return entry in self._declined or not self._travels(entry.casefold())

    def _travels(self, word: str) -> bool:
        """A sign of a name, which also costs a few loan words such as the German Hotel."""
        return NAME_RATIO * frequencies(FALLBACK).get(word, 0) > self._frequencies.get(word, 0)

    @cached_property
    def _declined(self) -> set[str]:
        """Nouns with a form in use that no name has. A name only ever takes an s."""
        forms = ((word, self._lemmas.get(word.capitalize())) for word in self._down_to(PART_ZIPF))
        return {
            lemma
            for word, lemma in forms
            if lemma and word.removesuffix("s") != lemma.casefold().removesuffix("s")
        }

    def _accented(self, word: str) -> Iterator[str]:
        """The word itself, and then those that the letter games spell in this way."""
        yield word.casefold()
        yield from self._by_plain_spelling.get(word.upper(), ())

    @cached_property
    def _by_plain_spelling(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for word in self._down_to(ATTESTED_ZIPF):
            if not word.isascii() and (plain := self.rules.fold(word.upper())) != word.upper():
                index[plain].append(word)
        return index

    def _reaches(self, word: str, zipf: float) -> bool:
        return self._frequencies.get(word.casefold(), 0) >= _share(zipf)

    def _down_to(self, zipf: float) -> list[str]:
        least = _share(zipf)
        return [w for w, share in self._frequencies.items() if share >= least and w.isalpha()]

    def _entry(self, word: str) -> str | None:
        return next(self._entries(word), None)

    def _entries(self, word: str) -> Iterator[str]:
        """simplemma's lemmas. It needs the ß and the noun's capital that wordfreq has dropped."""
        first, *others = word.casefold().split("ss", MOST_DOUBLE_S)
        for joints in product(("ß", "ss"), repeat=len(others)):
            spelling = first + "".join(map(str.__add__, joints, others))
            yield from filter(None, map(self._lemmas.get, (spelling, spelling.capitalize())))

    @cached_property
    def _by_run(self) -> dict[str, list[Word]]:
        index = defaultdict(list)
        for word in self.common:
            places = product(range(len(word.spelling)), range(1, INDEXED_RUN + 1))
            for run in {word.spelling[start : start + size] for start, size in places}:
                index[run].append(word)
        return index

    @cached_property
    def _needing(self) -> dict[tuple[str, int], int]:
        """For a letter and a count, one bit for each common word that has it at least so often."""
        bits: dict[tuple[str, int], int] = defaultdict(int)
        for place, word in enumerate(self.common):
            for letter, count in Counter(word.spelling).items():
                for needed in range(1, count + 1):
                    bits[letter, needed] |= 1 << place
        return bits

    @cached_property
    def _sorted_both_ways(self) -> tuple[list[str], list[str]]:
        words = self._down_to(ATTESTED_ZIPF)
        return sorted(words), sorted(word[::-1] for word in words)


def _starting_with(start: str, ordered: list[str]) -> Iterator[str]:
    place = bisect_left(ordered, start)
    while place < len(ordered) and ordered[place].startswith(start):
        yield ordered[place]
        place += 1
