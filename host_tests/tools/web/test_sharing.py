"""A deck leaves the page: as a link, on paper, or as a file."""

import base64
import gzip
import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import stored
from host_tests.tools.web.test_decks import DECKS, cards, shelf
from host_tests.tools.web.test_set_up import MARKUP, add_deck, download, go_to
from passbomb_tools.decks.reader import read_deck

pytestmark = pytest.mark.slow


def link(text, name="Gift"):
    zipped = gzip.compress(json.dumps({"name": name, "text": text, "category": "asked"}).encode())
    return "#deck=1." + base64.urlsafe_b64encode(zipped).decode().rstrip("=")


def test_a_link_shows_the_deck_asks_and_adds_it_once(visit):
    giver = visit(script="navigator.share = async (what) => { window.shared = what; };")
    page = giver.open(DECKS)
    add_deck(page, "<i>Zoo", f"rule: Find a rhyme\n{MARKUP}")
    page.click("#deck-share")
    page.click("#share-send")
    assert page.is_visible("#share-code")
    address = page.evaluate("shared.url").removeprefix(giver.address)

    taker = visit()
    add_deck(taker.open(DECKS), "<i>Zoo", "What is hers?")
    both = ["<i>Zoo1", "<i>Zoo (2)1"]
    for button, decks in (("Close", both[:1]), *[("Add to my decks", both)] * 2):
        other = taker.open(address)
        expect(other.locator("#question li b")).to_have_text(MARKUP)
        assert other.text_content("#question li small") == "Find a rhyme"
        assert other.locator("#question :is(img, i)").count() == 0
        other.get_by_role("button", name=button).click()
        other.wait_for_url("**/" + DECKS)
        shelf(other).to_have_text(decks)
    expect(other.locator("#shelf-news")).to_contain_text("You have these cards already")
    shelf(other).to_have_text(both)
    assert not any("deck=" in request for request in taker.requests)


def test_a_link_too_long_for_a_code_can_still_be_copied(visit):
    page = visit().open(DECKS)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    add_deck(page, "Long", "\n".join(f"What is {n}? | {7**n}" for n in range(150)))
    page.click("#deck-share")
    page.click("#share-copy")

    expect(page.locator("#share-copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == page.input_value("#deck-link")
    assert not page.is_visible("#share-code")


def test_a_link_that_is_damaged_or_too_large_is_refused(visit):
    page = visit().open("setup.html")
    whole = link("What is whole?")
    for fragment, said in (
        (whole, "Gift"),
        (whole[:-6], "damaged"),
        (link("x" * 5_000_000), "far too much"),
        (whole[:40] + "AAAA" + whole[44:], "damaged"),
        (link("x" * 300_000), "far too much"),
        (link(["no text"]), "damaged"),
    ):
        page.evaluate("hash => { location.hash = hash; }", fragment)
        expect(page.locator("#gift-name")).to_contain_text(said)
        assert page.is_visible("#question-yes") == (fragment == whole)


def printed(page):
    return [one.get_textpage().get_text_range() for one in pypdfium2.PdfDocument(page.pdf())]


def test_the_open_deck_prints_as_eighteen_cards_a_sheet_and_its_answers(visit):
    page = visit().open(DECKS)
    add_deck(page, "Other", "What else?")
    sums = "".join(f"What makes {number}? | sum{number}\n" for number in range(20))
    add_deck(page, "Sums", "rule: Add up\n" + sums)

    *sheets, answers = printed(page)

    assert [(sheet.count("What makes"), sheet.count("Add up")) for sheet in sheets] == [
        (18, 18),
        (2, 2),
    ]
    assert "sum" not in "".join(sheets)
    assert "20. What makes 19? sum19" in answers
    page.click("#open-other")
    cards(page).to_have_text(["What else?"])
    assert [sheet.count("What") for sheet in printed(page)] == [1]
    assert "Your Pico" in "".join(printed(go_to(page, "toy")))


def test_the_csv_is_read_alike_by_passbomb_and_by_the_page(visit, tmp_path):
    page = visit().open(DECKS)
    rows = (
        'Gefragt\t"Two\nlines, ""quoted""?"\t"a\nb"\tc | d\nasked\t=1+1\t@home\noriginal\tAB\tcab'
    )
    add_deck(page, "Week 3", rows)

    path = download(page, "#deck-save", tmp_path)
    page.set_input_files("#deck-file", path)

    assert [(card.category, card.text, card.answers) for card in read_deck(path)] == [
        ("asked", 'Two lines, "quoted"?', ("a", "b", "c", "d")),
        ("asked", "=1+1", ("@home",)),
        ("original", "AB", ("cab",)),
    ]
    assert "'=1+1,'@home" in path.read_text("utf-8")
    page.wait_for_selector("#open-week-3-2")
    assert stored(page)["decks/week-3-2.txt"] == stored(page)["decks/week-3.txt"]


def test_a_backup_with_faulty_rows_holds_all_that_was_typed(visit, tmp_path):
    page = visit().open(DECKS)
    page.select_option("#deck-category", "famous")
    text = "# from the quiz\nQZ | Zorro\nABC\nDEF | too long"
    page.fill("#deck-text", text)

    path = download(page, "#deck-save", tmp_path)
    page.set_input_files("#deck-file", path)

    assert path.read_text("utf-8-sig") == "Famous:\n" + text
    page.wait_for_selector("#open-my-cards-2")
    assert page.locator(".fault").count() == 2
    assert stored(page)["decks/my-cards-2.txt"] == stored(page)["decks/my-cards.txt"]
