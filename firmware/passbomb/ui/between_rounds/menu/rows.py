"""The menu's list. It opens on the way back, so taps of START alone always lead out of it."""

from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.ui.between_rounds.menu.listing import Listing
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words
    from passbomb.ui.between_rounds import Flow


def run(props: Props) -> "Flow":
    """Returns the row that was chosen."""
    words = props.words
    if props.has_a_game():
        menu = ask_menu(words, last_act(words, props.game), rows_for(props, props.rolled))
    else:
        menu = ask_menu(words, "", ["volume", "game", "settings"])
    yield menu
    return str(menu.value())


def last_act(words: "Words", game: Game) -> str:
    """What Undo would take back, in a few words. Empty if there is nothing."""
    if not game.entries:
        return ""
    kind, *details = game.entries[-1]
    if kind in (entries.LOST, entries.LEFT, entries.CAME_BACK, entries.RENAMED):
        details = [label_of(words, game.now.person(details[0]).name)]
    elif kind == entries.JOINED:
        details = [label_of(words, details[0])]
    return words.fill("undo_" + kind, *details)


def ask_menu(words: "Words", undoable: str, rows: list[str]) -> Choice:
    options = [Option("", words["back_out"])]
    if undoable:
        options.append(Option("undo", words.fill("undo", undoable)))
    options += [Option(key, words.optional("set_" + key) or words[key]) for key in rows]
    return Listing(words, words["ask_menu"], options)


def rows_for(props: Props, rolled: str) -> list[str]:
    game = props.game
    people = ["join"] if table.can_join(game) else []
    if table.can_leave(game):
        people.append("leave")
    has_a_past = game.now.has_begun or any(person.wins for person in game.now.people)
    afresh = ["new_game"] if has_a_past else []
    if game.winners() or not (rolled or game.now.has_begun):
        return ["volume", "game", "settings"] + people + afresh
    ending = ["share" if game.finalists else "finish"] if game.is_under_way() else []
    rows = ["volume"] + people + ending + ["game", "settings"] + afresh
    if rolled and not props.deck:
        return ["empty"] + rows
    if rolled and props.settings.card_first == "on" and game.stacks[rolled].left > 1:
        return ["another_card"] + rows
    return rows
