"""A game, round by round."""

import pytest

from host_tests.support import (
    QUICK,
    asks,
    board_with,
    caption,
    explosions,
    finish_round,
    pick,
    play_to_the_end,
    power_cycle,
    screen_toy,
    select,
    sounds,
    start,
    switch_on,
    tap_until,
)
from passbomb.game.letters import fits_original
from passbomb.ui.screens.answers import NOBODY
from passbomb.ui.screens.burning import CardScreen, ReadAloud
from passbomb.ui.screens.faces import CalmFace, Home, WorriedFace
from passbomb.ui.screens.rolling import Ready, Tumble, Unlit
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.winner import Winner
from passbomb_tools.sim.display import Display

OWN = b"# passbomb deck 1\nasked\tWho is in our family?\tGran | Rex\n"


def presses_to_the_fuse(toy):
    """Unhurried ones. A Joker and the start of a knock-out may each add one, and do not count."""
    count = 0
    while not toy.app.bomb.ticking:
        count += not any(asks(toy, key)(toy.screen) for key in ("ask_category", "ask_tie"))
        start(toy, then_ms=1_500)
        if isinstance(toy.screen, Winner):
            return None
        assert count < 10
    toy.run(6_000)
    return count


@pytest.mark.parametrize(
    "options",
    [{}, {"mode": "dice"}, {"tracking": "on", "card_first": "on"}, {"lives": 2}],
    ids=str,
)
@pytest.mark.parametrize("files", [{}, {"decks/a.txt": OWN}], ids=["built-in", "own"])
def test_three_presses_lead_to_every_fuse(options, files):
    toy = switch_on(board_with(files, Display(), **QUICK, rounds=5, **options))
    assert presses_to_the_fuse(toy) <= 5  # the very first power-on asks for language, game, players
    assert presses_to_the_fuse(toy) == 3
    toy = power_cycle(toy)
    while (count := presses_to_the_fuse(toy)) is not None:
        assert count == 3
    assert presses_to_the_fuse(power_cycle(toy)) == 2  # at the winner
    assert presses_to_the_fuse(toy) == 2  # the rematch
    finish_round(toy)
    assert presses_to_the_fuse(power_cycle(toy)) == 2


@pytest.mark.parametrize("mode", ["cards", "dice"])
def test_taps_of_start_alone_play_a_whole_game(mode):
    toy = screen_toy(mode=mode)
    play_to_the_end(toy)
    assert len(explosions(toy.board)) == 13 + 2  # one player lost them all, three were tied
    assert max(s.length for s in sounds(toy.board) if s not in explosions(toy.board)) < 300
    assert finish_round(toy).played() == 1


def test_the_dice_and_the_fanfare_are_over_within_a_second_and_play_whole():
    toy = screen_toy(players=2, rounds=1, categories="original")
    for screen in (Ready, Winner):
        toy.board.outputs[:] = toy.board.outputs[-1:]
        start(toy, held_ms=30, then_ms=970)
        assert isinstance(toy.screen, screen)
        assert toy.screen.frame() == toy.screen.frames
        assert len(sounds(toy.board)) == {Ready: 6, Winner: 7}[screen]  # with the click
        if screen is Ready:
            tap_until(toy, asks(toy, "ask_loser"))


def test_timer_mode_is_the_bomb_with_a_face_and_select_leads_out():
    toy = screen_toy(mode="timer")
    calm = toy.frame()
    start(toy)
    assert isinstance(toy.screen, WorriedFace)
    assert toy.frame() != calm
    toy.run(6_000)
    assert isinstance(toy.screen, CalmFace)
    assert len(explosions(toy.board)) == 1
    select(toy)
    pick(toy, "game", "party")
    assert isinstance(toy.screen, Home)


def test_the_first_player_is_drawn_and_is_the_one_shown():
    assert {screen_toy(seed=seed).game.starter for seed in range(16)} == {0, 1, 2, 3}
    toy = screen_toy(names="Al, Bo, Cy, Di", seed=3)
    starter = toy.game.starter
    assert f"{('Al', 'Bo', 'Cy', 'Di')[starter]} rolls" in caption(toy)
    assert tap_until(toy, asks(toy, "ask_loser")).value() == starter


@pytest.mark.parametrize("card_first", ["off", "on"])
def test_the_card_is_shown_only_once_the_fuse_is_lit_unless_it_is_to_be_read_aloud(card_first):
    def until_lit(text):
        deck = {"decks/a.txt": OWN.replace(b"Who", text)}
        toy = screen_toy(deck, decks="own", card_first=card_first)
        assert isinstance(tap_until(toy, Unlit), ReadAloud) == (card_first == "on")
        toy.run(2_000)
        before = toy.frame()
        start(toy, held_ms=30, then_ms=50)
        return before, toy.frame()

    (before, card), (other_before, other_card) = until_lit(b"Who"), until_lit(b"What")
    assert (before == other_before) == (card_first == "off")
    assert card != other_card


def test_both_dice_tumble_together_so_a_joker_for_original_needs_no_second_roll():
    toy = screen_toy(rounds=0)
    tap_until(toy, asks(toy, "ask_category"))
    pick(toy, "original")
    assert isinstance(toy.screen, Ready)
    assert toy.screen.face in ("tick", "tick-tack", "bomb")


def test_the_sample_answers_fit_the_face():
    toy = screen_toy(categories="original")
    faces = set()
    for _ in range(10):
        card = tap_until(toy, CardScreen)
        answers = tap_until(toy, asks(toy, "ask_loser")).answers.samples
        assert answers
        assert all(fits_original(card.text, word, card.face) for word in answers)
        faces.add(card.face)
    assert len(faces) == 3


def test_the_card_and_its_answers_are_shown_without_a_press_and_take_turns_with_the_scores():
    toy = screen_toy({"decks/a.txt": OWN}, decks="own", names="Zoë, Łucja")
    tap_until(toy, asks(toy, "ask_loser"))
    assert "Who is in our family? Gran, Rex" in caption(toy)
    start(toy, then_ms=1_000)
    seen = []
    for _ in range(3):
        seen.append(("Łucja" in caption(toy), "Gran, Rex" in caption(toy)))
        toy.run(4_000)
    assert seen == [(True, False), (False, True), (True, False)]
    toy.run(45_000)
    assert "Łucja" in caption(toy)
    assert toy.screen.due_ms() > 50_000


def test_dice_mode_counts_55_cards_down_and_shows_none():
    toy = screen_toy(mode="dice", categories="famous")
    for left in (55, 54, 53):
        tap_until(toy, Ready)
        assert toy.game.stacks["famous"].left == left
        assert tap_until(toy, CardScreen).card is None


@pytest.mark.parametrize("rounds", [0, 13])
def test_the_table_can_say_that_a_real_stack_is_empty(rounds):
    toy = screen_toy(mode="dice", categories="famous, asked", players=2, rounds=rounds)
    finish_round(toy)
    gone = tap_until(toy, Ready).category
    toy.choose("This stack is empty")
    toy.choose("Yes, play on")
    assert type(toy.screen) is (Scores if rounds else Winner)
    for _ in range(5 if rounds else 0):
        assert tap_until(toy, CardScreen).category != gone
        finish_round(toy)


def test_a_small_deck_is_shuffled_again_and_does_not_end_the_game():
    toy = screen_toy({"decks/a.txt": OWN}, decks="own", players=2, rounds=5)
    assert play_to_the_end(toy).game.played() == 5


def test_tracking_follows_passes_safety_and_challenges_and_preselects_the_loser():
    toy = screen_toy(tracking="on", categories="famous", fuse_min=9, fuse_max=9)
    passing = tap_until(toy, CardScreen).passing
    assert "both initials" in caption(toy)
    first = passing.holder
    holders, bottom_lines = [], []
    for act, held_ms in ((start, 60), (select, 60), (select, 700), *[(start, 60)] * 3):
        picture = toy.frame()
        act(toy, held_ms=held_ms)
        holders.append((passing.holder - first) % 4)
        bottom_lines.append(toy.frame()[-128:])
        assert toy.frame() != picture
    assert holders == [1, 0, 1, 2, 3, 1]
    assert bottom_lines[1] != bottom_lines[2]  # it names who is safe
    assert tap_until(toy, asks(toy, "ask_loser")).value() == (first + 1) % 4


def test_a_resumed_game_tracks_as_the_settings_say_and_naps_briefly_enough_for_its_taps():
    toy = screen_toy()
    finish_round(toy)
    toy.board.flash.files["settings.txt"] = b"tracking = on"
    toy = power_cycle(toy)
    assert tap_until(toy, CardScreen).passing
    naps, sleep = [], toy.board.sleep_until
    toy.board.sleep_until = lambda due, nap: naps.append(nap) or sleep(due, nap)
    toy.run(2_000)
    assert max(naps) == 20
    finish_round(toy)
    select(toy)
    pick(toy, "settings", "tracking", "off", "")
    assert not tap_until(toy, CardScreen).passing


@pytest.mark.parametrize(("selects", "cards"), [(0, 0), (1, 1)])
def test_after_a_stop_the_table_decides_who_takes_the_card(selects, cards):
    toy = screen_toy(fuse_min=9, fuse_max=9)
    tap_until(toy, CardScreen)
    assert "hold" not in caption(toy)
    start(toy, held_ms=3_100, then_ms=1_500)
    assert toy.screen.value() == NOBODY
    select(toy, selects)
    game = tap_until(toy, Scores).game
    assert (game.played(), explosions(toy.board)) == (cards, [])
    assert sum(stack.left for stack in game.stacks.values()) == 275 + 165 - 1


@pytest.mark.parametrize("held", ["start", "select"])
def test_a_child_who_taps_through_the_explosion_chooses_nothing(held):
    toy = screen_toy()
    tap_until(toy, CardScreen)
    for _ in range(30):
        start(toy, then_ms=400)
    assert "Hands off" in caption(toy)
    assert "START" not in caption(toy)
    toy.tap(getattr(toy.board, held), held_ms=4_000, then_ms=900)
    start(toy, then_ms=1_150)
    assert asks(toy, "ask_loser")(toy.screen)
    assert "START: OK" in caption(toy)
    start(toy, then_ms=600)
    assert isinstance(toy.screen, Scores)


@pytest.mark.parametrize("lives", [0, 3])
def test_undo_asks_again_even_after_a_power_cut_and_a_roll(lives):
    toy = screen_toy(lives=lives)
    wrong = finish_round(toy, more_selects=1).starter
    toy = power_cycle(toy)
    tap_until(toy, Ready)
    toy.choose("Undo")
    assert toy.screen.value() == wrong
    game = finish_round(toy, more_selects=1)
    assert (game.played(), game.scores[(wrong + 1) % 4]) == (1, 1)
    assert sum(stack.left for stack in game.stacks.values()) == 275 + 165 - 1


def test_the_last_entry_can_be_undone_at_the_winner():
    toy = screen_toy(players=2, rounds=1)
    wrong = play_to_the_end(toy).game.winner()
    select(toy)
    pick(toy, "undo", wrong)
    assert toy.game.winner() == 1 - wrong


def test_start_cuts_the_tumble_short():
    toy = screen_toy(categories="original")
    start(toy)
    assert isinstance(toy.screen, Tumble)
    start(toy)
    assert isinstance(toy.screen, Ready)
    assert not toy.app.bomb.live


@pytest.mark.parametrize(
    ("answers", "most"), [(("en", "party", 4), 5), (("de", "junior", 6), 12), (("en", "timer"), 8)]
)
def test_presses_from_the_very_first_power_on_to_the_fuse(answers, most):
    toy = switch_on(board_with(display=Display()))
    presses = counted(toy)
    pick(toy, *answers)
    while not toy.app.bomb.ticking:
        most += asks(toy, "ask_category")(toy.screen)  # a Joker adds one
        start(toy, then_ms=1_500)
    assert len(presses) <= most
    settings = toy.app.stage.props.settings
    assert (settings.language, settings.game, settings.players) == (*answers, 4)[:3]


def test_presses_from_the_scores_to_the_scores_one_step_quieter():
    toy = screen_toy()
    finish_round(toy)
    presses = counted(toy)
    select(toy)
    pick(toy, "volume", 2)
    assert (type(toy.screen), toy.app.stage.props.settings.volume, len(presses)) == (Scores, 2, 6)


def counted(toy):
    presses, press = [], toy.board.press
    toy.board.press = lambda *how: presses.append(how) or press(*how)
    return presses


def test_a_new_toy_says_how_to_play_and_junior_has_nothing_to_roll():
    toy = switch_on(board_with(display=Display()))
    pick(toy, "en", "junior", 3)
    assert "pass it on" in caption(toy)
    assert "fewest cards win" in caption(toy)
    assert "roll" not in caption(toy)
    finish_round(toy)
    assert "begins" in caption(toy)
    assert "roll" not in caption(toy)
