"""The second die has the same words on the screen as on paper, in every language."""

import pytest

from host_tests.support import board_with
from passbomb.display.art import BOLD
from passbomb.display.canvas import Canvas
from passbomb.display.pictures import BLANK, DIE_FACES
from passbomb.display.words import Words
from passbomb.game.letters import TICK, TICK_TACK
from passbomb.settings.table import LANGUAGES
from passbomb.ui.screens.rolling import Ready, Tumble, draw_die
from passbomb_tools.printing.wording import wording_of

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_written_face = pytest.mark.parametrize("face", [TICK, TICK_TACK])


def new_canvas():
    return Canvas(board_with(), bytearray(1024))


def written_by(draw):
    canvas = new_canvas()
    draw(canvas)
    return canvas.texts


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["TICK", "TACK"]),
        ("de", ["TICK", "TACK"]),
        ("es", ["TIC", "TAC"]),
        ("fr", ["TIC", "TAC"]),
        ("nl", ["TIK", "TAK"]),
    ],
)
def test_both_dice_tumble_with_the_languages_words(language, lines):
    tumble = Tumble(Words(board_with(), language), (TICK,), (TICK_TACK,))
    assert written_by(tumble.animate) == lines[:1] + lines


@each_language
@each_written_face
def test_the_fallen_die_says_what_the_paper_die_says(language, face):
    ready = Ready(Words(board_with(), language), None, "original", face)
    texts = written_by(ready.draw)
    on_the_die = texts[: texts.index(ready.title)]
    assert "-".join(on_the_die) == wording_of(language).names[face].upper()


@each_language
@each_written_face
def test_the_words_are_bold_and_lie_whole_on_the_tilted_die(language, face, monkeypatch):
    """Black letters that left the die would vanish into the black screen."""
    glyphs, sizes = Canvas.glyphs, []

    def watched_glyphs(canvas, font, *rest):
        sizes.append(canvas.art.fonts.index(font))
        return glyphs(canvas, font, *rest)

    def ink(tilted):
        blank, written = new_canvas(), new_canvas()
        blank.picture(blank.art.dice, DIE_FACES.index(BLANK) + tilted * len(DIE_FACES), 0, 0)
        draw_die(written, Words(board_with(), language), face, 0, 0, tilted)
        return int.from_bytes(blank.pixels) ^ int.from_bytes(written.pixels)

    monkeypatch.setattr(Canvas, "glyphs", watched_glyphs)
    assert ink(tilted=True) == ink(tilted=False) != 0
    assert max(sizes) <= BOLD
