"""Flow: the menu. It opens on the way back, so taps of START alone always lead out of it."""

from passbomb import ready_games
from passbomb.game.saving import Match
from passbomb.ui import set_up
from passbomb.ui.menus import Choice
from passbomb.ui.questions import ask_menu, ask_sure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from passbomb.ui.menus import Option
    from passbomb.ui.props import Props
    from passbomb.ui.screen import Screen
    from passbomb.ui.words import Words

# What the table has decided
GO_ON = "resume"
UNDO = "undo"
STACK_IS_EMPTY = "empty"
GAME_ENDED = "new_game"


def run(
    stage: "Props", match: Match | None = None, real_stack: str = ""
) -> "Generator[Screen, None, str]":
    """`real_stack` is the category just rolled, if the table turns real cards."""
    words, editor = stage.words, set_up.Editor(stage, match)
    can_undo = bool(match and match.game.last_entry)
    menu = ask_menu(words, can_undo, editor.is_playing(), bool(real_stack))
    yield menu
    chosen = str(menu.value())
    if chosen == STACK_IS_EMPTY:
        sure = ask_sure(words, words.fill("ask_empty", words[real_stack]))
        yield sure
        return chosen if sure.value() == "yes" else GO_ON
    if chosen == "new_game":
        yield from editor.end_game()
    elif chosen == "settings":
        yield from set_up.run(stage, editor)
    elif chosen == "games":
        game = ask_ready_game(words)
        yield game
        if game.index:
            yield from editor.change(ready_games.keys_of(str(game.value())))
    else:
        return chosen
    return GAME_ENDED if editor.has_ended else GO_ON


def ask_ready_game(words: "Words") -> Choice:
    options: list[Option] = [("", words["back_out"], words["games_note"])]
    for name, _ in ready_games.GAMES:
        options.append((name, words["game_" + name], words[f"game_{name}_note"]))
    return Choice(words, words["games"], options, "")
