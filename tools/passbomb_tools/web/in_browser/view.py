"""What the toy's screen offers, as texts and rows that the page sets in real type.

It reads the screen's fields. The page has room for all of them at once, and cuts no name short.
A screen that is not named here shows its `title` and its `text`.
"""

from passbomb.cards.categories import CATEGORY
from passbomb.ui.props import Props
from passbomb.ui.screens.answers import Answers, WhoHeldIt
from passbomb.ui.screens.burning import CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Choice
from passbomb.ui.screens.faces import CalmFace, Home, fuse_in_brief
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.rolling import Ready
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.screen import Screen
from passbomb.ui.screens.winner import Winner


def view_of(screen: Screen, props: Props) -> dict[str, object]:
    """As `page/view.js` describes it."""
    view = _View(props)
    view.read(screen)
    return {
        "screen": type(screen).__name__,
        "category": view.category,
        "face": view.face,
        "lines": view.lines,
        "rows": view.rows,
        "canChoose": isinstance(screen, Choice),
        "keys": screen.keys(),
        "spoken": view.spoken,
    }


class _View:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._words = props.words
        self.category = self.face = self.spoken = ""
        self.lines: list[tuple[str, str]] = []  # style and text
        self.rows: list[tuple[str, str, bool]] = []  # label, note, and whether it is marked

    def read(self, screen: Screen) -> None:
        if isinstance(screen, Choice):
            self._choice(screen)
        elif isinstance(screen, Winner):
            self._winner(screen)
        elif isinstance(screen, Scores):
            self._scores(screen)
        elif isinstance(screen, CardScreen):
            self._burning(screen)
        elif isinstance(screen, ReadAloud):
            self._read_aloud(screen.burning)
        elif isinstance(screen, Ready):
            self._ready(screen)
        elif isinstance(screen, Home):
            self._home(screen)
        else:
            self._add("title", screen.title)
            self._add("plain" if screen.title else "large", screen.text)
        if isinstance(screen, CalmFace):
            self._add("plain", fuse_in_brief(self._words, self._props.settings))
        if self._props.bomb.buttons.are_deaf:
            self._add("warning", self._words["hands_off"])

    def _add(self, style: str, text: str) -> None:
        if text:
            self.lines.append((style, text))

    def _choice(self, choice: Choice) -> None:
        self._add("title", choice.title)
        notes = {option.note for option in choice.options}
        shared = notes.pop() if len(notes) == 1 else ""
        self._add("small", shared)
        for option in choice.options:
            self.rows.append((option.label, "" if shared else option.note, option is choice.option))
        if isinstance(choice, WhoHeldIt):
            self._answers(choice.answers)

    def _answers(self, answers: Answers | None) -> None:
        if answers:
            self._add("after", answers.card)
        if answers and answers.samples:
            self._add("after", self._words["answers"] + " " + ", ".join(answers.samples))

    def _scores(self, scores: Scores) -> None:
        game = scores.game
        self._add("warning", scores.news)
        self._add("title", scores.turn(label_of(self._words, game.names[game.starter])))
        self._add("small", scores.progress())
        self._table(scores, [game.starter])

    def _winner(self, winner: Winner) -> None:
        self._add("large", winner.cheer(winner.names))
        if winner.has_a_story:
            pairs = zip(winner.game.names, winner.wins)
            listed = [f"{label_of(self._words, name)}\xa0{wins}" for name, wins in pairs if wins]
            self._add("plain", self._words["games_won"] + ": " + ", ".join(listed))
        self._add("small", self._words["final"])
        self._table(winner, winner.game.winners())

    def _table(self, scores: Scores, marked: list[int]) -> None:
        names, heart = scores.game.names, "\xa0♥" if scores.game.lives else ""
        for seat, figure in enumerate(scores.figures()):
            self.rows.append((label_of(self._words, names[seat]), figure + heart, seat in marked))
        self._answers(scores.answers)

    def _home(self, home: Home) -> None:
        self._add("large", home.title)
        for line in home.brief:
            self._add("small", line)
        self._add("title", home.turn(home.starter))
        self._add("plain", home.text)

    def _ready(self, ready: Ready) -> None:
        self.category, self.face = ready.category, ready.face
        self._add("large", ready.title)
        self._add("plain", ready.text)
        self._add("small", ready.example)

    def _card(self, burning: CardScreen) -> None:
        self.category, self.face = burning.category, burning.face
        row = CATEGORY[burning.category]
        self._add("kind", burning.title)
        if not burning.card:
            self._add("large", burning.text)
        elif row.tiles:
            self._add("tiles", burning.text)
        else:
            self._add("card" if row.question else "card short", burning.text)
        if row.safety:
            self._add("after", self._words["safe_" + burning.category])

    def _read_aloud(self, burning: CardScreen) -> None:
        self._card(burning)
        text = burning.card.text if burning.card else ""
        self.spoken = ", ".join(list(text)) if CATEGORY[burning.category].spelt else text

    def _burning(self, burning: CardScreen) -> None:
        self._card(burning)
        passing = burning.passing
        if not passing:
            return
        if passing.allows_safety:
            self._add("after", "SELECT, " + self._words["hold_" + burning.category])
        for seat in passing.players:
            name = label_of(self._words, burning.names[seat])
            self.rows.append((name, "✓" if seat in passing.safe else "", seat == passing.holder))
