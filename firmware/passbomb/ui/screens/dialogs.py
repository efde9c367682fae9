"""Screens that tell or ask something: SELECT changes the choice and START accepts it."""

from passbomb.bomb.buttons import SELECT, SELECT_HELD
from passbomb.display.art import BIG, HUGE, LARGE
from passbomb.display.canvas import WHITE, Canvas
from passbomb.display.oled import HEIGHT, WIDTH, Oled
from passbomb.ui.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from passbomb.display.words import Words


class Message(Screen):
    def __init__(self, words: "Words", title: str, text: str) -> None:
        super().__init__(words)
        self.title = title
        self.text = text


def sorry(words: "Words", key: str, detail: str = "") -> Message:
    return Message(words, words["sorry"], words.fill(key, detail))


class Shuffling(Screen):
    """Ends as soon as the display shows it, and so stays in view while the flow works on."""

    start_does = ""

    def __init__(self, words: "Words", oled: Oled) -> None:
        super().__init__(words)
        self.text = words["shuffling"]
        self._oled = oled

    def finished(self) -> bool:
        return self._oled.due_ms > 0

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, (0, 0, WIDTH, HEIGHT), largest=BIG)


class Option:
    def __init__(self, value: "Any", label: str, note: str = "") -> None:
        self.value = value
        self.label = label
        self.note = note


class Choice(Screen):
    """One option at a time, in large type. Holding SELECT steps back."""

    start_does, select_does = "ok", "change"
    is_a_question = True

    def __init__(self, words: "Words", title: str, options: list[Option], index: int = 0) -> None:
        super().__init__(words)
        self.title = title
        self.options = options
        self.index = index
        self._stepped_from: int | None = None  # by the press of SELECT that is still down

    @property
    def option(self) -> Option:
        return self.options[self.index]

    def value(self) -> "Any":
        return self.option.value

    def preselect(self, value: object) -> None:
        self.index = [option.value for option in self.options].index(value)

    def press(self, event: int) -> bool:
        if event == SELECT:
            self._stepped_from = self.index
            self.index = (self.index + 1) % len(self.options)
        elif event == SELECT_HELD and self._stepped_from is not None:
            self.index = (self._stepped_from - 1) % len(self.options)
        else:
            return super().press(event)
        return True

    def page(self) -> int:
        return self.index

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title)
        self._draw_option(canvas)
        canvas.keys(*self.keys())

    def _draw_option(self, canvas: Canvas) -> None:
        label, note = self.option.label, self.option.note
        box = (0, 13, WIDTH, 24 if note else 35)
        canvas.paragraph(label, box, largest=LARGE if note else HUGE)
        canvas.centred(canvas.art.small, note, WIDTH // 2, 39)
        left = WIDTH // 2 - 3 * len(self.options) + 2
        for index in range(len(self.options)):
            size = 4 if index == self.index else 2
            canvas.fill(left + 6 * index + 1 - size // 2, 51 - size // 2, size, size, WHITE)


def ask(words: "Words", title: str, *keys: str) -> Choice:
    """Among answers that are known by the keys of their texts. Each may have a `_note`."""
    options = [Option(key, words[key], words.optional(key + "_note")) for key in keys]
    return Choice(words, title, options)
