import pytest

from host_tests.tools.deploy.boards_in_use import DECK
from passbomb import settings_text
from passbomb.settings.table import BY_KEY

INSTALLED = {"passbomb/__init__.mpy": b""}


def with_settings(text):
    return INSTALLED | {"settings.txt": text}


def test_it_shows_every_setting_in_the_form_of_the_file(passbomb, plug_in):
    board = plug_in(with_settings("PLAYERS = 7\r\n".encode("utf-8-sig")))
    before = board.image
    outcome = passbomb("config")
    shown, problems = settings_text.parse(outcome.out.encode())
    assert (outcome.status, problems, shown.players, shown.volume) == (0, [], 7, 3)
    assert vars(shown).keys() == BY_KEY.keys()
    assert (board.image == before, board.running) == (True, True)


def test_it_changes_only_what_is_named(passbomb, plug_in):
    board = plug_in(with_settings(b"# ours\nplayers = 7 # with Gran\ntempo=steady\n"))
    assert passbomb("config", "players=8", "categories=Famous,asked").status == 0
    assert board.files == with_settings(
        b"# ours\nplayers = 8  # with Gran\ntempo=steady\ncategories = asked, famous\n"
    )
    assert board.running


def test_a_board_without_the_file_gets_one(passbomb, plug_in):
    board = plug_in(INSTALLED | {"decks/a.txt": DECK})
    assert passbomb("config", "decks=own").status == 0
    assert settings_text.parse(board.files["settings.txt"])[0].decks == "own"


def test_a_bad_line_is_shown_and_can_be_mended(passbomb, plug_in):
    board = plug_in(with_settings(b"volume = \x1b[2Jloud\n"))
    shown = passbomb("config")
    assert "line 1: volume must be a whole number from 0 to 3, not '?[2Jloud'" in shown.err
    assert passbomb("config", "players=3").status == 2
    assert passbomb("config", "players=3", "volume=1").status == 0
    assert board.files == with_settings(b"volume = 1\nplayers = 3\n")


def test_the_fuse_is_judged_together_with_the_boards_values(passbomb, plug_in):
    plug_in(with_settings(b"fuse_max = 90\n"))
    assert passbomb("config", "fuse_min=80").status == 0
    assert "fuse_min (80) must not be above fuse_max (70)" in passbomb("config", "fuse_max=70").err


@pytest.mark.parametrize("assignment", ["volume", "volume=4", "x=1", "volume=1\nplayers=2"])
def test_wrong_input_touches_no_board(passbomb, plug_in, assignment):
    board = plug_in(INSTALLED)
    assert (passbomb("config", assignment).status, board.ports) == (2, [])


@pytest.mark.parametrize(
    ("files", "words"), [({}, "Install it with"), (INSTALLED, "cards of your own")]
)
def test_what_the_board_rules_out(passbomb, plug_in, files, words):
    board = plug_in(files)
    outcome = passbomb("config", "decks=own")
    assert (outcome.status, board.files) == (2, files)
    assert words in outcome.err


def test_a_full_board_keeps_its_settings(passbomb, plug_in):
    old = b"# a long comment\n" * 100
    board = plug_in(with_settings(old), blocks=16)
    with board.filesystem.open("log", "wb") as file:
        file.write(bytes(board.free_blocks * 4088))
    assert "storage is full" in passbomb("config", "volume=1").err
    assert board.files["settings.txt"] == old
