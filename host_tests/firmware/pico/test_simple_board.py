"""SimpleBoard against the strict stand-in, which objects to any stray output."""

import importlib
import sys
from contextlib import suppress

import pytest

from host_tests.firmware.pico.bench_top import MACHINES, assert_one_round_on_time, ctrl_c
from passbomb.bomb import Bomb
from passbomb_tools.sim.stand_ins.chip import Chip
from passbomb_tools.sim.stand_ins.modules import as_on_a_pico


@pytest.fixture
def wired():
    def wire(**pins):
        chip = Chip()
        chip.wire(buttons=(14,), sounder=(16,), others=(pins.get("led"),))
        chip.heard = []
        chip.on_sound = lambda begin, end: chip.heard.append((begin, end))
        chip.board = simple_board.SimpleBoard(**{"button": 14, "buzzer": 16} | pins)
        return chip

    with as_on_a_pico():
        simple_board = importlib.import_module("passbomb.simple_board")
        yield wire


def run(chip, ms):
    chip.at(ms * 1000, ctrl_c)
    with suppress(KeyboardInterrupt):
        Bomb(chip.board, fuse_min=3, fuse_max=3).run()


@pytest.mark.parametrize("led", [None, 17, 18])
def test_a_bouncing_press_plays_one_round_and_spikes_play_none(wired, led):
    """GP17 shares its PWM with the buzzer."""
    chip = wired(led=led)
    for spike in range(50):
        chip.press(14, 200, 100_000 + 7_013 * spike)
    for edge in range(25):
        chip.press(14, 200, 500_000 + 400 * edge)
    chip.press(14, 80_000, 510_000)
    run(chip, 6_000)
    assert 500_000 < assert_one_round_on_time(chip) < 511_000
    assert chip.heard[0][0] > 500_000


def test_a_pico_2_never_idles():
    with as_on_a_pico():
        sys.implementation._machine = MACHINES["pico2"]
        chip = Chip()
        board = importlib.import_module("passbomb.simple_board").SimpleBoard(14, 16)
        board.sleep_until(board.now_us() + 9_000, 0)
    assert chip.now == pytest.approx(9_100, abs=100)


def test_ctrl_c_at_any_call_leaves_the_buzzer_and_the_led_low(wired, size):
    whole = wired(led=18)
    whole.press(14, 25_000, 50_000)
    run(whole, 6_000)
    for call in [*range(1, 30), *range(30, whole.calls - 10, size(171, 1))]:
        chip = wired(led=18)
        chip.press(14, 25_000, 50_000)
        chip.ctrl_c_at_call = chip.calls + call
        run(chip, 6_000)
        assert chip.now < 5_000_000, "Ctrl-C was swallowed"
        assert all(map(chip.is_low, (16, 18))), call


@pytest.mark.parametrize("pins", [{"buzzer": 14}, {"led": 14}, {"led": 16}])
def test_no_pin_may_have_two_jobs(wired, pins):
    with pytest.raises(ValueError, match="a pin of their own"):
        wired(**pins)
    assert Chip.current.levels == {14: 1}
