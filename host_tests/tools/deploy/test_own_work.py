"""`flash` and `doctor` on the board of someone who programs it herself."""

import re
from pathlib import Path

import pytest

from host_tests.tools.deploy.boards_in_use import older_program, with_manifest
from passbomb_tools import sources
from passbomb_tools.deploy.bundle import board_files, program_files
from passbomb_tools.deploy.ownership import RELEASED_FILES

SETTINGS = {"settings.txt": b"players = 3\n"}
HER_MAIN = b"\xef\xbb\xbffrom passbomb.pico.boot import run\r\nprint('hello')\r\nrun()\r\n"
MAIN_OF_1_0_0 = b"""from machine import Pin

Pin(22, Pin.OUT, value=1)  # HOLD, before any slow import

from passbomb.pico.boot import run  # noqa: E402

run()
"""


def upload():
    return sources.package_files() | {"main.py": sources.main_script()}


def within(folder, files):
    return {f"{folder}/{path}": data for path, data in files.items()}


def folders_on(board):
    return {folder.strip("/") for folder, _, _ in board.filesystem.walk("/")}


@pytest.mark.parametrize("installed", [upload, program_files, older_program])
@pytest.mark.parametrize(
    ("path", "copy"),
    [
        ("passbomb/supervisor.py", "supervisor.py.bak"),
        ("passbomb/languages/en/cards.txt", "languages-en-cards.txt.bak"),
        ("passbomb/ui/menus.py", "ui-menus.py.bak"),  # only earlier releases have it
    ],
)
def test_an_edited_file_is_kept_and_named(passbomb, plug_in, installed, path, copy):
    board = plug_in(installed() | SETTINGS | {path: b"her work"})
    outcome = passbomb("flash")
    assert (outcome.status, f"Keeping your {path} as {copy}." in outcome.out) == (0, True)
    assert board.files == program_files() | SETTINGS | {copy: b"her work"}


def test_an_edit_in_a_language_that_is_left_out_is_kept_beside_an_earlier_copy(passbomb, plug_in):
    earlier = {"languages-nl-screen.txt.bak": b"first try"}
    edited = {"passbomb/languages/nl/screen.txt": b"second try"}
    board = plug_in(program_files() | SETTINGS | earlier | edited)
    assert passbomb("flash", "--languages", "en").status == 0
    copies = earlier | {"languages-nl-screen.txt.bak2": b"second try"}
    assert board.files == program_files([]) | SETTINGS | copies


def test_her_own_language_and_libraries_stay_where_they_are(passbomb, plug_in):
    hers = {"passbomb/languages/it/screen.txt": b"ok = Va bene", "lib/passbomb/__init__.py": b"#"}
    board = plug_in(upload() | SETTINGS | hers)
    outcome = passbomb("flash")
    assert (outcome.status, outcome.err, "Keeping" in outcome.out) == (0, "", False)
    assert board.files == program_files() | SETTINGS | hers


def test_a_released_file_needs_no_copy_and_no_question(passbomb, plug_in):
    board = plug_in(SETTINGS | {"main.py": MAIN_OF_1_0_0})
    assert passbomb("flash").status == 0
    assert board.files == program_files() | SETTINGS


def test_the_files_of_every_release_are_noted():
    samples = Path(__file__).parents[2] / "release/samples"
    for release in samples.iterdir():
        assert f"# New in {release.name}\n" in RELEASED_FILES.read_text("utf-8")


def test_nothing_is_left_of_any_release(passbomb, plug_in):
    lines = RELEASED_FILES.read_text("utf-8").splitlines()
    paths = [line.split()[1] for line in lines if "passbomb/" in line]
    released = {re.sub(r"\.py$", ".mpy", path): b"old" for path in paths}
    board = plug_in(with_manifest(released) | SETTINGS)
    assert passbomb("flash").status == 0
    assert board.files == program_files() | SETTINGS
    assert folders_on(board) == folders_on(plug_in(program_files()))


def test_a_main_that_is_built_on_passbomb_stays_unless_she_says_so(passbomb, plug_in):
    board = plug_in(older_program() | SETTINGS | {"main.py": HER_MAIN})
    board.greeting = []  # her program need not say anything
    outcome = passbomb("flash")
    assert (outcome.status, "main.py stays" in outcome.out, board.running) == (0, True, True)
    assert board.files == program_files() | SETTINGS | {"main.py": HER_MAIN}
    outcome = passbomb("doctor")
    assert (outcome.status, "main.py is your own" in outcome.out) == (0, True)

    board = plug_in(board.files)
    assert passbomb("flash", "--yes").status == 0
    assert board.files == program_files() | SETTINGS | {"main.py.bak": HER_MAIN}


def test_without_room_for_her_work_nothing_is_changed(passbomb, plug_in):
    board = plug_in(program_files([]) | {"passbomb/languages/en/cards.txt": b"hers" * 6000}, 212)
    with board.filesystem.open("log", "wb") as file:
        file.write(bytes(board.free_blocks * 4088))
    before = board.image
    outcome = passbomb("flash")
    assert (outcome.status, board.image == before) == (2, True)
    assert "take room too: passbomb/languages/en/cards.txt" in outcome.err


@pytest.mark.parametrize(
    "folder", ["firmware", "build", "passbomb", "passbomb/firmware", "passbomb-main/firmware"]
)
def test_a_copy_that_lies_too_deep_is_named_and_left(passbomb, plug_in, folder):
    misplaced = within(folder, {"main.py": b"#", "passbomb/__init__.py": b"#"})
    board = plug_in(misplaced)
    named = f"too deep, at {folder}/passbomb,"
    outcome = passbomb("doctor")
    assert (outcome.status, outcome.out.count("FAULT"), named in outcome.out) == (1, 1, True)
    outcome = passbomb("flash")
    assert (outcome.status, named in outcome.err) == (0, True)
    assert board.files == board_files() | misplaced


def test_where_that_copy_takes_the_room_no_deck_is_blamed(passbomb, plug_in):
    plug_in(within("build", program_files([])), blocks=212)
    outcome = passbomb("flash")
    assert (outcome.status, "too deep, at build/passbomb" in outcome.err) == (2, True)
    assert "deck" not in outcome.err
