"""The flow of a new toy: it asks what the builder has not chosen."""

from passbomb import storage
from passbomb.settings import ready_games
from passbomb.settings.table import LANGUAGES, Settings
from passbomb.ui.between_rounds.menu.set_up import ask_for
from passbomb.ui.props import Props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Iterator[Screen]":
    settings = props.settings
    if settings.language == Settings.language and len(LANGUAGES) > 1:
        yield from ask_for(props, "language")
    if ready_games.name_of(settings) == Settings.game:
        yield from ask_for(props, "game")
    if settings.mode != "timer" and settings.players == Settings.players and not settings.names:
        yield from ask_for(props, "players")
    props.hush()
    storage.write(props.board, storage.SEEN_FILE, storage.SEEN_HEADER)  # it shows that it has asked
