"""Flow: from power-on to a game, and from one game to the next.

Loading the whole game takes the Pico over half a second. So the first screen comes first, and the
imports stand in the functions that need them.
"""

from passbomb import language, storage
from passbomb.settings.table import LANGUAGES, SETTINGS_FILE, Fault, Settings
from passbomb.ui.props import HOME, PLAY, RESUME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.display.words import Words
    from passbomb.ui.props import Props
    from passbomb.ui.screens.dialogs import Message, Option
    from passbomb.ui.screens.screen import Screen


def run(stage: "Props") -> "Iterator[Screen]":
    settings = stage.settings
    if settings.faults:
        yield bad_settings(stage.words, settings.faults)
    is_new = not (_has_a_save(stage) or storage.exists(stage.board, storage.SEEN_FILE))
    if settings.mode != "timer":
        stage.when_idle = _load_the_game
        if is_new:
            yield from _ask_language(stage)
            from passbomb.ui.menu import set_up

            yield from set_up.first_start(stage)
    step = RESUME
    while True:
        if settings.mode == "timer":
            step = yield from _timer(stage)
        elif step == RESUME and _has_a_save(stage):
            step = yield from _resume(stage)
        elif step == PLAY:
            step = yield from _play(stage)
        else:
            step = yield from _home(stage, is_new)
        is_new = False


def _has_a_save(stage: "Props") -> bool:
    paths = (storage.SAVE_FILE, storage.STALE_SAVE_FILE)
    return any(storage.exists(stage.board, path) for path in paths)


def _load_the_game() -> None:
    pass


def _ask_language(stage: "Props") -> "Iterator[Screen]":
    """Unless the builder has chosen one."""
    if stage.settings.language != Settings.language or len(LANGUAGES) == 1:
        return
    from passbomb.ui.screens.dialogs import Choice

    class LanguageChoice(Choice):
        def label(self) -> str:  # read only when it is shown
            return language.names(LANGUAGES[self.index])[0]

    options: list[Option] = [(code, "", "") for code in LANGUAGES]
    title = stage.words["set_language"]
    choice = LanguageChoice(stage.words, title, options, stage.settings.language)
    yield choice
    from passbomb.ui import opening

    yield from opening.store_settings(stage, {"language": choice.value()})


def _resume(stage: "Props") -> "Generator[Screen, None, str]":
    stage.when_idle = None
    from passbomb.ui import opening, party

    opened = yield from opening.resume(stage)
    return (yield from party.play(stage, *opened)) if opened else HOME


def _home(stage: "Props", explain: bool) -> "Generator[Screen, None, str]":
    from passbomb.ui.screens.home import Home

    stage.starter = stage.board.random_below(stage.settings.players)
    home = Home(stage.words, stage.settings, stage.starter, explain)
    yield home
    if not home.wants_menu:
        from passbomb.ui import opening

        yield from opening.renumber(stage)
        return PLAY
    from passbomb.ui import party

    return (yield from party.open_menu(stage)) or HOME


def _play(stage: "Props") -> "Generator[Screen, None, str]":
    from passbomb.ui import opening, party

    match = opening.new_match(stage, stage.starter)
    return (yield from party.play(stage, match, None, roll=True))


def _timer(stage: "Props") -> "Generator[Screen, None, str]":
    from passbomb.ui import timer

    yield from timer.run(stage)
    from passbomb.ui import party

    yield from party.open_menu(stage)
    return RESUME  # a game may have waited meanwhile


def bad_settings(words: "Words", faults: tuple[Fault, ...]) -> "Message":
    """The console has the whole sentences, which are English. The screen names the lines."""
    from passbomb.ui.screens.dialogs import Message

    lines = [str(fault.line) for fault in faults if fault.line]
    if not lines:
        return Message(words, words["sorry"], words.fill("file_damaged", SETTINGS_FILE))
    numbers = ", ".join(lines[:3]) + (" …" if len(lines) > 3 else "")
    return Message(words, words["sorry"], words.fill("bad_setting", numbers))
