"""All that the pages say in a language, as one flat table: {"play.rules": "Rules", ...}."""

from typing import Any

from passbomb.language import FALLBACK
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.errors import UserError
from passbomb_tools.sources import language_folder, screen_texts

_FROM_PAPER = ("rules", "tagline", "a_round", "the_cards", "unofficial")
_PAPER_TABLES = ("faces", "categories", "small_rules")


def flattened(value: Any, name: str = "") -> dict[str, str]:
    if not isinstance(value, dict | list):
        return {name: str(value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {
        key: text
        for part, inner in parts
        for key, text in flattened(inner, f"{name}.{part}".lstrip(".")).items()
    }


def _own_words(code: str) -> dict[str, str]:
    paper = read_toml(code, "paper")
    rules = {key: paper[key] for key in _FROM_PAPER + _PAPER_TABLES if key in paper}
    return flattened(read_toml(code, "web") | {"paper": rules})


def words_of(code: str) -> dict[str, str]:
    """With English for what the language lacks."""
    english, own = _own_words(FALLBACK), _own_words(code)
    for key in own.keys() - english.keys():
        if not key.startswith("paper."):
            raise UserError(f"{language_folder(code) / 'web.toml'} has the unknown key '{key}'.")
    return english | own | flattened(screen_texts(code), "screen")
