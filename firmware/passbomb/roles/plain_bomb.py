"""The toy without a screen. START lights the fuse, and quick taps of SELECT set it up.

Two taps choose the next fuse: the builder's own, a short one, or one for children. One, two or
three blips say which. Three taps choose the next volume. A hand that grips the toy holds a button
down, or catches it once, and so changes nothing.
"""

from passbomb import jingles, storage
from passbomb.board import NEVER_MS, Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import SELECT, SELECT_TAPPED
from passbomb.roles.role import Role
from passbomb.settings.editing import remember_settings
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import Settings

FUSE_FILE = "fuse.txt"
FUSES = ("own", "quick", "junior")  # that of `settings.txt`, and those of two ready games
TAPS_FOR_FUSE = 2
TAPS_FOR_VOLUME = 3
PAUSE_MS = 500  # ends a run of taps
LOUDEST = 3

_BLIPS = (jingles.BLIP, jingles.TWO_BLIPS, jingles.THREE_BLIPS)


class PlainBomb(Role):
    def __init__(self, board: Board, settings: Settings, bomb: Bomb) -> None:
        self._board = board
        self._settings = settings
        self._bomb = bomb
        self._is_counting = False  # a run of presses has begun
        self._is_spoilt = False  # it had a hold in it, or START, or began in a round
        self._taps = 0
        self._paused_ms = 0
        self._use_fuse(self._stored_fuse())

    def press(self, event: int) -> None:
        self._bomb.press(event)
        if event not in (SELECT, SELECT_TAPPED) or self._bomb.live:
            self._is_spoilt = True
        if event == SELECT_TAPPED:
            self._taps += 1
        self._is_counting = True
        self._paused_ms = 0

    def advance(self, ms: int) -> None:
        if self._is_pausing():
            self._paused_ms += ms

    def due_ms(self) -> int:
        return PAUSE_MS - self._paused_ms if self._is_pausing() else NEVER_MS

    def has_work(self) -> bool:
        return self._is_counting and self._paused_ms >= PAUSE_MS

    def work(self) -> None:
        taps = 0 if self._is_spoilt or self._bomb.live else self._taps
        self._is_counting = self._is_spoilt = False
        self._taps = 0
        if taps == TAPS_FOR_FUSE:
            self._next_fuse()
        elif taps == TAPS_FOR_VOLUME:
            self._next_volume()

    def _is_pausing(self) -> bool:
        return self._is_counting and not self._bomb.buttons.any_is_pressed()

    def _next_fuse(self) -> None:
        place = (FUSES.index(self._fuse) + 1) % len(FUSES)
        self._use_fuse(FUSES[place])
        self._bomb.player.stop()  # writing stalls the chip, and would hold a note
        storage.write(self._board, FUSE_FILE, self._as_stored(self._fuse))
        self._bomb.play(_BLIPS[place])

    def _next_volume(self) -> None:
        """Never down to silence: next week, the toy would seem broken."""
        volume = self._bomb.volume - 1 if self._bomb.volume > 1 else LOUDEST
        self._bomb.volume = self._settings.volume = volume
        self._bomb.player.stop()
        remember_settings(self._board, {"volume": str(volume)})
        self._bomb.play(jingles.HELLO)

    def _use_fuse(self, name: str) -> None:
        self._fuse = name
        for key in ("fuse_min", "fuse_max", "tempo"):
            if name == "own":
                value = getattr(self._settings, key)
            else:
                value = GAMES[name].get(key, getattr(Settings, key))
            setattr(self._bomb, key, value)

    def _as_stored(self, name: str) -> bytes:
        """With the builder's own fuse, so that a change of that one takes effect."""
        own = self._settings
        text = f"passbomb fuse 1\n{name} for {own.fuse_min} {own.fuse_max} {own.tempo}\n"
        return text.encode()

    def _stored_fuse(self) -> str:
        stored = storage.read(self._board, FUSE_FILE, 100)
        for name in FUSES:
            if stored == self._as_stored(name):
                return name
        return "own"
