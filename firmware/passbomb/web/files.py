"""The files that a browser keeps between visits: the toy's own, and the pages' notes.

`settings.txt` describes the toy in the browser, which always has a screen and a loudspeaker.
So what the user says about the parts of their Pico is kept apart, in the notes.
"""

import json

from passbomb import storage
from passbomb.board import Board
from passbomb.game.deck import OWN_FOLDER
from passbomb.settings import BY_KEY, LANGUAGES, ROWS
from passbomb.settings_values import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOTES_FILE = "notes.json"
WORDS_FILE = "site/headings.json"  # for the card reader
OWN_DECK = OWN_FOLDER + "/my-cards.txt"
MAX_BYTES = 1_000_000

_BROWSER_BUILD = {"sounder": "speaker", "pitch": "1500", "off_after": "86400"}


def concerns_play(key: str) -> bool:
    return bool(BY_KEY[key].kind)


def _is_kept(path: str) -> bool:
    """Never a program: the browser's storage is data."""
    is_data = path.rpartition(".")[2] in ("txt", "old", "json")
    return path == OWN_DECK or (is_data and "/" not in path)


def _paths(board: Board) -> list[str]:
    return [path for path in board.list_folder(".") + [OWN_DECK] if _is_kept(path)]


def kept(board: Board) -> dict[str, str]:
    found = {path: storage.read(board, path, MAX_BYTES) for path in _paths(board)}
    return {path: data.decode() for path, data in found.items() if data is not None}


def restore(board: Board, files: dict[str, str], preset: dict[str, str], asked: list[str]) -> None:
    """`preset` holds the site's own settings, and `asked` the browser's languages."""
    for path in _paths(board):
        storage.remove(board, path)
    for path, text in files.items():
        if _is_kept(path):
            storage.write(board, path, text.encode())
    changes = {}
    if not files:
        codes = [tag.lower().split("-")[0] for tag in asked]
        changes["language"] = ([code for code in codes if code in LANGUAGES] + [LANGUAGES[0]])[0]
        storage.write(
            board, storage.SEEN_FILE, storage.SEEN_HEADER
        )  # or the toy asks for the language
    # A site that was built anew with other settings overrules those, and only those.
    earlier = recall(board, "preset")
    changes.update({key: text for key, text in preset.items() if earlier.get(key) != text})
    note(board, "preset", preset)
    change_settings(board, changes)


def _notes(board: Board) -> "dict[str, Any]":
    try:
        notes = json.loads((storage.read(board, NOTES_FILE, MAX_BYTES) or b"{}").decode())
    except ValueError:
        return {}
    return notes if isinstance(notes, dict) else {}


def recall(board: Board, topic: str) -> dict[str, str]:
    texts = _notes(board).get(topic)
    return {key: str(texts[key]) for key in texts} if isinstance(texts, dict) else {}


def note(board: Board, topic: str, texts: dict[str, str]) -> None:
    storage.write(board, NOTES_FILE, json.dumps(_notes(board) | {topic: texts}).encode())


def settings_texts(board: Board) -> dict[str, str]:
    """Every setting of play, and what was chosen for the Pico."""
    settings = storage.load_settings(board)
    keys = [row.key for row in ROWS if concerns_play(row.key)]
    return recall(board, "pico") | {key: value_text(getattr(settings, key)) for key in keys}


def change_settings(board: Board, texts: dict[str, str]) -> None:
    play = {key: text for key, text in texts.items() if key in BY_KEY and concerns_play(key)}
    pico = {key: text for key, text in texts.items() if key not in play}
    note(board, "pico", recall(board, "pico") | pico)
    storage.remember_settings(board, play | _BROWSER_BUILD)


def switch_bomb_alone(board: Board) -> None:
    """To the timer and back. The saved game waits meanwhile."""
    mode = storage.load_settings(board).mode
    if mode == "timer":
        change_settings(board, {"mode": recall(board, "before_timer").get("mode", "cards")})
    else:
        note(board, "before_timer", {"mode": mode})
        change_settings(board, {"mode": "timer"})
