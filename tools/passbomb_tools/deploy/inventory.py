"""What a connected board runs and stores."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from passbomb.cards.deck import OWN_FOLDER, is_deck
from passbomb_tools.deploy.boards import OLDEST_MICROPYTHON, dotted
from passbomb_tools.deploy.bundle import MANIFEST_FILE, program_files
from passbomb_tools.deploy.connection import Connection, Identity, printable
from passbomb_tools.deploy.filesystem import BLOCK_BYTES
from passbomb_tools.deploy.ports import FROM_CIRCUITPYTHON

PACKAGE = "passbomb"
MAIN = "main.py"
LIBRARIES = "lib"  # where mip installs the bomb by itself
UNFINISHED_FILE = "passbomb.unfinished"  # exists from a flash's first change to its last
MANIFEST_MAX_BYTES = 65_536
DELETE_IT = "Save what you want of it, and delete it in Thonny."
GET_MICROPYTHON = (
    "Get a newer one from https://micropython.org/download/ and copy it onto the drive that "
    "appears when you plug the Pico in with BOOTSEL held. Copy the board's files off first, in "
    "Thonny: on a Pico 2, that can erase the last 4 kB of its storage (erratum RP2350-E10)."
)


class Manifest(NamedTuple):
    version: str | None
    digests: dict[str, str]


def parse_manifest(data: bytes) -> Manifest:
    """Whatever a damaged manifest says, only main.py and the package can be ours."""
    text = data.decode(errors="replace")
    version = re.search(r"^version (\S+)", text, re.MULTILINE)
    listed = re.findall(rf"^([0-9a-f]{{64}}) (main\.py|{PACKAGE}/\S+)\r?$", text, re.MULTILINE)
    return Manifest(printable(version[1]) if version else None, {p: d for d, p in listed})


@dataclass
class Inventory:
    """The root, the package and the own decks. The files in other folders are not listed."""

    files: dict[str, int]
    folders: set[str]
    manifest: Manifest
    free_blocks: int
    total_blocks: int
    too_deep: list[str]  # copies of the package in a folder where MicroPython does not look

    @property
    def paths(self) -> set[str]:
        return self.files.keys() | self.folders

    @property
    def decks(self) -> list[str]:
        return [path for path in self.inside(OWN_FOLDER) if is_deck(path.partition("/")[2])]

    def inside(self, folder: str) -> list[str]:
        return sorted(path for path in self.files if path.rpartition("/")[0] == folder)

    def shadows(self, paths: set[str]) -> list[str]:
        """The .py files that MicroPython would import in place of these .mpy files."""
        sources = {path.removesuffix(".mpy") + ".py" for path in paths if path.endswith(".mpy")}
        return sorted(sources & self.files.keys())


def take_inventory(board: Connection) -> Inventory:
    files, folders, waiting = {}, set(), [""]
    while waiting:
        for path, size in board.entries(waiting.pop()).items():
            if size is not None:
                files[path] = size
                continue
            folders.add(path)
            if path == OWN_FOLDER or path.split("/")[0] == PACKAGE:
                waiting.append(path)
    manifest = read_manifest(board)
    too_deep = _too_deep(board, folders)
    free, total = board.space()
    return Inventory(files, folders, manifest, free // BLOCK_BYTES, total // BLOCK_BYTES, too_deep)


def _too_deep(board: Connection, folders: set[str]) -> list[str]:
    """Someone has uploaded `firmware`, a build or the whole project, and not what is in it."""
    copies = []
    for top in sorted(path for path in folders if "/" not in path and path != LIBRARIES):
        inside = board.entries(top)
        if inside.get(f"{top}/firmware", 0) is None:
            inside |= board.entries(f"{top}/firmware")
        places = (f"{top}/{PACKAGE}", f"{top}/firmware/{PACKAGE}")
        copies += [path for path in places if inside.get(path, 0) is None]
    return copies


def name_too_deep(copy: str) -> str:
    return printable(f"A copy of the program lies too deep, at {copy}, where it cannot run.")


def read_manifest(board: Connection) -> Manifest:
    return parse_manifest(board.read(MANIFEST_FILE, MANIFEST_MAX_BYTES) or b"")


def describe(identity: Identity) -> str:
    name = "MicroPython" if identity.interpreter == "micropython" else identity.interpreter
    return printable(f"{identity.machine}, {name} {dotted(identity.version)}")


def unfit(identity: Identity) -> tuple[str, str] | None:
    """Why passbomb cannot run there, and the remedy."""
    if identity.interpreter == "circuitpython":
        return "This board runs CircuitPython.", FROM_CIRCUITPYTHON
    if identity.interpreter != "micropython" or identity.platform != "rp2":
        return (
            f"This is no Pico with MicroPython: {describe(identity)}.",
            "Choose another --port, or put MicroPython on your Pico with `passbomb uf2`.",
        )
    if identity.version < OLDEST_MICROPYTHON:
        needed = dotted(OLDEST_MICROPYTHON)
        found = dotted(identity.version)
        return f"MicroPython {found} is too old: passbomb needs {needed} or newer.", GET_MICROPYTHON
    ours = program_files()[f"{PACKAGE}/__init__.mpy"][1]
    if identity.mpy_version != ours:
        return (
            f"This MicroPython loads .mpy version {identity.mpy_version}, and ours is {ours}.",
            "Update passbomb, or install the MicroPython that `passbomb uf2` brings.",
        )
    return None
