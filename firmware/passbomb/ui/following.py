"""Flow: a game in progress follows the settings, by the rule in `changes.py`."""

from passbomb.saves.saving import Match
from passbomb.settings import changes
from passbomb.settings.table import Settings
from passbomb.ui import opening
from passbomb.ui.screens.dialogs import Choice
from passbomb.ui.screens.names import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from passbomb.display.words import Words
    from passbomb.ui.props import Props
    from passbomb.ui.screens.dialogs import Option
    from passbomb.ui.screens.screen import Screen


def is_outdated(match: Match, settings: Settings) -> bool:
    """Whether another game is wanted by now, or other people are at the table."""
    wanted = (settings.game, settings.lives)
    return match.made_for != wanted or match.people != changes.people(settings)


def ask_play_on(words: "Words", lives_wait: bool) -> Choice:
    options: list[Option] = [
        ("resume", words["resume"], words["lives_wait" if lives_wait else "scores_stay"]),
        ("new_game", words["new_game"], ""),
    ]
    return Choice(words, words["ask_changed"], options, "resume")


def ask_same(words: "Words", before: str, candidates: list[str]) -> Choice:
    """Its index is 0 for nobody, and then counts the candidates from 1."""
    options: list[Option] = [(one, label_of(words, one), "") for one in candidates]
    title = words.fill("ask_same", label_of(words, before))
    return Choice(words, title, [("", words["nobody"], "")] + options, "")


def follow(stage: "Props", match: Match) -> "Iterator[Screen]":
    """Between rounds. The cards follow in `opening.open_cards`."""
    settings, game = stage.settings, match.game
    if changes.needs_a_new_game(match, settings.game, settings.lives):
        lives_wait = settings.lives != game.lives and not game.can_have(settings.lives)
        choice = ask_play_on(stage.words, lives_wait)
        yield choice
        if choice.value() == "new_game":
            opening.put_away(stage, match)
            return
    if settings.lives != match.made_for[1] and game.can_have(settings.lives):
        game.lives = settings.lives
    match.made_for = (settings.game, settings.lives)
    match.tracking = settings.tracking == "on"
    table = changes.people(settings)
    if table != match.people:
        reseat(stage.words, match, table, (yield from _ask_seats(stage.words, match.people, table)))
    if settings.rounds != game.rounds:
        game.set_rounds(settings.rounds)


def _ask_seats(
    words: "Words", before: list[str], now: list[str]
) -> "Generator[Screen, None, list[int | None]]":
    """A new name in the place of an old one may be a newcomer, or only a corrected spelling."""
    seats = changes.seats_of(before, now)
    for old, person in enumerate(before):
        unseated = [seat for seat in range(len(now)) if seats[seat] is None]
        if unseated and old not in seats:
            same = ask_same(words, person, [now[seat] for seat in unseated])
            yield same
            if same.index:
                seats[unseated[same.index - 1]] = old
    return seats


def reseat(words: "Words", match: Match, table: list[str], seats: list[int | None]) -> None:
    came = [table[seat] for seat, old in enumerate(seats) if old is None]
    gone = [person for old, person in enumerate(match.people) if old not in seats]
    for key, persons in (("has_left", gone), ("has_joined", came)):
        if persons:
            listed = [label_of(words, person) for person in persons[:3]]
            match.news.append(words.fill(key, ", ".join(listed) + (" …" if persons[3:] else "")))
    match.game.reseat(seats)
    match.people = table
    if came and seats.index(None) not in match.game.players_in():  # in a knock-out
        match.news.append(words["next_game"])
