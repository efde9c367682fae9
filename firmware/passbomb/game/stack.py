"""A face-down stack of cards, known by number and kept as two bits a card."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.game.dice import Chance

# How many of its eight cards each byte of marks leaves. Relay picks a card between two ticks, and
# among thousands there is no time to count them.
_UNMARKED = bytes(bin(byte ^ 0xFF).count("1") for byte in range(256))

_MOST_RESTING = 8


class Stack:
    """Drawing at random from what is left deals like a shuffled stack, without a list of it."""

    def __init__(
        self,
        size: int,
        played: bytes | bytearray = b"",
        seen: bytes | bytearray = b"",
        left_out: bytes = b"",
    ) -> None:
        self.size = size
        length = (size + 7) // 8
        self.played = bytearray(played or length)  # in this game
        self.seen = bytearray(seen or length)  # in this game or a recent one
        self._left_out = left_out if any(left_out) else b""  # these are of another level
        if len(self.played) != length or len(self.seen) != length or length == 0:
            raise ValueError("not the marks of this stack")
        for at in range(length):
            self.seen[at] |= self.played[at]
        if self.seen[-1] >> size - 8 * (length - 1):
            raise ValueError("a mark beyond the last card")
        self.left = self._unmarked(self.played)
        self.unseen = self._unmarked(self.seen)
        self._last_taken: list[int] = []

    def _gone(self, marks: bytearray, resting: int = 0) -> bytes | bytearray:
        """Those that are marked, of another level, or have a bit in `resting`."""
        if not (self._left_out or resting):
            return marks
        gone = int.from_bytes(marks, "little") | int.from_bytes(self._left_out, "little") | resting
        return gone.to_bytes(len(marks), "little")

    def _unmarked(self, marks: bytearray) -> int:
        beyond_the_last = 8 * len(marks) - self.size
        return sum(_UNMARKED[byte] for byte in self._gone(marks)) - beyond_the_last

    def draw(self, chance: "Chance") -> int:
        return self.take(self.pick(chance))

    def pick(self, chance: "Chance") -> int:
        """The card that comes next. It stays in the stack."""
        if not self.unseen:
            for at, played in enumerate(self.played):
                other_levels = self._left_out[at] if self._left_out else 0
                self.seen[at] = self.seen[at] & other_levels | played
            self.unseen = self.left
        resting = self._resting()
        gone = self._gone(self.seen, sum(1 << card for card in resting))
        return _nth_unmarked(gone, chance(self.unseen - len(resting)))

    def _resting(self) -> list[int]:
        """After a new shuffle, the cards that came last must not be the first to come again."""
        due_again = [card for card in self._last_taken if not self.seen[card // 8] & 1 << card % 8]
        return due_again[: self.unseen - 1]

    def take(self, card: int) -> int:
        """Takes out the card that was picked."""
        at, bit = card // 8, 1 << card % 8
        if not self.played[at] & bit:
            self.left -= 1
        if not self.seen[at] & bit:
            self.unseen -= 1
        self.played[at] |= bit
        self.seen[at] |= bit
        earlier = [other for other in self._last_taken if other != card]
        self._last_taken = ([card] + earlier)[: min(_MOST_RESTING, (self.size + 1) // 2)]
        return card

    def take_all(self) -> None:
        self.seen[:] = self.played[:] = ((1 << self.size) - 1).to_bytes(len(self.seen), "little")
        self.left = self.unseen = 0

    def reshuffle(self) -> None:
        self.played = bytearray(len(self.played))
        self.left = self._unmarked(self.played)

    def put_back_all_but(self, played: bytes) -> None:
        """Takes back `take_all`, unless this is another stack by now."""
        if len(played) == len(self.played):
            self.played = bytearray(played)
        self.left = self._unmarked(self.played)


def _nth_unmarked(marks: bytes | bytearray, skip: int) -> int:
    for at, byte in enumerate(marks):
        if skip < _UNMARKED[byte]:
            return 8 * at + [bit for bit in range(8) if not byte >> bit & 1][skip]
        skip -= _UNMARKED[byte]
    raise IndexError("no card is left")
