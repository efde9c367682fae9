"""Reads and checks what `saving` wrote."""

import io
import json
import struct
from binascii import crc32, unhexlify

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck import PART, each_part
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.saves.saving import VERSION, Match, header
from passbomb.settings.table import NUMBERS, WORDS
from passbomb.settings.values import parse_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

MAX_BYTES = 32_768
_MOST_CARDS = 65_535


def decode(data: bytes) -> Match:
    return load(io.BytesIO(data))


def load(file: "IO[bytes]") -> Match:
    """Raises ValueError for anything but a whole save of a known version."""
    _require(file.seek(0, 2) <= MAX_BYTES)
    file.seek(0)
    first_line, checksum = file.read(30).partition(b"\n")[0], 0
    file.seek(len(first_line) + 1)
    while piece := file.read(256):  # a small heap has no gap for the whole file
        checksum = crc32(piece.rstrip(b"\r\n"), checksum)
    headers = [header(checksum, version) for version in range(1, VERSION + 1)]
    _require(first_line.strip() in headers)
    file.seek(len(first_line) + 1)
    try:
        match = _match(json.load(file))
    except (KeyError, TypeError, AttributeError, RuntimeError):
        raise ValueError("the saved game is incomplete")
    match.version = headers.index(first_line.strip()) + 1
    return match


def _match(state: "dict[str, Any]") -> Match:
    game, decks = _game(state), state["decks"]
    match = Match(game, state["language"], decks, state["fingerprint"], bool(state["tracking"]))
    match.difficulty = state.get("difficulty", "all")
    _require(match.difficulty in WORDS["difficulty"] and match.language.replace("-", "").isalpha())
    _require(decks is None or parse_value("decks", decks) == decks)
    match.people = [person.strip() for person in state.get("people", ())]
    _require(len(match.people) in (0, len(game.scores)))
    ready_game, lives = state.get("made_for", match.made_for)
    match.made_for = (ready_game, _number(lives, *NUMBERS["lives"]))
    for name, fields in state["stacks"].items():
        parts = unhexlify(fields[3]) if fields[3:] else b""
        for label, cards in state.get("parts", {}).get(name, ()):  # as version 2 has them
            parts += struct.pack(
                PART, _number(label, 0, 0xFFFFFFFF), _number(cards, 1, _MOST_CARDS)
            )
        if parts:
            _require(len(parts) % 6 == 0 and sum(n for _, n in each_part(parts)) == fields[0])
            match.parts[name] = parts
    return match


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the saved game is damaged")


def _number(value: object, low: int, high: int) -> int:
    if isinstance(value, int) and low <= value <= high:
        return value
    raise ValueError("the saved game has a number out of range")


def _game(state: "dict[str, Any]") -> Game:
    players = _number(len(state["scores"]), *NUMBERS["players"])

    def player(value: object) -> int:
        return _number(value, 0, players - 1)

    def group(values: list[object]) -> list[int]:
        return sorted({player(value) for value in values})

    stacks = {
        name: Stack(_number(size, 1, _MOST_CARDS), unhexlify(played), unhexlify(seen))
        for name, (size, played, seen, *_) in state["stacks"].items()
    }
    _require(bool(stacks) and all(name in CATEGORIES for name in stacks))
    rounds = _number(state["rounds"], *NUMBERS["rounds"])
    lives = _number(state.get("lives", 0), *NUMBERS["lives"])
    game = Game(players, rounds, stacks, player(state["starter"]), lives)
    game.scores = [_number(cards, 0, _MOST_CARDS) for cards in state["scores"]]
    game.finalists = group(state["finalists"])
    game.uncounted = _number(state.get("uncounted", 0), -_MOST_CARDS, _MOST_CARDS)
    game.is_ending = bool(state.get("is_ending", game.finalists and not rounds))
    _require(game.starter in game.players_in())
    if state["suspect"] is not None:
        game.suspect = player(state["suspect"])
        _require(game.suspect in game.players_in() and game.winner() is None)
    if state["last_entry"] is not None:
        loser, starter, finalists = state["last_entry"]
        game.last_entry = (player(loser), player(starter), group(finalists))
        _require(game.scores[loser] > 0 and game.suspect is None)
        _require(not finalists or (loser in finalists and len(game.last_entry[2]) > 1))
    return game
