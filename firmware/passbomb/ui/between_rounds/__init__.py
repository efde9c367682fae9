"""Flows whose code is in the heap only while they run. Each is a module with a `run(props)`.

A Pico W has no room for them beside a round's pictures and 30 decks. Nothing else may import them.
"""

from passbomb import memory
from passbomb.ui.props import Props
from passbomb.ui.screens.screen import Detour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from passbomb.ui.screens.screen import Screen

    Flow = Generator[Screen, None, str | None]

FIRST_START = "menu.first_start"
MENU = "menu.main"
TIMER = "timer"
RESUMING = "resuming"
DEALING = "dealing"
FOLLOWING = "following"
HOME = "home"
REMATCH = "rematch"

# How such a flow can end, if it matters
WANTS_THE_MENU = "wants the menu"
WANTS_A_ROUND = "wants a round"
WANTS_ANOTHER_CARD = "wants another card"
CHANGED_THE_GAME = "changed the game"


def visit(props: Props, flow: str, *details: object) -> "Flow":
    props.drop_the_pictures()
    with memory.Briefly(props.board):
        module = __import__(__name__ + "." + flow, None, None, ["run"])
        detour = Detour(module.run(props, *details))
        yield detour
    return detour.outcome
