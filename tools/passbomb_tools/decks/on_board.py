"""A user's decks as files on a board: what they are called there, and how many fit."""

import logging
import re
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path, PurePath

from passbomb.cards.choice import NOT_OWN, word_for
from passbomb.cards.deck import OWN_FOLDER
from passbomb_tools.decks.board_format import encode_deck
from passbomb_tools.decks.reader import read_deck
from passbomb_tools.errors import UserError

MOST_DECKS = 30
MOST_CARDS = 10_000


def check_limits(decks: Collection[bytes]) -> None:
    """The limits with which a whole evening is proven to fit the heap of a Pico W."""
    cards = sum(len([line for line in data.split(b"\n") if b"\t" in line]) for data in decks)
    if len(decks) > MOST_DECKS or cards > MOST_CARDS:
        raise UserError(
            f"A toy takes {MOST_DECKS} decks of your own, with {MOST_CARDS:,} cards in all. "
            f"That would be {len(decks)} with {cards:,}."
        )


def deck_path(name: str) -> str:
    """Where a deck of this name lies on the board. Only plain letters are safe everywhere."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return f"{OWN_FOLDER}/{re.sub('[^a-z0-9]+', '-', plain).strip('-')[:40] or 'own'}.txt"


def deck_files(decks: Sequence[Path]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for deck in dict.fromkeys(decks):
        path = deck_path(deck.stem)
        if path in files:
            raise UserError(f"Two decks would both be {path} on the board. Rename {deck}.")
        files[path] = encode_deck(read_deck(deck))
        check_limits(files.values())
        if (name := PurePath(path).stem) in NOT_OWN:
            logging.getLogger(__name__).warning(
                f"{deck}: '{name}' already has a meaning in the decks setting. "
                f"To choose yours alone, write decks={word_for(name)}."
            )
    return files


def spell_decks(which: str, present: Collection[str]) -> str:
    """The `decks` setting with each deck under its name on the board. `present` are their paths."""
    words = [*NOT_OWN, *(word_for(PurePath(path).stem) for path in present)]
    names = []
    for name in which.split(", "):
        spellings = [
            name.replace(" ", "-"),
            word_for(PurePath(deck_path(PurePath(name).stem)).stem),
        ]
        found = [one for one in spellings if one in words]
        if not found:
            raise UserError(
                f"decks={which}: there is no deck '{name}'. Add it with --deck FILE, or choose "
                f"from {', '.join(words)}."
            )
        names.append(found[0])
    return ", ".join(names)
