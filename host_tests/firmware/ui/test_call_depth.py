"""A Pico's stack holds 32 plain calls, and only 19 of properties or constructors."""

import sys
import traceback

import pytest

from host_tests.firmware.ui.at_the_table import FOUR, after, by_a_tool, choose, lose
from host_tests.support import start, tap_until
from passbomb.ui.screens.rolling import Unlit
from passbomb_tools import sources

MOST_CALLS = 24


@pytest.fixture
def deepest():
    """The longest chain of the firmware's calls so far."""
    longest, folder = [], str(sources.FIRMWARE)

    def watch(frame, event, _):
        if event == "call" and frame.f_code.co_filename.startswith(folder):
            codes = [caller.f_code for caller, _ in traceback.walk_stack(frame)]
            calls = [code.co_name for code in codes if code.co_filename.startswith(folder)]
            longest[:] = max(longest, calls, key=len)

    sys.setprofile(watch)
    yield longest
    sys.setprofile(None)


@pytest.mark.parametrize("game", ["party", "relay"])
def test_rounds_and_the_menu_leave_room_on_the_stack(game, deepest):
    toy = after("Ada", **FOUR, game=game, tracking="on", card_first="on")
    choose(toy, "A player leaves", "Ben", "A player joins", "Ben", "Ada", "Undo")
    tap_until(toy, Unlit)
    choose(toy, "Settings", "Decks", "Back", "Rounds", "20", "Language", "Deutsch", "Zurück")
    start(toy, then_ms=1_000)
    toy = by_a_tool(toy, "names=Ada,Eve,Cy", "language=en")
    choose(toy, "Nobody", "Stays")
    lose(toy, "Ada")
    assert 15 < len(deepest) <= MOST_CALLS, deepest
