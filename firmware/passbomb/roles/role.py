"""What the toy is busy being: the plain bomb, the screen game or the self-test."""

from passbomb.board import NEVER_MS


class Role:
    """The loop hands its role the time and the presses, and lets it work when there is room."""

    finished = False  # only the self-test ends
    is_deaf = False  # after an explosion, until the buttons have rested

    def press(self, event: int) -> None:
        pass

    def advance(self, ms: int) -> None:
        pass

    def due_ms(self) -> int:
        return NEVER_MS

    def has_work(self) -> bool:
        return False

    def work(self) -> None:
        pass

    def makes_garbage(self) -> bool:
        """Whether the work that is waiting will leave much of it."""
        return False

    def is_a_game(self) -> bool:
        """In a game, a stray press could choose something. Elsewhere it only lights the fuse."""
        return False

    def counts_taps(self) -> bool:
        """Whether a tap means something while the fuse burns."""
        return False
