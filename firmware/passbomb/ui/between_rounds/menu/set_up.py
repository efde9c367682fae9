"""The flow that changes settings at the table, and remembers them in `settings.txt`."""

from passbomb.game import table
from passbomb.settings import changes, ready_games
from passbomb.settings.editing import remember_settings
from passbomb.settings.table import BY_KEY, CATEGORY_LIST, DECK_LIST
from passbomb.ui.between_rounds.menu.lists import (
    VolumeChoice,
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from passbomb.ui.screens.screen import Screen

_OF_THE_GAME = ("players", "rounds", "lives")  # a game has its own, and takes them as entries


def run(props: Props) -> "Iterator[Screen]":
    """The list of settings. It opens on the one just changed, and otherwise on the way back."""
    key = yield from _pick_a_setting(props, "")
    while key:
        was_changed = yield from ask_for(props, key)
        key = yield from _pick_a_setting(props, key if was_changed else "")


def _pick_a_setting(props: Props, opens_on: str) -> "Generator[Screen, None, str]":
    listing = list_settings(props.words, lambda key: _current(props, key))
    listing.preselect(opens_on)
    yield listing
    return str(listing.value())


def _current(props: Props, key: str) -> "Any":
    if key == "game":
        return ready_games.name_of(props.settings)
    if key == "players" and props.has_a_game():
        return max(2, len(props.game.names))
    if key in _OF_THE_GAME and props.has_a_game() and table.takes_a_new_length(props.game):
        return getattr(props.game, key)
    return getattr(props.settings, key)


def _question(props: Props, key: str, current: "Any") -> Choice:
    values = BY_KEY[key].values
    if values == CATEGORY_LIST:
        return check_categories(props.words, current)
    if values == DECK_LIST:
        return check_decks(props.words, props.board, props.settings)
    if key == "volume":
        return VolumeChoice(props.words, current, props.bomb)
    return ask_setting(props.words, key, current)


def ask_for(props: Props, key: str) -> "Generator[Screen, None, bool]":
    """Whether the setting was changed."""
    settings, current = props.settings, _current(props, key)
    question = _question(props, key, current)
    yield question
    value = question.value()
    if value == current:
        return False
    if props.has_a_game() and key in _OF_THE_GAME:
        game = props.game
        if key == "players":
            table.resize(game, settings, value)
        elif table.takes_a_new_length(game):
            game.add(key, value)
    asked = changes.with_room_for_the_fuse(settings, {key: value}, {key: value})
    yield from store(props, asked)
    return True


def store(props: Props, asked: "dict[str, Any]") -> "Iterator[Screen]":
    settings = props.settings
    values = changes.with_its_game(settings, asked)
    for key, value in values.items():
        setattr(settings, key, value)
    for key in asked:
        if props.has_a_game() and key in _OF_THE_GAME:  # it has its entry, and needs no following
            props.match.take_note(settings, key)
    props.words.speak(settings.language)
    props.hush()
    if not remember_settings(props.board, changes.as_lines(values)):
        yield sorry(props.words, "unsaved")
