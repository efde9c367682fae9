"""Flow: the menu. It opens on the way back, so taps of START alone always lead out of it."""

from passbomb.saves import saving
from passbomb.settings import changes
from passbomb.settings.table import MOST_PLAYERS
from passbomb.ui import following, opening
from passbomb.ui.menu import set_up
from passbomb.ui.menu.lists import ask_person
from passbomb.ui.props import RESUME
from passbomb.ui.screens.names import label_of
from passbomb.ui.screens.questions import ask_menu, ask_sure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from passbomb.ui.props import Props
    from passbomb.ui.screens.screen import Screen


def run(
    stage: "Props", match: saving.Match | None, offer: str, category: str
) -> "Generator[Screen, None, str]":
    """Returns what it did to the game, if anything. `offer` concerns the card that was rolled."""
    words = stage.words
    stored = match if match and match.has_begun else opening.saved(stage)[0]
    can_undo = bool(stored and stored.game.last_entry) and stage.settings.mode != "timer"
    menu = ask_menu(words, can_undo, _rows(stage, match, offer))
    yield menu
    chosen = str(menu.value())
    if chosen in ("volume", "game"):
        yield from set_up.ask(stage, chosen, stored)
    elif chosen == "settings":
        yield from set_up.run(stage, stored)
    elif chosen == "new_game":
        yield from set_up.end_game(stage, stored)
    elif chosen == "undo" and stored:
        stored.game.undo()
        if stored is match:
            return chosen
        if changes.people(stage.settings) == changes.renumbered(stored.people):  # so take it back
            yield from opening.store_settings(stage, changes.seating(stage.settings, stored.people))
        saving.store(stage.board, stored)
        return RESUME
    elif match and chosen != "resume" and (yield from _act(stage, match, chosen, category)):
        return chosen
    return ""


def _rows(stage: "Props", match: saving.Match | None, offer: str) -> list[str]:
    rows = [offer, "volume"] if offer else ["volume"]
    if not match or match.game.winner() is not None:
        return rows + ["game", "settings"]
    if len(match.people) < MOST_PLAYERS:
        rows.append("join")
    is_under_way = match.game.is_under_way()
    if is_under_way or len(match.people) > 2:
        rows.append("leave")
    if is_under_way and not match.game.finalists:
        rows.append("finish")
    return rows + ["game", "settings"] + (["new_game"] if is_under_way else [])


def _act(
    stage: "Props", match: saving.Match, chosen: str, category: str
) -> "Generator[Screen, None, bool]":
    """False if the table thinks better of it."""
    if chosen == "join":
        return (yield from _join(stage, match))
    if chosen == "leave":
        return (yield from _leave(stage, match))
    if chosen == "another_card":
        return True
    words = stage.words
    title = words["ask_finish"] if chosen == "finish" else words.fill("ask_empty", words[category])
    sure = ask_sure(words, title)
    yield sure
    if sure.value() == "no":
        return False
    if chosen == "finish":
        match.game.finish()
    else:
        match.game.run_out(category)
    return True


def _join(stage: "Props", match: saving.Match) -> "Generator[Screen, None, bool]":
    words, table = stage.words, match.people
    absent = [name for name in stage.settings.names if name not in table]
    candidates = absent + [changes.next_number(table)]
    who = ask_person(words, words["ask_join"], candidates)
    if absent:
        yield who
        if not who.index:
            return False
    person = candidates[who.index - 1]
    after = ask_person(words, words.fill("ask_seat", label_of(words, person)), table)
    yield after
    if after.index:
        seats: list[int | None] = list(range(len(table)))
        seats.insert(after.index, None)
        yield from _seat(stage, match, seats, person)
    return after.index > 0


def _leave(stage: "Props", match: saving.Match) -> "Generator[Screen, None, bool]":
    who = ask_person(stage.words, stage.words["ask_leave"], match.people)
    yield who
    staying = [seat for seat in range(len(match.people)) if seat != who.index - 1]
    if len(staying) == 1:
        sure = ask_sure(stage.words, stage.words["ask_finish"])
        yield sure
        if sure.value() == "no":
            return False
        match.game.finish(staying)
    elif who.index:
        yield from _seat(stage, match, list(staying))
    return who.index > 0


def _seat(
    stage: "Props", match: saving.Match, seats: list[int | None], newcomer: str = ""
) -> "Generator[Screen, None, None]":
    """The settings first: after a power cut, the game follows them."""
    table = [newcomer if seat is None else match.people[seat] for seat in seats]
    yield from opening.store_settings(stage, changes.seating(stage.settings, table))
    following.reseat(stage.words, match, table, seats)
