"""The settings, own deck and saved game that a release left on a toy in mid-game."""

import json
from pathlib import Path

import pytest

from host_tests.support import board_with, play_to_the_end, switch_on, tap_until
from passbomb.ui.score_screens import Scores
from passbomb_tools.sim.display import Display

SETS = sorted(path.parent for path in Path(__file__).parent.glob("samples/*/*/save.txt"))


def stored(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_there_are_sets():
    assert [folder.parent.name for folder in SETS] == ["1.0.0"] * 3 + ["1.1.0"] * 5


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_the_game_resumes_with_its_scores_and_played_cards(folder):
    files = stored(folder)
    saved = json.loads(files["save.txt"].partition(b"\n")[2])
    toy = switch_on(board_with(files, Display()))
    game = tap_until(toy, Scores, limit=2).game
    assert (game.scores, game.starter) == (saved["scores"], saved["starter"])
    stacks = {name: [stack.size, stack.played.hex()] for name, stack in game.stacks.items()}
    assert stacks == {name: marks[:2] for name, marks in saved["stacks"].items()}
    game.rounds = game.played() + 2
    play_to_the_end(toy)
    assert toy.board.console == []
    for name in files.keys() - {"save.txt"}:
        assert toy.board.flash.files[name] == files[name]
