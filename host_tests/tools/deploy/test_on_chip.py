"""The commands, as processes, through real mpremote into stock MicroPython on the emulated chip."""

import hashlib
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from host_tests.chip_support import micropython_uf2
from host_tests.tools.deploy.boot_rom import copy_onto, old_flash
from passbomb import settings_text
from passbomb.settings.table import Settings
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.chip.usb import UsbCable
from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.bundle import MANIFEST_FILE, program_files
from passbomb_tools.deploy.filesystem import read_image

pytestmark = pytest.mark.chip

GIVE_UP_SECONDS = 1800
DECK = b"# passbomb deck 1\nasked\tWas ist gr\xc3\xbcn?\t\n"


class Desk:
    """A Pico on a USB cable, already running."""

    def __init__(self, files):
        self.pico = EmulatedPico(micropython_uf2(), files, volts=5)
        self.cable = UsbCable(self.pico)
        self.pico.run(600)

    def close(self):
        self.cable.close()

    def start(self, *arguments):
        command = [sys.executable, "-m", "passbomb_tools", *map(str, arguments)]
        self.process = subprocess.Popen(
            [*command, "--port", self.cable.port],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def until(self, condition):
        end = time.monotonic() + GIVE_UP_SECONDS
        self.cable.serve_until(
            lambda: condition() or self.process.poll() is not None or time.monotonic() > end
        )

    def answer(self, words, pin, held_ms=60):
        self.until(lambda: words in self.cable.console)
        self.pico.press(pin, held_ms, after_ms=100)

    def finish(self):
        self.until(lambda: False)
        self.process.kill()
        output, _ = self.process.communicate()
        return self.process.returncode, output

    def run(self, *arguments):
        self.start(*arguments)
        return self.finish()

    def files(self):
        return read_image(self.pico.filesystem())

    def assert_toy_runs(self):
        self.pico.run(1200)
        heard = len(self.pico.edges[Settings.pin_sound])
        pressed = self.pico.press(Settings.pin_start)
        self.pico.run(100)
        assert 0 <= self.pico.edges[Settings.pin_sound][heard][0] - pressed < 20


def bursts(edges, since):
    """The start and end of each unbroken sound."""
    found = []
    for at, _ in edges:
        if found and at - found[-1][1] < 30:
            found[-1][1] = at
        elif at >= since:
            found.append([at, at])
    return found


def test_flash_installs_over_another_program_and_the_toy_runs(size, tmp_path):
    program = program_files()
    lacking = ("passbomb/app.mpy", "passbomb/bomb/", "passbomb/languages/en/cards.txt")
    most = {path: data for path, data in program.items() if not path.startswith(lacking)}
    most[MANIFEST_FILE] += f"{hashlib.sha256(b'old').hexdigest()} passbomb/old/a.mpy\n".encode()
    most["passbomb/old/a.mpy"] = b"old"
    most["passbomb/display/oled.mpy"] = most["passbomb/display/oled.mpy"][::-1]
    theirs = {"save.txt": b"a save", "decks/it's grün.txt": DECK, "settings.txt": b"players=7\r\n"}
    theirs_at_boot = b"import weather_station\n"
    blink = b"import time\nwhile True:\n time.sleep(1)\n"
    in_the_way = {"main.py": blink, "boot.py": theirs_at_boot, "passbomb/app.py": b"1/0"}
    deck = tmp_path / "Family.csv"
    deck.write_text("category,card\nasked,Who's there?\n", encoding="utf-8")

    with closing(Desk(size(quick=most, large={}) | theirs | in_the_way)) as desk:
        status, output = desk.run("flash", "--yes", "--set", "volume=2", "--deck", deck)

        assert status == 0, output
        files = desk.files()
        assert b"Who's there?" in files.pop("decks/family.txt")
        changed = {
            "main.py.bak": blink,
            "app.py.bak": b"1/0",
            "boot.py.bak": theirs_at_boot,
            "settings.txt": b"players=7\r\nvolume = 2\r\n",
        }
        assert files == program | theirs | changed
        desk.assert_toy_runs()


def test_the_released_image_boots_and_ticks():
    if "PASSBOMB_UF2" not in os.environ:
        pytest.skip("before a release: set PASSBOMB_UF2 to the Pico's image from `make dist`")
    pico = EmulatedPico(Path(os.environ["PASSBOMB_UF2"]))
    pico.run(2000)
    pressed = pico.press(Settings.pin_start)
    pico.run(2000)
    assert len(bursts(pico.edges[Settings.pin_sound], pressed)) >= 2
    assert "crash.txt" not in read_image(pico.filesystem())


def test_a_flash_killed_within_a_file_is_completed_by_the_next(size):
    if size(quick=True, large=False):
        pytest.skip("two flashes on the emulated chip are slow: run with --large")
    program = program_files()
    files = {
        path: data for path, data in program.items() if path != "passbomb/languages/de/cards.txt"
    }
    with closing(Desk(files | {"settings.txt": b"players = 7\n"})) as desk:
        desk.start("flash")
        marker = hashlib.sha256(b"").hexdigest().encode()  # passbomb.unfinished is written first
        desk.until(lambda: desk.cable.console.partition(marker)[2].count(b"passbomb=None") >= 3)
        seen = len(desk.cable.console)
        desk.until(lambda: len(desk.cable.console) > seen + 20)  # into the next chunk
        desk.process.kill()
        desk.finish()
        assert {"passbomb.part", "passbomb.unfinished"} <= desk.files().keys()

        status, output = desk.run("flash")

        assert status == 0, output
        assert desk.files() == program | {"settings.txt": b"players = 7\n"}


def test_config_gets_in_while_the_fuse_burns_and_restarts_the_toy():
    with closing(Desk(program_files() | {"settings.txt": b"players = 7 # us\n"})) as desk:
        desk.assert_toy_runs()

        status, output = desk.run("config", "players=3", "Tempo=Steady")

        assert status == 0, output
        assert desk.files()["settings.txt"] == b"players = 3  # us\ntempo = steady\n"
        desk.assert_toy_runs()


def test_doctor_reports_and_its_self_test_saves_the_chosen_pitch():
    with closing(Desk(program_files() | {"decks/it's grün.txt": DECK})) as desk:
        desk.start("doctor")
        desk.answer(b"Press START now", Settings.pin_start)
        desk.answer(b"Press SELECT now", Settings.pin_select)
        desk.answer(b"2250 Hz", Settings.pin_start, 3_200)
        status, output = desk.finish()

        assert status == 0, output
        for words in ("Raspberry Pi Pico", "are whole", "it's grün: 1 card", "SELECT works"):
            assert words in output
        assert settings_text.parse(desk.files()["settings.txt"])[0].pitch == 2250
        desk.assert_toy_runs()


def test_the_image_alone_boots_on_a_used_board_and_plays_a_round(passbomb, tmp_path):
    image = tmp_path / "passbomb.uf2"
    fuse = ("--set", "fuse_min=3", "--set", "fuse_max=3")
    assert passbomb("uf2", "--out", image, "--micropython", micropython_uf2(), *fuse).status == 0
    pico = EmulatedPico(image)
    flash = copy_onto(old_flash(board_named("pico")), image.read_bytes())
    pico.mcu.flash[: len(flash)] = flash

    pico.run(1200)
    pressed = pico.press(Settings.pin_start)
    pico.run(6000)

    *ticks, (boom, quiet) = bursts(pico.edges[Settings.pin_sound], pressed)
    assert len(ticks) >= 3
    assert all(end - start <= 25 for start, end in ticks)
    assert boom - ticks[0][0] == pytest.approx(3000, abs=10)
    assert 1000 <= quiet - boom <= 2500
