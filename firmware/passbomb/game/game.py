"""A game is the record of what happened: an opening, and then entries.

Nothing is edited in place. Scores, turns and the winner are worked out from the entries in
`standings.py`, so Undo only has to drop the last one. A rematch is one more entry.

Players are numbered by their seats, from 0. A round is `draw`, then either `cancel`, or `explode`
and `lose`.
"""

from binascii import unhexlify

from passbomb.cards.categories import CATEGORIES
from passbomb.game import entries
from passbomb.game.stack import Stack
from passbomb.game.standings import Person, Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.game.dice import Chance
    from passbomb.game.entries import Entry

MOST_ENTRIES = 30  # older ones become part of the opening, so that a long game stays small


class Game:
    def __init__(
        self, players: int, rounds: int, stacks: dict[str, Stack], starter: int, lives: int = 0
    ) -> None:
        self.stacks = stacks
        people = [Person(seat, str(seat + 1)) for seat in range(players)]
        self.open_with(Standings(people, starter, rounds, lives), [])

    def open_with(self, opening: Standings, record: "list[Entry]") -> None:
        self.opening = opening
        self.entries = record
        self.open_round: Entry | None = None  # it joins the entries once it is lost or put aside
        self.now = opening.copy()
        for entry in record:
            self.now.apply(entry)

    def add(self, *entry: object) -> None:
        self.now.apply(entry)
        self.entries.append(entry)
        if len(self.entries) > MOST_ENTRIES:
            self.opening.apply(self.entries.pop(0))
        if self.now.winners():
            self.open_round = None

    def undo(self) -> None:
        """Takes back the last entry. A round that was over is open again, for another answer."""
        if self.open_round or not self.entries:
            self.open_round = None
            return
        entry = self.entries.pop()
        self.open_with(self.opening, self.entries)
        if entry[0] == entries.LOST:
            self.open_round = (entries.EXPLODED,) + entry[1:]
        elif entry[0] == entries.PUT_ASIDE:
            self.open_round = (entries.EXPLODED, None) + entry[1:]
        elif entry[0] == entries.RAN_OUT and entry[1] in self.stacks:
            self.stacks[entry[1]].put_back_all_but(unhexlify(entry[2]))

    # How it stands

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.now.seated()]

    @property
    def scores(self) -> list[int]:
        return [person.cards for person in self.now.seated()]

    @property
    def rounds(self) -> int:
        return self.now.rounds

    @property
    def lives(self) -> int:
        return self.now.lives

    @property
    def starter(self) -> int:
        return self._seats([self.now.starter()])[0]

    @property
    def finalists(self) -> list[int]:
        """From the end of normal play: who has the fewest cards."""
        return self.players_in() if self.now.is_past_normal_play() else []

    @property
    def suspect(self) -> int | None:
        """Who may have held the bomb, from the explosion until the loser is entered."""
        if not self.open_round or self.open_round[0] != entries.EXPLODED:
            return None
        for seat in self.players_in():
            if self.identity(seat) == self.open_round[1]:
                return seat
        return self.starter

    def was_put_aside(self) -> bool:
        """Whether nobody had taken the card of the round that Undo has opened again."""
        return self.open_round is not None and self.open_round[1] is None

    def played(self) -> int:
        return self.now.played

    def players_in(self) -> list[int]:
        return self._seats(self.now.still_in())

    def winners(self) -> list[int]:
        return self._seats(self.now.winners())

    def winner(self) -> int | None:
        """Of several who share the win, the first."""
        winners = self.winners()
        return winners[0] if winners else None

    def is_under_way(self) -> bool:
        """Whether ending it now would lose anything."""
        has_scores = self.played() or self.finalists or self.suspect is not None
        return bool(has_scores) and not self.now.winners()

    def identity(self, seat: int) -> int:
        return self.now.seated()[seat].identity

    def _seats(self, people: list[Person]) -> list[int]:
        return [seat for seat, person in enumerate(self.now.seated()) if person in people]

    # A round

    def open_stacks(self) -> list[str]:
        """The categories that can be rolled. When all are used up, they are shuffled again."""
        if not any(stack.left for stack in self.stacks.values()):
            self.reshuffle()
        return [name for name in CATEGORIES if name in self.stacks and self.stacks[name].left]

    def reshuffle(self) -> None:
        for stack in self.stacks.values():
            stack.reshuffle()

    def draw(self, category: str, chance: "Chance") -> int:
        return self.take(category, self.stacks[category].pick(chance))

    def take(self, category: str, card: int) -> int:
        """The fuse is lit for this card."""
        self.open_round = (entries.BEGUN, category, card)
        return self.stacks[category].take(card)

    def explode(self, holder: int) -> None:
        self.open_round = (entries.EXPLODED, self.identity(holder), self._is_last_round())

    def lose(self, player: int) -> None:
        if self.suspect is None or player not in self.players_in():
            raise ValueError("this player cannot take a card now")
        self._close_round(entries.LOST, self.identity(player))

    def cancel(self) -> None:
        """Nobody takes the card. Everyone has seen it, so it is put aside."""
        self._close_round(entries.PUT_ASIDE)

    def run_out(self, category: str) -> None:
        """The table says that a stack of real cards is empty."""
        self.add(entries.RAN_OUT, category, self.stacks[category].played.hex())
        self.stacks[category].take_all()

    def _close_round(self, *entry: object) -> None:
        self.add(*entry, self._is_last_round())
        self.open_round = None

    def _is_last_round(self) -> bool:
        """A round that Undo has opened again remembers it, as the stacks may be full by now."""
        if self.open_round and self.open_round[0] == entries.EXPLODED:
            return bool(self.open_round[2])
        return not all(stack.left for stack in self.stacks.values())
