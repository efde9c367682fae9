"""A whole game: rounds, scores, its end and the knock-out. Players are numbered from 0.

A round is `draw`, then either `cancel`, or `explode` and `lose`. The fewest cards win. With lives,
each card costs one, and the last player left wins.
"""

from passbomb.cards.categories import CATEGORIES
from passbomb.game.passing import next_clockwise
from passbomb.game.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.game.dice import Chance


class Game:
    def __init__(
        self, players: int, rounds: int, stacks: dict[str, Stack], starter: int, lives: int = 0
    ) -> None:
        self.lives = lives
        self.rounds = rounds  # 0: until a stack runs out
        self.stacks = stacks
        self.starter = starter
        self.scores = [0] * players
        self.finalists: list[int] = []  # from the end of normal play: who has the fewest cards
        self.suspect: int | None = None  # after an explosion, until the loser is entered
        # To undo: the last loser, and the starter and finalists before that entry.
        self.last_entry: tuple[int, int, list[int]] | None = None
        self.is_ending = False  # before its last round: by the table's wish, or for want of cards
        self.uncounted = 0  # rounds that the scores do not show, as people have come and gone

    def played(self) -> int:
        return sum(self.scores) + self.uncounted

    def players_in(self) -> list[int]:
        lives = self.lives
        return self.finalists or [p for p, n in enumerate(self.scores) if not lives or n < lives]

    def winner(self) -> int | None:
        players = self.players_in()
        return players[0] if len(players) == 1 else None

    def is_under_way(self) -> bool:
        """Whether ending it now would lose anything."""
        begun = self.played() or self.finalists or self.suspect is not None
        return bool(begun) and self.winner() is None

    def open_stacks(self) -> list[str]:
        """The categories that can be rolled. When all are used up, they are shuffled again."""
        if not any(stack.left for stack in self.stacks.values()):
            for stack in self.stacks.values():
                stack.reshuffle()
        return [name for name in CATEGORIES if name in self.stacks and self.stacks[name].left]

    def draw(self, category: str, chance: "Chance") -> int:
        return self.take(category, self.stacks[category].pick(chance))

    def take(self, category: str, card: int) -> int:
        """The fuse is lit for this card, which makes the last entry final."""
        self.last_entry = None
        return self.stacks[category].take(card)

    def run_out(self, category: str) -> None:
        """The table says that a stack of real cards is empty."""
        self.stacks[category].take_all()
        self.settle()

    def cancel(self) -> None:
        """Nobody takes the card. Everyone has seen it, so it is put aside."""
        self.suspect = None
        self.settle()

    def explode(self, holder: int) -> None:
        self.suspect = holder

    def lose(self, player: int) -> None:
        if self.suspect is None or player not in self.players_in():
            raise ValueError("this player cannot take a card now")
        self.last_entry = (player, self.starter, self.finalists)
        self.suspect = None
        self.scores[player] += 1
        self.starter = player
        self.finalists = [other for other in self.finalists if other != player]
        self.settle()

    def undo(self) -> None:
        """Take back the last `lose`, so that the loser can be entered again."""
        if self.last_entry:
            self.suspect, self.starter, self.finalists = self.last_entry
            self.scores[self.suspect] -= 1
            self.last_entry = None

    def finish(self, finalists: list[int] | None = None) -> None:
        """Now, among those with the fewest cards, or else among these."""
        self.is_ending = True
        if finalists:
            self.finalists, self.last_entry = finalists, None
        self.settle()

    def set_rounds(self, rounds: int) -> None:
        """A longer game goes on, even from its knock-out."""
        self.rounds = rounds
        if not self.lives:
            self.is_ending, self.finalists = False, []
            if self.last_entry:
                self.last_entry = self.last_entry[:2] + ([],)
        self.settle()

    def can_have(self, lives: int) -> bool:
        """Whether it could go on with these lives, and with the same players in it."""
        if self.finalists or (not lives and 0 < self.rounds <= self.played()):
            return False
        return all(max(self.scores) < limit for limit in (self.lives, lives) if limit)

    def reseat(self, seats: list[int | None]) -> None:
        """For each player from now on, their seat so far. None joins level with the last place."""
        played = self.played()
        last_place = max([n for n in self.scores if n < self.lives] or self.scores)
        nobody_is_out = len(self.players_in()) == len(self.scores)
        staying = sorted(old for old in seats if old is not None) or [0]

        def moved(group: list[int]) -> list[int]:
            return [new for new, old in enumerate(seats) if old in group]

        def starter(old: int) -> int:
            return (moved([old]) or moved([next_clockwise(old, staying)]) or [0])[0]

        self.scores = [last_place if old is None else self.scores[old] for old in seats]
        self.uncounted = played - sum(self.scores)
        self.finalists = [] if nobody_is_out else moved(self.finalists)
        self.starter = starter(self.starter)
        entry, self.last_entry = self.last_entry, None
        if entry and entry[0] in seats:
            finalists = moved(entry[2])
            if len(finalists) < 2:
                finalists = []
            self.last_entry = (seats.index(entry[0]), starter(entry[1]), finalists)
        self.settle()

    def settle(self) -> None:
        """Sees whether normal play is over, and that whoever starts is still in."""
        if not (self.rounds or self.lives or all(stack.left for stack in self.stacks.values())):
            self.is_ending = True
        players = self.players_in()
        is_played_out = not self.lives and 0 < self.rounds <= self.played()
        if (self.is_ending or is_played_out or not players) and not self.finalists:
            players = players or list(range(len(self.scores)))  # all who had lives have left
            fewest = min(self.scores[p] for p in players)
            self.finalists = [p for p in players if self.scores[p] == fewest]
        if self.starter not in self.players_in():
            self.starter = next_clockwise(self.starter, self.players_in())
