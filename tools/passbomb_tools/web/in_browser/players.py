"""The page's list of players. Each change is an entry in the game's record, as on the toy."""

from passbomb.display.words import Words
from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.game.standings import Person, is_a_number
from passbomb.settings.table import LONGEST_NAME, Settings
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def describe(words: Words, game: Game) -> dict[str, object]:
    """As `page/players.js` describes it."""
    return {
        "seated": [_described(words, person) for person in game.now.seated()],
        "away": [_described(words, person) for person in table.who_has_left(game)],
        "canJoin": table.can_join(game),
        "canLeave": table.can_leave(game),
        "longestName": LONGEST_NAME,
    }


def _described(words: Words, person: Person) -> dict[str, object]:
    return {
        "identity": person.identity,
        "name": person.name,
        "label": label_of(words, person.name),
        "isANumber": is_a_number(person.name),
    }


def _seat_of(game: Game, identity: int) -> int:
    return game.now.seated().index(game.now.person(identity))


def _join(game: Game, settings: Settings, name: str) -> None:
    if table.can_join(game):
        table.join(game, settings, name or game.now.next_number(), len(game.names))


def _come_back(game: Game, settings: Settings, identity: int) -> None:
    """To the seat that they had."""
    table.make_way(game, settings, entries.LEFT)
    if table.can_join(game):
        game.add(entries.CAME_BACK, identity, None)


def _leave(game: Game, settings: Settings, identity: int) -> None:
    if table.can_leave(game):
        table.leave(game, settings, _seat_of(game, identity))


def _rename(game: Game, settings: Settings, identity: int, name: str) -> None:
    """Whoever loses their name gets a number."""
    before = game.now.person(identity).name
    if not name:
        name = before if is_a_number(before) else game.now.next_number()
    if name != before:
        game.add(entries.RENAMED, identity, name)


def _move(game: Game, settings: Settings, identity: int, seats: int) -> None:
    """They swap with a neighbour. The table is round, so the first and the last are neighbours."""
    table.make_way(game, settings)
    order = [person.identity for person in game.now.seated()]
    here = order.index(identity)
    there = (here + seats) % len(order)
    order[here], order[there] = order[there], order[here]
    game.add(entries.RESEATED, *order)


ACTS: "dict[str, Callable[..., None]]" = {
    "join": _join,
    "come_back": _come_back,
    "leave": _leave,
    "rename": _rename,
    "move": _move,
}
