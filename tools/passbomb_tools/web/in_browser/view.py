"""What the toy's screen offers, as texts and rows that the page sets in real type.

It reads the screen's fields. The page has room for all of them at once, and cuts no name short.
A screen that is not named here shows its `title` and its `text`.
"""

from passbomb.cards.categories import CATEGORY
from passbomb.ui.props import Props
from passbomb.ui.relay import RelayScreen
from passbomb.ui.screens.answers import Answers, WhoHeldIt, lead_to_answers
from passbomb.ui.screens.burning import Boom, CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Choice
from passbomb.ui.screens.faces import CalmFace, Home, WorriedFace, fuse_in_brief
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.rolling import Ready, Tumble
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.screen import Screen
from passbomb.ui.screens.winner import Winner
from passbomb_tools.web.in_browser.controls import controls_of

# Each has its own layout on the page. The first that fits counts, and all else is a "message".
_SCENES = (
    (Choice, "choice"),
    (Winner, "winner"),
    (Scores, "scores"),
    (CardScreen, "card"),
    (ReadAloud, "card"),
    (Home, "home"),
    (CalmFace, "timer"),
    (WorriedFace, "timer"),
    (Tumble, "dice"),
    (Boom, "boom"),
)

# How a row stands out
MARKED = "marked"
OUT = "out"


def view_of(screen: Screen, props: Props) -> dict[str, object]:
    """As `page/view.js` describes it."""
    view = _View(props)
    view.read(screen)
    scenes = [scene for kind, scene in _SCENES if isinstance(screen, kind)]
    return {
        "scene": scenes[0] if scenes else "message",
        "category": view.category,
        "face": view.face,
        "lines": view.lines,
        "rows": view.rows,
        "counted": view.counted,
        "keys": screen.keys(),
        "safety": view.safety,
        "controls": controls_of(screen, props, view.category),
        "spoken": view.spoken,
    }


class _View:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._words = props.words
        self.category = self.face = self.spoken = ""
        self.counted = ""  # what the rows' notes count, if anything: "cards" or "lives"
        self.safety = ""  # the label of the button that passes it on safely
        self.lines: list[tuple[str, str]] = []  # style and text
        self.rows: list[tuple[str, str, str]] = []  # label, note, and how it stands out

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
        self._add("plain", choice.text)
        notes = {option.note for option in choice.options}
        shared = notes.pop() if len(notes) == 1 else ""
        self._add("small", shared)
        for option in choice.options:
            state = MARKED if option is choice.option else ""
            self.rows.append((option.label, "" if shared else option.note, state))
        if isinstance(choice, WhoHeldIt):
            self._answers(choice.answers)

    def _answers(self, answers: Answers | None) -> None:
        if answers:
            self._add("after last-card", answers.card)
        if answers and answers.samples:
            self._add("after", self._words["answers"] + " " + ", ".join(answers.samples))

    def _scores(self, scores: Scores) -> None:
        words, game = self._words, scores.game
        if game.finalists:
            self._add("kind", words["knock_out"])
            self._add("small", words["knock_out_note"])
        elif game.rounds and not game.lives:
            self._add("kind", words.fill("round", scores.progress()))
        else:
            self._add("kind", scores.progress())
        self._add("news", scores.news)
        self._add("title", scores.turn(label_of(words, game.names[game.starter])))
        self._table(scores, [game.starter], game.players_in())

    def _winner(self, winner: Winner) -> None:
        game = winner.game
        self._add("large", winner.cheer(winner.names))
        if winner.has_a_story:
            pairs = zip(game.names, winner.wins)
            listed = [f"{label_of(self._words, name)}\xa0{wins}" for name, wins in pairs if wins]
            self._add("small", self._words["games_won"] + ": " + ", ".join(listed))
        seats = list(range(len(game.names)))
        self._table(winner, game.winners(), seats)
        self.rows = [self.rows[seat] for _, seat in sorted(zip(game.scores, seats))]

    def _table(self, scores: Scores, marked: list[int], still_in: list[int]) -> None:
        game = scores.game
        self.counted = "lives" if game.lives else "cards"
        for seat, figure in enumerate(scores.figures()):
            state = MARKED if seat in marked else "" if seat in still_in else OUT
            self.rows.append((label_of(self._words, game.names[seat]), figure, state))
        self._answers(scores.answers)

    def _home(self, home: Home) -> None:
        self._add("large", home.title)
        self._add("small", " · ".join(line.replace(" ", "\xa0") for line in home.brief))
        self._add("title", home.turn(home.starter))
        self._add("after", home.text)
        game = self._props.game
        for seat, name in enumerate(game.names):
            state = MARKED if seat == game.starter else ""
            self.rows.append((label_of(self._words, name), "", state))

    def _ready(self, ready: Ready) -> None:
        self.category, self.face = ready.category, ready.face
        self._add("large", ready.title)
        self._add("plain" if ready.title else "large", ready.text)  # a deck's rule has no title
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
        if row.safety and not burning.passing:
            self._add("after", self._words["safe_" + burning.category])

    def _read_aloud(self, burning: CardScreen) -> None:
        self._card(burning)
        text = burning.card.text if burning.card else ""
        self.spoken = ", ".join(list(text)) if CATEGORY[burning.category].spelt else text

    def _burning(self, burning: CardScreen) -> None:
        self._card(burning)
        if isinstance(burning, RelayScreen) and burning.last:
            last = Answers(burning.last.text, list(burning.last.answers))
            lead = lead_to_answers(last.card) if last.samples else last.card
            self._add("after previous", lead + ", ".join(last.samples))
        passing = burning.passing
        if not passing:
            return
        if passing.allows_safety:
            self.safety = self._words["safe_" + burning.category]
        for seat in passing.players:
            name = label_of(self._words, burning.names[seat])
            state = MARKED if seat == passing.holder else ""
            self.rows.append((name, "✓" if seat in passing.safe else "", state))
