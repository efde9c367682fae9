"""A `settings.txt` from an earlier release, which has a line for every key, after `flash`."""

from pathlib import Path

import pytest

from host_tests.tools.deploy.boards_in_use import older_program
from passbomb import settings_text
from passbomb.settings import ready_games
from passbomb.settings.table import ROWS

SAMPLES = Path(__file__).parents[2] / "release/samples"
FILES = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.glob("*/*/settings.txt"))


def values(text):
    settings, problems = settings_text.parse(text)
    assert problems == []
    return {row.key: getattr(settings, row.key) for row in ROWS}


@pytest.fixture
def flashed(passbomb, plug_in):
    def flash(text):
        board = plug_in(older_program() | {"settings.txt": text})
        assert passbomb("flash").status == 0
        return board.files["settings.txt"]

    return flash


@pytest.mark.parametrize("name", FILES)
def test_it_means_what_it_meant_and_loses_no_line(flashed, name):
    before = (SAMPLES / name).read_bytes()
    after = flashed(before)
    assert values(after) == values(before)
    commented = [line for line in before.splitlines() if b"#" in line]
    assert all(line in after for line in commented)


@pytest.mark.parametrize("game", ready_games.GAMES)
def test_a_game_that_is_typed_in_afterwards_is_that_game(flashed, game):
    after = flashed((SAMPLES / "1.2.0/lives/settings.txt").read_bytes())
    typed = after.replace(b"game = quick", b"game = " + game.encode())
    assert ready_games.defaults(game).items() <= values(typed).items()


def test_a_default_that_the_owner_has_typed_stays(flashed):
    assert flashed(b"lives = 0\nmode = cards\n") == b"lives = 0\nmode = cards\n"
