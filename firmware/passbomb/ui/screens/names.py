"""Drawing: the players' names, or their numbers where they have none."""

from passbomb.display.art import Sheet, indices, to_glyphs
from passbomb.settings.changes import is_a_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.display.words import Words


def label_of(words: "Words", person: str) -> str:
    return words.fill("player", person) if is_a_number(person) else person


def _person(names: tuple[str, ...], player: int) -> str:
    return names[player] if player < len(names) else str(player + 1)


def name_of(words: "Words", names: tuple[str, ...], player: int) -> str:
    return label_of(words, _person(names, player))


def shortened(font: Sheet, text: str, width: int) -> str:
    """As much of its beginning as fits."""
    for count, index in enumerate(indices(to_glyphs(text))):
        width -= font.width_of(index)
        if width < -1:  # each glyph ends in a blank column
            return text[:count].rstrip()
    return text


def short_names(
    words: "Words", names: tuple[str, ...], players: int, font: Sheet, width: int
) -> list[str]:
    """One for each player. Of two that begin alike, each keeps the letters that tell them apart."""
    people = [_person(names, player) for player in range(players)]
    cut = [shortened(font, person, width) for person in people]
    shown = []
    for seat, person in enumerate(people):
        if is_a_number(person):
            forms = (words.fill("player", person), words.fill("seat", person))
            shown.append(
                ([one for one in forms if shortened(font, one, width) == one] + [person])[0]
            )
            continue
        rivals = [one for at, one in enumerate(people) if at != seat and one.startswith(cut[seat])]
        end = ""
        if person in rivals:
            end = str(seat + 1)
        elif rivals and cut[seat] != person:
            end = "." + _telling_letters(person, rivals)
        start = shortened(font, person, width - font.measure(to_glyphs(end)))
        shown.append(start + end if start else shortened(font, person[0] + end.lstrip("."), width))
    return shown


def _telling_letters(name: str, rivals: list[str]) -> str:
    alike = 0
    while any(rival[: alike + 1] == name[: alike + 1] for rival in rivals):
        alike += 1
    return name[alike:].strip()[:2] or name[-1:]
