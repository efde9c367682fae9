"""The flow before a game's first round."""

from passbomb.ui.between_rounds import WANTS_A_ROUND, WANTS_THE_MENU
from passbomb.ui.props import Props
from passbomb.ui.screens.faces import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.between_rounds import Flow


def run(props: Props) -> "Flow":
    home = Home(props.words, props.settings, props.game, explain_first=props.is_new_toy)
    props.is_new_toy = False
    yield home
    return WANTS_THE_MENU if home.wants_menu else WANTS_A_ROUND
