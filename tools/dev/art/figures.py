"""Key caps, sparks, the bomb's face, the cup and the explosion, in the order of `ui.pictures`."""

import random

from PIL import Image

from dev.art.pen import BLACK, WHITE, Pen, arc, pixels, star
from passbomb.display.pictures import BLAST_FRAMES

START_KEY = """
    .#####################.
    ###..#...##.##..##...##
    ##.####.##.#.#.#.##.###
    ###.###.##...#..###.###
    ####.##.##.#.#.#.##.###
    ##..###.##.#.#.#.##.###
    .#####################.
"""
SELECT_KEY = """
    .#########################.
    ###..#...#.###...##..#...##
    ##.###.###.###.###.####.###
    ###.##..##.###..##.####.###
    ####.#.###.###.###.####.###
    ##..##...#...#...##..##.###
    .#########################.
"""
HEART = "....... .##.##. ####### ####### .#####. ..###.. ...#..."
SPARKS = (
    "....#.... ....#.... ...###... #######.# ...###... ....#.... ......... ....#....",
    "#.......# ..#...#.. ...###... ...###... ...###... ..#...#.. .#.....#. .........",
    "..#...... ....#..#. .#.###... ..#####.. ...###.#. .#..#.... ......#.. .........",
)


def keys() -> list[Image.Image]:
    return [pixels(rows) for rows in (START_KEY, SELECT_KEY, HEART)]


def sparks() -> list[Image.Image]:
    return [pixels(rows) for rows in SPARKS]


def _face(worried: bool) -> Image.Image:
    """The pupils and the spark move, so the screen adds them."""
    pen = Pen(64, 54)
    pen.disc(24, 31, 23)
    pen.shape([(33, 9), (38, 4), (48, 13), (43, 19)])
    pen.stroke(arc(52, 14, 9.5, 200, 285), 2.2)
    for x in (16, 32):
        pen.box(x - 6, 20, x + 6, 34, 5.5, BLACK)
        pen.box(x - 5, 21, x + 5, 33, 4.6, WHITE)
    if worried:
        pen.stroke([(11, 18), (19, 15)], 1.6, BLACK)
        pen.stroke([(29, 15), (37, 18)], 1.6, BLACK)
        pen.stroke([(14 + 4 * step, 44 - 3 * (step % 2)) for step in range(6)], 2, BLACK)
    else:
        pen.stroke(arc(24, 34, 12, 35, 145), 2.2, BLACK)
    return pen.picture()


def _cup() -> Image.Image:
    pen = Pen(44, 54)
    pen.stroke(arc(10, 17, 7.5, 60, 290), 2.4)
    pen.stroke(arc(34, 17, 7.5, -110, 120), 2.4)
    pen.shape([(9, 6), (35, 6), *arc(22, 20, 13, 0, 180)])
    pen.box(19, 32, 25, 42, 0, WHITE)
    pen.box(14, 40, 30, 44, 1, WHITE)
    pen.box(10, 45, 34, 50, 1, WHITE)
    pen.shape(star(22, 18, [8, 3.4] * 5), BLACK)
    return pen.picture()


def figures() -> list[Image.Image]:
    return [_face(worried=False), _face(worried=True), _cup()]


def blasts() -> list[Image.Image]:
    """A flash that fills the screen, then a ragged star that throbs."""
    chance = random.Random(7)
    frames = []
    for frame in range(BLAST_FRAMES):
        pen = Pen(128, 64)
        reach = (62, 46, 38, 42)[frame]
        radii = [
            radius * chance.uniform(0.86, 1.1)
            for _ in range(13)
            for radius in (reach, reach * 0.66)
        ]
        pen.shape(star(64, 32, radii, stretch=1.9))
        for _ in range(40):
            pen.disc(chance.uniform(0, 128), chance.uniform(0, 64), chance.uniform(0.6, 1.6))
        frames.append(pen.picture())
    return frames
