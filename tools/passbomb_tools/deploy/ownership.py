"""Tells passbomb's own files on a board from those that its owner wrote or edited."""

import hashlib
import re
from codecs import BOM_UTF8
from collections.abc import Collection
from functools import cache
from pathlib import Path, PurePosixPath

from passbomb_tools import sources
from passbomb_tools.deploy.bundle import MANIFEST_FILE
from passbomb_tools.deploy.connection import Connection
from passbomb_tools.deploy.inventory import MAIN, PACKAGE, Inventory

RELEASED_FILES = Path(__file__).with_name("released_files.txt")
FILE_MANAGER_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
_EDITABLE = (".py", ".txt", ".toml")  # the rest is compiled or drawn, from sources on a computer
_IMPORT = re.compile(rb"^\s*(from|import)\s+passbomb\b", re.MULTILINE)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def _known_sources() -> set[tuple[str, str]]:
    """Digest and path of each source of this version and of every release. Thonny uploads those."""
    lines = RELEASED_FILES.read_text("utf-8").splitlines()
    released = (line.split() for line in lines if not line.startswith("#"))
    current = sources.package_files() | {MAIN: sources.main_script()}
    return {(digest, path) for digest, path in released} | {
        (digest_of(data), path) for path, data in current.items()
    }


def our_paths(found: Inventory) -> set[str]:
    """Every path that some version has used, as source or compiled, and what came along."""
    paths = {path for _, path in _known_sources()} | found.manifest.digests.keys()
    modules = {path.rpartition(".")[0] for path in paths if path.endswith((".py", ".mpy"))}
    in_both_forms = {module + suffix for module in modules - {"main"} for suffix in (".py", ".mpy")}
    return paths | in_both_forms | set(filter(_is_litter, found.paths))


def _is_litter(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return parts[0] == PACKAGE and ("__pycache__" in parts or parts[-1] in FILE_MANAGER_LITTER)


def is_editable(path: str) -> bool:
    return path.endswith(_EDITABLE) and path != MANIFEST_FILE


def edited_files(board: Connection, found: Inventory, paths: Collection[str]) -> list[str]:
    """Those of the program's `paths` that hold anything which passbomb did not write."""
    known = _known_sources() | {(digest, path) for path, digest in found.manifest.digests.items()}
    editable = [path for path in sorted(paths) if is_editable(path) and found.files.get(path)]
    edited = []
    for path, digest in board.digests(editable).items():
        if (digest, path) not in known:
            text = board.read(path, found.files[path]) or b""
            if (digest_of(text.replace(b"\r\n", b"\n")), path) not in known:  # saved on Windows
                edited.append(path)
    return edited


def has_own_main(board: Connection, found: Inventory) -> bool:
    """Whether main.py is the owner's own program, and is built on passbomb."""
    if not edited_files(board, found, [MAIN]):
        return False
    text = board.read(MAIN, found.files[MAIN]) or b""
    return bool(_IMPORT.search(text.removeprefix(BOM_UTF8)))
