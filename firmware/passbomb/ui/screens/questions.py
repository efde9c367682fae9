"""Screens: the questions that come up during a game."""

from passbomb.display.art import BIG
from passbomb.display.canvas import WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.ui.screens.dialogs import Answers, Choice
from passbomb.ui.screens.names import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from passbomb.display.words import Words
    from passbomb.ui.screens.dialogs import Option

NOBODY = -1


def ask_menu(words: "Words", can_undo: bool, rows: "Iterable[str]" = ("settings",)) -> Choice:
    from passbomb.ui.menu.lists import Listing  # only with the menu

    options: list[Option] = [("resume", words["back_out"], "")]
    for key in (["undo"] if can_undo else []) + list(rows):
        options.append((key, words.optional("set_" + key) or words[key], ""))
    return Listing(words, words["ask_menu"], options, "resume")


def ask_sure(words: "Words", title: str) -> Choice:
    """No is preselected, so that taps of START alone lose nothing."""
    return Choice(words, title, [(key, words[key], "") for key in ("no", "yes")], "no")


def ask_category(words: "Words", categories: list[str], suggested: int) -> Choice:
    options: list[Option] = [(name, words[name], "") for name in categories]
    return Choice(words, words["ask_category"], options, categories[suggested])


class WhoHeldIt(Choice):
    """The card stays in view below the name, as this is when the table argues."""

    answers: Answers | None = None

    def _draw_option(self, canvas: Canvas) -> None:
        if not self.answers:
            super()._draw_option(canvas)
            return
        canvas.paragraph(self.label(), (0, 9, WIDTH, 17), largest=BIG)
        canvas.fill(0, 25, WIDTH, 1, WHITE)
        self.answers.draw_in(canvas, (0, 26, WIDTH, 28))


def ask_loser(
    words: "Words",
    players: list[int],
    suspect: int,
    names: tuple[str, ...] = (),
    answers: Answers | None = None,
    stopped: bool = False,
) -> Choice:
    """After a stop, NOBODY is an answer too."""
    options: list[Option] = [(one, name_of(words, names, one), "") for one in players]
    if stopped:
        options.insert(0, (NOBODY, words["nobody"], ""))
    choice = WhoHeldIt(words, words["ask_taker" if stopped else "ask_loser"], options, suspect)
    choice.answers = answers
    return choice
