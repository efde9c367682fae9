"""What a change of the settings brings with it, from the menu, a tool or the page alike."""

from passbomb.cards.choice import with_classic
from passbomb.settings import ready_games
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import Settings, value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def with_its_game(settings: Settings, asked: "dict[str, Any]") -> "dict[str, Any]":
    """Choosing a game takes back the last one's keys and sets its own. What is asked for wins."""
    if "game" not in asked:
        return asked
    game, last_game = asked["game"], ready_games.name_of(settings)
    last_keys = GAMES[settings.game] | GAMES[last_game]
    values = ready_games.defaults(game)
    for key in values:
        is_their_own = getattr(settings, key) != last_keys.get(key)
        if is_their_own and key not in GAMES[game]:
            values[key] = getattr(settings, key)
    if "classic" in (game, last_game):
        values["decks"] = with_classic(settings.decks, game == "classic")
    asks_for_a_fuse = "fuse_min" in asked or "fuse_max" in asked
    return with_room_for_the_fuse(
        settings, values | asked, asked if asks_for_a_fuse else GAMES[game]
    )


def with_room_for_the_fuse(
    settings: Settings, values: "dict[str, Any]", chosen: "dict[str, Any]"
) -> "dict[str, Any]":
    """The end of the fuse that is not `chosen` gives way, far enough to keep it a surprise."""
    low, high = (values.get(key, getattr(settings, key)) for key in ("fuse_min", "fuse_max"))
    if low >= high and "fuse_min" in chosen and "fuse_max" not in chosen:
        return values | {"fuse_max": min(600, 2 * low)}
    if low >= high and "fuse_max" in chosen and "fuse_min" not in chosen:
        return values | {"fuse_min": max(3, high // 2)}
    return values


def as_lines(values: "dict[str, Any]") -> dict[str, str | None]:
    """What a game that is chosen here gives anyway has no line, which would overrule the next."""
    given = ready_games.defaults(values["game"]) if "game" in values else {}
    return {
        key: None if key in given and value == given[key] else value_text(value)
        for key, value in values.items()
    }
