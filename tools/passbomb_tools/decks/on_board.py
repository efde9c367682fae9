"""The decks of one's own on a board, and the files that they came from.

One file may give several decks, and two files may have a sheet of the same name. So the board
keeps a list of each deck that is not simply called like its file: `deck<TAB>file` on each line.
"""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from passbomb.cards.choice import NOT_OWN, word_for
from passbomb.cards.deck import OWN_FOLDER, is_deck
from passbomb_tools.decks.board_format import encode_deck
from passbomb_tools.decks.names import identity, name_in_1_2_0, name_on_a_board
from passbomb_tools.decks.reader import read_deck
from passbomb_tools.errors import UserError
from passbomb_tools.lists.cards import Card, card_lines

MOST_DECKS = 30
MOST_CARDS = 10_000
SOURCES_FILE = "deck_sources.txt"
_SOURCES_HEADER = "# passbomb deck sources 1"
_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods")

log = logging.getLogger(__name__)


class UsersFile(NamedTuple):
    name: str  # without its ending
    decks: dict[str, bytes]  # by the name that the user gave each; "" is the file's own

    def gives(self, name: str) -> bool:
        """Whether this is its name, or that of one of its decks."""
        own = {name_on_a_board(one) for one in (self.name, *self.decks) if one}
        return name_on_a_board(_without_ending(name)) in own


def read_files(paths: Sequence[Path]) -> list[UsersFile]:
    files: dict[str, UsersFile] = {}
    for path in dict.fromkeys(paths):
        if identity(path.stem) in files:
            raise UserError(f"Two of the files are called '{path.stem}'. Rename {path}.")
        spellings: dict[str, str] = {}
        decks: dict[str, list[Card]] = {}
        for card in read_deck(path):
            decks.setdefault(spellings.setdefault(identity(card.deck), card.deck), []).append(card)
        encoded = {name: encode_deck(cards) for name, cards in decks.items()}
        files[identity(path.stem)] = UsersFile(path.stem, encoded)
        _check_limits([data for file in files.values() for data in file.decks.values()])
    return list(files.values())


class OwnDecks:
    """Works out what adding and removing changes. `read` gives the contents of a board's file."""

    def __init__(
        self, paths: Collection[str] = (), read: Callable[[str], bytes | None] = lambda _: None
    ) -> None:
        self.paths = set(paths)  # of the files in the folder of decks
        self.added: dict[str, bytes] = {}
        self.removed: list[str] = []
        self._read = read
        self._stored_sources = read(SOURCES_FILE)
        self._sources = _parse_sources(self._stored_sources or b"")
        self._successors: dict[str, list[str]] = {}  # of a deck that its file no longer has

    @property
    def words(self) -> list[str]:
        """How the `decks` setting names them."""
        return [_word(path) for path in self._decks()]

    def files_to_write(self) -> dict[str, bytes]:
        """The list comes first, so that a flash that was cut off finds its decks again."""
        named = [path for path in self._decks() if self._source(path) != _name(path)]
        lines = [_SOURCES_HEADER, *(f"{_name(path)}\t{self._source(path)}" for path in named), ""]
        is_needed = named or self._stored_sources is not None
        return ({SOURCES_FILE: "\n".join(lines).encode()} if is_needed else {}) | self.added

    def find(self, name: str) -> list[str]:
        """A deck by its name, or all that were made from the file of this name."""
        given = PurePath(name)
        stem = _without_ending(name)
        is_a_file = stem != name
        of_the_file = [path for path in self._decks() if self._source(path) == identity(stem)]
        spellings = [_path(name), f"{OWN_FOLDER}/{given.name}", _path(name_on_a_board(stem))]
        deck = next((path for path in spellings if path in self.paths), None)
        if of_the_file and (is_a_file or deck is None or deck in of_the_file):
            return of_the_file
        is_anothers = is_a_file and deck in self._sources and deck != f"{OWN_FOLDER}/{given.name}"
        return [deck] if deck and not is_anothers else []

    def remove(self, paths: list[str]) -> None:
        self.paths -= set(paths)
        self.removed += paths

    def add(self, files: Sequence[UsersFile]) -> None:
        """Each file's decks take the place of those that it gave before."""
        for file in files:
            self._add(file)
        self.removed = [path for path in self.removed if path not in self.added]
        if files:
            _check_limits([self.added.get(one) or self._read(one) or b"" for one in self._decks()])

    def spell(self, which: str) -> str:
        """The `decks` setting with each deck under its name on the board."""
        words: list[str] = []
        for name in which.split(", "):
            word, found = name.replace(" ", "-"), self.find(name)
            if word in NOT_OWN or (word in self.words and not found):
                words.append(word)
            elif found:
                words += map(_word, found)
            else:
                raise UserError(
                    f"decks={which}: there is no deck '{name}'. Add it with --deck FILE, or "
                    f"choose from {', '.join([*NOT_OWN, *self.words])}."
                )
        return ", ".join(dict.fromkeys(words))

    def follow(self, which: str) -> str:
        """The `decks` setting, with the decks that have taken the place of those that it names."""
        words = [new for word in which.split(", ") for new in self._successors.get(word, [word])]
        return ", ".join(dict.fromkeys(words))

    def _decks(self) -> list[str]:
        return sorted(path for path in self.paths if is_deck(PurePosixPath(path).name))

    def _source(self, path: str) -> str:
        return self._sources.get(path, _name(path))

    def _add(self, file: UsersFile) -> None:
        earlier = [path for path in self._decks() if self._came_from(path, file)]
        self.remove(earlier)
        paths = []
        for deck, data in file.decks.items():
            path = self._free_path(file, deck, earlier)
            paths.append(path)
            self.paths.add(path)
            self.added[path], self._sources[path] = data, identity(file.name)
            _point_out_the_name(file.name, deck, path)
        new = [path for path in paths if path not in earlier] or paths
        for gone in {*earlier, _path(name_on_a_board(file.name))} - self.paths:
            self._successors[_word(gone)] = [_word(path) for path in new]

    def _came_from(self, path: str, file: UsersFile) -> bool:
        """Many files shared a name that 1.2.0 had cut. There, only the cards can tell."""
        if path in self._sources:
            return self._sources[path] == identity(file.name)
        if _name(path) == name_on_a_board(file.name):
            return True
        if _name(path) != name_in_1_2_0(file.name):
            return False
        old, new = _cards(self._read(path) or b""), _cards(*file.decks.values())
        return 2 * len(old & new) >= min(len(old), len(new))

    def _free_path(self, file: UsersFile, deck: str, earlier: list[str]) -> str:
        """A deck keeps the name that it has on the board."""
        usual = [name_on_a_board(deck or file.name)]
        usual.append(name_on_a_board(f"{file.name} {deck}") if deck else f"{usual[0]}-2")
        known = usual if deck else [*usual, name_in_1_2_0(file.name)]
        kept = [name for name in known if _path(name) in earlier]
        paths = map(_path, _then_numbered(kept + usual))
        return next(path for path in paths if path not in self.paths)


def _without_ending(name: str) -> str:
    return PurePath(name).stem if PurePath(name).suffix.lower() in _SUFFIXES else name


def _then_numbered(names: list[str]) -> Iterator[str]:
    yield from names
    yield from (f"{names[-1]}-{number}" for number in count(2))


def _point_out_the_name(file: str, deck: str, path: str) -> None:
    if _name(path) in NOT_OWN:
        log.warning(
            f"{file}: '{_name(path)}' already has a meaning in the decks setting. "
            f"To choose yours alone, write decks={_word(path)}."
        )
    elif _name(path) != name_in_1_2_0(deck or file):
        log.warning(f"Note: on the toy, {deck or file!r} is the deck {_name(path)}.")


def _path(name: str) -> str:
    return f"{OWN_FOLDER}/{name}.txt"


def _name(path: str) -> str:
    return PurePosixPath(path).stem


def _word(path: str) -> str:
    return word_for(_name(path))


def _parse_sources(data: bytes) -> dict[str, str]:
    pairs = (line.split("\t") for line in data.decode(errors="replace").splitlines())
    return {_path(pair[0]): pair[1] for pair in pairs if len(pair) == 2}


def _cards(*decks: bytes) -> set[bytes]:
    return {line.split(b"\t")[1] for deck in decks for line in card_lines(deck) if b"\t" in line}


def _check_limits(decks: Collection[bytes]) -> None:
    """The limits with which a whole evening is proven to fit the heap of a Pico W."""
    cards = sum(len(card_lines(deck)) for deck in decks)
    if len(decks) > MOST_DECKS or cards > MOST_CARDS:
        raise UserError(
            f"A toy takes {MOST_DECKS} decks of your own, with {MOST_CARDS:,} cards in all. "
            f"That would be {len(decks)} with {cards:,}."
        )
