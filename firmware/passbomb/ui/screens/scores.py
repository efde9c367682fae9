"""The screen between rounds: the scores."""

from passbomb.cards.categories import need_a_die
from passbomb.display import pictures
from passbomb.display.art import BIG, BOLD, LARGE, PLAIN, SMALL, to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.game.game import Game
from passbomb.ui.screens.answers import Answers
from passbomb.ui.screens.names import label_of, short_names, shortened
from passbomb.ui.screens.screen import BODY, TakingTurns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words

NEWS_MS = 2_500
_TABLE_TOP = 12
_TABLE_HEIGHT = 42
_GAP = 3
_NEWS = -1  # a page


class Scores(TakingTurns):
    """Who rolls next, and everyone's cards or lives. START rolls, SELECT asks for the menu."""

    def __init__(
        self, words: "Words", game: Game, answers: Answers | None = None, news: str = ""
    ) -> None:
        """`news` is shown first, for a moment."""
        super().__init__(words)
        self.game = game
        self.answers = answers
        self.news = news
        self.has_a_die = need_a_die(tuple(game.stacks))
        self.start_does = "roll" if self.has_a_die else "next"
        self._pages = [self._draw_scores]
        if answers and answers.samples:
            self._pages.append(self._draw_answers)
        self.pages = len(self._pages)

    def turn(self, name: str) -> str:
        return self.words.fill("rolls" if self.has_a_die else "begins", name)

    def progress(self) -> str:
        game = self.game
        if game.finalists:
            return self.words["knock_out_short"]
        if game.rounds and not game.lives:
            return f"{game.played() + 1}/{game.rounds}"
        return self.words.fill("round", game.played() + 1)

    def figures(self) -> list[str]:
        """For each seat: its lives, or its cards, or a dash if it is out of the knock-out."""
        game = self.game
        if game.lives:
            return [str(max(0, game.lives - cards)) for cards in game.scores]
        shown = range(len(game.names)) if game.winners() else game.players_in()
        return [str(cards) if seat in shown else "–" for seat, cards in enumerate(game.scores)]

    def page(self) -> int:
        return _NEWS if self.news and self.age_ms < NEWS_MS else super().page()

    def due_ms(self) -> int:
        return NEWS_MS - self.age_ms if self.page() == _NEWS else super().due_ms()

    def draw(self, canvas: Canvas) -> None:
        if self.page() == _NEWS:
            canvas.paragraph(self.news, (0, 0, WIDTH, KEYS_TOP - 1), largest=LARGE)
        else:
            self._pages[self.page()](canvas)
        canvas.keys(*self.keys())

    def _draw_answers(self, canvas: Canvas) -> None:
        canvas.bar(self.words["answers"], 0)
        if self.answers:
            self.answers.draw_in(canvas, BODY)

    def _draw_scores(self, canvas: Canvas) -> None:
        self._draw_title(canvas)
        self._draw_table(canvas, self.figures(), [self.game.starter], bool(self.game.lives))

    def _draw_title(self, canvas: Canvas) -> None:
        font, progress = canvas.art.bold, self.progress()
        room = WIDTH - 4 - canvas.art.small.measure(to_glyphs(progress))
        name = label_of(self.words, self.game.names[self.game.starter])
        title = to_glyphs(self.turn(name))
        if font.measure(title) > room or font.blank_rows(title) < font.cap_top - 1:
            font = canvas.art.small
        name = shortened(font, name, room - font.measure(to_glyphs(self.turn(""))))
        canvas.text(font, self.turn(name), 0, 9 - font.cap_height)
        canvas.right_aligned(canvas.art.small, progress, 3)

    def _draw_table(
        self, canvas: Canvas, figures: list[str], marked: list[int], has_hearts: bool
    ) -> None:
        art, names, players = canvas.art, self.game.names, len(figures)
        columns = 1 if players < 4 else 2 if players <= 8 else 3
        rows = (players + columns - 1) // columns
        width, height = (WIDTH + _GAP) // columns - _GAP, _TABLE_HEIGHT // rows
        name_font = art.fonts[PLAIN if rows < 4 else SMALL]
        figure_font = art.fonts[BIG if rows < 3 else BOLD]
        widths = [figure_font.measure(to_glyphs(figure)) for figure in figures]
        heart = art.keys.bitmap(pictures.HEART)
        _, heart_width, heart_height, _ = heart
        room = width - max(widths) - 5 - (heart_width + 1 if has_hearts else 0)
        if any(shortened(name_font, name, room) != name for name in names):
            name_font = art.small
        names = short_names(self.words, names, name_font, room)
        for column in range(1, columns):
            canvas.fill(column * (width + _GAP) - 2, _TABLE_TOP, 1, rows * height, WHITE)
        for seat in range(players):
            x, y = seat // rows * (width + _GAP), _TABLE_TOP + seat % rows * height
            ink = BLACK if seat in marked else WHITE
            canvas.fill(x, y, width, height, 1 - ink)
            base, right = y + (height + figure_font.cap_height) // 2, x + width - widths[seat]
            canvas.text(name_font, names[seat], x + 1, base - name_font.cap_height, ink)
            canvas.text(figure_font, figures[seat], right, base - figure_font.cap_height, ink)
            if has_hearts:
                canvas.stamp(heart, x + room + 5, base - heart_height, ink)
