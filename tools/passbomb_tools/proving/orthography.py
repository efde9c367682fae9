"""How a language spells, from its `spelling.toml`. See docs/contribute/languages.md."""

import unicodedata
from dataclasses import asdict, dataclass, field
from functools import cache

from passbomb_tools.decks.language_files import read_toml, refuse_unknown_keys

# Unicode does not take these apart as it does É.
_WRITTEN_PLAINLY = {"Œ": "OE", "Æ": "AE", "Ĳ": "IJ", "Ø": "O", "Ł": "L", "Đ": "D"}


@dataclass(frozen=True)
class Orthography:
    """Letters and words are in capitals, as the letter games count them."""

    word_lists: str = ""  # the language's code in wordfreq and simplemma
    own_letters: str = ""  # every other accent is dropped
    vowels: str = "AEIOUY"
    capital_nouns: bool = False
    names: list[str] = field(default_factory=list)
    set_phrases: bool = False
    links: list[str] = field(default_factory=list)
    dropped_endings: list[str] = field(default_factory=list)
    vowel_changes: dict[str, str] = field(default_factory=dict)
    affixes: list[str] = field(default_factory=list)
    short_words: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    slurs: list[str] = field(default_factory=list)  # each as its sorted letters

    def fold(self, capitals: str) -> str:
        """Without the accents that do not count."""
        if capitals.isascii():
            return capitals
        return "".join(c if c in self.own_letters else _plain(c) for c in capitals)


def _plain(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return _WRITTEN_PLAINLY.get(base, base)


@cache
def orthography(language: str) -> Orthography:
    """Without the file, accents do not count, as in English, and there are no word lists."""
    table = read_toml(language, "spelling")
    refuse_unknown_keys(table, asdict(Orthography()), language, "spelling")
    return Orthography(**table)
