"""What `flash` and `config` are asked to change in the user's own files."""

from collections.abc import Collection, Iterator, Sequence

from passbomb import language, settings_text, text_file
from passbomb.cards.choice import word_for, words_in
from passbomb.cards.deck import OWN_FOLDER
from passbomb.pico import sample_file
from passbomb.settings.table import MAX_BYTES, SETTINGS_FILE, Settings
from passbomb_tools.decks.on_board import OwnDecks
from passbomb_tools.deploy.connection import Connection, printable
from passbomb_tools.errors import UserError
from passbomb_tools.lists.cards import suits_the_game
from passbomb_tools.settings_file import apply_changes, parse_assignments

_LARGEST_DECK_BYTES = 16_000_000  # no board has more flash
MEND_SETTINGS = "Edit the line in Thonny, or replace a bad value with `passbomb config KEY=VALUE`."
NO_OWN_CARDS = "decks=own needs cards of your own: add them with `passbomb flash --deck FILE`."


def checked_changes(assignments: Sequence[str]) -> dict[str, str]:
    """Refuses all that is wrong whatever the board holds."""
    changes = parse_assignments(assignments)
    if "fuse_min" in changes and "fuse_max" in changes:
        apply_changes(None, changes)
    return changes


def bad_lines(existing: bytes | None) -> list[str]:
    if existing and not text_file.is_text(existing):  # the toy's own advice is to convert it
        return [f"{SETTINGS_FILE} is no text file."]
    _, problems = settings_text.parse(existing or b"")
    return [printable(f"{SETTINGS_FILE}: {problem}.") for problem in problems]


def lacking_files(chosen: Settings, present: Collection[str]) -> Iterator[str]:
    """A board gets only what its settings use, so a later change may need more."""
    if chosen.sounder == "speaker" and sample_file.PATH not in present:
        yield "The speaker's samples are not on the board, so it plays plain tones."
    code = chosen.language
    if code != language.FALLBACK and language.path(code, "screen") not in present:
        yield f"The language {code} is not on the board, so it speaks English."


def edited_settings(existing: bytes | None, changes: dict[str, str]) -> bytes:
    if existing and (len(existing) > MAX_BYTES or not text_file.is_text(existing)):
        raise UserError(f"{bad_lines(existing)[0]} Mend or delete it in Thonny.")
    try:
        return apply_changes(existing, changes)
    except UserError as error:
        remedy = f"\n{MEND_SETTINGS}" if bad_lines(existing) else ""
        raise UserError(f"{printable(str(error))}{remedy}\nNothing was changed.") from error


def deck_name(path: str) -> str:
    return printable(path.removeprefix(f"{OWN_FOLDER}/").removesuffix(".txt"))


def never_dealt(added: dict[str, bytes], chosen: Settings) -> Iterator[str]:
    """Why the toy will not show the cards that it is being given."""
    named = set(words_in(chosen.decks))
    categories = ", ".join(chosen.categories)
    for path, deck in added.items():
        lead = f"The deck {deck_name(path)} is not dealt"
        if not named & {"all", "own", word_for(deck_name(path))}:
            yield f"{lead} with decks={chosen.decks}. Add own to that list."
        elif not suits_the_game(deck, chosen):
            yield (
                f"{lead}: it has no card for categories={categories} and "
                f"difficulty={chosen.difficulty}. Change those settings, or the game."
            )


def own_decks(board: Connection, paths: Collection[str]) -> OwnDecks:
    return OwnDecks(paths, lambda path: board.read(path, _LARGEST_DECK_BYTES))
