"""The settings, own deck and saved game that a release left on a toy in mid-game."""

import json
import re
from pathlib import Path

import pytest

from host_tests.firmware.ui.at_the_table import choose
from host_tests.support import board_with, play_to_the_end, power_cycle, switch_on
from passbomb.cards import seen_cards
from passbomb.cards.deck_scan import builtin_label
from passbomb.settings.values import parse_value
from passbomb.settings_text import parse
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.scores import Scores
from passbomb_tools.sim.display import Display

SETS = sorted(path.parent for path in Path(__file__).parent.glob("samples/*/*/save.txt"))


def stored(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_there_are_sets():
    releases = [folder.parent.name for folder in SETS]
    assert releases == ["1.0.0"] * 3 + ["1.1.0"] * 5 + ["1.2.0"] * 7


def switched_on(folder):
    toy = switch_on(board_with(stored(folder), Display()))
    toy.run(1_000)
    return toy


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_the_game_resumes_with_its_people_scores_and_played_cards(folder):
    files, toy = stored(folder), switched_on(folder)
    if folder.name == "waits-for-the-timer":
        choose(toy, "Kies een spel", "Klassiek")
        files.pop("settings.txt")
    saved, game = json.loads(files["save.txt"].partition(b"\n")[2]), toy.game
    assert isinstance(toy.screen, Scores if saved["suspect"] is None else WhoHeldIt)
    for field in ("scores", "starter", "finalists", "suspect", "rounds"):
        assert getattr(game, field) == saved[field]
    assert game.names == saved.get("people", game.names)
    assert game.played() == sum(saved["scores"]) + saved.get("uncounted", 0)
    for name, (_, played, *_) in saved["stacks"].items():
        now, then = numbers(game.stacks[name].played), numbers(bytes.fromhex(played))
        assert len(now) == len(then)
        if saved.get("difficulty", "all") == "all":  # an own deck's cards come after the built-in
            assert [at for at in now if at < 55] == [at for at in then if at < 55]
    if saved["last_entry"]:
        twin = power_cycle(toy).game
        twin.undo()
        assert (twin.suspect, twin.played()) == (saved["last_entry"][0], game.played() - 1)
    game.add("rounds", game.played() + 2)
    play_to_the_end(toy)
    assert toy.board.console == []
    for name in files.keys() - {"save.txt", "seen.txt"}:
        assert toy.board.flash.files[name] == files[name]


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_each_line_of_its_settings_means_what_it_meant(folder):
    """Each of these files has a line for every key that a ready game sets."""
    text = (folder / "settings.txt").read_text("utf-8")
    settings, problems = parse(text.encode())
    written = re.findall(r"^(\w+) = (.*?) *(?:#|$)", text, re.MULTILINE)
    assert problems == []
    assert [(key, getattr(settings, key)) for key, _ in written] == [
        (key, parse_value(key, value)) for key, value in written
    ]


def test_someone_who_left_in_1_2_0_can_still_join_by_name():
    toy = switched_on(SETS[0].parents[1] / "1.2.0/someone-left")
    choose(toy, "A player joins", "Ben", "Ada")
    assert toy.game.names == ["Ada", "Ben", "Cy", "Di"]


def numbers(marks):
    return [at for at in range(8 * len(marks)) if marks[at // 8] >> at % 8 & 1]


def test_marks_of_one_level_go_to_the_same_cards_and_all_levels_share_them():
    """The numbers are those of the cards in their files, as 1.1.0 lists them."""
    toy = switch_on(board_with(stored(SETS[0].parents[1] / "1.1.0/junior"), Display()))
    asked = toy.game.stacks["asked"]
    assert numbers(asked.played) == [24, 31, 43]
    junior = [1, 2, 7, 9, 15, 18, 24, 25, 29, 31, 33, 40, 43, 45, 47, 48, 49]
    party = [16, 19, 22, 27, 28, 42, 50]
    assert numbers(asked.seen) == sorted(junior + party)
    remembered = dict(seen_cards.read(toy.board))
    label = builtin_label("passbomb/languages/de/cards.txt", "asked")
    assert remembered == {label: sum(1 << number for number in junior + party)}
    toy = switch_on(board_with(stored(SETS[0].parents[1] / "1.1.0/lives"), Display()))
    assert numbers(toy.game.stacks["asked"].seen) == [5, 6]
