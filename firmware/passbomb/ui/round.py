"""The flow of one round: roll, light the fuse, and pass it on until the boom."""

from passbomb.cards.categories import CATEGORIES, CATEGORY, need_the_second_die
from passbomb.game import dice, entries
from passbomb.game.letters import FACES, fits_original
from passbomb.game.passing import Passing
from passbomb.ui.between_rounds import CHANGED_THE_GAME, MENU, WANTS_ANOTHER_CARD, visit
from passbomb.ui.props import Props
from passbomb.ui.screens.answers import Answers
from passbomb.ui.screens.burning import Cancelled, CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Choice, Message, Option
from passbomb.ui.screens.rolling import Ready, Tumble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen


def ask_category(words: "Words", categories: list[str], suggested: int) -> Choice:
    options = [Option(name, words[name]) for name in categories]
    return Choice(words, words["ask_category"], options, suggested)


class Round:
    def __init__(self, props: Props) -> None:
        self.props = props
        self.game = props.game
        self.category = self.face = ""
        self.was_lit = False  # not so if the table changed the game in the menu first

    def play(self) -> "Iterator[Screen]":
        props = self.props
        yield from self._roll()
        stack = self.game.stacks[self.category]
        number = stack.pick(props.board.random_below)  # it stays in the stack until it is lit
        yield from self._offer(number)
        while not self.was_lit:
            yield from props.save()  # without this round, which no press can light now
            props.rolled = self.category
            outcome = yield from visit(props, MENU)
            props.rolled = ""
            if outcome == CHANGED_THE_GAME or not props.has_its_cards():
                return
            if outcome == WANTS_ANOTHER_CARD:
                stack.take(number)
                number = stack.pick(props.board.random_below)
            yield from self._offer(number)

    def _roll(self) -> "Iterator[Screen]":
        props, words, game = self.props, self.props.words, self.game
        chance = props.board.random_below
        if not game.now.has_begun:
            game.reshuffle()
        if not (props.deck or any(stack.left for stack in game.stacks.values())):
            yield Message(words, words["new_cards"], words["reshuffle"])
        categories = game.open_stacks()
        self.category = dice.roll_category(categories, chance)
        face = dice.roll_original(chance)
        tumbling: list[tuple[str, ...]] = []
        if len(categories) > 1:
            tumbling.append((dice.JOKER,) + CATEGORIES)
        if need_the_second_die(categories):
            tumbling.append(FACES)
        if tumbling:
            yield Tumble(words, *tumbling)
        if self.category == dice.JOKER:
            question = ask_category(words, categories, chance(len(categories)))
            yield question
            self.category = question.value()
        if CATEGORY[self.category].second_die:
            self.face = face

    def _offer(self, number: int) -> "Iterator[Screen]":
        """All that the round will show is drawn, and the round is saved, before it can be lit."""
        props, words, bomb = self.props, self.props.words, self.props.bomb
        boom, burning = props.boom(), self.card_screen(number)
        props.prepare(burning)
        yield from props.save((entries.BEGUN, self.category, number))
        ready = self.ready_screen(burning)
        yield ready
        self.was_lit = not ready.wants_menu
        if self.was_lit:
            props.next_round = None
            self.game.take(self.category, number)
            yield burning
            yield boom if bomb.exploded else Cancelled(words, bomb)
            yield from self.end(burning)

    def ready_screen(self, burning: CardScreen) -> "Screen":
        words, bomb = self.props.words, self.props.bomb
        if self.props.settings.card_first == "on":
            return ReadAloud(words, bomb, burning)
        return Ready(
            words, bomb, self.category, self.face, burning.card.rule if burning.card else ""
        )

    def card_screen(self, number: int) -> CardScreen:
        props, names = self.props, self.game.names
        card, passing = props.card(self.category, number), self.passing()
        return CardScreen(props.words, props.bomb, self.category, self.face, card, passing, names)

    def passing(self) -> Passing | None:
        if self.props.settings.tracking == "off":
            return None
        return Passing(self.game.players_in(), self.game.starter, self.category)

    def end(self, burning: CardScreen) -> "Iterator[Screen]":
        game, card = self.game, burning.card
        game.explode(burning.passing.holder if burning.passing else game.starter)
        self.props.answers = None
        if card:
            fitting = [one for one in card.answers if self._fits_the_face(card.text, one)]
            self.props.answers = Answers(card.text, fitting)
        if self.props.bomb.exploded:
            yield from self.props.save()

    def _fits_the_face(self, letters: str, word: str) -> bool:
        return not self.face or fits_original(letters, word, self.face)
