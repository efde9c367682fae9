"""The page's list of players, as entries in a game. It needs no browser."""

import pytest

from passbomb import settings_text
from passbomb.game import entries, table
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
