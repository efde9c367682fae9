"""Screen: the first one, with the bomb's face and the remembered game in brief."""

from passbomb.cards.categories import need_a_die
from passbomb.display import pictures
from passbomb.display.art import BOLD, MEDIUM
from passbomb.display.canvas import BLACK, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_HEIGHT, BODY_TOP
from passbomb.settings import changes, ready_games
from passbomb.settings.table import Settings
from passbomb.ui.screens.names import label_of, shortened
from passbomb.ui.screens.screen import TakingTurns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words


def draw_face(canvas: Canvas, face: int) -> None:
    canvas.picture(canvas.art.figures, face, 0, 0)
    draw_pupils(canvas, 0)


def draw_pupils(canvas: Canvas, glance: int) -> None:
    for x in (16, 32):
        canvas.fill(x - 4, 25, 8, 5, WHITE)
        canvas.fill(x - 2 + glance, 25, 4, 5, BLACK)


class Home(TakingTurns):
    """START plays it, SELECT changes it. It takes turns with the rules in brief."""

    pages = 2

    def __init__(
        self, words: "Words", settings: Settings, starter: int, explain_first: bool = False
    ) -> None:
        self._words = words
        self._settings = settings
        self.starter = starter
        self._rules_page = 0 if explain_first else 1

    def draw(self, canvas: Canvas) -> None:
        words, settings = self._words, self._settings
        person = label_of(words, changes.renumbered(changes.people(settings))[self.starter])
        key = "rolls" if need_a_die(settings.categories) else "begins"
        if self.page() == self._rules_page:
            canvas.heading(words.fill(key, person))
            rules = words["how_to"] + " " + words["goal_lives" if settings.lives else "goal"]
            canvas.paragraph(rules, (0, BODY_TOP + 1, WIDTH, BODY_HEIGHT - 1), largest=BOLD)
        else:
            self._draw_game(
                canvas, words.fill(key, shortened(canvas.art.small, person, WIDTH - 56))
            )
        canvas.keys(words["play"], words["change"])

    def _draw_game(self, canvas: Canvas, starter: str) -> None:
        words, settings = self._words, self._settings
        left, width = 56, WIDTH - 56
        draw_face(canvas, pictures.CALM_FACE)
        name = words["game_" + ready_games.name_of(settings)]
        canvas.paragraph(name, (left + 4, -2, width - 4, 14), largest=MEDIUM)
        key = "lives" if settings.lives else "rounds"
        brief = (
            words.count("players", settings.players),
            words.count(key, getattr(settings, key)),
            words.fill("seconds", f"{settings.fuse_min}–{settings.fuse_max}"),
        )
        for row, line in enumerate(brief):
            canvas.centred(canvas.art.small, line, left + width // 2, 12 + 8 * row)
        canvas.paragraph(starter, (left, 36, width, 19), largest=BOLD)
