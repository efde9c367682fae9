"""The flow that changes settings at the table."""

from passbomb.game import table
from passbomb.settings import ready_games
from passbomb.settings.table import BY_KEY, CATEGORY_LIST, DECK_LIST
from passbomb.ui.between_rounds import visit
from passbomb.ui.between_rounds.menu import OF_THE_GAME, STORING
from passbomb.ui.between_rounds.menu.questions import (
    VolumeChoice,
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from passbomb.ui.screens.screen import Screen


def run(props: Props, chosen: str) -> "Iterator[Screen]":
    if chosen == "settings":
        yield from _go_through_the_list(props)
    else:
        yield from ask_for(props, chosen)


def _go_through_the_list(props: Props) -> "Iterator[Screen]":
    """It opens on the setting that was just changed, and otherwise on the way back."""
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
    if key in OF_THE_GAME and props.has_a_game() and table.takes_a_new_length(props.game):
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
    if props.has_a_game() and key in OF_THE_GAME:
        game = props.game
        if key == "players":
            table.resize(game, settings, value)
        elif table.takes_a_new_length(game):
            game.add(key, value)
    yield from visit(props, STORING, key, value)
    return True
