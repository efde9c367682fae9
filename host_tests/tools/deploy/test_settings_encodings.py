"""Toys up to 1.2.0 read `settings.txt` in UTF-16 and Windows-1252 too. The tools convert it."""

from pathlib import Path

import pytest

from host_tests.tools.deploy.boards_in_use import older_program
from passbomb import settings_text
from passbomb_tools.deploy.bundle import program_files

SAMPLE = Path(__file__).parents[2] / "release/samples/1.2.0/lives/settings.txt"
OURS = "wiring = maker-pi-pico\r\nplayers = 3\r\nnames = Zoë, Noël, Anaïs  # für Oma\r\n"
TEXTS = {
    "short": OURS,
    "whole": SAMPLE.read_text("utf-8").replace("\nmode =", "\n# mode =") + OURS,
    "one accent": "wiring = maker-pi-pico\nnames = Noël, Ben\n",
}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_an_update_converts_the_file_and_keeps_the_original(passbomb, plug_in, text, encoding):
    board = plug_in(older_program() | {"settings.txt": text.encode(encoding)})
    outcome = passbomb("flash")
    assert (outcome.status, "kept as settings.txt.bak" in outcome.err) == (0, True)
    files = board.files
    assert files["settings.txt"] == text.encode()
    assert files["settings.txt.bak"] == text.encode(encoding)
    settings, problems = settings_text.parse(files["settings.txt"])
    assert (settings.wiring, settings.pin_start, problems) == ("maker-pi-pico", 20, [])
    assert "Noël" in settings.names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_left_alone(passbomb, plug_in, encoding):
    board = plug_in(program_files() | {"settings.txt": OURS.encode(encoding)})
    before = board.image
    assert [passbomb(command).status for command in ("flash", "config", "doctor")] == [0, 0, 0]
    assert board.image == before


@pytest.mark.parametrize("command", [["flash", "--set"], ["config"]], ids=" ".join)
def test_a_change_converts_it_too(passbomb, plug_in, command):
    board = plug_in(program_files() | {"settings.txt": OURS.encode("utf-16")})
    assert passbomb(*command, "volume=1").status == 0
    assert board.files["settings.txt"] == f"{OURS}volume = 1\r\n".encode()


def test_doctor_names_the_encoding_and_config_mends_it(passbomb, plug_in):
    plug_in(program_files() | {"settings.txt": OURS.encode("cp1252")})
    outcome = passbomb("doctor")
    assert (outcome.status, outcome.out.count("FAULT")) == (1, 1)
    assert "settings.txt is in Windows-1252" in outcome.out
    assert "Zoë" in passbomb("config").out
    assert passbomb("doctor").status == 0


def test_what_is_no_text_is_named_and_left_as_it_is(passbomb, plug_in):
    board = plug_in(program_files() | {"settings.txt": bytes(500)})
    assert "settings.txt is no text" in passbomb("flash").err
    assert passbomb("config", "volume=1").status == 2
    assert board.files["settings.txt"] == bytes(500)
