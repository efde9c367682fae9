import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from host_tests.tools.decks.test_reader import BODY, CARDS, HEADER, LAYOUTS, read
from passbomb_tools.errors import UserError

NAMESPACE = openpyxl.xml.constants.SHEET_MAIN_NS.encode()


def workbook(number_format=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if number_format:
            sheet["B1"].number_format = number_format
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def patched(data, pattern, replacement):
    """The workbook as another program might have written its first sheet."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name.endswith("sheet1.xml"):
                part, count = re.subn(pattern, lambda _: replacement, part, count=1)
                assert count
            new.writestr(name, part, zipfile.ZIP_DEFLATED)
    return changed.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards(tmp_path, layout):
    assert read(tmp_path, workbook(cards=LAYOUTS[layout]), "deck.xlsx") == CARDS


def test_all_sheets_are_read_and_one_without_cards_is_named(tmp_path, caplog):
    data = workbook(intro=[["Have", "fun"]], a=[HEADER, *BODY[:4]], empty=[], b=BODY[4:])
    assert read(tmp_path, data) == CARDS
    assert "'intro'" in caplog.text


def test_a_fault_names_its_sheet(tmp_path):
    with pytest.raises(UserError, match="sheet 'b', row 3: unknown category 'famos'"):
        read(tmp_path, workbook(a=BODY, b=[HEADER, [], ["famos", "AB"]]))


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (42, None, "42"),
        (0, None, "0"),
        (42.0, None, "42"),
        (0.1 + 0.2, None, "0.3"),
        (7, "000", "007"),
        (1.5, "0.00", "1.50"),
        (0.07, "0%", "7%"),
        (1, "0%", "100%"),
        (2, "0.00", "2.00"),
        (5, r"#,##0.00\ [$€-407];[RED]\-#,##0.00\ [$€-407]", "5.00 €"),
        (5, '"$"#,##0_)', "$5"),
        (3, '0" <kg>"', "3 <kg>"),
        (2.5, "0", "3"),
        (-0.125, "0.0%", "-12.5%"),
        (1.5, "0.0##", "1.5"),
        (True, None, "TRUE"),
        ("two_x000D_\nlines", None, "two lines"),
    ],
)
def test_a_cell_reads_as_it_is_shown(tmp_path, value, number_format, text):
    (card,) = read(tmp_path, workbook(number_format, cards=[["asked", value]]))
    assert card.text == text


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (datetime.date(2025, 5, 1), "a date"),
        (datetime.timedelta(seconds=90), "a date or time"),
        ("#NAME?", "the error #NAME"),
        ("=A1", "formula has no value"),
    ],
)
def test_a_cell_that_the_spreadsheet_spoilt_is_named(tmp_path, value, cause):
    with pytest.raises(UserError, match=f"row 1: .*{cause}"):
        read(tmp_path, workbook(cards=[["famous", "AB", value]]))


@pytest.mark.parametrize(
    ("cell", "answers"),
    [
        (b'<c r="C1" t="str"><f>""</f><v></v></c>', ()),
        (b'<c r="C1" s="1"/><c r="D1"><v>8</v></c>', ("8",)),
        (b'<c t="n" s="1"><f t="shared" si="0"/><v>8</v></c>', ("008",)),
        (b'<x:c xmlns:x="%s" r="C1" s="1">\n<x:v>8</x:v>\n</x:c>' % NAMESPACE, ("008",)),
    ],
)
def test_cells_as_other_programs_write_them(tmp_path, cell, answers):
    data = patched(workbook("000", cards=[["asked", 7]]), b"</row>", cell + b"</row>")
    assert [(card.text, card.answers) for card in read(tmp_path, data)] == [("007", answers)]


@pytest.mark.parametrize("number_format", ["# ?/?", "0.00E+00", "000-000", "0,,"])
def test_a_number_in_a_format_that_is_not_followed_is_a_fault(tmp_path, number_format):
    with pytest.raises(UserError, match=r"row 1: the number 0\.5 is shown in the format"):
        read(tmp_path, workbook(number_format, cards=[["asked", 0.5]]))


def test_a_date_in_the_title_does_no_harm(tmp_path):
    assert read(tmp_path, workbook(cards=[[datetime.date(2025, 5, 1)], HEADER, *BODY])) == CARDS


def test_a_formula_gives_its_saved_value(tmp_path):
    data = patched(workbook(cards=[["attached", "=6*7"]]), rb"<v ?/>|<v></v>", b"<v>42</v>")
    assert read(tmp_path, data)[0].text == "42"


def test_a_cell_keeps_its_place_and_a_sheet_stays_hidden(tmp_path, caplog):
    book = openpyxl.Workbook()
    book.active["B4"], book.active["C4"] = "asked", "Who?"
    book.active["B5"], book.active["C5"] = "asked", 7
    book.active["C5"].number_format = "000"
    book.create_sheet("Old").append(["famous", "AB"])
    book["Old"].sheet_state = "hidden"
    book.save(data := io.BytesIO())
    _, card = read(tmp_path, data.getvalue())
    assert (card.text, card.row) == ("007", 5)
    assert "'Old' is hidden" in caplog.text


def test_a_wrongly_stated_size_cuts_nothing_off(tmp_path):
    data = patched(workbook(cards=BODY), rb'ref="A1:C9"', b'ref="A1:A1"')
    assert read(tmp_path, data) == CARDS


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (rb"<sheetData>", lambda: b" " * 21_000_000 + b"<sheetData>", "unpacks to more than 20 MB"),
        (rb'<row r="9"', lambda: b'<row r="999999999999"', "spans too many cells"),
        (rb"</sheetData>", lambda: b"<row", "damaged"),
    ],
)
@pytest.mark.slow
def test_a_huge_or_damaged_workbook_is_refused(tmp_path, pattern, replacement, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, patched(workbook(cards=BODY), pattern, replacement()))
