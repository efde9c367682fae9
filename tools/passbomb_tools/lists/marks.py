"""The number or bullet that a line of a list may begin with."""

from passbomb_tools.lists.meanings import QUESTION
from passbomb_tools.lists.text import DIGITS, around_the_number, starts_small

_BULLETS = "-*+–—·•>"
_FIRST_SYMBOL = "←"  # arrows, shapes, Word's own bullets and emoji all come after it
_LAST_SYMBOL, _FIRST_OWN_SIGN = "\u2bff", "\ue000"  # the scripts of East Asia lie in between
_BOXES_TO_TICK = ("[ ] ", "[x] ")
_LONGEST_MARK = 20


def without_mark(text: str, words: dict[str, str]) -> str:
    """Empty if the text is only a mark, as in the first cell of a list from Word."""
    first, _, rest = text.partition(" ")
    if _is_bullet(first):
        return rest[4:] if rest.startswith(_BOXES_TO_TICK) else rest
    if text.startswith("•"):
        return text[1:]
    return rest if _is_letter(first, rest) else _without_number(text, words)


def _is_bullet(word: str) -> bool:
    is_symbol = _FIRST_SYMBOL <= word <= _LAST_SYMBOL or word >= _FIRST_OWN_SIGN
    return len(word) == 1 and (word in _BULLETS or is_symbol)


def _is_letter(word: str, rest: str) -> bool:
    """Such as b), B. or IV. An initial is none: "A. Einstein", "z. B. Obst"."""
    name, sign = word[:-1].lstrip("("), word[-1:]
    is_roman = bool(name) and not name.strip("IVXivx")
    if not (is_roman or (len(name) == 1 and "a" <= name.lower() <= "z")):
        return False
    is_no_initial = not rest or "?" in rest or starts_small(name)
    return sign == ")" or (sign == "." and is_no_initial and rest[1:2] != ".")


def _without_number(text: str, words: dict[str, str]) -> str:
    """Such as 7. (7) 7a) 7: 7 - Q7 or Question 7. But not 1.5 litres, 7-up or 7 - x = 2."""
    before, number, _ = around_the_number(text[:_LONGEST_MARK])
    is_named = before == "#" or words.get(before.lower().strip(" .#")) == QUESTION
    if not number or not (is_named or before in ("", "(")):
        return text
    rest = text[len(before + number) :]
    if rest[1:2] in (".", ")") and starts_small(rest):
        rest = rest[1:]
    signs_and_card = rest.lstrip()
    card = signs_and_card.lstrip(".):-–—")
    signs = signs_and_card[: len(signs_and_card) - len(card)]
    is_apart = card[:1] in ("", " ")
    card = card.strip()
    starts_with_a_number = card != card.lstrip(DIGITS)
    if signs[:1] in (".", ")") and ".." not in signs:
        is_mark = is_apart or not starts_with_a_number
    elif signs:
        is_a_sum_or_a_year = starts_with_a_number or "=" in card or len(number) > 3
        is_mark = is_apart and (is_named or not is_a_sum_or_a_year)
    else:
        is_mark = is_named and rest[:1] in ("", " ")
    return card if is_mark else text
