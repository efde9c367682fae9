"""Screens: the dice tumbling, and what they have decided."""

from passbomb import jingles
from passbomb.bomb import Bomb
from passbomb.cards.categories import CATEGORY
from passbomb.display.art import MEDIUM, PLAIN
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.pictures import BLANK, DIE_FACES
from passbomb.game.letters import BOMB, TICK, capitals
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

DIE_SIZE = 44
_BOUNCE = ((84, 0), (64, 10), (46, 1), (30, 9), (16, 3), (6, 7))


def draw_die(
    canvas: Canvas, words: "Words", face: str, x: int = -2, y: int = 6, tilted: bool = False
) -> None:
    """`face` is a category, the Joker, or a face of the second die."""
    symbol = CATEGORY[face].symbol if face in CATEGORY else face
    picture = symbol if symbol in DIE_FACES else BLANK
    first = len(DIE_FACES) if tilted else 0
    canvas.picture(canvas.art.dice, first + DIE_FACES.index(picture), x, y)
    if picture == BLANK:
        text = symbol if face in CATEGORY else capitals(words[face])
        lines = text.split("-")  # TICK stands above TACK
        height = 25 // len(lines)
        for row, line in enumerate(lines):
            box = (x + 7, y + 10 + row * height, DIE_SIZE - 13, height)
            canvas.paragraph(line, box, ink=BLACK)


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

    start_does = "skip"
    frame_ms = 80
    frames = len(_BOUNCE)
    sound = jingles.RATTLE

    def __init__(
        self, words: "Words", faces: tuple[str, ...], second: tuple[str, ...] = ()
    ) -> None:
        super().__init__(words)
        self._faces = faces
        self._second = second

    def finished(self) -> bool:
        return self.done or self.frame() == self.frames

    def draw(self, canvas: Canvas) -> None:
        canvas.keys(*self.keys())

    def animate(self, canvas: Canvas) -> None:
        frame = self.frame()
        canvas.fill(0, 0, WIDTH, 55, BLACK)
        x, y = _BOUNCE[frame]
        face = self._faces[frame % len(self._faces)]
        draw_die(canvas, self.words, face, x, y, tilted=frame % 3 != 1)
        if self._second:
            face = self._second[frame % len(self._second)]
            draw_die(canvas, self.words, face, x + DIE_SIZE + 8, 10 - y, tilted=frame % 3 != 2)


class Unlit(Screen):
    """START lights the fuse, and SELECT asks for the menu."""

    start_does, select_does = "light", "menu"
    has_menu = True

    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words)
        self._bomb = bomb

    def press(self, event: int) -> bool:
        self._bomb.press(event)
        super().press(event)
        return self.wants_menu  # a click would cut the first tick short


class Ready(Unlit):
    """The die as it fell, with its rule and an example. `face` is the second die's, or empty."""

    def __init__(
        self, words: "Words", bomb: Bomb, category: str, face: str, rule: str = ""
    ) -> None:
        """A deck's own `rule` stands in place of the category's name, rule and example."""
        super().__init__(words, bomb)
        self.category = category
        self.face = face
        self.text, self.example = rule, ""
        if not rule:
            self.title = words[category]
            self.text = words["rule_" + (face or category)]
            self.example = words.optional("example_" + (face or category))

    def draw(self, canvas: Canvas) -> None:
        left = DIE_SIZE - 2
        width = WIDTH - left
        draw_die(canvas, self.words, self.face or self.category, y=0)
        if self.title:
            canvas.paragraph(self.title, (left, -1, width, 14), largest=MEDIUM)
            canvas.paragraph(self.text, (left, 14, width, 28), largest=PLAIN)
        else:
            canvas.paragraph(self.text, (left, 0, width, DIE_SIZE), largest=MEDIUM)
        canvas.centred(canvas.art.small, self.example, WIDTH // 2, KEYS_TOP - 10)
        canvas.keys(*self.keys())
