"""The one rule for a change of the settings, from a menu, a tool or the page alike.

`settings.txt` says what is played, and a game in progress follows it at once, with its scores.
Only another ready game, or lives that would put someone out or back in, need a new game. Then the
table is asked. Scores belong to people: a person is a name, or the digits of a player's number.
"""

from passbomb.settings import ready_games
from passbomb.settings.table import MOST_PLAYERS, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from passbomb.saves.saving import Match


def complete(settings: Settings, asked: "dict[str, Any]") -> "dict[str, Any]":
    """The values that were asked for, and those that their ready game brings."""
    if "game" not in asked:
        return asked
    brought = ready_games.keys_for(settings, asked["game"])
    values = with_a_fuse(settings, brought | asked, asked if _sets_a_fuse(asked) else brought)
    return {key: value for key, value in values.items() if value != getattr(settings, key)} | asked


def _sets_a_fuse(values: "dict[str, Any]") -> bool:
    return "fuse_min" in values or "fuse_max" in values


def with_a_fuse(
    settings: Settings, values: "dict[str, Any]", chosen: "dict[str, Any]"
) -> "dict[str, Any]":
    """The end of the fuse that is not `chosen` gives way, far enough to keep it a surprise."""
    low, high = (values.get(key, getattr(settings, key)) for key in ("fuse_min", "fuse_max"))
    if low < high or not _sets_a_fuse(chosen):
        return values
    if "fuse_max" not in chosen:
        return values | {"fuse_max": min(600, 2 * low)}
    return values if "fuse_min" in chosen else values | {"fuse_min": max(3, high // 2)}


def needs_a_new_game(match: "Match", game: str, lives: int) -> bool:
    """The timer lets the game in progress wait."""
    its_game, its_lives = match.made_for
    lives_fit = lives == its_lives or match.game.can_have(lives)
    return game != "timer" and not (game == its_game and lives_fit)


def people(settings: Settings, count: int = 0) -> list[str]:
    """Those who play, clockwise."""
    found = list(settings.names[: count or settings.players])
    while len(found) < (count or settings.players):
        found.append(next_number(found))
    return found


def renumbered(table: list[str]) -> list[str]:
    """Numbers stay with their people through every rematch. Only the home screen counts anew."""
    return [str(at + 1) if is_a_number(one) else one for at, one in enumerate(table)]


def next_number(table: list[str]) -> str:
    return str(max([len(table)] + [int(one) for one in table if is_a_number(one)]) + 1)


def is_a_number(person: str) -> bool:
    return len(person) < 3 and bool(person) and not person.strip("0123456789")


def seating(settings: Settings, table: list[str]) -> "dict[str, Any]":
    """The values for this table. Names of those who do not play stay, at the end of the list."""
    absent = [one for one in settings.names if one not in table and not is_a_number(one)]
    names = (table + absent)[:MOST_PLAYERS]
    while names and not absent and names[-1] == next_number(names[:-1]):
        names.pop()
    return {"players": len(table), "names": tuple(names)}


def seats_of(before: list[str], now: list[str]) -> list[int | None]:
    """For each person, the seat that they had. None for those of whom that is not sure."""
    seats: list[int | None] = [None] * len(now)
    for seat, person in enumerate(now):
        same = [at for at, one in enumerate(before) if one.lower() == person.lower()]
        seats[seat] = ([at for at in same if at not in seats] + [None])[0]
    for seat, person in enumerate(now[: len(before)]):
        is_open = seats[seat] is None and seat not in seats
        # A numbered seat has got a name, or a named one has lost it.
        pair = (person, before[seat])
        if is_open and str(seat + 1) in pair and not all(map(is_a_number, pair)):
            seats[seat] = seat
    return seats
