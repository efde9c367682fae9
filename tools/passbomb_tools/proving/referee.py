"""Settles a challenge on the letters, with the firmware's own rules."""

import unicodedata
from dataclasses import dataclass

from passbomb.game import letters
from passbomb_tools.proving import shaken
from passbomb_tools.proving.orthography import orthography


@dataclass(frozen=True)
class Verdict:
    valid: bool
    reason: str  # never quotes the word, so that a script can search it for "safe"


def spelled(text: str, language: str | None = None) -> str:
    """The text as a card would spell it: capitals, no spaces or hyphens.

    The language says which accents count. Without one, they all do.
    """
    composed = unicodedata.normalize("NFC", text).upper()
    capitals = letters.capitals("".join(sign for sign in composed if sign.isalnum()))
    return orthography(language).fold(capitals) if language else capitals


def judge_original(card: str, word: str, face: str, language: str | None = None) -> Verdict:
    card, word = spelled(card, language), spelled(word, language)
    if letters.fits_original(card, word, face):
        return Verdict(True, f"the word has the card's letters {_ALLOWED[face]}")
    if card not in word:
        return Verdict(False, "the word does not have the card's letters together and in order")
    place = "start" if face == letters.TICK else "end"
    return Verdict(
        False, f"the card's letters stand only at the {place}, which {face.title()} forbids"
    )


_ALLOWED = {
    letters.TICK: "after its start, as Tick demands",
    letters.TICK_TACK: "together, and Tick-Tack allows them anywhere",
    letters.BOMB: "before its end, as Bomb demands",
}


def judge_shaken(card: str, word: str, language: str | None = None) -> Verdict:
    card, word = spelled(card, language), spelled(word, language)
    if lacking := shaken.letters_not_on_card(card, word):
        shortages = (_shortage(letter, card, word) for letter in dict.fromkeys(lacking))
        return Verdict(False, "; ".join(shortages))
    if len(word) < shaken.SHORTEST_SHAKEN_WORD:
        return Verdict(
            False,
            f"a word needs at least {shaken.SHORTEST_SHAKEN_WORD} letters, not {len(word)}",
        )
    if shaken.uses_all_letters(card, word):
        return Verdict(True, "the word uses all the letters, so the player is safe this round")
    return Verdict(True, f"the word uses {len(word)} of the card's {len(card)} letters")


def _shortage(letter: str, card: str, word: str) -> str:
    if letter not in card:
        return f"the card has no {letter}"
    return f"the word needs {word.count(letter)} of {letter} and the card has {card.count(letter)}"
