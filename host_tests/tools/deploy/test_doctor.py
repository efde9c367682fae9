import re

import pytest

from host_tests.support import encoded
from host_tests.tools.deploy.boards_in_use import DECK, older_program
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.saves.match import Match
from passbomb.settings.table import LANGUAGES
from passbomb_tools import sources
from passbomb_tools.deploy.bundle import MANIFEST_FILE, board_files, program_files

CRASH = b"passbomb 1.0.0 crashed:\r\nTraceback:\r\nMemoryError: \xff\x1b[2J\r\n"


def test_a_healthy_board_is_only_read_and_then_tests_itself(passbomb, plug_in):
    save = encoded(Match(Game(5, 13, {"asked": Stack(55)}, 0), {"language": "en"}))
    board = plug_in(board_files() | {"decks/holiday.txt": DECK, "save.txt": save})
    before = board.image
    outcome = passbomb("doctor")
    assert outcome.status == 0
    for words in ("MicroPython 1.27.0", "holiday: 1 card", "5 players", "Self-test done"):
        assert words in outcome.out
    assert (board.image == before, board.running) == (True, True)
    assert "Self-test" not in passbomb("doctor", "--no-self-test").out


@pytest.mark.parametrize(
    ("changes", "words", "remedy", "tests_itself"),
    [
        ({"passbomb/app.mpy": None}, "Missing: passbomb/app.mpy", "passbomb flash", False),
        ({"main.py": b"blink()"}, "changed: main.py", "passbomb flash", False),
        ({"passbomb/app.py": b""}, "hides the program: passbomb/app.py", "passbomb flash", False),
        ({MANIFEST_FILE: b"\xff"}, "manifest.txt is missing or damaged", "passbomb flash", False),
        ({"settings.txt": b"volume=11"}, "line 1: volume must be", "passbomb config", True),
        ({"settings.txt": b"decks=own"}, "No own card", "--deck", True),
        ({"decks/a.txt": b"asked,Who?"}, "cannot read decks/a.txt", '--remove-deck "a"', True),
        ({"decks/a.txt": DECK + b"asked\t\xff\t"}, "cannot read decks/a.txt", "--deck", True),
        ({"decks/a.csv": DECK}, "cannot read decks/a.csv", '--remove-deck "a.csv"', True),
        ({"save.txt": b""}, "save.txt is damaged", "new game", True),
        ({"crash.txt": CRASH}, "MemoryError: \ufffd?[2J", "--forget-crash", True),
    ],
)
def test_each_fault_comes_with_its_remedy(passbomb, plug_in, changes, words, remedy, tests_itself):
    files = program_files() | changes
    board = plug_in({path: data for path, data in files.items() if data is not None})
    outcome = passbomb("doctor")
    assert (outcome.status, outcome.out.count("FAULT")) == (1, 1)
    fault, advice = outcome.out.partition("FAULT")[2].split("Fix:")
    assert words in fault
    assert remedy in advice
    assert ("Self-test done" in outcome.out) == tests_itself
    assert board.running


def test_flash_mends_what_doctor_sends_to_it(passbomb, plug_in):
    damage = {"passbomb/app.py": b"", "passbomb/display/oled.mpy": b"", "decks/a.csv": b"x"}
    plug_in(program_files() | damage)
    assert passbomb("doctor").status == 1
    assert passbomb("flash", "--remove-deck", "a.csv").status == 0
    assert passbomb("doctor").status == 0


def test_files_that_the_board_cannot_read(passbomb, plug_in):
    board = plug_in(board_files() | {"decks/a.txt": DECK})
    board.unreadable = {"passbomb/app.mpy", "settings.txt", "decks/a.txt"}
    assert "Found 3 faults" in passbomb("doctor").out


def test_a_nearly_full_board(passbomb, plug_in):
    board = plug_in(program_files([]), blocks=212)
    with board.filesystem.open("log", "wb") as file:
        file.write(bytes((board.free_blocks - 3) * 4088))
    assert "12 kB of 848 kB free. Saving a game may fail" in passbomb("doctor").out


def test_forget_crash(passbomb, plug_in):
    board = plug_in(program_files() | {"crash.txt": CRASH})
    assert passbomb("doctor", "--forget-crash").status == 0
    assert board.files == program_files()


def test_another_version_is_judged_by_its_own_manifest(passbomb, plug_in):
    plug_in(older_program())
    outcome = passbomb("doctor")
    assert (outcome.status, "passbomb 0.9.0; `passbomb flash` would" in outcome.out) == (0, True)


def test_an_upload_with_thonny_is_no_fault(passbomb, plug_in):
    plug_in(dict.fromkeys(["main.py", *sources.modules(), *sources.data_files()], b""))
    assert passbomb("doctor").status == 0


def test_an_empty_board_and_an_old_micropython(passbomb, plug_in):
    board = plug_in()
    assert "not installed" in passbomb("doctor").out
    board.implementation.version = (1, 19, 1)
    outcome = passbomb("doctor")
    assert (outcome.status, "1.19.1 is too old" in outcome.out) == (1, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_self_tests_own_findings_count(passbomb, plug_in, language):
    texts = program_files()[f"passbomb/languages/{language}/screen.txt"].decode()
    words = dict(re.findall(r"^test_(\w+) = (.*)$", texts, re.MULTILINE))
    board = plug_in(program_files())
    board.self_test = lambda say: [say(f"[{key}] {text}") for key, text in words.items()]
    outcome = passbomb("doctor")
    faults = [line[7:] for line in outcome.out.splitlines() if line.startswith("FAULT")]
    keys = ("stuck", "cells_low", "pitch_unsaved")
    assert sorted(faults) == sorted(words[key] for key in keys)
    assert outcome.status == 1


def test_a_crash_in_the_self_test(passbomb, plug_in):
    board = plug_in(program_files())
    board.self_test = lambda say: 1 / 0
    outcome = passbomb("doctor")
    assert (outcome.status, "ZeroDivisionError" in outcome.out, board.running) == (1, True, True)


@pytest.mark.parametrize(
    ("display", "words", "status"),
    [
        ((6, 7, 0x3D), "not at the toy's 400 kHz", 1),
        ((7, 6, 0x3C), "SDA belongs on GP6, and SCL on GP7", 1),
        (None, "None answers on a slow software bus either", 0),
    ],
)
def test_a_missing_display_is_looked_for_on_a_slow_bus(passbomb, plug_in, display, words, status):
    board = plug_in(board_files(["wiring=maker-pi-pico"]))
    board.self_test = lambda say: say("[no_screen] No screen found.")
    board.slow_display = display
    outcome = passbomb("doctor")
    assert (outcome.status, words in outcome.out) == (status, True)
