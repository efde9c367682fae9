"""What the words in a user's table mean, in every language that has a folder."""

import re
import unicodedata
from functools import cache

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import LEVELS
from passbomb.settings.table import LANGUAGES
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.lists import meanings
from passbomb_tools.sources import screen_texts

_LONG_NAME = 5  # a slip in "Quiz" is just another word


@cache
def heading_words() -> dict[str, str]:
    """By each spelling in small letters, its meaning. The reader only looks words up."""
    named = [(name, name) for name in CATEGORIES]
    for code in LANGUAGES:
        texts, headings = screen_texts(code), read_toml(code, "headings")
        named += [(texts[name], name) for name in CATEGORIES]
        for meaning in (*CATEGORIES, *LEVELS, *meanings.ROLES, *meanings.OTHERS):
            named += [(word, meaning) for word in headings.get(meaning, ())]
    words = {one: meaning for word, meaning in reversed(named) for one in _spellings(word)}
    names = (word for word in words if words[word] in CATEGORIES and len(word) >= _LONG_NAME)
    typos = {typo: meanings.TYPO for name in names for typo in _typos(name)}
    return dict(sorted((typos | words).items()))


def _spellings(word: str) -> set[str]:
    """Also as typed without accents, and as the browser's lower() leaves it, which knows no Ü."""
    decomposed = unicodedata.normalize("NFD", word.casefold())
    plain = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    cases = {one.encode().lower().decode() for one in (word.lower(), word.upper(), word.title())}
    return cases | {plain, re.sub("([aou])\u0308", r"\1e", decomposed)}


def _typos(name: str) -> set[str]:
    """With a letter left out, or two neighbours swapped."""
    cuts = [(name[:at], name[at:]) for at in range(1, len(name))]
    left_out = {start + rest[1:] for start, rest in cuts}
    return left_out | {start[:-1] + rest[0] + start[-1] + rest[1:] for start, rest in cuts}
