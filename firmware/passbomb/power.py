"""Saves the batteries: the toy naps, dims its screen, switches off, and says when they are low.

A nap is the chip's light sleep, in which it draws little current and cannot make a sound.
"""

from passbomb import jingles
from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.display import oled
from passbomb.settings.table import Settings
from passbomb.settings.wiring import BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORT_NAP_MS = 20  # shorter than a tap, in case a pin fails to wake the chip
LONG_NAP_MS = 90  # where taps mean nothing; a computer waits 100 ms for a new USB device
DIM_AFTER_MS = 60_000
WINK_EVERY_MS = 5_000
TWO_LOW_MILLIVOLTS = 2100


def cells_are_low(board: Board, settings: Settings) -> bool:
    low = TWO_LOW_MILLIVOLTS
    if settings.cells == "3":
        low = BOARDS[settings.wiring].three_low_millivolts
    millivolts = board.cell_millivolts()
    return millivolts is not None and millivolts < low


class Power:
    def __init__(self, board: Board, settings: Settings, bomb: Bomb, display: oled.Oled) -> None:
        # Called just before the toy switches itself off, and once a press has woken it
        self.when_switched: Callable[[bool], None] = lambda is_on: None
        self._board = board
        self._settings = settings
        self._bomb = bomb
        self._display = display
        self._off_after_ms = settings.off_after * 1000
        self._dim_after_ms = min(DIM_AFTER_MS, self._off_after_ms // 2)
        self.due_ms = self._dim_after_ms  # until it dims, switches off or winks
        self.is_off = False  # as far as it can be: USB or a plain switch keeps the chip running
        self._is_dim = False
        self._must_check_cells = False

    def stay_awake(self) -> None:
        if self.is_off:
            self._board.hold_power(True)
            self.when_switched(True)
        self.is_off = self._is_dim = False
        self.due_ms = self._dim_after_ms
        self._display.set_level(oled.BRIGHT)

    def after_round(self) -> None:
        self.stay_awake()
        self._must_check_cells = True

    def advance(self, ms: int) -> None:
        """Only time without play counts."""
        if not self._bomb.live:
            self.due_ms -= ms

    def has_work(self) -> bool:
        return self._must_check_cells or self.due_ms <= 0

    def work(self) -> None:
        if self._must_check_cells:
            self._must_check_cells = False
            if cells_are_low(self._board, self._settings):
                self._bomb.play(jingles.LOW_CELLS)
        elif self.is_off:
            self._wink()
        elif self._is_dim:
            self._switch_off()
        else:
            self._dim()

    def nap_ms(self, taps_count: bool) -> int:
        if self._bomb.player.needs_clock or self._settings.power_save == "off":
            return 0
        return LONG_NAP_MS if self._bomb.ticking and not taps_count else SHORT_NAP_MS

    def _dim(self) -> None:
        self._is_dim = True
        self.due_ms += self._off_after_ms - self._dim_after_ms
        self._display.set_level(oled.DIM)

    def _switch_off(self) -> None:
        self.is_off = True
        self.when_switched(False)
        self._display.set_level(oled.OFF)
        while not self._display.due_ms:
            self._display.step()
        self._board.hold_power(False)
        self._wink()

    def _wink(self) -> None:
        """Toys on three cells have a switch and no latch, so they show that they were left on."""
        self.due_ms = WINK_EVERY_MS
        if self._settings.cells == "3":
            self._bomb.play(jingles.WINK)
