"""The built tree on stock MicroPython on an emulated RP2040, judged at the pins."""

import subprocess
import sys
from contextlib import closing
from itertools import pairwise

import pytest

from host_tests.chip_support import micropython_uf2
from host_tests.firmware.ui.test_frames import FRAMES
from host_tests.support import decoded
from passbomb.settings.table import Settings
from passbomb.settings_text import parse
from passbomb_tools import sources
from passbomb_tools.bench import report, scenarios
from passbomb_tools.bench.run import LIBRARY
from passbomb_tools.chip import listening
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.chip.usb import UsbCable
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.deploy.filesystem import read_image
from passbomb_tools.sim.display import DARK, Display
from passbomb_tools.sounds.loudness import loudest
from passbomb_tools.sounds.samples import all_samples

pytestmark = pytest.mark.chip


def switch_on(files, display=None, **options):
    pico = EmulatedPico(micropython_uf2(), files, display, **options)
    pico.run_until(lambda: listening.sounds(pico), 3_000)
    listening.settle(pico)
    return pico


def tap(pico):
    pico.press(Settings.pin_start)
    pico.run(100)
    listening.settle(pico)


def is_silent(pico):
    return all(
        pico.mcu.gpio[pin].value == 0
        for pin in (Settings.pin_sound, Settings.pin_sound_b, Settings.pin_led)
    )


def test_a_press_brings_accelerating_ticks_and_an_explosion_and_cold_boots_differ():
    fuses = []
    for seed in (1, 2):
        pico = switch_on(board_files(), seed=seed)
        pressed = listening.light_fuse(pico)
        explosion = listening.await_explosion(pico)
        *ticks, _ = listening.sounds(pico, pressed)
        gaps = [later.begin - earlier.begin for earlier, later in pairwise(ticks)]
        fuses.append(explosion.begin - ticks[0].begin)
        print(
            f"first tick after {ticks[0].begin - pressed:.2f} ms, {len(ticks)} ticks, gaps from "
            f"{gaps[0]:.0f} to {gaps[-1]:.0f} ms, fuse {fuses[-1]:.0f} ms, "
            f"explosion {explosion.length:.0f} ms"
        )
        assert 10_000 <= round(fuses[-1]) <= 60_000
        assert all(later < earlier + 1 for earlier, later in pairwise(gaps))
        assert gaps[-1] < 0.75 * gaps[0]
        assert max(tick.length for tick in ticks) < 25
        assert 1_000 < explosion.length < 2_500
        a, b = (
            [edge for edge in pico.edges[pin] if ticks[1].begin + 1 < edge[0] < ticks[1].end - 1]
            for pin in (Settings.pin_sound, Settings.pin_sound_b)
        )
        assert len(a) > 20
        assert a == [(time, not high) for time, high in b]
        assert is_silent(pico)
        assert pico.is_high(Settings.pin_hold)
    assert abs(fuses[0] - fuses[1]) > 5


def test_spikes_start_nothing_bounce_starts_one_round_and_hold_drops_when_idle():
    pico = switch_on(board_files(["off_after=10"]))
    greeting = listening.sounds(pico)
    for spike in range(40):
        pico.press(Settings.pin_start, 0.2, after_ms=13.7 * spike)
    pico.run(1_000)
    assert listening.sounds(pico) == greeting
    for bounce in range(25):
        pico.press(Settings.pin_start, 0.2, after_ms=0.4 * bounce)
    pico.press(Settings.pin_start, 25, after_ms=10)
    pico.run(1_000)
    first, second = listening.sounds(pico)[len(greeting) :]
    assert second.begin - first.begin == pytest.approx(750, abs=2)
    listening.cancel_round(pico)
    assert pico.is_high(Settings.pin_hold)
    pico.run(10_000)
    assert not pico.is_high(Settings.pin_hold)
    assert is_silent(pico)
    listening.light_fuse(pico, most_taps=1)
    assert pico.is_high(Settings.pin_hold)


@pytest.mark.parametrize(("controller", "address"), [("ssd1306", 0x3C), ("sh1106", 0x3D)])
def test_a_whole_game_with_the_display_pulled_and_the_power_cut(controller, address):
    display = Display(controller, address)
    pico = switch_on(board_files(["fuse_min=3", "fuse_max=3", "players=3", "rounds=1"]), display)
    assert display.frame() != DARK

    pressed = listening.light_fuse(pico)
    pico.after(600, display.pull_out)
    explosion = listening.await_explosion(pico)
    assert explosion.begin - listening.sounds(pico, pressed)[0].begin == pytest.approx(3_000, abs=2)
    display.plug_in()
    pico.run(1_500)
    assert display.frame() != DARK
    listening.settle(pico)
    tap(pico)
    before = decoded(read_image(pico.filesystem())["save.txt"]).game
    assert (sum(before.scores), len(before.finalists)) == (1, 2)

    display = Display(controller, address)
    pico = switch_on(pico.filesystem(), display, seed=1)
    listening.light_fuse(pico)
    listening.await_explosion(pico)
    listening.settle(pico)
    tap(pico)
    files = read_image(pico.filesystem())
    after = decoded(files["save.txt"]).game
    assert after.winner() in before.finalists
    assert sorted(after.scores) == [0, 1, 1]
    assert sum(stack.left for stack in after.stacks.values()) == 275 + 165 - 2
    cup = [slice(128 * page, 128 * page + 44) for page in range(8)]
    assert [display.frame()[part] for part in cup] == [FRAMES["winner"][part] for part in cup]
    assert "crash.txt" not in files
    assert set(display.unknown_commands) == ({0x8D} if controller == "sh1106" else set())


BUILDS = {  # with the pins that each may drive
    "wiring=maker-pi-rp2040": {16, 18, 22},
    "wiring=maker-pi-pico": {4, 18},
    "wiring=robo-pico": {18, 22},
    "wiring=edu-pico": {14, 21},
    "cells=none pin_sound=29 pin_sound_b=none pin_pixels=23 pixels=24": {18, 22, 23, 29},
    "sounder=active silence=high buttons=high": {16, 18, 22},
    "sounder=speaker": {16, 18, 19, 22},
    "pin_sound_b=2 pin_led=1 pin_hold=21 screen=ssd1309 flip=on": {16, 2, 1, 21},
}


@pytest.mark.parametrize("build", BUILDS)
def test_a_round_on_each_wiring_and_sounder_with_every_pin_watched(build):
    files = board_files(["fuse_min=3", "fuse_max=3", "mode=timer", *build.split()])
    wired = parse(files["settings.txt"])[0]
    display = Display("ssd1309" if "ssd1309" in build else "ssd1306")
    volts = 4.5 if wired.cells == "3" else 3.0  # or it would warn of low cells
    pico = EmulatedPico(micropython_uf2(), files, display, volts=volts, wired=wired)
    pico.run_until(lambda: display.frame() != DARK, 3_000)
    pico.run(500)
    pressed = pico.press(wired.pin_start)
    pico.run(5_300)

    assert pico.driven - {wired.pin_scl} == BUILDS[build]
    assert display.frame() != DARK
    edges = [time for time, _ in pico.samples or pico.edges[wired.pin_sound] if time > pressed]
    onsets = [later for earlier, later in pairwise([0, *edges]) if later - earlier > 50]
    assert onsets[0] - pressed < 2
    assert [at - onsets[0] for at in onsets] == pytest.approx(
        [0, 750, 1483, 2200, 2900, 3000], abs=1.5
    )
    assert edges[-1] - onsets[-1] == pytest.approx(1_900, abs=20)
    assert pico.is_high(wired.pin_sound) == (wired.silence == "high")
    if wired.sounder == "speaker":
        assert_the_samples_arrived(pico, onsets)
    if wired.pin_sound_b == 2:
        levels = [
            loudest(pico.edges[16], pico.edges[2], at - 1, at, 125, 4000) for at in onsets[:2]
        ]
        assert min(levels) > -11.5
        assert loudest(pico.edges[16], pico.edges[2], onsets[-1], edges[-1], 1000, 4000) > -4.5


def assert_the_samples_arrived(pico, onsets):
    for name, at in (("tock", onsets[1]), ("explosion", onsets[-1])):
        wanted = all_samples()[name]
        length_ms = len(wanted.data) * 1000 / wanted.rate
        duties = bytes(duty for time, duty in pico.samples if at <= time <= at + length_ms + 1)
        assert duties.strip(b"\0") == wanted.data.strip(b"\0")
    on, off = (time for time, _ in pico.edges[Settings.pin_amp] if time > onsets[0] - 1)
    assert (on, off) == pytest.approx((onsets[0], onsets[-1] + 1_900), abs=5)
    assert on < onsets[0] + 0.6


def test_a_long_note_of_a_jingle_does_not_empty_the_ring():
    pico = switch_on(board_files(["sounder=speaker"]), volts=2.0)
    duties = bytes(duty for _, duty in pico.samples)
    assert duties.strip(b"\0") == all_samples()["low_cells"].data.strip(b"\0")


@pytest.mark.parametrize(
    ("route", "volts", "driven"),
    [("wiring=maker-pi-rp2040", 4.5, {16, 18, 22}), ("cells=3", 3.9, {16, 17, 18, 22})],
)
def test_each_route_plays_from_its_uf2_and_winks_when_left_on(
    passbomb, tmp_path, route, volts, driven
):
    settings = [route, "fuse_min=3", "fuse_max=3", "off_after=10"]
    arguments = [word for one in settings for word in ("--set", one)]
    arguments += ["--micropython", micropython_uf2()]
    assert passbomb("uf2", "--out", tmp_path / "toy.uf2", *arguments).status == 0
    wired = parse(board_files(settings)["settings.txt"])[0]
    pico = EmulatedPico(tmp_path / "toy.uf2", volts=volts, wired=wired)
    pico.run(1_200)
    pressed = pico.press(wired.pin_start)
    pico.run(21_500)

    *ticks, explosion = listening.sounds(pico, pressed)
    assert ticks[0].begin - pressed < 2
    assert explosion.begin - ticks[0].begin == pytest.approx(3_000, abs=1.5)
    assert pico.driven - {wired.pin_scl} == driven
    winks = [time for time, high in pico.edges[wired.pin_led] if high and time > explosion.end + 50]
    assert [at - explosion.end for at in winks] == pytest.approx([10_000, 15_000], abs=150)
    assert pico.sleep_meter.asleep_ms > 15_000
    if wired.pin_pixels:
        pictures = [one for one in listening.pixel_pictures(pico) if one[0] > pressed]
        flashes = [at for (_, was), (at, now) in pairwise([(0, b""), *pictures]) if not any(was)]
        assert flashes[:6] == pytest.approx([s.begin for s in [*ticks, explosion]], abs=1)
        assert (pictures[0][1], pictures[-1][1]) == (bytes((114, 255, 0)) * 2, bytes(6))


@pytest.mark.parametrize(
    ("settings", "driven"),
    [
        (b"pin_hold = 21\npin_start = 16\n", {21}),
        (b"\xfe\x81 = \x9c junk\n" * 1_000, {22}),
        (b"wiring = Maker Pi Pico\n", set()),
    ],
    ids=["moved", "junk", "ready-made"],
)
def test_hold_rises_well_within_the_bridge_even_uncompiled(settings, driven):
    files = {name: path.read_bytes() for name, path in sources.modules().items()}
    pico = EmulatedPico(
        micropython_uf2(), files | {"main.py": sources.main_script(), "settings.txt": settings}
    )
    pico.run(500)
    print({pin: pico.edges[pin][0][0] for pin in pico.driven})
    assert pico.driven == driven
    assert all(map(pico.is_high, driven))


def test_a_maker_pi_with_a_computer_never_naps():
    files = board_files(["wiring=maker-pi-rp2040"])
    pico = EmulatedPico(micropython_uf2(), files, volts=4.5, wired=parse(files["settings.txt"])[0])
    with closing(UsbCable(pico)):
        pico.run(5_500)
        listening.light_fuse(pico, most_taps=1)
    assert pico.sleep_meter.asleep_ms == 0


def test_mip_installs_the_bomb_alone_and_it_plays_within_its_figures():
    pico = EmulatedPico(micropython_uf2(), {}, volts=5)
    with closing(UsbCable(pico)) as cable:
        pico.run(600)
        command = ["connect", cable.port, "mip", "install", sources.FIRMWARE / "package.json"]
        with subprocess.Popen([sys.executable, "-m", "mpremote", *command]) as mpremote:
            cable.serve_until(lambda: mpremote.poll() is not None)
    assert mpremote.returncode == 0
    installed = read_image(pico.filesystem())
    assert installed == {f"lib/{name}": data for name, data in sources.library_files().items()}

    samples = scenarios.library(micropython_uf2(), 1, installed).samples
    print(dict(samples))
    for figure in report.FIGURES:
        if limit := figure.limit(LIBRARY):
            assert figure.is_reached(samples[figure.key], limit), figure.title
