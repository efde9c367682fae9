"""The settings as a form: a field for each row of the table, checked by the toy's own parser.

What is typed is a draft, kept in the notes. It becomes the setting once it is final and good.
"""

from passbomb import language, settings_text, storage
from passbomb.board import Board
from passbomb.cards.choice import chosen_decks, deck_paths
from passbomb.cards.deck_scan import open_decks
from passbomb.settings import ready_games
from passbomb.settings.stored import load_settings
from passbomb.settings.table import (
    CATEGORY_LIST,
    DECK_LIST,
    LONGEST_NAME,
    MOST_PLAYERS,
    NAME_LIST,
    ROWS,
    SETTINGS_FILE,
    Fault,
    Setting,
    Settings,
    value_text,
)
from passbomb.settings.values import parse_value
from passbomb_tools.web.in_browser import decks, files, ticks

# The set-up page's fields, whose drafts outlast a reload. Those of the game's dialog end with it.
_KEPT = [row.key for row in ROWS if row.key in files.PEOPLE or not files.concerns_play(row.key)]


def fill_in(board: Board, typed: dict[str, str], is_final: bool) -> list[dict[str, object]]:
    """`typed` are the fields that have changed. Returns all, as `page/fields.js` describes them."""
    drafts = {key: text for key, text in files.recall(board, "drafts").items() if key in _KEPT}
    drafts.update(typed)
    good, faults = _checked(board, drafts)
    if is_final:
        drafts = {key: text for key, text in drafts.items() if key not in good}
        _take_over(board, good)
    files.note(board, "drafts", drafts)
    texts = files.settings_texts(board)
    settings = settings_text.read(settings_file(texts))[0]
    if not _has_cards(board, settings):
        faults.setdefault("decks", ["no_deck"])
    texts["game"] = ready_games.name_of(settings)
    if "names" not in faults:  # the page's players may have names that the toy cannot show
        texts["names"] = ", ".join(settings.names)
    texts["categories"] = ", ".join(settings.categories)
    texts["decks"] = ", ".join(ticks.dealt(board))
    texts.update(drafts)
    return [
        _field(board, row)
        | {"text": texts.get(row.key, ""), "fault": faults.get(row.key)}
        | {"effective": value_text(getattr(settings, row.key))}
        for row in ROWS
    ]


def try_out(board: Board, typed: dict[str, str]) -> list[dict[str, object]]:
    """The fields as they would be. Nothing changes, so a dialog can still be cancelled."""
    paths = (SETTINGS_FILE, files.NOTES_FILE)
    before = {path: storage.read(board, path, files.MAX_BYTES) or b"" for path in paths}
    fields = fill_in(board, typed, is_final=True)
    for path, data in before.items():
        storage.write(board, path, data)
    return fields


def settings_file(texts: dict[str, str], template: bytes = b"") -> bytes:
    """An empty field about the Pico leaves it to the wiring."""
    return settings_text.edit(template, {key: text for key, text in texts.items() if text})


def _checked(board: Board, drafts: dict[str, str]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The good drafts in their plain spelling, and each fault as its reason and its details."""
    good, faults = {}, {}
    for key, text in drafts.items():
        try:
            good[key] = _plain(key, text) if text or files.concerns_play(key) else ""
        except Fault as fault:
            faults[key] = [fault.reason, fault.other]
    for clash in settings_text.read(settings_file(files.settings_texts(board) | good))[1]:
        for key, other in ((clash.key, clash.other), (clash.other, clash.key)):
            faults.setdefault(key, [clash.reason, other])
            good.pop(key, None)
    return good, faults


def _plain(key: str, text: str) -> str:
    """Raises a Fault unless the file would give back just this value."""
    value = parse_value(key, text)
    plain = files.quoted(value)
    if parse_value(key, plain.strip('"')) != value:
        raise Fault(f"{key} cannot be written as '{text[:40]}'", "value", key)
    return plain


def _take_over(board: Board, good: dict[str, str]) -> None:
    before = load_settings(board)
    if good.get("game") == ready_games.name_of(before):  # choosing it anew would reset its keys
        del good["game"]
    if "decks" in good:
        good["decks"] = ticks.setting_for(board, good["decks"].split(", "))
    people = {key: good.pop(key) for key in files.PEOPLE if key in good}
    files.change_settings(board, good)
    if people:
        _choose_for_the_pico(board, people)


def _choose_for_the_pico(board: Board, people: dict[str, str]) -> None:
    """The number of players follows the names, unless it was set apart from them."""
    texts = files.settings_texts(board)
    before = settings_text.read(settings_file(texts))[0]
    named = len(settings_text.read(settings_file(texts | people))[0].names)
    were_in_step = len(before.names) in (0, before.players)
    players = before.players
    if named > 1 and named != len(before.names) and (were_in_step or named > players):
        players = named
    files.note(board, "pico", files.recall(board, "pico") | {"players": str(players)} | people)


def _has_cards(board: Board, settings: Settings) -> bool:
    if settings.mode != "cards" or "builtin" in chosen_decks(board, settings):
        return True
    deck = open_decks(board, deck_paths(board, settings), settings.difficulty)
    return any(deck.dealt[name] for name in settings.categories)


def _field(board: Board, row: Setting) -> dict[str, object]:
    field: dict[str, object] = {"key": row.key, "unit": row.unit}
    field["play"] = files.concerns_play(row.key)
    values = row.values
    if isinstance(values, range):
        return field | {"kind": "number", "limits": [values[0], values[-1]]}
    if isinstance(values, tuple):
        names = [language.names(word)[0] if row.key == "language" else "" for word in values]
        return field | {"kind": "choice", "choices": list(zip(values, names))}
    if values == CATEGORY_LIST:
        return field | {"kind": "list", "choices": [(name, "") for name in Settings.categories]}
    if values == DECK_LIST:
        return field | {"kind": "list", "choices": decks.choices(board)}
    if values == NAME_LIST:
        return field | {"kind": "names", "limits": [MOST_PLAYERS, LONGEST_NAME]}
    return field | {"kind": "pin"}
