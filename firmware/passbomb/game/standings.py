"""The rules of scoring: what each entry does to the table, and who is winning.

The fewest cards win. With lives, each card costs one, and the last player left wins. Once normal
play is over, only those with the fewest cards play on, so each boom puts one of them out.
"""

from passbomb.game import entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from passbomb.game.entries import Entry

MOST_AWAY = 12  # of more people who have left, the first to go is forgotten


def is_a_number(name: str) -> bool:
    """A person without a name is known by digits: "3" is Player 3."""
    return len(name) < 3 and name.isdigit()


def next_number(names: list[str], seats: int) -> str:
    """For someone who sits down at a table with that many seats taken."""
    return str(max([seats] + [int(name) for name in names if is_a_number(name)]) + 1)


class Person:
    def __init__(
        self, identity: int, name: str, cards: int = 0, wins: int = 0, left_after: int = 0
    ) -> None:
        self.identity = identity
        self.name = name
        self.cards = cards
        self.wins = wins  # of the earlier games at this table
        self.left_after = left_after  # the rounds that were played when they last left

    def fields(self) -> tuple[int, str, int, int, int]:
        return self.identity, self.name, self.cards, self.wins, self.left_after


class Standings:
    def __init__(self, people: list[Person], starter: int, rounds: int, lives: int) -> None:
        self.people = people  # clockwise; whoever has left keeps a place
        self.away: list[int] = []  # who has left, in that order
        self.turn = starter  # who begins the next round, if they are still in
        self.rounds = rounds  # 0: until a stack runs out
        self.lives = lives
        self.played = 0
        self.has_begun = False
        self.is_cut_off = False  # before its last round: by the table, or for want of cards
        self.is_shared = False

    def copy(self) -> "Standings":
        twin = Standings([], self.turn, self.rounds, self.lives)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.people = [Person(*person.fields()) for person in self.people]
        twin.away = self.away[:]
        return twin

    # What follows from the entries so far

    def person(self, identity: int) -> Person:
        for person in self.people:
            if person.identity == identity:
                return person
        raise ValueError("there is no such person")

    def seated(self) -> list[Person]:
        return [person for person in self.people if person.identity not in self.away]

    def _alive(self) -> list[Person]:
        return [person for person in self.seated() if not self.lives or person.cards < self.lives]

    def is_past_normal_play(self) -> bool:
        if self.is_cut_off:
            return True
        return not self._alive() if self.lives else 0 < self.rounds <= self.played

    def still_in(self) -> list[Person]:
        if not self.is_past_normal_play():
            return self._alive()
        fewest = min(person.cards for person in self.seated())
        return [person for person in self.seated() if person.cards == fewest]

    def winners(self) -> list[Person]:
        still_in = self.still_in()
        return still_in if len(still_in) == 1 or self.is_shared else []

    def starter(self) -> Person:
        """The first one who is still in, clockwise from whoever's turn it is."""
        at, still_in = self.people.index(self.person(self.turn)), self.still_in()
        return next(one for one in self.people[at:] + self.people[:at] if one in still_in)

    def next_number(self) -> str:
        return next_number([person.name for person in self.people], len(self.seated()))

    def last_place(self) -> int:
        """Of those who have a life left, so that nobody is out as they sit down."""
        return max(person.cards for person in self._alive() or self.seated())

    # What each entry does

    def apply(self, entry: "Entry") -> None:
        kind, details = entry[0], entry[1:]
        _EFFECTS[kind](self, *details)

    def _lost(self, identity: int, is_last: bool) -> None:
        self.person(identity).cards += 1
        self.played += 1
        self.turn = identity
        self._put_aside(is_last)

    def _put_aside(self, is_last: bool) -> None:
        self.has_begun = True
        if is_last and not (self.rounds or self.lives):
            self.is_cut_off = True

    def _ran_out(self, category: str, played: str) -> None:
        self._put_aside(is_last=True)

    def _joined(self, name: str, seat: int) -> None:
        identity = max(person.identity for person in self.people) + 1
        self._sit_down(Person(identity, name, self.last_place()), seat)

    def _sit_down(self, person: Person, seat: int) -> None:
        seated = self.seated()
        place = self.people.index(seated[seat]) if seat < len(seated) else len(self.people)
        self.people.insert(place, person)

    def _left(self, identity: int) -> None:
        self.person(identity).left_after = self.played
        self.away.append(identity)
        if len(self.away) > MOST_AWAY:
            self._forget(self.away[0])

    def _forget(self, identity: int) -> None:
        if self.turn == identity:
            self.turn = self.starter().identity
        self.people.remove(self.person(identity))
        self.away.remove(identity)

    def _came_back(self, identity: int, seat: int | None) -> None:
        person = self.person(identity)
        if self.played > person.left_after:  # sitting out rounds must not pay
            person.cards = max(person.cards, self.last_place())
        if seat is not None:
            self.people.remove(person)
            self._sit_down(person, seat)
        self.away.remove(identity)

    def _renamed(self, identity: int, name: str) -> None:
        self.person(identity).name = name

    def _reseated(self, *identities: int) -> None:
        self.people = [self.person(identity) for identity in list(identities) + self.away]

    def _set_rounds(self, rounds: int) -> None:
        self.rounds = rounds
        if not self.lives:  # the table wants another length, and so to play on until then
            self.is_cut_off = False

    def _set_lives(self, lives: int) -> None:
        self.lives = lives

    def _finished(self) -> None:
        self.is_cut_off = True

    def _shared(self) -> None:
        self.is_cut_off = self.is_shared = True

    def _new_game(self, starter: int, rounds: int, lives: int, is_afresh: bool) -> None:
        for winner in self.winners():
            winner.wins += 1
        for person in self.people:
            person.cards = person.left_after = 0
        self.turn, self.rounds, self.lives = starter, rounds, lives
        self.played = 0
        self.has_begun = self.is_cut_off = self.is_shared = False
        if is_afresh:
            self._begin_afresh()
        if len(self.seated()) == 1:  # the last game was won by staying, and a game takes two
            self._joined(self.next_number(), 1)

    def _begin_afresh(self) -> None:
        self.people, self.away = self.seated(), []
        for number, person in enumerate(self.people, 1):
            person.wins = 0
            if is_a_number(person.name):
                person.name = str(number)


_EFFECTS: "dict[str, Callable[..., None]]" = {
    entries.LOST: Standings._lost,
    entries.PUT_ASIDE: Standings._put_aside,
    entries.RAN_OUT: Standings._ran_out,
    entries.JOINED: Standings._joined,
    entries.LEFT: Standings._left,
    entries.CAME_BACK: Standings._came_back,
    entries.RENAMED: Standings._renamed,
    entries.RESEATED: Standings._reseated,
    entries.ROUNDS: Standings._set_rounds,
    entries.LIVES: Standings._set_lives,
    entries.FINISHED: Standings._finished,
    entries.SHARED: Standings._shared,
    entries.NEW_GAME: Standings._new_game,
}
