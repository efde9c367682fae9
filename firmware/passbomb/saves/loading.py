"""Reads what `saving.py` wrote."""

import json
from binascii import crc32, unhexlify

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck import each_part
from passbomb.cards.deck_format import read_lines
from passbomb.game import entries
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.game.standings import Person, Standings
from passbomb.saves.match import Match
from passbomb.saves.saving import HEADER, OPENING_FIELDS, last_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Any

    from passbomb.game.entries import Entry

MAX_BYTES = 32_768
DAMAGED = "the saved game is damaged"


def load(file: "IO[bytes]") -> Match:
    """Raises ValueError for anything but a whole save of this version."""
    if file.seek(0, 2) > MAX_BYTES:
        raise ValueError(DAMAGED)
    file.seek(0)
    reading = _Reading()
    try:
        for record in _records(file):
            reading.take(record[0], record[1:])
        return reading.match()
    except (ValueError, LookupError, TypeError, StopIteration):
        raise ValueError(DAMAGED)


def _records(file: "IO[bytes]") -> "Iterator[list[Any]]":
    lines = (line.strip() for line in read_lines(file))
    if next(lines) == HEADER:
        checksum = 0
        for line in lines:
            if line == last_line(checksum):
                return
            checksum = crc32(line, checksum)
            yield json.loads(line.decode())
    raise ValueError


class _Reading:
    """What the lines so far have said."""

    def __init__(self) -> None:
        self._settings: dict[str, str] = {}
        self._opening = Standings([], 0, 0, 0)
        self._entries: list[Entry] = []
        self._open_round: Entry | None = None
        self._sizes: dict[str, int] = {}
        self._bytes: dict[str, dict[str, bytes]] = {"played": {}, "seen": {}, "parts": {}}

    def take(self, kind: str, details: "list[Any]") -> None:
        if kind == "setting":
            self._settings[details[0]] = details[1]
        elif kind == "opening":
            for field in OPENING_FIELDS:
                setattr(self._opening, field, details[0][field])
        elif kind == "person":
            self._opening.people.append(Person(*details))
        elif kind == "entry":
            self._entries.append(tuple(details))
        elif kind == "round":
            self._open_round = tuple(details)
        elif kind == "stack":
            self._sizes[details[0]] = details[1]
        else:
            category, digits = details
            self._bytes[kind][category] = self._bytes[kind].get(category, b"") + unhexlify(digits)

    def match(self) -> Match:
        played, seen = self._bytes["played"], self._bytes["seen"]
        stacks = {name: Stack(size, played[name], seen[name]) for name, size in self._sizes.items()}
        game = Game(0, 0, stacks, 0)
        game.open_with(self._opening, self._entries)
        game.open_round = self._open_round
        if game.open_round and game.open_round[0] == entries.BEGUN:  # its card may have been seen
            game.take(*game.open_round[1:])
        match = Match(game, self._settings)
        match.parts = self._bytes["parts"]
        return checked(match)


def checked(match: Match) -> Match:
    """Raises ValueError if its parts do not fit together."""
    stacks = match.game.stacks
    sizes = {name: sum(cards for _, cards in each_part(match.parts[name])) for name in match.parts}
    has_known_stacks = all(name in CATEGORIES for name in stacks)
    has_whole_stacks = all(stacks[name].size == sizes[name] for name in sizes)
    has_a_starter = match.game.starter in match.game.players_in()
    if not (has_known_stacks and has_whole_stacks and has_a_starter):
        raise ValueError(DAMAGED)
    return match
