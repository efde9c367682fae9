"""The files that go on a board, by their path there."""

import hashlib
import logging
import subprocess
import tempfile
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import mpy_cross

import passbomb
from passbomb import language, settings_text
from passbomb.settings.table import LANGUAGES, SETTINGS_FILE, Settings
from passbomb.settings.values import parse_value
from passbomb_tools import sources
from passbomb_tools.decks.on_board import OwnDecks, read_files
from passbomb_tools.deploy.user_changes import never_dealt
from passbomb_tools.errors import UserError
from passbomb_tools.settings_file import apply_changes, parse_assignments
from passbomb_tools.sounds.samples import sample_files

MANIFEST_FILE = "passbomb/manifest.txt"
MANIFEST_HEADER = "# passbomb manifest 1"

log = logging.getLogger(__name__)


def _compile(name: str, source: Path, folder: Path) -> bytes:
    target = folder / "module.mpy"
    # Tracebacks name the module, not its file. The board holds that name anyway, and 65 more
    # would make its table of names grow by 9 kB.
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    arguments = ["-O3", "-o", str(target), "-s", module, str(source)]  # line numbers take 6 kB
    process = mpy_cross.run(*arguments, stderr=subprocess.PIPE)
    _, complaint = process.communicate()
    if process.returncode:
        raise UserError(f"mpy-cross cannot compile {name}:\n{complaint.decode(errors='replace')}")
    return target.read_bytes()


def compiled(modules: dict[str, Path]) -> dict[str, bytes]:
    """The .mpy file of each, by its path."""
    with tempfile.TemporaryDirectory() as folder:
        return {
            name.removesuffix(".py") + ".mpy": _compile(name, source, Path(folder))
            for name, source in modules.items()
        }


@cache
def _compiled_firmware() -> dict[str, bytes]:
    return compiled(sources.modules())


def program_files(
    languages: Collection[str] = LANGUAGES, samples: bool = False
) -> dict[str, bytes]:
    """What is ours to replace: main.py, the package, and a manifest with their SHA-256."""
    files = _compiled_firmware() | {"main.py": sources.main_script()}
    for name, data in sources.data_files().items():
        if sources.language_of(name) in (None, language.FALLBACK, *languages):
            files[name] = data
    if samples:
        files |= sample_files()
    lines = [f"{hashlib.sha256(data).hexdigest()} {name}" for name, data in sorted(files.items())]
    manifest = "\n".join([MANIFEST_HEADER, f"version {passbomb.__version__}", *lines, ""])
    return files | {MANIFEST_FILE: manifest.encode()}


def program_for(settings: Settings, languages: Collection[str] = LANGUAGES) -> dict[str, bytes]:
    """Only what a toy with these settings uses. English and its own language always come along."""
    return program_files({*languages, settings.language}, settings.sounder == "speaker")


def parse_languages(text: str | None) -> list[str] | None:
    """The value of `--languages`."""
    if text is None:
        return None
    try:
        return [str(parse_value("language", one.strip())) for one in text.split(",")]
    except ValueError as error:
        raise UserError(f"--languages takes a list such as de,en: each {error}.") from error


def language_choices(asked: Sequence[str] | None) -> list[Sequence[str]]:
    """What to try until it fits: those asked for, or else all and then one fewer each time."""
    return [asked] if asked else [LANGUAGES[:count] for count in range(len(LANGUAGES), 0, -1)]


def say_what_is_left_out(program: Collection[str]) -> list[str]:
    """One sentence, or none."""
    absent = ", ".join(code for code in LANGUAGES if language.path(code, "screen") not in program)
    if not absent:
        return []
    return [f"To make room, these languages are left out: {absent}. --languages chooses."]


def user_files(assignments: Sequence[str], decks: Sequence[Path]) -> dict[str, bytes]:
    """The settings and own decks of a fresh board, from `--set` and `--deck`."""
    changes = parse_assignments(assignments)
    if changes.get("decks") == "own" and not decks:
        raise UserError("decks=own needs cards of your own: add them with --deck FILE.")
    own = OwnDecks()
    own.add(read_files(decks))
    if "decks" in changes:
        changes["decks"] = own.spell(changes["decks"])
    text = apply_changes(None, changes)
    for reason in never_dealt(own.added, settings_text.parse(text)[0]):
        log.warning(f"Warning: {reason}")
    return {SETTINGS_FILE: text} | own.files_to_write()


def board_files(
    assignments: Sequence[str] = (),
    decks: Sequence[Path] = (),
    languages: Collection[str] | None = None,
) -> dict[str, bytes]:
    return with_program(user_files(assignments, decks), languages)


def with_program(user: dict[str, bytes], languages: Collection[str] | None) -> dict[str, bytes]:
    settings = settings_text.parse(user[SETTINGS_FILE])[0]
    return user | program_for(settings, LANGUAGES if languages is None else languages)
