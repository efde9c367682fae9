"""The flow of a game. It shows whatever the record of that game says comes next."""

from passbomb.cards import seen_cards
from passbomb.game import entries, table
from passbomb.power import cells_are_low
from passbomb.saves.match import Match
from passbomb.ui import menu_door
from passbomb.ui.dealer import Dealer
from passbomb.ui.props import SELECTED, SETTINGS_CHANGED, Props
from passbomb.ui.round import Round
from passbomb.ui.screens.answers import NOBODY, UNDO, Answers, ask_again, ask_loser, ask_taker
from passbomb.ui.screens.dialogs import ask
from passbomb.ui.screens.faces import Home
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.scores import Scores, Winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.screens.answers import WhoHeldIt
    from passbomb.ui.screens.screen import Screen

_ABOUT_THE_TABLE = ("game", "players", "names", "rounds", "lives")  # settings that need entries


class Party:
    def __init__(self, props: Props, match: Match) -> None:
        self._props = props
        self._words = props.words
        self._match = match
        self._game = match.game
        self._dealer = Dealer(props, match)
        self._answers: Answers | None = None  # of the last round
        self._was_tied = len(match.game.finalists) > 1
        self._was_just_asked = False  # then a second tap is half of a double one

    def play(self, explain_first: bool) -> "Iterator[Screen]":
        """Game after game, until the timer is chosen."""
        props, game = self._props, self._game
        while props.settings.mode != "timer":
            if game.open_round or (game.now.has_begun and not game.winners()):
                yield from self._dealer.open_cards()
            if game.open_round:
                yield from self._ask_about_an_old_round()
            elif news := self._match.news_in(props.settings):
                yield from self._follow_the_settings(news)
            elif self._has_just_tied():
                yield from self._ask_how_to_break_the_tie()
            elif game.winners():
                yield from self._celebrate()
            elif game.now.has_begun:
                scores = Scores(self._words, game, self._answers, " ".join(props.news))
                yield from self._roll_from(scores)
            else:
                yield from self._roll_from(Home(self._words, props.settings, game, explain_first))
                explain_first = False

    def _follow_the_settings(self, news: list[str]) -> "Iterator[Screen]":
        if any(key in _ABOUT_THE_TABLE for key in news):
            yield from menu_door.visit(self._props, SETTINGS_CHANGED)
        for key in news:
            self._match.take_note(self._props.settings, key)
        yield from self._props.save()

    def _has_just_tied(self) -> bool:
        was_tied = self._was_tied
        self._was_tied = len(self._game.finalists) > 1 and not self._game.winners()
        return self._was_tied and not was_tied

    def _ask_how_to_break_the_tie(self) -> "Iterator[Screen]":
        question = ask(self._words, self._words["ask_tie"], "knock_out", "share")
        question.guarded, self._was_just_asked = True, False
        yield question
        if question.value() == "share":
            self._game.add(entries.SHARED)
            yield from self._props.save()

    def _celebrate(self) -> "Iterator[Screen]":
        props, game = self._props, self._game
        props.news = []
        winner = Winner(self._words, game, self._answers)
        yield winner
        if winner.wants_menu:
            yield from menu_door.visit(props, SELECTED)
            return
        has_a_rival = len(game.names) > 1
        table.next_game(game, props.settings)
        self._answers = None
        props.hush()
        seen_cards.remember(props.board, self._match.parts, game.stacks)
        yield from self._play_a_round() if has_a_rival else props.save()

    def _roll_from(self, screen: "Screen") -> "Iterator[Screen]":
        self._props.news = []
        screen.guarded, self._was_just_asked = self._was_just_asked, False
        yield screen
        if screen.wants_menu:
            yield from menu_door.visit(self._props, SELECTED)
        else:
            yield from self._play_a_round()

    def _play_a_round(self) -> "Iterator[Screen]":
        yield from self._dealer.open_cards()
        this_round = Round(self._props, self._game, self._dealer)
        yield from this_round.play()
        if this_round.was_lit:
            self._answers = this_round.answers
            ask_who = ask_loser if self._props.bomb.exploded else ask_taker
            yield from self._give_the_card(ask_who(self._words, self._game))

    def _ask_about_an_old_round(self) -> "Iterator[Screen]":
        """One that Undo has opened again, or that was open when the power went."""
        words, game = self._words, self._game
        kind, holder, _ = game.open_round or ()
        if kind == entries.BEGUN:
            game.explode(game.starter)
            question = ask_taker(words, game, words["cut_short"])
        else:
            question = ask_again(words, game, was_put_aside=holder is None)
        yield from self._give_the_card(question)

    def _give_the_card(self, question: "WhoHeldIt") -> "Iterator[Screen]":
        props, words, game = self._props, self._words, self._game
        question.answers = self._answers
        yield question
        answer = question.value()
        if answer == UNDO:
            game.undo()
            self._answers = None
            props.news.append(words.fill("undone", words["undo_exploded"]))
        elif answer == NOBODY:
            game.cancel()
        else:
            can_go_out = bool(game.lives or game.finalists)
            game.lose(answer)
            if can_go_out and answer not in game.players_in():
                props.news.append(words.fill("is_out", label_of(words, game.names[answer])))
        self._was_just_asked = True
        yield from props.save()
        if cells_are_low(props.board, props.settings):
            yield from props.tell_once("cells_low")
