"""Tells USB from cells, and measures the cells."""

import sys

from machine import ADC, Pin

from passbomb.settings.table import Settings
from passbomb.settings.wiring import BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.pico.usb import Listener

VBUS_PIN = 24
RADIO_SELECT_PIN = 25
SUPPLY_PIN = 29
REFERENCE_MILLIVOLTS = 3300
LOWEST_MILLIVOLTS = 1700  # the regulator stops near 1.8 V, so less is a wrong reading
BELOW_USB_MILLIVOLTS = 3900  # also more than two cells can have
THREE_CELLS_MILLIVOLTS = 5000
THREE_BEHIND_DIODES_MILLIVOLTS = 4400
STEADY_MILLIVOLTS = 300  # cells are steadier than this; a pin with nothing on it is not


def has_radio() -> bool:
    return " W " in sys.implementation._machine


class Supply:
    """A clone, or a Pico W with the plain Pico's image, has other things on these pins.

    So only a voltage that the cells can have counts as cells. Anything else is unknown.
    """

    def __init__(self, settings: Settings) -> None:
        self._adc = None if settings.cells == "none" else ADC(Pin(SUPPLY_PIN))
        self._vbus: Pin | None = None
        self._computer: Listener | None = None
        wiring = BOARDS[settings.wiring]
        self._full_scale = wiring.supply_divider * REFERENCE_MILLIVOLTS
        self._highest = BELOW_USB_MILLIVOLTS
        if not self._adc:
            return
        if not wiring.senses_usb:
            from passbomb.pico import usb

            self._highest = THREE_CELLS_MILLIVOLTS
            self._computer = usb.Listener()
        elif has_radio():
            # Here VBUS is a pin of the radio, which we leave off. VSYS reaches its ADC pin only
            # while the radio's chip select is high, and USB shows as a VSYS too high for cells.
            Pin(RADIO_SELECT_PIN, Pin.OUT, value=1)
        else:
            self._vbus = Pin(VBUS_PIN, Pin.IN)
            if settings.cells == "3":
                self._highest = THREE_BEHIND_DIODES_MILLIVOLTS

    def _millivolts(self) -> int:
        """0 is unknown."""
        if not self._adc or (self._vbus and self._vbus.value()):
            return 0
        return self._adc.read_u16() * self._full_scale >> 16

    def may_be_usb(self) -> bool:
        """If in doubt yes: staying awake costs current, but sleeping would lock mpremote out."""
        if self._computer:
            return self._computer.may_be_there()
        return not LOWEST_MILLIVOLTS < self._millivolts() < self._highest

    def cell_millivolts(self) -> int | None:
        readings = sorted(self._millivolts() for _ in range(5))
        is_steady = readings[-1] - readings[0] <= STEADY_MILLIVOLTS
        return (
            readings[2] if is_steady and LOWEST_MILLIVOLTS < readings[2] < self._highest else None
        )
