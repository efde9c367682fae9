"""What `doctor` finds on a board, each fault with its remedy."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import passbomb
from passbomb import settings_text
from passbomb.cards.deck import OWN_FOLDER
from passbomb.cards.deck_format import parse_line
from passbomb.cards.deck_scan import open_decks
from passbomb.settings.pins import pins_in_use
from passbomb.settings.table import SETTINGS_FILE, Settings
from passbomb.settings.wiring import PIN_KEYS
from passbomb.storage import CRASH_FILE, SAVE_FILE
from passbomb_tools import sources
from passbomb_tools.decks.on_board import OwnDecks
from passbomb_tools.deploy import inventory, space
from passbomb_tools.deploy.board_settings import read_settings
from passbomb_tools.deploy.bundle import MANIFEST_FILE, program_files
from passbomb_tools.deploy.connection import Connection, printable
from passbomb_tools.deploy.inventory import (
    DELETE_IT,
    MAIN,
    PACKAGE,
    UNFINISHED_FILE,
    Inventory,
    name_too_deep,
)
from passbomb_tools.deploy.saved_game import read_save
from passbomb_tools.deploy.user_changes import (
    MEND_SETTINGS,
    NO_OWN_CARDS,
    bad_lines,
    deck_name,
    lacking_files,
)
from passbomb_tools.errors import UserError
from passbomb_tools.sim.board import VirtualBoard

RUN_FLASH = "Run `passbomb flash`. It keeps your settings, decks, saved game and edited files."
NAMES_SHOWN = 6
CRASH_MAX_BYTES = 4096
# A button that is not pressed is no fault: it may not be fitted.
SELF_TEST_FAULTS = ("stuck", "cells_low", "pitch_unsaved")


class Finding(NamedTuple):
    """With a remedy it is a fault."""

    topic: str
    text: str
    remedy: str = ""


def check_program(board: Connection, found: Inventory, has_own_main: bool) -> Iterator[Finding]:
    if UNFINISHED_FILE in found.files:
        yield Finding("Program", "The last flash was interrupted.", RUN_FLASH)
    if has_own_main:
        yield Finding("Program", f"{MAIN} is your own, and imports passbomb.")
    is_installed = any(path.startswith(f"{PACKAGE}/__init__.") for path in found.files)
    for copy in found.too_deep:  # beside a program that runs, it may be a backup
        remedy = "" if is_installed else f"{DELETE_IT} Then run `passbomb flash`."
        yield Finding("Program", name_too_deep(copy), remedy)
    if found.too_deep and not is_installed:
        return
    if PACKAGE not in found.folders:
        yield Finding("Program", "passbomb is not installed.", RUN_FLASH)
    elif found.manifest.digests:
        yield from _check_against_manifest(board, found, has_own_main)
    elif f"{PACKAGE}/__init__.py" in found.files:
        needed = [
            path for path in sources.data_files() if sources.language_of(path) in (None, "en")
        ]
        missing = {MAIN, *sources.modules(), *needed} - found.files.keys()
        yield Finding("Program", "Uploaded as source; only names are checked.")
        yield from _faulty_files("Missing", sorted(missing))
    else:
        yield Finding("Program", f"{MANIFEST_FILE} is missing or damaged.", RUN_FLASH)


def _check_against_manifest(
    board: Connection, found: Inventory, has_own_main: bool
) -> Iterator[Finding]:
    expected = dict(found.manifest.digests)
    if has_own_main:
        expected.pop(MAIN, None)
    ours = inventory.parse_manifest(program_files(samples=True)[MANIFEST_FILE]).digests
    version = f"passbomb {found.manifest.version or 'of unknown version'}"
    if not expected.items() <= ours.items():
        version += f"; `passbomb flash` would install this computer's {passbomb.__version__}"
    yield Finding("Version", f"{version}.")
    actual = board.digests([path for path in expected if path in found.files])
    faults = [
        *_faulty_files("Missing", [path for path in expected if path not in actual]),
        *_faulty_files("Damaged or changed", [p for p in actual if actual[p] != expected[p]]),
        *_faulty_files("Stale source that hides the program", found.shadows(set(expected))),
    ]
    yield from faults or [Finding("Program", f"All {len(expected)} files are whole.")]


def _faulty_files(fault: str, paths: Sequence[str]) -> Iterator[Finding]:
    if paths:
        more = f" and {len(paths) - NAMES_SHOWN} more" if len(paths) > NAMES_SHOWN else ""
        names = printable(", ".join(paths[:NAMES_SHOWN]))
        yield Finding("Program", f"{fault}: {names}{more}.", RUN_FLASH)


def check_stored(board: Connection, found: Inventory) -> Iterator[Finding]:
    settings = read_settings(board)
    text = settings.text
    if settings.other_encoding:
        fault = f"{SETTINGS_FILE} is in {settings.other_encoding}, and the toy reads only UTF-8."
        yield Finding("Settings", fault, "Run `passbomb config`, which converts it.")
    if text is None and SETTINGS_FILE in found.files:
        yield Finding("Settings", "The file cannot be read.", "Delete settings.txt in Thonny.")
    elif problems := bad_lines(text):
        yield Finding("Settings", "\n".join(problems), MEND_SETTINGS)
    elif not settings.other_encoding:
        yield Finding("Settings", "No bad line." if text else "The defaults.")
    chosen = settings_text.parse(text or b"")[0]
    pins = pins_in_use(chosen)
    wires = ", ".join(f"{key[4:].upper()} GP{pins[key]}" for key in PIN_KEYS if key in pins)
    yield Finding("Pins", f"{wires} ({chosen.wiring} wiring, {chosen.sounder}).")
    if PACKAGE in found.folders:
        for lack in lacking_files(chosen, found.files):
            yield Finding("Settings", lack, RUN_FLASH)
    yield from _check_decks(board, found, chosen)
    yield _check_save(board, found)
    yield _check_space(found)
    yield _check_crash(board, found)


def _check_decks(board: Connection, found: Inventory, chosen: Settings) -> Iterator[Finding]:
    playable = 0
    for path in found.inside(OWN_FOLDER):
        if path.startswith(f"{OWN_FOLDER}/."):  # the toy passes over hidden files
            continue
        name = deck_name(path)
        data = board.read(path, found.files[path]) if path in found.decks else None
        counts = _count_cards(path, data or b"")
        if counts is None:
            yield Finding(
                "Deck",
                f"The toy cannot read {printable(path)}.",
                "Add it anew with `passbomb flash --deck FILE`, "
                f'or remove it with `passbomb flash --remove-deck "{name}"`.',
            )
        else:
            playable += sum(counts[category] for category in chosen.categories)
            cards = sum(counts.values())
            yield Finding("Deck", f"{name}: {cards} {'card' if cards == 1 else 'cards'}.")
    try:
        OwnDecks(found.decks).spell(chosen.decks)
    except UserError as error:
        yield Finding("Deck", printable(str(error)), "Or run `passbomb config decks=all`.")
    if chosen.decks == "own" and not playable:
        yield Finding("Deck", "No own card is in the chosen categories.", NO_OWN_CARDS)


def _count_cards(path: str, data: bytes) -> dict[str, int] | None:
    """Judged by the firmware's own reader."""
    deck = open_decks(VirtualBoard(files={path: data}), [path])
    try:
        for line in data.split(b"\n")[1:]:
            if line.strip():
                parse_line(line)
    except ValueError:
        return None
    return None if deck.unreadable else deck.counts


def _check_save(board: Connection, found: Inventory) -> Finding:
    if SAVE_FILE not in found.files:
        return Finding("Saved game", "None.")
    try:
        match = read_save(board, SAVE_FILE)
    except ValueError:
        return Finding(
            "Saved game",
            f"{SAVE_FILE} is damaged, so that game cannot be resumed.",
            "Play a round of a new game, which replaces it, or delete it in Thonny.",
        )
    return Finding("Saved game", f"Whole, with {len(match.game.scores)} players.")


def _check_space(found: Inventory) -> Finding:
    text = f"{space.kilobytes(found.free_blocks)} of {space.kilobytes(found.total_blocks)} free."
    if found.free_blocks >= space.spare_blocks(found.files.get(SAVE_FILE, 0)):
        return Finding("Storage", text)
    return Finding(
        "Storage",
        f"{text} Saving a game may fail.",
        "Remove a deck with `passbomb flash --remove-deck NAME`, or delete files in Thonny.",
    )


def _check_crash(board: Connection, found: Inventory) -> Finding:
    if CRASH_FILE not in found.files:
        return Finding("Last crash", "None.")
    report = (board.read(CRASH_FILE, CRASH_MAX_BYTES) or b"").decode(errors="replace")
    return Finding(
        "Last crash",
        printable(report.replace("\r", "").strip()) or "The report is empty.",
        "Fix any fault above; if there is none, please report this text as a bug.\n"
        "`passbomb doctor --forget-crash` deletes it.",
    )


def check_slow_bus(board: Connection) -> Finding:
    """For a display that the toy did not find. It may not be fitted, so silence is no fault."""
    chosen = settings_text.parse(read_settings(board).text or b"")[0]
    sda, scl = chosen.pin_sda, chosen.pin_scl
    if board.display_answers_slowly(sda, scl):
        return Finding(
            "Screen",
            "It answers on a slow software bus, but not at the toy's 400 kHz.",
            "Shorten its wires, or add 4.7 kΩ from each of SDA and SCL to 3V3.",
        )
    if board.display_answers_slowly(scl, sda):
        return Finding(
            "Screen",
            "It answers on a slow software bus with its two signal wires crossed.",
            f"Swap them: SDA belongs on GP{sda}, and SCL on GP{scl}.",
        )
    return Finding("Screen", "None answers on a slow software bus either, whichever way round.")


def is_self_test_fault(line: str) -> bool:
    return line.startswith(tuple(f"[{key}] " for key in SELF_TEST_FAULTS))


def without_key(line: str) -> str:
    return re.sub(r"^\[\w+\] ", "", line)
