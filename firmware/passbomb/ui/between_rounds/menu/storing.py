"""The flow that makes a change of the settings count, and remembers it in `settings.txt`."""

from passbomb.settings import changes
from passbomb.settings.editing import remember_settings
from passbomb.ui.between_rounds.menu import OF_THE_GAME
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.screens.screen import Screen


def run(props: Props, key: str, value: object) -> "Iterator[Screen]":
    settings = props.settings
    asked = changes.with_room_for_the_fuse(settings, {key: value}, {key: value})
    values = changes.with_its_game(settings, asked)
    for name in values:
        setattr(settings, name, values[name])
    if props.has_a_game() and key in OF_THE_GAME:  # it has its entry, and needs no following
        props.match.take_note(settings, key)
    props.words.speak(settings.language)
    props.hush()
    if not remember_settings(props.board, changes.as_lines(values)):
        yield sorry(props.words, "unsaved")
