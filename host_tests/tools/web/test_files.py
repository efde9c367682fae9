"""The files that a teacher has are opened on the page."""

import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font
from playwright.sync_api import expect

from host_tests.tools.web.conftest import SHORT, site, stored
from host_tests.tools.web.test_decks import DECKS, cards, shelf
from host_tests.tools.web.test_keeping import wait_until_kept
from passbomb_tools.decks.reader import examine_deck
from passbomb_tools.lists.cards import deck_file

pytestmark = pytest.mark.slow

ENCODED = (
    ("Käse;cheese\nder Bär;bear", "cp1252"),
    ("¿Qué es?;niño\nel año;year", "cp1252"),
    ("l'été;summer\nle garçon;boy", "mac-roman"),
    ("What’s £5?;a note", "mac-roman"),
    ("żółw;turtle\nksiążka;book", "cp1250"),
    ("собака;dog\nкошка;cat", "cp1251"),
    ("köpek;dog\nkuş;bird\nağaç;tree", "cp1254"),
    ("犬;いぬ\n猫;ねこ", "cp932"),
    ("Größe\tsize", "utf-16"),
    ("\ufeffFüße\tfeet", "utf-16-be"),
    ("grün;green", "utf-8-sig"),
    ("süß", "utf-8"),
)


def open_file(page, name, data):
    page.set_input_files("#deck-file", {"name": name, "mimeType": "", "buffer": data})


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def test_a_short_text_is_read_right_or_she_picks_the_right_letters(visit):
    page = visit().open(DECKS)
    for number, (text, encoding) in enumerate(ENCODED):
        open_file(page, f"{number}.csv", text.replace("\n", "\r\n").encode(encoding))
        page.wait_for_selector(f"#open-{number}, #question[open]")
        if page.is_visible("#question"):
            assert not encoding.startswith("utf")
            assert page.is_disabled("#question-yes")
            page.get_by_label(" ".join(text.split("\n")[:2])).check()
            page.click("#question-yes")
        page.wait_for_selector(f"#open-{number}")
        assert page.input_value("#deck-text") == text.lstrip("\ufeff")


def test_a_workbook_gives_the_cards_and_faults_that_the_command_finds(visit, tmp_path):
    book = workbook(Sheet=[["My words"], ["category", "card", "answers", "date"]])
    sheet = book.active
    sheet["A1"].font = Font(bold=True)
    for number, (value, form) in enumerate(
        [
            *((7, "000"), (0.07, "0%"), (2.5, "0"), (0.1 + 0.2, "General"), (-3, "0.0")),
            *((1.5, '0.00 "€"'), (1234.5, "#,##0.00 [$€-407]"), (123456789012, "General")),
            *((True, "General"), ('a "b"\nc', "@"), ("a, b & <c>", "General")),
            *((0.5, "# ?/?"), (1e6, "0.00E+00"), ("#NAME?", "General"), ("=1+1", "General")),
            *((datetime.date(2026, 1, 2), "d-mmm"), (datetime.time(3, 4), "h:mm")),
        ]
    ):
        sheet.append(["asked", f"What is {number}?", value, datetime.date(2026, 3, 2)])
        sheet.cell(sheet.max_row, 3).number_format = form
    sheet.merge_cells("A3:A6")
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["C"].hidden = True
    book.save(path := tmp_path / "words.xlsx")
    page = visit().open(DECKS)

    page.set_input_files("#deck-file", path)

    shelf(page).to_have_text(["words11"])
    found = examine_deck(path)
    assert stored(page)["decks/words.txt"].encode() == deck_file(list(found.cards.values()))
    assert page.locator(".fault:has-text('the spreadsheet has changed')").count() == 6
    assert len(found.faults) == 6


def test_each_sheet_that_she_leaves_ticked_is_a_deck(visit):
    book = workbook(
        Instructions=[["Fill in the other sheets"]],
        Pets=[["Around the house"], ["Hello, world"], ["one;two"], ["red,green"]],
        Famous=[["QZ"]],
        Empty=[],
        Old=[["What was?"]],
    )
    book["Pets"]["A1"].font = Font(bold=True)
    book["Old"].sheet_state = "hidden"
    page = visit().open(DECKS)

    open_file(page, "class.xlsx", saved(book))

    expect(page.locator("#question label")).to_have_text(
        ["Instructions", "Pets", "Famous", "Old (hidden)"]
    )
    page.click("#question-yes")
    shelf(page).to_have_text(["Pets3", "Famous1"])
    cards(page).to_have_text(["Hello, world", "one;two", "red,green"])
    assert "famous\tQZ" in stored(page)["decks/famous.txt"]


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_a_formula_gives_the_value_that_the_spreadsheet_saved(visit):
    book = workbook(Sheet=[["card", "answers"], *([f"What is {n}?", f"={n}"] for n in range(4))])
    book.active["B5"].number_format = "yyyy-mm-dd"
    computed = (("e", "#NAME?"), ("str", "text"), ("n", "2"), ("n", "46024"))
    with zipfile.ZipFile(io.BytesIO(saved(book))) as before:
        parts = {name: before.read(name).decode() for name in before.namelist()}
    path = "xl/worksheets/sheet1.xml"
    for n, (kind, value) in enumerate(computed):
        cell = f' t="{kind}"><f>{n}</f><v>{value}</v></c>'
        parts[path] = re.sub(f'( t="n")?><f>{n}</f>.*?</c>', cell, parts[path])
    page = visit().open(DECKS)

    open_file(page, "sums.xlsx", zipped(parts))

    shelf(page).to_have_text(["sums2"])
    answers = [line.split("\t")[1] for line in page.input_value("#deck-text").split("\n")[1:]]
    assert answers == ["#NAME? ⚠", "text", "2", "2026-01-02 ⚠"]


def test_a_file_of_no_use_makes_no_deck_and_its_refusal_goes_with_the_next(visit):
    page = visit().open(DECKS)
    for name, data, said in (
        ("a.csv", b"", "is empty"),
        ("b.csv", b"\xef\xbb\xbf;;\r\n;;\r\n", "is empty"),
        ("c.xlsx", saved(workbook(Sheet=[])), "is empty"),
        ("d.csv", b"x\n" * 3_000_000, "is larger than 5 MB"),
        ("e.xlsx", zipped({"xl/styles.xml": b" " * 21_000_000}), "unpacks to more than 20"),
        ("f.xlsx", saved(workbook(Sheet=[["cut"]]))[:-100], "cannot be read"),
        ("g.docx", zipped({"word/document.xml": b"<a/>"}), "cannot be read"),
        ("h.pdf", b"%PDF-1.4\nWhat is this?", "cannot be read"),
        (
            "i.png",
            next(data for name, data in site().items() if name.endswith(".png")),
            "cannot be",
        ),
    ):
        open_file(page, name, data)
        expect(page.locator("#shelf-news")).to_contain_text(f"{name} {said}")

    open_file(page, "good.txt", b"What is good?")

    shelf(page).to_have_text(["good1"])
    expect(page.locator("#shelf-news")).to_be_empty()


def test_a_library_is_fetched_when_it_is_needed_and_then_works_offline(visit):
    visitor = visit()
    page = visitor.open(DECKS)
    wait_until_kept(page, site(*SHORT))
    assert not any("/lib-" in request for request in visitor.requests)
    open_file(page, "one.xlsx", saved(workbook(Sheet=[["What is one?"]])))
    shelf(page).to_have_text(["one1"])

    visitor.publish({})
    page.reload()
    page.wait_for_selector("#open-one")
    open_file(page, "two.xlsx", saved(workbook(Sheet=[["What is two?"]])))

    shelf(page).to_have_text(["one1", "two1"])
    open_file(page, "three.csv", b"What is three?")
    expect(page.locator("#shelf-news")).to_contain_text("needs a connection the first time")
