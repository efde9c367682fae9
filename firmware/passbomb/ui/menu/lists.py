"""Screens of the menu: lists, and the settings, which follow the rows of `settings.py`.

A row's texts are `set_KEY`, and for each value `KEY_VALUE`, or `KEY_n` for any number. Either may
have a `_note`.
"""

from passbomb import jingles, language
from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import START
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck import BUILTIN, NOT_OWN, own_decks, word_for
from passbomb.display.art import to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_TOP
from passbomb.settings.table import BY_KEY, IN_THE_LIST, ON_OFF, ROWS, Settings
from passbomb.ui.screens.dialogs import Choice
from passbomb.ui.screens.names import label_of, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from passbomb.display.words import Words
    from passbomb.ui.screens.dialogs import Option

_ROWS = 4
_ROW_HEIGHT = 11


class Listing(Choice):
    """Four options at a time, each with its note on the right."""

    def draw(self, canvas: Canvas) -> None:
        art, count = canvas.art, len(self.options)
        canvas.text(art.small, self.title, 2, 1)
        if count > _ROWS:
            canvas.right_aligned(art.small, self._words["hold_up"], 1)
        first = self.index // _ROWS * _ROWS
        width = WIDTH - 4 if count > _ROWS else WIDTH
        for row, (_, label, note) in enumerate(self.options[first : first + _ROWS]):
            y = BODY_TOP + row * _ROW_HEIGHT
            ink = BLACK if first + row == self.index else WHITE
            canvas.fill(0, y, width, _ROW_HEIGHT, 1 - ink)
            label = shortened(art.plain, label, width - 4 - (20 if note else 0))
            end = canvas.text(art.plain, label, 2, y + 1, ink)
            note = shortened(art.small, note, width - end - 6)
            canvas.text(art.small, note, width - 1 - art.small.measure(to_glyphs(note)), y + 3, ink)
        if count > _ROWS:
            pages, height = (count - 1) // _ROWS + 1, KEYS_TOP - BODY_TOP - 2
            top = BODY_TOP + height * (first // _ROWS) // pages
            canvas.fill(WIDTH - 2, top, 2, max(2, height // pages), WHITE)
        canvas.keys(self._words["ok"], self._words["down"])
        canvas.texts = [self.title] + list(self.options[self.index][1:]) + canvas.texts[-2:]


def _label(words: "Words", key: str, value: "Any") -> str:
    row = BY_KEY[key]
    if key == "language":
        return language.names(value)[0]
    if key == "categories":
        return words["all"] if value == CATEGORIES else ", ".join(words[name] for name in value)
    if key == "decks":
        return ", ".join(words[name] if name in NOT_OWN else name for name in value.split(", "))
    if isinstance(value, int):
        return words.fill("seconds", value) if row.unit == "s" else words.count(key, value)
    return words[value if row.values == ON_OFF else f"{key}_{value}"]


def _options(words: "Words", key: str, current: "Any") -> "list[Option]":
    row = BY_KEY[key]
    values: list[Any] = list(row.steps or row.values)
    if current not in values:  # from the file; it is the way back
        values.insert(len([value for value in values if 0 < value < current]), current)
    shared_note = words.optional(f"{key}_note")
    return [
        (value, _label(words, key, value), words.optional(f"{key}_{value}_note") or shared_note)
        for value in values
    ]


def ask_setting(words: "Words", key: str, current: int | str) -> Choice:
    return Choice(words, words["set_" + key], _options(words, key, current), current)


def ask_person(words: "Words", title: str, people: list[str]) -> Choice:
    """Its index is 0 for the way back, and then counts the people from 1."""
    options: list[Option] = [(at, label_of(words, one), "") for at, one in enumerate(people, 1)]
    return Choice(words, title, [(0, words["back_out"], "")] + options, 0)


def list_settings(words: "Words", settings: Settings, opens_on: str = "") -> Choice:
    options: list[Option] = [("", words["back_out"], "")]
    for row in ROWS:
        if row.kind == IN_THE_LIST:
            brief = _brief(words, row.key, getattr(settings, row.key))
            options.append((row.key, words["set_" + row.key], brief))
    return Listing(words, words["settings"], options, opens_on)


def _brief(words: "Words", key: str, value: "Any") -> str:
    """Beside its name, a count needs no noun."""
    is_count = isinstance(value, int) and value and not BY_KEY[key].unit
    return str(value) if is_count else _label(words, key, value)


class VolumeChoice(Choice):
    """Each volume is heard as it comes up."""

    def __init__(self, words: "Words", settings: Settings, bomb: Bomb) -> None:
        options = _options(words, "volume", settings.volume)
        super().__init__(words, words["set_volume"], options, settings.volume)
        self._settings = settings
        self._bomb = bomb

    def press(self, event: int) -> bool:
        clicks = super().press(event)
        if self.value() == self._settings.volume:
            return clicks
        self._settings.volume = self._bomb.volume = int(self.value())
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
        items: "Iterable[tuple[str, str, bool]]",
        as_value: "Callable[[list[str]], Any]",
    ) -> None:
        """Each item is a key, its label, and whether it is on."""
        self._on, self._off = words["on"], words["off"]
        options: list[Option] = [("", words["back_out"], "")]
        options += ((key, label, self._on if is_on else self._off) for key, label, is_on in items)
        super().__init__(words, title, options, "")
        self._as_value = as_value
        self._presses = 0
        self._just_turned = False

    def _checked(self) -> list[str]:
        return [str(key) for key, _, note in self.options if note == self._on]

    def value(self) -> "Any":
        return self._as_value(self._checked())

    def page(self) -> int:
        return self._presses

    def press(self, event: int) -> bool:
        key, label, note = self.options[self.index]
        if event != START or not key:
            clicks = super().press(event)
            if clicks:
                self._presses, self._just_turned = self._presses + 1, False
            return clicks
        is_on = note == self._off or len(self._checked()) == 1
        self.options[self.index] = (key, label, self._on if is_on else self._off)
        if self._just_turned:
            self.index = 0
        self._presses, self._just_turned = self._presses + 1, True
        return True


def check_categories(words: "Words", current: tuple[str, ...]) -> CheckList:
    items = ((name, words[name], name in current) for name in CATEGORIES)
    return CheckList(words, words["set_categories"], items, tuple)


def check_decks(words: "Words", board: Board, current: str) -> CheckList:
    wanted = [word.replace(" ", "-") for word in current.split(", ")]
    # A deck whose name the setting cannot spell is dealt only with all the other own ones.
    own = [word_for(name) for name in own_decks(board) if not any(c in name for c in '#,;"')]
    keys = sorted(BUILTIN) + own

    def covered_by(word: str) -> list[str]:
        return {"all": ["builtin"] + own, "own": own}.get(word, [word])

    def was_on(key: str) -> bool:
        return any(key in covered_by(word) for word in wanted)

    def as_value(checked: list[str]) -> str:
        if checked == [key for key in keys if was_on(key)]:
            return current
        for word in ("all", "own"):
            covered = covered_by(word)
            if covered and all(key in checked for key in covered):
                return ", ".join([word] + [key for key in checked if key not in covered])
        return ", ".join(checked)

    items = ((key, words[key] if key in BUILTIN else key, was_on(key)) for key in keys)
    return CheckList(words, words["set_decks"], items, as_value)
