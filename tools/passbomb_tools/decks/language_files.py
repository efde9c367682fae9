"""Reads what a language's folder holds for the tools."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from passbomb.cards.choice import BUILTIN
from passbomb.language import names
from passbomb_tools.errors import UserError
from passbomb_tools.sources import language_folder

VERSION = 1


@cache
def english_name(language: str) -> str:
    return names(language)[1]


def decks_of(language: str) -> list[str]:
    return [
        deck for deck in BUILTIN.values() if (language_folder(language) / f"{deck}.txt").is_file()
    ]


def read_toml(language: str, name: str) -> dict[str, Any]:
    """Empty if the language has no such file."""
    path = language_folder(language) / f"{name}.toml"
    if not path.is_file():
        return {}
    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"Cannot read {path}: {error}.") from error
    if table.pop("version", VERSION) != VERSION:
        raise UserError(f"Cannot read {path}: this passbomb knows only version {VERSION}.")
    return table


def refuse_unknown_keys(
    table: Mapping[str, Any], model: Mapping[str, Any], language: str, name: str
) -> None:
    """Each key must be in the model, with a value of the same kind."""
    path = language_folder(language) / f"{name}.toml"
    for key, value in table.items():
        if key not in model:
            raise UserError(f"{path} has the unknown key '{key}'. Choose from {', '.join(model)}.")
        if type(value) is not type(model[key]):
            raise UserError(f"In {path}, '{key}' must be a {_KINDS[type(model[key])]}.")


_KINDS = {str: "text in quotes", bool: "plain true or false", list: "list", dict: "table"}
