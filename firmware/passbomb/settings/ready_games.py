"""The ready games. Each only sets a few keys, and the next one takes them back."""

from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAMES: "dict[str, dict[str, Any]]" = {
    "party": {},
    "classic": {"categories": ("original",)},  # and the deck of that name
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
}


def name_of(settings: Settings) -> str:
    """The game that is being played. `game` says so only while some of its keys still hold."""
    if settings.mode != "cards":
        return "timer" if settings.mode == "timer" else "real"
    if any(_holding(settings, settings.game)):
        return settings.game
    for name in ("junior", "quick", "classic"):  # a file may be older than the key `game`
        if all(_holding(settings, name)) and (name != "classic" or name in settings.decks):
            return name
    return "party"


def _holding(settings: Settings, name: str) -> list[bool]:
    return [getattr(settings, key) == value for key, value in GAMES[name].items()]


def keys_for(settings: Settings, name: str) -> "dict[str, Any]":
    """What choosing this game sets. A key that was changed since the last game set it stays."""
    last = (settings.game, name_of(settings))
    values = {
        key: getattr(Settings, key)
        for one in last
        for key, value in GAMES[one].items()
        if getattr(settings, key) == value
    }
    decks = settings.decks.split(", ")
    if name == "classic" and name not in decks:
        decks.append(name)
    elif name != "classic" and "classic" in last and "classic" in decks:
        decks.remove("classic")
    if name in ("party", "junior") and "extra" not in decks and {"all", "builtin"} & set(decks):
        decks.append("extra")
    return values | GAMES[name] | {"game": name, "decks": ", ".join(decks) or Settings.decks}
