"""A tool or a hand changes the settings under a game."""

import pytest

from host_tests.firmware.ui.at_the_table import (
    FOUR,
    THREE,
    after,
    by_a_tool,
    by_hand,
    choose,
    lose,
    state_of,
    table,
    with_start_alone,
)
from host_tests.support import caption, finish_round, play_to_the_end, power_cycle, tap_until
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.faces import Home
from passbomb.ui.screens.scores import Scores
from passbomb_tools.decks.board_format import builtin_cards


def under_way():
    return after("Ada", "Ada", "Cy", **THREE)


@pytest.mark.parametrize(
    ("change", "scores"),
    [
        ("names=Cy, Ada, Ben", "Cy 1, Ada 2, Ben 0"),
        ("names=Di, Ada, Ben, Cy", "Di 2, Ada 2, Ben 0, Cy 1"),
        ("names=ADA, Ben, Cy", "ADA 2, Ben 0, Cy 1"),
        ("names=none", "1 2, 2 0, 3 1"),
        ("players=4", "Ada 2, Ben 0, Cy 1, 4 2"),
    ],
)
def test_a_change_that_costs_nobody_anything_counts_without_a_question(change, scores):
    toy = by_a_tool(under_way(), change)
    assert (type(toy.screen), table(toy)) == (Scores, scores)


@pytest.mark.parametrize(
    ("change", "answer", "by_start_alone", "by_that_answer"),
    [
        ("names=Ben, Cy", "Has left", "Ada 2, Ben 0, Cy 1", "Ben 0, Cy 1"),
        ("players=2", "Has left", "Ada 2, Ben 0, Cy 1", "Ada 2, Ben 0"),
        ("names=Ada, Benno, Cy", "Has left", "Ada 2, Benno 0, Cy 1", "Ada 2, Benno 2, Cy 1"),
        ("names=Ben, Cy, Adda", "Is now", "Ada 2, Ben 0, Cy 1, Adda 2", "Ben 0, Cy 1, Adda 2"),
    ],
)
def test_a_change_that_may_cost_someone_their_cards_is_asked_about(
    change, answer, by_start_alone, by_that_answer
):
    kept = with_start_alone(by_a_tool(under_way(), change))
    assert sorted(table(kept).split(", ")) == sorted(by_start_alone.split(", "))
    toy = by_a_tool(under_way(), change)
    toy.choose(answer)
    assert table(toy) == by_that_answer


@pytest.mark.parametrize(
    ("answers", "scores"),
    [
        (("Has left", "Stays"), "Ada 0, Max 1, Ben 0"),
        (("Stays", "Has left"), "Ada 0, Max 3, Ben 0"),
    ],
)
def test_of_two_who_are_called_alike_the_table_says_who_has_left(answers, scores):
    toy = after("Max", "Max", "Max", names="Max, Ada, Max, Ben")
    finish_round(toy, more_selects=2)
    toy = by_a_tool(toy, "names=Ada, Max, Ben")
    assert "What about Max? Stays has 3 cards" in caption(toy)
    choose(toy, *answers)
    assert table(toy) == scores


@pytest.mark.parametrize("names", ["Ada, Ben, Cy, Eve", "Eve, Ben, Cy"])
def test_a_name_that_is_left_standing_in_the_list_brings_nobody_back(names):
    toy = under_way()
    choose(toy, "A player leaves", "Ada")
    assert sorted(by_a_tool(toy, f"names={names}").game.names) == ["Ben", "Cy", "Eve"]


def test_names_that_were_typed_without_commas_are_set_right():
    toy = by_a_tool(after(), "names=Ada Ben Cy")
    assert by_a_tool(toy, "names=Ada, Ben, Cy").game.names == ["Ada", "Ben", "Cy"]


def test_names_for_a_table_whose_numbers_have_a_gap_are_asked_about():
    toy = after("Player 1", "Player 3", "Player 4", "Player 4")
    choose(toy, "A player leaves", "Player 2")
    toy = by_a_tool(toy, "names=Ada, Ben, Cy, Di")
    choose(toy, "Is now Cy", "Is now Di")
    assert table(toy) == "Ada 1, Ben 2, Cy 1, Di 2"


def test_twelve_people_make_way_for_twelve_others_after_a_game():
    toy = after("A1", players=12, names=", ".join(f"A{n}" for n in range(1, 13)))
    choose(toy, "Finish now", "Share the win")
    others = [f"B{n}" for n in range(12)]
    toy = by_a_tool(toy, "names=" + ", ".join(others))
    toy.run(1_000)
    assert (type(toy.screen), toy.game.names) == (Home, others)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace(b"players = 6", b"players = 6,"),
        lambda text: text.replace(b"rounds = 30", b"rounds = 30 rounds"),
        lambda text: text.replace(b"names", b"nmaes").replace(b"language", b"langauge"),
        lambda text: text.replace(b"game = junior", b"game = juniour"),
        lambda text: b"",
        lambda text: None,
    ],
)
def test_a_bad_line_or_a_lost_file_changes_nothing_in_a_running_game(damage):
    settings = {"game": "junior", "language": "de", "players": 6, "rounds": 30}
    toy = after(*["Ada", "Ben", "Cy", "Di"] * 4, names=FOUR["names"], **settings)
    text, before = toy.board.flash.files["settings.txt"], state_of(toy.game)
    played = bytes(toy.game.stacks["asked"].played)
    for file in (damage(text), text):
        toy = with_start_alone(by_hand(toy, file))
        assert state_of(toy.game) == before
        assert {name: stack.played for name, stack in toy.game.stacks.items()} == {"asked": played}
        assert "17/30" in toy.text()


def test_a_good_line_beside_a_bad_one_still_counts():
    toy = under_way()
    text = toy.board.flash.files["settings.txt"] + b"volume = loud\nrounds = 20\n"
    assert with_start_alone(by_hand(toy, text)).game.rounds == 20


def test_another_language_brings_its_cards_at_once():
    toy = by_a_tool(after("Player 1", categories="asked", decks="builtin"), "language=fr")
    assert table(toy) == "1 1, 2 0, 3 0, 4 0"
    tap_until(toy, CardScreen)
    assert toy.card in {card.text for card in builtin_cards("fr")}


@pytest.mark.parametrize(("change", "key"), [("lives=3", "lives"), ("rounds=4", "rounds")])
def test_a_length_that_the_game_can_have_counts_at_once(change, key):
    toy = by_a_tool(under_way(), change)
    assert (type(toy.screen), f"{key}={getattr(toy.game, key)}") == (Scores, change)


@pytest.mark.parametrize("key", ["lives", "rounds"])
def test_a_length_that_would_end_the_game_or_put_someone_out_waits_unless_the_table_wants_it(key):
    toy = by_a_tool(under_way(), f"{key}=2")
    assert f"{key.title()} change in the next game" in toy.text()
    wanted = power_cycle(toy)
    wanted.choose("Change it now")
    assert 0 not in wanted.game.players_in()
    toy = power_cycle(with_start_alone(toy))
    assert (type(toy.screen), toy.game.players_in()) == (Scores, [0, 1, 2])
    play_to_the_end(toy)
    lose(toy, "Ada")
    assert getattr(toy.game, key) == 2


@pytest.mark.parametrize(("answer", "screen"), [("Play on", Scores), ("New game", Home)])
def test_another_game_chosen_by_a_tool_is_asked_about(answer, screen):
    toy = by_a_tool(under_way(), "game=quick")
    toy.choose(answer)
    assert type(toy.screen) is type(power_cycle(toy).screen) is screen
    assert toy.game.players_in() == [0, 1, 2]


def test_tracking_stays_as_it_was_set_wherever_that_was():
    toy = by_a_tool(under_way(), "tracking=on")
    choose(toy, "Settings", "Back")
    assert tap_until(power_cycle(toy), CardScreen).passing
    choose(toy, "Settings", "Track the holder", "off")
    assert not tap_until(power_cycle(toy), CardScreen).passing
