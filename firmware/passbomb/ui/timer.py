"""Flow and screens of timer mode: the bomb alone, with a face. SELECT leads to the menu."""

from passbomb.bomb import Bomb
from passbomb.display import pictures
from passbomb.display.art import BIG
from passbomb.display.canvas import Canvas
from passbomb.ui.screens.burning import Boom, Ticking
from passbomb.ui.screens.home import draw_face, draw_pupils
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.props import Props

_WHERE_WORDS_GO = (64, 14, 64, 36)


def run(stage: "Props") -> "Iterator[Screen]":
    """Ends when the menu is wanted."""
    ticking = WorriedFace(stage.words, stage.bomb)
    boom = Boom(stage.words, stage.bomb)
    stage.prepare(boom)
    stage.prepare(ticking)
    while True:
        waiting = CalmFace(stage.words, stage.bomb)
        yield waiting
        if waiting.wants_menu:
            return
        yield ticking
        if stage.bomb.exploded:
            yield boom


class CalmFace(Screen):
    has_menu = True

    def __init__(self, words: "Words", bomb: Bomb) -> None:
        self._words = words
        self._bomb = bomb

    def press(self, event: int) -> bool:
        self._bomb.press(event)
        return super().press(event) and self.wants_menu

    def draw(self, canvas: Canvas) -> None:
        draw_face(canvas, pictures.CALM_FACE)
        canvas.paragraph(self._words["ready"], _WHERE_WORDS_GO, largest=BIG)
        canvas.keys(self._words["light"], self._words["menu"])


class WorriedFace(Ticking):
    def draw(self, canvas: Canvas) -> None:
        draw_face(canvas, pictures.WORRIED_FACE)
        canvas.paragraph(self._words["hurry"], _WHERE_WORDS_GO, largest=BIG)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        self._spark(canvas, 55, 0)
        draw_pupils(canvas, 2 if self._beat() % 2 else -2)
