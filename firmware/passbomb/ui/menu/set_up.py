"""Flow: changes settings at the table, and remembers them in `settings.txt`."""

from passbomb import storage
from passbomb.saves.saving import Match
from passbomb.settings import changes, ready_games
from passbomb.settings.table import BY_KEY, CATEGORY_LIST, DECK_LIST, Settings
from passbomb.ui import opening
from passbomb.ui.menu.lists import (
    VolumeChoice,
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.screens.questions import ask_sure

__all__ = ["ask", "ask_setting", "end_game", "first_start", "run"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from passbomb.ui.props import Props
    from passbomb.ui.screens.screen import Screen


def first_start(stage: "Props") -> "Iterator[Screen]":
    """Asks what the builder has not chosen. The file of seen cards shows that it was asked."""
    settings = stage.settings
    if ready_games.name_of(settings) == Settings.game:
        yield from ask(stage, "game")
    if settings.mode != "timer" and settings.players == Settings.players and not settings.names:
        yield from ask(stage, "players")
    storage.write(stage.board, storage.SEEN_FILE, storage.SEEN_HEADER)


def run(stage: "Props", match: Match | None = None) -> "Iterator[Screen]":
    """The list of settings. It opens on the one just changed, and otherwise on the way back."""
    key = ""
    while True:
        listing = list_settings(stage.words, stage.settings, key)
        yield listing
        key = str(listing.value())
        if not key:
            return
        if not (yield from ask(stage, key, match)):
            key = ""


def ask(stage: "Props", key: str, match: Match | None = None) -> "Generator[Screen, None, bool]":
    """Whether the setting was changed."""
    words, settings, values = stage.words, stage.settings, BY_KEY[key].values
    current: Any = ready_games.name_of(settings) if key == "game" else getattr(settings, key)
    question: Any
    if values == CATEGORY_LIST:
        question = check_categories(words, current)
    elif values == DECK_LIST:
        question = check_decks(words, stage.board, current)
    elif key == "volume":
        question = VolumeChoice(words, settings, stage.bomb)
    else:
        question = ask_setting(words, key, current)
    yield question
    if key == "volume":  # it was changed to be heard
        settings.volume = current
    if question.value() == current:
        return False
    asked = {key: question.value()}
    asked = changes.complete(settings, changes.with_a_fuse(settings, asked, asked))
    game, lives = asked.get("game", settings.game), asked.get("lives", settings.lives)
    ends_the_game = match and changes.needs_a_new_game(match, game, lives)
    if ends_the_game and not (yield from end_game(stage, match)):
        return False
    yield from opening.store_settings(stage, asked)
    return True


def end_game(stage: "Props", match: Match | None) -> "Generator[Screen, None, bool]":
    """False if the table would rather play on."""
    if match and match.game.is_under_way() and not match.is_put_away:
        sure = ask_sure(stage.words, stage.words["ask_end"])
        yield sure
        if sure.value() == "no":
            return False
        opening.put_away(stage, match)
    return True
