"""`sounder = speaker`: samples go to the sound pin's PWM by DMA, so no Python can stall them.

The PWM's compare register takes 16 bits, and a byte written there would fill all four of its bytes.
So one DMA channel fetches each sample into the low byte of a word, and a second passes that word
on. That halves the buffer, to 15 kB.
"""

import machine
from machine import PWM, Pin, mem32
from rp2 import DMA

from passbomb import sample_file
from passbomb.board import FULL
from passbomb.pico import registers
from passbomb.pico.outputs import Piezo, start_pwm
from passbomb.pins import pwm_slice

# The start of a sound with a deadline is kept in RAM. The rest is read while that plays.
HEAD = 640
WITH_A_DEADLINE = ("tick", "tock", "explosion")
_FETCH_TIMER, _PASS_ON_TIMER = registers.DMA_TIMERS, registers.DMA_TIMERS + 4


class Amplifier:
    def __init__(self, number: int, enable: int | None, rest: int = 0) -> None:
        self._enable_pin = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self.stays_on = False
        self._tones = Piezo(number, None, rest)
        self._pin, self._rest = Pin(number), rest
        self._compare = registers.pwm_compare(pwm_slice(number))
        self._pwm: PWM | None = None
        self._playing = False
        self._index: dict[str, tuple[int, int, int]]
        try:
            self._load()
        except (OSError, ValueError, MemoryError):  # as after an upload with Thonny: tones will do
            self._index = {}

    def _load(self) -> None:
        self._file = open(sample_file.PATH, "rb")  # noqa: SIM115
        self._index = sample_file.read_index(self._file)
        self._buffer = memoryview(bytearray(sample_file.LONGEST))
        self._front = self._buffer[:HEAD]  # assigning to a slice also copies all that follows it
        self._word = bytearray(4)
        self._heads = {name: self._head(name) for name in WITH_A_DEADLINE if name in self._index}
        self._clock = machine.freq()
        self._fetch, self._pass_on = DMA(), DMA()
        timer = registers.DMA_TIMER_REQUEST
        fetching = self._fetch.pack_ctrl(size=0, inc_write=False, treq_sel=timer)
        passing = self._pass_on.pack_ctrl(
            size=1, inc_read=False, inc_write=False, treq_sel=timer + 1
        )
        self._fetch.config(write=self._word, ctrl=fetching)
        self._pass_on.config(read=self._word, write=self._compare, ctrl=passing)

    def _head(self, name: str) -> bytes:
        _, offset, length = self._index[name]
        self._file.seek(offset)
        return bytes(self._file.read(min(length, HEAD)))

    def play_sample(self, name: str, loudness: int) -> bool:
        """In small steps, for the reason given in speaker.py."""
        if name not in self._index:
            return False
        self._stop_dma()
        self._tones.sound(0, 0)
        self._fill(self._heads.get(name) or self._head(name))
        self._set_rate(self._index[name][0])
        self._switch_on(256 * FULL // loudness)
        self._start_dma(self._index[name][2])
        self._read_the_rest(name)
        return True

    def _fill(self, head: bytes) -> None:
        self._front[: len(head)] = head
        self._word[0] = 0

    def _set_rate(self, rate: int) -> None:
        mem32[_FETCH_TIMER] = mem32[_PASS_ON_TIMER] = 1 << 16 | self._clock // rate

    def _switch_on(self, period: int) -> None:
        """In a longer period, the same duties are quieter."""
        self._playing = True  # before the pins, as Ctrl-C can strike between any two lines
        self._pwm = start_pwm(self._pin, self._clock // period, 0, self._rest)
        self._enable(1)

    def _start_dma(self, length: int) -> None:
        self._fetch.config(read=self._buffer, count=length, trigger=True)
        self._pass_on.config(count=length, trigger=True)

    def _read_the_rest(self, name: str) -> None:
        _, offset, length = self._index[name]
        if length > HEAD:
            self._file.seek(offset + HEAD)
            self._file.readinto(self._buffer[HEAD:length])

    def sound(self, hertz: int, loudness: int) -> None:
        if not (loudness or self.stays_on):
            self._enable(0)  # first, so that it does not pass on the end of a sound cut short
        self._stop_dma()
        self._tones.sound(hertz, loudness)
        if loudness:
            self._enable(1)

    def _enable(self, level: int) -> None:
        if self._enable_pin:
            self._enable_pin.value(level)

    def _stop_dma(self) -> None:
        if self._playing:
            self._pass_on.active(0)
            self._fetch.active(0)
            self._pin.init(Pin.OUT, value=self._rest)
            if self._pwm:
                self._pwm.deinit()
            self._playing = False
