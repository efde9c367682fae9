"""The screen at a game's end."""

from passbomb import jingles
from passbomb.display import pictures
from passbomb.display.art import LARGE
from passbomb.display.canvas import BLACK, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.game.game import Game
from passbomb.ui.screens.answers import Answers
from passbomb.ui.screens.names import label_of, shortened
from passbomb.ui.screens.scores import Scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

_BESIDE_THE_CUP = (45, 9, 83, 42)


class Winner(Scores):
    """Takes turns with the final scores and the evening's wins. START asks for a rematch."""

    frame_ms = 60
    frames = 8
    sound = jingles.FANFARE
    guarded = True

    def __init__(self, words: "Words", game: Game, answers: Answers | None = None) -> None:
        super().__init__(words, game, answers)
        self.start_does = "rematch"
        winners = game.winners()
        self.names = [label_of(words, game.names[seat]) for seat in winners]
        self.wins = [one.wins + (seat in winners) for seat, one in enumerate(game.now.seated())]
        self.has_a_story = any(person.wins for person in game.now.seated())
        self._pages.insert(0, self._draw_cup)
        if self.has_a_story:
            self._pages.insert(1, self._draw_wins)
        self.pages = len(self._pages)

    def cheer(self, names: list[str]) -> str:
        return self.words.fill("wins" if len(self.names) == 1 else "win_together", ", ".join(names))

    def _draw_cup(self, canvas: Canvas) -> None:
        canvas.picture(canvas.art.figures, pictures.CUP, 0, 0)
        names = [shortened(canvas.art.small, name, _BESIDE_THE_CUP[2]) for name in self.names]
        if not canvas.fits(self.cheer(names), _BESIDE_THE_CUP, canvas.art.small):
            names = [self.words.count("players", len(names))]
        canvas.paragraph(self.cheer(names), _BESIDE_THE_CUP, largest=LARGE)

    def _draw_wins(self, canvas: Canvas) -> None:
        canvas.centred(canvas.art.bold, self.words["games_won"], WIDTH // 2, 1)
        leaders = [seat for seat, wins in enumerate(self.wins) if wins == max(self.wins)]
        self._draw_table(canvas, [str(wins) for wins in self.wins], leaders, has_hearts=False)

    def _draw_scores(self, canvas: Canvas) -> None:
        canvas.centred(canvas.art.bold, self.words["final"], WIDTH // 2, 1)
        self._draw_table(canvas, self.figures(), self.game.winners(), bool(self.game.lives))

    def animate(self, canvas: Canvas) -> None:
        """Confetti, above and below the words."""
        if self.page():
            return
        for top, height in ((0, 9), (50, 5)):
            canvas.fill(46, top, WIDTH - 46, height, BLACK)
            for flake in range(11):
                y = (flake * flake * 5 + self.frame() * (1 + flake % 2)) % (height - 1)
                x = 47 + flake * 7 + (flake * 3 + top + self.frame()) % 4
                canvas.fill(x, top + y, 2, 1 + flake % 2, WHITE)
