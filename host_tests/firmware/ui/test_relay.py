"""A new card at every pass, and decks that bring their own rule."""

from itertools import pairwise

import pytest

from host_tests.firmware.ui.at_the_table import choose, table
from host_tests.support import (
    board_with,
    caption,
    explosions,
    power_cycle,
    screen_toy,
    select,
    sounds,
    start,
    switch_on,
    tap_until,
)
from passbomb.bomb.fuse import gap_ms
from passbomb.settings.table import LANGUAGES
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.rolling import Unlit
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.sim.display import Display


def deck(cards, rule="", level=lambda number: ""):
    head = f"# passbomb deck 3\nrule\t{rule}\n" if rule else "# passbomb deck 2\n"
    lines = (f"asked\tword {n}\tanswer {n}\t{level(n)}\n" for n in range(cards))
    return {"decks/week.txt": (head + "".join(lines)).encode()}


def relay(files, seconds=12, **settings):
    settings = {"decks": "own", "fuse_min": seconds, "fuse_max": seconds} | settings
    return screen_toy(files, game="relay", **settings)


def light(toy):
    tap_until(toy, Unlit)
    start(toy, then_ms=700)
    return toy


def cards_of_a_round(toy):
    """Each holder takes just under a second."""
    burning = light(toy).screen
    cards = [burning.text]
    while toy.app.bomb.ticking:
        turned = burning.card
        start(toy, then_ms=800)
        cards += [burning.text] if burning.card is not turned else []
    tap_until(toy, WhoHeldIt)
    toy.run(1_200)
    return cards


def answer_to(card):
    return f"{card}: {card.replace('word', 'answer')}"


def test_each_pass_turns_a_card_and_the_last_stays_with_its_answer():
    toy = light(relay(deck(20)))
    first = toy.card
    assert "answer" not in caption(toy)
    start(toy, then_ms=140)
    assert toy.text() == [toy.card, answer_to(first)]
    assert toy.frame() == bytes(toy.app.oled.pixels)
    open_card = toy.card
    tap_until(toy, WhoHeldIt)
    assert answer_to(open_card) in toy.text()


def test_select_brings_the_last_card_back_once_and_the_displaced_one_comes_next():
    toy = light(relay(deck(20), tracking="on"))
    first, holder = toy.card, toy.screen.passing.holder
    start(toy, then_ms=700)
    second = toy.card
    select(toy, 2, then_ms=700)
    assert (toy.card, toy.screen.passing.holder) == (first, holder)
    start(toy, then_ms=700)
    assert (toy.card, toy.screen.passing.holder) == (second, (holder + 1) % 4)


@pytest.mark.parametrize("gap_ms", [3, 60, 200, 400])
def test_a_bounce_or_a_double_tap_turns_one_card_and_passes_once(gap_ms):
    toy = relay(deck(20), tracking="on")
    tap_until(toy, Unlit)
    for passes in (0, 1):  # the press that lights it, and then a pass
        toy.board.press(toy.board.start, 40_000, (40 + gap_ms) * 1000)
        start(toy, held_ms=40, then_ms=1_500)
        assert toy.game.stacks["asked"].left == 19 - passes
        assert toy.screen.passing.holder == (toy.game.starter + passes) % 4


@pytest.mark.parametrize("size", [1, 2, 5, 17])
def test_no_card_comes_again_until_all_have_come_and_none_twice_running(size):
    toy = relay(deck(size))
    cards = cards_of_a_round(toy)
    assert size < 3 or all(one != other for one, other in pairwise(cards))
    for _ in range(2):
        start(toy, then_ms=1_200)
        toy = power_cycle(toy)
        cards += cards_of_a_round(toy)
    laps = [cards[at : at + size] for at in range(0, len(cards), size)]
    assert len(cards) > 2 * size
    assert all(len(set(lap)) == len(lap) for lap in laps)


@pytest.mark.parametrize(("size", "between"), [(5, 3), (10, 5), (24, 8)])
def test_after_a_new_shuffle_the_last_cards_are_not_the_first(size, between):
    toy = relay(deck(size))
    cards = [card for _ in range(5) for card in cards_of_a_round(toy)]
    assert len(cards) > 2 * size
    assert all(card not in cards[at + 1 : at + 1 + between] for at, card in enumerate(cards))


def test_the_cards_that_were_shown_are_seen_in_the_next_game_and_no_others():
    toy = relay(deck(40), players=2, rounds=1)
    shown = cards_of_a_round(toy)
    assert toy.game.stacks["asked"].left == 40 - len(shown)
    start(toy, then_ms=1_500)
    assert not set(shown) & set(cards_of_a_round(power_cycle(toy)))


def test_five_thousand_cards_of_two_levels_keep_the_ticks_on_time_and_flash_unwritten():
    levels = deck(5_000, level=lambda number: ("easy", "hard")[number % 2])
    toy = relay(levels, seconds=60, difficulty="easy")
    tap_until(toy, Unlit)
    toy.board.outputs[:] = toy.board.outputs[-1:]
    cards = cards_of_a_round(toy)
    assert len(cards) == len(set(cards)) > 65
    assert all(int(card.split()[1]) % 2 == 0 for card in cards)
    [boom] = explosions(toy.board)
    ticks, planned = [sound for sound in sounds(toy.board) if sound.end <= boom.begin], 0
    for tick in ticks:
        assert abs(tick.begin - ticks[0].begin - planned) < 1.5
        assert tick.length <= 25
        planned += gap_ms("rising", planned, 60_000)
    assert not [at for at, _ in toy.board.writes if ticks[0].begin <= at / 1000 <= boom.end]


def test_a_fuse_of_over_a_minute_still_takes_passes_and_can_be_put_out():
    toy = light(relay(deck(9), seconds=90))
    toy.run(65_000)
    for _ in range(2):
        card = toy.card
        start(toy, then_ms=900)
        assert toy.card != card
    start(toy, held_ms=3_100, then_ms=1_500)
    assert toy.screen.option.label == "Nobody"


def test_a_marathon_ends_with_the_round_in_which_the_cards_ran_out():
    toy = relay(deck(20), players=2, rounds=0)
    for winners in (0, 1):
        cards_of_a_round(toy)
        toy.choose("Player 1")
        assert len(toy.game.winners()) == winners


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_plays_the_built_in_questions_in_every_language(language):
    cards = cards_of_a_round(relay({}, seconds=4, decks="all", language=language))
    assert len(set(cards)) == len(cards) >= 4


@pytest.mark.parametrize("category", ["original", "famous", "shaken"])
def test_any_category_can_turn_a_card_at_every_pass(category):
    toy = relay({}, seconds=4, decks="all", categories=category, tracking="on")
    assert len(set(cards_of_a_round(toy))) >= 4
    assert toy.board.console == []


def test_with_real_cards_it_is_the_usual_round():
    assert type(tap_until(relay({}, mode="dice"), CardScreen)) is CardScreen


@pytest.mark.parametrize("game", ["party", "junior", "relay"])
def test_a_decks_rule_stands_in_place_of_askeds(game):
    toy = screen_toy(deck(5, "Find a {} rhyme"), game=game, decks="own")
    tap_until(toy, Unlit)
    assert "Find a {} rhyme" in toy.text()
    assert "Asked" not in caption(toy)
    assert "Find a {} rhyme" in light(toy).text()


def test_a_lesson_of_two_weeks_vocabulary_in_four_teams(tmp_path):
    weeks = {
        "week 1": (
            "Say it in English",
            {"der Hund": "dog", "die Katze": "cat", "die Maus": "mouse"},
        ),
        "week 2": (
            "Say it in German",
            {"bread": "das Brot", "cheese": "der Käse", "milk": "Milch"},
        ),
    }
    for name, (rule, words) in weeks.items():
        rows = "".join(f"{word}\t{answer}\n" for word, answer in words.items())
        (tmp_path / f"{name}.txt").write_text(f"rule: {rule}\n{rows}", encoding="utf-8")
    settings = ["game=relay", "decks=own", "names=Owls, Foxes, Bees, Otters", "tracking=on"]
    files = board_files([*settings, "lives=1", "fuse_max=10"], sorted(tmp_path.iterdir()))
    toy = switch_on(board_with(files, Display()))
    choose(toy, "English")
    rules, shown = {word: rule for rule, words in weeks.values() for word in words}, set()
    while toy.game.winner() is None:
        light(toy)
        while toy.card:
            assert rules[toy.card] in toy.text()
            shown.add(toy.card)
            start(toy, then_ms=1_500)
        holder = tap_until(toy, WhoHeldIt).option.label
        toy.choose(holder)
    assert (shown, table(toy).count(" 1")) == (set(rules), 3)
