"""What a flow may use, and what lies on the table. No flow needs to know the stage itself."""

from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.cards.deck import Deck, DrawnCard
from passbomb.display.canvas import Canvas
from passbomb.display.oled import Oled
from passbomb.display.words import Words
from passbomb.game.game import Game
from passbomb.saves import saving
from passbomb.saves.match import Match
from passbomb.settings.table import Settings
from passbomb.ui.screens.answers import Answers
from passbomb.ui.screens.burning import Boom
from passbomb.ui.screens.dialogs import sorry
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.game.entries import Entry

ABOUT_THE_CARDS = ("game", "mode", "language", "decks", "difficulty", "categories")  # settings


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
        self.is_new_toy = False
        self._boom: Boom | None = None
        self._told: list[str] = []
        self.clear_the_table()

    # What lies on the table

    def clear_the_table(self) -> None:
        self._match: Match | None = None
        self.deck: Deck | None = None  # None also while the table turns real cards
        self.dealt_for: list[object] = []  # the settings for which the cards were opened
        self.rolled = ""  # the category whose card waits to be lit
        self.next_round: Entry | None = None  # that round, while the save holds it as begun
        self.answers: Answers | None = None  # of the last round
        self.news: list[str] = []  # to be shown before the scores

    def has_a_game(self) -> bool:
        """Not so as a timer, or before a new toy's first questions."""
        return self._match is not None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise RuntimeError("no game is on the table")
        return self._match

    @match.setter
    def match(self, match: Match) -> None:
        self._match = match

    @property
    def game(self) -> Game:
        return self.match.game

    def cards_wanted(self) -> list[object]:
        return [getattr(self.settings, key) for key in ABOUT_THE_CARDS]

    def has_its_cards(self) -> bool:
        return self.dealt_for == self.cards_wanted()

    def card(self, category: str, number: int) -> DrawnCard | None:
        return self.deck.card(category, number) if self.deck else None

    def save(self, next_round: "Entry | None" = None) -> "Iterator[Screen]":
        self.next_round = next_round
        self.hush()
        if not saving.store(self.board, self.match, next_round):
            yield from self.tell_once("unsaved")

    # Sound and pictures

    def hush(self) -> None:
        """Before flash is written: that stalls the chip, and would hold a note."""
        self.bomb.player.stop()

    def tell_once(self, trouble: str) -> "Iterator[Screen]":
        if trouble not in self._told:
            self._told.append(trouble)
            yield sorry(self.words, trouble)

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
