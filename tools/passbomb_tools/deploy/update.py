"""Works out what `flash` must change on a board, and does it in an order that can be resumed."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from passbomb import settings_text
from passbomb.cards.deck import OWN_FOLDER
from passbomb.settings.table import SETTINGS_FILE
from passbomb.storage import CRASH_FILE, SAVE_FILE, STALE_SAVE_FILE
from passbomb_tools.decks.on_board import OwnDecks, UsersFile
from passbomb_tools.deploy import bundle, ownership, space
from passbomb_tools.deploy.board_settings import read_settings
from passbomb_tools.deploy.bundle import MANIFEST_FILE
from passbomb_tools.deploy.connection import DRAFT_FILE, Connection, printable
from passbomb_tools.deploy.copies import copy_name
from passbomb_tools.deploy.inventory import (
    DELETE_IT,
    MAIN,
    UNFINISHED_FILE,
    Inventory,
    name_too_deep,
    take_inventory,
)
from passbomb_tools.deploy.saved_game import read_save
from passbomb_tools.deploy.user_changes import (
    NO_OWN_CARDS,
    bad_lines,
    deck_name,
    edited_settings,
    never_dealt,
    own_decks,
)
from passbomb_tools.errors import NoRoom, UserError
from passbomb_tools.settings_file import without_repeated_defaults


@dataclass
class Request:
    changes: dict[str, str] = field(default_factory=dict)
    decks: Sequence[UsersFile] = ()
    unwanted_decks: Sequence[str] = ()
    languages: Sequence[str] | None = None  # None: all that there is room for
    replace_main: bool = False  # even one of the owner's that is built on passbomb


@dataclass
class Plan:
    set_aside: dict[str, str]  # files that the owner wrote or edited, and their new names
    leaves_main: bool  # it is the owner's own program
    remove: list[str]
    remove_folders: list[str]
    make_folders: list[str]
    write: dict[str, bytes]
    has_leftovers: bool
    warnings: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        changes = (self.set_aside, self.remove, self.remove_folders, self.write)
        return not (any(changes) or self.has_leftovers)


def make_plan(board: Connection, request: Request) -> Plan:
    """Changes nothing. Refuses what cannot be done."""
    found = take_inventory(board)
    own = _changed_decks(board, found, request)
    unwanted = sorted(own.removed)
    user_files, warnings = _user_files(board, found, request, own)
    text = user_files.get(SETTINGS_FILE) or read_settings(board).text or b""
    chosen, saved = settings_text.parse(text)[0], _saved_languages(board)
    for languages in bundle.language_choices(request.languages):
        program = bundle.program_for(chosen, [*languages, *saved])
        plan = _plan(board, found, request, program, user_files, unwanted)
        _check_paths(found, plan)
        if _blocks_needed(found, plan) <= found.free_blocks:
            break
    else:
        raise NoRoom(_why_it_does_not_fit(found, plan))
    if not request.languages:
        warnings += bundle.say_what_is_left_out(program)
    plan.warnings = warnings + [f"{name_too_deep(copy)} {DELETE_IT}" for copy in found.too_deep]
    return plan


def _saved_languages(board: Connection) -> list[str]:
    languages = []
    for path in (SAVE_FILE, STALE_SAVE_FILE):
        with suppress(ValueError):
            languages.append(read_save(board, path).known_settings["language"])
    return languages


def _plan(
    board: Connection,
    found: Inventory,
    request: Request,
    program: dict[str, bytes],
    user_files: dict[str, bytes],
    unwanted: list[str],
) -> Plan:
    # Stale files go while the old manifest still names them, and the new one comes before the
    # files that it names. So after a cut at any point, the board's manifest knows all our files.
    first = {path: program[path] for path in (MAIN, MANIFEST_FILE)}
    wanted = first | program | user_files
    leaves_main = not request.replace_main and ownership.has_own_main(board, found)
    if leaves_main:
        del wanted[MAIN]
    write = _differing(board, found, wanted)
    replaced = write.keys() & program.keys()
    ours = ownership.our_paths(found)
    stale = (ours & found.files.keys()) - program.keys()
    set_aside: dict[str, str] = {}
    for path in ownership.edited_files(board, found, replaced | stale):
        set_aside[path] = copy_name(path, {*found.paths, *set_aside.values()})
    # After a cut, an old text would differ from the new manifest, and pass for edited.
    old_texts = set(filter(ownership.is_editable, replaced & found.files.keys())) - {MAIN}
    remove = unwanted + sorted((stale | old_texts) - set_aside.keys())
    if replaced and _has_crash_report(board, found):
        remove.append(CRASH_FILE)  # it tells of a program that is gone
    return Plan(
        set_aside=set_aside,
        leaves_main=leaves_main,
        remove=remove,
        remove_folders=_emptied_folders(found, ours, stale, wanted),
        make_folders=sorted(_folders_of(write) - found.folders),
        write=write,
        has_leftovers=UNFINISHED_FILE in found.files or DRAFT_FILE in found.files,
    )


def carry_out(board: Connection, plan: Plan, on_sent: Callable[[str, int], None]) -> None:
    if plan.is_empty:
        return
    board.write(UNFINISHED_FILE, b"")  # this also does away with a draft that was left
    for path, copy in plan.set_aside.items():
        board.rename(path, copy)
    for path in plan.remove:
        board.remove(path)
    for path in plan.remove_folders:
        board.remove_folder(path)
    for path in plan.make_folders:
        board.make_folder(path)
    for path, data in plan.write.items():
        board.write(path, data, partial(on_sent, path))
    board.remove(UNFINISHED_FILE)


def _changed_decks(board: Connection, found: Inventory, request: Request) -> OwnDecks:
    present = found.inside(OWN_FOLDER)
    own, unwanted = own_decks(board, present), set()
    for name in request.unwanted_decks:
        if paths := own.find(name):
            unwanted.update(paths)
        elif UNFINISHED_FILE not in found.files:  # else the interrupted run has removed it
            names = ", ".join(map(deck_name, present)) or "none"
            raise UserError(f"The board has no deck '{name}'. Its own decks: {names}.")
    own.remove(sorted(unwanted))
    own.add(request.decks)
    return own


def _user_files(
    board: Connection, found: Inventory, request: Request, own: OwnDecks
) -> tuple[dict[str, bytes], list[str]]:
    files = own.files_to_write() if own.added or own.removed else {}
    settings, changes = read_settings(board), dict(request.changes)
    text, notes = settings.text and without_repeated_defaults(settings.text), []
    for name, original in settings.copy_to_keep(found.paths).items():
        files[name] = original
        notes.append(settings.conversion_note(name))
    if "decks" in changes:
        changes["decks"] = own.spell(changes["decks"])
    elif own.follow(before := settings_text.parse(text or b"")[0].decks) != before:
        changes["decks"] = own.follow(before)
    if changes or SETTINGS_FILE not in found.files:
        text = edited_settings(text, changes)
    if text is not None and text != settings.stored:
        files[SETTINGS_FILE] = text
    chosen = settings_text.parse(text or b"")[0]
    if request.unwanted_decks:
        own.spell(chosen.decks)  # refuses to remove a deck that the settings name
    if chosen.decks == "own" and not own.words and (own.removed or "decks" in changes):
        raise UserError(f"{NO_OWN_CARDS} Or use --set decks=all.")
    return files, [*notes, *bad_lines(text), *never_dealt(own.added, chosen)]


def _differing(board: Connection, found: Inventory, wanted: dict[str, bytes]) -> dict[str, bytes]:
    digests = board.digests([p for p, data in wanted.items() if found.files.get(p) == len(data)])
    return {
        path: data
        for path, data in wanted.items()
        if digests.get(path) != ownership.digest_of(data)
    }


def _has_crash_report(board: Connection, found: Inventory) -> bool:
    return CRASH_FILE in found.files and (board.read(CRASH_FILE, 0) or b"").startswith(b"passbomb ")


def _folders_of(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _emptied_folders(
    found: Inventory, ours: set[str], stale: set[str], wanted: dict[str, bytes]
) -> list[str]:
    """Even an empty folder would be imported in place of a module of its name."""
    our_folders = (_folders_of(ours) | ours) & found.folders
    staying = (found.paths - stale - our_folders) | wanted.keys()
    return sorted(our_folders - _folders_of(staying) - wanted.keys(), reverse=True)


def _check_paths(found: Inventory, plan: Plan) -> None:
    files = found.files.keys() - {*plan.remove, *plan.set_aside}
    folders = found.folders - set(plan.remove_folders)
    for path in sorted((files & set(plan.make_folders)) | (folders & plan.write.keys())):
        kind = "file" if path in files else "folder"
        raise UserError(f"The board's {kind} {path} is in the way. Rename or delete it in Thonny.")


def _blocks_needed(found: Inventory, plan: Plan) -> int:
    """How many must be free, at the fullest moment or for saved games afterwards."""

    def stored(path: str) -> int:
        return space.file_blocks(found.files.get(path, 0))

    new_files: dict[str, list[int]] = {folder: [0] for folder in plan.make_folders}
    for path in plan.write.keys() - found.files.keys():
        new_files.setdefault(path.rpartition("/")[0], []).append(len(plan.write[path]))
    for path in plan.set_aside:
        new_files.setdefault("", []).append(found.files[path])
    growth = sum(map(space.entry_blocks, new_files.values()))
    growth -= sum(map(stored, [*plan.remove, DRAFT_FILE]))
    growth -= space.FOLDER_BLOCKS * len(plan.remove_folders)
    needed = 0
    for path, data in plan.write.items():
        growth += space.file_blocks(len(data))
        needed = max(needed, growth)  # the draft lies beside the file that it replaces
        if path not in plan.set_aside and path not in plan.remove:
            growth -= stored(path)
    if growth > 0:
        needed = max(needed, growth + space.spare_blocks(found.files.get(SAVE_FILE, 0)))
    return needed


def _why_it_does_not_fit(found: Inventory, plan: Plan) -> str:
    needed, free = space.kilobytes(_blocks_needed(found, plan)), space.kilobytes(found.free_blocks)
    lack = f"This does not fit the board: with room for saved games it needs {needed}"
    if found.too_deep:
        remedy = f"{name_too_deep(found.too_deep[0])} {DELETE_IT}"
    else:
        remedy = "Use smaller decks, remove one with --remove-deck NAME, or delete files in Thonny."
    if plan.set_aside:
        names = printable(", ".join(plan.set_aside))
        remedy += f" These files of yours would be kept, and take room too: {names}."
    return f"{lack}, and {free} are free. {remedy}"
