"""What a card must be, to suit its category and the screen. Also scrambles a word for Shaken."""

from passbomb.cards.categories import CATEGORY, SHAKEN
from passbomb.display.art import Sheet, glyph_index
from passbomb.display.oled import WIDTH
from passbomb.display.typeset import BODY_HEIGHT, typeset
from passbomb.game.letters import capitals

MOST_ANSWER_LETTERS = 1_000  # the board holds a card's whole line in its heap
MOST_IN_PLACE = 2
TELLING_RUN = 3
_SURELY_TOO_LONG = 1_000
_LONGEST_SCRAMBLE = 40
_SHUFFLES = 50
_PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


def letters_of(text: str) -> str:
    """In capitals, without spaces and punctuation."""
    return "".join([sign for sign in capitals(text.upper()) if sign in _PLAIN or _is_letter(sign)])


def _is_letter(sign: str) -> bool:
    """Beyond ASCII. Punctuation and symbols lie in between."""
    return "À" <= sign < "\u2000" or sign >= "\u3040"


def suits(category: str, text: str) -> bool:
    """Generous: `passbomb deck check` says what plays best."""
    row = CATEGORY.get(category)
    if row is None or row.question:
        return True
    fewest, most = row.letters
    words = len([word for word in text.split() if len(word) > 1])
    return fewest <= len(letters_of(text)) <= most and words <= row.most_words and "?" not in text


def identity(category: str, letters: str) -> tuple[str, str]:
    """The same for cards that play alike."""
    return category, "".join(sorted(letters)) if CATEGORY[category].any_order else letters


def missing_letters(text: str) -> str:
    """The letters that the screen's fonts lack, each once."""
    return "".join(sorted([sign for sign in set(text) if glyph_index(sign) < 0]))


def fits(text: str, smallest_font: Sheet) -> bool:
    if len(text) > _SURELY_TOO_LONG:
        return False
    return bool(typeset([smallest_font], text, WIDTH, BODY_HEIGHT))


def is_to_be_scrambled(text: str) -> bool:
    """For a Shaken card without an answer. One in capitals is taken to be scrambled already."""
    return text != capitals(text.upper()) and suits(SHAKEN, text)


def scrambled(solution: str) -> str:
    """Always the same for a word, and if it can be, without a telling piece of it."""
    letters = best = letters_of(solution)
    if len(letters) > _LONGEST_SCRAMBLE:
        return letters  # too long for a card, which is said later
    chance = sum(map(ord, letters))
    for _ in range(_SHUFFLES):
        left, scramble = list(letters), ""
        while left:
            chance = chance * 75 % 65537  # not `random`, which differs between the two Pythons
            scramble += left.pop(chance % len(left))
        if in_place(scramble, letters) <= MOST_IN_PLACE and not telling_run(scramble, letters):
            return scramble
        if best == letters:
            best = scramble
    return best


def in_place(scramble: str, solution: str) -> int:
    return sum(1 for one, other in zip(scramble, solution) if one == other)


def telling_run(scramble: str, solution: str) -> str:
    """A piece of the solution that has survived, forwards or backwards."""
    backwards = "".join(reversed(solution))
    for start in range(len(scramble) - TELLING_RUN + 1):
        run = scramble[start : start + TELLING_RUN]
        if run in solution or run in backwards:
            return run
    return ""
