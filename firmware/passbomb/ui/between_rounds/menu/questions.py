"""The screens of the settings, which follow the rows of `settings/table.py`.

A row's texts are `set_KEY`, and for each value `KEY_VALUE`, or `KEY_n` for any number. Either may
have a `_note`.
"""

from passbomb import jingles, language
from passbomb.board import Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import START
from passbomb.cards import choice
from passbomb.cards.categories import CATEGORIES
from passbomb.settings.table import BY_KEY, IN_THE_LIST, ON_OFF, ROWS, Settings
from passbomb.ui.between_rounds.menu.listing import Listing
from passbomb.ui.screens.dialogs import Choice, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from passbomb.display.words import Words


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


def _those_dealt(decks: list[str], chosen: list[str]) -> list[str]:
    return [word for word in decks if word in chosen]


def check_decks(words: "Words", board: Board, settings: Settings) -> CheckList:
    decks = sorted(choice.BUILTIN) + [choice.word_for(name) for name in choice.own_decks(board)]
    were_checked = _those_dealt(decks, choice.chosen_decks(board, settings))

    def as_value(checked: list[str]) -> str:
        return (
            settings.decks
            if checked == were_checked
            else choice.setting_for(board, settings, checked)
        )

    items = [Option(word, _deck_label(words, word)) for word in decks]
    return CheckList(words, words["set_decks"], items, were_checked, as_value)
