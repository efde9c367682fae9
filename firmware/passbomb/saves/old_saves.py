"""Reads a save of version 1, 2 or 3: `passbomb save N <CRC-32 of the rest>`, then one JSON object.

Those held only the scores and one step of Undo. They become a game's opening and its first entries.
"""

import json
import struct
from binascii import crc32, unhexlify

from passbomb.cards.deck import PART
from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.saves.loading import DAMAGED, MAX_BYTES, checked
from passbomb.saves.match import Match, texts_of_play
from passbomb.settings.table import MOST_PLAYERS, Settings, value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any


def load(file: "IO[bytes]", settings: Settings) -> tuple[Match, int]:
    """The game and the save's version. Raises ValueError for anything but a whole save."""
    version = _checked_version(file)
    try:
        state = json.load(file)
        match = Match(_game(state, settings), texts_of_play(settings))
        _note_its_settings(match, state, settings)
        match.parts = _parts(state)
        return checked(match), version
    except (ValueError, LookupError, TypeError, AttributeError, RuntimeError, StopIteration):
        raise ValueError(DAMAGED)


def _checked_version(file: "IO[bytes]") -> int:
    """Leaves the file at its second line."""
    if file.seek(0, 2) <= MAX_BYTES:
        file.seek(0)
        first_line, checksum = file.read(30).partition(b"\n")[0], 0
        file.seek(len(first_line) + 1)
        while piece := file.read(256):  # a small heap has no gap for the whole file
            checksum = crc32(piece.rstrip(b"\r\n"), checksum)
        file.seek(len(first_line) + 1)
        for version in (1, 2, 3):
            if first_line.strip() == f"passbomb save {version} {checksum:08x}".encode():
                return version
    raise ValueError(DAMAGED)


def _count(value: object, most: int = 65_535) -> int:
    if isinstance(value, int) and 0 <= value <= most:
        return value
    raise ValueError


def _game(state: "dict[str, Any]", settings: Settings) -> Game:
    scores = [_count(cards) for cards in state["scores"]]
    stacks = {
        name: Stack(_count(fields[0]), unhexlify(fields[1]), unhexlify(fields[2]))
        for name, fields in state["stacks"].items()
    }
    rounds, lives = _count(state["rounds"]), _count(state.get("lives", 0))
    game = Game(_count(len(scores), MOST_PLAYERS), rounds, stacks, state["starter"], lives)
    opening = game.opening
    names = state.get("people") or settings.names  # before version 3, only the settings had names
    for person, name in zip(opening.people, names):
        person.name = name.strip()
    for person, cards in zip(opening.people, scores):
        person.cards = cards
    opening.played = sum(scores) + state.get("uncounted", 0)
    opening.has_begun = True
    is_ending = bool(state.get("is_ending", state["finalists"] and not rounds))
    record = []
    if state["last_entry"] is not None:  # step back, so that Undo still finds it
        loser, opening.turn, finalists_before = state["last_entry"]
        opening.person(opening.turn)
        opening.person(loser).cards = _count(scores[loser] - 1)
        opening.played -= 1
        opening.is_cut_off = is_ending and bool(finalists_before)
        record.append((entries.LOST, loser, is_ending))
    game.open_with(opening, record)
    if is_ending and not game.finalists:
        game.add(entries.FINISHED)
    _let_go_all_but(game, state["finalists"])
    if state["suspect"] is not None and not game.winners():
        game.open_round = (entries.EXPLODED, state["suspect"], False)
    return game


def _let_go_all_but(game: Game, finalists: list[int]) -> None:
    """Someone who had left a table of two still had a seat, and perhaps the fewest cards."""
    while finalists and (others := [p for p in game.now.still_in() if p.identity not in finalists]):
        game.add(entries.LEFT, others[0].identity)


def _note_its_settings(match: Match, state: "dict[str, Any]", settings: Settings) -> None:
    """Where the file says something else by now, the game will follow it."""
    known = match.known_settings
    known["game"], lives = state.get("made_for", (settings.game, match.game.lives))
    known["lives"], known["rounds"] = str(lives), str(match.game.rounds)
    known["language"] = str(state["language"])
    known["decks"] = str(state["decks"] or settings.decks)
    known["mode"] = "cards" if state["decks"] else "dice"
    names = [person.name for person in match.game.now.people]
    if names != table.names_in(settings):
        known["players"] = str(len(names))
        if tuple(names[: len(settings.names)]) != settings.names[: len(names)]:
            known["names"] = value_text(tuple(names))


def _parts(state: "dict[str, Any]") -> dict[str, bytes]:
    found = {}
    for name, fields in state["stacks"].items():
        parts = unhexlify(fields[3]) if len(fields) > 3 else b""  # as version 3 has them
        for label, cards in state.get("parts", {}).get(name, ()):  # and as version 2 has
            parts += struct.pack(PART, _count(label, 0xFFFFFFFF), _count(cards))
        if parts:
            found[name] = parts
    return found
