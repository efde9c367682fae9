"""Says hello and goodbye to those who have come or gone."""

from passbomb.game import table
from passbomb.game.game import Game
from passbomb.ui.props import Props
from passbomb.ui.screens.names import label_of


def seated_now(game: Game) -> list[int]:
    return [person.identity for person in game.now.seated()]


def greet(props: Props, seated_before: list[int]) -> None:
    words, game, now = props.words, props.game, props.game.now
    came = [one for one in now.seated() if one.identity not in seated_before]
    gone = [one for one in table.who_has_left(game) if one.identity in seated_before]
    for key, people in (("has_left", gone), ("has_joined", came)):
        if people:
            listed = ", ".join(label_of(words, person.name) for person in people[:3])
            props.news.append(words.fill(key, listed + (" …" if len(people) > 3 else "")))
    if any(person not in now.still_in() for person in came):
        props.news.append(words["next_game"])
    elif any(0 < person.cards == now.last_place() for person in came):
        props.news.append(words["level_with_last"])
