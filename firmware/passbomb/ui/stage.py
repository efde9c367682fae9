"""The stage shows one screen at a time, as a flow hands them out, and passes on the presses."""

from passbomb import jingles
from passbomb.board import NEVER_MS, Board
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import START
from passbomb.display.oled import Oled
from passbomb.roles.role import Role, set_up_bomb
from passbomb.saves import saving
from passbomb.settings.table import Settings
from passbomb.ui import evening
from passbomb.ui.props import Props
from passbomb.ui.screens.screen import Detour, Screen

# A guarded screen takes no START this soon after the last, or one that came while it was made.
DOUBLE_TAP_MS = 700
GLANCE_MS = 150


class Stage(Role):
    def __init__(self, board: Board, settings: Settings, bomb: Bomb, oled: Oled) -> None:
        self.props = Props(board, settings, bomb, oled)
        self._bomb = bomb
        self._canvas = self.props.canvas
        self._page = self._frame = 0
        self._is_new = self._shown_deaf = False
        self._since_press_ms = DOUBLE_TAP_MS
        self._detours = [Detour(evening.run(self.props))]
        self._show_the_next()

    def texts(self) -> list[str]:
        """What the screen says, for those who cannot see it."""
        return [text for text in self._canvas.texts if text]

    def is_a_game(self) -> bool:
        return self.props.settings.mode != "timer" or self.screen.is_a_question

    def counts_taps(self) -> bool:
        return self.screen.counts_taps

    def power_changes(self, is_on: bool) -> None:
        """A round that waits is in the save only while a press could light it."""
        props = self.props
        if props.next_round:
            saving.store(props.board, props.match, props.next_round if is_on else None)

    def press(self, event: int) -> None:
        screen = self.screen
        is_hasty = self._since_press_ms < DOUBLE_TAP_MS or screen.age_ms < GLANCE_MS
        if screen.finished() or (event == START and screen.guarded and is_hasty):
            return
        if screen.press(event):
            self._bomb.play(jingles.CLICK)
            self._since_press_ms = 0
            screen.guarded = False  # it has been seen

    def advance(self, ms: int) -> None:
        if self._since_press_ms < DOUBLE_TAP_MS:
            self._since_press_ms += ms
        if (self.screen.age_ms < NEVER_MS or self._bomb.ticking) and not self._is_new:
            self.screen.age_ms += ms

    def due_ms(self) -> int:
        return self.screen.due_ms()

    def has_work(self) -> bool:
        if self._bomb.player.effect is jingles.CLICK:  # drawing would stretch it into a beep
            return False
        has_moved = self.screen.frame() != self._frame
        return has_moved or self._is_new or self.screen.finished() or self._is_outdated()

    def makes_garbage(self) -> bool:
        return not self._is_new and (self.screen.finished() or self._is_outdated())

    def work(self) -> None:
        if self._is_new:  # its time starts only now, since the flow may have been busy for long
            self._is_new = False
            if self.screen.sound:
                self._bomb.play(self.screen.sound)
        elif self.screen.finished():
            self._show_the_next()
        elif self._is_outdated():
            self._draw()
        else:
            self._animate()

    def has_work_ahead(self) -> bool:
        return self.screen.steps_ahead is not None

    def work_ahead(self) -> None:
        steps = self.screen.steps_ahead
        if steps is not None and not next(steps, False):
            self.screen.steps_ahead = None

    def _is_outdated(self) -> bool:
        return self.screen.page() != self._page or self._bomb.buttons.are_deaf != self._shown_deaf

    def _show_the_next(self) -> None:
        props = self.props
        screen = self.screen = self._next_screen()
        screen.age_ms = 0
        self._is_new = not self._bomb.live
        if not self._bomb.live:  # the flow may have changed the settings
            set_up_bomb(self._bomb, props.settings)
        if screen is props.prepared:
            self._canvas.copy(props.backstage)
            self._page, self._frame = screen.page(), screen.frame()
            props.oled.show()
        else:
            self._draw()

    def _next_screen(self) -> Screen:
        while True:
            try:
                screen = next(self._detours[-1].flow)
            except StopIteration as end:
                self._detours.pop().outcome = end.value
                continue
            if not isinstance(screen, Detour):
                return screen
            self._detours.append(screen)

    def _draw(self) -> None:
        self._page, self._shown_deaf = self.screen.page(), self._bomb.buttons.are_deaf
        self._canvas.clear()
        self._canvas.instead_of_keys = self.props.words["hands_off"] if self._shown_deaf else ""
        self.screen.draw(self._canvas)
        self._animate()

    def _animate(self) -> None:
        self._frame = self.screen.frame()
        self.screen.animate(self._canvas)
        self.props.oled.show()
