"""What the page is told of the toy's screens. It needs no browser."""

import random

import pytest

from passbomb.game import entries
from passbomb.saves import loading
from passbomb.storage import SAVE_FILE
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


def test_an_entry_that_is_added_while_the_menu_shows_is_saved():
    """The page's list of players counts on this."""
    toy = toy_with(["players=2"])
    while view_of(toy.screen, toy.app.stage.props)["scene"] != "home":
        toy.tap(toy.board.start, then_ms=1300)
    toy.tap(toy.board.select, then_ms=1300)
    toy.game.add(entries.RENAMED, 0, "Zoë")
    toy.tap(toy.board.start, then_ms=1300)

    with toy.board.open(SAVE_FILE, "rb") as file:
        assert loading.load(file).game.names[0] == "Zoë"
