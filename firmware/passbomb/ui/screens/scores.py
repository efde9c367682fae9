"""Screens between rounds: the scores, and the winner."""

from passbomb import jingles
from passbomb.cards.categories import need_a_die
from passbomb.display import pictures
from passbomb.display.art import BIG, BOLD, LARGE, PLAIN, SMALL, to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas
from passbomb.display.oled import WIDTH
from passbomb.game.game import Game
from passbomb.ui.screens.dialogs import Answers
from passbomb.ui.screens.names import name_of, short_names, shortened
from passbomb.ui.screens.screen import TakingTurns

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
        self,
        words: "Words",
        game: Game,
        names: tuple[str, ...] = (),
        answers: Answers | None = None,
        news: str = "",
    ) -> None:
        """`news` is shown first, for a moment."""
        self._words = words
        self.news = news
        self._has_die = need_a_die(tuple(game.stacks))
        self.game = game
        self.names = names
        self.answers = answers
        self.pages = 2 if answers and answers.answers else 1

    def page(self) -> int:
        return _NEWS if self.news and self.age_ms < NEWS_MS else super().page()

    def due_ms(self) -> int:
        return NEWS_MS - self.age_ms if self.page() == _NEWS else super().due_ms()

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, self.page())
        rolls = self._has_die and self.game.winner() is None
        canvas.keys(self._words["roll" if rolls else "next"], self._words["menu"])

    def draw_page(self, canvas: Canvas, page: int) -> None:
        if page == _NEWS:
            canvas.paragraph(self.news, (0, 0, WIDTH, KEYS_TOP - 1), largest=LARGE)
        elif page and self.answers:
            self.answers.draw_afterwards(canvas)
        else:
            self._draw_title(canvas)
            self._draw_table(canvas)

    def _draw_title(self, canvas: Canvas) -> None:
        words, game, font = self._words, self.game, canvas.art.bold
        if game.winner() is not None:
            canvas.centred(font, words["final"], WIDTH // 2, 1)
            return
        progress = words.fill("round", game.played() + 1)
        if game.finalists:
            progress = words["knock_out_short"]
        elif game.rounds and not game.lives:
            progress = f"{game.played() + 1}/{game.rounds}"
        room = WIDTH - 4 - canvas.art.small.measure(to_glyphs(progress))
        name = name_of(words, self.names, game.starter)
        key = "rolls" if self._has_die else "begins"
        title = to_glyphs(words.fill(key, name))
        if font.measure(title) > room or font.blank_rows(title) < font.cap_top - 1:
            font = canvas.art.small
        name = shortened(font, name, room - font.measure(to_glyphs(words.fill(key, ""))))
        canvas.text(font, words.fill(key, name), 0, 9 - font.cap_height)
        canvas.right_aligned(canvas.art.small, progress, 3)

    def _draw_table(self, canvas: Canvas) -> None:
        game, art = self.game, canvas.art
        players = len(game.scores)
        columns = 1 if players < 4 else 2 if players <= 8 else 3
        rows = (players + columns - 1) // columns
        width, height = (WIDTH + _GAP) // columns - _GAP, _TABLE_HEIGHT // rows
        name_font = art.fonts[PLAIN if rows < 4 else SMALL]
        score_font = art.fonts[BIG if rows < 3 else BOLD]
        scores = [self._score(player) for player in range(players)]
        widths = [score_font.measure(to_glyphs(score)) for score in scores]
        heart = art.keys.bitmap(pictures.HEART)
        room = width - max(widths) - 5 - (heart[1] + 1 if game.lives else 0)
        if any(shortened(name_font, name, room) != name for name in self.names[:players]):
            name_font = art.small
        names = short_names(self._words, self.names, players, name_font, room)
        for column in range(1, columns):
            canvas.fill(column * (width + _GAP) - 2, _TABLE_TOP, 1, rows * height, WHITE)
        for player in range(players):
            x, y = player // rows * (width + _GAP), _TABLE_TOP + player % rows * height
            ink = BLACK if player == game.starter else WHITE
            canvas.fill(x, y, width, height, 1 - ink)
            base, right = y + (height + score_font.cap_height) // 2, x + width - widths[player]
            canvas.text(name_font, names[player], x + 1, base - name_font.cap_height, ink)
            canvas.text(score_font, scores[player], right, base - score_font.cap_height, ink)
            if game.lives:
                canvas.stamp(heart, x + room + 5, base - heart[2], ink)

    def _score(self, player: int) -> str:
        game = self.game
        if game.lives:
            return str(max(0, game.lives - game.scores[player]))
        out = game.winner() is None and player not in game.players_in()
        return "–" if out else str(game.scores[player])


class Winner(TakingTurns):
    """Takes turns with the final scores. START asks for a rematch."""

    frame_ms = 60
    frames = 8
    sound = jingles.FANFARE

    def __init__(
        self, words: "Words", player: int, names: tuple[str, ...] = (), scores: Scores | None = None
    ) -> None:
        self._words = words
        self.player = player
        self.name = name_of(words, names, player)
        self.scores = scores
        self.pages = 1 + scores.pages if scores else 1

    def draw(self, canvas: Canvas) -> None:
        if self.scores and self.page():
            self.scores.draw_page(canvas, self.page() - 1)
        else:
            canvas.picture(canvas.art.figures, pictures.CUP, 0, 0)
            name = shortened(canvas.art.small, self.name, 83)
            canvas.paragraph(self._words.fill("wins", name), (45, 9, 83, 42), largest=LARGE)
        canvas.keys(self._words["rematch"], self._words["menu"])

    def animate(self, canvas: Canvas) -> None:
        """Confetti, above and below the words."""
        for top, height in () if self.page() else ((0, 9), (50, 5)):
            canvas.fill(46, top, WIDTH - 46, height, BLACK)
            for flake in range(11):
                y = (flake * flake * 5 + self.frame() * (1 + flake % 2)) % (height - 1)
                x = 47 + flake * 7 + (flake * 3 + top + self.frame()) % 4
                canvas.fill(x, top + y, 2, 1 + flake % 2, WHITE)
