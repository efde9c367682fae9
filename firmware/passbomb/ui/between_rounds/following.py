"""The flow that turns a tool's change of the settings into entries.

Where that would take someone's cards away or end the game, it asks, and START keeps everything.
"""

from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.ui.between_rounds.greeting import greet, seated_now
from passbomb.ui.between_rounds.roll_call import RollCall
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen


def ask_play_on(words: "Words", note: str, otherwise: str) -> Choice:
    options = [Option("resume", words["resume"], words[note]), Option(otherwise, words[otherwise])]
    return Choice(words, words["ask_changed"], options)


def run(props: Props) -> "Iterator[Screen]":
    settings, match, game = props.settings, props.match, props.game
    news, seated = match.news_in(settings), seated_now(game)
    if "game" in news:
        yield from _follow_the_game(props, game)
    if "names" in news:
        names = table.names_in(settings)
        if game.is_under_way():  # a name that was only left standing brings nobody back
            listed = match.known_settings["names"].split(", ")
            names = [name for name in names if name in game.names or name not in listed]
        yield from RollCall(props, game, names).run()
    elif "players" in news and settings.players < len(game.names):
        yield from RollCall(props, game, game.names[: settings.players]).run()
    elif "players" in news:
        table.resize(game, settings, settings.players)
    for key in (entries.LIVES, entries.ROUNDS):
        is_another = key in news and getattr(settings, key) != getattr(game, key)
        if is_another and table.takes_a_new_length(game):
            yield from _follow_the_length(props, game, key, may_ask="game" not in news)
    for key in news:
        match.take_note(settings, key)
    greet(props, seated)
    yield from props.save()


def _follow_the_game(props: Props, game: Game) -> "Iterator[Screen]":
    if game.is_under_way():
        question = ask_play_on(props.words, "scores_stay", "new_game")
        yield question
        if question.value() == "resume":
            return
    if game.now.has_begun:
        table.next_game(game, props.settings)


def _follow_the_length(props: Props, game: Game, key: str, may_ask: bool) -> "Iterator[Screen]":
    """The entry is tried, and taken back if it puts someone out or ends normal play."""
    were_in, had_ended = game.players_in(), bool(game.finalists)
    game.add(key, getattr(props.settings, key))
    puts_someone_out = any(seat not in game.players_in() for seat in were_in)
    if puts_someone_out or (game.finalists and not had_ended):
        game.undo()
        if may_ask:
            question = ask_play_on(props.words, key + "_wait", "change_now")
            yield question
            if question.value() == "change_now":
                game.add(key, getattr(props.settings, key))
        else:
            props.news.append(props.words[key + "_wait"])
