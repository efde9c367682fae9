"""Flow: from power-on to a game, and from one game to the next.

Loading the whole game takes the Pico over half a second. So the first screen comes first, and the
imports stand in the functions that need them.
"""

from passbomb import language, storage
from passbomb.settings import LANGUAGES, SETTINGS_FILE, Fault, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.menus import Message, Option
    from passbomb.ui.props import Props
    from passbomb.ui.screen import Screen
    from passbomb.ui.words import Words


def run(stage: "Props") -> "Iterator[Screen]":
    settings, board = stage.settings, stage.board
    if settings.faults:
        yield bad_settings(stage.words, settings.faults)
    if settings.mode != "timer":
        stage.when_idle = _load_the_game
        if _has_a_save(stage):
            yield from _resume(stage)
        elif settings.language == Settings.language and not storage.exists(
            board, storage.SEEN_FILE
        ):
            yield from _ask_language(stage)  # nobody has played with it yet
    while True:
        yield from _timer(stage) if settings.mode == "timer" else _home(stage)


def _has_a_save(stage: "Props") -> bool:
    paths = (storage.SAVE_FILE, storage.STALE_SAVE_FILE)
    return any(storage.exists(stage.board, path) for path in paths)


def _load_the_game() -> None:
    from passbomb.ui import party  # noqa: F401


def _ask_language(stage: "Props") -> "Iterator[Screen]":
    from passbomb.ui.menus import Choice

    class LanguageChoice(Choice):
        def label(self) -> str:  # read only when it is shown
            return language.names(LANGUAGES[self.index])[0]

    options: list[Option] = [(code, "", "") for code in LANGUAGES]
    title = stage.words["set_language"]
    choice = LanguageChoice(stage.words, title, options, stage.settings.language)
    yield choice
    if choice.index:
        stage.settings.language = LANGUAGES[choice.index]
        stage.words.speak(stage.settings.language)
        storage.remember_settings(stage.board, {"language": stage.settings.language})


def _resume(stage: "Props") -> "Iterator[Screen]":
    stage.when_idle = None
    from passbomb.ui import opening, party

    opened = yield from opening.resume(stage)
    if opened:
        yield from party.play(stage, *opened)


def _home(stage: "Props") -> "Iterator[Screen]":
    from passbomb.ui.home_screen import Home

    home = Home(stage.words, stage.settings, stage.board.random_below(stage.settings.players))
    yield home
    if home.wants_menu:
        from passbomb.ui import main_menu

        yield from main_menu.run(stage)
    else:
        from passbomb.ui import opening, party

        match, deck = yield from opening.deal(stage, home.starter)
        yield from party.play(stage, match, deck, roll=True)


def _timer(stage: "Props") -> "Iterator[Screen]":
    from passbomb.ui import timer

    yield from timer.run(stage)
    from passbomb.ui import main_menu

    yield from main_menu.run(stage)
    if stage.settings.mode != "timer" and _has_a_save(stage):  # from before the timer
        yield from _resume(stage)


def bad_settings(words: "Words", faults: tuple[Fault, ...]) -> "Message":
    """The console has the whole sentences, which are English. The screen names the lines."""
    from passbomb.ui.menus import Message

    lines = [str(fault.line) for fault in faults if fault.line]
    if not lines:
        return Message(words, words["sorry"], words.fill("file_damaged", SETTINGS_FILE))
    numbers = ", ".join(lines[:3]) + (" …" if len(lines) > 3 else "")
    return Message(words, words["sorry"], words.fill("bad_setting", numbers))
