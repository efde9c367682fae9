"""Every English screen against its expected frame; pytest --update-frames renews them.

In every language, nothing may overflow or be clipped.
"""

import re
from pathlib import Path

import pytest

from host_tests.firmware.ui import gallery
from host_tests.support import DATA_FILES, board_with
from passbomb.cards.categories import CATEGORIES
from passbomb.display.art import LARGE, glyph_index, indices, to_glyphs
from passbomb.display.canvas import Canvas
from passbomb.display.typeset import typeset
from passbomb.game.letters import FACES, capitals
from passbomb.language import parse_texts
from passbomb.settings.table import LANGUAGES
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.decks.fit import smallest_font
from passbomb_tools.decks.language_files import decks_of
from passbomb_tools.lists.card_rules import fits, missing_letters

EXPECTED = Path(__file__).parents[2] / "screens"
FRAMES = dict(gallery.frames(board_with(), "en"))


def as_text(frame):
    """Two pixels a character, one above the other."""
    rows = (
        "".join(" ▀▄█"[frame[y // 8 * 128 + x] >> y % 8 & 3] for x in range(128))
        for y in range(0, 64, 2)
    )
    return "".join(f"|{row}|\n" for row in rows)


@pytest.mark.parametrize("name", FRAMES)
def test_frame(name, request):
    path = EXPECTED / f"{name}.txt"
    drawn = as_text(FRAMES[name])
    if request.config.getoption("--update-frames"):
        path.write_text(drawn, encoding="utf-8", newline="\n")
    assert drawn == path.read_text(encoding="utf-8"), "\n" + drawn


def test_no_expected_frame_is_left_over():
    assert {path.stem for path in EXPECTED.iterdir()} == set(FRAMES)


def texts(language):
    return parse_texts(DATA_FILES[f"passbomb/languages/{language}/screen.txt"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_text_and_it_fits(language):
    words, english = texts(language), texts("en")
    assert words.keys() == english.keys()
    for key, text in words.items():
        assert text.count("{}") == english[key].count("{}"), key
        assert not missing_letters(text)
        assert fits(text, smallest_font())


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_chopped_or_runs_off_the_screen(language, monkeypatch):
    faults, glyphs, chop, keys = [], Canvas.glyphs, Canvas._chop, Canvas.keys

    def watched_glyphs(canvas, font, spelt, x, y, ink=1):
        end = glyphs(canvas, font, spelt, x, y, ink)
        faults.extend(canvas.texts[-1:] * (x < -1 or end > 130))
        return end

    def watched_keys(canvas, start, select=""):
        faults.extend([start + select] * (canvas.art.small.measure(to_glyphs(start + select)) > 72))
        keys(canvas, start, select)

    monkeypatch.setattr(Canvas, "glyphs", watched_glyphs)
    monkeypatch.setattr(Canvas, "keys", watched_keys)
    monkeypatch.setattr(Canvas, "_chop", lambda c, text, h: faults.append(text) or chop(c, text, h))
    assert list(gallery.frames(board_with(), language))
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_example_gives_a_card_away(language):
    def identity(category, text):
        letters = capitals(re.sub(r"\W", "", text))
        return category, "".join(sorted(letters)) if category in ("famous", "shaken") else letters

    decks = decks_of(language)
    cards = {identity(c.category, c.text) for deck in decks for c in builtin_cards(language, deck)}
    for kind in CATEGORIES[1:] + FACES:
        shown = re.split("[:?]", texts(language)["example_" + kind])[0]
        assert identity("original" if kind in FACES else kind, shown) not in cards


def test_every_letter_of_latin_1_and_latin_extended_a_is_drawn_in_any_size_asked_for():
    fonts = Canvas(board_with(), bytearray(1024)).art.fonts
    for largest in range(len(fonts)):
        font, _ = typeset(fonts[largest:], "ł", 128, 64)
        assert font is fonts[max(largest, LARGE)]
        assert all(fonts[largest].width_of(glyph_index(chr(code))) for code in range(0xA1, 0x100))
        lacking = font.bitmap(glyph_index("?"))
        for letter in map(chr, [*range(0x21, 0x7F), *range(0xA1, 0x180)]):
            [index] = indices(to_glyphs(letter))
            assert any(font.bitmap(index)[0]), letter
            assert font.bitmap(index) != lacking or letter == "?"
        assert len({font.bitmap(glyph_index(letter))[0] for letter in "œłőşćżğolscz"}) == 12


def test_any_word_of_16_letters_fits():
    letters = filter(str.isalpha, map(chr, range(0x100)))
    assert all(fits(letter * 16, smallest_font()) for letter in letters)
    assert not fits("W" * 17, smallest_font())
