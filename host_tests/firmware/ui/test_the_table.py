"""People come and go, the table finishes early, and the settings change under a game."""

import pytest

from host_tests.support import (
    asks,
    caption,
    finish_round,
    pick,
    play_to_the_end,
    power_cycle,
    screen_toy,
    select,
    start,
    tap_until,
)
from passbomb.ui.screens.burning import CardScreen, ReadAloud
from passbomb.ui.screens.home import Home
from passbomb.ui.screens.scores import Scores, Winner
from passbomb.ui.timer import CalmFace
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.settings_file import apply_changes, parse_assignments

NAMES = {"names": "Ada, Ben, Cy", "players": 3}


def after(*losers, **settings):
    toy = screen_toy(**settings)
    for loser in losers:
        lose(toy, loser)
    return toy


def lose(toy, seat):
    tap_until(toy, asks(toy, "ask_loser"))
    pick(toy, seat)
    toy.run(300)


def in_the_menu(toy, *path):
    select(toy)
    pick(toy, *path)


def table(toy):
    """Each person's cards, clockwise. A power cut must bring back the same."""
    found = []
    for one in (toy, power_cycle(toy)):
        scores = one.screen.scores if isinstance(one.screen, Winner) else one.screen
        found.append(list(zip(scores.names, scores.game.scores, strict=True)))
    assert found[0] == found[1]
    return ", ".join(f"{person} {cards}" for person, cards in found[0])


def by_a_tool(toy, *assignments):
    files = toy.board.flash.files
    files["settings.txt"] = apply_changes(files["settings.txt"], parse_assignments(assignments))
    return power_cycle(toy)


def test_a_late_comer_takes_the_chosen_seat_level_with_the_last_place():
    toy = after(0, 0, 2, **NAMES, tracking="on")
    in_the_menu(toy, "join", 1)
    assert "Hello, Player 4!" in caption(toy)
    assert table(toy) == "Ada 2, 4 2, Ben 0, Cy 1"
    assert (toy.screen.game.played(), toy.screen.game.starter) == (3, 3)
    assert tap_until(toy, CardScreen).passing.players == [0, 1, 2, 3]


def test_with_lives_a_late_comer_has_as_few_as_anyone_who_is_still_in():
    toy = after(0, 1, 0, **NAMES, lives=2)
    assert "Ada is out!" in caption(toy)
    in_the_menu(toy, "join", 3)
    assert table(toy) == "Ada 2, Ben 1, Cy 0, 4 1"


def test_with_lives_a_late_comer_is_level_with_the_last_place_in_a_knock_out_too():
    toy = after(0, **NAMES, lives=2)
    in_the_menu(toy, "finish", "yes")
    tap_until(toy, Scores)
    toy.run(800)
    in_the_menu(toy, "join", 3)
    assert table(toy) == "Ada 1, Ben 0, Cy 0, 4 1"
    assert toy.screen.game.finalists == [1, 2]


def test_whoever_has_left_cannot_win_and_the_others_keep_their_numbers():
    toy = after(1, 2, 2, players=3)
    in_the_menu(toy, "leave", 1)
    assert table(toy) == "2 1, 3 2"
    in_the_menu(toy, "finish", "yes")
    assert (toy.screen.name, power_cycle(toy).screen.name) == ("Player 2", "Player 2")
    lose(toy, 0)
    assert table(toy) == "2 1, 3 0"  # also in the rematch
    in_the_menu(toy, "new_game", "yes")
    lose(toy, 0)
    assert table(toy) == "1 1, 2 0"


def test_an_undo_after_the_renumbering_gives_everyone_their_number_back():
    toy = after(1, players=3, rounds=2)
    in_the_menu(toy, "leave", 1)
    lose(toy, 0)
    in_the_menu(toy, "game", "junior")
    tap_until(toy, ReadAloud)
    in_the_menu(toy, "undo", 1)
    pick(toy, "resume")
    tap_until(toy, Scores)
    assert table(toy) == "2 1, 3 1"


def test_an_undo_leaves_the_players_of_the_next_game_as_they_were_set():
    toy = by_a_tool(after(0, players=2, rounds=1), "players=4")
    in_the_menu(toy, "undo", 1)
    assert (toy.screen.name, toy.app.stage.settings.players) == ("Player 1", 4)


def test_a_double_tap_on_finishing_does_not_skip_the_winner():
    toy = after(0, players=2)
    in_the_menu(toy, "finish")
    select(toy)
    toy.board.press(toy.board.start, 60_000, 210_000)
    start(toy, then_ms=2_500)
    assert isinstance(toy.screen, Winner)


def test_names_for_a_table_that_someone_has_left_are_asked_about():
    toy = after(0, 2, 3, 3, 3)
    in_the_menu(toy, "leave", 2)
    toy = by_a_tool(toy, "names=Ada, Ben, Cy, Di")
    pick(toy, "Cy", "Di")
    assert table(toy) == "Ada 1, Ben 3, Cy 1, Di 3"


def test_someone_who_has_left_can_come_back_by_name():
    toy = after(1, **NAMES)
    in_the_menu(toy, "leave", 1)
    in_the_menu(toy, "join", 1, 1)
    assert table(toy) == "Ben 1, Ada 1, Cy 0"


@pytest.mark.parametrize(
    ("losers", "settings", "winner"),
    [((1,), {"players": 2}, "Player 2"), ((2,), NAMES | {"lives": 1}, "Ben")],
)
def test_the_last_one_at_the_table_wins(losers, settings, winner):
    toy = after(*losers, **settings)
    in_the_menu(toy, "leave", 1, *(["yes"] if settings["players"] == 2 else []))
    assert (toy.screen.name, power_cycle(toy).screen.name) == (winner, winner)


@pytest.mark.parametrize("lives", [0, 3])
def test_finishing_with_a_tie_leads_to_a_knock_out(lives):
    toy = after(0, 0, **NAMES, lives=lives)
    in_the_menu(toy, "finish", "yes")
    assert asks(toy, "knock_out")(toy.screen)
    toy = power_cycle(toy)
    in_the_menu(toy, "join", 3)
    assert toy.screen.game.players_in() == [1, 2]
    assert "in the next game" in caption(toy)
    lose(toy, 1)
    assert toy.screen.name == "Cy"
    in_the_menu(toy, "undo", 2)
    assert toy.screen.name == "Ben"


def test_another_card_is_taken_before_the_fuse_and_the_first_does_not_come_back():
    toy = after(0, card_first="on", categories="asked")
    first = tap_until(toy, ReadAloud).card.text
    in_the_menu(toy, "another_card")
    assert isinstance(toy.screen, ReadAloud)
    assert toy.screen.card.text != first
    game = power_cycle(toy).screen.game
    assert (game.stacks["asked"].left, game.played()) == (toy.screen.cards_left, 1)
    assert game.stacks["asked"].size - toy.screen.cards_left == 2


def test_rounds_lengthen_and_shorten_the_game_in_progress():
    toy = after(0, 0, 1, 0, 0, players=4, rounds=5)
    start(toy, then_ms=1_000)  # past the knock-out's notice
    in_the_menu(toy, "settings", "rounds", 13, "")
    assert "6/13" in caption(toy)
    lose(toy, 2)
    assert by_a_tool(toy, "rounds=2").screen.name == "Player 4"


@pytest.mark.parametrize(
    ("change", "scores"),
    [
        ("names=Cy, Ada, Ben", "Cy 1, Ada 2, Ben 0"),
        ("names=Ben, Cy", "Ben 0, Cy 1"),
        ("names=Di, Ada, Ben, Cy", "Di 2, Ada 2, Ben 0, Cy 1"),
        ("names=ADA, Ben, Cy", "ADA 2, Ben 0, Cy 1"),
        ("names=none", "1 2, 2 0, 3 1"),
        ("players=4", "Ada 2, Ben 0, Cy 1, 4 2"),
    ],
)
def test_scores_stay_with_their_people_when_a_tool_changes_the_table(change, scores):
    assert table(by_a_tool(after(0, 0, 2, **NAMES), change)) == scores


@pytest.mark.parametrize(("answer", "cards"), [("Benno", 0), ("", 2)])
def test_a_new_name_in_an_old_ones_place_is_asked_about(answer, cards):
    toy = by_a_tool(after(0, 0, 2, **NAMES), "names=Ada, Benno, Cy")
    assert "Who is Ben now?" in caption(toy)
    pick(toy, answer)
    assert table(toy) == f"Ada 2, Benno {cards}, Cy 1"


def test_another_language_brings_its_cards_at_once():
    toy = by_a_tool(after(0, categories="asked", decks="builtin"), "language=fr")
    assert table(toy) == "1 1, 2 0, 3 0, 4 0"
    assert tap_until(toy, CardScreen).text in {card.text for card in builtin_cards("fr")}


def test_lives_count_at_once_unless_they_would_put_someone_out():
    assert by_a_tool(after(0), "lives=2").screen.game.lives == 2
    toy = by_a_tool(after(0, 0, players=2, rounds=3), "lives=2")
    assert "lives change in the next game" in caption(toy)
    pick(toy, "resume")
    assert power_cycle(toy).screen.game.lives == 0
    play_to_the_end(toy)
    assert finish_round(toy).lives == 2


@pytest.mark.parametrize(("answer", "screen"), [("resume", Scores), ("new_game", Home)])
def test_another_game_chosen_by_a_tool_is_asked_about(answer, screen):
    toy = by_a_tool(after(0), "game=junior")
    pick(toy, answer)
    assert isinstance(toy.screen, screen)
    assert isinstance(power_cycle(toy).screen, screen)


@pytest.mark.parametrize(("answer", "screen"), [("no", CalmFace), ("yes", Home)])
def test_the_timers_menu_asks_before_another_game_ends_the_waiting_one(answer, screen):
    toy = after(0)
    in_the_menu(toy, "game", "timer")
    in_the_menu(toy, "game", "quick", answer)
    assert isinstance(toy.screen, screen)
    assert ("save.txt" in toy.board.flash.files) == (answer == "no")


def test_tracking_stays_as_it_was_set_wherever_that_was():
    toy = by_a_tool(after(0), "tracking=on")
    in_the_menu(toy, "settings", "")
    assert tap_until(power_cycle(toy), CardScreen).passing
    in_the_menu(toy, "settings", "tracking", "off")
    assert not tap_until(power_cycle(toy), CardScreen).passing
