"""The outermost flow: from power-on to the timer or the game, and from one to the other."""

from passbomb import storage
from passbomb.settings.table import SETTINGS_FILE, Fault
from passbomb.ui.between_rounds import FIRST_START, MENU, RESUMING, TIMER, visit
from passbomb.ui.party import Party
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Message, sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Iterator[Screen]":
    board, settings = props.board, props.settings
    if settings.faults:
        yield bad_settings(props.words, settings.faults)
    has_played = storage.path_of_the_save(board) or storage.exists(board, storage.SEEN_FILE)
    if not has_played and settings.mode != "timer":
        props.is_new_toy = True
        yield from visit(props, FIRST_START)
    while True:
        if settings.mode == "timer":
            yield from visit(props, TIMER)
            yield from visit(props, MENU)
        else:
            yield from visit(props, RESUMING)
            yield from Party(props).play()
            props.clear_the_table()


def bad_settings(words: "Words", faults: tuple[Fault, ...]) -> Message:
    """The console has the whole sentences, which are English. The screen names the lines."""
    lines = [str(fault.line) for fault in faults if fault.line]
    if not lines:
        return sorry(words, "file_damaged", SETTINGS_FILE)
    return sorry(words, "bad_setting", ", ".join(lines[:3]) + (" …" if len(lines) > 3 else ""))
