"""The one deck that a toy's file has room for. The decks that are dealt are joined in it."""

from passbomb.board import Board
from passbomb.cards.choice import word_for, words_in
from passbomb.cards.deck_format import HEADER, HEADER_WITH_RULE, RULE_PREFIX
from passbomb.settings.stored import load_settings
from passbomb_tools.lists.card_rules import missing_letters
from passbomb_tools.lists.cards import card_lines
from passbomb_tools.web.in_browser import decks, files, ticks


class ToyDeck:
    def __init__(self, board: Board, most_bytes: int) -> None:
        self._board = board
        self._most_bytes = most_bytes
        self._head = HEADER  # with the rule, if there is one
        self._lines = b""
        self.fates: list[dict[str, object]] = []  # as `page/toy-file.js` describes them
        dealt = ticks.dealt(board)
        for deck in decks.listed(board):
            if deck["count"]:
                self._add(deck["name"], decks.cards_of(board, deck["file"]), deck["word"] in dealt)

    def _add(self, name: str, deck: bytes, is_dealt: bool) -> None:
        head, good, unshown = _head_of(deck), [], []
        for line in card_lines(deck) if is_dealt else []:
            if _can_be_shown(line):
                good.append(line + b"\n")
            else:
                unshown.append(line.decode().split("\t")[1])
        lines = b"".join(good)
        fate = self._fate(head, lines) if is_dealt else "not_ticked"
        if fate == "goes_in":
            self._lines += lines
            self._head = self._head if head == HEADER else head
        self.fates.append({"name": name, "fate": fate, "count": len(good), "unshown": unshown})

    def _fate(self, head: bytes, lines: bytes) -> str:
        if not (lines and _can_be_shown(head.replace(b"\n", b" "))):
            return "other_script"
        if self._lines and head != self._head and RULE_PREFIX in head + self._head:
            return "other_rule"
        return "goes_in" if len(head + self._lines + lines) < self._most_bytes else "no_room"

    def file(self) -> bytes:
        """Empty if there are no cards."""
        return self._head + b"\n" + self._lines if self._lines else b""

    def setting(self) -> str:
        """The value of `decks` that goes with it."""
        typed = [word_for(file) for file in files.typed_decks(self._board)]
        asked = words_in(load_settings(self._board).decks)
        named = [word for word in asked if word not in typed]
        if self._lines and named != asked:
            named.append(decks.FIRST)
        has_no_cards = named == ["own"] and not self._lines
        return "" if has_no_cards else ", ".join(named)


def _head_of(deck: bytes) -> bytes:
    header, rule = deck.split(b"\n", 2)[:2]
    return header + b"\n" + rule if header == HEADER_WITH_RULE else header


def _can_be_shown(line: bytes) -> bool:
    text = line.decode().replace("\t", " ")
    is_ascii = len(text) == len(line)  # which is much quicker to tell
    return is_ascii or not missing_letters(text)
