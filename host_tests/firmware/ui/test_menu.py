"""Everything that concerns play can be set on the toy."""

import pytest

from host_tests.support import (
    board_with,
    caption,
    finish_round,
    pick,
    power_cycle,
    screen_toy,
    select,
    start,
    switch_on,
    tap_until,
)
from passbomb import settings_text
from passbomb.settings.table import BY_KEY, IN_THE_LIST, Settings
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.faces import Home
from passbomb.ui.screens.rolling import Ready
from passbomb_tools.settings_file import apply_changes
from passbomb_tools.sim.display import Display

DECKS = {f"decks/{name}.txt": b"# passbomb deck 1\nasked\tWho?\t\n" for name in ("ants", "bees")}
CHOICES = {
    "language": "de",
    "players": 7,
    "rounds": 0,
    "lives": 3,
    "fuse_min": 5,
    "fuse_max": 20,
    "tempo": "warning",
    "difficulty": "easy",
    "card_first": "on",
    "tracking": "on",
}


def stored(toy):
    loaded, problems = settings_text.parse(toy.board.flash.files["settings.txt"])
    assert problems == []
    return loaded


def changed(settings):
    return {k: getattr(settings, k) for k in BY_KEY if getattr(settings, k) != getattr(Settings, k)}


def in_the_settings(toy):
    select(toy)
    pick(toy, "settings")
    return toy


def test_the_menu_has_all_that_concerns_play_and_nothing_of_the_build():
    listed = {key for key, row in BY_KEY.items() if row.kind == IN_THE_LIST}
    assert listed == {*CHOICES, "categories", "decks"}


def test_each_choice_is_remembered_and_the_users_comments_stay():
    toy = in_the_settings(screen_toy(lives="2 # for Grandpa", fuse_min=10, fuse_max=60))
    for key, value in CHOICES.items():
        pick(toy, key, value)
    pick(toy, "")
    assert isinstance(toy.screen, Home)
    assert "7 Spieler" in caption(toy)
    assert changed(power_cycle(toy).app.stage.props.settings) == CHOICES
    assert b"lives = 3  # for Grandpa" in toy.board.flash.files["settings.txt"]


@pytest.mark.parametrize("key", [*CHOICES, "categories", "decks"])
def test_start_alone_leads_back_from_everywhere_and_changes_nothing(key):
    toy = screen_toy(DECKS, rounds=7, fuse_max=4, decks="bees, builtin")
    finish_round(toy)
    writes = len(toy.board.writes)
    pick(in_the_settings(toy), key)
    start(toy)
    start(toy)
    assert (toy.screen.game.played(), len(toy.board.writes)) == (1, writes)


def test_the_very_first_power_on_asks_for_the_language_and_no_later_one():
    toy = switch_on(board_with(display=Display()))
    pick(toy, "de", "party", 4)
    toy.run(4_000)
    assert "4 Spieler" in caption(toy)
    assert isinstance(power_cycle(toy).screen, Home)


def test_the_volume_is_heard_as_it_changes():
    toy = screen_toy()
    select(toy)
    pick(toy, "volume")
    heard = []
    for _ in range(4):
        mark = len(toy.board.outputs)
        select(toy, then_ms=300)
        heard.append(max(output.loudness for output in toy.board.outputs[mark:]))
    assert heard == [70, 20, 0, 255]


@pytest.mark.parametrize(("key", "value"), [("fuse_min", 45), ("fuse_max", 20)])
def test_the_other_end_of_the_fuse_gives_way(key, value):
    toy = in_the_settings(screen_toy(fuse_min=20, fuse_max=30))
    pick(toy, key, value)
    assert (stored(toy).fuse_min, stored(toy).fuse_max) == {45: (45, 90), 20: (10, 20)}[value]


def test_categories_are_ticked_and_the_last_one_stays():
    toy = in_the_settings(screen_toy())
    pick(toy, "categories", "original", "attached", "asked", "shaken", "famous", "")
    assert stored(toy).categories == ("famous",)


@pytest.mark.parametrize(
    ("ticks", "decks"),
    [
        (["classic"], "all, classic"),
        (["extra"], "own, builtin"),
        (["builtin", "extra"], "own"),
        (["builtin", "extra", "ants"], "bees"),
        (["ants", "bees"], "builtin, extra"),
        (["ants", "extra"], "builtin, bees"),
    ],
)
def test_decks_are_ticked_by_name(ticks, decks):
    toy = in_the_settings(screen_toy(DECKS))
    pick(toy, "decks", *ticks, "")
    assert stored(toy).decks == decks


JUNIOR = {"categories": ("asked",), "difficulty": "easy", "card_first": "on", "fuse_min": 20}


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("party", {}),
        ("classic", {"categories": ("original",), "decks": "ants, classic"}),
        ("junior", JUNIOR | {"tempo": "warning"}),
        ("quick", {"fuse_min": 5, "fuse_max": 20, "lives": 2}),
        ("real", {"mode": "dice"}),
        ("timer", {"mode": "timer"}),
    ],
)
def test_a_ready_game_takes_back_the_last_ones_keys_sets_its_own_and_touches_no_others(game, keys):
    theirs = {"players": 6, "volume": 1, "tracking": "on", "pitch": 2750, "flip": "on"}
    theirs |= {"rounds": 5, "lives": 1, "fuse_max": 45, "decks": "ants"}
    before = "game = junior\n" + "".join(f"{key} = {theirs[key]}\n" for key in theirs)
    junior = "categories=asked\ndifficulty=easy\ncard_first=on\nfuse_min=20\ntempo=warning\n"
    file = (before + junior).encode()
    toy = switch_on(board_with(DECKS | {"settings.txt": file, "seen.txt": b""}, Display()))
    select(toy)
    pick(toy, "game")
    assert toy.screen.value() == "junior"
    pick(toy, game)
    assert changed(stored(toy)) | {"game": stored(toy).game} == theirs | keys | {"game": game}
    assert changed(settings_text.parse(apply_changes(file, {"game": game}))[0]) == changed(
        stored(toy)
    )
    assert game == "timer" or toy.app.stage.props.words["game_" + game] in caption(toy)


def test_other_changes_count_at_once_and_keep_the_roll():
    toy = screen_toy()
    finish_round(toy)
    rolled = tap_until(toy, Ready).category
    pick(in_the_settings(toy), "tracking", "on", "fuse_min", 10, "")
    card = tap_until(toy, CardScreen)
    assert (card.category, bool(card.passing)) == (rolled, True)
    toy.run(9_000)
    assert toy.app.bomb.ticking
    assert finish_round(toy).played() == 2


@pytest.mark.parametrize(
    ("before", "given", "after"),
    [
        ("", {"game": "quick", "lives": "3"}, {"fuse_min": 5, "fuse_max": 20, "lives": 3}),
        ("fuse_max = 15", {"game": "junior"}, JUNIOR | {"tempo": "warning", "fuse_max": 40}),
        ("fuse_min = 5\nfuse_max = 20\nlives = 2", {"game": "timer"}, {"mode": "timer"}),
        ("game = quick\nfuse_min = 5\nlives = 4", {"game": "party"}, {"lives": 4}),
        ("game = junior", {"volume": "3"}, JUNIOR | {"tempo": "warning"}),
    ],
)
def test_a_tool_chooses_a_game_by_the_same_rule(before, given, after):
    found = changed(settings_text.parse(apply_changes(before.encode(), given))[0])
    assert {key: found[key] for key in found if key != "game"} == after


def test_holding_select_steps_back_and_the_way_out_stays_on_top():
    toy = screen_toy()
    select(toy, held_ms=900)  # the press that opens the menu steps nowhere
    pick(toy, "settings")
    assert toy.screen.index == 0
    select(toy, held_ms=700)
    assert toy.screen.value() == "language"
    pick(toy, "tracking", "on")
    assert (toy.screen.value(), toy.screen.options[0].value) == ("tracking", "")


def test_start_alone_leads_out_of_a_check_list_and_changes_nothing():
    toy = in_the_settings(screen_toy())
    pick(toy, "categories")
    select(toy, 2)
    tap_until(toy, Home, limit=6)
    assert toy.board.writes == []
