"""The players' names, or their numbers where they have none."""

from passbomb.display.art import Sheet, indices, to_glyphs
from passbomb.game.standings import is_a_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words


def label_of(words: "Words", person: str) -> str:
    return words.fill("player", person) if is_a_number(person) else person


def shortened(font: Sheet, text: str, width: int) -> str:
    """As much of its beginning as fits."""
    for count, index in enumerate(indices(to_glyphs(text))):
        width -= font.width_of(index)
        if width < -1:  # each glyph ends in a blank column
            return text[:count].rstrip()
    return text


def short_names(words: "Words", names: list[str], font: Sheet, width: int) -> list[str]:
    """One for each seat."""
    return [
        _numbered(words, name, font, width)
        if is_a_number(name)
        else _named(names, seat, font, width)
        for seat, name in enumerate(names)
    ]


def _numbered(words: "Words", number: str, font: Sheet, width: int) -> str:
    for key in ("player", "seat"):
        form = words.fill(key, number)
        if shortened(font, form, width) == form:
            return form
    return number


def _named(names: list[str], seat: int, font: Sheet, width: int) -> str:
    """Of two names that begin alike, each keeps the letters that tell them apart."""
    name = names[seat]
    cut = shortened(font, name, width)
    rivals = [one for at, one in enumerate(names) if at != seat and one.startswith(cut)]
    end = ""
    if name in rivals:
        end = str(seat + 1)
    elif rivals and cut != name:
        end = "." + _telling_letters(name, rivals)
    start = shortened(font, name, width - font.measure(to_glyphs(end)))
    return start + end if start else shortened(font, name[0] + end.lstrip("."), width)


def _telling_letters(name: str, rivals: list[str]) -> str:
    alike = 0
    while any(rival[: alike + 1] == name[: alike + 1] for rival in rivals):
        alike += 1
    return name[alike:].strip()[:2] or name[-1:]
