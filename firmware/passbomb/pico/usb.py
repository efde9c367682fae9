"""Tells whether a computer is there, on a board with no pin that senses USB.

Naps stop the USB clock, so a computer that is plugged in later finds nothing until a restart.
"""

from time import ticks_diff, ticks_ms

from machine import mem32

ADDRESS_REGISTER = 0x5011_0000  # 0 until a computer gives this device an address
SPEAKS_WITHIN_MS = 5_000


class Listener:
    def __init__(self) -> None:
        self._began_ms = ticks_ms()
        self._has_waited = False
        self._has_heard = False  # for good, since a computer that resets the bus clears the address

    def may_be_there(self) -> bool:
        if mem32[ADDRESS_REGISTER]:
            self._has_heard = True
        if not self._has_waited:
            self._has_waited = ticks_diff(ticks_ms(), self._began_ms) >= SPEAKS_WITHIN_MS
        return self._has_heard or not self._has_waited
