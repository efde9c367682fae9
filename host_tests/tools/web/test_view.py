"""What the page is told of the toy's screens. It needs no browser."""

import random

import pytest

from passbomb_tools import sources
from passbomb_tools.deploy.bundle import user_files
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.toy import Toy
from passbomb_tools.web.in_browser.view import view_of

NAMES = ("Wwwwwwwwwwwwwww1", "Wwwwwwwwwwwwwww2")


def toy_with(settings):
    files = user_files([*settings, "fuse_min=3", "fuse_max=3", "names=" + ", ".join(NAMES)], [])
    return Toy(VirtualBoard(sources.data_files() | files, 1, Display()))


@pytest.mark.parametrize(
    "settings", [["rounds=3", "tracking=on"], ["game=junior", "lives=1"], ["game=timer"]], ids=str
)
def test_each_screen_has_words_and_whole_names_and_looking_changes_nothing(settings):
    watched, other, chance = toy_with(settings), toy_with(settings), random.Random(1)
    screens = set()
    for _ in range(60):
        button = "start" if chance.random() < 0.85 else "select"
        for toy in (watched, other):
            toy.tap(getattr(toy.board, button), then_ms=1300)
        view = view_of(watched.screen, watched.app.stage.props)
        texts = [text for _, text in view["lines"]] + [row[0] for row in view["rows"]]
        screens.add(type(watched.screen))

        assert texts or view["scene"] == "dice"
        assert all(any(name in text for name in NAMES) for text in texts if "Www" in text)
        assert watched.frame() == other.frame()
    assert len(screens) >= 4
