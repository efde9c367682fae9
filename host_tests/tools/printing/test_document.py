import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from host_tests.tools.printing.reading import contains, pages, squeezed
from passbomb.cards.categories import CATEGORIES
from passbomb.display.art import glyph_index
from passbomb.language import installed
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.decks.reader import screen_faults
from passbomb_tools.errors import UserError
from passbomb_tools.lists.cards import Card
from passbomb_tools.lists.text import plain
from passbomb_tools.printing.canvas import MM_PER_POINT, Box, Canvas, Style
from passbomb_tools.printing.cards import COLUMNS
from passbomb_tools.printing.document import make_document
from passbomb_tools.printing.paragraphs import fill
from passbomb_tools.printing.wording import wording_of

LETTERS = "".join(c for c in map(chr, range(0x2100)) if glyph_index(c) >= 0 and plain(c).strip())
AWKWARD = [
    *(Card("asked", LETTERS[at : at + 12], (LETTERS[at:],)) for at in range(0, len(LETTERS), 12)),
    Card("asked", "{nb} **b** __i__ --u-- [a](b) (\\", ("{nb}", "**b**", ") Tj")),
    Card("asked", " ".join(["il"] * 60)),
    Card("original", "Why are these letters a whole sentence?"),
    Card("famous", "ÅÖg"),
    Card("asked", "Что живёт в лесу?", ("ёж", "їжак")),
    Card("asked", "Τι ζει στη θάλασσα;", ("ψάρι",)),
    Card("attached", "żółw œuf őz şiş", ("Łódź",)),
    Card("asked", "Щ" * 16),
    Card("attached", "l" * 55),
    Card("shaken", "WMWMÄÖÜABCDEFGH", ("W" * 1000,)),
]
EDITIONS = [
    pytest.param((code, paper), marks=[] if (code, paper) == ("en", "letter") else pytest.mark.slow)
    for code in installed()
    for paper in ("a4", "letter")
]
FRONT_FRAME = (58, 36)
BURST = (55, 34)


@cache
def edition(language, paper):
    """A4 is the whole game. Letter, the shorter paper, matters to the first pages."""
    builtin = builtin_cards(language)[:: 1 if paper == "a4" else 50]
    if (len(builtin) + len(AWKWARD)) % COLUMNS == 0:  # a part-filled row shows a wrong mirror
        builtin.pop()
    document = make_document(builtin, AWKWARD, language, paper)
    cards = sorted([*builtin, *AWKWARD], key=lambda card: CATEGORIES.index(card.category))
    return cards, document.card_pages, pages(document.pdf)


@pytest.fixture(params=EDITIONS, ids="-".join)
def game(request):
    return wording_of(request.param[0]), *edition(*request.param)


def fronts(card_pages, read):
    """Each card's page, the page behind it and its frame."""
    assert card_pages[0] % 2 == 1
    return [
        (read[number - 1], read[number], frame)
        for number in card_pages[::2]
        for frame in read[number - 1].frames(*FRONT_FRAME)
    ]


def test_the_awkward_cards_are_ones_that_the_reader_admits():
    assert not any(screen_faults(card, on_screen=False) for card in AWKWARD)


def test_a_letter_that_the_fonts_lack_is_never_left_blank():
    with pytest.raises(UserError, match="732B"):
        make_document([Card("asked", "猫")], [], "en", "a4")


def test_every_card_is_there_as_typed_and_within_its_frame(game):
    wording, cards, card_pages, read = game
    for card, (page, _, frame) in zip(cards, fronts(card_pages, read), strict=True):
        below_heading = Box(frame.left + 2, frame.top + 6.6, frame.width - 4, frame.height - 7.6)
        assert page.text_in(below_heading) == squeezed(card.text + wording.hints[card.category])


def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(game):
    wording, cards, card_pages, read = game
    assert len(cards) % 3, "a part-filled row is what shows a wrong mirror"
    bursts = {id(read[number - 1]): read[number - 1].frames(*BURST) for number in card_pages[1::2]}
    assert sum(map(len, bursts.values())) == len(cards)
    for card, (_, back, frame) in zip(cards, fronts(card_pages, read), strict=True):
        behind = frame._replace(left=back.width - frame.right)
        assert back.text_in(behind).endswith(wording.names[card.category])
        assert pytest.approx(behind.middle, abs=0.05) in [box.middle for box in bursts[id(back)]]


def test_cut_marks_meet_every_corner_of_every_card(game):
    _, _, card_pages, read = game
    for number in (card_pages[0], card_pages[-2]):
        page = read[number - 1]
        marks = [box.middle for box in page.drawings() if max(box.width, box.height) < 3]
        for x, y in (frame.middle for frame in page.frames(*FRONT_FRAME)):
            for corner in ((x + dx, y + dy) for dx in (-31.5, 31.5) for dy in (-20.5, 20.5)):
                assert pytest.approx(corner, abs=0.05) in marks


def test_every_answer_is_on_the_answer_sheet(game):
    _, cards, card_pages, read = game
    sheet = "".join(page.text for page in read[card_pages[-1] :])
    for card in cards:
        assert not card.answers or squeezed(card.text + ",".join(card.answers)) in sheet


def test_nothing_lies_where_a_printer_cannot_reach(game):
    for page in game[-1]:
        sheet = Box(0, 0, page.width, page.height)
        assert all(contains(sheet.inset(10), letter.box) for letter in page.letters)
        assert all(contains(sheet.inset(4), box) for box in page.drawings())


def test_the_rules_fit_one_page_above_the_note_that_they_are_unofficial(game):
    wording, _, _, (rules, *_) = game
    note = squeezed(wording.unofficial)
    assert rules.text.endswith(squeezed(wording.small_rules[-1][1]) + note)
    lowest_rule = max(letter.box.bottom for letter in rules.letters[: -len(note)])
    assert lowest_rule + 3 < rules.letters[-len(note)].box.top


def test_the_dice_have_their_faces_and_nothing_to_lose_behind_them(game):
    wording, _, _, read = game
    faces = Counter(
        read[2].text_in(frame).replace("ABC", "").lstrip("?") for frame in read[2].frames(30, 30)
    )
    expected = {wording.names[face]: 1 for face in (*CATEGORIES, "joker")}
    for face, place in wording.places.items():
        expected[squeezed(wording.names[face] + place)] = 2
    assert faces == expected
    glue = squeezed(wording.glue)
    assert read[2].text.count(glue) - squeezed(wording.dice_how).count(glue) == 14
    assert read[3].text == squeezed(wording.blank)


def test_backs_differ_by_their_symbol_in_black_and_white_and_spare_ink():
    cards = [Card(category, "AB") for category in CATEGORIES]
    back = pages(make_document([], cards, "en", "a4").pdf)[5]
    picture = back.page.render(scale=4 * MM_PER_POINT, grayscale=True).to_pil()
    symbols = []
    for x, y in (burst.middle for burst in back.frames(*BURST)):
        whole = picture.crop([round(4 * mm) for mm in (x - 31, y - 20, x + 31, y + 20)])
        assert ImageStat.Stat(whole).mean[0] > 0.92 * 255
        symbol = picture.crop([round(4 * mm) for mm in (x - 7, y - 10, x + 7, y + 4)])
        symbols.append(symbol.resize((56, 56)).point(lambda grey: 255 * (grey < 170)))
    assert len(symbols) == len(CATEGORIES)
    for one, other in combinations(symbols, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.15 * 255


@pytest.mark.parametrize(
    ("text", "fonts"),
    [
        ("Quel métier peut-on exercer plus tard\N{NO-BREAK SPACE}?", {"Fredoka One"}),
        ("Co ma cztery nogi i mieszka na łące?", {"Roboto Black"}),
    ],
)
def test_all_lines_of_a_card_are_in_one_font(text, fonts):
    canvas = Canvas("a4", "", "en")
    canvas.new_page()
    fill(canvas, Box(20, 20, 50, 25), text, Style("display", 15))
    embedded = re.findall(rb"/BaseFont /\w+\+(\w+)", canvas.finish())
    assert {name.decode() for name in embedded} == set(map(squeezed, fonts))


@pytest.mark.parametrize(
    ("categories", "die"),
    [
        (["attached", "asked"], {"Attached": 3, "Asked": 3}),
        (["asked", "famous", "shaken"], {"Asked": 2, "Famous": 2, "Shaken": 2}),
        (CATEGORIES[1:], {"Attached": 1, "Asked": 1, "Famous": 1, "Shaken": 1, "Joker": 2}),
    ],
)
def test_the_rules_and_the_die_cover_only_the_printed_categories(categories, die):
    cards = [Card(category, "AB") for category in categories]
    rules, making, dice, *_ = pages(make_document([], cards, "en", "a4").pdf)
    assert Counter(dice.text_in(frame).lstrip("?") for frame in dice.frames(30, 30)) == die
    for page in (rules, making):
        assert [name for name in CATEGORIES if name.title() in page.text] == list(categories)
    assert ("Joker" in rules.text) == ("Joker" in die)


def test_one_category_needs_no_category_die():
    document = make_document([], [Card("asked", "Who?")], "en", "a4")
    rules, making, front, _ = pages(document.pdf)
    assert (document.card_pages, "Who?" in front.text) == (range(3, 5), True)
    assert "Roll" not in rules.text
    assert "Cutoutthedice" not in making.text
    rules, _, dice, *_ = pages(make_document([], [Card("original", "OX")], "en", "a4").pdf)
    assert ("rolltheOriginaldie" in rules.text, "categorydie" in rules.text) == (True, False)
    assert len(dice.frames(30, 30)) == 6
