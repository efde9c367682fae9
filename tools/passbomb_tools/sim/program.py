"""Runs a builder's own program on a stand-in Pico, in virtual time, and watches its pins."""

import random
import runpy
import sys
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, chdir, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from passbomb import settings_text
from passbomb.board import FULL
from passbomb.bomb import Bomb
from passbomb.settings.pins import pins_in_use
from passbomb.settings.table import SETTINGS_FILE, Settings
from passbomb_tools import sources
from passbomb_tools.sim.board import Output
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.slips import SlipFinder
from passbomb_tools.sim.stand_ins.chip import Chip
from passbomb_tools.sim.stand_ins.modules import as_on_a_pico

TAP_MS = 60
FULL_DUTY = 65535
USB_VOLTS = 5.0


class Pulses(NamedTuple):
    hertz: int
    duty: int


Colours = list[tuple[int, int, int]]
Value = int | Pulses | Colours  # a pin's level, its PWM, or the pixels that it has set


class Program:
    """Times are milliseconds since power-on. Plan the taps, then `run` it once.

    `files` lie on the board, for a program that starts the whole toy.
    """

    def __init__(
        self, path: str | Path, seed: int | None = None, files: dict[str, bytes] | None = None
    ) -> None:
        self.path = Path(path).resolve()
        self.chip = Chip(volts=USB_VOLTS)
        self.bomb: Bomb | None = None
        self.parts: dict[str, int] = {}  # the bomb's own pins, by their keys in the settings
        self.outputs = [Output(0, 0, 0, 0)]
        self.history: dict[int, list[tuple[float, Value]]] = defaultdict(list)  # of other pins
        self.on_change: Callable[[int, Value], None] = lambda pin, value: None
        self._seed = seed
        self._files = sources.data_files() | (files or {})
        self._is_stopping = self._has_run = False
        self._slips = SlipFinder()
        self.chip.wire(buttons=(), sounder=(), others=tuple(range(30)))
        self.chip.on_output = self._on_output
        self.chip.on_pixels = self._on_pixels

    @property
    def now_ms(self) -> float:
        return self.chip.now / 1000

    def at(self, ms: float, action: Callable[[], object]) -> None:
        self._refuse_after_run()
        self.chip.at(round(ms * 1000), action)

    def set_button(self, key: str, down: bool) -> None:
        if key in self.parts:
            self.chip.drive(self.parts[key], self.chip.pressed if down else 1 - self.chip.pressed)

    def tap(self, at_ms: float, held_ms: float = TAP_MS) -> None:
        """The bomb's button."""
        self.at(at_ms, lambda: self.set_button("pin_start", True))
        self.at(at_ms + held_ms, lambda: self.set_button("pin_start", False))

    def values(self, pin: int) -> list[Value]:
        """One after another, what a pin of the program's own did until it was stopped."""
        if pin in self.parts.values():
            raise ValueError(f"GP{pin} is the bomb's. values() knows only the pins of your parts.")
        return [value for _, value in self.history.get(pin, [])]

    def run(self, ms: float | None = None) -> None:
        """Until the program ends, or is stopped after `ms`. A fault of the program is raised."""
        self._refuse_after_run()
        if ms is not None:
            self.at(ms, self.stop)
        Chip.current = self.chip
        random.seed(self._seed)
        try:
            with self._on_its_board(), suppress(KeyboardInterrupt, SystemExit):
                runpy.run_path(str(self.path), run_name="__main__")
        finally:
            self._has_run = True

    def stop(self) -> None:
        """As Ctrl-C would."""
        self._is_stopping = True
        self.chip.agenda.clear()
        raise KeyboardInterrupt

    def own_traceback(self, error: BaseException) -> str:
        """Without the lines of the library and the simulator."""
        report = traceback.TracebackException.from_exception(error)
        own = [frame for frame in report.stack if self._is_own(Path(frame.filename))]
        report.stack = traceback.StackSummary.from_list(own)
        return "".join(report.format(chain=False))

    def _refuse_after_run(self) -> None:
        if self._has_run:
            raise RuntimeError(
                "this Program has already run, and cannot go on. "
                "Plan every tap before its one run(), or make a new Program."
            )

    def _is_own(self, path: Path) -> bool:
        """The program, and any module beside it."""
        return path.parent == self.path.parent

    @contextmanager
    def _on_its_board(self) -> Iterator[None]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            for name, data in self._files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
            stack.enter_context(chdir(folder))
            stack.enter_context(as_on_a_pico())
            stack.enter_context(mock.patch.object(sys, "path", [*sys.path, str(self.path.parent)]))
            stack.enter_context(mock.patch.object(sys, "dont_write_bytecode", True))
            simple_board = import_module("passbomb.simple_board").SimpleBoard
            pico_board = import_module("passbomb.pico.board").PicoBoard
            for owner, name, watch in (
                (simple_board, "__init__", self._on_simple_board),
                (pico_board, "__init__", self._wire_by_settings),
                (import_module("passbomb.pico.boot"), "start", self._wire_by_settings),
                (Bomb, "__init__", self._on_bomb),
                *self._slips.watches(),
            ):
                stack.enter_context(_watched(owner, name, watch))
            stack.enter_context(mock.patch("passbomb.supervisor.Supervisor._recover", _raise))
            yield

    def _on_bomb(self, bomb: Bomb, *_: object, **__: object) -> None:
        self.bomb = bomb

    def _on_simple_board(
        self, board: object, button: int = 0, buzzer: int = 0, led: int | None = None, **_: object
    ) -> None:
        self.parts = {"pin_start": button, "pin_sound": buzzer}
        if led is not None:
            self.parts["pin_led"] = 25 if str(led) == "LED" else led
        self._slips.on_bomb_pins(self.parts)

    def _wire_by_settings(self, *_: object) -> None:
        settings = settings_text.parse(self._files.get(SETTINGS_FILE, b""))[0]
        self.parts = pins_in_use(settings)
        self._slips.on_bomb_pins(self.parts)
        self.chip.pressed = int(settings.buttons == "high")
        if "pin_sda" in self.parts and "pin_scl" in self.parts:
            self.chip.i2c = self.parts["pin_sda"], self.parts["pin_scl"]
            self.chip.display = display_for(settings)

    def _on_output(self, pin: int) -> None:
        chip, last = self.chip, self.outputs[-1]._replace(at_us=self.chip.now)
        hertz, duty, _ = chip.pwm.get(pin, (0, FULL_DUTY * chip.levels.get(pin, 0), False))
        if pin == self.parts.get("pin_sound"):
            self.outputs.append(last._replace(hertz=hertz, loudness=duty // 128 if hertz else 0))
        elif pin == self.parts.get("pin_led"):
            self.outputs.append(last._replace(light=duty * FULL // FULL_DUTY))
        else:
            self._note(pin, Pulses(hertz, duty) if hertz and duty else duty // FULL_DUTY)

    def _on_pixels(self, pin: int, data: bytes) -> None:
        self._note(pin, list(zip(data[1::3], data[::3], data[2::3], strict=True)))

    def _note(self, pin: int, value: Value) -> None:
        if not self._is_stopping and pin not in self.parts.values():
            changes = self.history[pin]
            if not changes or changes[-1][1] != value:
                changes.append((self.now_ms, value))
                self.on_change(pin, value)


def display_for(settings: Settings) -> Display | None:
    if settings.screen == "none":
        return None
    return Display("ssd1306" if settings.screen == "auto" else settings.screen)


def _raise(supervisor: object, error: Exception) -> None:
    """On a board the whole toy would start again. Here its builder wants to see the fault."""
    raise error


def _watched(owner: object, name: str, watch: Any) -> AbstractContextManager[object]:
    """Shows `watch` the arguments of each call, before it is made."""
    original = getattr(owner, name)

    def watched(*arguments: object, **keywords: object) -> object:
        watch(*arguments, **keywords)
        return original(*arguments, **keywords)

    return mock.patch.object(owner, name, watched)
