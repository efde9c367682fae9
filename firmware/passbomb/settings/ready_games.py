"""The ready games. Each is only other defaults for a few settings."""

from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAMES: "dict[str, dict[str, Any]]" = {
    "party": {},
    "classic": {"categories": ("original",)},  # and the deck of that name suits it
    "junior": {
        "categories": ("asked",),
        "difficulty": "easy",
        "card_first": "on",
        "fuse_min": 20,
        "tempo": "warning",
    },
    "quick": {"fuse_min": 5, "fuse_max": 20, "lives": 2},
    "real": {"mode": "dice"},
    "timer": {"mode": "timer"},
    "relay": {"categories": ("asked",), "new_card": "pass"},
}


def defaults(game: str) -> "dict[str, Any]":
    """In this game, for every key that any game sets."""
    return {key: getattr(Settings, key) for keys in GAMES.values() for key in keys} | GAMES[game]


def name_of(settings: Settings) -> str:
    """The game that is being played: `game`, unless the other lines make another one of it."""
    if settings.mode != "cards":
        return "timer" if settings.mode == "timer" else "real"
    if any(_holding(settings, settings.game)):
        return settings.game
    for name in ("junior", "quick", "classic"):  # 1.1.0 wrote a game's keys, and not its name
        if all(_holding(settings, name)) and (name != "classic" or name in settings.decks):
            return name
    return "party"


def _holding(settings: Settings, name: str) -> list[bool]:
    return [getattr(settings, key) == value for key, value in GAMES[name].items()]
