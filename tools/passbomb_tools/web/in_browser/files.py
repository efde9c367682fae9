"""The files that a browser keeps between visits: the toy's own, and the pages' notes.

`settings.txt` describes the toy in the browser, which always has a screen and a loudspeaker.
So what the user says about the parts of their Pico, and who plays on it, is kept in the notes.
"""

import json

from passbomb import storage
from passbomb.board import Board
from passbomb.cards.deck import OWN_FOLDER
from passbomb.game.standings import is_a_number
from passbomb.saves import loading
from passbomb.settings import changes
from passbomb.settings.editing import remember_settings
from passbomb.settings.stored import load_settings
from passbomb.settings.table import BY_KEY, LANGUAGES, ROWS, value_text
from passbomb.settings.values import parse_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOTES_FILE = "notes.json"
WORDS_FILE = "site/headings.json"  # for the card reader
OWN_DECK = OWN_FOLDER + "/my-cards.txt"  # the one deck of 1.1.0, and of a UF2
MAX_BYTES = 1_000_000
PEOPLE = ("players", "names")  # settings; the game in the browser has its own list of players

_BROWSER_BUILD = {"sounder": "speaker", "pitch": "1500", "off_after": "86400"}


def concerns_play(key: str) -> bool:
    return bool(BY_KEY[key].kind)


def _is_kept(path: str) -> bool:
    """Never a program: the browser's storage is data."""
    is_data = path.rpartition(".")[2] in ("txt", "old", "json")
    return is_data and path.rpartition("/")[0] in ("", OWN_FOLDER)


def typed_decks(board: Board) -> list[str]:
    """Their file names without the ending. The site's own decks, from --deck, have no .json."""
    return [name[:-5] for name in board.list_folder(OWN_FOLDER) if name.endswith(".json")]


def _paths(board: Board) -> list[str]:
    decks = [f"{OWN_FOLDER}/{name}.{end}" for name in typed_decks(board) for end in ("txt", "json")]
    return [path for path in board.list_folder(".") + [OWN_DECK] + decks if _is_kept(path)]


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
    texts = {}
    if not files:
        codes = [tag.lower().split("-")[0] for tag in asked]
        texts["language"] = ([code for code in codes if code in LANGUAGES] + [LANGUAGES[0]])[0]
        storage.write(board, storage.SEEN_FILE, storage.SEEN_HEADER)  # so the toy asks nothing
    if is_on(board, "timer"):  # up to 1.2.0, the page had a switch for this game
        switch(board, "timer", False)
        texts["mode"] = "timer"
    # A site that was built anew with other settings overrules those, and only those.
    earlier = recall(board, "preset")
    texts.update({key: text for key, text in preset.items() if earlier.get(key) != text})
    note(board, "preset", preset)
    change_settings(board, texts)


def read_table(board: Board, path: str) -> "dict[str, Any]":
    """Empty if the file is missing or damaged."""
    try:
        table = json.loads((storage.read(board, path, MAX_BYTES) or b"{}").decode())
    except ValueError:
        return {}
    return table if isinstance(table, dict) else {}


def recall(board: Board, topic: str) -> dict[str, str]:
    texts = read_table(board, NOTES_FILE).get(topic)
    return {key: str(texts[key]) for key in texts} if isinstance(texts, dict) else {}


def note(board: Board, topic: str, texts: dict[str, str]) -> None:
    if texts != recall(board, topic):
        notes = read_table(board, NOTES_FILE) | {topic: texts}
        storage.write(board, NOTES_FILE, json.dumps(notes).encode())


def is_on(board: Board, name: str) -> bool:
    """A switch of the play page. It is no setting, and so never reaches a UF2."""
    return bool(recall(board, "switches").get(name))


def switch(board: Board, name: str, on: bool) -> None:
    note(board, "switches", recall(board, "switches") | {name: "on" if on else ""})


def settings_texts(board: Board) -> dict[str, str]:
    """Every setting of play, and what was chosen for the Pico."""
    settings = load_settings(board)
    keys = [row.key for row in ROWS if concerns_play(row.key)]
    play = {key: quoted(getattr(settings, key)) for key in keys}
    return play | _people_at_the_table(board) | recall(board, "pico")


def _people_at_the_table(board: Board) -> dict[str, str]:
    """Those who play in the browser, as settings. Empty if no game has been saved."""
    try:
        with board.open(storage.SAVE_FILE, "rb") as file:
            names = loading.load(file).game.names
    except (OSError, ValueError):
        return {}
    players = max(2, len(names))
    while names and is_a_number(names[-1]):  # those beyond the list get numbers anyway
        names.pop()
    for sign in '#,;"':  # each means something in the file
        names = [name.replace(sign, " ") for name in names]
    return {"players": str(players), "names": quoted(tuple(names))}


def quoted(value: object) -> str:
    """The file's reader takes off one pair of quotes."""
    text = value_text(value)
    return f'"{text}"' if len(text) > 1 and text[0] == text[-1] == "'" else text


def change_settings(board: Board, texts: dict[str, str]) -> None:
    """`texts` are good, and only those that the user has changed."""
    asked = {key: parse_value(key, text) for key, text in texts.items() if concerns_play(key)}
    pico = {key: text for key, text in texts.items() if key not in asked}
    note(board, "pico", recall(board, "pico") | pico)
    lines = changes.as_lines(changes.with_its_game(load_settings(board), asked))
    play = {key: text and quoted(text) for key, text in lines.items()}
    remember_settings(board, play | _BROWSER_BUILD)
