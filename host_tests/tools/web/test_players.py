"""The page's list of players, as entries in a game. It needs no browser."""

import pytest

from passbomb import settings_text
from passbomb.game import entries, table
from passbomb.saves import saving
from passbomb.saves.match import Match
from passbomb.settings.stored import load_settings
from passbomb_tools import sources
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.web.in_browser import form
from passbomb_tools.web.in_browser.players import ACTS

SETTINGS = settings_text.read(b"names = Ada, Ben, Cy\nplayers = 3\n")[0]
ADA, BEN, CY = range(3)


def game_after(*acts):
    """Ben has a card."""
    game = table.first_game(SETTINGS, 0)
    game.add(entries.LOST, BEN, False)
    for act, *details in acts:
        ACTS[act](game, SETTINGS, *details)
    return game


@pytest.mark.parametrize(
    ("acts", "standing"),
    [
        ([("leave", ADA), ("join", "Eve")], {"Ben": 1, "Cy": 0, "Eve": 1}),
        ([("leave", ADA), ("come_back", ADA)], {"Ada": 0, "Ben": 1, "Cy": 0}),
        ([("leave", ADA), ("join", "ada")], {"Ben": 1, "Cy": 0, "Ada": 0}),
        ([("join", "")], {"Ada": 0, "Ben": 1, "Cy": 0, "4": 1}),
        ([("rename", BEN, "本")], {"Ada": 0, "本": 1, "Cy": 0}),
        ([("rename", BEN, "")], {"Ada": 0, "4": 1, "Cy": 0}),
        ([("move", BEN, -1)], {"Ben": 1, "Ada": 0, "Cy": 0}),
        ([("move", CY, 1)], {"Cy": 0, "Ben": 1, "Ada": 0}),
    ],
    ids=str,
)
def test_each_act_is_one_entry_and_moves_no_card(acts, standing):
    game = game_after(*acts)
    assert list(zip(game.names, game.scores, strict=True)) == list(standing.items())
    assert len(game.entries) == 1 + len(acts)


def test_the_table_stays_within_its_limits():
    assert len(game_after(*[("join", "")] * 20).names) == 12
    assert len(game_after(("leave", ADA), ("leave", BEN), ("leave", CY)).names) == 1


def board_with(game):
    board = VirtualBoard(sources.data_files() | {"decks/ours.txt": b""}, 1)
    saving.store(board, Match(game, {}))
    return board


def people_for_the_pico(board, **typed):
    fields = {field["key"]: field for field in form.fill_in(board, typed, is_final=True)}
    return fields["players"]["text"], fields["names"]["text"], fields["names"]["fault"]


def test_the_toys_file_has_the_pages_players_until_it_is_given_others():
    board = board_with(game_after(("rename", CY, "Cy, #1"), ("join", "")))
    assert people_for_the_pico(board) == ("4", "Ada, Ben, Cy 1", None)

    assert people_for_the_pico(board, names="Al, Bo, Di, Ed, Flo") == (
        "5",
        "Al, Bo, Di, Ed, Flo",
        None,
    )
    assert (load_settings(board).names, load_settings(board).players) == ((), 4)


def test_only_the_toys_file_objects_to_a_name_in_another_script():
    board = board_with(game_after(("rename", BEN, "Женя")))
    assert people_for_the_pico(board) == ("3", "Ada, Женя, Cy", ["letters", "Женя"])
    assert people_for_the_pico(board, names="Ada, Zhenya, Cy") == ("3", "Ada, Zhenya, Cy", None)
