"""The menu. It opens on the way back, so taps of START alone always lead out of it."""

from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.ui.between_rounds import CHANGED_THE_GAME, WANTS_ANOTHER_CARD
from passbomb.ui.between_rounds.greeting import greet, seated_now
from passbomb.ui.between_rounds.menu import set_up
from passbomb.ui.between_rounds.menu.lists import Listing, ask_person
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option, ask
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.display.words import Words
    from passbomb.ui.between_rounds import Flow
    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Flow":
    if not props.has_a_game():
        yield from _choose(props, "", ["volume", "game", "settings"])
        return None
    game = props.game
    seated, last_entry = seated_now(game), _last_entry(game)
    chosen = yield from _choose(props, last_act(props.words, game), rows_for(props, props.rolled))
    if chosen == "another_card":
        return WANTS_ANOTHER_CARD
    yield from _act(props, game, chosen)
    if _last_entry(game) is last_entry:
        return None
    if chosen != "undo":
        greet(props, seated)
    yield from props.save()
    return CHANGED_THE_GAME


def _last_entry(game: Game) -> object:
    return game.entries[-1] if game.entries else None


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


def _choose(props: Props, undoable: str, rows: list[str]) -> "Generator[Screen, None, str]":
    """Sees to the rows that are settings, and returns the row that was chosen."""
    chosen = yield from _pick_a_row(props.words, undoable, rows)
    if chosen in ("volume", "game"):
        yield from set_up.ask_for(props, chosen)
    elif chosen == "settings":
        yield from set_up.run(props)
    return chosen


def _pick_a_row(words: "Words", undoable: str, rows: list[str]) -> "Generator[Screen, None, str]":
    menu = ask_menu(words, undoable, rows)
    yield menu
    return str(menu.value())


def _act(props: Props, game: Game, chosen: str) -> "Iterator[Screen]":
    """Nothing asks whether the table is sure, as Undo takes back each of these."""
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
        yield from set_up.store(props, {kind: getattr(game, kind)})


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
