"""Leads a builder through LED, buttons, screen, cells and the piezo's best pitch.

It speaks on the console and, if there is one, on the screen. Light and sound alone also do.
A console line begins with its key, such as `[stuck]`, by which `passbomb doctor` knows it.
"""

from passbomb import jingles
from passbomb.app import App
from passbomb.board import FULL, Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import NOTHING, SELECT, START, START_HELD, START_TAPPED
from passbomb.display.canvas import Canvas
from passbomb.display.words import Words
from passbomb.power import cells_are_low
from passbomb.roles.role import Role
from passbomb.settings.editing import remember_settings
from passbomb.settings.pins import pins_in_use
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.bomb.effects import Effect

PITCHES = range(2000, 5001, 250)
SWEEPS = 2
PATIENCE_MS = 10_000
READING_MS = 2_000

_BLINKS = ((250, 0, 0, FULL), (250, 0, 0, 0)) * 3
_BEEPS = ((200, 100, FULL, FULL), (80, 0, 0, 0), (200, 100, FULL, FULL), (520, 0, 0, 0))


def _wires(pins: dict[str, int], *keys: str) -> str:
    return ", ".join(f"GP{pins[key]}" for key in keys if key in pins)


class SelfTest(Role):
    """Its script is a generator, which yields whenever it waits for a sound to end or a press."""

    def __init__(self, board: Board, settings: Settings, bomb: Bomb) -> None:
        self._board = board
        self._settings = settings
        self.app = App(board, settings, bomb, self)
        self._bomb = bomb
        self._oled = self.app.oled
        self._canvas = Canvas(board, self._oled.pixels)
        self._words = Words(board, settings.language)
        self._awaited: tuple[int, ...] = ()
        self._event = NOTHING
        self._script = self._test_everything()

    def run(self) -> None:
        """The test by itself, to its end. A crash passes through, for `passbomb doctor` to show."""
        try:
            while not self.finished:
                self.app.step()
        finally:
            self._bomb.stop()

    def press(self, event: int) -> None:
        if event in self._awaited:
            self._event, self._awaited = event, ()
            self._bomb.player.stop()

    def has_work(self) -> bool:
        return self._bomb.player.effect is None and not self.finished

    def work(self) -> None:
        self.finished = not next(self._script, False)

    def _test_everything(self) -> "Iterator[bool]":
        settings = self._settings
        self._bomb.volume = 3  # even if the toy is muted
        pins = pins_in_use(settings)
        if lights := _wires(pins, "pin_led", "pin_pixels"):
            self._say("led", lights)
            yield from self._play(_BLINKS)
        for name, event, key in (("START", START, "pin_start"), ("SELECT", SELECT, "pin_select")):
            if key in pins:
                yield from self._test_button(name, event, f"GP{pins[key]}")
        if "pin_sda" in pins:
            yield from self._report_screen(f"GP{pins['pin_sda']}", f"GP{pins['pin_scl']}")
        yield from self._report_cells()
        if "pin_sound" in pins:
            self._say("sound", _wires(pins, "pin_sound", "pin_sound_b", "pin_amp"))
            yield from self._play(_BEEPS + ((1_000, 0, 0, 0),))
            if settings.sounder == "piezo":
                yield from self._choose_pitch()
        self._say("tested")
        yield from self._play(jingles.FANFARE)

    def _test_button(self, name: str, event: int, pin: str) -> "Iterator[bool]":
        self._say("press", name)
        if (yield from self._play(((PATIENCE_MS, 0, 0, FULL),), (event,))):
            self._say("works", f"{pin}: {name}")
            yield from self._play(jingles.HELLO + ((500, 0, 0, 0),))
        else:
            contact = self._board.start if event == START else self._board.select
            yield from self._report("stuck" if contact.closed else "no_press", name, pin)

    def _report_screen(self, sda: str, scl: str) -> "Iterator[bool]":
        if self._oled.controller:
            yield from self._report(
                "screen", self._oled.controller.upper(), hex(self._oled.address)
            )
        else:
            self._say("no_screen", sda, scl)

    def _report_cells(self) -> "Iterator[bool]":
        millivolts = self._board.cell_millivolts()
        if millivolts is None:
            yield from self._report("no_cells")
        else:
            low = cells_are_low(self._board, self._settings)
            yield from self._report("cells_low" if low else "cells", f"{millivolts / 1000:.2f}")

    def _choose_pitch(self) -> "Iterator[bool]":
        """Only START held for 3 s stores a pitch, since a child may tap anything."""
        for pitch in list(PITCHES) * SWEEPS:
            self._bomb.pitch = pitch
            self._say("sweep", pitch)
            event = yield from self._play(_BEEPS, (START, SELECT))
            if event == START:
                event = yield from self._play(_BEEPS * 4, (START_HELD, START_TAPPED))
            if event == START_HELD:
                saved = remember_settings(self._board, {"pitch": str(pitch)})
                yield from self._report("pitch_saved" if saved else "pitch_unsaved", pitch)
                return
            if event == SELECT:
                break
        self._bomb.pitch = self._settings.pitch
        yield from self._report("pitch_kept", self._settings.pitch)

    def _report(self, key: str, *values: object) -> "Iterator[bool]":
        self._say(key, *values)
        if self._oled.controller:
            yield from self._play(((READING_MS, 0, 0, 0),))

    def _say(self, key: str, *values: object) -> None:
        line = self._words.fill("test_" + key, *values)
        self._board.log(f"[{key}] {line}")
        if self._oled.controller:
            self._canvas.test_card(self._words["test_title"], line)
            self._oled.show()

    def _play(
        self, effect: "Effect", awaited: tuple[int, ...] = ()
    ) -> "Generator[bool, None, int]":
        """Play to the end, or until one of the awaited events, which is returned."""
        self._event, self._awaited = NOTHING, awaited
        yield True  # drawing took time, which the loop must count before the sound begins
        if not self._event:
            self._bomb.play(effect)
            yield True
        return self._event
