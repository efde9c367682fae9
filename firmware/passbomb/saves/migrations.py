"""Carries over the saves of earlier releases, and `seen.txt` of version 1.

Before save 3, only the cards of the chosen level had a number, and every label was a checksum of
those. `former_labels.txt` lists such labels for the built-in decks, whose cards have changed since.
"""

import struct
from binascii import crc32

from passbomb.board import Board
from passbomb.cards import seen_cards
from passbomb.cards.choice import deck_paths, own_decks
from passbomb.cards.deck import OWN_FOLDER, PART, each_part
from passbomb.cards.deck_format import LEVELS, is_dealt, read_lines
from passbomb.cards.deck_scan import open_decks
from passbomb.game.stack import Stack
from passbomb.saves import old_saves
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from passbomb.saves.match import Match

    Former = tuple[int, int, int]  # today's label and count, and a bit for each card it had

TABLE = "passbomb/saves/former_labels.txt"


def upgrade_seen(board: Board) -> None:
    old = {label: marks for label, marks in seen_cards.read(board) if marks}
    for label, (new, _, places) in _former_parts(board, old).items():
        marks = _spread(old.pop(label, 0), places)
        old[new] = old.get(new, 0) | marks
    seen_cards.write(board, old.items())


def upgraded_match(board: Board, path: str, settings: Settings) -> "Match":
    """Raises ValueError if the save is damaged."""
    with board.open(path, "rb") as file:
        match, version = old_saves.load(file, settings)
    if version == 2:
        _relabel(board, match)
    elif version == 1 and match.known_settings["mode"] == "cards":
        _label_by_size(board, match)
    return match


def _label_by_size(board: Board, match: "Match") -> None:
    """Version 1 has no labels, so only a stack's size tells whether its cards have changed."""
    then = Settings()
    then.language = match.known_settings["language"]
    then.decks = match.known_settings["decks"].replace("all", "builtin, own")
    deck = open_decks(board, deck_paths(board, then))
    for name, stack in match.game.stacks.items():
        if stack.size == deck.counts[name]:
            match.parts[name] = deck.parts[name]


def _relabel(board: Board, match: "Match") -> None:
    labels = [label for parts in match.parts.values() for label, _ in each_part(parts)]
    former = _former_parts(board, labels)
    for name, parts in list(match.parts.items()):
        new = [former.get(label, (label, n, (1 << n) - 1)) for label, n in each_part(parts)]
        match.parts[name] = b"".join(struct.pack(PART, label, n) for label, n, _ in new)
        stack, carried = match.game.stacks[name], []
        for old in (stack.played, stack.seen):
            pairs = zip(new, seen_cards.split(parts, old))
            known = [(label, _spread(marks, places)) for (label, _, places), (_, marks) in pairs]
            carried.append(known)
        played, seen = carried
        seen += seen_cards.read(board)  # at other levels, of which this stack knew nothing
        parts = match.parts[name]
        size = sum(n for _, n, _ in new)
        match.game.stacks[name] = Stack(
            size, seen_cards.join(parts, played), seen_cards.join(parts, seen)
        )


def _spread(marks: int, places: int) -> int:
    """The nth bit of `marks` goes to the nth place."""
    spread = at = 0
    while marks and places >> at:
        if places >> at & 1:
            spread |= (marks & 1) << at
            marks >>= 1
        at += 1
    return spread


def _former_parts(board: Board, wanted: "Container[int]") -> "dict[int, Former]":
    found = {}
    for path in [TABLE] + [f"{OWN_FOLDER}/{name}.txt" for name in own_decks(board)]:
        try:
            parts = _listed(board) if path == TABLE else _of_own_deck(board, path)
            found.update({label: former for label, former in parts if label in wanted})
        except (OSError, ValueError):
            pass
    return found


def _listed(board: Board) -> "Iterator[tuple[int, Former]]":
    with board.open(TABLE, "rb") as file:
        for line in read_lines(file):
            if line.strip() and not line.startswith(b"#"):
                old, new, count, places = (int(word, 16) for word in line.decode().split())
                yield old, (new, count, places)


def _of_own_deck(board: Board, path: str) -> "Iterator[tuple[int, Former]]":
    piles: dict[bytes, dict[str, list[int]]] = {}  # by category and level: checksum, count, places
    with board.open(path, "rb") as file:
        lines = read_lines(file)
        if not next(lines).strip().endswith(b"2"):  # it has no levels
            return
        for fields in (line.split(b"\t") for line in lines if b"\t" in line):
            pile = piles.setdefault(fields[0], {one: [0, 0, 0] for one in ("all",) + LEVELS})
            place = 1 << pile["all"][1]
            for level, (checksum, count, places) in list(pile.items()):
                if is_dealt(b"\t".join(fields), level):
                    pile[level] = [crc32(fields[1].strip(), checksum), count + 1, places | place]
    for pile in piles.values():
        for level in LEVELS:
            yield pile[level][0], (pile["all"][0], pile["all"][1], pile[level][2])
