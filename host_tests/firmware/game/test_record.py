"""Whatever the table does, in any order, the record keeps its promises."""

import random

from hypothesis import given
from hypothesis import strategies as st

from host_tests.firmware.ui.at_the_table import state_of
from host_tests.support import decoded, encoded
from passbomb.game import entries, table
from passbomb.game.game import MOST_ENTRIES, Game
from passbomb.game.stack import Stack
from passbomb.saves.match import Match
from passbomb.settings.table import Settings

NAMES = ("Ada", "Zoë", 'A "B" \\', "7")


def play(game, number):
    game.draw(game.open_stacks()[0], random.Random(number).randrange)
    game.explode(game.starter)
    if number % 5:
        game.lose(game.players_in()[number % len(game.players_in())])
    else:
        game.cancel()


def seat(game, number):
    return number % len(game.names)


ACTS = {
    "play": lambda game, n: game.winners() or play(game, n),
    "join": lambda game, n: (
        table.can_join(game) and table.sit_down(game, NAMES[n % 4], seat(game, n))
    ),
    "leave": lambda game, n: (
        game.names[1:] and game.add(entries.LEFT, game.identity(seat(game, n)))
    ),
    "rename": lambda game, n: game.add(entries.RENAMED, game.identity(seat(game, n)), NAMES[n % 4]),
    "reseat": lambda game, n: game.add(
        entries.RESEATED, *[p.identity for p in game.now.seated()][::-1]
    ),
    "rounds": lambda game, n: game.add(entries.ROUNDS, n % 8),
    "lives": lambda game, n: game.add(entries.LIVES, n % 4),
    "finish": lambda game, n: game.add(entries.FINISHED if n % 3 else entries.SHARED),
    "run out": lambda game, n: game.run_out("asked"),
    "next": lambda game, n: table.next_game(game, Settings(), is_afresh=n % 2 == 0),
}
evenings = st.lists(
    st.tuples(st.sampled_from(["play"] * 5 + list(ACTS)), st.integers(0, 30)), max_size=120
)


def new_game():
    return Game(3, 6, {"asked": Stack(9), "famous": Stack(4)}, 1)


@given(evenings)
def test_every_save_that_is_written_can_be_read(acts):
    game = new_game()
    for name, number in acts:
        ACTS[name](game, number)
        save = encoded(Match(game, {"names": ", ".join(NAMES)}))
        again = decoded(save)
        assert (state_of(again.game), encoded(again)) == (state_of(game), save)


@given(evenings)
def test_an_act_followed_by_undo_leaves_the_game_as_it_was(acts):
    game = new_game()
    for name, number in acts:
        before, last = state_of(game), game.entries[-1:]
        ACTS[name](game, number)
        if game.entries and game.entries[-1] is not (last or [None])[0]:
            twin = decoded(encoded(Match(game, {}))).game
            twin.undo()
            assert state_of(twin) == before


@given(evenings)
def test_only_a_lost_round_or_a_new_game_changes_the_cards_of_anyone_at_the_table(acts):
    game = new_game()
    for name, number in acts:
        had, played = {one.identity: one.cards for one in game.now.seated()}, game.played()
        ACTS[name](game, number)
        taken = [one.cards - had[one.identity] for one in game.now.seated() if one.identity in had]
        if name != "next":
            assert [cards for cards in taken if cards] == [1] * (game.played() - played)


def test_999_rounds_stay_small_and_the_last_ones_can_still_be_undone():
    game = Game(12, 999, {"asked": Stack(55)}, 0)
    for number in range(998):
        game.draw(game.open_stacks()[0], random.Random(0).randrange)
        game.explode(0)
        game.lose(number % 12)
    save = encoded(Match(game, {}))
    assert len(save) < 3_000
    game = decoded(save).game
    for _ in range(2 * MOST_ENTRIES):
        game.undo()
    assert (game.played(), game.scores) == (968, [81] * 8 + [80] * 4)
