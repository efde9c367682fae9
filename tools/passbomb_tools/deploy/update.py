"""Works out what `flash` must change on a board, and does it in an order that can be resumed."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from passbomb import settings_text
from passbomb.cards.deck import OWN_FOLDER, word_for
from passbomb.saves import loading
from passbomb.settings.table import LANGUAGES, SETTINGS_FILE
from passbomb.storage import CRASH_FILE, SAVE_FILE, STALE_SAVE_FILE
from passbomb_tools.decks.on_board import check_limits, spell_decks
from passbomb_tools.deploy import bundle, space
from passbomb_tools.deploy.board_settings import read_settings
from passbomb_tools.deploy.bundle import MANIFEST_FILE
from passbomb_tools.deploy.connection import DRAFT_FILE, Connection
from passbomb_tools.deploy.copies import copy_name
from passbomb_tools.deploy.inventory import (
    MAIN,
    UNFINISHED_FILE,
    Inventory,
    take_inventory,
)
from passbomb_tools.deploy.user_changes import (
    NO_OWN_CARDS,
    bad_lines,
    deck_name,
    edited_settings,
    find_deck,
)
from passbomb_tools.errors import NoRoom, UserError


@dataclass
class Request:
    program: dict[str, bytes] | None  # None: what the board uses of ours
    changes: dict[str, str] = field(default_factory=dict)
    decks: dict[str, bytes] = field(default_factory=dict)
    unwanted_decks: Sequence[str] = ()
    languages: Sequence[str] | None = None  # None: all that there is room for


@dataclass
class Plan:
    backup: str | None  # the new name of someone else's main.py
    remove: list[str]
    remove_folders: list[str]
    make_folders: list[str]
    write: dict[str, bytes]
    has_leftovers: bool
    warnings: list[str]

    @property
    def is_empty(self) -> bool:
        return not (self.remove or self.remove_folders or self.write or self.has_leftovers)


def make_plan(board: Connection, request: Request) -> Plan:
    """Changes nothing. Refuses what cannot be done."""
    found = take_inventory(board)
    unwanted = _unwanted_decks(found, request)
    user_files, warnings = _user_files(board, found, request, unwanted)
    if request.decks:
        kept = set(found.decks) - set(unwanted) - request.decks.keys()
        theirs = [board.read(path, found.files[path]) or b"" for path in sorted(kept)]
        check_limits([*request.decks.values(), *theirs])
    plan_for = partial(_plan, board, found, user_files, unwanted)
    if request.program is not None:
        return plan_for(request.program, warnings)
    text = user_files.get(SETTINGS_FILE) or read_settings(board).text or b""
    chosen, saved = settings_text.parse(text)[0], _saved_languages(board)
    try:
        wanted = request.languages or LANGUAGES
        return plan_for(bundle.program_for(chosen, [*wanted, *saved]), warnings)
    except NoRoom:
        if request.languages:
            raise
        program = bundle.program_for(chosen, saved)
        return plan_for(program, [*warnings, bundle.say_what_is_left_out(program)])


def _saved_languages(board: Connection) -> list[str]:
    languages = []
    for path in (SAVE_FILE, STALE_SAVE_FILE):
        with suppress(ValueError):
            languages.append(loading.decode(board.read(path, loading.MAX_BYTES) or b"").language)
    return languages


def _plan(
    board: Connection,
    found: Inventory,
    user_files: dict[str, bytes],
    unwanted: list[str],
    program: dict[str, bytes],
    warnings: list[str],
) -> Plan:
    # Stale files go while the old manifest still names them, and the new one comes before the
    # files that it names. So after a cut at any point, the board's manifest knows all our files.
    first = {path: program[path] for path in (MAIN, MANIFEST_FILE)}
    wanted = first | program | user_files
    write = _differing(board, found, wanted)
    remove = unwanted + _stale_files(found, program)
    if write.keys() & program.keys() and _has_crash_report(board, found):
        remove.append(CRASH_FILE)  # it tells of a program that is gone
    is_foreign = MAIN in write and _foreign(board, found, wanted)
    plan = Plan(
        backup=copy_name(MAIN, found.paths) if is_foreign else None,
        remove=remove,
        remove_folders=_emptied_folders(found, remove, wanted),
        make_folders=sorted(_folders_of(write) - found.folders),
        write=write,
        has_leftovers=UNFINISHED_FILE in found.files or DRAFT_FILE in found.files,
        warnings=warnings,
    )
    _check_paths(found, plan)
    _check_room(found, plan)
    return plan


def carry_out(board: Connection, plan: Plan, on_sent: Callable[[str, int], None]) -> None:
    if plan.is_empty:
        return
    board.write(UNFINISHED_FILE, b"")  # this also does away with a draft that was left
    if plan.backup:
        board.rename(MAIN, plan.backup)
    for path in plan.remove:
        board.remove(path)
    for path in plan.remove_folders:
        board.remove_folder(path)
    for path in plan.make_folders:
        board.make_folder(path)
    for path, data in plan.write.items():
        board.write(path, data, partial(on_sent, path))
    board.remove(UNFINISHED_FILE)


def _unwanted_decks(found: Inventory, request: Request) -> list[str]:
    present = found.inside(OWN_FOLDER)
    paths = set()
    for name in request.unwanted_decks:
        if path := find_deck(name, present):
            paths.add(path)
        elif UNFINISHED_FILE not in found.files:  # else the interrupted run has removed it
            names = ", ".join(map(deck_name, present)) or "none"
            raise UserError(f"The board has no deck '{name}'. Its own decks: {names}.")
    return sorted(paths)


def _user_files(
    board: Connection, found: Inventory, request: Request, unwanted: list[str]
) -> tuple[dict[str, bytes], list[str]]:
    files = dict(request.decks)
    present = request.decks.keys() | set(found.decks) - set(unwanted)
    settings, changes = read_settings(board), dict(request.changes)
    text, notes = settings.text, []
    for name, original in settings.copy_to_keep(found.paths).items():
        files |= {name: original, SETTINGS_FILE: text or b""}
        notes.append(settings.conversion_note(name))
    if "decks" in changes:
        changes["decks"] = spell_decks(changes["decks"], present)
    if changes or SETTINGS_FILE not in found.files:
        text = files[SETTINGS_FILE] = edited_settings(text, changes)
    which = settings_text.parse(text or b"")[0].decks
    if unwanted:
        spell_decks(which, present)  # refuses to remove a deck that the settings name
    if which == "own" and not present and (unwanted or "decks" in changes):
        raise UserError(f"{NO_OWN_CARDS} Or use --set decks=all,extra.")
    warnings = notes + bad_lines(text)
    dealt = {*which.split(", ")}
    if not dealt & {"all", "own"} and {word_for(deck_name(path)) for path in request.decks} - dealt:
        warnings.append(f"With decks={which} your cards are not dealt. Add own to that list.")
    return files, warnings


def _differing(board: Connection, found: Inventory, wanted: dict[str, bytes]) -> dict[str, bytes]:
    digests = board.digests([p for p, data in wanted.items() if found.files.get(p) == len(data)])
    return {path: data for path, data in wanted.items() if digests.get(path) != _digest(data)}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _stale_files(found: Inventory, program: dict[str, bytes]) -> list[str]:
    listed = found.manifest.digests.keys()
    stale = (listed & found.files.keys()) | set(found.shadows(listed | program.keys()))
    return sorted(stale - program.keys())


def _has_crash_report(board: Connection, found: Inventory) -> bool:
    return CRASH_FILE in found.files and (board.read(CRASH_FILE, 0) or b"").startswith(b"passbomb ")


def _foreign(board: Connection, found: Inventory, wanted: dict[str, bytes]) -> bool:
    """Whether main.py holds anything that we did not write."""
    if not found.files.get(MAIN):
        return False
    plain = wanted[MAIN].replace(b"\r\n", b"\n")
    ours = {_digest(plain), _digest(plain.replace(b"\n", b"\r\n"))}
    ours.add(found.manifest.digests.get(MAIN, ""))
    return board.digests([MAIN])[MAIN] not in ours


def _folders_of(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _emptied_folders(found: Inventory, remove: list[str], wanted: dict[str, bytes]) -> list[str]:
    """Even an empty folder would be imported in place of a module of its name."""
    ours = _folders_of(found.manifest.digests) & found.folders
    staying = (found.files.keys() - set(remove)) | (found.folders - ours) | wanted.keys()
    return sorted(ours - _folders_of(staying), reverse=True)


def _check_paths(found: Inventory, plan: Plan) -> None:
    files = found.files.keys() - set(plan.remove)
    folders = found.folders - set(plan.remove_folders)
    for path in sorted((files & set(plan.make_folders)) | (folders & plan.write.keys())):
        kind = "file" if path in files else "folder"
        raise UserError(f"The board's {kind} {path} is in the way. Rename or delete it in Thonny.")


def _check_room(found: Inventory, plan: Plan) -> None:
    def stored(path: str) -> int:
        return space.file_blocks(found.files.get(path, 0))

    new_files: dict[str, list[int]] = {folder: [0] for folder in plan.make_folders}
    for path in plan.write.keys() - found.files.keys():
        new_files.setdefault(path.rpartition("/")[0], []).append(len(plan.write[path]))
    growth = sum(map(space.entry_blocks, new_files.values()))
    growth -= sum(map(stored, [*plan.remove, DRAFT_FILE]))
    needed = 0
    for path, data in plan.write.items():
        growth += space.file_blocks(len(data))
        needed = max(needed, growth)  # the draft lies beside the file that it replaces
        if not (path == MAIN and plan.backup):
            growth -= stored(path)
    if growth > 0:
        needed = max(needed, growth + space.spare_blocks(found.files.get(SAVE_FILE, 0)))
    if needed > found.free_blocks:
        raise NoRoom(
            f"This does not fit the board: with room for saved games it needs "
            f"{space.kilobytes(needed)}, and {space.kilobytes(found.free_blocks)} are free. "
            "Use smaller decks, remove one with --remove-deck NAME, or delete files in Thonny."
        )
