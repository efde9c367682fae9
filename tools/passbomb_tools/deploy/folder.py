"""Writes the board's files into a folder on this computer."""

from pathlib import Path

from passbomb.cards.deck import OWN_FOLDER
from passbomb.cards.deck_format import HEADER, HEADERS
from passbomb.settings.table import SETTINGS_FILE
from passbomb_tools.decks.on_board import SOURCES_FILE
from passbomb_tools.deploy.bundle import MANIFEST_FILE
from passbomb_tools.deploy.inventory import PACKAGE, parse_manifest
from passbomb_tools.deploy.ownership import FILE_MANAGER_LITTER
from passbomb_tools.errors import UserError


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """An earlier build is replaced. A folder with anything else in it is refused."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. --out takes a folder.")
    for name in _earlier_build(folder) - files.keys():
        (folder / name).unlink()
    for path in sorted((folder / PACKAGE).rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):  # on a board it would hide a module
            path.rmdir()
    # The manifest goes first, so that an interrupted build is recognised as one.
    for name in sorted(files, key=lambda name: name != MANIFEST_FILE):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def _earlier_build(folder: Path) -> set[str]:
    manifest = folder / MANIFEST_FILE
    listed = set()
    if manifest.is_file():
        listed = {
            MANIFEST_FILE,
            SETTINGS_FILE,
            SOURCES_FILE,
            *parse_manifest(manifest.read_bytes()).digests,
        }
    found = set()
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_dir() or path.name in FILE_MANAGER_LITTER:
            continue
        if not (name in listed or (listed and _is_deck(name, path))):
            raise UserError(
                f"{folder} holds files that are not from an earlier build, such as {name}. "
                "Choose an empty or new folder."
            )
        found.add(name)
    return found


def _is_deck(name: str, path: Path) -> bool:
    if not name.startswith(f"{OWN_FOLDER}/"):
        return False
    with path.open("rb") as file:
        return file.read(len(HEADER)) in HEADERS
