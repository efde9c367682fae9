"""What the toy is busy being: the plain bomb, the screen game or the self-test."""

from passbomb.board import NEVER_MS
from passbomb.bomb import Bomb
from passbomb.settings.table import Settings


def set_up_bomb(bomb: Bomb, settings: Settings) -> None:
    """The bomb knows nothing of settings, so whoever changes them calls this."""
    bomb.fuse_min = settings.fuse_min
    bomb.fuse_max = settings.fuse_max
    bomb.tempo = settings.tempo
    bomb.volume = settings.volume
    bomb.pitch = settings.pitch


class Role:
    """The loop hands its role the time and the presses, and lets it work when there is room."""

    finished = False  # only the self-test ends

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

    def has_work_ahead(self) -> bool:
        return False

    def work_ahead(self) -> None:
        """One longer step, in the silence between two ticks."""

    def makes_garbage(self) -> bool:
        """Whether the work that is waiting will leave much of it."""
        return False

    def is_a_game(self) -> bool:
        """In a game, a stray press could choose something. Elsewhere it only lights the fuse."""
        return False

    def counts_taps(self) -> bool:
        """Whether a tap means something while the fuse burns."""
        return False
