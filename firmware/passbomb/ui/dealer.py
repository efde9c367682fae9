"""The flow that opens the decks, and gives a game the stacks that the settings ask for."""

from passbomb.cards import seen_cards
from passbomb.cards.choice import deck_paths
from passbomb.cards.deck import OWN_FOLDER, Deck, DrawnCard, each_part
from passbomb.game.stack import Stack
from passbomb.saves.match import Match
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Message, Shuffling, sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.ui.screens.screen import Screen

CARDS_IN_A_BOXED_STACK = 55
_ABOUT_THE_CARDS = ("game", "mode", "language", "decks", "difficulty", "categories")


class Dealer:
    def __init__(self, props: Props, match: Match) -> None:
        self._props = props
        self._match = match
        self.deck: Deck | None = None  # None while the table turns real cards
        self._opened_for: list[object] = []

    def card(self, category: str, number: int) -> DrawnCard | None:
        return self.deck.card(category, number) if self.deck else None

    def is_up_to_date(self) -> bool:
        return self._opened_for == self._wanted()

    def _wanted(self) -> list[object]:
        return [getattr(self._props.settings, key) for key in _ABOUT_THE_CARDS]

    def open_cards(self) -> "Iterator[Screen]":
        """Unless they are open already."""
        if self.is_up_to_date():
            return
        props, match = self._props, self._match
        real_stacks = {} if match.parts else match.game.stacks
        resumes_with_real_cards = bool(real_stacks) and not self._opened_for
        self._opened_for, self.deck = self._wanted(), None  # the next deck needs its memory
        props.hush()
        if props.settings.mode == "cards":
            yield from self._deal()
            if not (self.deck or resumes_with_real_cards):
                yield sorry(props.words, "no_cards")
        elif match.parts:
            seen_cards.remember(props.board, match.parts, match.game.stacks)
        if not self.deck:
            match.parts = {}
            match.game.stacks = {
                name: real_stacks.get(name) or Stack(CARDS_IN_A_BOXED_STACK)
                for name in props.settings.categories
            }

    def _deal(self) -> "Iterator[Screen]":
        props, words, match = self._props, self._props.words, self._match
        deck = yield from self._read_the_decks()
        edited = [name for name in match.parts if _lacks_any(deck.parts[name], match.parts[name])]
        self._stack_up(deck)
        self.deck = deck if match.game.stacks else None
        were_chosen = any(key in _ABOUT_THE_CARDS for key in match.news_in(props.settings))
        if self.deck and edited and match.game.is_under_way() and not were_chosen:
            names = ", ".join(words[name] for name in props.settings.categories if name in edited)
            yield Message(words, words["new_cards"], words.fill("deck_changed", names))

    def _read_the_decks(self) -> "Generator[Screen, None, Deck]":
        props = self._props
        paths = deck_paths(props.board, props.settings)
        if any(path.startswith(OWN_FOLDER) for path in paths):  # 10,000 cards take seconds
            yield Shuffling(props.words, props.oled)
        deck = Deck(props.board, paths, props.settings.difficulty)
        for path in deck.unreadable:
            yield sorry(props.words, "file_damaged", path.split("/")[-1])
        return deck

    def _stack_up(self, deck: Deck) -> None:
        """Cards that the game had keep their marks."""
        board, match = self._props.board, self._match
        categories = self._props.settings.categories
        old_stacks, old_parts = match.game.stacks, match.parts
        if any(name not in categories or deck.parts[name] != old_parts[name] for name in old_parts):
            seen_cards.remember(board, old_parts, old_stacks)
        match.game.stacks, match.parts = {}, {}
        for name in filter(deck.deals, categories):
            parts, size, played = deck.parts[name], deck.counts[name], b""
            if old_parts.get(name) == parts:
                played, seen = bytes(old_stacks[name].played), bytes(old_stacks[name].seen)
            else:
                seen = seen_cards.join(parts, seen_cards.read(board))
                if name in old_parts:
                    marks = seen_cards.split(old_parts[name], old_stacks[name].played)
                    played = seen_cards.join(parts, marks)
            left_out = seen_cards.as_bytes(deck.left_out[name], size)
            match.game.stacks[name] = Stack(size, played, seen, left_out)
            match.parts[name] = parts


def _lacks_any(parts: bytes, former_parts: bytes) -> bool:
    present = list(each_part(parts))
    return any(part not in present for part in each_part(former_parts))
