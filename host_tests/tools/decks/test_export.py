import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from host_tests.tools.decks.test_reader import CARDS, TEXT, read
from passbomb_tools.decks.card import Card
from passbomb_tools.decks.export import export_csv

WORDS = st.text("=+-@'\",;#?aZ0äß", min_size=1, max_size=6)
PHRASES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
ANY_CARD = st.builds(Card, st.just("asked"), PHRASES, st.lists(PHRASES).map(tuple))


def test_the_export_has_the_form_of_the_sample():
    assert export_csv(CARDS) == TEXT


@pytest.mark.parametrize("formula", ["=1+1", "+49", "-ing", "@SUM(A1)"])
def test_a_formula_is_marked_as_text(formula):
    _, row = csv.reader(io.StringIO(export_csv([Card("asked", formula, (formula, "b"))])))
    assert row == ["asked", f"'{formula}", f"'{formula} | b"]


@given(st.lists(ANY_CARD, min_size=1, max_size=5))
@example(cards=[Card("asked", "Paris", ("What is the capital of France?",))])
def test_reading_an_export_gives_the_same_cards(tmp_path_factory, cards):
    assert read(tmp_path_factory.getbasetemp(), export_csv(cards)) == cards
