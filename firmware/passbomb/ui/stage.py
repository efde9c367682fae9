"""The stage shows one screen at a time, as a flow hands them out, and passes on the presses."""

from passbomb import jingles
from passbomb.board import NEVER_MS
from passbomb.bomb.buttons import START
from passbomb.roles.role import set_up_bomb
from passbomb.ui import evening
from passbomb.ui.props import Props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.board import Board
    from passbomb.bomb import Bomb
    from passbomb.display.oled import Oled
    from passbomb.settings.table import Settings
    from passbomb.ui.screens.screen import Screen

# A guarded screen takes no START this soon after the last, or one that came while it was made.
DOUBLE_TAP_MS = 700
GLANCE_MS = 150


class Stage(Props):
    def __init__(self, board: "Board", settings: "Settings", bomb: "Bomb", oled: "Oled") -> None:
        super().__init__(board, settings, bomb, oled)
        self._page = self._frame = 0
        self._is_new = self._shown_deaf = False
        self._since_press_ms = DOUBLE_TAP_MS
        self._flow = evening.run(self)
        self._show(next(self._flow))
        self.release()

    def caption(self) -> list[str]:
        """The texts on the screen, for those who cannot see it."""
        return self.canvas.texts

    def release(self) -> None:
        """Forget what was read of the fonts. Their file stays open: a small heap may have no gap
        for opening it again."""
        for font in self.canvas.art.fonts:
            font.release()

    def is_a_game(self) -> bool:
        return self.settings.mode != "timer" or self.screen.is_a_question

    def counts_taps(self) -> bool:
        return self.screen.counts_taps

    def press(self, event: int) -> None:
        screen = self.screen
        is_hasty = self._since_press_ms < DOUBLE_TAP_MS or screen.age_ms < GLANCE_MS
        if screen.finished() or (event == START and screen.guarded and is_hasty):
            return
        if screen.press(event):
            self.bomb.play(jingles.CLICK)
            self._since_press_ms = 0

    def advance(self, ms: int) -> None:
        if self._since_press_ms < DOUBLE_TAP_MS:
            self._since_press_ms += ms
        if self.screen.age_ms < NEVER_MS and not self._is_new:
            self.screen.age_ms += ms

    def due_ms(self) -> int:
        return self.screen.due_ms()

    def has_work(self) -> bool:
        if self.bomb.player.effect is jingles.CLICK:  # drawing would stretch it into a beep
            return False
        screen = self.screen
        moved = screen.frame() != self._frame or self._is_outdated()
        return moved or self._is_new or screen.finished() or self._may_idle()

    def _is_outdated(self) -> bool:
        return self.screen.page() != self._page or self.bomb.buttons.are_deaf != self._shown_deaf

    def _may_idle(self) -> bool:
        return bool(self.when_idle and self.oled.due_ms and not self.bomb.player.effect)

    def makes_garbage(self) -> bool:
        screen = self.screen
        is_redrawn = screen.finished() or self._is_outdated()
        return not self._is_new and (is_redrawn or self._may_idle())

    def work(self) -> None:
        screen = self.screen
        if self._is_new:  # its time starts only now, since the flow may have been busy for long
            self._is_new = False
            if screen.sound:
                self.bomb.play(screen.sound)
        elif not self.makes_garbage():
            self._animate()
        else:
            if screen.finished():
                self._show(next(self._flow))
            elif self._is_outdated():
                self._draw()
            elif self.when_idle:
                task, self.when_idle = self.when_idle, None
                task()
            set_up_bomb(self.bomb, self.settings)  # the flow may have changed them
            self.release()

    def _show(self, screen: "Screen") -> None:
        self.screen = screen
        screen.age_ms = 0
        self._is_new = not self.bomb.live
        if self.prepared and self.prepared[0] is screen:
            self.canvas.pixels[:] = self.backstage.pixels
            self.canvas.texts = self.prepared[1]
            self._page, self._frame = screen.page(), screen.frame()
            self.oled.show()
        else:
            self._draw()

    def _draw(self) -> None:
        self._page, self._shown_deaf = self.screen.page(), self.bomb.buttons.are_deaf
        self.canvas.clear()
        self.canvas.instead_of_keys = self.words["hands_off"] if self.bomb.buttons.are_deaf else ""
        self.screen.draw(self.canvas)
        self._animate()

    def _animate(self) -> None:
        self._frame = self.screen.frame()
        self.screen.animate(self.canvas)
        self.oled.show()
