"""What the set-up page calls."""

import json

from passbomb import storage
from passbomb.categories import CATEGORIES
from passbomb.game.deck import deck_paths
from passbomb.settings import LONGEST_NAME, MOST_PLAYERS, ROWS
from passbomb.settings_values import value_text
from passbomb.ui.art import ART_FILE, Art
from passbomb.web import cards, cells, files, form, image
from passbomb.web.board import WebBoard
from passbomb.web.reading import Reader, Reading, doubles, is_no_list
from passbomb.web.rows import NoDeck, Remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SAVES = (storage.SAVE_FILE, storage.STALE_SAVE_FILE)


class SetUp:
    def __init__(self, kept: dict[str, str], preset: dict[str, str], languages: list[str]) -> None:
        self._board = board = WebBoard()
        files.restore(board, kept, preset, languages)
        self._template = storage.read(board, "site/settings.txt", files.MAX_BYTES) or b""
        self._settings_file = b""
        with open(files.WORDS_FILE) as text:
            self._words = json.load(text)
        self._cards: dict[str, list[cards.Card]] = {name: [] for name in CATEGORIES}

    def describe(self) -> dict[str, object]:
        board = self._board
        return {
            "fields": form.fields(),
            "texts": files.settings_texts(board),
            "typed": files.recall(board, "typed"),
            "hasGame": any(storage.exists(board, path) for path in _SAVES),
            "mostCards": cards.MOST_CARDS,
            "mostBytes": cards.MOST_BYTES,
            "mostPlayers": MOST_PLAYERS,
            "longestName": LONGEST_NAME,
        }

    def read_cards(self, text: str, category: str = "") -> dict[str, object]:
        """The cards in a text, with faults and notes. `category` holds where it names none."""
        art = Art(self._board.open(ART_FILE, "rb"))
        reader = Reader(self._words, art.small, cards.MOST_CARDS)
        try:
            reading = reader.read(cells.split(text, self._words), category)
        except NoDeck as refusal:
            reading = Reading()
            reading.faults.append(refusal.args[0])
        finally:
            art.close()
        if is_no_list(reading):
            reading.cards, reading.notes = [], []
            reading.faults = [Remark("no_list"), reading.faults[0]]
        return {  # as `page/reading.js` describes it
            "cards": [card.__dict__ for card in reading.cards],
            "faults": [fault.__dict__ for fault in reading.faults],
            "notes": [note.__dict__ for note in reading.notes + doubles(reading.cards)],
        }

    def set_cards(self, category: str, read: "list[dict[str, Any]]") -> None:
        """They are as `read_cards` gave them."""
        self._cards[category] = [
            cards.Card(category, card["text"], card["answers"], card["level"]) for card in read
        ]

    def deck_bytes(self) -> int:
        return len(self._deck())

    def keep_cards(self) -> None:
        deck = self._deck()
        if deck:
            storage.write(self._board, files.OWN_DECK, deck)
        else:
            storage.remove(self._board, files.OWN_DECK)

    def keep_typed(self, typed: dict[str, str]) -> None:
        """What is no setting, just as it was typed: the board, and the cards with their faults."""
        files.note(self._board, "typed", files.recall(self._board, "typed") | typed)

    def check_settings(self, texts: dict[str, str]) -> dict[str, object]:
        """The good ones are kept."""
        board = self._board
        checked = form.Checked(self._template, texts, files.settings_texts(board))
        files.change_settings(board, checked.texts)
        self._settings_file = checked.file
        settings = checked.settings
        paths = deck_paths(board, settings.language, settings.decks)
        return {
            "unreadable": checked.unreadable,
            "clashes": checked.clashes,
            "lacksDeck": not (paths and all(storage.exists(board, path) for path in paths)),
            "names": len(settings.names),
            "effective": {row.key: value_text(getattr(settings, row.key)) for row in ROWS},
        }

    def kept(self) -> dict[str, str]:
        return files.kept(self._board)

    def end_game(self) -> None:
        for path in _SAVES:
            storage.remove(self._board, path)

    def csv(self) -> str:
        """The mark at its start tells Excel that it is UTF-8."""
        return "\ufeff" + cards.csv_file(self._all_cards())

    def personalise_image(self) -> None:
        """The page has unpacked a ready image into `image/`."""
        with open("image/plan.json") as text:
            plan = json.load(text)
        with open("image/image.uf2", "r+b") as file:
            image.personalise(file, plan, self._settings_file, self._deck())

    def _all_cards(self) -> "list[cards.Card]":
        return [card for name in CATEGORIES for card in self._cards[name]]

    def _deck(self) -> bytes:
        own = self._all_cards()
        return cards.deck_file(own) if own else b""
