"""Screens: the dice tumbling, and what they have decided."""

from passbomb import jingles
from passbomb.bomb import Bomb
from passbomb.cards.categories import CATEGORY
from passbomb.display.art import BIG, MEDIUM, PLAIN
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.pictures import BLANK, DIE_FACES
from passbomb.game.letters import BOMB, TICK
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

DIE_SIZE = 44
_BOUNCE = ((84, 0), (64, 10), (46, 1), (30, 9), (16, 3), (6, 7))


def draw_die(canvas: Canvas, face: str, x: int = -2, y: int = 6, tilted: bool = False) -> None:
    """`face` is a category, the Joker, or a face of the second die."""
    symbol = CATEGORY[face].symbol if face in CATEGORY else face
    picture = symbol if symbol in DIE_FACES else BLANK
    first = len(DIE_FACES) if tilted else 0
    canvas.picture(canvas.art.dice, first + DIE_FACES.index(picture), x, y)
    if picture == BLANK:
        canvas.paragraph(symbol, (x + 7, y + 7, DIE_SIZE - 14, DIE_SIZE - 14), ink=BLACK)


def draw_word_boxes(canvas: Canvas, face: str, middle: int, y: int) -> None:
    """A word's start, middle and end: filled where the letters may stand, crossed where not."""
    for place in range(3):
        x = middle - 26 + 18 * place
        canvas.fill(x, y, 16, 9, WHITE)
        if (face, place) in ((TICK, 0), (BOMB, 2)):
            canvas.fill(x + 1, y + 1, 14, 7, BLACK)
            for step in range(5):
                canvas.fill(x + 5 + step, y + 2 + step, 2, 1, WHITE)
                canvas.fill(x + 9 - step, y + 2 + step, 2, 1, WHITE)


class Tumble(Screen):
    """The dice bounce in from the right. START cuts it short."""

    frame_ms = 80
    frames = len(_BOUNCE)
    sound = jingles.RATTLE

    def __init__(
        self, words: "Words", faces: tuple[str, ...], second: tuple[str, ...] = ()
    ) -> None:
        self._words = words
        self._faces = faces
        self._second = second

    def finished(self) -> bool:
        return self.done or self.frame() == self.frames

    def draw(self, canvas: Canvas) -> None:
        canvas.keys(self._words["skip"])

    def animate(self, canvas: Canvas) -> None:
        frame = self.frame()
        canvas.fill(0, 0, WIDTH, 55, BLACK)
        x, y = _BOUNCE[frame]
        draw_die(canvas, self._faces[frame % len(self._faces)], x, y, tilted=frame % 3 != 1)
        if self._second:
            face = self._second[frame % len(self._second)]
            draw_die(canvas, face, x + DIE_SIZE + 8, 10 - y, tilted=frame % 3 != 2)


def _draw_result(canvas: Canvas, words: "Words", category: str, face: str) -> None:
    """The die as it fell, with its rule and an example. `face` is the Original die's, or empty."""
    left = DIE_SIZE - 2
    width = WIDTH - left
    draw_die(canvas, face or category, y=0)
    canvas.paragraph(words[category], (left, -1, width, 14), largest=MEDIUM)
    canvas.paragraph(words["rule_" + (face or category)], (left, 14, width, 28), largest=PLAIN)
    example = words.optional("example_" + (face or category))
    canvas.centred(canvas.art.small, example, WIDTH // 2, KEYS_TOP - 10)


class Rolled(Screen):
    """A die's face by itself. The toy shows `Ready` instead; this is kept for other programs."""

    def __init__(self, words: "Words", face: str) -> None:
        self._words = words
        self.face = face

    def draw(self, canvas: Canvas) -> None:
        draw_die(canvas, self.face)
        box = (DIE_SIZE, 0, WIDTH - DIE_SIZE, KEYS_TOP)
        canvas.paragraph(self._words[self.face], box, largest=BIG)
        canvas.keys(self._words["next"])


class Ready(Screen):
    """START lights the fuse."""

    has_menu = True

    def __init__(
        self, words: "Words", bomb: Bomb, category: str, face: str, cards_left: int
    ) -> None:
        self._words = words
        self._bomb = bomb
        self.category = category
        self.face = face
        self.cards_left = cards_left

    def press(self, event: int) -> bool:
        self._bomb.press(event)
        return super().press(event) and self.wants_menu

    def draw(self, canvas: Canvas) -> None:
        _draw_result(canvas, self._words, self.category, self.face)
        canvas.keys(self._words["light"], self._words["menu"])
