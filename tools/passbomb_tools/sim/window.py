"""The toy, or a builder's program, in a window, in real time, with sound."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from passbomb_tools.sim.audio import RATE, Synthesiser
from passbomb_tools.sim.board import Output
from passbomb_tools.sim.picture import BACKGROUND, INK, SIZE, Look, draw_toy
from passbomb_tools.sim.program import Program
from passbomb_tools.sim.recording import Recording
from passbomb_tools.sim.toy import Toy

KEYS = "Space: START     Tab or S: SELECT     Esc: quit"
START_KEYS = (pygame.K_SPACE, pygame.K_RETURN)
SELECT_KEYS = (pygame.K_TAB, pygame.K_s)
FRAMES_PER_SECOND = 60
LONGEST_FRAME_MS = 250
KEY_SPACING_US = 25_000
LEAD_IN = bytes(2 * RATE // 25)  # silence ahead of the sound, so that a late frame leaves no hole


def has_display() -> bool:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return False  # SDL would complain on the console
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


class Loudspeaker:
    def __init__(self) -> None:
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        self._channel = pygame.mixer.Channel(0)
        self._waiting = b""

    def feed(self, samples: bytes) -> None:
        self._waiting = (self._waiting + samples)[-RATE:]
        if not self._channel.get_busy():
            self._channel.play(pygame.mixer.Sound(buffer=LEAD_IN))
        if self._waiting and self._channel.get_queue() is None:
            self._channel.queue(pygame.mixer.Sound(buffer=self._waiting))
            self._waiting = b""


class Key(NamedTuple):
    at_us: int
    is_start: bool
    down: bool


class Window:
    """Keys in, picture and sound out."""

    def __init__(self, samples: Mapping[int, str]) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("passbomb")
        self._surface = pygame.display.set_mode((SIZE[0], SIZE[1] + 36))
        self._surface.fill(BACKGROUND)
        legend = pygame.font.Font(None, 26).render(KEYS, True, INK)
        self._surface.blit(legend, legend.get_rect(center=(SIZE[0] // 2, SIZE[1] + 16)))
        self._synthesiser = Synthesiser(samples)
        self._clock = pygame.time.Clock()
        self._shown: Look | None = None
        self._last_key_us = 0
        self.is_closed = False
        self.loudspeaker: Loudspeaker | None = None
        try:
            self.loudspeaker = Loudspeaker()
        except (pygame.error, NotImplementedError):
            print("No audio device, so the toy is silent. The LED shows every sound.")

    def wait_for_frame(self) -> int:
        """Returns the milliseconds since the last."""
        return min(self._clock.tick(FRAMES_PER_SECOND), LONGEST_FRAME_MS)

    def keys(self, now_us: int) -> Iterator[Key]:
        """Spaced out, or a key that went down and up within one frame would be a spike."""
        for event in pygame.event.get():
            is_key = event.type in (pygame.KEYDOWN, pygame.KEYUP)
            if event.type == pygame.QUIT or (is_key and event.key == pygame.K_ESCAPE):
                self.is_closed = True
            elif is_key and event.key in START_KEYS + SELECT_KEYS:
                self._last_key_us = max(now_us, self._last_key_us + KEY_SPACING_US)
                yield Key(self._last_key_us, event.key in START_KEYS, event.type == pygame.KEYDOWN)

    def show(self, look: Look, outputs: Sequence[Output], until_us: int) -> None:
        if self.loudspeaker:
            self.loudspeaker.feed(self._synthesiser.render(outputs, until_us))
        if look != self._shown:
            self._shown = look
            picture = pygame.image.frombytes(draw_toy(look).tobytes(), SIZE, "RGB")
            self._surface.blit(picture, (0, 0))
        pygame.display.flip()


class ToyWindow(Window):
    def __init__(self, toy: Toy, recording: Recording | None) -> None:
        super().__init__(toy.board.samples)
        self._toy = toy
        self._recording = recording
        self._time_us = 0

    def run(self) -> None:
        try:
            while not self.is_closed:
                self.frame(self.wait_for_frame())
        except KeyboardInterrupt:
            pass
        finally:
            pygame.quit()

    def frame(self, ms: int) -> None:
        """Take keys, let `ms` pass and show the result."""
        board = self._toy.board
        for key in self.keys(board.time_us):
            contact = board.start if key.is_start else board.select
            board.at(key.at_us, partial(board.set_contact, contact, key.down))
        self._time_us += ms * 1000
        self._toy.run((self._time_us - board.time_us) / 1000)
        while board.console:
            print(board.console.pop(0))
        if self._recording:
            self._recording.film(ms)
        self.show(Look.of(self._toy), board.outputs, self._time_us)


class ProgramWindow(Window):
    """A builder's program never returns, so each frame is an entry in its chip's agenda."""

    def __init__(self, program: Program) -> None:
        super().__init__({})
        self._program = program

    def run(self) -> None:
        try:
            self._frame()
            self._program.run()
        finally:
            pygame.quit()

    def _frame(self) -> None:
        program, chip = self._program, self._program.chip
        self.show(Look.of_program(program), program.outputs, chip.now)
        for key in self.keys(chip.now):
            button = "pin_start" if key.is_start else "pin_select"
            chip.at(key.at_us, partial(program.set_button, button, key.down))
        next_step = program.stop if self.is_closed else self._frame
        program.at(program.now_ms + self.wait_for_frame(), next_step)
