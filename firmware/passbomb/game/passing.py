"""Who holds the bomb during one tracked round."""

from passbomb.cards.categories import CATEGORY


def next_clockwise(player: int, among: list[int]) -> int:
    """`among` is sorted, and need not contain the player."""
    for other in among:
        if other > player:
            return other
    return among[0]


class Passing:
    def __init__(self, players: list[int], holder: int, category: str) -> None:
        self.holder = holder
        self.safe: list[int] = []
        self.allows_safety = CATEGORY[category].safety
        self.players = players
        self._passer: int | None = None  # whose word can still be challenged

    def pass_on(self, safely: bool = False) -> None:
        """The last player who is not safe has nobody to pass to, and keeps the bomb."""
        takers = [p for p in self.players if p != self.holder and p not in self.safe]
        self._passer = self.holder if takers else None
        if takers:
            if safely and self.allows_safety:
                self.safe.append(self.holder)
            self.holder = next_clockwise(self.holder, takers)

    def take_back(self) -> None:
        """An upheld challenge: the last pass is undone, with any safety that it won."""
        if self._passer is not None:
            self.holder, self._passer = self._passer, None
            if self.holder in self.safe:
                self.safe.remove(self.holder)
