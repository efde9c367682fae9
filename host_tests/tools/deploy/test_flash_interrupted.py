"""Campaign: the cable is pulled, and the same command is run again."""

from unittest.mock import patch

import pytest

from host_tests.tools.deploy.boards_in_use import DECK, THEIRS, older_program, with_manifest
from passbomb_tools.decks.on_board import UsersFile
from passbomb_tools.deploy import bundle, update
from passbomb_tools.deploy.bundle import MANIFEST_FILE, program_files
from passbomb_tools.deploy.connection import connect

USERS = THEIRS | {"decks/family.txt": DECK, "decks/dull.txt": DECK}
NEW_DECK = DECK + b"asked\tWhat is long?\t\n" * 300
CHANGED = {"settings.txt": b"# ours\r\nplayers = 3\r\n", "decks/family.txt": NEW_DECK}


def updating():
    shadows = {"passbomb/app.py": b"1/0", "passbomb/gone.py": b"1/0"}
    edited = {"passbomb/languages/en/cards.txt": b"my cards"}
    copies = {
        "app.py.bak": b"1/0",
        "gone.py.bak": b"1/0",
        "languages-en-cards.txt.bak": b"my cards",
    }
    return older_program() | shadows | edited | USERS, copies


def replacing_another_program():
    return USERS | {"main.py": b"blink()"}, {"main.py.bak": b"blink()"}


def flash(program):
    request = update.Request({"players": "3"}, [UsersFile("family", {"": NEW_DECK})], ["dull"])
    with connect(None) as link, patch.object(bundle, "program_for", lambda *_: program):
        update.carry_out(link, update.make_plan(link, request), lambda *_: None)


def cuts(plug_in, before, program, worth_it):
    """The flash that a power cut would leave before each chosen command."""
    board = plug_in(before)
    images = []
    board.before_command = lambda code: worth_it(code) and images.append(board.image)
    flash(program)
    return list(dict.fromkeys(images))


def expected(program, backups):
    kept = {path: data for path, data in USERS.items() if path != "decks/dull.txt"}
    return program | kept | CHANGED | backups


@pytest.mark.parametrize("situation", [updating, replacing_another_program])
@pytest.mark.slow
def test_a_cut_at_every_file_is_mended(plug_in, size, situation):
    """At full size, before every command. The quick run has every file, but short."""
    before, backups = situation()
    longest = size(quick=150, large=None)
    program = with_manifest(
        {path: data[:longest] for path, data in program_files().items() if path != MANIFEST_FILE}
    )
    images = cuts(plug_in, before, program, lambda code: size("repr(os." in code, True))
    assert len(images) > len(program)
    for image in images:
        board = plug_in()
        board.power_on(image)
        files = board.files
        for path in THEIRS.keys() | CHANGED.keys():
            assert files[path] in (USERS[path], CHANGED.get(path))
        flash(program)
        assert board.files == expected(program, backups)
        assert "app" not in board.filesystem.listdir("passbomb")


def test_files_of_an_interrupted_version_do_not_outlive_the_next(plug_in):
    main = {"main.py": b"ours"}
    second = with_manifest(main | {"passbomb/a.mpy": b"2", "passbomb/new/b.mpy": bytes(9000)})
    third = with_manifest(main | {"passbomb/c.mpy": b"3"})
    first = with_manifest(main | {"passbomb/first.mpy": b"1"})
    for image in cuts(plug_in, first | USERS, second, lambda _: True):
        board = plug_in()
        board.power_on(image)
        flash(third)
        assert board.files == expected(third, {})


def test_a_pulled_cable_says_what_to_do(passbomb, plug_in):
    board = plug_in(THEIRS)
    board.before_command = lambda code: "passbomb/display/oled.mpy" in code and board.unplug()
    outcome = passbomb("flash")
    assert outcome.status == 1
    assert "Lost the connection" in outcome.err
    assert "Run the same command again" in outcome.err

    board.before_command = lambda code: None
    assert "was interrupted" in passbomb("doctor").out
    assert passbomb("flash").status == 0
    assert board.files == program_files() | THEIRS


def test_ctrl_c_says_what_to_do(passbomb, plug_in):
    def interrupt(code):
        if "passbomb/display/oled.mpy" in code:
            raise KeyboardInterrupt

    plug_in().before_command = interrupt
    outcome = passbomb("flash")
    assert outcome.status != 0
    assert "Run the same command again" in outcome.err
