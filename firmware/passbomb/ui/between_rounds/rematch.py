"""The flow from a game's winner to the next game."""

from passbomb.cards import seen_cards
from passbomb.game import table
from passbomb.ui.between_rounds import WANTS_A_ROUND, WANTS_THE_MENU
from passbomb.ui.props import Props
from passbomb.ui.screens.winner import Winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.ui.between_rounds import Flow


def run(props: Props) -> "Flow":
    game = props.game
    winner = Winner(props.words, game, props.answers)
    yield winner
    if winner.wants_menu:
        return WANTS_THE_MENU
    is_alone = len(game.names) == 1
    table.next_game(game, props.settings)
    props.answers = None
    props.hush()
    seen_cards.remember(props.board, props.match.parts, game.stacks)
    if is_alone:  # the home screen shows the new table first
        yield from props.save()
        return None
    return WANTS_A_ROUND
