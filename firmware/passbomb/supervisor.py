"""Keeps the toy running: after a crash it falls silent, reports, and starts again."""

from passbomb import __version__, memory, storage
from passbomb.app import App
from passbomb.board import CLOCK_MASK, Board
from passbomb.bomb import Bomb
from passbomb.settings.stored import load_settings
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.roles.self_test import SelfTest

CRASHES_BEFORE_PLAIN = 3  # most of the code serves the screen, so try without it
CRASHES_BEFORE_OFF = 10
CALM_PASSES = 20_000  # several rounds; crashes this far apart do not add up
PAUSE_US = 500_000
STARTED = "passbomb has started"  # `passbomb flash` and `doctor` wait for this line


class Supervisor:
    def __init__(self, board: Board, settings: Settings | None = None) -> None:
        """`settings` spares reading the file again, if the board had to read it first."""
        self.bomb = Bomb(board)  # it outlives every restart, and so do a builder's hooks on it
        self.app: App | None = None
        self._board = board
        self._settings = settings
        self._may_self_test = True
        self._crashes = 0
        self._passes_until_calm = 0
        self._must_be_plain = False
        self._has_recorded_a_crash = False

    def run(self) -> None:
        """Ends only by Ctrl-C, which is no Exception and so passes through."""
        try:
            while self.app is None:
                self.step()
            self._board.log(STARTED)
            while True:
                try:
                    while True:  # not step(), whose own `try` costs each pass an allocation
                        self._step()
                except Exception as error:
                    self._recover(error)
        finally:
            self.bomb.stop()

    def run_self_test(self) -> None:
        self._self_test().run()

    def step(self) -> None:
        try:
            self._step()
        except Exception as error:
            self._recover(error)

    def _step(self) -> None:
        if self.app is None or (self.app.self_test and self.app.self_test.finished):
            self.app = self._boot()
        self.app.step()
        if self._passes_until_calm:
            self._passes_until_calm -= 1

    def _take_settings(self) -> Settings:
        settings, self._settings = self._settings, None
        return settings or load_settings(self._board)

    def _self_test(self) -> "SelfTest":
        from passbomb.roles.self_test import SelfTest  # a role that is seldom needed

        return SelfTest(self._board, self._take_settings(), self.bomb)

    def _boot(self) -> App:
        wants_test = self._may_self_test and self._board.select.closed
        self._may_self_test = False
        if wants_test:
            return self._self_test().app
        settings = self._take_settings()
        if self._must_be_plain:
            settings.screen = "none"
        return App(self._board, settings, self.bomb)

    def _recover(self, error: Exception) -> None:
        self.bomb.stop()
        self.app = None
        memory.after_crash(self._board)
        try:
            self._report(error)
        except Exception:  # the same fault may break the report; recovery matters more
            pass
        self._count_crash()
        self._board.hold_power(self._crashes < CRASHES_BEFORE_OFF)
        self._board.sleep_until((self._board.now_us() + PAUSE_US) & CLOCK_MASK, 0)

    def _report(self, error: Exception) -> None:
        board = self._board
        report = f"passbomb {__version__} crashed:\n{board.describe(error)}"
        board.log(report)
        if not self._has_recorded_a_crash:  # once a boot, or a crash loop would wear the flash
            self._has_recorded_a_crash = storage.write(board, storage.CRASH_FILE, report.encode())

    def _count_crash(self) -> None:
        if not self._passes_until_calm:
            self._crashes = 0
        self._crashes += 1
        self._passes_until_calm = CALM_PASSES
        if self._crashes >= CRASHES_BEFORE_PLAIN:
            self._must_be_plain = True
