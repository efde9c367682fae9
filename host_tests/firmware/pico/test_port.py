"""The Pico's own code on CPython, against the strict fake."""

import pytest

from host_tests.firmware.pico.bench_top import MACHINES, assert_one_round_on_time, rounds, run
from passbomb_tools.sim.display import DARK, Display

START, SELECT, LED, HOLD = 14, 15, 18, 22


@pytest.mark.parametrize("model", MACHINES)
def test_a_round_on_cells_is_on_time_across_the_wrap_and_mostly_asleep(wired, model):
    chip = wired(model)
    chip.press(START, 25_000, 500_000)
    run(chip, 7_000)
    assert assert_one_round_on_time(chip) < 503_000
    assert chip.asleep_us > 4_500_000
    assert chip.levels[HOLD] == 1
    assert chip.soft_handlers == set(), "they would miss a tap while the flash is written"


@pytest.mark.parametrize("model", MACHINES)
def test_usb_keeps_it_awake_also_when_plugged_in_later(wired, model):
    chip = wired(model)
    chip.at(1_000_000, lambda: setattr(chip, "volts", 4.8))
    chip.press(START, 25_000, 2_000_000)
    run(chip, 8_000)
    assert 500_000 < chip.asleep_us < 1_000_000
    assert_one_round_on_time(chip)


@pytest.mark.parametrize("model", MACHINES)
@pytest.mark.parametrize(
    ("volts", "reading"), [(3.0, 3000), (1.9, 1900), (4.8, None), (0.09, None)]
)
def test_cells_are_measured_and_nonsense_is_unknown_not_flat(wired, model, volts, reading):
    assert wired(model, volts=volts).board.cell_millivolts() == pytest.approx(reading, abs=2)


@pytest.mark.parametrize("model", MACHINES)
@pytest.mark.parametrize("volts", [0.09, 1.6, 3.95])
def test_a_board_that_cannot_tell_its_supply_stays_awake_and_warns_of_nothing(wired, model, volts):
    """As with the plain image on a Pico W, or on a clone: GP24 is low, and GP29 reads nonsense."""
    chip = wired(model, volts=volts)
    run(chip, 2_000)
    assert (chip.asleep_us, chip.board.cell_millivolts(), len(chip.heard)) == (0, None, 2)


def test_a_floating_pin_is_no_flat_cell(wired):
    chip = wired(volts=1.9)
    chip.at(chip.now + 40, lambda: setattr(chip, "volts", 2.6))
    assert chip.board.cell_millivolts() is None


def test_power_save_off_never_light_sleeps(wired):
    chip = wired(settings="power_save=off")
    run(chip, 1_000)
    assert chip.asleep_us == 0


def test_the_piezo_is_driven_push_pull(wired):
    chip = wired()
    chip.board.sound(4000, 255)
    assert chip.pwm == {16: (4000, 32640, False), 17: (4000, 32640, True)}


@pytest.mark.parametrize("phase_us", range(0, 20_000, 3_100))
@pytest.mark.parametrize("fault", ["pins do not wake", "wakes early", "handler died"])
def test_a_short_tap_counts_despite(wired, fault, phase_us):
    chip = wired()
    chip.pins_wake = fault != "pins do not wake"
    if fault == "wakes early":
        chip.longest_nap_us = 3_000
    if fault == "handler died":
        chip.handlers.clear()
    chip.press(START, 25_000, 500_000 + phase_us)
    run(chip, 6_000)
    assert_one_round_on_time(chip)


def test_50_edges_in_10_ms_start_one_round_which_ends_on_time(wired):
    chip = wired()
    for edge in range(25):
        chip.press(START, 200, 500_000 + 400 * edge)
    chip.press(START, 80_000, 510_000)
    run(chip, 9_000)
    assert_one_round_on_time(chip)


def test_spikes_start_nothing(wired):
    chip = wired()
    for spike in range(300):
        chip.press(START, 200, 500_000 + 7_013 * spike)
    run(chip, 4_000)
    assert [begin for begin, _ in chip.heard if begin > 400_000] == []


def test_ctrl_c_at_any_call_leaves_the_piezo_and_the_led_low(wired, size):
    whole = wired()
    whole.press(START, 25_000, 200_000)
    first = whole.calls + 1
    run(whole, 5_500)
    edges_of_sounds = [*range(first, first + 60), *range(whole.calls - 140, whole.calls - 60)]
    for call in [*edges_of_sounds, *range(first, whole.calls, size(131, 1))]:
        chip = wired()
        chip.press(START, 25_000, 200_000)
        chip.ctrl_c_at_call = call
        run(chip, 9_000)
        assert chip.now < 6_000_000, "Ctrl-C was swallowed"
        assert all(map(chip.is_low, (16, 17, LED))), call
        assert not chip.masked


@pytest.mark.parametrize("at_ms", [502, 510, 900, 3_600, 5_000])
def test_a_crash_in_any_phase_is_silenced_reported_and_survived(wired, at_ms, capsys, tmp_path):
    chip = wired()
    chip.press(START, 25_000, 500_000)
    chip.at(at_ms * 1000, lambda: 1 / 0)
    seen = []
    chip.at(at_ms * 1000 + 200_000, lambda: seen.extend(map(chip.is_low, (16, 17, LED))))
    chip.press(START, 25_000, 7_000_000)
    run(chip, 13_000)
    assert seen == [True] * 3
    assert "ZeroDivisionError" in capsys.readouterr().out
    assert "ZeroDivisionError" in (tmp_path / "crash.txt").read_text()
    assert len(rounds(chip, since_us=6_900_000)) >= 1
    assert 10_000_000 < chip.heard[-1][0] < 10_003_000


def test_a_stuck_bus_is_clocked_free_and_never_moves_the_explosion(wired):
    display = Display("sh1106", 0x3D)
    chip = wired(settings="mode=timer", display=display)
    chip.press(START, 25_000, 500_000)
    chip.at(900_000, lambda: setattr(display, "stuck", True))
    chip.at(4_000_000, lambda: setattr(display, "stuck", False))
    run(chip, 8_000)
    assert_one_round_on_time(chip)
    assert chip.bus_clocks >= 9
    assert display.frame() != DARK


def test_auto_off_drops_hold(wired):
    chip = wired(settings="off_after=10")
    levels = []
    for second in (9, 11):
        chip.at(second * 10**6, lambda: levels.append(chip.levels[HOLD]))
    run(chip, 12_000)
    assert levels == [1, 0]
