"""What a flow may use. The stage supplies it, so no flow needs to know the stage itself."""

from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.display.canvas import Canvas
from passbomb.display.oled import Oled
from passbomb.display.words import Words
from passbomb.saves import saving
from passbomb.saves.match import Match
from passbomb.settings.table import Settings
from passbomb.ui.screens.burning import Boom
from passbomb.ui.screens.dialogs import sorry
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.game.entries import Entry

# Why the menu is opened
SELECTED = "selected"
FIRST_START = "first start"
SETTINGS_CHANGED = "settings changed"

# What the table did there
NOTHING = "nothing"  # at least nothing that concerns a card that has been rolled
ANOTHER_CARD = "another card"
CHANGED_THE_GAME = "changed the game"


class Props:
    def __init__(self, board: Board, settings: Settings, bomb: Bomb, oled: Oled) -> None:
        self.board = board
        self.settings = settings
        self.bomb = bomb
        self.oled = oled
        self.words = Words(board, settings.language)
        self.canvas = Canvas(board, oled.pixels)
        self.backstage = Canvas(board, bytearray(len(oled.pixels)), self.canvas.art)
        self.prepared: Screen | None = None  # the screen that is drawn backstage
        self.match: Match | None = None  # None while the toy is only a timer
        self.next_round: Entry | None = None  # it is in the save, and waits to be lit
        self.news: list[str] = []  # to be shown before the scores
        self._boom: Boom | None = None
        self._told: list[str] = []

    def prepare(self, screen: Screen) -> None:
        """Draw ahead of time a screen that must appear between two ticks."""
        self.backstage.clear()
        screen.draw(self.backstage)
        self.prepared = screen

    def boom(self) -> Boom:
        """Its pictures are slow to draw, so they are kept from round to round."""
        if not self._boom:
            self._boom = Boom(self.words, self.bomb)
            self.prepare(self._boom)
        return self._boom

    def drop_the_pictures(self) -> None:
        self.prepared = self._boom = None

    def hush(self) -> None:
        """Before flash is written: that stalls the chip, and would hold a note."""
        self.bomb.player.stop()

    def save(self, next_round: "Entry | None" = None) -> "Iterator[Screen]":
        self.next_round = next_round
        self.hush()
        if self.match and not saving.store(self.board, self.match, next_round):
            yield from self.tell_once("unsaved")

    def tell_once(self, trouble: str) -> "Iterator[Screen]":
        if trouble not in self._told:
            self._told.append(trouble)
            yield sorry(self.words, trouble)
