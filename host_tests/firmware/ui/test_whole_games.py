"""Whole evenings on the virtual board: any presses, changes by a tool, and power cuts."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from host_tests.support import pick, power_cycle, screen_toy, select, start, tap_until
from passbomb import settings_text
from passbomb.cards.categories import CATEGORIES
from passbomb.saves import loading
from passbomb.settings import changes
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.home import Home
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.questions import WhoHeldIt
from passbomb.ui.screens.rolling import Ready
from passbomb.ui.screens.scores import Scores, Winner
from passbomb.ui.timer import CalmFace
from passbomb_tools.settings_file import apply_changes, parse_assignments

PEOPLE = st.lists(st.sampled_from(["Ada", "Ben", "Cy", "Di"]), min_size=2, unique=True)
CHANGES = PEOPLE.map(lambda names: "names=" + ",".join(names)) | st.sampled_from(
    [
        *("players=2", "players=5", "lives=0", "lives=2", "rounds=2", "rounds=9", "language=fr"),
        *("tracking=on", "game=quick", "game=party", "game=timer", "mode=dice", "difficulty=easy"),
    ]
)


def state_of(game):
    goes_on = game.winner() is None  # or its cards are not opened, and so not counted
    stacks = {
        name: (bytes(stack.played), bytes(stack.seen), goes_on and stack.left)
        for name, stack in game.stacks.items()
    }
    progress = game.played(), game.rounds, game.lives, game.last_entry
    return list(game.scores), game.starter, list(game.finalists), progress, stacks


class Table(RuleBasedStateMachine):
    """Keeps its own tally, from nothing but what the screen showed and what was chosen."""

    @initialize(
        players=st.integers(2, 12),
        rounds=st.sampled_from([0, 1, 3, 6]),
        lives=st.sampled_from([0, 0, 1, 2]),
        sizes=st.dictionaries(st.sampled_from(CATEGORIES), st.integers(1, 3), min_size=1),
        mode=st.sampled_from(["cards", "cards", "dice", "timer"]),
        tracking=st.sampled_from(["on", "off"]),
        card_first=st.sampled_from(["on", "off"]),
        names=st.sampled_from(["none", "Ada, Ben, Cy"]),
        seed=st.integers(0, 1000),
    )
    def switch_on(self, sizes, seed, names, **options):
        cards = "".join(f"{c}\t{c}{n}\tan answer\n" for c in sizes for n in range(sizes[c]))
        files = {"decks/own.txt": f"# passbomb deck 1\n{cards}".encode()}
        self.own_cards, self.shown, self.game = sum(sizes.values()), set(), None
        self.cards, self.losers, self.renamed = {}, [], {}
        options |= {"names": names}
        self.watch(screen_toy(files, seed, fuse_min=4, fuse_max=4, decks="own", **options))

    def watch(self, toy):
        self.toy, self.last = toy, toy.screen
        step = toy.supervisor.step
        toy.supervisor.step = lambda: step() or self.look()

    def look(self):
        screen = self.toy.screen
        if isinstance(screen, CardScreen) and screen.passing:
            assert screen.passing.holder not in screen.passing.safe
        if screen is not self.last:
            self.note_answer(self.last)
            self.note_screen(screen)
            self.last = screen

    def note_answer(self, screen):
        """The table follows the people, so the tally goes by the names that were shown."""
        title, words = getattr(screen, "title", ""), self.toy.app.stage.words
        if isinstance(screen, WhoHeldIt) and screen.value() >= 0:
            loser = self.people[screen.value()]
            self.cards[loser] += 1
            self.losers.append(loser)
        elif title == words["ask_menu"] and screen.value() == "undo":
            self.cards[self.losers.pop()] -= 1
            self.is_over = False
        elif getattr(screen, "index", 0) and self.asked_about(title):
            self.renamed[screen.value()] = self.asked_about(title)
        elif (title, getattr(screen, "index", 0)) in (
            (words["ask_end"], 1),
            (words["ask_changed"], 1),
        ):
            self.is_over = True

    def asked_about(self, title):
        words = self.toy.app.stage.words
        titles = {words.fill("ask_same", label_of(words, one)): one for one in self.cards}
        return titles.get(title)

    def note_screen(self, screen):
        if isinstance(screen, Home):
            assert self.is_over or not self.losers, "a game ended unasked"
            self.is_over = self.has_made_way = True
        elif isinstance(screen, Scores | Winner):
            self.check_scores(screen if isinstance(screen, Scores) else screen.scores)
        elif isinstance(screen, CardScreen):
            if self.is_over:  # a new game's first fuse
                self.people = changes.people(self.toy.app.stage.settings)
                self.cards, self.losers = dict.fromkeys(self.people, 0), []
                self.shown, self.is_over = set(), False
            self.has_made_way = False
            self.note_card(screen.text)

    is_over = True
    has_made_way = False  # the last game has, for the home screen; only Undo brings it back

    def check_scores(self, screen):
        game = self.game = screen.game
        if self.is_over and game.winner() is None:
            assert not any(game.scores)
            return
        if list(screen.names) != self.people:
            self.note_people(list(screen.names), game)
        assert dict(zip(screen.names, game.scores, strict=True)) == self.cards
        self.is_over = game.winner() is not None

    def note_people(self, people, game):
        """Whoever is not known by name has got a number's place, or starts level with someone."""
        was = {person: self.renamed.get(person, person) for person in people}
        for seat, person in enumerate(people[: len(self.people)]):
            old = self.people[seat]
            is_free = was[person] not in self.cards and old not in was.values()
            if is_free and old.isdigit() != person.isdigit() and str(seat + 1) in (old, person):
                was[person] = old
        still_in = [n for n in self.cards.values() if n < game.lives or not game.lives]
        last_place = max(still_in or self.cards.values())
        self.cards = {person: self.cards.get(was[person], last_place) for person in people}
        now = {old: person for person, old in was.items()}
        self.losers = [now.get(loser) for loser in self.losers]
        self.people, self.renamed = people, {}

    def note_card(self, text):
        chosen = self.toy.app.stage.settings
        if (chosen.decks, chosen.categories, chosen.card_first) != ("own", CATEGORIES, "off"):
            self.shown = None
        if text and self.shown is not None:
            if text in self.shown:
                assert len(self.shown) == self.own_cards, "a card came twice"
                self.shown = set()
            self.shown.add(text)
        else:
            self.shown = None

    @rule(
        presses=st.lists(
            st.tuples(
                st.sampled_from(["start", "select"]),
                st.sampled_from([25, 60, 60, 700, 3_100]),
                st.sampled_from([20, 150, 700]),
            ),
            max_size=5,
        )
    )
    def press(self, presses):
        for button, held_ms, then_ms in presses:
            self.toy.tap(getattr(self.toy.board, button), held_ms, then_ms)

    @rule(path=st.lists(st.integers(0, 15), min_size=1, max_size=5))
    def wander_through_the_menu(self, path):
        select(self.toy)
        for selects in path:
            select(self.toy, selects, then_ms=40)
            start(self.toy, then_ms=500)

    @rule()
    def light_the_fuse(self):
        self.toy.run(1_100)
        tap_until(self.toy, lambda screen: isinstance(screen, Ready | CalmFace))
        start(self.toy)

    @rule(ms=st.sampled_from([1_000, 6_000, 400_000]))
    def wait(self, ms):
        self.toy.run(ms)

    def is_between_rounds(self):
        return isinstance(self.toy.screen, Scores | Winner) and not self.toy.screen.done

    @precondition(is_between_rounds)
    @rule(row=st.sampled_from(["join", "leave", "finish"]), answers=st.lists(st.integers(0, 3)))
    def come_go_or_finish(self, row, answers):
        self.toy.run(1_100)
        select(self.toy, then_ms=300)
        if row in [option[0] for option in getattr(self.toy.screen, "options", ())]:
            pick(self.toy, row)
            for selects in answers[:2]:
                select(self.toy, selects)
                start(self.toy, then_ms=1_500)

    @rule(seat=st.integers(0, 3))
    def play_a_round(self, seat):
        self.toy.run(1_100)
        tap_until(self.toy, lambda screen: isinstance(screen, WhoHeldIt | CalmFace))
        if isinstance(self.toy.screen, WhoHeldIt):
            self.toy.run(1_100)
            select(self.toy, seat)
            start(self.toy, then_ms=1_500)

    @precondition(is_between_rounds)
    @rule(change=CHANGES)
    def change_by_a_tool(self, change):
        files = self.toy.board.flash.files
        files["settings.txt"] = apply_changes(files["settings.txt"], parse_assignments([change]))
        self.shown = None
        self.watch(power_cycle(self.toy))
        self.note_screen(self.toy.screen)

    @precondition(lambda self: self.is_between_rounds() and self.losers)
    @rule()
    def cut_the_power(self):
        if self.is_over and self.game.winner() is None:
            return  # the next game, which has had no fuse yet
        before, may_make_way = state_of(self.game), self.is_over and self.has_made_way
        self.watch(power_cycle(self.toy))
        self.note_screen(self.toy.screen)
        if may_make_way and isinstance(self.toy.screen, Home):
            self.game = loading.decode(self.toy.board.flash.files["save.txt"]).game
        else:
            assert isinstance(self.toy.screen, Scores | Winner)
        assert state_of(self.game) == before

    @invariant()
    def nothing_crashes_and_the_settings_stay_sound(self):
        assert self.toy.board.console == []
        assert settings_text.parse(self.toy.board.flash.files["settings.txt"])[1] == []

    def teardown(self):
        """There is no dead end: START alone leads on, round after round or to a winner."""
        if hasattr(self, "toy"):
            for _ in range(4):
                self.toy.run(1_100)
                if not isinstance(self.toy.screen, CalmFace):
                    tap_until(self.toy, lambda s: isinstance(s, WhoHeldIt | CalmFace), limit=99)
                    self.toy.run(1_100)
                    start(self.toy)
            self.nothing_crashes_and_the_settings_stay_sound()


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=max(15, settings().max_examples // 10), stateful_step_count=25
)
