"""What the words in a user's table mean, in every language that has a folder."""

import re
import unicodedata
from functools import cache

from passbomb.categories import CATEGORIES
from passbomb.game.deck_format import LEVELS
from passbomb.game.letters import capitals
from passbomb.settings import LANGUAGES
from passbomb.web.rows import ROLES, TYPO
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.sources import screen_texts

_SHORTEST_WITH_TYPOS = 5  # a slip in "Quiz" is just another word


@cache
def heading_words() -> dict[str, str]:
    """By each spelling in capitals, its meaning. The reader only looks words up."""
    named = [(name, name) for name in CATEGORIES]
    for code in LANGUAGES:
        texts, headings = screen_texts(code), read_toml(code, "headings")
        named += [(texts[name], name) for name in CATEGORIES]
        for meaning in (*ROLES, *LEVELS, "neither"):
            named += [(word, meaning) for word in headings.get(meaning, ())]
    words = {one: meaning for word, meaning in reversed(named) for one in _spellings(word)}
    names = (word for word, meaning in words.items() if meaning in CATEGORIES)
    return dict(sorted(({typo: TYPO for name in names for typo in _typos(name)} | words).items()))


def _spellings(word: str) -> set[str]:
    """Also as typed on a keyboard without accents."""
    word = capitals(word.upper())
    decomposed = unicodedata.normalize("NFD", word)
    plain = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return {word, plain, re.sub("([AOU])\u0308", r"\1E", decomposed)}


def _typos(name: str) -> set[str]:
    """With a letter left out, or two neighbours swapped."""
    if len(name) < _SHORTEST_WITH_TYPOS:
        return set()
    cuts = [(name[:at], name[at:]) for at in range(1, len(name))]
    left_out = {start + rest[1:] for start, rest in cuts}
    return left_out | {start[:-1] + rest[0] + start[-1] + rest[1:] for start, rest in cuts}
