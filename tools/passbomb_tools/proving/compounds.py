"""Tells a compound from a word that merely contains another: "Phase" has no "Hase"."""

import re
from collections.abc import Iterator

from passbomb.language import installed
from passbomb_tools.decks.language_files import english_name
from passbomb_tools.proving.orthography import Orthography, orthography
from passbomb_tools.proving.referee import Verdict, spelled
from passbomb_tools.proving.words import SHORTEST_WORD, WordList


def parts_of(phrase: str) -> list[str]:
    """The words of "ice cream", "T-shirt" or "château d'eau"."""
    return [part for part in re.split(r"[\s'’-]+", phrase) if spelled(part)]


def _links(language: str | None) -> set[str]:
    languages = [language] if language else installed()
    return {"", *(link for code in languages for link in orthography(code).links)}


def judge_attached(card: str, word: str, language: str | None = None) -> Verdict:
    """Without a language, the card's word may bend as any language lets it."""
    plain, compound = spelled(card, language), spelled(word, language)
    if is_phrase_with(card, word, language) or _has_room_for_a_word(plain, compound, language):
        return Verdict(True, "the word has the card's word and more")
    for code in [language] if language else installed():
        bent = () if plain in compound else _stems(plain, orthography(code))
        first_parts = (stem for stem in bent if compound.startswith(stem))
        if any(_has_room_for_a_word(stem, compound, code) for stem in first_parts):
            allowed = f"as {english_name(code)} compounds allow"
            return Verdict(True, f"the word has the card's word in a changed form, {allowed}")
    if plain in compound:
        return Verdict(False, "what stands beside the card's word is too short for another word")
    return Verdict(False, "the word does not have the card's word in it")


def _has_room_for_a_word(stem: str, compound: str, language: str | None) -> bool:
    """One letter before it is no word ("Phase"), and nor is an ending after it ("Hasen")."""
    if stem not in compound:
        return False
    endings = _links(language)
    return any(
        len(before) > 1 or (not before and len(after) > 1 and after not in endings)
        for before, _, after in (compound.partition(stem), compound.rpartition(stem))
    )


def is_phrase_with(word: str, phrase: str, language: str | None) -> bool:
    """Whether the word, perhaps with a link such as a plural's s, is one of several."""
    parts = [spelled(part, language) for part in parts_of(phrase)]
    forms = {spelled(word, language) + link for link in _links(language)}
    return not forms.isdisjoint(parts) and not forms.issuperset(parts)


def surroundings(word: str, compound: str, language: str) -> Iterator[tuple[str, str]]:
    """What stands before and after the word, for each way to find it in the compound."""
    compound = spelled(compound, language)
    for stem in _stems(spelled(word, language), orthography(language)):
        before, found, after = compound.partition(stem)
        if found:
            yield before, after
            yield compound.rpartition(stem)[::2]


def _stems(word: str, rules: Orthography) -> Iterator[str]:
    """A first part may bend: Schule in Schulbus, Huhn in Hühnerei, backen in Backofen."""
    yield word
    for ending in rules.dropped_endings:
        if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_WORD:
            yield word.removesuffix(ending)
    if rules.vowel_changes:
        longest_first = sorted(rules.vowel_changes, key=len, reverse=True)
        for last in list(re.finditer("|".join(map(re.escape, longest_first)), word))[-1:]:
            yield word[: last.start()] + rules.vowel_changes[last[0]] + word[last.end() :]


def is_compound_of(word: str, compound: str, words: WordList) -> bool:
    """Whether all that stands beside the word is words too. Spelling cannot unmask "carpet"."""
    for before, after in surroundings(word, compound, words.language):
        opens = not before or _is_first_part(before, words)
        is_plural = bool(before) and after in words.rules.links  # as in rompe-cabeza-s
        closes = not after or is_plural or _is_last_part(after, words)
        if opens and closes and (before or after):
            return True
    return False


def is_compound(compound: str, words: WordList) -> bool:
    """Whether it falls into two words."""
    whole = spelled(compound, words.language)
    return any(
        _is_first_part(whole[:cut], words) and _is_word(whole[cut:], words)
        for cut in range(2, len(whole) - 1)
    )


def _is_first_part(part: str, words: WordList) -> bool:
    if part in words.rules.affixes:
        return False
    forms = [part.removesuffix(link) for link in ("", *words.rules.links)]
    if len(part) >= SHORTEST_WORD:
        forms += [part + ending for ending in words.rules.dropped_endings]
    return any(_is_word(form, words) for form in set(forms))


def _is_last_part(part: str, words: WordList) -> bool:
    forms = {part.removeprefix(link) for link in ("", *words.rules.links)}
    return part not in words.rules.affixes and any(_is_word(form, words) for form in forms)


def _is_word(part: str, words: WordList) -> bool:
    if len(part) < SHORTEST_WORD:
        return part in words.rules.short_words
    return part not in words.rules.affixes and words.is_part(part)
