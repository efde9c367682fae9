"""What a flow may use. The stage supplies it, so no flow needs to know the stage itself."""

from passbomb.board import Board
from passbomb.bomb.fuse import Bomb
from passbomb.bomb.speaker import Speaker
from passbomb.oled import Oled
from passbomb.role import Role
from passbomb.settings import Settings
from passbomb.ui.canvas import Canvas
from passbomb.ui.screen import Screen
from passbomb.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Where the flow goes after a game or a menu.
HOME = "home"
RESUME = "saved"
REMATCH = "rematch"


class Props(Role):
    def __init__(
        self, board: Board, settings: Settings, bomb: Bomb, speaker: Speaker, oled: Oled
    ) -> None:
        self.board = board
        self.settings = settings
        self.bomb = bomb
        self.speaker = speaker
        self.oled = oled
        self.words = Words(board, settings.language)
        self.when_idle: Callable[[], object] | None = None  # done once all is shown and silent
        self.on_power_off: Callable[[], object] | None = None
        self.winner = 0  # of the last game, who begins the rematch
        self.prepared: tuple[Screen, Canvas] | None = None

    def prepare(self, screen: Screen) -> None:
        """Draw ahead of time a screen that must appear between two ticks."""
        backstage = Canvas(self.board, bytearray(len(self.oled.pixels)))
        screen.draw(backstage)
        self.prepared = screen, backstage
        backstage.release()
