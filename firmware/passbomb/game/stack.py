"""A face-down stack of cards, known by number and kept as two bits a card."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.game.dice import Chance

_ONES_IN_NIBBLE = b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"


def _ones(byte: int) -> int:
    return _ONES_IN_NIBBLE[byte & 15] + _ONES_IN_NIBBLE[byte >> 4]


class Stack:
    """Drawing at random from what is left deals like a shuffled stack, without a list of it."""

    def __init__(
        self, size: int, played: bytes = b"", seen: bytes = b"", left_out: bytes = b""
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
        self._unseen = self._unmarked(self.seen)

    def _out(self, at: int) -> int:
        return self._left_out[at] if self._left_out else 0

    def _unmarked(self, marks: bytearray) -> int:
        return self.size - sum(_ones(byte | self._out(at)) for at, byte in enumerate(marks))

    def draw(self, chance: "Chance") -> int:
        return self.take(self.pick(chance))

    def pick(self, chance: "Chance") -> int:
        """The card that comes next. It stays in the stack."""
        if not self._unseen:
            for at, played in enumerate(self.played):
                self.seen[at] = self.seen[at] & self._out(at) | played
            self._unseen = self.left
        return self._unseen_card(chance(self._unseen))

    def take(self, card: int) -> int:
        """Takes out the card that was picked."""
        at, bit = card // 8, 1 << card % 8
        if not self.played[at] & bit:
            self.left -= 1
        if not self.seen[at] & bit:
            self._unseen -= 1
        self.played[at] |= bit
        self.seen[at] |= bit
        return card

    def take_all(self) -> None:
        self.seen[:] = self.played[:] = ((1 << self.size) - 1).to_bytes(len(self.seen), "little")
        self.left = self._unseen = 0

    def reshuffle(self) -> None:
        self.played = bytearray(len(self.played))
        self.left = self._unmarked(self.played)

    def put_back_all_but(self, played: bytes) -> None:
        """Takes back `take_all`, unless this is another stack by now."""
        if len(played) == len(self.played):
            self.played = bytearray(played)
        self.left = self._unmarked(self.played)

    def _unseen_card(self, skip: int) -> int:
        for at, seen in enumerate(self.seen):
            gone = seen | self._out(at)
            if skip < 8 - _ones(gone):
                return 8 * at + [bit for bit in range(8) if not gone >> bit & 1][skip]
            skip -= 8 - _ones(gone)
        raise IndexError("no card is left")
