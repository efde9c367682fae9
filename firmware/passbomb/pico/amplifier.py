"""`sounder = speaker`: samples go to the sound pin's PWM by DMA, from a ring that the loop refills.

The PWM's compare register takes 16 bits, and a byte written there would fill all four of its bytes.
So one DMA channel fetches each sample into the low byte of a word, and a second passes that word
on. That halves the ring.
"""

import machine
from machine import Pin, mem32
from rp2 import DMA
from uctypes import addressof

from passbomb.board import FULL
from passbomb.parts import DUTY_PER_LOUDNESS
from passbomb.pico import sample_file
from passbomb.pico.pwm import IS_RP2350, compare_register, sounder_pin
from passbomb.pico.sample_file import RING

# The start of a sound with a deadline is kept in RAM. The rest is read while that plays.
HEAD = 320
WITH_A_DEADLINE = ("tick", "tock", "explosion")

# The registers of the first two DMA timers, and the first one's request number, from pico-sdk.
_FETCH_TIMER = 0x5000_0440 if IS_RP2350 else 0x5000_0420
_PASS_ON_TIMER = _FETCH_TIMER + 4
_FETCH_REQUEST = 0x3B


class Amplifier:
    def __init__(self, number: int, enable: int | None, rest: int) -> None:
        self._enable_pin = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self.stays_on = False
        self._output = sounder_pin(number, rest)
        self._rest = rest
        self._compare = compare_register(number)
        self._playing = False
        self._name, self._filled = "", 0
        self._index: dict[str, tuple[int, int, int]]
        try:
            self._load()
        except (OSError, ValueError, MemoryError):  # as after an upload with Thonny: tones will do
            self._index = {}

    def _load(self) -> None:
        self._file = open(sample_file.PATH, "rb")  # noqa: SIM115
        self._index = sample_file.read_index(self._file)
        memory = memoryview(bytearray(2 * RING))
        start = -addressof(memory) % RING  # DMA wraps only round a ring that is aligned like this
        self._ring = memory[start : start + RING]
        self._front = self._ring[:HEAD]  # assigning to a slice also copies all that follows it
        spare = memory[:start] if start > RING // 2 else memory[start + RING :]
        self._word = bytearray(4)
        self._heads = {
            name: self._read_head(name, spare[HEAD * at : HEAD * at + HEAD])
            for at, name in enumerate(WITH_A_DEADLINE)
            if name in self._index
        }
        self._clock = machine.freq()
        self._fetch, self._pass_on = DMA(), DMA()
        fetching = self._fetch.pack_ctrl(
            size=0, inc_write=False, ring_size=sample_file.RING_BITS, treq_sel=_FETCH_REQUEST
        )
        passing = self._pass_on.pack_ctrl(
            size=1, inc_read=False, inc_write=False, treq_sel=_FETCH_REQUEST + 1
        )
        self._fetch.config(write=self._word, ctrl=fetching)
        self._pass_on.config(read=self._word, write=self._compare, ctrl=passing)

    def _read_head(self, name: str, into: memoryview) -> memoryview:
        self._file.seek(self._index[name][1])
        self._file.readinto(into)
        return into

    def play_sample(self, name: str, loudness: int) -> bool:
        """In small steps, for the reason given in bomb/player.py."""
        if name not in self._index:
            return False
        self._stop_dma()
        self._output.hold(self._rest)
        self._fill(self._heads.get(name) or self._read_head(name, self._front))
        self._set_rate(self._index[name][0])
        self._switch_on(256 * FULL // loudness)
        self._start_dma(self._index[name][2])
        self._name, self._filled = name, HEAD
        self.refill()
        return True

    def _fill(self, head: memoryview) -> None:
        self._front[:] = head
        self._word[0] = 0

    def _set_rate(self, rate: int) -> None:
        mem32[_FETCH_TIMER] = mem32[_PASS_ON_TIMER] = 1 << 16 | self._clock // rate

    def _switch_on(self, period: int) -> None:
        """In a longer period, the same duties are quieter."""
        self._playing = True  # before the pins, as Ctrl-C can strike between any two lines
        self._output.pulse(self._clock // period, 0)
        self._enable(1)

    def _start_dma(self, length: int) -> None:
        self._fetch.config(read=self._ring, count=length, trigger=True)
        self._pass_on.config(count=length, trigger=True)

    def refill(self) -> None:
        """A quarter of the ring at a time, which never crosses its end."""
        if not (self._playing and self._name):
            return
        _, offset, length = self._index[self._name]
        while self._filled < length:
            at = self._filled % RING
            size = RING // 4 - at % (RING // 4)
            if self._filled + size > length - self._fetch.count + RING:  # type: ignore[attr-defined]
                break
            self._file.seek(offset + self._filled)
            self._file.readinto(self._ring[at : at + size])
            self._filled += size

    def sound(self, hertz: int, loudness: int) -> None:
        if not (loudness or self.stays_on):
            self._enable(0)  # first, so that it does not pass on the end of a sound cut short
        self._stop_dma()
        if loudness:
            self._output.pulse(hertz, loudness * DUTY_PER_LOUDNESS)
            self._enable(1)
        else:
            self._output.hold(self._rest)

    def _enable(self, level: int) -> None:
        if self._enable_pin:
            self._enable_pin.value(level)

    def _stop_dma(self) -> None:
        if self._playing:
            self._pass_on.active(0)
            self._fetch.active(0)
            self._playing = False
