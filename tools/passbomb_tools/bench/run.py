"""One build on the emulated chip: it is switched on, lit and listened to."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from passbomb.bomb.fuse import gap_ms
from passbomb.settings.table import SETTINGS_FILE, Settings
from passbomb.settings_text import parse
from passbomb_tools.chip import listening
from passbomb_tools.chip.listening import Sound, Usage
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.sim.display import Display
from passbomb_tools.sounds.loudness import longest_tone, loudest

PLAIN, SCREEN, SPEAKER, BASELINE = "plain", "screen", "speaker", "baseline"
PIXELS, LIBRARY, MAKER_PI = "pixels", "library", "maker-pi"


@dataclass
class Result:
    samples: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    sounds: list[Sound] = field(default_factory=list)  # of a long round, for the plot
    usage: list[Usage] = field(default_factory=list)

    def add(self, other: "Result") -> None:
        for figure, values in other.samples.items():
            self.samples[figure] += values
        self.sounds += other.sounds
        self.usage += other.usage


class Run:
    def __init__(self, uf2: Path, build: str, fuse_s: int, more: dict[str, bytes]) -> None:
        self.result = Result()
        self._build = build
        self._fuse_ms = fuse_s * 1000
        self.tempo = "rising"
        self._chance = random.Random(fuse_s)
        fuse = [f"fuse_min={fuse_s}", f"fuse_max={fuse_s}"]
        if build == BASELINE:
            loop = (files(__package__) / "baseline.txt").read_bytes()
            self.pico = EmulatedPico(
                uf2, {"main.py": f"FUSE_MS = {self._fuse_ms}\n".encode() + loop}
            )
        elif build == LIBRARY:
            self.pico = EmulatedPico(uf2, more)
        elif build == MAKER_PI:
            on_board = board_files([*fuse, "wiring=maker-pi-rp2040"])
            self.pico = EmulatedPico(
                uf2, on_board, volts=4.5, wired=parse(on_board[SETTINGS_FILE])[0]
            )
        else:
            display = None if build == PLAIN else Display()
            self.pico = EmulatedPico(uf2, board_files(fuse) | more, display)
        if build == LIBRARY:  # it has no greeting, but is ready once it drives its LED
            self.pico.run_until(lambda: Settings.pin_led in self.pico.driven, 5_000)
            self.pico.run(100)
        else:
            self.pico.run_until(lambda: listening.sounds(self.pico), 3_000)
            listening.settle(self.pico)

    def note(self, figure: str, *values: float) -> None:
        self.result.samples[figure].extend(values)

    def note_boot(self) -> None:
        """Ready is the greeting, with which the loop starts, and the first whole picture."""
        self.note("hold", self.pico.edges[Settings.pin_hold][0][0])
        figure = "first_picture" if self._build == SCREEN else "ready"
        self.note(figure, max([listening.sounds(self.pico)[0].begin, *self.pico.wires.changed_at]))

    def note_waiting(self) -> None:
        for _ in range(3):
            before = Usage.of(self.pico)
            self.pico.run(2_000)
            self.note("waiting", Usage.of(self.pico).milliamps_since(before))

    def light(self) -> float:
        """Presses at a random phase of the chip's naps, and returns the time of the first tick."""
        pico = self.pico
        delay = self._chance.uniform(0, 20)

        def on_press() -> None:
            self.at_press = Usage.of(pico)

        if self._build == BASELINE:
            pressed = pico.press(Settings.pin_start, 100, delay)
            pico.after(delay, on_press)
            pico.run(150)
        else:
            pressed = listening.light_fuse(pico, delay, on_press=on_press)
        first_tick = listening.sounds(pico, pressed)[0].begin
        self.note("press", first_tick - pressed)
        if self._build in (SCREEN, SPEAKER, PIXELS):
            pico.run(400)  # to just before the second tick moves the spark
            self.note("card", pico.wires.changed_at[-1] - pressed)
        return first_tick

    def finish(self, first_tick: float) -> list[Sound]:
        explosion = listening.await_explosion(self.pico)
        heard = listening.sounds(self.pico, first_tick)
        planned = 0
        for tick in heard[: heard.index(explosion)]:
            self.note("tick", abs(tick.begin - first_tick - planned))
            planned += gap_ms(self.tempo, planned, self._fuse_ms)
        if planned < self._fuse_ms and self._build != BASELINE:  # it cut the last tick short
            explosion = listening.from_its_second_pitch(self.pico, explosion)
        self.note("explosion", abs(explosion.begin - first_tick - self._fuse_ms))
        self._note_sound(heard[1:3], explosion)
        if self._build != LIBRARY:  # which never rests
            listening.settle(self.pico)
        return heard

    def _note_sound(self, ticks: list[Sound], explosion: Sound) -> None:
        pico, begin = self.pico, explosion.begin
        if self._build == SPEAKER:
            for sound in (*ticks, explosion):
                times = [time for time, _ in pico.samples if sound.begin <= time <= sound.end]
                self.note("sample_rate", round((len(times) - 1) / sound.length, 2))
                self.note("sample_gap", max(later - at for at, later in pairwise(times)))
            return
        a, b = pico.edges[Settings.pin_sound], pico.edges[Settings.pin_sound_b]
        for tick in ticks:
            self.note("tick_level", loudest(a, b, tick.begin - 1, tick.end, 125, Settings.pitch))
        self.note("explosion_level", loudest(a, b, begin, explosion.end, 1000, Settings.pitch))
        self.note("tone", longest_tone(a, begin, begin + 1000))
