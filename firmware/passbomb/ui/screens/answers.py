"""What is shown after the boom: the card with its sample answers, and the question who held it."""

from passbomb.display.art import BIG, PLAIN
from passbomb.display.canvas import WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.ui.screens.dialogs import Choice, Option
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words
    from passbomb.game.game import Game

MOST_SHOWN = 6  # more cannot be read at a glance

# Answers to the question, beside the players' seats
NOBODY = "nobody"
UNDO = "undo"


def lead_to_answers(card: str) -> str:
    return card + (" " if card[-1:] in "?:." else ": ")


class Answers:
    def __init__(self, card: str, samples: list[str]) -> None:
        self.card = card
        self.samples = samples[:MOST_SHOWN]

    def draw_in(self, canvas: Canvas, box: tuple[int, int, int, int]) -> None:
        """With as many samples as fit, and in light type, so that it passes for no new card."""
        lead = lead_to_answers(self.card) if self.samples else self.card
        for count in (MOST_SHOWN, 4, 3, 2, 1, 0):
            text = (lead + ", ".join(self.samples[:count])).strip()
            if canvas.fits(text, box, canvas.art.small):
                canvas.paragraph(text, box, PLAIN if self.samples else BIG)
                return


class WhoHeldIt(Choice):
    """The card stays in view below the name, as this is when the table argues."""

    answers: Answers | None = None

    def _draw_option(self, canvas: Canvas) -> None:
        if not self.answers:
            super()._draw_option(canvas)
            return
        canvas.paragraph(self.option.label, (0, 9, WIDTH, 17), largest=BIG)
        canvas.fill(0, 25, WIDTH, 1, WHITE)
        self.answers.draw_in(canvas, (0, 26, WIDTH, 28))


def _players(words: "Words", game: "Game") -> list[Option]:
    names = game.names
    return [Option(seat, label_of(words, names[seat])) for seat in game.players_in()]


def ask_loser(words: "Words", game: "Game") -> WhoHeldIt:
    """Straight after the boom, when somebody must have held it."""
    question = WhoHeldIt(words, words["ask_loser"], _players(words, game))
    question.preselect(game.suspect)
    return question


def ask_taker(words: "Words", game: "Game", note: str = "") -> WhoHeldIt:
    """Of a round that did not end with a boom."""
    options = [Option(NOBODY, words["nobody"])] + _players(words, game)
    for option in options:
        option.note = note
    return WhoHeldIt(words, words["ask_taker"], options)


def ask_again(words: "Words", game: "Game") -> WhoHeldIt:
    """After an Undo. The further answers come last, so that no player is more presses away."""
    players = _players(words, game)
    first = [option.value for option in players].index(game.suspect)
    further = [Option(NOBODY, words["nobody"]), Option(UNDO, words["undo_round"])]
    question = WhoHeldIt(words, words["ask_loser"], players[first:] + players[:first] + further)
    if game.was_put_aside():
        question.preselect(NOBODY)
    return question
