"""What a flow may use. The stage supplies it, so no flow needs to know the stage itself."""

from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.display.canvas import Canvas
from passbomb.display.oled import Oled
from passbomb.display.words import Words
from passbomb.roles.role import Role
from passbomb.settings.table import Settings
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Where the flow goes after a game or a menu.
HOME = "home"
RESUME = "saved"
PLAY = "play"


class Props(Role):
    def __init__(self, board: Board, settings: Settings, bomb: Bomb, oled: Oled) -> None:
        self.board = board
        self.settings = settings
        self.bomb = bomb
        self.oled = oled
        self.words = Words(board, settings.language)
        self.when_idle: Callable[[], object] | None = None  # done once all is shown and silent
        self.starter = 0  # of the next game: drawn by lot, or the last winner
        self.prepared: tuple[Screen, list[str]] | None = None  # with its texts
        self.canvas = Canvas(board, oled.pixels)
        self.backstage = Canvas(board, bytearray(len(oled.pixels)), self.canvas)

    def prepare(self, screen: Screen) -> None:
        """Draw ahead of time a screen that must appear between two ticks."""
        self.backstage.clear()
        screen.draw(self.backstage)
        self.prepared = screen, self.backstage.texts
