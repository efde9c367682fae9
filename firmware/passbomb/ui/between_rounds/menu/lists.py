"""Screens of the menu: lists, and the settings, which follow the rows of `settings/table.py`.

A row's texts are `set_KEY`, and for each value `KEY_VALUE`, or `KEY_n` for any number. Either may
have a `_note`.
"""

from passbomb import jingles, language
from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import START
from passbomb.cards import choice
from passbomb.cards.categories import CATEGORIES
from passbomb.display.art import to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_TOP
from passbomb.settings.table import BY_KEY, IN_THE_LIST, ON_OFF, ROWS, Settings
from passbomb.ui.screens.dialogs import Choice, Option
from passbomb.ui.screens.names import label_of, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from passbomb.display.words import Words

_ROWS = 4
_ROW_HEIGHT = 11


class Listing(Choice):
    """Four options at a time, each with its note on the right."""

    select_does = "down"

    def draw(self, canvas: Canvas) -> None:
        count = len(self.options)
        first = self.index // _ROWS * _ROWS
        canvas.text(canvas.art.small, self.title, 2, 1)
        for row, option in enumerate(self.options[first : first + _ROWS]):
            width = WIDTH - 4 if count > _ROWS else WIDTH
            self._draw_row(canvas, option, BODY_TOP + row * _ROW_HEIGHT, width)
        if count > _ROWS:
            canvas.right_aligned(canvas.art.small, self.words["hold_up"], 1)
            pages, height = (count - 1) // _ROWS + 1, KEYS_TOP - BODY_TOP - 2
            top = BODY_TOP + height * (first // _ROWS) // pages
            canvas.fill(WIDTH - 2, top, 2, max(2, height // pages), WHITE)
        canvas.keys(*self.keys())

    def _draw_row(self, canvas: Canvas, option: Option, y: int, width: int) -> None:
        plain, small = canvas.art.plain, canvas.art.small
        ink = BLACK if option is self.option else WHITE
        canvas.fill(0, y, width, _ROW_HEIGHT, 1 - ink)
        room = width - 4 - (20 if option.note else 0)
        if shortened(plain, option.label, room) == option.label:
            end = canvas.text(plain, option.label, 2, y + 1, ink)
        else:
            end = canvas.text(small, shortened(small, option.label, room), 2, y + 2, ink)
        note = shortened(small, option.note, width - end - 6)
        canvas.text(small, note, width - 1 - small.measure(to_glyphs(note)), y + 3, ink)


def _label(words: "Words", key: str, value: "Any") -> str:
    row = BY_KEY[key]
    if key == "language":
        return language.names(value)[0]
    if key == "categories":
        return words["all"] if value == CATEGORIES else ", ".join(words[name] for name in value)
    if key == "decks":
        return ", ".join(_deck_label(words, word) for word in choice.words_in(value))
    if isinstance(value, int):
        return words.fill("seconds", value) if row.unit == "s" else words.count(key, value)
    return words[value if row.values == ON_OFF else f"{key}_{value}"]


def _deck_label(words: "Words", word: str) -> str:
    return words[word] if word in choice.NOT_OWN else word


def _options(words: "Words", key: str, current: "Any") -> list[Option]:
    row = BY_KEY[key]
    values: list[Any] = list(row.steps or row.values)
    if current not in values:  # from the file; it is the way back
        values.insert(len([value for value in values if 0 < value < current]), current)
    shared_note = words.optional(f"{key}_note")
    return [
        Option(one, _label(words, key, one), words.optional(f"{key}_{one}_note") or shared_note)
        for one in values
    ]


def ask_setting(words: "Words", key: str, current: int | str) -> Choice:
    question = Choice(words, words["set_" + key], _options(words, key, current))
    question.preselect(current)
    return question


def ask_person(words: "Words", title: str, names: list[str]) -> Choice:
    """Its value is a place in `names`, or None for the way back."""
    options = [Option(at, label_of(words, name)) for at, name in enumerate(names)]
    return Choice(words, title, [Option(None, words["back_out"])] + options)


def list_settings(words: "Words", value_of: "Callable[[str], Any]") -> Choice:
    options = [Option("", words["back_out"])]
    for row in ROWS:
        if row.kind == IN_THE_LIST:
            brief = _brief(words, row.key, value_of(row.key))
            options.append(Option(row.key, words["set_" + row.key], brief))
    return Listing(words, words["settings"], options)


def _brief(words: "Words", key: str, value: "Any") -> str:
    """Beside its name, a count needs no noun."""
    is_count = isinstance(value, int) and value and not BY_KEY[key].unit
    return str(value) if is_count else _label(words, key, value)


class VolumeChoice(Choice):
    """Each volume is heard as it comes up."""

    def __init__(self, words: "Words", volume: int, bomb: Bomb) -> None:
        super().__init__(words, words["set_volume"], _options(words, "volume", volume))
        self.preselect(volume)
        self._bomb = bomb

    def press(self, event: int) -> bool:
        clicks = super().press(event)
        if self.value() == self._bomb.volume:
            return clicks
        self._bomb.volume = self.value()
        self._bomb.play(jingles.BLIP)
        return False


class CheckList(Listing):
    """START turns an item on or off. The last one cannot be turned off.

    A second START takes that back and goes to the way out, so that START alone changes nothing.
    """

    def __init__(
        self,
        words: "Words",
        title: str,
        items: list[Option],
        checked: list[str],
        as_value: "Callable[[list[str]], Any]",
    ) -> None:
        self._on, self._off = words["on"], words["off"]
        for item in items:
            item.note = self._on if item.value in checked else self._off
        super().__init__(words, title, [Option("", words["back_out"])] + items)
        self._as_value = as_value
        self._presses = 0
        self._just_turned = False

    def _checked(self) -> list[str]:
        return [option.value for option in self.options if option.note == self._on]

    def value(self) -> "Any":
        return self._as_value(self._checked())

    def page(self) -> int:
        return self._presses

    def press(self, event: int) -> bool:
        turns_an_item = event == START and self.index > 0
        if turns_an_item:
            is_on = self.option.note == self._off or len(self._checked()) == 1
            self.option.note = self._on if is_on else self._off
            if self._just_turned:
                self.index = 0
        elif not super().press(event):
            return False
        self._presses += 1
        self._just_turned = turns_an_item
        return True


def check_categories(words: "Words", current: tuple[str, ...]) -> CheckList:
    items = [Option(name, words[name]) for name in CATEGORIES]
    return CheckList(words, words["set_categories"], items, list(current), tuple)


def check_decks(words: "Words", board: Board, settings: Settings) -> CheckList:
    decks = sorted(choice.BUILTIN) + [choice.word_for(name) for name in choice.own_decks(board)]
    chosen = choice.chosen_decks(board, settings)
    were_checked = [word for word in decks if word in chosen]

    def as_value(checked: list[str]) -> str:
        return (
            settings.decks
            if checked == were_checked
            else choice.setting_for(board, settings, checked)
        )

    items = [Option(word, _deck_label(words, word)) for word in decks]
    return CheckList(words, words["set_decks"], items, were_checked, as_value)
