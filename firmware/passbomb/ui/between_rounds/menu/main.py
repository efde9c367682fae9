"""The menu: first its list, and then the row that was chosen."""

from passbomb.game.game import Game
from passbomb.ui.between_rounds import CHANGED_THE_GAME, WANTS_ANOTHER_CARD, visit
from passbomb.ui.between_rounds.greeting import greet, seated_now
from passbomb.ui.between_rounds.menu import ACTS, ROWS, SET_UP
from passbomb.ui.props import Props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.between_rounds import Flow


def run(props: Props) -> "Flow":
    if not props.has_a_game():
        yield from _choose(props)
        return None
    # Noted first, as the web page adds its entries while the rows are shown.
    seated, last_entry = seated_now(props.game), _last_entry(props.game)
    chosen = yield from _choose(props)
    if chosen == "another_card":
        return WANTS_ANOTHER_CARD
    if _last_entry(props.game) is last_entry:
        return None
    if chosen != "undo":
        greet(props, seated)
    yield from props.save()
    return CHANGED_THE_GAME


def _choose(props: Props) -> "Flow":
    """Sees to the row that is chosen, and returns it."""
    chosen = yield from visit(props, ROWS)
    if chosen and chosen != "another_card":
        flow = SET_UP if chosen in ("volume", "game", "settings") else ACTS
        yield from visit(props, flow, chosen)
    return chosen


def _last_entry(game: Game) -> object:
    return game.entries[-1] if game.entries else None
