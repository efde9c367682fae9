from collections import Counter

import pytest

from passbomb.cards.categories import CATEGORIES
from passbomb.game.dice import roll_category, roll_original
from passbomb.game.letters import capitals
from passbomb_tools.sim.board import VirtualBoard

CHI_SQUARE_AT_ONE_IN_1000 = {2: 13.8, 5: 20.5}


@pytest.mark.parametrize(
    ("roll", "faces"),
    [
        (lambda chance: roll_category(list(CATEGORIES), chance), {*CATEGORIES, "joker"}),
        (lambda chance: roll_category(["asked", "famous"], chance), {"asked", "famous", "joker"}),
        (roll_original, {"tick", "tick-tack", "bomb"}),
    ],
)
def test_the_dice_are_fair(roll, faces):
    chance = VirtualBoard({}, seed=3).random_below
    counts = Counter(roll(chance) for _ in range(30_000))
    even = 30_000 / len(faces)
    assert set(counts) == faces
    spread = sum((count - even) ** 2 / even for count in counts.values())
    assert spread < CHI_SQUARE_AT_ONE_IN_1000[len(faces) - 1]


def test_one_category_needs_no_joker():
    assert roll_category(["asked"], lambda limit: limit - 1) == "asked"


def test_capitals_agree_with_unicode_for_the_letters_of_the_fonts():
    for letter in map(chr, range(0x180)):
        assert capitals(letter) == (letter if letter in "µÿıŉſ" else letter.upper())
