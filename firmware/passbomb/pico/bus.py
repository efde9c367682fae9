"""The display's I2C bus, which frees itself after a timeout."""

from errno import ETIMEDOUT

from machine import I2C, Pin

# A timeout covers a whole transfer, and a press must wait for it.
PROBE_TIMEOUT_US = 400  # two bytes take 0.07 ms
TIMEOUT_US = 2_000  # the longest transfer takes 0.9 ms


class Bus:
    def __init__(self, sda: int, scl: int) -> None:
        self._sda, self._scl = sda, scl
        self._stuck = False
        self._byte = bytearray(1)
        self._connect(PROBE_TIMEOUT_US)

    def write(self, address: int, data: bytes | bytearray) -> None:
        acknowledged = self._send(address, data) if len(data) > 2 else self._probe(address, data)
        if acknowledged != len(data):  # a NACK after the first byte raises nothing
            raise OSError("the display stopped answering")

    def _send(self, address: int, data: bytes | bytearray) -> int:
        """Without a `try` it stays off the heap, as bomb/player.py explains."""
        self._prepare(TIMEOUT_US)
        self._stuck = True  # unless the transfer returns
        acknowledged = self._i2c.writeto(address, data)
        self._stuck = False
        return acknowledged

    def _probe(self, address: int, data: bytes | bytearray) -> int:
        self._prepare(PROBE_TIMEOUT_US)
        try:
            return self._i2c.writeto(address, data)
        except OSError as error:
            self._stuck = error.errno == ETIMEDOUT
            raise

    def _prepare(self, timeout_us: int) -> None:
        if self._stuck or timeout_us != self._timeout_us:
            self._connect(timeout_us)

    def read_byte(self, address: int) -> int:
        self._i2c.readfrom_into(address, self._byte)
        return self._byte[0]

    def _connect(self, timeout_us: int) -> None:
        if self._stuck:  # a display cut off mid-byte holds SDA low until it has had its clocks
            clock = Pin(self._scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
            for _ in range(9):
                clock.value(0)
                clock.value(1)
        bus, sda, scl = self._sda // 2 % 2, Pin(self._sda), Pin(self._scl)
        self._i2c: I2C = I2C(bus, sda=sda, scl=scl, freq=400_000, timeout=timeout_us)  # type: ignore[call-overload]
        self._timeout_us = timeout_us
        self._stuck = False
