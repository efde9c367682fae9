"""Screens of a round. While it ticks they follow the ticks alone, and so tell nothing.

With tracking: tap START to pass, tap SELECT to take the last pass back, hold SELECT to be safe.
"""

from passbomb.bomb import Bomb
from passbomb.bomb.buttons import SELECT_HELD, SELECT_TAPPED, START
from passbomb.cards.categories import CATEGORY
from passbomb.display import pictures
from passbomb.display.art import GIANT, HUGE, LARGE, MEDIUM, SMALL, indices, to_glyphs
from passbomb.display.canvas import BLACK, KEYS_TOP, WHITE, Canvas, finish
from passbomb.display.oled import HEIGHT, WIDTH
from passbomb.display.typeset import BODY_TOP
from passbomb.game.letters import capitals
from passbomb.settings.table import MOST_PLAYERS
from passbomb.ui.screens.rolling import DIE_SIZE, Unlit, draw_die, draw_word_boxes
from passbomb.ui.screens.screen import Screen
from passbomb.ui.screens.seats import Seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.board import Bitmap
    from passbomb.cards.deck import DrawnCard
    from passbomb.display.words import Words
    from passbomb.game.passing import Passing

LINE = 9  # of small type
_STRIPES = range(0, WIDTH * HEIGHT // 8, WIDTH)
_TILES_IN_A_ROW = 7
_TILE_PITCH = 18


def _draw_tiles(canvas: Canvas, text: str, middle: int) -> bool:
    """Loose letters in two rows, which do not read as words. False if they are too many."""
    tiles = canvas.art.tiles
    letters = list(indices(to_glyphs(capitals(text).replace(" ", ""))))
    if len(letters) > 2 * _TILES_IN_A_ROW or not all(map(tiles.width_of, letters)):
        return False
    canvas.texts.append(text)
    half = (len(letters) + 1) // 2
    pitch = min(_TILE_PITCH + 5, WIDTH // max(1, half))
    for row, y in ((letters[:half], middle - tiles.height - 1), (letters[half:], middle)):
        left = (WIDTH - pitch * len(row) + pitch - _TILE_PITCH) // 2 + 1
        for place, letter in enumerate(row):
            canvas.picture(tiles, letter, left + place * pitch, y)
    return True


def _draw_rule(canvas: Canvas, card: "DrawnCard", top: int, bottom: int) -> int:
    """A deck's own rule, unless the card needs all the room. Returns the height that it takes."""
    font = canvas.art.small
    height = LINE + 1 if font.measure(to_glyphs(card.rule)) <= WIDTH else 2 * LINE + 1
    if not canvas.fits(card.text, (0, 0, WIDTH, bottom - top - height), font):
        return 0
    canvas.paragraph(card.rule, (0, top, WIDTH, height), SMALL)
    return height


class Ticking(Screen):
    """`draw` keeps the bitmaps that `animate` needs: between ticks there is no time for files."""

    start_does = ""

    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words)
        self._bomb = bomb
        self._sparks: list[Bitmap] = []

    def finished(self) -> bool:
        return not self._bomb.ticking

    def frame(self) -> int:
        return self._bomb.ticks

    def press(self, event: int) -> bool:
        self._bomb.press(event)
        return False

    def _spark(self, canvas: Canvas, x: int, y: int) -> None:
        if not self._sparks:
            self._sparks = [canvas.art.sparks.bitmap(n) for n in range(pictures.SPARK_FRAMES)]
        canvas.stamp(self._sparks[self._beat() % pictures.SPARK_FRAMES], x, y)

    def _beat(self) -> int:
        """Ticks since the first. It is 0 before that too, when the screen is drawn in advance."""
        return self._bomb.ticks - 1 if self._bomb.ticking else 0


class CardScreen(Ticking):
    """`card` is None where the table turns a real one. `face` is the second die's, or empty."""

    def __init__(
        self,
        words: "Words",
        bomb: Bomb,
        category: str,
        face: str,
        card: "DrawnCard | None",
        passing: "Passing | None",
        names: list[str],
    ) -> None:
        super().__init__(words, bomb)
        self.category = category
        self.face = face
        self._heading = words[category] + ": " + words["short_" + (face or category)]
        self.show(card)
        self.passing = passing
        self.names = names
        self._is_question = bool(card) and CATEGORY[category].question  # it needs all the room
        self._has_tiles = bool(card) and CATEGORY[category].tiles
        self._has_fuse = False
        self.seats = Seats(words, names, passing) if passing else None
        if passing:
            self.counts_taps = True
            self.start_does, self.select_does = "pass", "back"

    def show(self, card: "DrawnCard | None") -> None:
        self.card = card
        self.title = (card.rule if card else "") or self._heading
        self.text = card.text if card else self.words["turn_card"]

    def frame(self) -> int:
        return self._bomb.ticks * MOST_PLAYERS + (self.passing.holder if self.passing else 0)

    def press(self, event: int) -> bool:
        if self.passing:
            if event == START or (event == SELECT_HELD and self.passing.allows_safety):
                self.passing.pass_on(safely=event == SELECT_HELD)
            elif event == SELECT_TAPPED:
                self.passing.take_back()
        return super().press(event)

    def draw(self, canvas: Canvas) -> None:
        words, passing = self.words, self.passing
        top, bottom = 0, HEIGHT
        if passing and self.seats:
            self.seats.draw(canvas)
            top = BODY_TOP + 1
            if not (self._is_question or self._has_tiles):
                bottom = KEYS_TOP - 1
                canvas.keys(*self.keys())
            if passing.allows_safety:
                bottom -= LINE
                canvas.key(
                    pictures.SELECT_KEY,
                    words["hold_" + self.category],
                    0,
                    KEYS_TOP if self._has_tiles else bottom,
                )
        elif not self._is_question:
            top = BODY_TOP
            self._has_fuse = True
            for x in range(WIDTH - 12, self.draw_heading(canvas) + 1, -3):  # it never gets shorter
                canvas.fill(x, 3 + x % 2, 2, 1, WHITE)
            if CATEGORY[self.category].safety:
                bottom -= LINE
                canvas.centred(
                    canvas.art.small, words["safe_" + self.category], WIDTH // 2, KEYS_TOP
                )
        self.draw_card(canvas, top, bottom)
        self.animate(canvas)

    def draw_heading(self, canvas: Canvas) -> int:
        """Returns where it ends."""
        return canvas.text(canvas.art.small, self.title, 0, 2)

    def draw_card(self, canvas: Canvas, top: int, bottom: int) -> None:
        finish(self.draw_card_in_steps(canvas, self.card, top, bottom))

    def draw_card_in_steps(
        self, canvas: Canvas, card: "DrawnCard | None", top: int, bottom: int
    ) -> "Iterator[bool]":
        left, text = 0, card.text if card else self.words["turn_card"]
        if card and self._has_tiles and _draw_tiles(canvas, text, (top + bottom + 1) // 2):
            return
        if card and card.rule:
            top += _draw_rule(canvas, card, top, bottom)
            yield True
        if not card and bottom - top >= DIE_SIZE:
            left = DIE_SIZE
            draw_die(canvas, self.words, self.category, y=(top + bottom - DIE_SIZE) // 2)
        if self.face:
            bottom -= 10
            draw_word_boxes(canvas, self.face, (WIDTH + left) // 2, bottom)
        largest = GIANT if bottom - top > 36 else HUGE  # room for the dots of a large Ü
        box = (left, top, WIDTH - left, bottom - top)
        yield from canvas.paragraph_in_steps(text, box, largest if card else MEDIUM)

    def animate(self, canvas: Canvas) -> None:
        if self._has_fuse:
            self._spark(canvas, WIDTH - 9, 0)
        if self.seats:
            self.seats.animate(canvas)


class ReadAloud(Unlit):
    """With `card_first`: the card before the fuse is lit."""

    def __init__(self, words: "Words", bomb: Bomb, burning: CardScreen) -> None:
        super().__init__(words, bomb)
        self.burning = burning

    def draw(self, canvas: Canvas) -> None:
        top = 0
        if not CATEGORY[self.burning.category].question:
            top = BODY_TOP
            self.burning.draw_heading(canvas)
        self.burning.draw_card(canvas, top, KEYS_TOP - 1)
        canvas.keys(*self.keys())


class Cancelled(Screen):
    """Lasts as long as the sound that goes with it."""

    start_does = ""

    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words)
        self.text = words["cancelled"]
        self._bomb = bomb

    def finished(self) -> bool:
        return self._bomb.player.effect is None

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, (8, 0, WIDTH - 16, HEIGHT), largest=LARGE)


class Boom(Screen):
    """Its pictures are drawn in advance: drawing one would freeze the noise into a pure tone."""

    start_does = ""
    frame_ms = 130
    frames = 7

    def __init__(self, words: "Words", bomb: Bomb) -> None:
        super().__init__(words)
        self.text = words["boom"]
        self._bomb = bomb
        self._pictures: list[list[bytearray]] = []  # in stripes, which fit the gaps of a heap

    def finished(self) -> bool:
        return not self._bomb.live

    def draw(self, canvas: Canvas) -> None:
        """Only the first call has work to do."""
        canvas.texts.append(self.text)
        for blast in range(len(self._pictures), pictures.BLAST_FRAMES):
            canvas.art.blasts.read_into(blast, canvas.pixels)
            font, shake = canvas.art.fonts[HUGE], (0, 2, -2)[blast % 3]
            word = to_glyphs(self.text)
            x, y = WIDTH // 2 - font.measure(word) // 2, (HEIGHT - font.cap_height) // 2
            canvas.glyphs(font, word, x + shake, y - shake, BLACK)
            self._pictures.append([canvas.pixels[at : at + WIDTH] for at in _STRIPES])

    def animate(self, canvas: Canvas) -> None:
        frame = self.frame()
        if frame:  # the flash comes only once
            frame = 1 + (frame - 1) % (pictures.BLAST_FRAMES - 1)
        for at, stripe in zip(_STRIPES, self._pictures[frame]):
            canvas.pixels[at : at + WIDTH] = stripe
