"""The saved game: the line `passbomb save 3 <CRC-32 of the rest>`, then JSON."""

import json
from binascii import crc32, hexlify

from passbomb import storage
from passbomb.board import Board
from passbomb.game.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

VERSION = 3


class Match:
    """A game with its people and its cards. It follows the settings, as `changes.py` says."""

    def __init__(
        self,
        game: Game,
        language: str,
        decks: str | None,
        fingerprint: int,
        tracking: bool,
        difficulty: str = "all",
    ) -> None:
        self.game = game
        self.language = language
        self.decks = decks  # None: the table turns real cards
        self.fingerprint = fingerprint
        self.tracking = tracking
        self.difficulty = difficulty
        self.parts: dict[str, bytes] = {}  # what each stack is made of; version 1 does not say
        self.people: list[str] = []  # clockwise; earlier versions do not say
        self.made_for = ("party", game.lives)  # the ready game and the lives last asked for
        # The rest is not saved.
        self.version = VERSION
        self.cards: tuple[object, ...] = ()  # the settings for which its cards were opened
        self.news: list[str] = []  # to be shown before the scores
        self.has_begun = True  # False until its first fuse
        self.is_put_away = False


def header_for(body: bytes, version: int = VERSION) -> bytes:
    return header(crc32(body), version)


def header(crc: int, version: int) -> bytes:
    return f"passbomb save {version} {crc:08x}".encode()


def encode(match: Match) -> bytes:
    return b"".join(_pieces(match))


def _pieces(match: Match) -> "Iterator[bytes]":
    """With large decks, a small heap has no gap for the whole file."""
    yield header(checksum(match), VERSION) + b"\n"
    yield from _body(match)


def checksum(match: Match) -> int:
    total = 0
    for piece in _body(match):
        total = crc32(piece, total)
    return total


def _body(match: Match) -> "Iterator[bytes]":
    game = match.game
    state = {
        "language": match.language,
        "decks": match.decks,
        "difficulty": match.difficulty,
        "fingerprint": match.fingerprint,
        "tracking": match.tracking,
        "people": match.people,
        "made_for": match.made_for,
        "is_ending": game.is_ending,
        "uncounted": game.uncounted,
        "rounds": game.rounds,
        "lives": game.lives,
        "scores": game.scores,
        "starter": game.starter,
        "finalists": game.finalists,
        "suspect": game.suspect,
        "last_entry": game.last_entry,
    }
    yield json.dumps(state)[:-1].encode()
    lead = ', "stacks": {'
    for name, stack in game.stacks.items():
        yield f'{lead}"{name}": [{stack.size}'.encode()
        for marks in (stack.played, stack.seen, match.parts.get(name, b"")):
            yield from (b', "', hexlify(bytes(marks)), b'"')
        lead = "], "
    yield b"]}}"


def store(board: Board, match: Match) -> bool:
    """If it fails, the older save is renamed, so that nobody takes it for the current one."""
    if storage.write_pieces(board, storage.SAVE_FILE, _pieces(match)):
        storage.remove(board, storage.STALE_SAVE_FILE)
        return True
    try:
        board.rename(storage.SAVE_FILE, storage.STALE_SAVE_FILE)  # this needs no free space
    except OSError:
        pass
    return False
