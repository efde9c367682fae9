"""The flow of a game. It shows whatever the record of that game says comes next."""

from passbomb.game import entries
from passbomb.power import cells_are_low
from passbomb.ui import between_rounds
from passbomb.ui.between_rounds import WANTS_A_ROUND, WANTS_THE_MENU, visit
from passbomb.ui.props import Props
from passbomb.ui.round import Round
from passbomb.ui.screens.answers import NOBODY, UNDO, WhoHeldIt, ask_again, ask_loser, ask_taker
from passbomb.ui.screens.dialogs import ask
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.screen import Detour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.between_rounds import Flow
    from passbomb.ui.screens.screen import Screen


class Party:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._words = props.words
        self._game = props.game
        self._was_tied = len(props.game.finalists) > 1
        self._was_just_asked = False  # then a second tap is half of a double one

    def play(self) -> "Iterator[Screen]":
        """Game after game, until the timer is chosen."""
        props, game = self._props, self._game
        while props.settings.mode != "timer":
            is_in_play = game.open_round or (game.now.has_begun and not game.winners())
            if is_in_play and not props.has_its_cards():
                yield from visit(props, between_rounds.DEALING)
            elif game.open_round:
                yield from self._ask_about_an_old_round()
            elif props.match.news_in(props.settings):
                yield from visit(props, between_rounds.FOLLOWING)
            elif self._has_just_tied():
                yield from self._ask_how_to_break_the_tie()
            else:
                wish = yield from self._wait_for_the_table()
                props.news = []
                if wish == WANTS_THE_MENU:
                    yield from visit(props, between_rounds.MENU)
                elif wish == WANTS_A_ROUND:
                    yield from self._play_a_round()

    def _has_just_tied(self) -> bool:
        was_tied = self._was_tied
        self._was_tied = len(self._game.finalists) > 1 and not self._game.winners()
        return self._was_tied and not was_tied

    def _ask_how_to_break_the_tie(self) -> "Iterator[Screen]":
        words, game = self._words, self._game
        question = ask(words, words["ask_tie"], "knock_out", "share")
        question.text = ", ".join(label_of(words, game.names[seat]) for seat in game.finalists)
        question.guarded, self._was_just_asked = True, False
        yield question
        if question.value() == "share":
            game.add(entries.SHARED)
            yield from self._props.save()

    def _wait_for_the_table(self) -> "Flow":
        props, game = self._props, self._game
        is_guarded, self._was_just_asked = self._was_just_asked, False
        if game.winners():
            return (yield from visit(props, between_rounds.REMATCH))
        if not game.now.has_begun:
            return (yield from visit(props, between_rounds.HOME))
        scores = Scores(self._words, game, props.answers, " ".join(props.news))
        scores.guarded = is_guarded
        yield scores
        return WANTS_THE_MENU if scores.wants_menu else WANTS_A_ROUND

    def _play_a_round(self) -> "Iterator[Screen]":
        props = self._props
        if not props.has_its_cards():
            yield from visit(props, between_rounds.DEALING)
        this_round = self._new_round()
        yield Detour(this_round.play())
        if this_round.was_lit:
            ask_who = ask_loser if props.bomb.exploded else ask_taker
            yield from self._give_the_card(ask_who(self._words, self._game))

    def _new_round(self) -> Round:
        props = self._props
        if props.settings.new_card == "pass" and props.deck:
            from passbomb.ui.relay import Relay  # a toy has room only for the game that it plays

            return Relay(props)
        return Round(props)

    def _ask_about_an_old_round(self) -> "Iterator[Screen]":
        """One that Undo has opened again, or that was open when the power went."""
        words, game = self._words, self._game
        if game.suspect is None:  # it never got to the boom
            game.explode(game.starter)
            question = ask_taker(words, game, words["cut_short"])
        else:
            question = ask_again(words, game)
        yield from self._give_the_card(question)

    def _give_the_card(self, question: WhoHeldIt) -> "Iterator[Screen]":
        props, words, game = self._props, self._words, self._game
        question.answers = props.answers
        yield question
        answer = question.value()
        if answer == UNDO:
            game.undo()
            props.answers = None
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
