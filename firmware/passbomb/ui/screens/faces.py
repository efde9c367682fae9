"""Screens with the bomb's face: the first one of a game, and the two of the timer."""

from passbomb.bomb import Bomb
from passbomb.cards.categories import need_a_die
from passbomb.display import pictures
from passbomb.display.art import BIG, BOLD, MEDIUM
from passbomb.display.canvas import BLACK, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.game.game import Game
from passbomb.settings import ready_games
from passbomb.settings.table import Settings
from passbomb.ui.screens.burning import Ticking
from passbomb.ui.screens.names import label_of, shortened
from passbomb.ui.screens.rolling import Unlit
from passbomb.ui.screens.screen import BODY, TakingTurns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

_BESIDE_THE_FACE = (64, 14, 64, 36)


def _draw_face(canvas: Canvas, face: int) -> None:
    canvas.picture(canvas.art.figures, face, 0, 0)
    _draw_pupils(canvas, 0)


def _draw_pupils(canvas: Canvas, glance: int) -> None:
    for x in (16, 32):
        canvas.fill(x - 4, 25, 8, 5, WHITE)
        canvas.fill(x - 2 + glance, 25, 4, 5, BLACK)


def fuse_in_brief(words: "Words", settings: Settings) -> str:
    return words.fill("seconds", f"{settings.fuse_min}–{settings.fuse_max}")


class Home(TakingTurns):
    """The game that comes next, by turns with its rules. START plays it, SELECT changes it."""

    start_does, select_does = "play", "change"
    pages = 2

    def __init__(
        self, words: "Words", settings: Settings, game: Game, explain_first: bool = False
    ) -> None:
        super().__init__(words)
        self.title = words["game_" + ready_games.name_of(settings)]
        how_to = words["how_to_relay" if settings.new_card == "pass" else "how_to"]
        self.text = how_to + " " + words["goal_lives" if game.lives else "goal"]
        self.brief = (
            words.count("players", len(game.names)),
            words.count("lives", game.lives) if game.lives else words.count("rounds", game.rounds),
            fuse_in_brief(words, settings),
        )
        self.starter = label_of(words, game.names[game.starter])
        self._has_a_die = need_a_die(settings.categories)
        self._rules_page = 0 if explain_first else 1

    def turn(self, name: str) -> str:
        return self.words.fill("rolls" if self._has_a_die else "begins", name)

    def draw(self, canvas: Canvas) -> None:
        if self.page() == self._rules_page:
            canvas.heading(self.turn(self.starter))
            canvas.paragraph(self.text, BODY, largest=BOLD)
        else:
            self._draw_game(canvas)
        canvas.keys(*self.keys())

    def _draw_game(self, canvas: Canvas) -> None:
        left, width = 56, WIDTH - 56
        _draw_face(canvas, pictures.CALM_FACE)
        canvas.paragraph(self.title, (left + 4, -2, width - 4, 14), largest=MEDIUM)
        for row, line in enumerate(self.brief):
            canvas.centred(canvas.art.small, line, left + width // 2, 12 + 8 * row)
        turn = self.turn(shortened(canvas.art.small, self.starter, width))
        canvas.paragraph(turn, (left, 36, width, 19), largest=BOLD)


class CalmFace(Unlit):
    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words, bomb)
        self.text = words["ready"]

    def draw(self, canvas: Canvas) -> None:
        _draw_face(canvas, pictures.CALM_FACE)
        canvas.paragraph(self.text, _BESIDE_THE_FACE, largest=BIG)
        canvas.keys(*self.keys())


class WorriedFace(Ticking):
    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words, bomb)
        self.text = words["hurry"]

    def draw(self, canvas: Canvas) -> None:
        _draw_face(canvas, pictures.WORRIED_FACE)
        canvas.paragraph(self.text, _BESIDE_THE_FACE, largest=BIG)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        self._spark(canvas, 55, 0)
        _draw_pupils(canvas, 2 if self._beat() % 2 else -2)
