"""Power cuts, full flash, low cells and decks that change under a game."""

import pytest

from host_tests.support import (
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
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.dialogs import Message
from passbomb.ui.screens.faces import Home
from passbomb.ui.screens.rolling import Ready
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.winner import Winner
from passbomb_tools.sim.display import Display

OWN = b"# passbomb deck 1\nasked\tWho is in our family?\t\n"
BUILT_IN = "passbomb/languages/en/cards.txt"


def message(toy):
    return tap_until(toy, Message, limit=60).text


def marks(game):
    return {name: bytes(stack.played) for name, stack in game.stacks.items()}


@pytest.mark.parametrize("after_ms", [0, 1, 1_500, 3_000, 4_500, 4_950, 5_200])
def test_a_round_that_a_power_cut_ends_is_asked_about_and_its_card_does_not_come_back(after_ms):
    toy = screen_toy(names="Ada, Ben", players=2)
    finish_round(toy)
    tap_until(toy, Ready)
    toy.board.press(toy.board.start, 60_000)
    toy.run(100, until=lambda: toy.app.bomb.ticking)
    at_the_cut = []
    toy.board.at(
        toy.board.time_us + after_ms * 1000, lambda: at_the_cut.append(dict(toy.board.flash.files))
    )
    toy.run(6_000)
    again = switch_on(board_with(at_the_cut[0], Display()))
    assert again.text()[:3] == ["Who takes the card?", "Nobody", "The last round was cut short"]
    again.choose("Ben")
    assert (again.game.played(), marks(again.game)) == (2, marks(toy.game))


@pytest.mark.parametrize("is_woken", [False, True])
def test_switching_itself_off_before_the_fuse_cuts_no_round_short(is_woken):
    toy = screen_toy(off_after=10)
    finish_round(toy)
    ready = tap_until(toy, Ready)
    toy.run(12_000, until=lambda: not toy.board.held)
    if is_woken:  # as on USB, where it stays on; the roll is kept, and the next press lights it
        start(toy, then_ms=600)
        assert toy.screen is ready
        start(toy)
    assert ("cut short" in caption(power_cycle(toy))) == is_woken == toy.app.bomb.ticking


def test_a_power_cut_in_the_menu_before_the_fuse_cuts_no_round_short():
    toy = screen_toy()
    finish_round(toy)
    tap_until(toy, Ready)
    select(toy, then_ms=1_000)
    assert isinstance(power_cycle(toy).screen, Scores)


def test_a_power_cut_at_who_held_it_resumes_at_that_question():
    toy = screen_toy()
    finish_round(toy)
    suspect = tap_until(toy, asks(toy, "ask_loser")).value()
    toy = power_cycle(toy)
    assert (asks(toy, "ask_loser")(toy.screen), toy.screen.value()) == (True, suspect)
    assert finish_round(toy).played() == 2


def test_nothing_is_written_while_it_sounds_or_ticks():
    toy = screen_toy(rounds=3)
    play_to_the_end(toy)
    assert len(toy.board.writes) > 3
    for boom in explosions(toy.board):
        assert not [at for at, _ in toy.board.writes if boom.begin - 3_000 < at / 1000 < boom.end]
    for sound in sounds(toy.board):
        assert not [at for at, _ in toy.board.writes if sound.begin <= at / 1000 <= sound.end]


def test_on_low_cells_it_keeps_warning_and_keeps_saving():
    toy = screen_toy()
    toy.board.millivolts = 1_900
    assert "batteries are low" in message(toy)
    tap_until(toy, asks(toy, "ask_loser"))
    toy.run(2_000)
    after = [sound for sound in sounds(toy.board) if sound.begin > explosions(toy.board)[-1].end]
    assert len(after) == 3
    finish_round(toy)
    assert power_cycle(toy).screen.game.played() == 2


def test_a_save_that_fell_behind_is_offered_only_with_that_said():
    toy = screen_toy()
    finish_round(toy)
    toy.board.flash.full = True
    assert "not saved" in message(toy)
    assert finish_round(toy).played() == 2
    toy = power_cycle(toy)
    assert "were not saved" in caption(toy)
    assert tap_until(toy, Scores).game.played() == 1
    finish_round(toy)
    assert power_cycle(toy).screen.game.played() == 2


@pytest.mark.parametrize("save", [b"", b"\xff\xfe junk", b"passbomb save 9 0\n{}", b"x" * 50_000])
def test_a_garbled_save_gives_a_message_and_a_fresh_game(save):
    toy = screen_toy({"save.txt": save})
    assert "damaged" in toy.screen.text
    assert finish_round(toy).played() == 1
    assert isinstance(power_cycle(toy).screen, Scores)


def test_a_bad_setting_is_said_on_the_screen_once():
    toy = screen_toy(volume="loud", players=2, rounds=1)
    assert "settings.txt: line 3" in toy.screen.text
    start(toy)
    tap_until(toy, lambda screen: isinstance(screen, Message | Winner))
    assert isinstance(toy.screen, Winner)


@pytest.mark.parametrize("edited", [OWN.replace(b"Who", b"How"), OWN + b"asked\tAnd?\t\n", None])
def test_an_edited_deck_costs_only_its_own_marks(edited):
    toy = screen_toy(
        {"decks/a.txt": OWN}, rounds=30, categories="asked, famous", decks="builtin, own"
    )
    for _ in range(12):
        before = finish_round(toy, more_selects=1)
    assert any(marks(before)["asked"])
    del toy.board.flash.files["decks/a.txt"]
    toy.board.flash.files.update({"decks/a.txt": edited} if edited else {})
    toy = power_cycle(toy)
    assert toy.screen.text == "Scores kept. The cards have changed: Asked"
    after = tap_until(toy, Scores).game
    assert (after.scores, after.starter) == (before.scores, before.starter)
    built_in = int.from_bytes(marks(before)["asked"], "little") % (1 << 55)
    assert int.from_bytes(marks(after)["asked"], "little") == built_in
    assert marks(after)["famous"] == marks(before)["famous"]


def test_a_mended_answer_disturbs_no_game():
    toy = screen_toy({"decks/a.txt": OWN})
    before = finish_round(toy)
    toy.board.flash.files["decks/a.txt"] = OWN.replace(b"?\t", b"?\tGran")
    assert marks(power_cycle(toy).screen.game) == marks(before)


def test_a_game_whose_only_deck_is_gone_goes_on_with_real_cards():
    toy = screen_toy({"decks/a.txt": OWN}, decks="own")
    finish_round(toy)
    del toy.board.flash.files["decks/a.txt"]
    toy = power_cycle(toy)
    assert "real or printed" in toy.screen.text
    assert finish_round(toy).played() == 2
    assert power_cycle(toy).screen.game.played() == 2


@pytest.mark.parametrize("deck", [None, b"", b"\0" * 30_000])
def test_without_a_readable_deck_the_table_turns_real_cards(deck):
    toy = screen_toy(rounds=1, players=2, decks="builtin")
    files = toy.board.flash.files
    del files[BUILT_IN]
    if deck is not None:
        files[BUILT_IN] = deck
    assert "cards.txt" in message(toy)
    assert tap_until(toy, CardScreen).card is None
    play_to_the_end(toy)


def test_a_deck_that_vanishes_in_mid_game_costs_only_the_cards():
    toy = screen_toy(decks="builtin")
    finish_round(toy)
    del toy.board.flash.files[BUILT_IN]
    assert tap_until(toy, CardScreen).card is None
    assert finish_round(toy).played() == 2


def test_dealing_own_decks_shows_that_it_is_busy():
    toy = screen_toy({"decks/a.txt": OWN})
    shown, open_file = [], toy.board.open

    def watched_open(path, mode):
        if path == "decks/a.txt":
            shown.append((caption(toy), toy.frame() == bytes(toy.app.oled.pixels)))
        return open_file(path, mode)

    toy.board.open = watched_open
    start(toy, then_ms=300)
    assert shown[0] == ("Shuffling …", True)


def test_seen_cards_come_last_whatever_was_played_in_between():
    toy = screen_toy(
        {"decks/a.txt": OWN}, categories="asked", players=2, rounds=11, decks="builtin"
    )
    settings, seen = toy.board.flash.files["settings.txt"], []
    for other in (b"language = de", b"mode = dice", b"decks = own", b"categories = famous", b""):
        tap_until(toy, Ready)
        while isinstance(tap_until(toy, lambda s: isinstance(s, Ready | Winner)), Ready):
            seen.append(tap_until(toy, CardScreen).text)
        toy.board.flash.files["settings.txt"] = settings + b"rounds = 1\n" + other
        toy = power_cycle(toy)
        if other:
            tap_until(toy, Ready)
            play_to_the_end(toy)
        toy.board.flash.files["settings.txt"] = settings
        toy = power_cycle(toy)
    assert len(seen) == len(set(seen)) == 55


def test_decks_are_chosen_by_name_and_one_that_is_missing_is_named():
    decks = {"decks/week-1.txt": OWN, "decks/Week 2.txt": OWN.replace(b"Who", b"What")}
    assert "What" in tap_until(screen_toy(decks, decks="week-2"), CardScreen).text
    assert "week-3.txt" in message(screen_toy(decks, decks="week-1, week-3"))


@pytest.mark.parametrize(("difficulty", "dealt"), [("all", "EHN"), ("easy", "EN"), ("hard", "HN")])
def test_a_card_without_a_level_is_in_each_difficulty(difficulty, dealt):
    deck = b"# passbomb deck 2\nasked\tE\t\teasy\nasked\tH\ta\thard\r\nasked\tN\thard\n"
    toy = screen_toy({"decks/a.txt": deck}, decks="own", difficulty=difficulty)
    texts = set()
    for _ in range(3):
        texts.add(tap_until(toy, CardScreen).text)
        finish_round(toy)
        toy = power_cycle(toy)
    assert "".join(sorted(texts)) == dealt


def test_a_game_that_was_ended_is_not_offered_again():
    toy = screen_toy()
    finish_round(toy)
    toy.choose("New game")
    assert isinstance(power_cycle(toy).screen, Home)


def test_a_game_from_before_the_timer_is_resumed_on_leaving_it():
    toy = screen_toy()
    finish_round(toy)
    toy.board.flash.files["settings.txt"] += b"mode = timer"
    toy = power_cycle(toy)
    select(toy)
    pick(toy, "game", "party")
    assert toy.screen.game.played() == 1


def test_in_the_timers_menu_a_press_on_the_dark_screen_only_wakes_it():
    toy = screen_toy(mode="timer", off_after=10)
    select(toy)
    menu = toy.screen
    toy.run(11_000)
    start(toy)
    assert toy.screen is menu


@pytest.mark.parametrize(("first", "then"), [("easy", "all"), ("all", "easy")])
def test_a_card_that_was_seen_at_one_level_is_seen_at_every_level(first, then):
    levels = ["easy", "", "hard"] * 4
    cards = "".join(f"asked\tQ{n}\t\t{level}\n" for n, level in enumerate(levels))
    deck = {"decks/a.txt": f"# passbomb deck 2\n{cards}".encode()}
    toy, seen = screen_toy(deck, decks="own", players=2, rounds=3, difficulty=first), []
    for _ in range(2):
        for _ in range(3):
            seen.append(tap_until(toy, CardScreen).text)
            tap_until(toy, asks(toy, "ask_loser"))
        play_to_the_end(toy)
        toy.board.flash.files["settings.txt"] += f"difficulty = {then}\n".encode()
        toy = power_cycle(toy)
    assert len(set(seen)) == 6


@pytest.mark.parametrize(("rounds", "shown"), [(1, Winner), (5, Scores)])
@pytest.mark.parametrize("gap_ms", [60, 200, 450])
def test_a_double_tap_on_the_loser_skips_nothing(rounds, shown, gap_ms):
    toy = screen_toy(players=2, rounds=rounds)
    tap_until(toy, asks(toy, "ask_loser"))
    toy.board.press(toy.board.start, 60_000, (60 + gap_ms) * 1000)
    start(toy, then_ms=2_500)
    assert isinstance(toy.screen, shown)


def test_a_result_undone_after_a_power_cut_goes_on_with_the_cards_of_its_level():
    toy = screen_toy(players=2, lives=2, categories="original", difficulty="easy")
    left = play_to_the_end(toy).game.stacks["original"].left
    toy = power_cycle(toy)
    select(toy)
    pick(toy, "undo")
    game = finish_round(toy, more_selects=1)
    assert game.scores == [1, 1]
    assert game.stacks["original"].left == left < game.stacks["original"].size - 2
