"""Screens that ask or tell something: SELECT changes the choice and START accepts it."""

from passbomb.bomb.buttons import SELECT, SELECT_HELD
from passbomb.display.art import BIG, HUGE, LARGE, MEDIUM, PLAIN
from passbomb.display.canvas import WHITE, Canvas
from passbomb.display.oled import HEIGHT, WIDTH, Oled
from passbomb.display.typeset import BODY_HEIGHT, BODY_TOP
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

    Option = tuple[int | str, str, str]  # value, label, note

BODY = (0, BODY_TOP + 1, WIDTH, BODY_HEIGHT - 1)


class Message(Screen):
    def __init__(self, words: "Words", title: str, text: str) -> None:
        self._words = words
        self.title = title
        self.text = text

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title)
        canvas.paragraph(self.text, BODY, largest=MEDIUM)
        canvas.keys(self._words["next"])


class Busy(Screen):
    """Ends as soon as the display shows it, and so stays in view while the flow works on."""

    def __init__(self, text: str, oled: Oled) -> None:
        self._text = text
        self._oled = oled

    def finished(self) -> bool:
        return self._oled.due_ms > 0

    def press(self, event: int) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self._text, (0, 0, WIDTH, HEIGHT), largest=BIG)


class Answers(Screen):
    """The card just played, and as many sample answers as can be read at a glance."""

    def __init__(self, words: "Words", answers: list[str], card: str = "") -> None:
        self._words = words
        self.answers = answers
        self.card = card

    def draw(self, canvas: Canvas) -> None:
        self.draw_afterwards(canvas)
        canvas.keys(self._words["next"])

    def draw_afterwards(self, canvas: Canvas) -> None:
        """Under a bar and in light type, so that it does not pass for a new card."""
        canvas.bar(self._words["answers"], 0)
        self.draw_in(canvas, BODY)

    def draw_in(self, canvas: Canvas, box: tuple[int, int, int, int]) -> None:
        if self.answers:
            lead = self.card + (" " if self.card[-1:] in "?:." else ": ")
            self._draw_fitting(canvas, lead, box, PLAIN)
        else:
            self._draw_fitting(canvas, self.card, box, BIG)

    def _draw_fitting(
        self, canvas: Canvas, lead: str, box: tuple[int, int, int, int], largest: int
    ) -> None:
        for count in (6, 4, 3, 2, 1, 0):
            text = (lead + ", ".join(self.answers[:count])).strip()
            if canvas.fits(text, box, canvas.art.small):
                canvas.paragraph(text, box, largest)
                return


class Choice(Screen):
    """One option at a time, in large type. Holding SELECT steps back."""

    is_a_question = True
    _has_stepped = False

    def __init__(
        self, words: "Words", title: str, options: "list[Option]", preselected: int | str
    ) -> None:
        self._words = words
        self.title = title
        self.options = options
        self.index = [option[0] for option in options].index(preselected)

    def value(self) -> int | str:
        return self.options[self.index][0]

    def label(self) -> str:
        return self.options[self.index][1]

    def press(self, event: int) -> bool:
        if event == SELECT:
            self._has_stepped = True
            self.index = (self.index + 1) % len(self.options)
        elif event == SELECT_HELD and self._has_stepped:  # not the press that opened it
            self.index = (self.index - 2) % len(self.options)
        else:
            return super().press(event)
        return True

    def page(self) -> int:
        return self.index

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title)
        self._draw_option(canvas)
        canvas.keys(self._words["ok"], self._words["change"])

    def _draw_option(self, canvas: Canvas) -> None:
        label, note = self.label(), self.options[self.index][2]
        box = (0, 13, WIDTH, 24 if note else 35)
        canvas.paragraph(label, box, largest=LARGE if note else HUGE)
        canvas.centred(canvas.art.small, note, WIDTH // 2, 39)
        left = WIDTH // 2 - 3 * len(self.options) + 2
        for index in range(len(self.options)):
            size = 4 if index == self.index else 2
            canvas.fill(left + 6 * index + 1 - size // 2, 51 - size // 2, size, size, WHITE)
