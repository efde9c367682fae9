"""Flow: changes settings at the table, and remembers them in `settings.txt`."""

from passbomb import storage
from passbomb.game.saving import Match
from passbomb.settings import BY_KEY, CATEGORY_LIST, DECK_LIST, IN_A_NEW_GAME
from passbomb.settings_values import value_text
from passbomb.ui import opening
from passbomb.ui.menu_screens import (
    VolumeChoice,
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.menus import Message
from passbomb.ui.questions import ask_sure

__all__ = ["Editor", "ask_setting", "run"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from passbomb.ui.props import Props
    from passbomb.ui.screen import Screen


def run(stage: "Props", editor: "Editor | None" = None) -> "Iterator[Screen]":
    """The list of settings."""
    editor = editor or Editor(stage)
    key = ""
    while True:
        listing = list_settings(stage.words, stage.settings, key)
        yield listing
        key = str(listing.value())
        if not key:
            return
        yield from editor.ask(key)


class Editor:
    def __init__(self, stage: "Props", match: Match | None = None) -> None:
        self._stage = stage
        self._match = match
        self.has_ended = False
        if match:  # a resumed game tracks as it did, whatever the file says by now
            stage.settings.tracking = "on" if match.tracking else "off"

    def is_playing(self) -> bool:
        return bool(self._match and self._match.game.is_under_way())

    def ask(self, key: str) -> "Iterator[Screen]":
        stage = self._stage
        words, values, current = stage.words, BY_KEY[key].values, getattr(stage.settings, key)
        question: Any
        if values == CATEGORY_LIST:
            question = check_categories(words, current)
        elif values == DECK_LIST:
            question = check_decks(words, stage.board, current)
        elif key == "volume":
            question = VolumeChoice(words, stage.settings, stage.speaker)
        else:
            question = ask_setting(words, key, current)
        yield question
        setattr(stage.settings, key, current)  # the volume was changed to be heard
        yield from self.change({key: question.value()})

    def change(self, values: "dict[str, Any]") -> "Iterator[Screen]":
        """Asks first if that would end the game in progress."""
        stage, settings = self._stage, self._stage.settings
        low, high = (values.get(key, getattr(settings, key)) for key in ("fuse_min", "fuse_max"))
        if low >= high and any(values[key] != getattr(settings, key) for key in values):
            # The end that was not chosen gives way, far enough to keep the fuse a surprise.
            if "fuse_min" in values:
                values["fuse_max"] = 2 * low
            elif "fuse_max" in values:
                values["fuse_min"] = high // 2
        changes = {key: value for key, value in values.items() if value != getattr(settings, key)}
        if self._match and any(BY_KEY[key].counts == IN_A_NEW_GAME for key in changes):
            yield from self.end_game()
            if not self.has_ended:
                return
        for key, value in changes.items():
            setattr(settings, key, value)
        if "language" in changes:
            stage.words.speak(settings.language)
        if "tracking" in changes and self._match:
            self._match.tracking = settings.tracking == "on"
        stage.speaker.stop()  # writing stalls the chip, and would hold a note
        texts = {key: value_text(value) for key, value in changes.items()}
        if changes and not storage.remember_settings(stage.board, texts):
            yield Message(stage.words, stage.words["sorry"], stage.words["unsaved"])

    def end_game(self) -> "Iterator[Screen]":
        if self.is_playing():
            sure = ask_sure(self._stage.words, self._stage.words["ask_end"])
            yield sure
            if sure.value() == "no":
                return
        opening.put_away(self._stage.board, self._match)
        self._match, self.has_ended = None, True
