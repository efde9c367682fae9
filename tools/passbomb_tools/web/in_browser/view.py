"""What the toy's screen offers, as texts and rows that the page sets in real type.

Any screen is drawn once more, on a canvas that only takes notes. Choices, scores and cards are
described by their contents, since the page has room for all of them at once.
"""

from passbomb.cards.categories import CATEGORY
from passbomb.display.art import GIANT, MEDIUM
from passbomb.display.canvas import WHITE, Canvas
from passbomb.display.typeset import BODY_HEIGHT
from passbomb.settings import changes
from passbomb.ui.screens.burning import CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Answers, Choice
from passbomb.ui.screens.home import Home
from passbomb.ui.screens.names import name_of
from passbomb.ui.screens.scores import Scores, Winner
from passbomb.ui.screens.screen import TURN_MS
from passbomb.ui.timer import CalmFace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from passbomb.ui.stage import Stage

_ANSWERS_SHOWN = 6


class _Weightless:
    """Stands for every font and picture. Nothing takes room, so no name is cut short."""

    cap_top = cap_height = height = pitch = 0

    def __getattr__(self, name: str) -> "_Weightless":
        return self

    def __getitem__(self, index: int) -> "_Weightless":
        return self

    def __call__(self, *measured: object) -> int:
        return 0

    def bitmap(self, index: int) -> tuple[bytes, int, int, int]:
        return b"", 0, 0, 0


class View(Canvas):
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._words = stage.words
        self._weightless: Any = _Weightless()
        self.texts = []
        self._styles: dict[str, str] = {}  # by text; the others are small
        self._rows: list[tuple[str, str, bool]] = []  # label, note, and whether it is marked
        self._keys = ("", "")
        self._spoken = ""

    def described(self) -> dict[str, object]:
        """As `page/view.js` describes it."""
        stage, screen = self._stage, self._stage.screen
        if isinstance(screen, Choice):
            self._choice(screen)
        elif isinstance(screen, (Scores, Winner)):
            self._scores(screen)
        elif isinstance(screen, CardScreen):
            self._burning(screen)
        elif isinstance(screen, ReadAloud):
            self._read_aloud(screen.card)
        elif isinstance(screen, Home):
            self._home(screen)
        else:
            screen.draw(self)
        if isinstance(screen, CalmFace):
            fuse = f"{stage.settings.fuse_min}–{stage.settings.fuse_max}"
            self._add(self._words.fill("seconds", fuse), "plain")
        if stage.bomb.buttons.are_deaf:
            self._add(self._words["hands_off"], "warning")
        texts = [text for at, text in enumerate(self.texts) if text not in self.texts[:at]]
        return {
            "screen": type(screen).__name__,
            "category": getattr(screen, "category", ""),
            "face": getattr(screen, "face", ""),
            "lines": [(self._styles.get(text, "small"), text) for text in texts if text],
            "rows": self._rows,
            "canChoose": isinstance(screen, Choice),
            "keys": self._keys,
            "spoken": self._spoken,
        }

    def _add(self, text: str, style: str = "small") -> None:
        self.texts.append(text)
        self._styles[text] = style

    def _choice(self, choice: Choice) -> None:
        self._add(choice.title, "title")
        notes = {option[2] for option in choice.options}
        shared = notes.pop() if len(notes) == 1 else ""
        self._add(shared)
        for at, (_, label, note) in enumerate(choice.options):
            self._rows.append((label, "" if shared else note, at == choice.index))
        self._answers(getattr(choice, "answers", None))
        self._keys = (self._words["ok"], self._words["down"])

    def _answers(self, answers: Answers | None) -> None:
        if answers:
            self._add(answers.card, "after")
        if answers and answers.answers:
            listed = ", ".join(answers.answers[:_ANSWERS_SHOWN])
            self._add(f"{self._words['answers']} {listed}", "after")

    def _scores(self, screen: Scores | Winner) -> None:
        screen.draw(self)  # for its keys
        self.texts = []
        scores = screen.scores if isinstance(screen, Winner) else screen
        if isinstance(screen, Winner):
            self._add(self._words.fill("wins", screen.name), "large")
        if not scores:
            return
        game = scores.game
        self._add(scores.news, "warning")
        first = len(self.texts)
        scores.draw_page(self, 0)  # a title, and then each name and its score
        if scores is screen:
            self._styles[self.texts[first]] = "title"
        cells = 2 * len(game.scores)
        self.texts, table = self.texts[:-cells], self.texts[-cells:]
        leader = game.starter if game.winner() is None else game.winner()
        for player in range(len(game.scores)):
            score = table[2 * player + 1] + ("\xa0♥" if game.lives else "")
            self._rows.append((name_of(self._words, scores.names, player), score, player == leader))
        self._answers(scores.answers)

    def _home(self, home: Home) -> None:
        """Both of its pages."""
        age_ms = home.age_ms
        for page in range(home.pages):
            home.age_ms = page * TURN_MS
            home.draw(self)
        home.age_ms = age_ms

    def _card(self, card: CardScreen) -> None:
        row = CATEGORY[card.category]
        card.draw_heading(self)
        self._styles[self.texts[-1]] = "kind"
        if card.text is None:
            self._add(self._words["turn_card"], "large")
        elif row.tiles:
            self._add(card.text, "tiles")
        else:
            self._add(card.text, "card" if row.question else "card short")
        if row.safety:
            self._add(self._words["safe_" + card.category], "after")

    def _read_aloud(self, card: CardScreen) -> None:
        self._card(card)
        self._keys = (self._words["light"], self._words["menu"])
        text = card.text or ""
        self._spoken = ", ".join(list(text)) if CATEGORY[card.category].spelt else text

    def _burning(self, card: CardScreen) -> None:
        self._card(card)
        passing, words = card.passing, self._words
        if not passing:
            return
        self._keys = (words["pass"], words["back"])
        if passing.allows_safety:
            self._add("SELECT, " + words["hold_" + card.category], "after")
        names = tuple(changes.people(self._stage.settings))
        for player in passing.players:
            note = "✓" if player in passing.safe else ""
            self._rows.append((name_of(words, names, player), note, player == passing.holder))

    # What a screen draws

    @property
    def art(self) -> "Any":
        return self._weightless

    def _leave_out(self, *details: object, **more: object) -> int:
        return 0

    fill = stamp = glyphs = _leave_out  # type: ignore[assignment]

    def fits(self, text: str, box: tuple[int, int, int, int], font: object) -> bool:
        return True

    def paragraph(
        self, text: str, box: tuple[int, int, int, int], largest: int = GIANT, ink: int = WHITE
    ) -> None:
        is_headline = largest < MEDIUM or (largest == MEDIUM and box[3] < BODY_HEIGHT // 2)
        self._add(text, "large" if is_headline else "plain")

    def heading(self, text: str) -> None:
        self._add(text, "title")

    def keys(self, start: str, select: str = "") -> None:
        self._keys = (start, select)
