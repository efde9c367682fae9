"""The one way into `ui/menu/`, whose code is in the heap only while it is needed.

A Pico W has no room for it beside a round's pictures and 30 decks. Nothing else may import it.
"""

from passbomb.ui.props import Props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from passbomb.ui.screens.screen import Screen


def visit(props: Props, occasion: str, rolled: str = "") -> "Generator[Screen, None, str]":
    """`rolled` is the category whose card waits to be lit, if any."""
    props.drop_the_pictures()
    from passbomb.ui.menu import main

    outcome = yield from main.run(props, occasion, rolled)
    props.board.unload("passbomb.ui.menu")
    return outcome
