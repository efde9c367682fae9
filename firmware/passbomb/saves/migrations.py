"""Carries over a save of version 1 or 2, and `seen.txt` of version 1.

In those, only the cards of the chosen level had a number, and every label was a checksum of those.
`former_labels.txt` lists those labels for the built-in decks, as their cards have changed since.
"""

import struct
from binascii import crc32

from passbomb.board import Board
from passbomb.cards import seen_cards
from passbomb.cards.deck import OWN_FOLDER, PART, Deck, deck_paths, each_part, own_decks
from passbomb.cards.deck_format import LEVELS, is_dealt, read_lines
from passbomb.game.stack import Stack
from passbomb.settings import changes
from passbomb.settings.table import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from passbomb.saves.saving import Match

    Former = tuple[int, int, int]  # today's label and count, and a bit for each card it had

TABLE = "passbomb/saves/former_labels.txt"


def upgrade_seen(board: Board) -> None:
    old = {label: marks for label, marks in seen_cards.read(board) if marks}
    for label, (new, _, places) in _former_parts(board, old).items():
        marks = _spread(old.pop(label, 0), places)
        old[new] = old.get(new, 0) | marks
    seen_cards.write(board, old.items())


def upgrade_match(board: Board, match: "Match", settings: Settings) -> None:
    """Such a save says neither who plays nor which ready game, so the settings say it."""
    match.people = changes.people(settings, len(match.game.scores))
    match.made_for = (settings.game, match.game.lives)
    if match.version == 2:
        _relabel(board, match)
    elif match.version == 1 and match.decks:  # only a stack's size tells whether it has changed
        deck = Deck(board, deck_paths(board, match.language, match.decks))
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
            carried.append(seen_cards.join(match.parts[name], known))
        match.game.stacks[name] = Stack(sum(n for _, n, _ in new), *carried)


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
