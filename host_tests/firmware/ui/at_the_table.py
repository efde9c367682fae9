"""A family at a toy with a screen, who know it only by what it shows."""

from host_tests.support import power_cycle, screen_toy, tap_until
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.scores import Scores
from passbomb_tools.settings_file import apply_changes, parse_assignments

THREE = {"names": "Ada, Ben, Cy", "players": 3}
FOUR = {"names": "Ada, Ben, Cy, Di", "players": 4}


def after(*losers, **settings):
    toy = screen_toy(**settings)
    lose(toy, *losers)
    return toy


def lose(toy, *losers):
    for loser in losers:
        tap_until(toy, WhoHeldIt)
        toy.choose(loser)


def choose(toy, *labels):
    for label in labels:
        toy.choose(label)


def listed(game):
    return ", ".join(f"{name} {cards}" for name, cards in zip(game.names, game.scores, strict=True))


def table(toy):
    """Each person's cards, clockwise. A power cut must bring back the same."""
    assert listed(toy.game) == listed(power_cycle(toy).game)
    return listed(toy.game)


def by_a_tool(toy, *assignments):
    files = toy.board.flash.files
    files["settings.txt"] = apply_changes(files["settings.txt"], parse_assignments(assignments))
    return power_cycle(toy)


def by_hand(toy, text):
    """None deletes the file."""
    toy.board.flash.files.pop("settings.txt", None)
    if text is not None:
        toy.board.flash.files["settings.txt"] = text
    return power_cycle(toy)


def with_start_alone(toy):
    tap_until(toy, Scores, limit=20)
    toy.run(800)
    return toy


def state_of(game):
    """All that a table can see of a game."""
    seats = game.names, game.scores, game.players_in(), game.starter, game.winners()
    wins = [person.wins for person in game.now.seated()]
    return *seats, game.finalists, wins, game.played(), game.rounds, game.lives
