"""Relay: a new card at every pass.

The holder answers, presses START and passes the bomb on. The last card stays in small type with its
answer, so that the table can object, and SELECT brings it back. All else is the usual round.

This file is the model for another game: a `Round` that puts its own screen under the burning fuse.
"""

from passbomb.bomb.buttons import SELECT_HELD, SELECT_TAPPED, START
from passbomb.cards.deck import DrawnCard
from passbomb.display.art import Sheet, to_glyphs
from passbomb.display.canvas import KEYS_TOP, WHITE, Canvas, finish
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_TOP
from passbomb.ui.round import Round
from passbomb.ui.screens.answers import lead_to_answers
from passbomb.ui.screens.burning import LINE, CardScreen
from passbomb.ui.screens.names import shortened
from passbomb.ui.screens.rolling import Ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.screens.screen import Screen

DOUBLE_TAP_MS = 500  # nobody answers a card sooner
_TURNING = -1  # a frame


class Relay(Round):
    def ready_screen(self, burning: CardScreen) -> "Screen":
        screen = super().ready_screen(burning)
        if isinstance(screen, Ready):
            screen.example = self.props.words["how_to_relay"]
        return screen

    def card_screen(self, number: int) -> CardScreen:
        return RelayScreen(self, number)

    def end(self, burning: CardScreen) -> "Iterator[Screen]":
        is_marathon = not (self.game.rounds or self.game.lives)
        if is_marathon and isinstance(burning, RelayScreen) and burning.has_run_out:
            self.game.stacks[self.category].take_all()  # that ends the game
        return super().end(burning)


class _Turn:
    """What the screen shows to one holder."""

    def __init__(self, number: int, card: DrawnCard | None, last: "_Turn | None" = None) -> None:
        self.number = number
        self.card = card
        self.last = last


class RelayScreen(CardScreen):
    """Drawing a card takes longer than a tick may wait, so the next one is drawn ahead in steps."""

    counts_taps = True
    start_does, select_does = "pass", "back"

    def __init__(self, relay: Relay, number: int) -> None:
        props = self._props = relay.props
        card = props.card(relay.category, number)
        passing, names = relay.passing(), relay.game.names
        super().__init__(props.words, props.bomb, relay.category, relay.face, card, passing, names)
        self.has_run_out = False
        self._stack = relay.game.stacks[relay.category]
        self._keys = self.keys()  # between ticks there is no time to look them up
        self._turn = _Turn(number, card)
        self._backstage: _Turn | None = None  # once it is drawn there
        self.steps_ahead = self._draw_the_next(None)
        self._must_turn = False
        self._turned_at = 0  # its `age_ms` then

    @property
    def last(self) -> DrawnCard | None:
        return self._turn.last.card if self._turn.last else None

    def press(self, event: int) -> bool:
        is_safe = event == SELECT_HELD and self.passing is not None and self.passing.allows_safety
        is_hasty = self._must_turn or self.age_ms - self._turned_at < DOUBLE_TAP_MS
        if (event == START or is_safe) and not is_hasty:
            self._must_turn = True
        elif event == SELECT_TAPPED and self._turn.last and not self._must_turn:
            self._must_turn, self._backstage = True, None
            self.steps_ahead = self._draw_backstage(self._turn.last)
        else:
            self._bomb.press(event)  # it may be held, to put the fuse out
            return False
        return super().press(event)

    def frame(self) -> int:
        return _TURNING if self._must_turn and self._backstage else super().frame()

    def draw(self, canvas: Canvas) -> None:
        if self.seats:
            self.seats.draw(canvas)
        finish(self._draw_in_steps(canvas, self._turn))
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        if self._must_turn and self._backstage:
            self._turn_to(self._backstage)
            canvas.copy(self._props.backstage)
            if self.seats:
                self.seats.forget_what_is_shown()
        super().animate(canvas)

    def _turn_to(self, turn: _Turn) -> None:
        displaced = self._turn.number if turn is self._turn.last else None
        self._turn, self._turned_at = turn, self.age_ms
        self.show(turn.card)
        self._stack.take(turn.number)
        self._must_turn, self._backstage = False, None
        self.steps_ahead = self._draw_the_next(displaced)

    def _draw_the_next(self, displaced: int | None) -> "Iterator[bool]":
        """A card that SELECT has displaced comes next again."""
        number = self._pick() if displaced is None else displaced
        yield True
        card = self._props.card(self.category, number)
        yield True
        yield from self._draw_backstage(_Turn(number, card, _Turn(self._turn.number, self.card)))

    def _pick(self) -> int:
        if not self._stack.left:
            self.has_run_out = True
            self._stack.reshuffle()
        return self._stack.pick(self._props.board.random_below)

    def _draw_backstage(self, turn: _Turn) -> "Iterator[bool]":
        self._props.backstage.clear()
        yield from self._draw_in_steps(self._props.backstage, turn)
        self._backstage = turn

    def _draw_in_steps(self, canvas: Canvas, turn: _Turn) -> "Iterator[bool]":
        last = turn.last and turn.last.card
        lines = _in_brief(canvas.art.small, last, 1 if self.seats else 2) if last else []
        bottom = KEYS_TOP - 2 - LINE * max(0, len(lines) - 1)
        yield True
        yield from self.draw_card_in_steps(
            canvas, turn.card, BODY_TOP + 1 if self.seats else 0, bottom
        )
        if lines:
            canvas.fill(0, bottom, WIDTH, 1, WHITE)
        else:
            canvas.keys(*self._keys)
        for row, line in enumerate(lines):
            yield True
            canvas.centred(canvas.art.small, line, WIDTH // 2, bottom + 2 + LINE * row)


def _in_brief(font: Sheet, card: DrawnCard, most_lines: int) -> list[str]:
    """The card and its answers, on as few lines as will do. Both give way if they must."""
    answers = ", ".join(card.answers[:3])
    lead = lead_to_answers(card.text) if answers else card.text
    if shortened(font, lead + answers, WIDTH) == lead + answers or not answers:
        return [_cut(font, lead + answers, WIDTH)]
    if most_lines > 1:
        return [_cut(font, card.text, WIDTH), _cut(font, answers, WIDTH)]
    return [_cut(font, _cut(font, lead, WIDTH // 2).rstrip() + " " + answers, WIDTH)]


def _cut(font: Sheet, text: str, width: int) -> str:
    fits = shortened(font, text, width) == text
    return text if fits else shortened(font, text, width - font.measure(to_glyphs("…"))) + "…"
