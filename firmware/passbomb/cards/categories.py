"""The kinds of card: one row for each, which the toy, the page and the paper all read.

docs/contribute/architecture.md has the recipe for another.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The names that settings, decks and saves use
ORIGINAL = "original"
ATTACHED = "attached"
ASKED = "asked"
FAMOUS = "famous"
SHAKEN = "shaken"

ANY = 1000  # more letters or words than a card has room for


class Category:
    def __init__(
        self,
        name: str,
        symbol: str,  # on the die: the name of a picture, or else a few letters to write there
        colour: int,  # as 0xRRGGBB; dark enough for text on white
        letters: tuple[int, int] = (1, ANY),  # the fewest and the most that a card may have
        most_words: int = ANY,
        question: bool = False,  # the card may be any sentence, and needs no heading
        spelt: bool = False,  # it is read aloud letter by letter
        any_order: bool = False,  # AB is the same card as BA
        tiles: bool = False,  # it is shown as loose letters
        second_die: bool = False,  # a die says where in the word its letters may stand
        safety: bool = False,  # a very good answer makes a player safe for the round
    ) -> None:
        self.name = name
        self.symbol = symbol
        self.colour = colour
        self.letters = letters
        self.most_words = most_words
        self.question = question
        self.spelt = spelt
        self.any_order = any_order
        self.tiles = tiles
        self.second_die = second_die
        self.safety = safety


ROWS = (
    Category(ORIGINAL, "ABC", 0xD03030, letters=(1, 6), spelt=True, second_die=True),
    Category(ATTACHED, "chain", 0x188448, most_words=3),
    Category(ASKED, "?", 0x1868C4, question=True),
    Category(FAMOUS, "star", 0xA85C00, letters=(2, 2), spelt=True, any_order=True, safety=True),
    Category(
        SHAKEN,
        "shuffle",
        0x843CB0,
        letters=(4, ANY),
        most_words=2,
        spelt=True,
        any_order=True,
        tiles=True,
        safety=True,
    ),
)
CATEGORIES = tuple(row.name for row in ROWS)
CATEGORY = {row.name: row for row in ROWS}


def need_the_second_die(categories: "Sequence[str]") -> bool:
    return any(CATEGORY[name].second_die for name in categories)


def need_a_die(categories: "Sequence[str]") -> bool:
    return len(categories) > 1 or need_the_second_die(categories)
