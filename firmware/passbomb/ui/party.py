"""Flow: one game. A round is three presses: roll, light it, and say who held it."""

from passbomb.cards.categories import CATEGORIES, CATEGORY, need_the_second_die
from passbomb.game import dice
from passbomb.game.letters import FACES, fits_original
from passbomb.game.passing import Passing
from passbomb.power import cells_are_low
from passbomb.saves import saving
from passbomb.ui import following, opening, seldom
from passbomb.ui.props import HOME, PLAY, RESUME
from passbomb.ui.screens.burning import Boom, Cancelled, CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Answers, Message
from passbomb.ui.screens.names import name_of
from passbomb.ui.screens.questions import NOBODY, ask_category, ask_loser
from passbomb.ui.screens.rolling import Ready, Tumble
from passbomb.ui.screens.scores import Scores, Winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.cards.deck import Deck
    from passbomb.ui.props import Props
    from passbomb.ui.screens.screen import Screen


def play(
    stage: "Props", match: saving.Match, deck: "Deck | None", roll: bool = False
) -> "Generator[Screen, None, str]":
    """With `roll`, the press that dealt the game has also rolled the first die."""
    return Party(stage, match, deck).play(roll)


def open_menu(
    stage: "Props", match: saving.Match | None = None, offer: str = "", category: str = ""
) -> "Generator[Screen, None, str]":
    from passbomb.ui.menu import main

    return main.run(stage, match, offer, category)


class Party:
    def __init__(self, stage: "Props", match: saving.Match, deck: "Deck | None") -> None:
        self._stage = stage
        self._words = stage.words
        self._chance = stage.board.random_below
        self._match = match
        self._game = match.game
        self._deck = deck
        self._boom = Boom(stage.words, stage.bomb)
        self._told: list[str] = []
        self._answers: Answers | None = None
        self._stopped = False  # whether the last round was stopped and did not explode
        self._in_knock_out = bool(match.game.finalists)
        self._next = ""  # where the flow goes from here

    def play(self, roll: bool = False) -> "Generator[Screen, None, str]":
        if self._game.suspect is None:
            yield from self._follow()
        if roll and not self._next:
            yield from self._round()
        while not self._next:
            was_asked = self._game.suspect is not None
            if was_asked:
                yield from self._enter_loser()
            if not self._next:
                yield from self._between_rounds(was_asked)
        self._deck = None  # a finished flow is not collected at once, and the next needs the room
        self._free_the_pictures()
        return self._next

    def _free_the_pictures(self) -> None:
        self._boom, self._stage.prepared = Boom(self._words, self._stage.bomb), None

    def _between_rounds(self, guarded: bool) -> "Iterator[Screen]":
        words, match, game = self._words, self._match, self._game
        was_in_knock_out, self._in_knock_out = self._in_knock_out, len(game.finalists) > 1
        if self._in_knock_out and not was_in_knock_out:
            message = Message(words, words["knock_out"], words["knock_out_note"])
            message.guarded, guarded = True, False
            yield message
        names, winner = tuple(match.people), game.winner()
        scores = Scores(words, game, names, self._answers, " ".join(match.news))
        match.news = []
        screen = scores if winner is None else Winner(words, winner, names, scores)
        screen.guarded = guarded or winner is not None
        yield screen
        if screen.wants_menu:
            yield from self._menu()
        elif winner is None:
            yield from self._round()
        else:
            self._stage.starter = winner
            self._next = HOME if following.is_outdated(match, self._stage.settings) else PLAY

    def _follow(self) -> "Generator[Screen, None, bool]":
        """Brings the game into line with the settings. Whether the dice must be rolled anew."""
        stage, match, game = self._stage, self._match, self._game
        seldom.forget(stage.board)
        if stage.settings.mode == "timer":
            self._next = RESUME
        elif match.is_put_away or (
            not game.is_under_way() and following.is_outdated(match, stage.settings)
        ):
            self._next = HOME
        if self._next or game.winner() is not None:
            return bool(self._next)
        before, table = saving.checksum(match), (match.people, game.finalists)
        yield from following.follow(stage, match)
        if match.is_put_away:
            self._next = HOME
            return True
        has_new_cards = match.cards != opening.cards_wanted(stage)
        if has_new_cards:
            self._deck = None  # its memory is needed for the next one
            self._deck = yield from opening.open_cards(stage, match)
        game.settle()
        if match.has_begun and saving.checksum(match) != before:
            yield from self._save()
        return has_new_cards or table != (match.people, game.finalists)

    def _menu(self, offer: str = "", category: str = "") -> "Generator[Screen, None, str]":
        """What the table decided; empty if the game goes on just where it was."""
        self._free_the_pictures()  # the menu needs their memory
        decided = yield from open_menu(self._stage, self._match, offer, category)
        if decided == RESUME:  # the last game's result was taken back
            self._next = RESUME
            return decided
        if decided and decided != "another_card":
            yield from self._save()
        if self._game.suspect is None and (yield from self._follow()):
            return decided or "changed"
        return decided

    def _round(self) -> "Iterator[Screen]":
        stage, words, game = self._stage, self._words, self._game
        category, face = yield from self._roll()
        stack = game.stacks[category]
        number = stack.pick(self._chance)  # it stays in the stack until the fuse is lit
        while True:
            card = self._deck.card(category, number) if self._deck else None
            burning = self._card_screen(category, face, card[0] if card else None)
            ready, offer = Ready(words, stage.bomb, category, face, stack.left), ""
            if stage.settings.card_first == "on":
                ready = ReadAloud(words, stage.bomb, burning, stack.left)
                offer = "another_card" if stack.left > 1 else ""
            yield ready
            if not ready.wants_menu:
                break
            decided = yield from self._menu(offer if self._deck else "empty", category)
            if decided == "another_card":
                stack.take(number)
                number = stack.pick(self._chance)
                yield from self._save()
            elif decided:
                return
        game.take(category, number)
        self._match.has_begun = True
        yield burning
        game.explode(burning.passing.holder if burning.passing else game.starter)
        self._stopped = not stage.bomb.exploded
        yield Cancelled(words, stage.bomb) if self._stopped else self._boom
        self._answers = self._answers_to(card, face) if card else None
        if not self._stopped:  # a power cut must not erase this round
            yield from self._save()

    def _card_screen(self, category: str, face: str, text: str | None) -> CardScreen:
        stage, game, passing = self._stage, self._game, None
        if stage.settings.tracking == "on":
            passing = Passing(game.players_in(), game.starter, category)
        names = tuple(self._match.people)
        screen = CardScreen(self._words, stage.bomb, category, face, text, passing, names)
        stage.prepare(self._boom)
        stage.prepare(screen)
        return screen

    def _roll(self) -> "Generator[Screen, None, tuple[str, str]]":
        """The category, and the second die's face if it has one."""
        words, game = self._words, self._game
        if not (self._deck or any(stack.left for stack in game.stacks.values())):
            yield Message(words, words["new_cards"], words["reshuffle"])
        categories = game.open_stacks()
        category = dice.roll_category(categories, self._chance)
        face = dice.roll_original(self._chance)
        tumbling: list[tuple[str, ...]] = []
        if len(categories) > 1:
            tumbling.append((dice.JOKER,) + CATEGORIES)
        if need_the_second_die(categories):
            tumbling.append(FACES)
        if tumbling:
            yield Tumble(words, *tumbling)
            self._stage.bomb.player.stop()
        if category == dice.JOKER:
            choice = ask_category(words, categories, self._chance(len(categories)))
            yield choice
            category = categories[choice.index]
        return category, face if CATEGORY[category].second_die else ""

    def _answers_to(self, card: tuple[str, tuple[str, ...]], face: str) -> Answers:
        text, answers = card
        fitting = [word for word in answers if not face or fits_original(text, word, face)]
        return Answers(self._words, fitting, text)

    def _enter_loser(self) -> "Iterator[Screen]":
        game, words, names = self._game, self._words, tuple(self._match.people)
        seldom.forget(self._stage.board)  # the menu's Undo leads here
        stopped, self._stopped = self._stopped, False
        first = NOBODY if stopped or game.suspect is None else game.suspect
        choice = ask_loser(words, game.players_in(), first, names, self._answers, stopped)
        yield choice
        loser, can_go_out = int(choice.value()), bool(game.lives or game.finalists)
        if loser == NOBODY:
            game.cancel()
        else:
            game.lose(loser)
            if can_go_out and loser not in game.players_in():
                self._match.news.append(words.fill("is_out", name_of(words, names, loser)))
        yield from self._save()
        if cells_are_low(self._stage.board, self._stage.settings):
            yield from self._tell_once("cells_low")
        if game.is_under_way() and not self._match.cards:  # it was resumed at this question
            yield from self._follow()

    def _save(self) -> "Iterator[Screen]":
        self._stage.bomb.player.stop()  # writing stalls the chip, and would hold a note
        if not self._match.has_begun:  # the last game's result keeps its place
            opening.remember(self._stage, self._match)
        elif not saving.store(self._stage.board, self._match):
            yield from self._tell_once("unsaved")

    def _tell_once(self, trouble: str) -> "Iterator[Screen]":
        if trouble not in self._told:
            self._told.append(trouble)
            yield Message(self._words, self._words["sorry"], self._words[trouble])
