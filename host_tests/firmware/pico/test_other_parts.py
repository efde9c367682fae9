"""Other wirings and sounders against the strict fake, which objects to any stray output."""

import pytest

from host_tests.firmware.pico.bench_top import assert_one_round_on_time, run
from passbomb_tools.sim.display import DARK, Display
from passbomb_tools.sim.stand_ins.chip import USB_ADDRESS, Chip

AMP = 19
SPEAKER = {"sounder": (16,), "others": (18, AMP, 22)}
HEADERS = {
    "wiring=maker-pi-rp2040": {
        "buttons": (20, 21),
        "sounder": (22,),
        "others": (16, 18),
        "i2c": (0, 1),
    },
    "wiring=maker-pi-pico": {"buttons": (20, 21), "sounder": (18,), "others": (4,), "i2c": (6, 7)},
    "wiring=edu-pico": {"buttons": (0, 1), "sounder": (21,), "others": (14,)},
    "wiring=edu-pico2": {"buttons": (0, 1), "sounder": (21,), "others": (14,)},
    "wiring=robo-pico": {"buttons": (20, 21), "sounder": (22,), "others": (18,), "i2c": (0, 1)},
    "cells=none\npin_sound=29\npin_sound_b=none": {"sounder": (29,)},
    "buttons=high": {"pressed": 1},
    "silence=high": {"rest": 1},
    "sounder=speaker": SPEAKER,
    "pin_sound_b=2\npin_select=none\npin_hold=none": {"sounder": (16, 2), "others": (18,)},
    "pin_sound_b=none\npin_led=17": {"sounder": (16,), "others": (17, 22)},
}


@pytest.mark.parametrize("settings", HEADERS)
def test_a_round_with_the_screen(wired, settings):
    display = Display()
    supply = {"volts": 4.5, "divider": 2} if "rp2040" in settings else {}
    chip = wired("pico", "mode=timer\n" + settings, HEADERS[settings], display=display, **supply)
    chip.press(chip.buttons[0], 25_000, 500_000)
    run(chip, 7_000)
    assert_one_round_on_time(chip)
    assert display.frame() != DARK
    assert ([chip.levels[pin] for pin in chip.sounder], chip.pwm) == (
        [chip.rest] * len(chip.sounder),
        {},
    )


def test_cells_none_measures_nothing_and_never_sleeps(wired):
    chip = wired(settings="cells=none", volts=1.9)
    run(chip, 1_000)
    assert (chip.asleep_us, chip.board.cell_millivolts()) == (0, None)


def test_an_led_on_the_sounders_slice_flickers_and_leaves_the_pitch_alone(wired):
    chip = wired(settings="pin_sound_b=none\npin_led=17", header={"others": (17, 22)})
    chip.board.sound(4000, 255)
    lit = [chip.board.light(51) or chip.levels[17] for _ in range(20)]
    assert (sum(lit), chip.slice_hertz) == (4, {8: 4000})


@pytest.mark.parametrize("rest", [0, 1])
def test_an_active_buzzer_is_only_switched_and_rasps_in_the_explosion(wired, rest):
    settings = "sounder=active\nsilence=" + ("low", "high")[rest]
    chip = wired(settings=settings, header={"sounder": (16,), "rest": rest})
    chip.press(14, 25_000, 500_000)
    run(chip, 7_000)
    ticks = [end - begin for begin, end in chip.heard if 400_000 < begin < 3_490_000]
    rasp = [sound for sound in chip.heard if sound[0] > 3_490_000]
    assert [round(length / 1000) for length in ticks] == pytest.approx([14, 19, 14, 19, 14], abs=1)
    assert len(rasp) > 100
    assert 1_800_000 < rasp[-1][1] - rasp[0][0] < 2_000_000
    assert (chip.levels[16], chip.slice_hertz.get(8)) == (rest, None)


@pytest.mark.parametrize("samples", [None, b"", b"passbomb-sounds-1 tick:16000:99\nshort"])
def test_without_its_samples_the_speaker_plays_tones(wired, samples, tmp_path):
    path = tmp_path / "passbomb/sounds.bin"
    path.unlink() if samples is None else path.write_bytes(samples)
    chip = wired(settings="sounder=speaker", header=SPEAKER)
    seen = []
    chip.press(14, 25_000, 500_000)
    for at_us in (505_000, 600_000, 5_500_000):
        chip.at(at_us, lambda: seen.append((chip.levels[AMP], chip.pwm.get(16, [0])[0])))
    run(chip, 7_000)
    assert_one_round_on_time(chip)
    assert seen == [(1, 4200), (1, 0), (0, 0)]


def test_ctrl_c_at_any_call_stops_the_dma_and_the_amplifier(wired, size):
    def round_with_ctrl_c_at(call):
        chip = wired(settings="sounder=speaker", header=SPEAKER)
        chip.press(14, 25_000, 200_000)
        first = chip.calls + 1
        chip.ctrl_c_at_call = call and first + call
        run(chip, 5_500)
        assert (chip.is_low(16), chip.levels[AMP]) == (True, 0), call
        assert [channel.running for channel in chip.dma] == [False, False], call
        return chip.calls - first

    calls = round_with_ctrl_c_at(None)
    for call in [*range(1, 60), *range(60, calls, size(97, 1))]:
        round_with_ctrl_c_at(call)
    assert Chip.current.registers[0x5000_0420] >> 16 == 1


def test_a_cancelled_round_switches_the_amplifier_off(wired):
    chip = wired(settings="sounder=speaker\nfuse_max=60\nfuse_min=60", header=SPEAKER)
    seen = []
    chip.press(14, 25_000, 500_000)
    chip.press(14, 3_200_000, 900_000)
    for at_us in (3_500_000, 5_500_000):
        chip.at(at_us, lambda: seen.append(chip.levels[AMP]))
    run(chip, 6_000)
    assert seen == [1, 0]


def with_pixels(wired, count, more=""):
    settings = f"pin_pixels=2\npixels={count}\n{more}"
    return wired(settings=settings, header={"others": (2, 18, 22)})


@pytest.mark.parametrize("count", range(1, 25))
def test_any_number_of_pixels_stays_within_60_ma_and_fades_to_red(wired, count):
    chip = with_pixels(wired, count)
    assert chip.pixels == bytes(3 * count)
    chip.board.light(255)
    green, red, blue = chip.pixels[:3]
    assert (chip.pixels, blue) == (chip.pixels[:3] * count, 0)
    assert 25 < sum(chip.pixels) * 20 / 255 <= 60
    chip.spend(50_000)
    chip.board.light(40)
    assert 0 < chip.pixels[1] < red
    assert chip.pixels[0] / chip.pixels[1] < green / red / 2


def test_pixels_flash_with_each_tick_and_blaze_at_the_explosion(wired):
    chip = with_pixels(wired, 24)
    chip.press(14, 25_000, 500_000)
    lit = []
    for ms in (510, 560, 1_260, 1_300, 3_510, 4_000, 5_000, 5_500):
        chip.at(ms * 1000, lambda: lit.append(any(chip.pixels)))
    run(chip, 6_000)
    assert_one_round_on_time(chip)
    assert lit == [True, False, True, False, True, True, True, False]


def test_pixels_are_dark_after_ctrl_c_at_any_call(wired, size):
    for call in [*range(1, 90), *range(90, 4_000, size(173, 1))]:
        chip = with_pixels(wired, 24)
        chip.press(14, 25_000, 200_000)
        chip.ctrl_c_at_call = chip.calls + call
        run(chip, 5_500)
        assert not any(chip.pixels), call


def test_pixels_are_dark_after_a_crash(wired):
    chip = with_pixels(wired, 24)
    chip.press(14, 25_000, 500_000)
    seen = []
    chip.at(3_599_000, lambda: seen.append(any(chip.pixels)))
    chip.at(3_600_000, lambda: 1 / 0)
    chip.at(3_700_000, lambda: seen.append(any(chip.pixels)))
    run(chip, 4_000)
    assert seen == [True, False]


@pytest.mark.parametrize("volts", [3.3, 3.8, 4.5])
def test_a_maker_pi_measures_half_its_supply_and_listens_for_a_computer_at_first(wired, volts):
    wiring = "wiring=maker-pi-rp2040"
    chip = wired(settings=wiring, header=HEADERS[wiring], volts=volts, divider=2)
    run(chip, 2_000)
    assert chip.board.cell_millivolts() == pytest.approx(volts * 1000, abs=2)
    assert (chip.asleep_us, len(chip.heard)) == (0, 3 if volts < 3.6 else 2)


@pytest.mark.parametrize(
    ("computer_at_ms", "asleep_ms"), [(None, 7_000), (1, 0), (4_500, 0), (7_000, 2_000)]
)
def test_a_maker_pi_naps_only_while_no_computer_has_spoken(wired, computer_at_ms, asleep_ms):
    wiring = "wiring=maker-pi-rp2040"
    chip = wired(settings=wiring, header=HEADERS[wiring], volts=4.5, divider=2)
    if computer_at_ms:
        chip.at(computer_at_ms * 1000, chip.plug_into_a_computer)
    chip.at(8_000_000, lambda: chip.registers.update({USB_ADDRESS: 0}))  # it resets the bus
    chip.press(20, 25_000, 6_000_000)
    run(chip, 14_000)
    assert chip.asleep_us / 1000 == pytest.approx(asleep_ms, rel=0.1)
    assert_one_round_on_time(chip)


@pytest.mark.parametrize(("model", "sleeps"), [("pico", True), ("pico_w", False)])
def test_three_fresh_cells_let_it_sleep_only_where_a_pin_senses_usb(wired, model, sleeps):
    chip = wired(model, "cells=3", volts=3.98)
    run(chip, 2_000)
    assert (chip.asleep_us > 0) == sleeps


def test_a_w_board_leaves_its_radios_pins_alone(wired):
    chip = wired("pico_w", "cells=none\npin_led=23\npin_select=24\npin_sda=28\npin_scl=29")
    chip.press(14, 25_000, 500_000)
    run(chip, 7_000)
    assert_one_round_on_time(chip)
