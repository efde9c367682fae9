"""What the table can do between rounds, from the toy's menu and from the page alike.

A game that has been won stays as it is: whatever is done then is done to the next one.
"""

from passbomb.game import entries
from passbomb.game.game import Game
from passbomb.game.standings import Person, next_number
from passbomb.settings.table import MOST_PLAYERS, Settings


def names_in(settings: Settings) -> list[str]:
    """The table that the settings describe. Those beyond the list of names have numbers."""
    names = list(settings.names[: settings.players])
    while len(names) < settings.players:
        names.append(next_number(names, len(names)))
    return names


def first_game(settings: Settings, starter: int) -> Game:
    game = Game(settings.players, settings.rounds, {}, starter, settings.lives)
    for person, name in zip(game.opening.people, names_in(settings)):
        person.name = name
    game.open_with(game.opening, [])
    return game


def next_game(game: Game, settings: Settings, is_afresh: bool = False) -> None:
    """The winner begins it. Afresh, nobody has won yet, and the numbers are counted anew."""
    starter = game.identity(game.starter)
    game.add(entries.NEW_GAME, starter, settings.rounds, settings.lives, is_afresh)


def is_closed(game: Game, *slips: str) -> bool:
    """Whether it is won, other than by one of these kinds of entry, which the next can mend."""
    was_a_slip = bool(game.entries) and game.entries[-1][0] in slips
    return bool(game.winners()) and not was_a_slip


def make_way(game: Game, settings: Settings, *slips: str) -> None:
    if is_closed(game, *slips):
        next_game(game, settings)


def takes_a_new_length(game: Game) -> bool:
    """Whether a change of the rounds or the lives concerns this game, and not only the next."""
    return not is_closed(game, entries.ROUNDS, entries.LIVES)


def can_join(game: Game) -> bool:
    return len(game.names) < MOST_PLAYERS


def can_leave(game: Game) -> bool:
    """Of two, one may give up a game under way. Otherwise two must stay to play."""
    return len(game.names) > 2 or game.is_under_way()


def who_has_left(game: Game) -> list[Person]:
    """The last to go comes first."""
    return [game.now.person(identity) for identity in reversed(game.now.away)]


def spare_names(game: Game, settings: Settings) -> list[str]:
    """Names in the settings beyond their number of players, unless the table knows them."""
    known = [person.name for person in game.now.people]
    return [name for name in settings.names[settings.players :] if name not in known]


def join(game: Game, settings: Settings, name: str, seat: int) -> None:
    make_way(game, settings, entries.LEFT)
    sit_down(game, name, seat)


def sit_down(game: Game, name: str, seat: int) -> None:
    """Someone of that name who has left comes back, with their own cards."""
    for person in who_has_left(game):
        if person.name.lower() == name.lower():
            game.add(entries.CAME_BACK, person.identity, seat)
            return
    game.add(entries.JOINED, name, seat)


def leave(game: Game, settings: Settings, seat: int) -> None:
    make_way(game, settings)
    game.add(entries.LEFT, game.identity(seat))


def resize(game: Game, settings: Settings, players: int) -> None:
    """The last seats are given up first, and whoever had them is the first to come back."""
    if players > len(game.names):
        make_way(game, settings, entries.LEFT)
    elif players < len(game.names):
        make_way(game, settings)
    while len(game.names) > players:
        game.add(entries.LEFT, game.identity(-1))
    while len(game.names) < players:
        if game.now.away:
            game.add(entries.CAME_BACK, game.now.away[-1], None)
        else:
            game.add(entries.JOINED, _next_name(game, settings), len(game.names))


def _next_name(game: Game, settings: Settings) -> str:
    """The name that the settings have for the next seat, or else a number."""
    for name in settings.names[len(game.names) :]:
        if name not in game.names:
            return name
    return game.now.next_number()
