"""What 1.0.0 offered here, and the reader itself no longer calls."""

import importlib

import pytest

from host_tests.tools.decks.test_reader_xlsx import workbook
from passbomb_tools.decks import columns, csv_file, spelling, words, xlsx_file
from passbomb_tools.decks.sheet import Row, UnreadableFile

HEADER = Row(1, {0: "Nr", 1: "Karte", 2: "Kategorie", 3: "Antwort 1"})


def test_spelling():
    assert spelling.decode("Küche".encode("utf-16")) == "Küche"
    assert spelling.tidy(" die\xa0 KÃ¼che\n") == "die Küche"
    assert spelling.unguard("'=1+1") == "=1+1"
    with pytest.raises(UnreadableFile):
        spelling.decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_csv_file():
    (good,) = csv_file.csv_rows("\nfamous;AB")
    assert good == Row(2, {0: "famous", 1: "AB"})
    with pytest.raises(UnreadableFile, match="row 3: a quotation mark"):
        csv_file.csv_rows('famous;AB\n\nasked;"Who?')
    assert csv_file.split_single_column([Row(4, {0: "famous,AB"})]) == [Row(4, good.cells)]


def test_xlsx_file():
    (sheet,) = xlsx_file.xlsx_sheets(workbook(ours=[[], [None, "AB"]]))
    assert (sheet.name, sheet.rows) == ("ours", [Row(2, {1: "AB"})])


def test_columns():
    assert [columns.category_named(cell) for cell in ("Gefragt:", "card")] == ["asked", None]
    assert [columns.names_a_column_or_category(cell) for cell in ("card", "cat")] == [True, False]
    assert columns.columns_from_header(HEADER) == (2, 1, (3,), (0,))
    partial = Row(1, {0: "card", 1: "answers"})
    assert (columns.columns_from_header(partial), columns.is_partial_header(partial)) == (
        None,
        True,
    )
    numbered = Row(1, {0: "7", 1: "attached", 2: "moon", 3: "moonlight | new moon"})
    assert columns.columns_from_cards([numbered]) == (1, 2, (3,), (0,))
    assert columns.columns_from_cards([Row(1, {0: "Who?"})]) is None


@pytest.mark.parametrize(
    "name",
    [
        "check.check_file",
        "compounds.is_compound",
        "language.guess_language",
        "proof.prove",
        "referee.spelled",
        "shaken.SHORTEST_SHAKEN_WORD",
        "words.word_list",
    ],
)
def test_what_has_moved_to_proving(name):
    module, thing = name.split(".")
    old, new = (
        importlib.import_module(f"passbomb_tools.{p}.{module}") for p in ("decks", "proving")
    )
    assert getattr(old, thing) is getattr(new, thing)


def test_the_table_of_languages():
    assert words.LANGUAGES["de"] == "German"


def test_a_table_may_still_use_the_names_that_categories_had():
    named = [columns.category_named(cell) for cell in ("Quiz", "Enlace", "Responde", "Idées")]
    assert named == ["asked", "attached", "asked", "asked"]
