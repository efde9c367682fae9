"""Turns bouncing contacts into named events. A bomb needs only START; the whole toy has SELECT."""

from passbomb.board import CLOCK_MASK, NEVER_MS, OPEN_FOR_US, Board, Contact

NOTHING = 0
START = 1
START_TAPPED = 2  # let go before it counted as held
START_HELD = 3
SELECT = 4
SELECT_TAPPED = 5
SELECT_HELD = 6

CLOSED_FOR_US = 300  # longer than a spike of interference
START_HOLD_US = 3_000_000
SELECT_HOLD_US = 600_000
REST_MS = 1_000


class Button:
    """Of its three events, it gives the first at a press, and later one for a tap or a hold."""

    def __init__(
        self, board: Board, contact: Contact, events: tuple[int, int, int], hold_us: int
    ) -> None:
        self._board = board
        self._contact = contact
        self._pressed, self._tapped, self._held = events
        self._hold_us = hold_us
        self.is_pressed = False  # from a press that gave an event, until it is let go
        self._is_down = True  # it may be held from power-on: no event until it is seen at rest
        self._may_be_a_tap = False
        self._down_at = 0

    def poll(self) -> int:
        contact = self._contact
        if self._is_down:
            return self._poll_while_down()
        if contact.tapped or (contact.closed and self._stays_closed()):
            contact.tapped = contact.pressed_anew = False
            self._is_down = self.is_pressed = self._may_be_a_tap = True
            self._down_at = contact.since_us
            return self._pressed
        return NOTHING

    def due_ms(self) -> int:
        """The times are rounded up by 2 ms, as the bomb's count trails the clock."""
        contact = self._contact
        if contact.tapped or (contact.closed and not self._is_down):
            return 0  # a press from a busy moment is waiting
        if self._is_down and not contact.closed:
            return (OPEN_FOR_US - self._age(contact.since_us)) // 1000 + 2
        if self._may_be_a_tap:
            return (self._hold_us - self._age(self._down_at)) // 1000 + 2
        return NEVER_MS

    def _age(self, moment_us: int) -> int:
        return (self._board.now_us() - moment_us) & CLOCK_MASK

    def _stays_closed(self) -> bool:
        # An interrupt may change the contact between any two lines, so look again after timing.
        contact = self._contact
        since = contact.since_us
        while self._age(since) < CLOSED_FOR_US:
            pass
        return contact.closed and contact.since_us == since

    def _poll_while_down(self) -> int:
        contact = self._contact
        is_open = not contact.closed and self._age(contact.since_us) >= OPEN_FOR_US
        if is_open or contact.pressed_anew:
            event = self._tapped if self._may_be_a_tap else NOTHING
            self._is_down = self.is_pressed = self._may_be_a_tap = False
            return event
        if contact.closed and self._may_be_a_tap and self._age(self._down_at) >= self._hold_us:
            self._may_be_a_tap = False
            return self._held
        return NOTHING


class Buttons:
    def __init__(self, board: Board) -> None:
        self._start = Button(board, board.start, (START, START_TAPPED, START_HELD), START_HOLD_US)
        self._select = Button(
            board, board.select, (SELECT, SELECT_TAPPED, SELECT_HELD), SELECT_HOLD_US
        )
        self.are_deaf = False
        self._rested_ms = REST_MS

    def poll(self) -> int:
        event = self._start.poll() or self._select.poll()
        if event:
            self._rested_ms = 0
        return NOTHING if self.are_deaf else event

    def any_is_pressed(self) -> bool:
        return self._start.is_pressed or self._select.is_pressed

    def wait_for_rest(self) -> None:
        """A child taps on through the explosion. Hear nothing until those hands have stopped."""
        self.are_deaf = self._rested_ms < REST_MS

    def advance(self, ms: int) -> None:
        if self._rested_ms < REST_MS and not self.any_is_pressed():
            self._rested_ms += ms
            if self._rested_ms >= REST_MS:
                self.are_deaf = False

    def due_ms(self) -> int:
        due_ms = min(self._start.due_ms(), self._select.due_ms())
        return min(due_ms, REST_MS - self._rested_ms) if self.are_deaf else due_ms
