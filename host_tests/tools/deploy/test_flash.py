import ast
import io
import sys

import pytest

from host_tests.support import encoded
from host_tests.tools.deploy.boards_in_use import DECK, THEIRS, older_program, with_manifest
from passbomb import settings_text
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.saves.match import Match
from passbomb_tools import sources
from passbomb_tools.decks.on_board import UsersFile
from passbomb_tools.deploy import space, update
from passbomb_tools.deploy.bundle import MANIFEST_FILE, board_files, program_files
from passbomb_tools.deploy.connection import connect
from passbomb_tools.errors import UserError


def test_an_empty_board_gets_exactly_the_build_and_restarts(passbomb, plug_in, family_csv):
    board = plug_in()
    outcome = passbomb("flash", "--set", "volume=1", "--deck", family_csv)
    assert outcome.status == 0
    assert board.files == board_files(["volume=1"], [family_csv])
    assert f"[1/{len(board.files)}] main.py" in outcome.out
    assert board.running


def test_an_update_keeps_what_is_theirs_and_removes_what_was_ours(passbomb, plug_in):
    board = plug_in(older_program() | THEIRS | {"crash.txt": b"passbomb 0.9.0 crashed:"})
    assert passbomb("flash").status == 0
    assert board.files == program_files() | THEIRS
    assert "app" not in board.filesystem.listdir("passbomb")


def test_a_current_board_is_not_written_to(passbomb, plug_in):
    board = plug_in(program_files() | THEIRS | {"crash.txt": b"passbomb 1.0.0 crashed:"})
    before = board.image
    assert "already up to date" in passbomb("flash").out
    assert board.image == before


def test_a_draft_that_was_left_is_removed(passbomb, plug_in):
    board = plug_in(program_files() | THEIRS | {"passbomb.part": bytes(9000)})
    assert passbomb("flash").status == 0
    assert board.files == program_files() | THEIRS


def test_only_damaged_files_are_copied(passbomb, plug_in):
    program = program_files()
    board = plug_in(program | THEIRS | {"passbomb/app.mpy": program["passbomb/app.mpy"][::-1]})
    assert "verified 1 file," in passbomb("flash").out
    assert board.files == program | THEIRS


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_an_upload_with_thonny_is_taken_over_without_a_question(passbomb, plug_in, ending):
    uploaded = sources.package_files() | {"passbomb/__pycache__/app.pyc": b"?"}
    uploaded["passbomb/app.py"] = uploaded["passbomb/app.py"].replace(b"\n", ending)
    uploaded["main.py"] = sources.main_script().replace(b"\n", ending)
    board = plug_in(uploaded | THEIRS | {"passbomb/mine.py": b"pass"})
    assert passbomb("flash").status == 0
    assert board.files == program_files() | THEIRS | {"passbomb/mine.py": b"pass"}


def test_a_manifest_cannot_claim_the_users_files(passbomb, plug_in):
    claimed = dict.fromkeys(["save.txt", "decks/holiday.txt", "passbomb/../boot.py"], b"")
    manifest = with_manifest(claimed)[MANIFEST_FILE] + b"\xff\0junk"
    board = plug_in(program_files() | THEIRS | {MANIFEST_FILE: manifest})
    assert passbomb("flash").status == 0
    assert board.files == program_files() | THEIRS


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stdin", "flags", "replaced"),
    [
        (io.StringIO("y\n"), [], False),
        (io.StringIO(), ["--yes"], True),
        (Terminal("y\n"), [], True),
        (Terminal("\n"), [], False),
    ],
)
def test_another_main_needs_consent(passbomb, plug_in, monkeypatch, stdin, flags, replaced):
    before = program_files() | THEIRS | {"main.py": b"blink()", "main.py.bak": b"earlier"}
    board = plug_in(before)
    monkeypatch.setattr(sys, "stdin", stdin)
    assert passbomb("flash", *flags).status == (0 if replaced else 2)
    after = before | program_files() | {"main.py.bak2": b"blink()"}
    assert board.files == (after if replaced else before)
    assert board.running


def test_set_edits_in_place_and_a_deck_replaces_its_namesake(passbomb, plug_in, family_csv):
    board = plug_in(program_files() | THEIRS | {"decks/family.txt": DECK})
    assert passbomb("flash", "--set", "Players=3", "--deck", family_csv).status == 0
    assert board.files["settings.txt"] == b"# ours\r\nplayers = 3\r\n"
    assert board.files["decks/family.txt"].endswith(b"Who's there?\t\n")
    assert board.files["decks/holiday.txt"] == DECK


def test_a_bad_line_on_the_board_is_reported_and_stops_no_update(passbomb, plug_in):
    board = plug_in(older_program() | {"settings.txt": b"volume = loud\n"})
    outcome = passbomb("flash")
    assert (outcome.status, "volume must be" in outcome.err) == (0, True)
    assert board.files["settings.txt"] == b"volume = loud\n"


@pytest.mark.parametrize("name", ["holiday", "Holiday.csv", "decks/holiday.txt"])
def test_remove_deck(passbomb, plug_in, name):
    board = plug_in(program_files() | THEIRS | {"decks/own.txt": DECK})
    assert passbomb("flash", "--remove-deck", name).status == 0
    assert [path for path in board.files if path.startswith("decks/")] == ["decks/own.txt"]


def test_names_reach_the_board_as_data(passbomb, plug_in):
    name = "it's \"grün\"\\'); x = ('"
    board = plug_in(program_files() | THEIRS | {f"decks/{name}.txt": DECK})
    assert passbomb("flash", "--remove-deck", name).status == 0
    assert board.files == program_files() | THEIRS
    (call,) = [code for code in board.commands if "); x = (" in code]
    literals = [node.value for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Constant)]
    assert f"decks/{name}.txt" in literals


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--set", "volume=9"], "volume must be"),
        (["--set", "colour=red"], "not a setting"),
        (["--set", "fuse_min=30", "--set", "fuse_max=20"], "must not be above"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--deck", "Family.csv", "--remove-deck", "family"], "both added and removed"),
    ],
)
def test_wrong_input_touches_no_board(passbomb, plug_in, family_csv, monkeypatch, arguments, words):
    monkeypatch.chdir(family_csv.parent)
    board = plug_in()
    outcome = passbomb("flash", *arguments)
    assert (outcome.status, board.ports) == (2, [])
    assert words in outcome.err


@pytest.mark.parametrize(
    ("files", "arguments", "words"),
    [
        (THEIRS, ["--remove-deck", "holidai"], "Its own decks: holiday"),
        (THEIRS, ["--remove-deck", "../save"], "no deck"),
        ({"decks/own.txt": DECK}, ["--remove-deck", "?"], "no deck"),
        (THEIRS, ["--set", "fuse_min=61"], "must not be above"),
        ({}, ["--set", "decks=own"], "cards of your own"),
        (THEIRS | {"settings.txt": b"decks=own"}, ["--remove-deck", "holiday"], "decks=all"),
        ({"settings.txt": b"\r\n" * 9000}, ["--set", "volume=1"], "larger than"),
        ({"passbomb": b"a file"}, [], "file passbomb is in the way"),
        ({"main.py/x": b""}, [], "folder main.py is in the way"),
        ({"log.csv": bytes(1_200_000)}, [], "does not fit"),
    ],
)
def test_what_the_board_rules_out_changes_nothing(passbomb, plug_in, files, arguments, words):
    board = plug_in(files)
    before = board.image
    outcome = passbomb("flash", *arguments)
    assert outcome.status == 2
    assert words in outcome.err
    assert (board.image == before, board.running) == (True, True)


@pytest.mark.parametrize(
    ("attribute", "value", "words"),
    [
        ("version", (1, 25, 0, ""), "1.25.0 is too old"),
        ("_mpy", 7, ".mpy version 7"),
        ("name", "circuitpython", "runs CircuitPython"),
        ("name", "pycopy", "no Pico with MicroPython"),
    ],
)
@pytest.mark.parametrize("command", ["flash", "config"])
def test_an_unfit_interpreter_is_refused(passbomb, plug_in, command, attribute, value, words):
    board = plug_in()
    setattr(board.implementation, attribute, value)
    outcome = passbomb(command)
    assert (outcome.status, board.files) == (2, {})
    assert words in outcome.err


def test_a_file_that_arrives_damaged_does_not_replace_the_old_one(passbomb, plug_in):
    board = plug_in(program_files() | THEIRS)
    board.garble = lambda data: data.replace(b"3", b"2")
    outcome = passbomb("flash", "--set", "players=3")
    assert (outcome.status, "settings.txt arrived damaged" in outcome.err) == (1, True)
    assert board.files["settings.txt"] == THEIRS["settings.txt"]


@pytest.mark.parametrize("earlier", [dict, older_program])
@pytest.mark.slow
def test_the_largest_deck_that_is_accepted_leaves_room_to_save(plug_in, earlier):
    board = plug_in(earlier(), blocks=212)
    with connect(None) as link:
        for blocks in range(140, 0, -1):
            request = update.Request(
                decks=[UsersFile("a", {"": bytes(blocks * 4088)})], languages=["de"]
            )
            try:
                plan = update.make_plan(link, request)
                break
            except UserError:
                continue
        update.carry_out(link, plan, lambda *_: None)
    assert blocks < 140
    for path in ("save.txt", "save.txt.new"):
        with board.filesystem.open(path, "wb") as file:
            file.write(bytes(space.LARGEST_SAVE_BYTES))
    assert board.free_blocks < 20, "much that would fit is refused"


def test_removing_a_deck_works_on_a_full_board(passbomb, plug_in):
    board = plug_in(program_files([]) | THEIRS, blocks=212)
    with board.filesystem.open("decks/big.txt", "wb") as file:
        file.write(bytes(board.free_blocks * 4088))
    assert board.free_blocks == 0
    assert passbomb("flash", "--remove-deck", "big", "--set", "volume=0").status == 0
    assert settings_text.parse(board.files["settings.txt"])[0].volume == 0


def languages_on(files):
    return sorted({sources.language_of(path) for path in files} - {None})


def large_deck(tmp_path, kilobytes):
    question = "What would you take along on trip number {} if it rained all day long?"
    rows = [f"asked,{question.format(n)}" for n in range(1000, 1000 + kilobytes * 1000 // 80 + 1)]
    (tmp_path / "large.csv").write_text("category,card\n" + "\n".join(rows))
    return tmp_path / "large.csv"


def test_a_pico_w_takes_100_kb_of_cards_by_leaving_out_languages(passbomb, plug_in, tmp_path):
    board = plug_in(blocks=212)
    outcome = passbomb("flash", "--set", "language=de", "--deck", large_deck(tmp_path, 100))
    assert (outcome.status, "left out: es, fr, nl" in outcome.err) == (0, True), outcome.err
    assert len(board.files["decks/large.txt"]) >= 100_000
    assert languages_on(board.files) == ["de", "en"]


def test_languages_are_chosen_by_hand_and_a_saved_games_stays(passbomb, plug_in):
    save = encoded(Match(Game(5, 13, {"asked": Stack(55)}, 0), {"language": "fr"}))
    board = plug_in(board_files(["language=es"]) | {"save.txt": save})
    assert passbomb("flash", "--languages", "Deutsch").status == 0
    assert languages_on(board.files) == ["de", "en", "es", "fr"]
    assert passbomb("doctor").status == 0
    assert "`passbomb flash` brings" in passbomb("config", "language=nl").err
    assert passbomb("flash", "--languages", "de,xx").status == 2


def test_the_samples_come_only_with_a_speaker_even_if_that_is_set_later(passbomb, plug_in):
    board = plug_in(board_files())
    assert "passbomb/sounds.bin" not in board.files
    assert "`passbomb flash` brings" in passbomb("config", "sounder=speaker").err
    assert "plain tones" in passbomb("doctor").out
    assert passbomb("flash").status == 0
    assert "passbomb/sounds.bin" in board.files


@pytest.mark.parametrize(("decks", "cards"), [(30, 1), (2, 5_000)])
def test_more_than_the_limit_is_refused_before_anything_is_copied(
    passbomb, plug_in, family_csv, decks, cards
):
    deck = b"# passbomb deck 1\n" + b"asked\tWho?\t\n" * cards
    board = plug_in(board_files() | {f"decks/{n}.txt": deck for n in range(decks)})
    before = board.image
    outcome = passbomb("flash", "--deck", family_csv)
    assert (outcome.status, board.image == before) == (2, True)
    assert "30 decks of your own, with 10,000 cards" in outcome.err
    assert passbomb("flash").status == 0


def test_a_deck_that_is_called_like_a_built_in_one_is_pointed_out(
    passbomb, plug_in, family_csv, caplog
):
    board = plug_in(board_files())
    deck = family_csv.rename(family_csv.with_name("Classic.csv"))
    outcome = passbomb("flash", "--deck", deck, "--set", "decks=classic.csv")
    assert "write decks=own:classic" in outcome.err + caplog.text
    assert b"decks = own:classic" in board.files["settings.txt"]


def test_no_more_languages_are_left_out_than_must_be(passbomb, plug_in):
    all_but_one = plug_in(board_files(languages=["de", "es", "fr"]))
    board = plug_in(blocks=all_but_one.blocks - all_but_one.free_blocks + 18)
    outcome = passbomb("flash")
    assert "left out: nl." in outcome.err
    assert languages_on(board.files) == ["de", "en", "es", "fr"]
