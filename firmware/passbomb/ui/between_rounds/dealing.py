"""The flow that opens the decks, and gives a game the stacks that the settings ask for."""

from passbomb.board import Board
from passbomb.cards import seen_cards
from passbomb.cards.choice import deck_paths
from passbomb.cards.deck import OWN_FOLDER, Deck, each_part
from passbomb.cards.deck_scan import open_decks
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
    deck = open_decks(props.board, paths, props.settings.difficulty)
    for path in deck.unreadable:
        yield sorry(props.words, "file_damaged", path.split("/")[-1])
    return deck


def _stack_up(board: Board, match: Match, deck: Deck, categories: tuple[str, ...]) -> None:
    """Cards that the game had keep their marks."""
    old_stacks, old_parts = match.game.stacks, match.parts
    if any(name not in categories or deck.parts[name] != old_parts[name] for name in old_parts):
        seen_cards.remember(board, old_parts, old_stacks)
    match.game.stacks, match.parts = {}, {}
    for name in categories:
        old = old_stacks.pop(name, None)  # its memory is needed for the new one
        if deck.dealt[name]:
            match.game.stacks[name] = _stack(board, deck, name, old, old_parts.get(name, b""))
            match.parts[name] = deck.parts[name]


def _stack(board: Board, deck: Deck, name: str, old: Stack | None, old_parts: bytes) -> Stack:
    parts, size = deck.parts[name], deck.counts[name]
    left_out = seen_cards.as_bytes(deck.left_out[name], size) if deck.left_out[name] else b""
    if old and old_parts == parts:
        return Stack(size, old.played, old.seen, left_out)
    played = seen_cards.join(parts, seen_cards.split(old_parts, old.played)) if old else b""
    return Stack(size, played, seen_cards.join(parts, seen_cards.read(board)), left_out)


def _lacks_any(parts: bytes, former_parts: bytes) -> bool:
    present = list(each_part(parts))
    return any(part not in present for part in each_part(former_parts))
