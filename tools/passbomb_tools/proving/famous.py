"""The letter rule of Famous, shared by the referee and the deck check."""

from passbomb.language import FALLBACK, installed
from passbomb_tools.proving.orthography import orthography
from passbomb_tools.proving.referee import Verdict, spelled


def is_title(word: str, language: str | None) -> bool:
    """English titles travel with their bearers, so they count in every language."""
    languages = (language, FALLBACK) if language else installed()
    return any(spelled(word, code) in orthography(code).titles for code in languages)


def without_titles(name: str, language: str | None) -> str:
    """A title on its own is a name, as for the singer Prince."""
    words = name.split()
    while len(words) > 1 and is_title(words[0], language):
        del words[0]
    return " ".join(words)


def initials(name: str, language: str | None) -> str:
    """Of the first name, and of the last if there is one."""
    names = [spelling for word in name.split() if (spelling := spelled(word, language))]
    return "".join(one[0] for one in names[:1] + names[1:][-1:])


def judge_famous(card: str, name: str, language: str | None = None) -> Verdict:
    """`card` is two letters."""
    pair = spelled(card, language)
    found = initials(without_titles(name, language), language)
    if sorted(found) == sorted(pair):
        return Verdict(
            True, "first and last name give both letters, so the player is safe this round"
        )
    if found[:1] in list(pair):
        return Verdict(True, f"the first name starts with {found[0]}")
    if initials(name, language)[:1] in list(pair):
        return Verdict(False, "the name begins with a title, which is no first name")
    return Verdict(False, f"the first name starts with neither {pair[0]} nor {pair[1]}")
