"""Plays the toy in virtual time, as a family would, and tells what happens."""

import random
from collections.abc import Callable
from itertools import pairwise

from passbomb.board import Contact
from passbomb.ui.screens.answers import WhoHeldIt
from passbomb.ui.screens.burning import CardScreen
from passbomb.ui.screens.dialogs import Choice, Message, Shuffling
from passbomb.ui.screens.faces import CalmFace, Home
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.rolling import Ready, Tumble, Unlit
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.screen import Screen
from passbomb.ui.screens.winner import Winner
from passbomb_tools.sim.recording import Recording
from passbomb_tools.sim.toy import TAP_MS, Toy

PLAIN_ROUNDS = 2
READING_MS = 1_200
FILMED_TICKS = 4


def describe(screen: Screen) -> str:
    match screen:
        case Choice():
            return f"{screen.title} {screen.option.label}"
        case Message():
            return f"{screen.title} {screen.text}"
        case Home():
            return f"A new game. {screen.turn(screen.starter)}."
        case Winner():
            return screen.cheer(screen.names)
        case Scores():
            starter = label_of(screen.words, screen.game.names[screen.game.starter])
            return f"Cards taken: {screen.game.scores}. {screen.turn(starter)}."
        case Ready():
            return f"Category: {screen.category}" + (f", {screen.face}" if screen.face else "")
    return "The bomb waits"


class Demo:
    def __init__(
        self, toy: Toy, seed: int | None, say: Callable[[str], None], recording: Recording | None
    ) -> None:
        self._toy = toy
        self._chance = random.Random(seed)
        self._say = say
        self._recording = recording

    def run(self) -> None:
        toy = self._toy
        self._tell("Power on")
        self._wait(READING_MS)
        if toy.screen is None or isinstance(toy.screen, CalmFace):
            for _ in range(PLAIN_ROUNDS):
                self._round()
                self._wait(READING_MS)
            return
        while (screen := toy.screen) is not None:
            self._answer(screen)
            if isinstance(screen, Winner):
                self._tell(f"Final score: {screen.game.scores}")
            self._tell(describe(screen))
            self._still(type(screen).__name__.lower())
            if isinstance(screen, Winner):
                return
            if isinstance(screen, Unlit):
                self._round()
            else:
                self._tap(toy.board.start)
            self._wait(READING_MS)
            while isinstance(toy.screen, Tumble | Shuffling):
                self._wait(READING_MS)

    def _answer(self, screen: Screen) -> None:
        """Without tracking nobody knows who held it, so the demonstration makes that up."""
        stage = self._toy.app.stage
        if not isinstance(screen, WhoHeldIt):
            return
        if screen.answers and screen.answers.samples:
            self._tell("Answers: " + ", ".join(screen.answers.samples[:4]))
        if stage and stage.props.settings.tracking == "off":
            for _ in range(self._chance.randrange(4)):
                self._tap(self._toy.board.select)

    def _round(self) -> None:
        toy = self._toy
        board, bomb = toy.board, toy.app.bomb
        mark = len(board.outputs)
        self._tell("START: the fuse is lit")
        self._tap(board.start)
        screen = toy.screen
        if isinstance(screen, CardScreen):
            self._tell(f"Card: {toy.card or '(a real one)'}")
        self._still("ticking")
        while bomb.ticking:
            card = toy.card
            if screen and screen.counts_taps and self._chance.random() < 0.02:
                board.press(board.start, TAP_MS * 1000)
            self._step(filmed=bomb.ticks <= FILMED_TICKS)
            if toy.card and toy.card != card:
                self._tell(f"Card: {toy.card}")
        outputs = board.outputs[mark - 1 :]
        pairs = pairwise(outputs)
        onsets = [now.at_us / 1000 for was, now in pairs if now.light and not was.light]
        ticks, boom = onsets[: bomb.ticks], board.time_us / 1000
        gaps = (
            f"{ticks[1] - ticks[0]:.0f} ms apart at first, {ticks[-1] - ticks[-2]:.0f} ms at last"
        )
        self._tell(f"BOOM after {(boom - ticks[0]) / 1000:.1f} s and {len(ticks)} ticks, {gaps}")
        self._wait(400)
        self._still("explosion")
        while bomb.live:
            self._step()

    def _tap(self, contact: Contact) -> None:
        self._toy.board.press(contact, TAP_MS * 1000)
        self._wait(300)

    def _wait(self, ms: int) -> None:
        end = self._toy.board.time_us + ms * 1000
        while self._toy.board.time_us < end:
            self._step()

    def _step(self, filmed: bool = True) -> None:
        """To the next change of the LED, or a tenth of a second, between pictures."""
        toy = self._toy
        board, began = toy.board, toy.board.time_us
        lit, ticking = bool(board.outputs[-1].light), toy.app.bomb.ticking
        toy.run(
            100,
            until=lambda: bool(board.outputs[-1].light) != lit or toy.app.bomb.ticking != ticking,
        )
        was_lit = bool(board.outputs[-1].light)
        if toy.app.bomb.ticking == ticking:
            toy.run(80, until=lambda: toy.app.oled.due_ms or toy.app.bomb.ticking != ticking)
        if self._recording and filmed:
            self._recording.film(60 if was_lit and ticking else (board.time_us - began) // 1000)

    def _still(self, name: str) -> None:
        if self._recording:
            self._recording.still(name)

    def _tell(self, event: str) -> None:
        self._say(timed(self._toy.board.time_us, event))


def timed(time_us: int, event: str) -> str:
    minutes, seconds = divmod(time_us / 1e6, 60)
    return f"{minutes:3.0f}:{seconds:04.1f}  {event}"
