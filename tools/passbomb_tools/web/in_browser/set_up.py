"""What the set-up page calls."""

import json

from passbomb import storage
from passbomb.display.art import ART_FILE, Art
from passbomb.settings import ready_games
from passbomb.settings.stored import load_settings
from passbomb.settings.table import BY_KEY, Settings, value_text
from passbomb_tools.lists import cards
from passbomb_tools.lists.meanings import meaning
from passbomb_tools.web.in_browser import deck_text, decks, files, form, image, ticks
from passbomb_tools.web.in_browser.board import WebBoard
from passbomb_tools.web.in_browser.toy_deck import ToyDeck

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

    def shelf(self) -> dict[str, object]:
        """As `page/shelf.js` describes it."""
        board = self._board
        own, settings = decks.listed(board), load_settings(board)
        return {
            "decks": own,
            "given": decks.given(board),
            "ticked": ticks.ticked(board),
            "dealsAStandIn": ticks.deals_a_stand_in(board),
            "unsuited": decks.unsuited(board, own, settings),
            "categories": settings.categories,
            "difficulty": settings.difficulty,
        }

    def tick(self, word: str, is_ticked: bool) -> None:
        others = [one for one in ticks.ticked(self._board) if one != word]
        ticks.store(self._board, others + [word] if is_ticked else others)

    def read_cards(self, text: str, category: str = "") -> dict[str, object]:
        """The cards in a text, with faults and notes. `category` holds where it names none."""
        art = Art(self._board.open(ART_FILE, "rb"))
        try:
            return deck_text.read(text, category, self._words, art.small)
        finally:
            art.close()

    def meaning_of(self, sheet_name: str) -> str:
        return meaning(sheet_name, self._words)

    def save_deck(
        self, deck: "dict[str, Any]", stem: str, read: "list[dict[str, Any]] | None"
    ) -> str:
        """`read` are its cards as `read_cards` gave them. If they are too many, the old stay."""
        data = cards.deck_file(_cards(read)) if read else b""
        fits = read is not None and len(data) <= cards.MOST_BYTES
        return decks.save(self._board, deck, stem, data if fits else None)

    def erase_deleted_decks(self) -> None:
        decks.erase_the_deleted(self._board)

    def csv(self, read: "list[dict[str, Any]]") -> str:
        return cards.csv_file(_cards(read))

    def chosen_model(self) -> str:
        """The kind of Pico."""
        return files.recall(self._board, "typed").get("board", "")

    def fates_of_the_decks(self, deck_bytes: int) -> list[dict[str, object]]:
        return ToyDeck(self._board, deck_bytes).fates

    def choose_board(self, model: str, wiring: str) -> None:
        """Each wiring keeps the pins and parts that were chosen for it, and takes no others."""
        board = self._board
        files.note(board, "typed", {"board": model})
        chosen = files.recall(board, "pico")
        before = chosen.get("wiring") or Settings.wiring
        if wiring != before:
            files.note(board, "parts of " + before, _only(chosen, of_play=False))
            parts = files.recall(board, "parts of " + wiring) | {"wiring": wiring}
            files.note(board, "pico", _only(chosen, of_play=True) | parts)
            files.note(board, "drafts", _only(files.recall(board, "drafts"), of_play=True))

    def personalise_image(self, deck_bytes: int) -> None:
        """The page has unpacked a ready image into `image/`."""
        deck = ToyDeck(self._board, deck_bytes)
        template = storage.read(self._board, "site/settings.txt", files.MAX_BYTES) or b""
        texts = files.settings_texts(self._board) | {"decks": deck.setting()}
        for key, value in ready_games.defaults(texts["game"]).items():
            if texts[key] == value_text(value):  # its line would overrule a game that is typed in
                del texts[key]
        settings = form.settings_file(texts, template)
        with open("image/plan.json") as text:
            plan = json.load(text)
        with open("image/image.uf2", "r+b") as file:
            image.personalise(file, plan, settings, deck.file())


def _cards(read: "list[dict[str, Any]]") -> "list[cards.Card]":
    return [cards.Card(**one) for one in read]


def _only(texts: dict[str, str], of_play: bool) -> dict[str, str]:
    """The settings of play, or else those of the Pico's parts."""
    return {
        key: texts[key] for key in BY_KEY if key in texts and files.concerns_play(key) == of_play
    }
