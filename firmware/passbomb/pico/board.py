"""The Board on a Pico, Pico W, Pico 2 or Pico 2 W."""

from time import ticks_diff, ticks_us

from machine import Pin, disable_irq, enable_irq, lightsleep

from passbomb.board import Contact
from passbomb.micropython_board import MicroPythonBoard
from passbomb.parts import Led, PinContact, wait_a_moment
from passbomb.pico.bus import Bus
from passbomb.pico.pwm import DimmingLed
from passbomb.pico.supply import Supply, has_radio
from passbomb.settings.pins import pins_in_use, pwm_slice
from passbomb.settings.stored import load_settings
from passbomb.settings.wiring import INNER_PINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.pico.amplifier import Amplifier
    from passbomb.pico.pixels import Pixels
    from passbomb.pico.sounders import Buzzer, Piezo

WAKING_US = 500  # a nap ends this early, since both PLLs have to lock again


class PicoBoard(MicroPythonBoard):
    """It touches no header pin but those that `settings.txt` gives a job."""

    def __init__(self) -> None:
        settings = self.settings = load_settings(self)
        radio_pins = INNER_PINS if has_radio() else ()
        pins = {key: pin for key, pin in pins_in_use(settings).items() if pin not in radio_pins}
        hold = pins.get("pin_hold")
        self._hold = None if hold is None else Pin(hold, Pin.OUT, value=1)
        # Bound directly, as every call on the way to the first tick costs time.
        self.now_us = ticks_us  # type: ignore[method-assign]
        self._amplifier: Amplifier | None = None
        self._connect_sounder(pins)
        self._led: DimmingLed | Led | None = None
        self._pixels: Pixels | None = None
        self._connect_lights(pins)
        self._supply = Supply(settings)
        if "pin_sda" in pins and "pin_scl" in pins:
            self._bus = Bus(pins["pin_sda"], pins["pin_scl"])
        else:
            settings.screen = "none"
        self._buttons: list[PinContact] = []
        self.start = self._watch(pins.get("pin_start"))
        self.select = self._watch(pins.get("pin_select"))

    def _connect_sounder(self, pins: dict[str, int]) -> None:
        if "pin_sound" not in pins:
            return
        pin, kind = pins["pin_sound"], self.settings.sounder
        rest = int(self.settings.silence == "high")
        sounder: Amplifier | Buzzer | Piezo
        if kind == "speaker":
            from passbomb.pico import amplifier

            sounder = self._amplifier = amplifier.Amplifier(pin, pins.get("pin_amp"), rest)
            self.play_sample = sounder.play_sample  # type: ignore[method-assign]
            self.feed_sample = sounder.refill  # type: ignore[method-assign]
        else:
            from passbomb.pico import sounders

            if kind == "active":
                sounder = sounders.Buzzer(pin, rest)
            else:
                sounder = sounders.Piezo(pin, pins.get("pin_sound_b"), rest)
        self.sound = sounder.sound  # type: ignore[method-assign]

    def _connect_lights(self, pins: dict[str, int]) -> None:
        if "pin_led" in pins:
            taken = [pwm_slice(pins[key]) for key in ("pin_sound", "pin_sound_b") if key in pins]
            led = pins["pin_led"]
            self._led = Led(led) if pwm_slice(led) in taken else DimmingLed(led)
        if "pin_pixels" in pins:
            from passbomb.pico import pixels

            self._pixels = pixels.Pixels(pins["pin_pixels"], self.settings.pixels)

    def sound(self, hertz: int, loudness: int) -> None:
        """Stays in place only where no sounder is wired."""

    def keep_amplifier_on(self, on: bool) -> None:
        if self._amplifier:
            self._amplifier.stays_on = on

    def light(self, brightness: int) -> None:
        if self._led:
            self._led.light(brightness)
        if self._pixels:
            self._pixels.light(brightness)

    def _watch(self, number: int | None) -> Contact:
        if number is None:
            return Contact(False, self.now_us())
        button = PinContact(number, int(self.settings.buttons == "high"))
        # Hard, so that a press is timed even while the loop is busy. It also ends light sleep.
        button.pin.irq(button.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        self._buttons.append(button)
        return button

    def sleep_until(self, due_us: int, nap_ms: int) -> None:
        start, select = self.start, self.select
        while not (start.has_moved or select.has_moved):
            left_us = ticks_diff(due_us, self.now_us())
            if left_us <= 0:
                return
            self._check_buttons()
            ms = min(nap_ms, (left_us - WAKING_US) // 1000)
            if ms > 1 and not self._supply.may_be_usb():  # lightsleep(1) is a plain delay
                # An edge just after this check waits out the nap. Interrupts must stay on all
                # the same: lightsleep() relies on its alarm's handler running before it returns.
                if not (start.has_moved or select.has_moved):
                    lightsleep(ms)
            else:
                wait_a_moment(left_us)
        start.has_moved = select.has_moved = False

    def _check_buttons(self) -> None:
        """An exception, even Ctrl-C, disables a hard handler for good. So check its work."""
        for button in self._buttons:
            if (button.pin.value() == button.pressed) != button.closed:
                self._catch_up(button)

    def _catch_up(self, button: PinContact) -> None:
        state = disable_irq()
        try:
            if (button.pin.value() == button.pressed) != button.closed:
                button.note(not button.closed, self.now_us())
        finally:
            enable_irq(state)

    def hold_power(self, on: bool) -> None:
        if self._hold:
            self._hold.value(on)

    def cell_millivolts(self) -> int | None:
        return self._supply.cell_millivolts()

    def i2c_write(self, address: int, data: bytes | bytearray) -> None:
        self._bus.write(address, data)

    def i2c_read_byte(self, address: int) -> int:
        return self._bus.read_byte(address)
