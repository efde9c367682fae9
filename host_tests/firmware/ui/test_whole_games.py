"""Whole evenings on the virtual board, with the power cut at any screen and any moment."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from host_tests.firmware.ui.at_the_table import by_a_tool, choose, state_of
from host_tests.support import decoded, power_cycle, screen_toy, select, start, tap_until
from passbomb import settings_text
from passbomb.cards.categories import CATEGORIES
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.faces import CalmFace, Home
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.rolling import Unlit
from passbomb.ui.screens.scores import Scores

PEOPLE = st.lists(st.sampled_from(["Ada", "Ben", "Cy", "Di", "Eve"]), min_size=2, unique=True)
LENGTHS = ("lives=0", "lives=2", "rounds=2", "rounds=9")
CHANGES = PEOPLE.map(lambda names: "names=" + ",".join(names)) | st.sampled_from(
    [*LENGTHS, "players=2", "players=5", "tracking=on", "mode=dice", "difficulty=easy"]
)
CUTS = st.none() | st.integers(0, 10_000)  # ms into an act; a round takes about 9,000
SEATS = st.integers(0, 11)


class PowerCut(BaseException):
    pass


class Evening(RuleBasedStateMachine):
    """What both campaigns hold."""

    def watch(self, toy):
        self.toy, rename = toy, toy.board.rename

        def checked_rename(old, new):
            rename(old, new)
            if new == "save.txt":  # whatever the toy writes, it can read
                saved = decoded(toy.board.flash.files[new]).game
                self.saves.append((state_of(saved), state_of(toy.game)))

        self.saves = []
        toy.board.rename = checked_rename

    def is_cut_off(self, act, cut_ms):
        """Does the act. If the power goes before it is done, the toy is switched on again."""
        is_armed = cut_ms is not None

        def cut():
            if is_armed:
                raise PowerCut

        self.toy.board.at(self.toy.board.time_us + (cut_ms or 0) * 1000, cut)
        try:
            act()
        except PowerCut:
            self.had_been_lit = self.toy.app.bomb.live or bool(
                self.toy.game and self.toy.game.open_round
            )
            self.all_is_sound()
            self.watch(power_cycle(self.toy))
            return True
        finally:
            is_armed = False
        return False

    @invariant()
    def all_is_sound(self):
        assert self.toy.board.console == []
        assert settings_text.parse(self.toy.board.flash.files["settings.txt"])[1] == []
        assert all(saved == played for saved, played in self.saves)


class Family(Evening):
    """Does only what it means to, and keeps its own list of each person's cards after each act."""

    @initialize(
        names=PEOPLE,
        rounds=st.sampled_from([0, 2, 6]),
        lives=st.sampled_from([0, 0, 1, 2]),
        mode=st.sampled_from(["cards", "dice"]),
        seed=st.integers(0, 1000),
    )
    def switch_on(self, names, seed, **options):
        self.watch(screen_toy(None, seed, names=", ".join(names), players=len(names), **options))
        self.cards, self.away = dict.fromkeys(names, 0), {}
        self.acts = []  # the list, and all that could be seen, before each act that Undo can reach

    def label(self, name):
        return label_of(self.toy.app.stage.props.words, name)

    def shown(self):
        return dict(zip(self.toy.game.names, self.toy.game.scores, strict=True))

    def back_to_the_scores(self):
        self.toy.run(1_100)
        tap_until(self.toy, lambda screen: isinstance(screen, Scores | Home), limit=40)
        self.toy.run(800)

    def act(self, labels, cards, cut_ms):
        """After a cut, the act has either happened whole or not at all."""
        before = state_of(self.toy.game)
        was_cut = self.is_cut_off(lambda: choose(self.toy, *labels), cut_ms)
        self.back_to_the_scores()
        if was_cut and state_of(self.toy.game) == before:
            return False
        self.acts.append((self.cards, dict(self.away), before))
        self.cards = cards
        return True

    def goes_on(self):
        return not self.toy.game.winners()

    def is_under_way(self):
        return self.toy.game.is_under_way()

    @precondition(goes_on)
    @rule(seat=SEATS, cut_ms=CUTS)
    def play_a_round(self, seat, cut_ms):
        game, before = self.toy.game, state_of(self.toy.game)
        loser = game.names[game.players_in()[seat % len(game.players_in())]]

        def play():
            tap_until(self.toy, WhoHeldIt)
            self.toy.choose(self.label(loser))

        if self.is_cut_off(play, cut_ms):
            if isinstance(self.toy.screen, WhoHeldIt):
                self.toy.choose(self.label(loser))
            elif self.toy.game.played() == before[-3]:
                assert not self.had_been_lit, "a round has vanished"
                return
        self.back_to_the_scores()
        self.acts.append((self.cards, dict(self.away), before))
        self.cards = self.cards | {loser: self.cards[loser] + 1}
        self.away = {name: (cards, True) for name, (cards, _) in self.away.items()}

    @precondition(is_under_way)
    @rule(seat=SEATS, cut_ms=CUTS)
    def leave(self, seat, cut_ms):
        name = list(self.cards)[seat % len(self.cards)]
        cards, others = self.cards[name], {one: n for one, n in self.cards.items() if one != name}
        if self.act(["A player leaves", self.label(name)], others, cut_ms):
            self.away[name] = (cards, False)

    @precondition(lambda self: self.is_under_way() and self.away)
    @rule(cut_ms=CUTS)
    def come_back(self, cut_ms):
        name, lives = min(self.away), self.toy.game.lives
        cards, has_missed_rounds = self.away[name]
        if has_missed_rounds:
            alive = [n for n in self.cards.values() if n < lives or not lives]
            cards = max(cards, *(alive or self.cards.values()))
        labels = ["A player joins", self.label(name), self.label(next(iter(self.cards)))]
        if self.act(labels, self.cards | {name: cards}, cut_ms):
            del self.away[name]

    @precondition(lambda self: self.is_under_way() and not self.toy.game.finalists)
    @rule(cut_ms=CUTS)
    def finish(self, cut_ms):
        self.act(["Finish now"], self.cards, cut_ms)

    @precondition(lambda self: self.toy.game.now.has_begun and len(self.cards) > 1)
    @rule(cut_ms=CUTS)
    def new_game(self, cut_ms):
        names = [
            str(seat + 1) if one.isdigit() else one for seat, one in enumerate(self.toy.game.names)
        ]
        if self.act(["New game"], dict.fromkeys(names, 0), cut_ms):
            self.away = {}

    @precondition(lambda self: self.acts)
    @rule()
    def undo(self):
        self.toy.choose("Undo")
        if isinstance(self.toy.screen, WhoHeldIt):
            self.toy.choose("Undo the round")
        self.back_to_the_scores()
        self.cards, self.away, before = self.acts.pop()
        assert state_of(self.toy.game) == before

    @precondition(is_under_way)
    @rule(change=CHANGES)
    def change_by_a_tool_and_answer_with_start_alone(self, change):
        game = self.toy.game
        had = {person.identity: person.cards for person in game.now.seated()}
        still_in = {person.identity for person in game.now.still_in()}
        self.watch(by_a_tool(self.toy, change))
        self.back_to_the_scores()
        now = self.toy.game.now
        assert had.items() <= {person.identity: person.cards for person in now.seated()}.items()
        assert self.is_under_way() or set(self.away) & set(self.toy.game.names)
        assert still_in <= {one.identity for one in now.still_in()} or self.away
        self.cards, self.acts = self.shown(), []
        self.away = {name: fields for name, fields in self.away.items() if name not in self.cards}

    @rule()
    def switch_off_and_on(self):
        before = state_of(self.toy.game)
        self.watch(power_cycle(self.toy))
        assert state_of(self.toy.game) == before or not self.acts

    @invariant()
    def no_cards_have_moved(self):
        assert self.shown() == self.cards


class Toddler(Evening):
    """Presses anything."""

    @initialize(
        players=st.integers(2, 12),
        rounds=st.sampled_from([0, 1, 3, 6]),
        lives=st.sampled_from([0, 0, 1, 2]),
        sizes=st.dictionaries(st.sampled_from(CATEGORIES), st.integers(1, 3), min_size=1),
        mode=st.sampled_from(["cards", "cards", "dice", "timer"]),
        tracking=st.sampled_from(["on", "off"]),
        card_first=st.sampled_from(["on", "off"]),
        names=st.sampled_from(["none", "Ada, Ben, Ada"]),
        seed=st.integers(0, 1000),
    )
    def switch_on(self, sizes, seed, **options):
        cards = "".join(f"{c}\t{c}{n}\tan answer\n" for c in sizes for n in range(sizes[c]))
        files = {"decks/own.txt": f"# passbomb deck 1\n{cards}".encode()}
        self.watch(screen_toy(files, seed, fuse_min=4, fuse_max=4, decks="own", **options))

    @rule(
        presses=st.lists(
            st.tuples(
                st.sampled_from(["start", "select"]),
                st.sampled_from([25, 60, 60, 700, 3_100]),
                st.sampled_from([20, 150, 700]),
            ),
            max_size=5,
        ),
        cut_ms=CUTS,
    )
    def press(self, presses, cut_ms):
        def press_them():
            for button, held_ms, then_ms in presses:
                self.toy.tap(getattr(self.toy.board, button), held_ms, then_ms)

        self.is_cut_off(press_them, cut_ms)

    @rule(path=st.lists(st.integers(0, 15), min_size=1, max_size=5), cut_ms=CUTS)
    def wander_through_the_menu(self, path, cut_ms):
        def wander():
            select(self.toy, then_ms=600)
            for selects in path:
                select(self.toy, selects, then_ms=40)
                start(self.toy, then_ms=900)

        self.is_cut_off(wander, cut_ms)

    @rule()
    def light_the_fuse(self):
        self.toy.run(1_100)
        tap_until(self.toy, Unlit)
        start(self.toy)

    @rule(ms=st.sampled_from([1_000, 6_000, 400_000]))
    def wait(self, ms):
        self.toy.run(ms)

    @rule(
        change=CHANGES | st.sampled_from(["language=fr", "game=quick", "game=party", "game=timer"])
    )
    def change_by_a_tool(self, change):
        self.watch(by_a_tool(self.toy, change))

    @invariant()
    def whoever_is_safe_does_not_hold_it(self):
        screen = self.toy.screen
        if isinstance(screen, CardScreen) and screen.passing:
            assert screen.passing.holder not in screen.passing.safe

    def teardown(self):
        """There is no dead end: START alone leads on, round after round or to a winner."""
        if hasattr(self, "toy"):
            for _ in range(4):
                self.toy.run(1_100)
                if not isinstance(self.toy.screen, CalmFace):
                    tap_until(self.toy, lambda s: isinstance(s, WhoHeldIt | CalmFace), limit=99)
                    self.toy.run(1_100)
                    start(self.toy)
            self.all_is_sound()


EVENINGS = settings(max_examples=max(15, settings().max_examples // 10), stateful_step_count=25)
TestFamily, TestToddler = Family.TestCase, Toddler.TestCase
TestFamily.settings = TestToddler.settings = EVENINGS
