"""The flow that brings the table into line with a list of names from a tool.

A list cannot say who is who. So in a game under way, the table is asked about whoever is missing.
"""

from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.game.standings import Person, is_a_number
from passbomb.ui.props import Props
from passbomb.ui.screens.dialogs import Choice, Option
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.display.words import Words
    from passbomb.ui.screens.screen import Screen

# Answers, beside the places in the list
STAYS = "stays"
HAS_LEFT = "has_gone"


def ask_about(words: "Words", person: Person, new_names: dict[int, str], seat: int) -> Choice:
    """A new name in their own seat is preselected, as it is most likely a corrected spelling."""
    same = [at for at in sorted(new_names) if new_names[at] == person.name]
    options = [Option(same[0] if same else STAYS, words[STAYS]), Option(HAS_LEFT, words[HAS_LEFT])]
    for at in sorted(new_names):
        if at not in same:
            options.append(Option(at, words.fill("is_now", label_of(words, new_names[at]))))
    for option in options:
        option.note = words.count("cards", person.cards)
    question = Choice(words, words.fill("ask_about", label_of(words, person.name)), options)
    if seat in new_names and seat not in same:
        question.preselect(seat)
    return question


class RollCall:
    def __init__(self, props: Props, game: Game, names: list[str]) -> None:
        self._props = props
        self._game = game
        self._names = names
        self._bearers: dict[int, Person] = {}  # by their place in the list
        self._leaving: list[Person] = []

    def run(self) -> "Iterator[Screen]":
        if self._names == self._game.names:
            return
        table.make_way(self._game, self._props.settings, entries.LEFT)
        seated = self._game.now.seated()
        for person in seated:
            self._find_by_name(person)
        for seat, person in enumerate(seated):
            if person not in self._bearers.values():
                yield from self._ask_about(person, seat)
        self._add_the_entries()

    def _find_by_name(self, person: Person) -> None:
        """Unless the list has lost one of several who are called so: then it may be any of them."""
        name = person.name.lower()
        places = [at for at, listed in enumerate(self._names) if listed.lower() == name]
        namesakes = [one for one in self._game.now.seated() if one.name.lower() == name]
        if len(places) >= len(namesakes):
            self._bearers[places[namesakes.index(person)]] = person

    def _ask_about(self, person: Person, seat: int) -> "Iterator[Screen]":
        game = self._game
        away = [one.name for one in table.who_has_left(game)]
        free = [at for at in range(len(self._names)) if at not in self._bearers]
        new_names = {at: self._names[at] for at in free if self._names[at] not in away}
        is_in_place = len(self._names) == len(game.names) or person.name == str(seat + 1)
        has_a_number = is_a_number(person.name) or is_a_number(new_names.get(seat, ""))
        answer: int | str = HAS_LEFT
        if seat in new_names and is_in_place and has_a_number:
            answer = seat  # a number has got a name, or a name has been taken off
        elif game.is_under_way():
            question = ask_about(self._props.words, person, new_names, seat)
            yield question
            answer = question.value()
        if isinstance(answer, int):
            self._bearers[answer] = person
        elif answer == HAS_LEFT:
            self._leaving.append(person)

    def _add_the_entries(self) -> None:
        game, names, bearers = self._game, self._names, self._bearers
        for at in sorted(bearers):
            if bearers[at].name != names[at]:
                game.add(entries.RENAMED, bearers[at].identity, names[at])
        for at in range(len(names)):
            if at not in bearers and not table.can_join(game) and self._leaving:
                game.add(entries.LEFT, self._leaving.pop().identity)  # to make room
            if at not in bearers and table.can_join(game):
                seat = min(at, len(game.names))
                table.sit_down(game, names[at], seat)
                bearers[at] = game.now.seated()[seat]
        for person in self._leaving:
            game.add(entries.LEFT, person.identity)
        listed = (bearers[at] for at in sorted(bearers))
        order = [next(listed) if one in bearers.values() else one for one in game.now.seated()]
        if order != game.now.seated():
            game.add(entries.RESEATED, *[person.identity for person in order])
