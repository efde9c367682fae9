import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.support import board_with
from passbomb.cards.categories import CATEGORIES
from passbomb.settings.editing import remember_settings
from passbomb.settings.pins import pins_in_use
from passbomb.settings.ready_games import GAMES, defaults, name_of
from passbomb.settings.table import BY_KEY, ROWS, Settings
from passbomb.settings.wiring import hold_pin
from passbomb.settings_text import edit, parse
from passbomb_tools.errors import UserError
from passbomb_tools.settings_file import apply_changes, parse_assignments

KEYS = list(BY_KEY)
TEXT = "# Grüße\nvolume = 1\nlanguage = de\ncategories = asked, original\n"
MEANT = {"volume": 1, "language": "de", "categories": ("original", "asked")}


def test_the_defaults():
    assert {key: getattr(Settings, key) for key in KEYS} == {
        "game": "party",
        "fuse_min": 10,
        "fuse_max": 60,
        "tempo": "rising",
        "volume": 3,
        "pitch": 4000,
        "mode": "cards",
        "language": "en",
        "players": 4,
        "rounds": 13,
        "categories": CATEGORIES,
        "decks": "all",
        "tracking": "off",
        "screen": "auto",
        "off_after": 300,
        "power_save": "on",
        "names": (),
        "lives": 0,
        "card_first": "off",
        "new_card": "round",
        "difficulty": "all",
        "flip": "off",
        "wiring": "standard",
        "sounder": "piezo",
        "silence": "low",
        "buttons": "low",
        "cells": "auto",
        "pin_start": 14,
        "pin_select": 15,
        "pin_sound": 16,
        "pin_sound_b": 17,
        "pin_led": 18,
        "pin_amp": 19,
        "pin_sda": 4,
        "pin_scl": 5,
        "pin_hold": 22,
        "pin_pixels": None,
        "pixels": 1,
    }


def test_a_version_1_file_opens_whole():
    loaded, problems = parse((Path(__file__).parent / "samples/settings-1.txt").read_bytes())
    assert problems == []
    assert vars(loaded) == {
        "fuse_min": 5,
        "fuse_max": 45,
        "tempo": "warning",
        "volume": 2,
        "pitch": 3250,
        "mode": "dice",
        "language": "de",
        "players": 7,
        "rounds": 0,
        "categories": ("asked", "shaken"),
        "decks": "own",
        "tracking": "on",
        "screen": "sh1106",
        "off_after": 120,
        "power_save": "off",
    }


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252")),  # Grüße is a comment
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.upper().rstrip().encode(),
        TEXT.replace(" = ", "=").replace(", ", " ").encode(),
        TEXT.replace(" ", " \t\u00a0").replace("\n", "  # note\n\n  ").encode(),
        TEXT.replace("= de", '= "de"').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    for content in (data, edit(data, {"volume": "1"})):
        loaded, problems = parse(content)
        assert (vars(loaded), problems) == (MEANT, [])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("players = 13", "players must be a whole number from 2 to 12, not '13'"),
        ("players = 1", "from 2 to 12"),
        ("players = -3", "from 2 to 12"),
        ("players = 4.5", "from 2 to 12"),
        ("players = ²", "from 2 to 12"),
        ("players", "from 2 to 12"),
        ("fuse_min = 2", "from 3 to 600"),
        ("off_after = 9", "from 10 to"),
        ("tempo = fast", "one of rising, steady, warning"),
        ("categories = asked, sport", "all, or a list from original"),
        ("fuse_max = 30 Hz", "from 3 to 600"),
        ("players = 5s", "from 2 to 12"),
        ("language = Klingon", "one of en, de"),
        ("names = Bartholomäus-Maria, Al", "of up to 16 Latin letters"),
        ("names = Иван, Al", "Latin letters"),
        ("names = Zoe\u0308, Al", "an accent is stored apart from its letter"),
        ("names = " + "Al," * 13, "up to 12 names"),
        ("decks = ../save", "decks by name"),
        ("colour = red", "'colour' is not a setting"),
        ("fuse_min = 61", "fuse_min (61) must not be above fuse_max (60)"),
        ("fuse_max = 9", "fuse_min (10) must not be above fuse_max (9)"),
    ],
)
def test_a_bad_line_is_named_and_costs_only_itself(line, complaint):
    loaded, [problem] = parse(f"volume = 1\n{line}\nmode = dice\n".encode())
    assert problem.startswith("line 2: ")
    assert complaint in problem
    changed = {key for key in KEYS if getattr(loaded, key) != getattr(Settings, key)}
    assert changed == {"volume", "mode"}


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("fuse_max = 30s", 30),
        ("fuse_max = 30 Seconds", 30),
        ("off_after = 10 min", 600),
        ("pitch = 2750Hz", 2750),
        ("language = Deutsch", "de"),
        ("language = german", "de"),
        ("tracking = yes", "on"),
        ("power_save = False", "off"),
        ("screen = SSD-1306", "ssd1306"),
        ("decks = All;classic, all", "all, classic"),
        ("names = none", ()),
    ],
)
def test_a_spelling_that_can_mean_only_one_thing_is_taken(line, value):
    loaded, problems = parse(line.encode())
    assert (vars(loaded), problems) == ({line.split()[0]: value}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_names_keep_their_case_and_accents(encoding):
    data = "Names = Zoë,  Šárka , O’Neil; Opa  Jürgen\r\n".encode(encoding)
    for content in (data, edit(data, {"volume": "1"})):
        assert parse(content)[0].names == ("Zoë", "Šárka", "O’Neil", "Opa Jürgen")


def test_a_line_that_is_not_utf_8_is_named_costs_only_itself_and_outlasts_an_edit():
    data = "volume = 1\nnames = Zoë, Al\n".encode("cp1252")
    loaded, [problem] = parse(data)
    assert (loaded.volume, loaded.names) == (1, ())
    assert problem.startswith("line 2: it is not in UTF-8")
    assert edit(data, {"volume": "2"}) == data.replace(b"1", b"2")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_is_no_utf_8_at_all_drives_no_pin_and_is_never_replaced(encoding):
    data = "wiring = maker-pi-rp2040\n".encode(encoding)
    loaded, [problem] = parse(data)
    assert "not in UTF-8" in problem
    assert (set(pins_in_use(loaded)), hold_pin(data)) == ({"pin_start", "pin_select"}, None)
    board = board_with({"settings.txt": data})
    assert not remember_settings(board, {"volume": "1"})
    assert board.flash.files["settings.txt"] == data


@pytest.mark.parametrize("names", ["Al\nvolume=0", "Al # Bo", "Al\rBo"])
def test_a_name_cannot_spill_into_the_file(names):
    with pytest.raises(UserError, match="names must be"):
        parse_assignments([f"names={names}"])


def test_names_given_alone_to_a_tool_set_the_players_too():
    assert parse_assignments(["names=Al,Bo,Zoe\u0308"]) == {"names": "Al, Bo, Zoë", "players": "3"}
    assert parse_assignments(["players=5", "names=Al,Bo"])["players"] == "5"


def test_each_row_is_the_attribute_of_its_name_and_the_template_gives_the_defaults():
    loaded, problems = parse(apply_changes(None, {}))
    assert problems == []
    for row in ROWS:
        assert getattr(Settings, row.key) == getattr(loaded, row.key) == row.default


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("chosen_before", [None, *GAMES])
def test_a_game_that_is_typed_into_the_file_gives_its_keys(game, chosen_before):
    file = apply_changes(None, {"game": chosen_before} if chosen_before else {})
    loaded, problems = parse(re.sub(rb"game = \w+", b"game = " + game.encode(), file, count=1))
    assert (name_of(loaded), problems) == (game, [])
    assert {key: getattr(loaded, key) for key in defaults(game)} == defaults(game)


@pytest.mark.parametrize(
    ("lines", "fuse", "lives"),
    [
        ("lives = 3\ngame = quick", (5, 20), 3),
        ("game = quick\nlives = 0\nfuse_min = 30", (30, 60), 0),
        ("game = junior\nfuse_max = 15", (10, 15), 0),
    ],
)
def test_the_other_lines_win(lines, fuse, lives):
    loaded, problems = parse(lines.encode())
    assert ((loaded.fuse_min, loaded.fuse_max), loaded.lives, problems) == (fuse, lives, [])


def test_choosing_a_game_takes_out_the_lines_that_would_overrule_the_next_and_keeps_comments():
    before = b"game = quick\nlives = 2  # for Grandpa\nfuse_min = 5\nmode = cards\nrounds = 5\n"
    after = b"game = junior\n# lives = 2  # for Grandpa\nrounds = 5\n"
    assert apply_changes(before, {"game": "junior"}) == after


def test_of_two_fuse_lines_that_clash_the_later_gives_way():
    loaded, [problem] = parse(b"fuse_max = 20\nfuse_min = 30\n")
    assert (loaded.fuse_min, loaded.fuse_max) == (10, 20)
    assert problem.startswith("line 2")


def test_a_huge_file_is_refused():
    assert parse(b"volume = 1\n" * 2_000)[1] == ["the file is larger than 16384 bytes"]


def test_editing_keeps_comments_line_ends_and_lines_it_does_not_know():
    before = b"# ours\r\nPlayers=3 # with Granny\r\nfuture = 1"
    after = b"# ours\r\nplayers = 5  # with Granny\r\nfuture = 1\r\nmode = dice\r\n"
    assert edit(before, {"players": "5", "mode": "dice"}) == after


fragments = st.sampled_from([*KEYS, "=", " ", "\n", "#", "3", "70", "all", "on"]).map(str.encode)


@given(st.lists(fragments | st.binary(max_size=4).filter(all)).map(b"".join))
def test_any_file_gives_usable_settings_and_can_be_edited(data):
    loaded, _ = parse(data)
    assert loaded.fuse_min <= loaded.fuse_max
    for row in ROWS:
        assert not isinstance(row.values, range) or getattr(loaded, row.key) in row.values
    assert vars(parse(edit(data, {"players": "9"}))[0]) == vars(loaded) | {"players": 9}
