"""The menu's rows that change the game. None asks whether the table is sure, as there is Undo."""

from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.ui.between_rounds import visit
from passbomb.ui.between_rounds.menu import STORING
from passbomb.ui.between_rounds.menu.rows import last_act
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option, ask
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen


def run(props: Props, chosen: str) -> "Iterator[Screen]":
    game = props.game
    if chosen == "undo":
        yield from _undo(props, game)
    elif chosen == "join":
        yield from _join(props, game)
    elif chosen == "leave":
        who = ask_person(props.words, props.words["ask_leave"], game.names)
        yield who
        if who.value() is not None:
            table.leave(game, props.settings, who.value())
    elif chosen == "finish":
        game.add(entries.FINISHED)
    elif chosen == "share":
        game.add(entries.SHARED)
    elif chosen == "new_game":
        table.next_game(game, props.settings, is_afresh=True)
    elif chosen == "empty":
        yield from _run_out(props.words, game, props.rolled)


def _undo(props: Props, game: Game) -> "Iterator[Screen]":
    kind, act = game.entries[-1][0], last_act(props.words, game)
    game.undo()
    if not game.open_round:  # or the question who held it says so
        props.news.append(props.words.fill("undone", act))
    if kind in (entries.ROUNDS, entries.LIVES):  # or the slip would come back in the next game
        yield from visit(props, STORING, kind, getattr(game, kind))


def ask_person(words: "Words", title: str, names: list[str]) -> Choice:
    """Its value is a place in `names`, or None for the way back."""
    options = [Option(at, label_of(words, name)) for at, name in enumerate(names)]
    return Choice(words, title, [Option(None, words["back_out"])] + options)


def _join(props: Props, game: Game) -> "Iterator[Screen]":
    words = props.words
    known = [person.name for person in table.who_has_left(game)]
    names = known + table.spare_names(game, props.settings) + [game.now.next_number()]
    name = names[0]
    if len(names) > 1:
        who = ask_person(words, words["ask_join"], names)
        yield who
        if who.value() is None:
            return
        name = names[who.value()]
    after = ask_person(words, words.fill("ask_seat", label_of(words, name)), game.names)
    yield after
    if after.value() is not None:
        table.join(game, props.settings, name, after.value() + 1)


def ask_empty(words: "Words", category: str) -> Choice:
    return ask(words, words.fill("ask_empty", words[category]), "no", "play_without", "end_here")


def _run_out(words: "Words", game: Game, category: str) -> "Iterator[Screen]":
    question = ask_empty(words, category)
    yield question
    if question.value() == "play_without":
        game.run_out(category)
    elif question.value() == "end_here":
        game.add(entries.FINISHED)
