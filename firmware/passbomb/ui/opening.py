"""Flow: opens a game, the saved one or a fresh deal, and puts it away when it is over."""

from passbomb import storage
from passbomb.board import Board
from passbomb.categories import CATEGORIES
from passbomb.game import loading, seen_cards
from passbomb.game.deck import OWN_FOLDER, Deck, deck_paths
from passbomb.game.game import Game
from passbomb.game.saving import Match
from passbomb.game.stack import Stack
from passbomb.ui.menus import Busy, Choice, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from passbomb.ui.menus import Option
    from passbomb.ui.props import Props
    from passbomb.ui.screen import Screen
    from passbomb.ui.words import Words

    Opened = tuple[Match, Deck | None]

CARDS_IN_A_BOXED_STACK = 55


def _sorry(stage: "Props", key: str, detail: str = "") -> Message:
    return Message(stage.words, stage.words["sorry"], stage.words.fill(key, detail))


def _saved(board: Board) -> tuple[Match | None, str]:
    """The saved game, if it is whole, and its file, if there is one."""
    for path in (storage.SAVE_FILE, storage.STALE_SAVE_FILE):
        try:
            with board.open(path, "rb") as file:
                return _upgraded(board, loading.load(file)), path
        except ValueError:
            return None, path
        except OSError:
            pass
    return None, ""


def _upgraded(board: Board, match: Match) -> Match:
    if match.version == 1 and match.decks:  # only a stack's size tells whether its cards changed
        deck = Deck(board, deck_paths(board, match.language, match.decks))
        for name, stack in match.game.stacks.items():
            if stack.size == deck.counts[name]:
                match.parts[name] = deck.parts[name]
    elif match.version == 2:
        from passbomb.game.upgrade import upgrade_match

        upgrade_match(board, match)
    return match


def _upgrade_seen_cards(board: Board) -> None:
    if (storage.read(board, storage.SEEN_FILE, 20) or b"").startswith(b"passbomb seen 1"):
        from passbomb.game.upgrade import upgrade_seen

        upgrade_seen(board)


def ask_resume(words: "Words", players: int, round_number: int) -> Choice:
    """For a save that is known to be behind."""
    options: list[Option] = [
        ("resume", words["resume"], words.fill("resume_note", players, round_number)),
        ("new_game", words["new_game"], ""),
    ]
    return Choice(words, words["ask_resume"], options, "resume")


def resume(stage: "Props") -> "Generator[Screen, None, Opened | None]":
    match, path = _saved(stage.board)
    if path and not match:
        yield _sorry(stage, "save_damaged")
    if not (match and match.game.is_under_way()):
        return None
    if path == storage.STALE_SAVE_FILE:
        choice = ask_resume(stage.words, len(match.game.scores), match.game.played() + 1)
        yield choice
        if choice.value() == "new_game":
            return None
    if not match.decks:
        return match, None
    deck = yield from _open_deck(stage, match.language, match.decks, match.difficulty)
    categories = tuple(name for name in CATEGORIES if name in match.game.stacks)
    changed = _deal(stage.board, match, deck, categories)
    if not match.game.stacks:
        yield _sorry(stage, "no_cards")
        match.decks, match.game.stacks = None, _real_stacks(categories)
        return match, None
    if changed:
        names = ", ".join(stage.words[name] for name in changed)
        yield Message(
            stage.words, stage.words["new_cards"], stage.words.fill("deck_changed", names)
        )
    return match, deck


def deal(stage: "Props", starter: int | None = None) -> "Generator[Screen, None, Opened]":
    board, settings = stage.board, stage.settings
    _put_away_saved(board)
    if starter is None:
        starter = board.random_below(settings.players)
    game = Game(settings.players, settings.rounds, {}, starter, settings.lives)
    match = Match(game, settings.language, None, 0, settings.tracking == "on", settings.difficulty)
    if settings.mode == "cards":
        deck = yield from _open_deck(stage, settings.language, settings.decks, settings.difficulty)
        _deal(board, match, deck, settings.categories)
        if game.stacks:
            match.decks = settings.decks
            return match, deck
        yield _sorry(stage, "no_cards")
    game.stacks = _real_stacks(settings.categories)
    return match, None


def put_away(board: Board, match: Match | None) -> None:
    """Nothing stays of the game but which cards were seen."""
    if match:
        _upgrade_seen_cards(board)
        seen_cards.remember(board, match)
    storage.remove(board, storage.STALE_SAVE_FILE)
    storage.remove(board, storage.SAVE_FILE)


def _put_away_saved(board: Board) -> None:
    match, path = _saved(board)
    if path:
        put_away(board, match)


def _open_deck(
    stage: "Props", language: str, which: str, difficulty: str
) -> "Generator[Screen, None, Deck]":
    paths = deck_paths(stage.board, language, which)
    if any(path.startswith(OWN_FOLDER) for path in paths):  # 10,000 cards take two seconds
        yield Busy(stage.words["shuffling"], stage.oled)
    deck = Deck(stage.board, paths, difficulty)
    for path in deck.unreadable:
        yield _sorry(stage, "file_damaged", path.split("/")[-1])
    return deck


def _real_stacks(categories: tuple[str, ...]) -> dict[str, Stack]:
    return {name: Stack(CARDS_IN_A_BOXED_STACK) for name in categories}


def _deal(board: Board, match: Match, deck: Deck, categories: tuple[str, ...]) -> list[str]:
    """Cards that the game had keep their marks. Returns the stacks that have changed."""
    _upgrade_seen_cards(board)
    old_stacks, old_parts = match.game.stacks, match.parts
    match.game.stacks, match.parts, changed = {}, {}, []
    for name in categories:
        parts, size, old = deck.parts[name], deck.counts[name], old_stacks.get(name)
        played, seen = b"", seen_cards.join(parts, seen_cards.read(board))
        if old and old_parts.get(name) == parts:
            played, seen = bytes(old.played), bytes(old.seen)
        elif old:
            played = seen_cards.join(parts, seen_cards.split(old_parts.get(name, b""), old.played))
            changed.append(name)
        if deck.left_out[name] != (1 << size) - 1:
            left_out = seen_cards.as_bytes(deck.left_out[name], size)
            match.game.stacks[name] = Stack(size, played, seen, left_out)
            match.parts[name] = parts
    match.fingerprint = deck.fingerprint
    return changed
