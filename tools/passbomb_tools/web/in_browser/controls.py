"""What the page's own buttons offer between rounds: the toy's menu, laid out flat."""

from passbomb.ui.between_rounds.menu.rows import last_act, rows_for
from passbomb.ui.props import Props
from passbomb.ui.screens.screen import Screen
from passbomb_tools.web.in_browser import players

_IN_DIALOGS = ("volume", "game", "settings", "join", "leave")  # rows that the page has elsewhere


def controls_of(screen: Screen, props: Props, rolled: str) -> dict[str, object] | None:
    """As `page/controls.js` describes it. None where the toy would not open its menu either."""
    if not screen.has_menu:
        return None
    if not props.has_a_game():
        return {"undo": "", "acts": [], "players": None}
    words, game = props.words, props.game
    rows = rows_for(props, rolled)
    return {
        "undo": last_act(words, game),
        "acts": [(row, words[row]) for row in rows if row not in _IN_DIALOGS],
        "players": players.describe(words, game),
    }
