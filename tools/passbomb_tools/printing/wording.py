"""Everything that the PDF says, from a language's `paper.toml` and `screen.txt`."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from passbomb.cards.categories import CATEGORIES
from passbomb.game.dice import JOKER
from passbomb.language import FALLBACK
from passbomb_tools.decks.language_files import read_toml, refuse_unknown_keys
from passbomb_tools.sources import screen_texts


@dataclass(frozen=True)
class Wording:
    names: dict[str, str]  # of the categories and the dice's faces
    hints: dict[str, str]  # at the foot of a card
    places: dict[str, str]  # where each face of the Original die allows the letters
    cards: str
    blank: str
    dice: str
    dice_how: str
    category_die: str
    original_die: str
    glue: str
    answers: str
    answers_note: str
    rules: str
    tagline: str
    a_round: str
    steps: tuple[str, ...]
    the_cards: str
    categories: dict[str, tuple[str, str]]  # the rule and an example
    small_rules: tuple[tuple[str, str], ...]
    unofficial: str
    making: str
    stacks: str
    how_to: str
    making_steps: tuple[str, ...]
    ruler: str
    roll_category: str = ""
    roll_joker: str = ""
    roll_original: str = ""
    making_dice: str = ""


@cache
def wording_of(language: str) -> Wording:
    """With English for what the language lacks."""
    paper = _completed(read_toml(language, "paper"), read_toml(FALLBACK, "paper"), language)
    screen, faces, categories = screen_texts(language), paper["faces"], paper["categories"]
    paper |= {
        "names": {name: screen[name] for name in (*CATEGORIES, JOKER, *faces)},
        "places": {face: texts["place"] for face, texts in faces.items()},
        "hints": {name: texts["hint"] for name, texts in categories.items()},
        "categories": {
            name: (texts["rule"], texts["example"]) for name, texts in categories.items()
        },
        "small_rules": tuple((rule["heading"], rule["text"]) for rule in paper["small_rules"]),
        "steps": tuple(paper["steps"]),
        "making_steps": tuple(paper["making_steps"]),
    }
    return Wording(**{field.name: paper[field.name] for field in fields(Wording)})


def _completed(table: dict[str, Any], english: dict[str, Any], language: str) -> dict[str, Any]:
    refuse_unknown_keys(table, english, language, "paper")
    return {
        key: _completed(table.get(key, {}), text, language)
        if isinstance(text, dict)
        else table.get(key, text)
        for key, text in english.items()
    }
