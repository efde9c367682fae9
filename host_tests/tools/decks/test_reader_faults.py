"""Bad input gives an error that names the row and the cause, never a traceback or fewer cards."""

import io
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.tools.decks.test_reader import BODY, TEXT, as_csv, read
from host_tests.tools.decks.test_reader_xlsx import workbook
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import parse_line
from passbomb_tools.decks.board_format import encode_deck
from passbomb_tools.decks.limits import MAX_CARDS
from passbomb_tools.decks.reader import read_deck
from passbomb_tools.errors import UserError
from passbomb_tools.lists.cards import Card

BAD_ROWS = {
    "askd,What?": "unknown category 'askd'",
    ",What?": "the category is missing",
    "asked,,pea": "the card is missing",
    "attached,лес": "font lacks .*'л'.*on paper",
    "attached,cat,cat\U0001f408": r"U\+1F408",
    "attached,be\x07ll": r"U\+0007",
    "attached,Donaudampfschifffahrtsgesellschaftskapitän": "too long for the screen",
    "asked," + "What else? " * 30: "too long for the screen",
    "asked,What?," + "pea | " * 200: "answers are longer than 1,000",
    "asked,What is small, round and green?": "'round and green\\?' is in a cell too many",
    "original,What has a tail?": "no Original card",
    "attached,Things that you find in a shed": "no Attached card",
    "famous,Marie Curie": "no Famous card",
    "shaken,Name a red fruit": "no Shaken card",
}


def refusal(folder, content, name="deck.csv"):
    with pytest.raises(UserError) as error:
        read(folder, content, name)
    return str(error.value)


@pytest.mark.parametrize("row", BAD_ROWS, ids=lambda row: ascii(row[:20]))
@pytest.mark.parametrize("header", ["category,card,answers\n", ""])
def test_a_bad_row_is_named_and_no_other(tmp_path, row, header):
    number = 2 if header else 1
    with pytest.raises(UserError, match=f"row {number}: .*{BAD_ROWS[row]}") as error:
        read(tmp_path, f"{header}{row}\n{as_csv(BODY)}")
    assert str(error.value).count("row ") == 1


def test_every_bad_row_is_named_up_to_a_screenful(tmp_path):
    message = refusal(
        tmp_path,
        "category,card\n" + "oops,AB\n" * 25 + "famous,AB",
    )
    assert all(f"row {number}:" in message for number in range(2, 22))
    assert "and 5 more" in message


def test_a_header_that_lacks_a_column_is_named(tmp_path):
    assert "row 1: it is not clear" in refusal(tmp_path, "category,answers\nasked,pea\n")


def test_a_cell_that_the_header_does_not_name_is_not_dropped(tmp_path):
    assert "row 2: 'bean' is in a cell too many" in refusal(
        tmp_path, "card,answers\nWhat?,pea,bean"
    )


def test_a_second_pair_of_columns_is_not_dropped(tmp_path):
    cards = read(tmp_path, "category,card,category,card\nfamous,AB,original,CD\n")
    assert cards == [Card("famous", "AB"), Card("original", "CD")]


@pytest.mark.parametrize("content", ["", "\n\n", "category,card\n", "Asked:\n"])
def test_a_file_without_cards_is_refused(tmp_path, content):
    assert "no cards" in refusal(tmp_path, content)


def other_zip():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("content.xml", "<cards/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deck.ods", other_zip()),
        ("deck.NUMBERS", other_zip()),
        ("renamed.xlsx", other_zip()),
        ("renamed.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
        ("picture.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    ],
    ids=range(5),
)
def test_another_format_gets_advice_on_saving(tmp_path, name, content):
    assert "xlsx or CSV" in refusal(tmp_path, content, name)


@pytest.mark.parametrize("ending", ["docx", "ODT", "rtf", "pdf", "pptx"])
def test_a_document_gets_no_advice_for_a_spreadsheet(tmp_path, ending):
    message = refusal(tmp_path, TEXT, f"deck.{ending}")
    assert ("as plain text" in message, "spreadsheet" in message) == (True, False)


@pytest.mark.parametrize("name", ["missing.csv", ""])
def test_a_missing_file_or_a_folder_is_named(tmp_path, name):
    with pytest.raises(UserError, match=f"Cannot read .*{name}"):
        read_deck(tmp_path / name)


@pytest.mark.slow
def test_the_limits_are_exact(tmp_path):
    full = "category,card\n" + "famous,AB\n" * MAX_CARDS
    assert len(read(tmp_path, full)) == MAX_CARDS
    assert "more than 10,000 cards" in refusal(tmp_path, full + "famous,CD\n")
    assert "more than 10,000 cards" in refusal(tmp_path, full * 9)
    assert "larger than 5 MB" in refusal(tmp_path, TEXT.encode().ljust(5 * 2**20 + 1))
    assert "filled cells" in refusal(tmp_path, ("a," * 400 + "\n") * 1000)
    assert "lines, the limit" in refusal(tmp_path, "\n" * 100_000 + "famous,AB")
    assert "lines, the limit" in refusal(tmp_path, "\xa0\n" * 1_600_000)
    assert "16,384 columns" in refusal(tmp_path, "famous,AB" + ", " * 2_000_000)


def test_a_spreadsheet_may_save_a_million_empty_rows(tmp_path):
    assert read(tmp_path, "famous,AB,\r\n" + ",,\r\n" * 1_048_575) == [Card("famous", "AB")]


def test_two_stray_quotation_marks_swallow_no_card(tmp_path):
    content = 'asked,"What?\n' + "famous,AB\n" * 4 + 'asked,What is 12"\n'
    assert [card.text for card in read(tmp_path, content)] == ["What?", *["AB"] * 4, 'What is 12"']


def assert_cards_or_clear_error(folder, content):
    try:
        cards = read(folder, content)
    except UserError:
        return
    assert cards
    for card in cards:
        assert card.category in CATEGORIES
        for text in (card.text, *card.answers):
            assert text == text.strip() != ""
            assert not any(unicodedata.category(letter).startswith("C") for letter in text)
        assert Card(*parse_line(encode_deck([card]).split(b"\n")[1])) == card


PIECES = st.sampled_from(
    [*CATEGORIES, "\nasked,", "category", "card", "answers", "sep=", "Ã", "\ufeff", *"\0\x85\xa0"]
    + [*",;\t\"\r\n |'=#?a7ä\u0308"] * 2
)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.binary(max_size=3)), min_size=1, max_size=4)


@given(
    st.binary() | st.lists(PIECES | st.text(max_size=2)).map(lambda p: "".join(p).encode()),
    st.sampled_from([b"", b"asked,", b"famous;AB;", b"\xff\xfe", b"PK\x03\x04"]),
)
def test_any_bytes_give_cards_or_a_clear_error(tmp_path_factory, content, start):
    assert_cards_or_clear_error(tmp_path_factory.getbasetemp(), start + content)


@pytest.mark.parametrize(
    "sound", [TEXT.encode(), TEXT.encode("utf-16"), workbook(cards=BODY)], ids=["8", "16", "xlsx"]
)
@given(edits=EDITS)
@pytest.mark.slow
def test_a_damaged_deck_gives_cards_or_a_clear_error(tmp_path_factory, sound, edits):
    data = bytearray(sound)
    for at, replacement in edits:
        at %= len(data)
        data[at : at + 1] = replacement
    assert_cards_or_clear_error(tmp_path_factory.getbasetemp(), bytes(data))
