"""In a plain list, each line is read for itself."""

from hypothesis import example, given
from hypothesis import strategies as st

from passbomb_tools.decks.fit import smallest_font
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.lists import cells
from passbomb_tools.lists.reading import Reader

CARDS = st.sampled_from(
    [
        *("What floats?", "Things in a shed", "Red, green or blue?", "der Hund", "¿Qué vuela?"),
        *("3 things that hum", "What costs 1,50 €?", "Famous, rich or both?", "Name a fruit."),
        *("Hot, cold and wet things", "Quick: a river!", "Who is it; and why?", "1.5 litres"),
    ]
)
MARKS = st.sampled_from(["", "", "1. ", "2.\t", "3) ", "(4) ", "Q6. ", "b) ", "- ", "•\t"])
ANSWERS = st.sampled_from(["", "", " | ice", "|ice | snow, sleet", "\tice"])
TIGHT_MARKS = st.sampled_from(["5.", "7 - "])  # before a number, they are part of it
LINES = st.tuples(MARKS, CARDS, ANSWERS) | st.tuples(TIGHT_MARKS, st.just("What hums?"), ANSWERS)
ODD_LINES = st.sampled_from(
    [
        *("", "**Pets**", "Pets:", "# Pets", "Week 3", "dog;Hund", "dog,Hund", "famous,AB"),
        *("famous: AB", "Pets\tWhat barks?", "a, b, c, d, e, f", '"Pets', 'Pets"', "[x]", "7"),
    ]
) | st.text('aB7 ,;|"?.:*#-\t()', max_size=12)


def read(lines):
    """Each line's cards."""
    rows = cells.split("\n".join(lines), heading_words())
    cards = Reader(heading_words(), smallest_font(), 100).read(rows).cards
    return [[card for card in cards if card.row == at + 1] for at in range(len(lines))]


@given(st.lists(LINES, min_size=1, max_size=10))
def test_each_line_gives_its_card_whatever_the_others_hold(parts):
    lines = ["".join(line) for line in parts]
    found = read(lines)
    assert [card.text for (card,) in found] == [text for _, text, _ in parts]
    assert found == [read([line])[0] for line in lines]


@given(st.lists(LINES.map("".join), min_size=3, max_size=10), ODD_LINES, st.integers(0, 10))
@example(["What hums?", "What floats?", "What is cold? | ice | snow, sleet"], "a,a", 0)
def test_any_line_may_be_added_or_removed(lines, odd, place):
    at = min(place, len(lines))
    found = read([*lines[:at], odd, *lines[at:]])
    assert found[:at] + found[at + 1 :] == read(lines)


@given(
    st.lists(LINES.map("".join), min_size=1, max_size=10),
    st.sampled_from([" {}", "{} ", "\xa0{}", '"{}', '{}"', ' "{}']),
    st.integers(0, 9),
)
def test_a_stray_space_or_quotation_mark_changes_nothing(lines, slip, place):
    at = place % len(lines)
    assert read([*lines[:at], slip.format(lines[at]), *lines[at + 1 :]]) == read(lines)


@given(st.lists(st.sampled_from(["Things in a shed", "der Hund"]), min_size=3, max_size=10))
def test_a_category_that_is_added_below_takes_no_card_away(lines):
    assert read([*lines, "Famous:", "AB"])[: len(lines)] == read(lines)
