import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from host_tests.tools.decks.test_reader import CARDS, TEXT, read
from passbomb_tools.lists.cards import Card, csv_file

WORDS = st.text("=+-@'\",;#?aZ0äß", min_size=1, max_size=6)
PHRASES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
ANY_CARD = st.builds(Card, st.just("asked"), PHRASES, st.lists(PHRASES).map(tuple))


def test_the_export_has_the_form_of_the_sample():
    assert csv_file(CARDS) == TEXT


@pytest.mark.parametrize("formula", ["=1+1", "+49", "-ing", "@SUM(A1)"])
def test_a_formula_is_marked_as_text(formula):
    _, row = csv.reader(io.StringIO(csv_file([Card("asked", formula, (formula, "b"))])))
    assert row == ["asked", f"'{formula}", f"'{formula} | b"]


@given(st.lists(ANY_CARD, min_size=1, max_size=5))
@example(cards=[Card("asked", "Paris", ("What is the capital of France?",))])
def test_reading_an_export_gives_the_same_cards(tmp_path_factory, cards):
    assert read(tmp_path_factory.getbasetemp(), csv_file(cards)) == cards
