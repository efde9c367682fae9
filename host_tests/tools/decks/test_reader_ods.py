"""The workbooks of LibreOffice and of old Excel."""

import datetime
import io

import odfdo
import pytest
import xlwt

from host_tests.tools.decks.test_reader import BODY, CARDS, HEADER, read
from host_tests.tools.decks.test_reader_faults import refusal


def xls(**sheets):
    book, data = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == "hidden")
        for number, row in rows.items():
            for column, value in enumerate(row):
                form = "YYYY-MM-DD" if isinstance(value, datetime.date) else "General"
                if value != "":
                    sheet.write(number - 1, column, value, xlwt.easyxf(num_format_str=form))
    book.save(data)
    return data.getvalue()


def ods_cell(text):
    if not text:
        return "<table:table-cell/>"
    if text.startswith("<table:"):
        return text
    return (
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )


def ods(cards):
    body, last, data = "", 0, io.BytesIO()
    for number, row in cards.items():
        if gap := number - last - 1:
            body += f'<table:table-row table:number-rows-repeated="{gap}">{ods_cell("")}'
            body += "</table:table-row>"
        body += f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>"
        last = number
    book = odfdo.Document("spreadsheet")
    book.body.clear()
    book.body.append(odfdo.Element.from_tag(f'<table:table table:name="c">{body}</table:table>'))
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("save", [xls, ods])
def test_it_gives_the_same_cards_with_their_rows(tmp_path, save):
    cards = read(tmp_path, save(cards=dict(enumerate([HEADER, *BODY], start=3))))
    assert (cards, cards[0].row) == (CARDS, 4)


def test_numbers_dates_and_hidden_sheets(tmp_path, caplog):
    (card,) = read(tmp_path, xls(cards={1: ["asked", "Six sevens?", 42]}, hidden={1: BODY[0]}))
    assert (card.answers, "'hidden' is hidden" in caplog.text) == (("42",), True)
    dated = xls(cards={1: ["asked", "When?", datetime.date(2025, 5, 1)]})
    assert "row 1: the spreadsheet made a date" in refusal(tmp_path, dated)


def test_an_xls_shows_its_formats_and_errors(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("cards")
    sheet.write(0, 0, "original")
    sheet.write(0, 1, 7, xlwt.easyxf(num_format_str="000"))
    book.save(data := io.BytesIO())
    assert read(tmp_path, data.getvalue())[0].text == "007"
    sheet.row(0).set_cell_error(2, "#NAME?")
    book.save(data := io.BytesIO())
    assert "row 1: a cell shows the error #NAME?" in refusal(tmp_path, data.getvalue())


def answered(attributes, shown):
    comment = "<office:annotation><text:p>Ask Ben</text:p></office:annotation>"
    inside = f"{comment}<text:p>{shown}</text:p>" if shown else ""
    cell = f"<table:table-cell {attributes}>{inside}</table:table-cell>"
    return ods(cards={1: ["asked", "What?", cell]})


@pytest.mark.parametrize(
    ("attributes", "shown", "answer"),
    [
        ('office:value-type="float" office:value="7"', "007", "007"),
        ('office:value="0.07" office:value-type="percentage"', "7%", "7%"),
        ('office:value-type="currency" office:value="1.5"', "1,50 €", "1,50 €"),
        ('office:value-type="float" office:value="7"', "", "7"),
    ],
)
def test_a_number_in_an_ods_reads_as_it_is_shown(tmp_path, attributes, shown, answer):
    assert read(tmp_path, answered(attributes, shown))[0].answers == (answer,)


@pytest.mark.parametrize("error", ["#NAME?", "#¡DIV/0!"])
def test_an_error_in_an_ods_is_a_fault(tmp_path, error):
    attributes = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    message = refusal(tmp_path, answered(attributes, error))
    assert f"row 1: a cell shows the error {error};" in message


@pytest.mark.parametrize("save", [xls, ods])
def test_a_cell_far_out_costs_nothing(tmp_path, save):
    book = save(cards={1: ["famous", "AB"], 65_000: [""] * 250 + ["# far"]})
    assert [card.text for card in read(tmp_path, book)] == ["AB"]
