"""What every screen has in common. By itself, it shows a title and a text until START."""

from passbomb.board import NEVER_MS
from passbomb.bomb.buttons import SELECT, START
from passbomb.display.art import MEDIUM
from passbomb.display.canvas import Canvas
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_HEIGHT, BODY_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from passbomb.bomb.effects import Step
    from passbomb.display.words import Words

BODY = (0, BODY_TOP + 1, WIDTH, BODY_HEIGHT - 1)
TURN_MS = 4_000
TURNS = 12  # then the first page stays, and the chip can rest


class Screen:
    """Shown until it is `done`. The web page reads its fields, and the toy has it draw them.

    The stage calls `draw` on an empty canvas for each new `page`, and `animate` for each new
    `frame`, to redraw only what moves.
    """

    title = text = ""
    start_does, select_does = "next", ""  # the keys of their texts
    has_menu = False  # whether SELECT ends it too, setting `wants_menu`
    done = wants_menu = False
    is_a_question = False
    guarded = False  # against the second half of a double tap
    counts_taps = False  # while the fuse burns
    sound: "Iterable[Step] | None" = None  # played as it appears
    steps_ahead: "Iterator[bool] | None" = None  # work between ticks, at most 40 ms a step
    age_ms = 0
    frame_ms = 0  # with `frames`: an animation that runs by the clock
    frames = 0

    def __init__(self, words: "Words") -> None:
        self.words = words

    def keys(self) -> tuple[str, str]:
        """What START and SELECT do."""
        start, select = self.start_does, self.select_does
        return self.words[start] if start else "", self.words[select] if select else ""

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title)
        canvas.paragraph(self.text, BODY, largest=MEDIUM)
        canvas.keys(*self.keys())

    def animate(self, canvas: Canvas) -> None:
        pass

    def page(self) -> int:
        return 0

    def frame(self) -> int:
        return min(self.age_ms // self.frame_ms, self.frames) if self.frames else 0

    def due_ms(self) -> int:
        if self.age_ms < self.frames * self.frame_ms:
            return self.frame_ms - self.age_ms % self.frame_ms
        return NEVER_MS

    def finished(self) -> bool:
        return self.done

    def press(self, event: int) -> bool:
        """True if the press deserves a click."""
        self.wants_menu = self.has_menu and event == SELECT
        self.done = self.wants_menu or (event == START and bool(self.start_does))
        return self.done


class Detour(Screen):
    """Stands for all the screens of another flow, which the stage then runs by itself.

    With `yield from`, every flow on the way would lie on the chip's small stack.
    """

    def __init__(self, flow: "Iterator[Screen]") -> None:
        self.flow = flow
        self.outcome: str | None = None  # what that flow returned


class TakingTurns(Screen):
    """Its pages take turns by the clock, so that none of them costs a press."""

    select_does = "menu"
    has_menu = True
    pages = 1

    def page(self) -> int:
        turn = self.age_ms // TURN_MS
        return turn % self.pages if turn < TURNS else 0

    def due_ms(self) -> int:
        turning = self.pages > 1 and self.age_ms < TURNS * TURN_MS
        return min(super().due_ms(), TURN_MS - self.age_ms % TURN_MS if turning else NEVER_MS)
