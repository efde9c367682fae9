"""Screen: the first one, with the bomb's face and the remembered game in brief."""

from passbomb import ready_games
from passbomb.oled import WIDTH
from passbomb.settings import Settings
from passbomb.ui import pictures
from passbomb.ui.art import BOLD, MEDIUM
from passbomb.ui.canvas import BLACK, WHITE, Canvas
from passbomb.ui.names import name_of, shortened
from passbomb.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.words import Words


def draw_face(canvas: Canvas, face: int) -> None:
    canvas.picture(canvas.art.figures, face, 0, 0)
    draw_pupils(canvas, 0)


def draw_pupils(canvas: Canvas, glance: int) -> None:
    for x in (16, 32):
        canvas.fill(x - 4, 25, 8, 5, WHITE)
        canvas.fill(x - 2 + glance, 25, 4, 5, BLACK)


class Home(Screen):
    """START plays it, SELECT changes it."""

    has_menu = True

    def __init__(self, words: "Words", settings: Settings, starter: int) -> None:
        self._words = words
        self._settings = settings
        self.starter = starter

    def draw(self, canvas: Canvas) -> None:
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
        starter = name_of(words, settings.names, self.starter)
        starter = words.fill("rolls", shortened(canvas.art.small, starter, width))
        canvas.paragraph(starter, (left, 36, width, 19), largest=BOLD)
        canvas.keys(words["play"], words["change"])
