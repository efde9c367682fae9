"""The rules on one page, and on its back how to print and make the game."""

from collections.abc import Mapping, Sequence

from passbomb.cards.categories import CATEGORIES, CATEGORY, need_a_die, need_the_second_die
from passbomb.game.dice import JOKER
from passbomb.game.letters import BOMB, FACES
from passbomb_tools.printing import cards
from passbomb_tools.printing.canvas import GREY, Box, Canvas, Style, tint
from passbomb_tools.printing.dice import category_faces
from passbomb_tools.printing.paragraphs import flow, height_of
from passbomb_tools.printing.symbols import COLOURS, draw_symbol, draw_word_boxes
from passbomb_tools.printing.wording import Wording

_HEADING = Style("display", 14)
_TEXT = Style("plain", 10.2)
_GUTTER = 7.0
_RULER = 100


def draw_rules(canvas: Canvas, wording: Wording, categories: Sequence[str]) -> None:
    canvas.new_page(bookmark=wording.rules)
    body = canvas.body
    spare = (body.height - 236) / 6  # A4 is taller than Letter
    draw_symbol(canvas, BOMB, body.left + 10, body.top + 9.5, 20)
    canvas.text(body.left + 24, body.top + 10, "passbomb", Style("display", 32))
    canvas.text(body.left + 24.4, body.top + 17.5, wording.tagline, Style("plain", 10.5))
    canvas.text(body.right, body.top + 10, wording.rules, Style("display", 16, GREY), anchor=1)
    steps = [step.format(roll=_how_to_roll(categories, wording)) for step in wording.steps]
    top = _draw_steps(canvas, body.top + 24 + spare, wording.a_round, steps, _TEXT)
    top = _draw_heading(canvas, body.left, top + 1.5 + spare, wording.the_cards)
    for category in categories:
        top = _draw_category(canvas, top, category, wording) + 1.6 + spare / 5
    _draw_side_by_side(canvas, top + 1.5 + spare, wording.small_rules)
    canvas.text(body.left, body.bottom, wording.unofficial, Style("plain", 8, GREY))


def _how_to_roll(categories: Sequence[str], wording: Wording) -> str:
    faces = category_faces(categories)
    sentences = []
    if faces:
        sentences.append(wording.roll_category)
    if JOKER in faces:
        sentences.append(wording.roll_joker)
    if need_the_second_die(categories):
        sentences.append(wording.roll_original)
    return " ".join(sentences)


def _draw_heading(canvas: Canvas, left: float, top: float, text: str) -> float:
    canvas.text(left, top + 4, text, _HEADING)
    return top + 6.8


def _draw_steps(
    canvas: Canvas, top: float, heading: str, steps: Sequence[str], style: Style
) -> float:
    body = canvas.body
    top = _draw_heading(canvas, body.left, top, heading)
    for number, step in enumerate(filter(None, steps), start=1):
        middle = top + style.size * 0.65
        canvas.disc(body.left + 2.3, middle, 2.3, tint(GREY, 0.17))
        canvas.centred(body.left + 2.3, middle, str(number), Style("display", 8.5))
        top = flow(canvas, body.left + 7, top, body.width - 7, step, style) + style.size * 0.38
    return top


def _draw_category(canvas: Canvas, top: float, category: str, wording: Wording) -> float:
    body, colour = canvas.body, COLOURS[category]
    left, width = body.left + 28, body.width - 31
    rule, example = wording.categories[category]
    example_style = Style("bold", 9.8, colour)
    die_faces = 10 if CATEGORY[category].second_die else 0
    height = height_of(canvas, rule, _TEXT, width) + die_faces
    height += height_of(canvas, example, example_style, width)
    box = Box(body.left, top, body.width, max(height + 4, 17.5))
    bottom = flow(canvas, left, box.middle[1] - height / 2, width, rule, _TEXT)
    bottom = flow(canvas, left, bottom, width, example, example_style)
    if die_faces:
        _draw_die_faces(canvas, Box(left, bottom + 1.8, width, die_faces), wording)
    canvas.frame(box, 3, None, colour, 0.4)
    draw_symbol(canvas, category, body.left + 14, box.middle[1] - 2.1, 8.5)
    name = Style("display", 10, colour)
    canvas.centred(body.left + 14, box.middle[1] + 4.7, wording.names[category], name)
    return box.bottom


def _draw_die_faces(canvas: Canvas, box: Box, wording: Wording) -> None:
    for index, face in enumerate(FACES):
        left = box.left + index * box.width / len(FACES)
        draw_word_boxes(canvas, face, left + 8, box.top + 3.8, 16)
        canvas.text(left + 18.5, box.top + 3.2, wording.names[face], Style("display", 9.5))
        canvas.text(left + 18.5, box.top + 6.9, wording.places[face], _TEXT)


def _draw_side_by_side(canvas: Canvas, top: float, sections: Sequence[tuple[str, str]]) -> None:
    width = (canvas.body.width - (len(sections) - 1) * _GUTTER) / len(sections)
    for index, (heading, text) in enumerate(sections):
        left = canvas.body.left + index * (width + _GUTTER)
        flow(canvas, left, _draw_heading(canvas, left, top, heading), width, text, _TEXT)


def draw_making(canvas: Canvas, counts: Mapping[str, int], pages: range, wording: Wording) -> None:
    """`pages` are those of the cards."""
    canvas.new_page(bookmark=wording.making)
    body = canvas.body
    canvas.text(body.left, body.top + 7, wording.making, Style("display", 24))
    top = _draw_heading(canvas, body.left, body.top + 16, wording.stacks) + 2
    width = (body.width + 3) / len(CATEGORIES) - 3
    height = width * cards.HEIGHT / cards.WIDTH
    categories = [name for name in CATEGORIES if counts.get(name)]
    for index, category in enumerate(categories):
        box = Box(body.left + index * (width + 3), top, width, height)
        canvas.frame(box, 1.5, None, tint(GREY, 0.6), 0.2)
        cards.draw_back(canvas, box, category, wording)
        canvas.centred(box.middle[0], box.bottom + 4, f"× {counts[category]}", _HEADING)
    numbers = {"first": pages[0], "second": pages[1], "last": pages[-1]}
    dice = wording.making_dice if need_a_die(categories) else ""
    steps = [step.format(dice=dice, **numbers) for step in wording.making_steps]
    top = _draw_steps(canvas, top + height + 16, wording.how_to, steps, Style("plain", 12))
    _draw_ruler(canvas, top + 12, wording)


def _draw_ruler(canvas: Canvas, y: float, wording: Wording) -> None:
    left = (canvas.width - _RULER) / 2
    canvas.stroke([(left, y), (left + _RULER, y)], _TEXT.colour, 0.3)
    for mark in range(0, _RULER + 1, 10):
        canvas.stroke([(left + mark, y), (left + mark, y - 2.5)], _TEXT.colour, 0.3)
    canvas.centred(canvas.width / 2, y + 4.5, wording.ruler, _TEXT)
