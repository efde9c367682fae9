"""The letter rules of Shaken, shared by the referee and the deck check."""

from passbomb.game.letters import capitals
from passbomb_tools.lists.card_rules import MOST_IN_PLACE, in_place, telling_run
from passbomb_tools.proving.orthography import orthography

SHORTEST_SHAKEN_WORD = 4


def letters_not_on_card(card: str, word: str) -> str:
    """The letters that a Shaken word needs beyond those on the card, each as often as it lacks."""
    left = list(capitals(card))
    lacking = ""
    for letter in capitals(word):
        if letter in left:
            left.remove(letter)
        else:
            lacking += letter
    return lacking


def uses_all_letters(card: str, word: str) -> bool:
    """Whether a Shaken word makes its player safe."""
    return sorted(capitals(card)) == sorted(capitals(word))


def can_spell_slur(card: str, language: str) -> bool:
    """`card` is spelled as the language counts letters."""
    return any(not letters_not_on_card(card, slur) for slur in orthography(language).slurs)


def scramble_flaw(scramble: str, solution: str) -> str | None:
    """How the card gives its solution away, if it does."""
    if (count := in_place(scramble, solution)) > MOST_IN_PLACE:
        return f"{count} letters stand where the solution has them"
    if run := telling_run(scramble, solution):
        return f"{run} is a piece of the solution, read forwards or backwards"
    return None
