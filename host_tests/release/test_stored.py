"""The settings, own deck and saved game that a release left on a toy in mid-game."""

import json
from pathlib import Path

import pytest

from host_tests.support import board_with, play_to_the_end, switch_on, tap_until
from passbomb.cards import seen_cards
from passbomb.cards.deck import builtin_label
from passbomb.ui.screens.scores import Scores
from passbomb_tools.sim.display import Display

SETS = sorted(path.parent for path in Path(__file__).parent.glob("samples/*/*/save.txt"))


def stored(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_there_are_sets():
    releases = [folder.parent.name for folder in SETS]
    assert releases == ["1.0.0"] * 3 + ["1.1.0"] * 5 + ["1.2.0"] * 7


IN_MID_GAME = [f for f in SETS if f.name not in ("finished", "who-held-it", "waits-for-the-timer")]


@pytest.mark.parametrize(
    "folder", IN_MID_GAME, ids=lambda folder: f"{folder.parent.name}-{folder.name}"
)
def test_the_game_resumes_with_its_scores_and_played_cards(folder):
    files = stored(folder)
    saved = json.loads(files["save.txt"].partition(b"\n")[2])
    toy = switch_on(board_with(files, Display()))
    game = tap_until(toy, Scores, limit=2).game
    assert (game.scores, game.starter) == (saved["scores"], saved["starter"])
    for name, (size, played, *_) in saved["stacks"].items():
        stack = game.stacks[name]
        assert int(stack.played.hex(), 16).bit_count() == int(played, 16).bit_count()
        if saved.get("difficulty", "all") == "all":
            assert (stack.size, stack.played.hex()) == (size, played)
    game.rounds = game.played() + 2
    play_to_the_end(toy)
    assert toy.board.console == []
    for name in files.keys() - {"save.txt", "seen.txt"}:
        assert toy.board.flash.files[name] == files[name]


def numbers(marks):
    return [at for at in range(8 * len(marks)) if marks[at // 8] >> at % 8 & 1]


def test_marks_of_one_level_go_to_the_same_cards_and_all_levels_share_them():
    """The numbers are those of the cards in their files, as 1.1.0 lists them."""
    toy = switch_on(board_with(stored(SETS[0].parents[1] / "1.1.0/junior"), Display()))
    asked = toy.screen.game.stacks["asked"]
    assert numbers(asked.played) == [24, 31, 43]
    assert numbers(asked.seen) == [1, 2, 7, 9, 15, 18, 24, 25, 29, 31, 33, 40, 43, 45, 47, 48, 49]
    remembered = dict(seen_cards.read(toy.board))
    junior = [1, 2, 7, 9, 15, 18, 24, 25, 29, 33, 40, 43, 45, 47, 48, 49]
    party = [16, 19, 22, 27, 28, 42, 50]
    label = builtin_label("passbomb/languages/de/cards.txt", "asked")
    assert remembered == {label: sum(1 << number for number in junior + party)}
    toy = switch_on(board_with(stored(SETS[0].parents[1] / "1.1.0/lives"), Display()))
    assert numbers(toy.screen.game.stacks["asked"].seen) == [5, 6]
