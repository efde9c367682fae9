"""Keeps the toy running: after a crash it falls silent, reports, and starts again."""

from passbomb import __version__, storage
from passbomb.app import App
from passbomb.board import CLOCK_MASK, Board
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
        self._board = board
        self._settings = settings
        self._may_self_test = True
        self.app: App | None = None
        self._crashes = self._passes = 0
        self._plain = self._recorded = False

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
            self._board.fall_silent()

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
        if self._passes < CALM_PASSES:
            self._passes += 1

    def _take_settings(self) -> Settings:
        settings, self._settings = self._settings, None
        return settings or load_settings(self._board)

    def _self_test(self) -> "SelfTest":
        from passbomb.roles.self_test import SelfTest  # only now, so that the toy starts fast

        return SelfTest(self._board, self._take_settings())

    def _boot(self) -> App:
        wants_test = self._may_self_test and self._board.select.closed
        self._may_self_test = False
        if wants_test:
            return self._self_test().app
        settings = self._take_settings()
        if self._plain:
            settings.screen = "none"
        return App(self._board, settings)

    def _recover(self, error: Exception) -> None:
        self._board.fall_silent()
        self.app = None
        board = self._board
        board.collect_garbage()  # it may have been a MemoryError
        try:
            report = f"passbomb {__version__} crashed:\n{board.describe(error)}"
            board.log(report)
            if not self._recorded:  # once a boot, so that a crash loop does not wear the flash
                self._recorded = storage.write(board, storage.CRASH_FILE, report.encode())
        except Exception:  # the same fault may break the report; recovery matters more
            pass
        self._crashes = 1 if self._passes == CALM_PASSES else self._crashes + 1
        self._passes = 0
        self._plain = self._plain or self._crashes >= CRASHES_BEFORE_PLAIN
        board.hold_power(self._crashes < CRASHES_BEFORE_OFF)
        board.sleep_until((board.now_us() + PAUSE_US) & CLOCK_MASK, 0)
