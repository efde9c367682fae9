"""Flow: one game. A round is three presses: roll, light it, and say who held it."""

from passbomb import storage
from passbomb.categories import CATEGORIES, ORIGINAL
from passbomb.game import dice, saving
from passbomb.game.letters import FACES, fits_original
from passbomb.game.passing import Passing
from passbomb.ui import opening
from passbomb.ui.bomb_screens import Boom, Cancelled, CardScreen, ReadAloud
from passbomb.ui.dice_screens import Ready, Tumble
from passbomb.ui.menus import Answers, Message
from passbomb.ui.questions import NOBODY, ask_category, ask_loser
from passbomb.ui.score_screens import Scores, Winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.game.deck import Deck
    from passbomb.ui.props import Props
    from passbomb.ui.screen import Screen


def play(
    stage: "Props", match: saving.Match, deck: "Deck | None", roll: bool = False
) -> "Iterator[Screen]":
    """With `roll`, the press that dealt the game has also rolled the first die."""
    return Party(stage, match, deck).play(roll)


class Party:
    def __init__(self, stage: "Props", match: saving.Match, deck: "Deck | None") -> None:
        self._stage = stage
        self._words = stage.words
        self._names = stage.settings.names
        self._chance = stage.board.random_below
        self._match = match
        self._game = match.game
        self._deck = deck
        self._boom = Boom(stage.words, stage.bomb)
        self._told: list[str] = []
        self._answers: Answers | None = None
        self._stopped = False  # whether the last round was stopped and did not explode
        self._ended = False

    def play(self, roll: bool = False) -> "Iterator[Screen]":
        """Ends with the rematch, or when the menu has ended the game."""
        game = self._game
        if roll:
            yield from self._round()
        while not self._ended:
            if game.suspect is not None:
                yield from self._enter_loser(game.suspect)
            scores = Scores(self._words, game, self._names, self._answers)
            winner = game.winner()
            screen = scores if winner is None else Winner(self._words, winner, self._names, scores)
            yield screen
            if screen.wants_menu:
                yield from self._menu()
            elif winner is None:
                yield from self._round()
            else:
                self._stage.speaker.stop()
                opening.put_away(self._stage.board, self._match)
                return

    def _menu(self, real_stack: str = "") -> "Generator[Screen, None, bool]":
        """Whether the game goes on where it was."""
        # Free the two prepared screens: the menu needs their memory.
        self._boom, self._stage.prepared = Boom(self._words, self._stage.bomb), None
        from passbomb.ui import main_menu

        game, tracked = self._game, self._match.tracking
        decided = yield from main_menu.run(self._stage, self._match, real_stack)
        self._ended = decided == main_menu.GAME_ENDED
        if decided == main_menu.UNDO:
            game.undo()
        elif decided == main_menu.STACK_IS_EMPTY:
            in_knock_out = bool(game.finalists)
            game.run_out(real_stack)
            yield from self._settled(in_knock_out)
        elif not self._ended and tracked != self._match.tracking:
            yield from self._save()
        return decided == main_menu.GO_ON

    def _round(self) -> "Iterator[Screen]":
        stage, words, game = self._stage, self._words, self._game
        category, face = yield from self._roll()
        stack = game.stacks[category]
        number = stack.pick(self._chance)  # it stays in the stack until the fuse is lit
        card = self._deck.card(category, number) if self._deck else None
        while True:
            passing = None
            if self._match.tracking:
                passing = Passing(game.players_in(), game.starter, category)
            text = card[0] if card else None
            burning = CardScreen(words, stage.bomb, category, face, text, passing, self._names)
            stage.prepare(self._boom)
            stage.prepare(burning)
            ready = Ready(words, stage.bomb, category, face, stack.left)
            if stage.settings.card_first == "on":
                ready = ReadAloud(words, stage.bomb, burning, stack.left)
            yield ready
            if not ready.wants_menu:
                break
            if not (yield from self._menu("" if self._deck else category)):
                return
        game.take(category, number)
        yield burning
        game.explode(passing.holder if passing else game.starter)
        self._stopped = not stage.bomb.exploded
        yield Cancelled(words, stage.speaker) if self._stopped else self._boom
        self._answers = self._answers_to(card, face) if card else None
        if not self._stopped:  # a power cut must not erase this round
            yield from self._save()

    def _roll(self) -> "Generator[Screen, None, tuple[str, str]]":
        """The category, and for Original the second die's face."""
        words, game = self._words, self._game
        if not (self._deck or any(stack.left for stack in game.stacks.values())):
            yield Message(words, words["new_cards"], words["reshuffle"])
        categories = game.open_stacks()
        category = dice.roll_category(categories, self._chance)
        face = dice.roll_original(self._chance)
        tumbling: list[tuple[str, ...]] = []
        if len(categories) > 1:
            tumbling.append((dice.JOKER,) + CATEGORIES)
        if ORIGINAL in categories:
            tumbling.append(FACES)
        if tumbling:
            yield Tumble(words, *tumbling)
            self._stage.speaker.stop()
        if category == dice.JOKER:
            choice = ask_category(words, categories, self._chance(len(categories)))
            yield choice
            category = categories[choice.index]
        return category, face if category == ORIGINAL else ""

    def _answers_to(self, card: tuple[str, tuple[str, ...]], face: str) -> Answers:
        text, answers = card
        fitting = [word for word in answers if not face or fits_original(text, word, face)]
        return Answers(self._words, fitting, text)

    def _enter_loser(self, suspect: int) -> "Iterator[Screen]":
        game, stopped = self._game, self._stopped
        first = NOBODY if stopped else suspect
        choice = ask_loser(
            self._words, game.players_in(), first, self._names, self._answers, stopped
        )
        yield choice
        in_knock_out = bool(game.finalists)
        if choice.value() == NOBODY:
            game.cancel()
        else:
            game.lose(int(choice.value()))
        yield from self._settled(in_knock_out)

    def _settled(self, was_in_knock_out: bool) -> "Iterator[Screen]":
        yield from self._save()
        if len(self._game.finalists) > 1 and not was_in_knock_out:
            yield Message(self._words, self._words["knock_out"], self._words["knock_out_note"])
        if storage.cells_are_low(self._stage.board, self._stage.settings):
            yield from self._tell_once("cells_low")

    def _save(self) -> "Iterator[Screen]":
        self._stage.speaker.stop()  # writing stalls the chip, and would hold a note
        if not saving.store(self._stage.board, self._match):
            yield from self._tell_once("unsaved")

    def _tell_once(self, trouble: str) -> "Iterator[Screen]":
        if trouble not in self._told:
            self._told.append(trouble)
            yield Message(self._words, self._words["sorry"], self._words[trouble])
