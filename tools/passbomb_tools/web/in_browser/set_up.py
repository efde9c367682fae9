"""What the set-up page calls."""

import json

from passbomb import storage
from passbomb.display.art import ART_FILE, Art
from passbomb.settings import ready_games
from passbomb.settings.table import value_text
from passbomb_tools.lists import cards, cells
from passbomb_tools.lists.reading import Reader, Reading, doubles, is_no_list
from passbomb_tools.lists.rows import NoDeck, Remark
from passbomb_tools.web.in_browser import decks, files, form, image
from passbomb_tools.web.in_browser.board import WebBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SetUp:
    def __init__(self, kept: dict[str, str], preset: dict[str, str], languages: list[str]) -> None:
        self._board = board = WebBoard()
        files.restore(board, kept, preset, languages)
        decks.upgrade(board)
        with open(files.WORDS_FILE) as text:
            self._words = json.load(text)
        self._kept = files.kept(board)

    def kept(self) -> dict[str, str] | None:
        """None if nothing has changed: a tab that only looks must not disturb another."""
        before, self._kept = self._kept, files.kept(self._board)
        return None if self._kept == before else self._kept

    def form(self, typed: dict[str, str], is_final: bool) -> list[dict[str, object]]:
        return form.fill_in(self._board, typed, is_final)

    def describe(self) -> dict[str, object]:
        return {
            "decks": decks.listed(self._board),
            "leftOut": decks.for_an_image(self._board)[2],
            "model": files.recall(self._board, "typed").get("board", ""),
        }

    def choose_model(self, name: str) -> None:
        """The kind of Pico."""
        files.note(self._board, "typed", {"board": name})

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
            "rule": reading.rule,
            "faults": [fault.__dict__ for fault in reading.faults],
            "notes": [note.__dict__ for note in reading.notes + doubles(reading.cards)],
        }

    def save_deck(
        self, deck: "dict[str, Any]", stem: str, read: "list[dict[str, Any]] | None"
    ) -> str:
        """`read` are its cards as `read_cards` gave them. If they are too many, the old stay."""
        data = cards.deck_file(_cards(read)) if read else b""
        fits = read is not None and len(data) <= cards.MOST_BYTES
        return decks.save(self._board, deck, stem, data if fits else None)

    def remove_deck(self, file: str) -> None:
        decks.remove(self._board, file)

    def csv(self, read: "list[dict[str, Any]]") -> str:
        """The mark at its start tells Excel that it is UTF-8."""
        return "\ufeff" + cards.csv_file(_cards(read))

    def personalise_image(self) -> None:
        """The page has unpacked a ready image into `image/`."""
        deck, which, _ = decks.for_an_image(self._board)
        template = storage.read(self._board, "site/settings.txt", files.MAX_BYTES) or b""
        texts = files.settings_texts(self._board) | {"decks": which}
        for key, value in ready_games.defaults(texts["game"]).items():
            if texts[key] == value_text(value):  # its line would overrule a game that is typed in
                del texts[key]
        settings = form.settings_file(texts, template)
        with open("image/plan.json") as text:
            plan = json.load(text)
        with open("image/image.uf2", "r+b") as file:
            image.personalise(file, plan, settings, deck)


def _cards(read: "list[dict[str, Any]]") -> "list[cards.Card]":
    return [cards.Card(**one) for one in read]
