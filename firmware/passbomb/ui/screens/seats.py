"""The row of players above a tracked card, and the list of those who are safe."""

from passbomb.display.art import to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.game.passing import Passing
from passbomb.ui.screens.names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.board import Bitmap
    from passbomb.display.words import Words

HEIGHT = 10


class Seats:
    """The holder's seat is lit, and a safe player's is framed.

    Between two ticks there is no time to set type, so `draw` keeps each name as a picture.
    """

    def __init__(self, words: "Words", names: list[str], passing: Passing) -> None:
        self._words = words
        self._names = names
        self._passing = passing
        self._width = WIDTH // len(passing.players)
        self._pictures: dict[int, Bitmap] = {}
        self._shown: dict[int, tuple[bool, bool]] = {}
        self._safe_shown = 0

    def draw(self, canvas: Canvas) -> None:
        """Call it first, as it uses the empty canvas to make its pictures."""
        players = self._passing.players
        font, room = canvas.art.small, self._width - 2
        names = short_names(self._words, self._names, font, room)
        self._pictures = {player: self._picture(canvas, names[player]) for player in players}
        self._safe_label = self._picture(canvas, self._words["safe"])
        self.forget_what_is_shown()

    def forget_what_is_shown(self) -> None:
        """After the canvas has been drawn anew."""
        self._shown, self._safe_shown = {}, 0

    def _picture(self, canvas: Canvas, text: str) -> "Bitmap":
        end = canvas.glyphs(canvas.art.small, to_glyphs(text), 0, 2)
        picture = canvas.cut_out(max(1, end - 1), HEIGHT)
        canvas.clear()
        return picture

    def animate(self, canvas: Canvas) -> None:
        passing = self._passing
        left = WIDTH % len(passing.players) // 2
        for seat, player in enumerate(passing.players):
            state = (player == passing.holder, player in passing.safe)
            if state != self._shown.get(player):
                self._shown[player] = state
                self._draw_seat(canvas, left + seat * self._width, player, *state)
        if len(passing.safe) != self._safe_shown:
            self._safe_shown = len(passing.safe)
            canvas.fill(0, KEYS_TOP - 2, WIDTH, HEIGHT, BLACK)
            x = canvas.stamp(self._safe_label, 0, KEYS_TOP - 1) if passing.safe else 0
            for player in passing.safe:
                x = canvas.stamp(self._pictures[player], x + 4, KEYS_TOP - 1)

    def _draw_seat(self, canvas: Canvas, x: int, player: int, holds: bool, safe: bool) -> None:
        picture = self._pictures[player]
        canvas.fill(x, 0, self._width, HEIGHT, holds)
        if safe:
            canvas.outline(x, 0, self._width, HEIGHT)
        left = x + (self._width - picture[1]) // 2
        canvas.stamp(picture, left, 0, BLACK if holds else WHITE)
        if safe:
            canvas.fill(x, 0, self._width, 1, WHITE)
            canvas.fill(x, HEIGHT - 1, self._width, 1, WHITE)
