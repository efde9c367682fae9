import pytest
from typer.testing import CliRunner

from dev import workshop
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving.proof import prove

pytestmark = pytest.mark.slow


def rows(*arguments):
    done = CliRunner().invoke(workshop.app, arguments, catch_exceptions=False)
    return [line.split("\t") for line in done.output.splitlines()[1:]]


def faults(cards):
    return [finding for finding in prove(cards, "en") if finding.proven]


def test_original_candidates_are_new_and_pass_the_proof_with_their_answers():
    found = rows("original", "en")
    assert len(found) > 300
    taken = {card.text for card in builtin_cards("en") if card.category == "original"}
    assert taken.isdisjoint(row[0] for row in found)
    assert not faults([Card("original", row[0], tuple(row[-1].split())) for row in found[-40:]])


def test_a_shaken_candidate_is_scrambled_or_told_why_not():
    good, slur, hard = rows("shaken", "en", "watermelon", "gingerbread", "bookworm")
    card = Card("shaken", good[0].split()[-1], ("watermelon", *good[-1].split()))
    assert prove([card], "en") == []
    assert "slur" in slur[0]
    assert "too hard" in hard[0]


def test_counts_lists_every_letter_card():
    counted = {row[0]: list(map(int, row[1:4])) for row in rows("counts", "en")}
    assert len(counted) >= 110
    assert counted["OO"] > counted["AMP"]
