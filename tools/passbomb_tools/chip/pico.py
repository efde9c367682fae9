"""An emulated Pico with our parts wired to it."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rp2040py.boards import build_rp2040
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from passbomb.settings.table import Settings
from passbomb.settings.wiring import BOARDS
from passbomb_tools.chip.peripherals import DisplayWires, RingOscillator, SampleTap, SleepMeter
from passbomb_tools.deploy.filesystem import BLOCK_BYTES, make_image
from passbomb_tools.sim.display import Display

FLASH_ADDRESS = 0x1000_0000
FILESYSTEM_AT = 0xA0000
FILESYSTEM_BLOCKS = 352
FILESYSTEM = slice(FILESYSTEM_AT, FILESYSTEM_AT + FILESYSTEM_BLOCKS * BLOCK_BYTES)
VBUS_PIN = 24
VSYS_CHANNEL = 3
CYCLES_PER_MS = 125_000
WATCHED_PINS = range(30)


class EmulatedPico:
    """Times are milliseconds since power-on. `files` is a set of files or a filesystem image."""

    def __init__(
        self,
        uf2: Path,
        files: dict[str, bytes] | bytes | None = None,
        display: Display | None = None,
        seed: int = 0,
        volts: float = 3.0,
        wired: Settings | None = None,
    ) -> None:
        """`wired` says where the buttons and the display are, if not on the standard pins."""
        self.wired = wired = wired or Settings()
        self.mcu: Any = build_rp2040("pico")
        self._simulator = Simulator(rp2040=self.mcu)
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR, False)
        self.mcu.load_bootrom(BOOTROM_B1)
        load_uf2(uf2, self.mcu)
        if files is not None:
            image = make_image(files, FILESYSTEM_BLOCKS) if isinstance(files, dict) else files
            self.mcu.flash[FILESYSTEM] = image
        self.mcu.peripherals[RingOscillator.KEY] = RingOscillator(self.mcu, random.Random(seed))
        self.sleep_meter = SleepMeter(self.mcu)
        self.wires = DisplayWires(self.mcu, display, (wired.pin_sda or 0) // 2 % 2)
        self.samples = SampleTap(self.mcu).written
        self.driven: set[int] = set()  # every pin that was ever an output
        self.supply(volts)
        self.edges: dict[int, list[tuple[float, bool]]] = {pin: [] for pin in WATCHED_PINS}
        for pin in WATCHED_PINS:
            self._watch(pin)
        self._at_rest = wired.buttons == "low"
        for pin in {wired.pin_start, wired.pin_select} - {None}:
            self.mcu.gpio[pin].set_input_value(self._at_rest)
        self.mcu.core.pc = FLASH_ADDRESS

    def _watch(self, pin: int) -> None:
        edges = self.edges[pin]

        def on_change(state: int, _: int) -> None:
            high = state == 1
            if state in (0, 1):
                self.driven.add(pin)
            if high != (edges[-1][1] if edges else False):
                edges.append((self.now, high))

        self.mcu.gpio[pin].add_listener(on_change)

    @property
    def now(self) -> float:
        return float(self.mcu.clock.nanos) / 1e6

    @property
    def busy_ms(self) -> float:
        return float(self.mcu.core.cycles) / CYCLES_PER_MS

    def supply(self, volts: float) -> None:
        """Above 4 V it is USB."""
        self.mcu.gpio[VBUS_PIN].set_input_value(volts > 4)
        divider = BOARDS[self.wired.wiring].supply_divider
        self.mcu.adc.channel_values[VSYS_CHANNEL] = round(volts / divider / 3.3 * 4095)

    def is_high(self, pin: int) -> bool:
        return bool(self.mcu.gpio[pin].value == 1)

    def filesystem(self) -> bytes:
        """What a power cut at this moment would leave."""
        return bytes(self.mcu.flash[FILESYSTEM])

    def after(self, ms: float, action: Callable[[], None]) -> Any:
        alarm = self.mcu.clock.create_alarm(action)
        alarm.schedule(ms * 1e6)
        return alarm

    def press(self, pin: int, length_ms: float = 60, after_ms: float = 0) -> float:
        """Returns when the contact will close."""
        self.after(after_ms, lambda: self._drive(pin, not self._at_rest))
        self.after(after_ms + length_ms, lambda: self._drive(pin, self._at_rest))
        return self.now + after_ms

    def _drive(self, pin: int, high: bool) -> None:
        self.mcu.gpio[pin].set_input_value(high)
        self.after(0.15, self._wake_if_pending)

    def _wake_if_pending(self) -> None:
        """A real core's WFI falls through on a pending interrupt; rp2040py's does not."""
        core = self.mcu.core
        if core.waiting and core.check_for_interrupts():
            core.waiting = False

    def run(self, ms: float) -> None:
        self._simulator.stopped = False
        self.after(ms, self._simulator.stop)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def run_until(
        self, condition: Callable[[], object], limit_ms: float, step_ms: float = 20
    ) -> None:
        end = self.now + limit_ms
        while not condition():
            if self.now >= end:
                raise TimeoutError(f"still waiting after {limit_ms} ms of the chip's time")
            self.run(step_ms)
