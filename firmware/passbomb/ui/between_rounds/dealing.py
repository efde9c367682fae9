"""The flow that opens the decks, and gives a game the stacks that the settings ask for."""

from passbomb.board import Board
from passbomb.cards import seen_cards
from passbomb.cards.choice import deck_paths
from passbomb.cards.deck import OWN_FOLDER, Deck, each_part
from passbomb.game.stack import Stack
from passbomb.saves.match import Match
from passbomb.ui.props import ABOUT_THE_CARDS, Props
from passbomb.ui.screens.dialogs import Message, Shuffling, sorry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.ui.screens.screen import Screen

CARDS_IN_A_BOXED_STACK = 55


def run(props: Props) -> "Iterator[Screen]":
    match = props.match
    real_stacks = {} if match.parts else match.game.stacks
    resumes_with_real_cards = bool(real_stacks) and not props.dealt_for
    props.dealt_for = props.cards_wanted()
    props.deck = None  # the next one needs its memory
    props.hush()
    if props.settings.mode == "cards":
        yield from _deal(props, match)
        if not (props.deck or resumes_with_real_cards):
            yield sorry(props.words, "no_cards")
    elif match.parts:
        seen_cards.remember(props.board, match.parts, match.game.stacks)
    if not props.deck:
        match.parts = {}
        match.game.stacks = {
            name: real_stacks.get(name) or Stack(CARDS_IN_A_BOXED_STACK)
            for name in props.settings.categories
        }


def _deal(props: Props, match: Match) -> "Iterator[Screen]":
    words, categories = props.words, props.settings.categories
    deck = yield from _read_the_decks(props)
    edited = [
        name for name in categories if _lacks_any(deck.parts[name], match.parts.get(name, b""))
    ]
    _stack_up(props.board, match, deck, categories)
    props.deck = deck if match.game.stacks else None
    were_chosen = any(key in ABOUT_THE_CARDS for key in match.news_in(props.settings))
    if props.deck and edited and match.game.is_under_way() and not were_chosen:
        names = ", ".join(words[name] for name in edited)
        yield Message(words, words["new_cards"], words.fill("deck_changed", names))


def _read_the_decks(props: Props) -> "Generator[Screen, None, Deck]":
    paths = deck_paths(props.board, props.settings)
    if any(path.startswith(OWN_FOLDER) for path in paths):  # 10,000 cards take seconds
        yield Shuffling(props.words, props.oled)
    deck = Deck(props.board, paths, props.settings.difficulty)
    for path in deck.unreadable:
        yield sorry(props.words, "file_damaged", path.split("/")[-1])
    return deck


def _stack_up(board: Board, match: Match, deck: Deck, categories: tuple[str, ...]) -> None:
    """Cards that the game had keep their marks."""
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
