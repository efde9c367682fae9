import pytest

from host_tests.support import QUICK, board_with, explosions, sounds, start
from passbomb import settings_text
from passbomb.bomb import Bomb
from passbomb.roles.self_test import SelfTest
from passbomb.settings.table import Settings
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.toy import Toy

TAP = ("start", 80)


def self_test(answers, display=None, millivolts=3_000, **options):
    """SELECT is held at power-on; `answers` maps console words to (button, ms held)."""
    board = board_with(display=display, **(QUICK | options))
    board.millivolts = millivolts
    board.set_contact(board.select, True)
    if answers is not None:
        board.at(800_000, lambda: board.set_contact(board.select, False))
    log = board.log

    def react(line):
        log(line)
        for words, (button, held_ms) in (answers or {}).items():
            if words in line:
                board.press(getattr(board, button), held_ms * 1000, after_us=400_000)

    board.log = react
    toy = Toy(board)
    toy.run(90_000, until=lambda: not toy.app.self_test)
    toy.run(1_500)
    return toy


def saved(toy):
    return settings_text.parse(toy.board.flash.files["settings.txt"])[0]


def test_it_checks_every_part_and_saves_the_chosen_pitch():
    answers = {"Press START": TAP, "Press SELECT": ("select", 80), "] 2750 Hz": ("start", 3_100)}
    toy = self_test(answers, Display("sh1106", 0x3D), volume=0)
    said = "\n".join(toy.board.console)
    for finding in (
        "START works",
        "GP15: SELECT works",
        "SH1106 at 0x3d",
        "3.00 V, good",
        "saved: 2750",
    ):
        assert finding in said
    assert (saved(toy).pitch, saved(toy).volume) == (2750, 0)
    assert [2750] in [sound.pitches for sound in sounds(toy.board)]


def test_without_answers_it_names_the_pins_changes_nothing_and_ends_in_the_game():
    toy = self_test({}, millivolts=1_950)
    said = "\n".join(toy.board.console)
    for finding in (
        "wires (GP14)",
        "wires (GP15)",
        "No screen",
        "1.95 V, low",
        "stays at 4000",
    ):
        assert finding in said
    assert toy.board.writes == []
    start(toy, then_ms=6_000)
    assert len(explosions(toy.board)) == 1


@pytest.mark.parametrize(
    ("language", "words"), [("en", "always closed"), ("de", "immer geschlossen")]
)
def test_a_shorted_select_is_named(language, words):
    assert words in "\n".join(self_test(None, language=language).board.console)


def test_a_child_who_taps_through_it_stores_nothing():
    toy = self_test({"]": TAP}, Display())
    assert toy.board.writes == []
    assert "stays at 4000" in toy.board.console[-2]


def test_it_runs_in_the_one_loop_and_never_blocks():
    board = board_with(display=Display())
    board.set_contact(board.select, True)
    toy = Toy(board)
    toy.run(500)
    assert toy.app.self_test
    assert board.time_us < 700_000


def test_it_also_runs_by_itself():
    board = board_with()
    SelfTest(board, Settings(), Bomb(board)).run()
    assert board.console[-1].startswith("[tested]")
    assert board.outputs[-1][1:] == (0, 0, 0)
