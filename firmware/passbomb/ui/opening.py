"""Flow: opens a game, the saved one or a fresh deal, and stores what outlasts it."""

from passbomb import storage
from passbomb.board import Board
from passbomb.cards import seen_cards
from passbomb.cards.deck import OWN_FOLDER, Deck, deck_paths
from passbomb.game.game import Game
from passbomb.game.stack import Stack
from passbomb.saves.saving import Match
from passbomb.settings import changes
from passbomb.settings.stored import remember_settings
from passbomb.ui import seldom
from passbomb.ui.screens.dialogs import Busy, Choice, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from passbomb.display.words import Words
    from passbomb.ui.props import Props
    from passbomb.ui.screens.dialogs import Option
    from passbomb.ui.screens.screen import Screen

    Opened = tuple[Match, Deck | None]

CARDS_IN_A_BOXED_STACK = 55


def _sorry(stage: "Props", key: str, detail: str = "") -> Message:
    return Message(stage.words, stage.words["sorry"], stage.words.fill(key, detail))


def saved(stage: "Props") -> tuple[Match | None, str]:
    """The saved game, if it is whole, and its file, if there is one."""
    from passbomb.saves import loading

    for path in (storage.SAVE_FILE, storage.STALE_SAVE_FILE):
        try:
            with stage.board.open(path, "rb") as file:
                match = loading.load(file)
        except ValueError:
            return None, path
        except OSError:
            continue
        if not match.people:
            from passbomb.saves.migrations import upgrade_match

            upgrade_match(stage.board, match, stage.settings)
        return match, path
    return None, ""


def _upgrade_seen_cards(board: Board) -> None:
    if (storage.read(board, storage.SEEN_FILE, 20) or b"").startswith(b"passbomb seen 1"):
        from passbomb.saves.migrations import upgrade_seen

        upgrade_seen(board)


def ask_resume(words: "Words", players: int, round_number: int) -> Choice:
    """For a save that is known to be behind."""
    options: list[Option] = [
        ("resume", words["resume"], words.fill("resume_note", players, round_number)),
        ("new_game", words["new_game"], ""),
    ]
    return Choice(words, words["ask_resume"], options, "resume")


def resume(stage: "Props") -> "Generator[Screen, None, Opened | None]":
    """A finished game too. Its cards are opened once it goes on."""
    match, path = saved(stage)
    if path and not match:
        yield _sorry(stage, "save_damaged")
    if not (match and (match.game.is_under_way() or match.game.winner() is not None)):
        return None
    if path == storage.STALE_SAVE_FILE:
        choice = ask_resume(stage.words, len(match.people), match.game.played() + 1)
        yield choice
        if choice.value() == "new_game":
            put_away(stage, match)
            return None
    return match, None


def deal(stage: "Props") -> "Generator[Screen, None, Opened]":
    """A new game with its cards. The toy itself leaves the cards to `Party`."""
    match = new_match(stage, stage.board.random_below(stage.settings.players))
    return match, (yield from open_cards(stage, match))


def new_match(stage: "Props", starter: int) -> Match:
    settings = stage.settings
    _close_the_last_game(stage)
    game = Game(settings.players, settings.rounds, {}, starter, settings.lives)
    match = Match(game, settings.language, None, 0, settings.tracking == "on")
    match.people, match.made_for = changes.people(settings), (settings.game, settings.lives)
    match.has_begun = False
    return match


def renumber(stage: "Props") -> "Iterator[Screen]":
    table = changes.people(stage.settings)
    if changes.renumbered(table) != table:
        yield from store_settings(stage, changes.seating(stage.settings, changes.renumbered(table)))


def _close_the_last_game(stage: "Props") -> None:
    """Its result stays in flash, until the next game is saved in its place."""
    match, path = saved(stage)
    if match and match.game.winner() is not None:
        remember(stage, match)
    elif path:
        put_away(stage, match)


def remember(stage: "Props", match: Match) -> None:
    stage.bomb.player.stop()  # writing stalls the chip, and would hold a note
    _upgrade_seen_cards(stage.board)
    seen_cards.remember(stage.board, match)


def put_away(stage: "Props", match: Match | None) -> None:
    """Nothing stays of the game but which cards were seen."""
    if match:
        remember(stage, match)
        match.is_put_away = True
    storage.remove(stage.board, storage.STALE_SAVE_FILE)
    storage.remove(stage.board, storage.SAVE_FILE)


def store_settings(stage: "Props", values: "dict[str, Any]") -> "Iterator[Screen]":
    from passbomb.settings.values import value_text

    texts = {}
    for key, value in values.items():
        if value != getattr(stage.settings, key):
            setattr(stage.settings, key, value)
            texts[key] = value_text(value)
    if "language" in texts:
        stage.words.speak(stage.settings.language)
    stage.bomb.player.stop()
    is_stored = not texts or remember_settings(stage.board, texts)
    seldom.forget(stage.board, seldom.SETTINGS_FILE)
    if not is_stored:
        yield _sorry(stage, "unsaved")


def cards_wanted(stage: "Props") -> tuple[object, ...]:
    keys = ("mode", "language", "decks", "difficulty", "categories")
    return tuple(getattr(stage.settings, key) for key in keys)


def open_cards(stage: "Props", match: Match) -> "Generator[Screen, None, Deck | None]":
    """Gives the game the stacks that the settings ask for. None: the table turns real cards."""
    settings, words = stage.settings, stage.words
    had_none = match.has_begun and not (match.decks or match.cards)
    had_these = (match.language, match.decks) == (settings.language, settings.decks)
    real = {} if match.decks else match.game.stacks
    match.cards, match.language = cards_wanted(stage), settings.language
    if settings.mode == "cards":
        deck = yield from _open_deck(stage)
        changed = _stack_up(stage, match, deck)
        if match.game.stacks:
            match.decks, match.difficulty = settings.decks, settings.difficulty
            if changed and had_these:
                names = ", ".join(words[name] for name in changed)
                yield Message(words, words["new_cards"], words.fill("deck_changed", names))
            return deck
        if not had_none:
            yield _sorry(stage, "no_cards")
    elif match.parts:
        remember(stage, match)
    match.decks, match.parts = None, {}
    match.game.stacks = {
        name: real.get(name) or Stack(CARDS_IN_A_BOXED_STACK) for name in settings.categories
    }
    return None


def _open_deck(stage: "Props") -> "Generator[Screen, None, Deck]":
    paths = deck_paths(stage.board, stage.settings.language, stage.settings.decks)
    if any(path.startswith(OWN_FOLDER) for path in paths):  # 10,000 cards take seconds
        yield Busy(stage.words["shuffling"], stage.oled)
    deck = Deck(stage.board, paths, stage.settings.difficulty)
    for path in deck.unreadable:
        yield _sorry(stage, "file_damaged", path.split("/")[-1])
    return deck


def _stack_up(stage: "Props", match: Match, deck: Deck) -> list[str]:
    """Cards that the game had keep their marks. Returns the stacks whose cards have changed."""
    categories = stage.settings.categories
    _upgrade_seen_cards(stage.board)
    if any(deck.parts[name] != old or name not in categories for name, old in match.parts.items()):
        remember(stage, match)
    old_stacks, old_parts = match.game.stacks, match.parts
    match.game.stacks, match.parts, changed = {}, {}, []
    for name in categories:
        parts, size, old = deck.parts[name], deck.counts[name], old_stacks.get(name)
        played, seen = b"", seen_cards.join(parts, seen_cards.read(stage.board))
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
