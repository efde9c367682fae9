"""The `decks` setting: which decks it chooses, and how a choice is written.

A deck is known by a word: `builtin`, `extra`, `classic`, or the name of one of the user's own.
"""

from passbomb import language, storage
from passbomb.board import Board
from passbomb.cards.deck import OWN_FOLDER, is_deck
from passbomb.settings.table import Settings

BUILTIN = {"builtin": "cards", "classic": "classic", "extra": "extra"}  # word: file
NOT_OWN = ("all", "own") + tuple(sorted(BUILTIN))
OWN_PREFIX = "own:"  # names an own deck that is called like one of those words


def own_decks(board: Board) -> list[str]:
    """Their names, as the files spell them."""
    try:
        return [name[:-4] for name in sorted(board.list_folder(OWN_FOLDER)) if is_deck(name)]
    except OSError:
        return []


def word_for(name: str) -> str:
    """How the setting names this own deck."""
    word = name.lower().replace(" ", "-")
    return OWN_PREFIX + word if word in NOT_OWN else word


def words_in(setting: str) -> list[str]:
    return [word.replace(" ", "-") for word in setting.split(", ")]


def _groups(game: str, own: list[str]) -> dict[str, list[str]]:
    """The words that stand for several decks. The classic deck suits only the game of that name."""
    suiting = ["builtin", "classic", "extra"] if game == "classic" else ["builtin", "extra"]
    return {"all": suiting + own, "own": own}


def chosen_decks(board: Board, settings: Settings) -> list[str]:
    """A word for each deck that is dealt. One that is named is listed even if it is missing."""
    own = [word_for(name) for name in own_decks(board)]
    groups = _groups(settings.game, own)
    chosen = [deck for word in words_in(settings.decks) for deck in groups.get(word, [word])]
    if "extra" in chosen and OWN_PREFIX + "extra" in own:  # a user's deck had that name first
        chosen.append(OWN_PREFIX + "extra")
        if "builtin" not in chosen:
            chosen.remove("extra")
    known = sorted(BUILTIN) + own
    return [word for word in known if word in chosen] + [w for w in chosen if w not in known]


def setting_for(board: Board, settings: Settings, chosen: list[str]) -> str:
    """In few words. A deck that is not on the board is left out."""
    own = [word_for(name) for name in own_decks(board)]
    chosen = [word for word in sorted(BUILTIN) + own if word in chosen]
    groups = _groups(settings.game, own)
    for word in ("all", "own"):
        if groups[word] and all(deck in chosen for deck in groups[word]):
            return _written([word] + [deck for deck in chosen if deck not in groups[word]])
    return _written(chosen)


def _written(words: list[str]) -> str:
    """A deck whose name the setting cannot spell is dealt only with all the other own ones."""
    spellable = [word for word in words if not any(sign in word for sign in '#,;"')]
    return ", ".join(spellable) or Settings.decks


def with_classic(setting: str, is_wanted: bool) -> str:
    """For a table that begins or ends the game Classic. `all` sees to that by itself."""
    words = [word for word in words_in(setting) if word != "classic"]
    if is_wanted and "all" not in words:
        words.append("classic")
    return _written(words)


def deck_paths(board: Board, settings: Settings) -> list[str]:
    chosen = chosen_decks(board, settings)
    paths = []
    for word in sorted(BUILTIN):
        path = language.path(settings.language, BUILTIN[word])
        if word in chosen and (word == "builtin" or storage.exists(board, path)):
            paths.append(path)  # a language need not have the other two
    own = own_decks(board)
    known = list(BUILTIN) + [word_for(name) for name in own]
    names = [name for name in own if word_for(name) in chosen]
    names += [word for word in chosen if word not in known]
    return paths + [f"{OWN_FOLDER}/{name}.txt" for name in names]
