"""People come and go, the table finishes early, and any of it can be taken back."""

import pytest

from host_tests.firmware.ui.at_the_table import FOUR, THREE, after, choose, lose, state_of, table
from host_tests.support import caption, power_cycle, select, start, tap_until
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.burning import CardScreen, ReadAloud
from passbomb.ui.screens.faces import CalmFace, Home
from passbomb.ui.screens.rolling import Ready
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.winner import Winner


def test_a_late_comer_takes_the_chosen_seat_level_with_the_last_place():
    toy = after("Ada", "Ada", "Cy", **THREE, tracking="on")
    choose(toy, "A player joins", "Ada")
    assert "Hello, Player 4! You start level with the last place." in caption(toy)
    assert table(toy) == "Ada 2, 4 2, Ben 0, Cy 1"
    assert (toy.game.played(), toy.game.starter) == (3, 3)
    assert tap_until(toy, CardScreen).passing.players == [0, 1, 2, 3]


def test_with_lives_a_late_comer_has_as_few_as_anyone_who_is_still_in():
    toy = after("Ada", "Ben", "Ada", **THREE, lives=2)
    assert "Ada is out!" in caption(toy)
    choose(toy, "A player joins", "Cy")
    assert table(toy) == "Ada 2, Ben 1, Cy 0, 4 1"


@pytest.mark.parametrize("lives", [0, 2])
def test_a_late_comer_to_a_knock_out_waits_for_the_next_game(lives):
    toy = after("Ada", **THREE, lives=lives)
    choose(toy, "Finish now", "Knock-out", "A player joins", "Cy")
    assert "in the next game" in caption(toy)
    assert (table(toy), toy.game.finalists) == ("Ada 1, Ben 0, Cy 0, 4 1", [1, 2])


def test_a_late_comer_is_level_with_the_last_place_after_a_card_was_taken_back():
    toy = after("Ada", "Ada", **THREE)
    choose(toy, "A player joins", "Cy", "Undo: Player 4 joins", "Undo: card for Ada", "Ben")
    choose(toy, "A player joins", "Cy")
    assert table(toy) == "Ada 1, Ben 1, Cy 0, 4 1"


def test_whoever_has_left_cannot_win_and_the_others_keep_their_numbers_until_a_new_game():
    toy = after("Player 2", "Player 3", "Player 3", players=3)
    choose(toy, "A player leaves", "Player 1")
    assert table(toy) == "2 1, 3 2"
    toy.choose("Finish now")
    assert "Player 2 wins!" in set(toy.text()) & set(power_cycle(toy).text())
    lose(toy, "Player 2")
    assert table(toy) == "2 1, 3 0"
    toy.choose("New game")
    assert table(toy) == "1 0, 2 0"


@pytest.mark.parametrize(("missed", "cards"), [((), 0), (("Cy",), 2)])
def test_whoever_comes_back_has_their_own_cards_but_gains_nothing_by_missing_rounds(missed, cards):
    toy = after("Ben", "Ben", **THREE)
    choose(toy, "A player leaves", "Ada")
    toy = power_cycle(toy)
    lose(toy, *missed)
    choose(toy, "A player joins", "Ada", "Ben")
    assert toy.game.names == ["Ben", "Ada", "Cy"]
    assert toy.game.scores[1] == cards


def test_whoever_was_out_stays_out():
    toy = after("Ben", "Ben", **FOUR, lives=2)
    choose(toy, "A player leaves", "Ben")
    lose(toy, "Ada")
    choose(toy, "A player joins", "Ben", "Ada")
    assert (table(toy), toy.game.players_in()) == ("Ada 1, Ben 2, Cy 0, Di 0", [0, 2, 3])


def test_the_number_of_players_goes_down_and_up_again_without_a_trace():
    toy = after("Ada", "Ben", "Cy", **FOUR)
    before = state_of(toy.game)
    choose(toy, "Settings", "Players", "2", "Players", "4", "Back")
    assert state_of(toy.game) == state_of(power_cycle(toy).game) == before


@pytest.mark.parametrize(("key", "slip", "meant"), [("Rounds", "5", "13"), ("Lives", "1", "off")])
def test_a_length_that_ended_the_game_by_mistake_is_set_right_or_undone(key, slip, meant):
    toy = after("Ada", "Ada", "Ben", "Ben", "Ada", "Ben", **THREE)
    before = state_of(toy.game)
    for way_back in (("Settings", key, meant, "Back"), ("Undo",)):
        choose(toy, "Settings", key, slip, "Back")
        assert "Cy wins!" in toy.text()
        choose(toy, *way_back)
        again = power_cycle(toy)
        assert state_of(toy.game) == state_of(again.game) == before
        assert (again.app.stage.props.settings.rounds, again.app.stage.props.settings.lives) == (
            13,
            0,
        )


def test_a_length_that_is_set_after_the_last_round_is_for_the_next_game():
    toy = after("Ada", players=2, names="Ada, Ben", rounds=1)
    choose(toy, "Settings", "Rounds", "5", "Back")
    assert "Ben wins!" in toy.text()
    lose(toy, "Ben")
    assert (toy.game.rounds, table(toy)) == (5, "Ada 0, Ben 1")


def test_leaving_and_an_undo_leave_a_game_with_lives_that_can_be_resumed():
    toy = after("Ben", "Ben", "Ada", "Di", **FOUR, lives=2)
    choose(toy, "A player leaves", "Ada", "Undo")
    assert "Undone: Ada leaves" in toy.text()
    assert table(toy) == "Ada 1, Ben 2, Cy 0, Di 1"


def test_the_last_one_at_the_table_wins_and_has_no_rematch_with_who_has_left():
    toy = after("Ben", players=2, names="Ada, Ben")
    choose(toy, "A player leaves", "Ada")
    assert "Ben wins!" in toy.text()
    start(toy, then_ms=1_500)
    assert (type(toy.screen), table(toy)) == (Home, "Ben 0, 2 0")


def test_the_table_that_is_left_is_the_next_games_and_never_goes_through_the_settings():
    toy = after("Ada", **FOUR)
    settings = toy.board.flash.files["settings.txt"]
    choose(toy, "A player leaves", "Ben", "A player joins", "Player 4", "Ada", "New game")
    assert power_cycle(toy).game.names == ["Ada", "2", "Cy", "Di"]
    assert toy.board.flash.files["settings.txt"] == settings


def test_undo_goes_back_through_every_kind_of_entry_and_says_which():
    toy = after("Ada", **THREE)
    steps = [
        (("A player joins", "Ada"), "Player 4 joins"),
        (("A player leaves", "Ben"), "Ben leaves"),
        (("A player joins", "Ben", "Cy"), "Ben is back"),
        (("Settings", "Rounds", "20", "Back"), "rounds to 20"),
        (("Settings", "Lives", "3", "Back"), "lives to 3"),
        (("Finish now", "Knock-out"), "finishing early"),
        (("Share the win",), "shared win"),
        (("New game",), "new game"),
    ]
    states = []
    for labels, _ in steps:
        states.append(state_of(toy.game))
        choose(toy, *labels)
    for _, said in reversed(steps):
        toy = power_cycle(toy)
        toy.choose(f"Undo: {said}")
        assert state_of(toy.game) == states.pop()
    choose(toy, "Undo: card for Ada", "Undo the round")
    assert (type(toy.screen), table(toy)) == (Home, "Ada 0, Ben 0, Cy 0")


def test_a_card_that_was_given_after_a_stop_can_go_to_nobody_after_all():
    toy = after(**THREE, fuse_min=9, fuse_max=9)
    tap_until(toy, CardScreen)
    start(toy, held_ms=3_100, then_ms=1_500)
    choose(toy, "Ben", "Undo")
    toy = power_cycle(toy)
    toy.choose("Nobody")
    assert table(toy) == "Ada 0, Ben 0, Cy 0"
    toy.choose("Undo: card for nobody")
    assert toy.screen.option.label == "Nobody"


def test_a_rematch_that_was_dealt_by_mistake_gives_way_to_the_result_again():
    toy = after("Ada", players=2, names="Ada, Ben", rounds=1)
    tap_until(toy, Ready)
    toy.choose("Undo: new game")
    assert "Ben wins!" in toy.text()
    choose(toy, "Undo: card for Ada", "Ben")
    assert "Ada wins!" in power_cycle(toy).text()


def test_a_double_tap_on_finishing_does_not_skip_the_winner():
    toy = after("Player 1", players=2)
    select(toy, 6)
    assert toy.screen.option.label == "Finish now"
    toy.board.press(toy.board.start, 60_000, 210_000)
    start(toy, then_ms=2_500)
    assert isinstance(toy.screen, Winner)


def test_a_tie_is_played_off_unless_the_table_shares_the_win():
    toy = after("Ada", **THREE)
    toy.choose("Finish now")
    start(toy, then_ms=1_500)
    lose(toy, "Ben")
    assert "Cy wins!" in toy.text()
    choose(toy, "Undo", "Undo the round", "Share the win")
    assert "Ben, Cy win!" in power_cycle(toy).text()


def wins_shown(toy):
    toy.run(20_000, until=lambda: "Games won" in toy.text())
    return " ".join(toy.text()[:-2])


def test_the_winners_screen_counts_the_games_of_this_table_until_a_new_game():
    toy = after("Ada", "Ben", "Ada", players=2, names="Ada, Ben", rounds=1)
    assert wins_shown(power_cycle(toy)) == "Games won Ada 1 Ben 2"
    choose(toy, "Undo", "Ben")
    assert wins_shown(toy) == "Games won Ada 2 Ben 1"
    toy.choose("New game")
    lose(toy, "Ada")
    assert "Games won" not in wins_shown(toy)


@pytest.mark.parametrize(("answer", "screen"), [("Yes, play on", Scores), ("Yes, finish", Winner)])
def test_an_empty_stack_of_real_cards_may_end_the_game_and_can_be_undone(answer, screen):
    toy = after("Player 1", mode="dice", players=2)
    stack = toy.game.stacks[tap_until(toy, Ready).category]
    left = stack.left
    choose(toy, "This stack is empty", answer)
    assert type(toy.screen) is screen
    toy.choose("Undo")
    assert (type(toy.screen), stack.left) == (Scores, left)


def test_another_card_is_taken_before_the_fuse_and_the_first_does_not_come_back():
    toy = after("Player 1", card_first="on", categories="asked")
    first = tap_until(toy, ReadAloud).burning.text
    toy.choose("Another card")
    assert isinstance(toy.screen, ReadAloud)
    assert toy.screen.burning.text != first
    stack = power_cycle(toy).game.stacks["asked"]
    assert stack.size - stack.left == 3  # with the one that may have been lit


def test_a_longer_game_goes_on_from_its_knock_out():
    toy = after("Ada", "Ada", "Ben", "Ada", "Ada", **FOUR, rounds=5)
    choose(toy, "Knock-out", "Settings", "Rounds", "13", "Back")
    assert ("6/13" in toy.text(), toy.game.players_in()) == (True, [0, 1, 2, 3])


def test_lives_that_would_put_someone_out_wait_for_the_next_game_and_the_toy_says_so():
    toy = after("Ada", "Ada", **THREE)
    choose(toy, "Choose a game", "Quick", "Play on")
    assert "Lives change in the next game" in caption(toy)
    assert (toy.game.lives, toy.game.players_in()) == (0, [0, 1, 2])


@pytest.mark.parametrize(("answer", "played"), [("Play on", 1), ("New game", 0)])
def test_the_game_waits_for_the_timer_and_is_asked_about_before_another_takes_its_place(
    answer, played
):
    toy = after("Ada", **THREE)
    choose(toy, "Choose a game", "Timer")
    assert (type(toy.screen), toy.game) == (CalmFace, None)
    choose(toy, "Choose a game", "Quick", answer)
    assert (toy.game.played(), toy.game.lives) == (played, 2)
    assert isinstance(tap_until(toy, WhoHeldIt), WhoHeldIt)
