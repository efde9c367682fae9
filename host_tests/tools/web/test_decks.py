"""Own decks on the set-up page."""

import base64
import gzip
import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import site, stored
from host_tests.tools.web.test_set_up import MARKUP, download, faults, try_it
from passbomb_tools.decks.reader import read_deck
from passbomb_tools.lists.cards import MOST_CARDS
from passbomb_tools.web.in_browser.files import OWN_DECK

pytestmark = pytest.mark.slow


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.press("#deck-text", "Control+a")
    page.press("#deck-text", "Control+v")


def add_deck(page, name, text):
    page.click("#deck-add")
    page.fill("#deck-name", name)
    page.fill("#deck-text", text)
    expect(page.locator("#deck-tabs [aria-pressed=true]")).to_contain_text(name)


def decks_in(page):
    return sorted(path for path in stored(page) if path.startswith("decks/") and ".txt" in path)


def link(text, name="Gift"):
    zipped = gzip.compress(json.dumps({"name": name, "text": text, "category": "asked"}).encode())
    return "#deck=1." + base64.urlsafe_b64encode(zipped).decode().rstrip("=")


def test_decks_are_added_renamed_chosen_deleted_and_brought_back(visit):
    page = visit().open("setup.html")
    add_deck(page, "Größe", "What is big?")
    add_deck(page, "Classic", "famous: QZ")
    page.uncheck("#set-decks-grosse")
    page.click("#deck-tab-grosse")
    page.fill("#deck-name", "Size")
    page.click("#deck-tab-classic")
    assert not page.is_checked("#set-decks-size")
    assert "own:classic" in stored(page)["settings.txt"]

    page.click("#deck-delete")
    assert decks_in(page) == ["decks/size.txt"]
    assert "classic" not in stored(page)["settings.txt"]
    page.keyboard.press("Enter")  # on the way back
    page.reload()

    expect(page.locator("#deck-tabs button")).to_have_text(["Size1", "Classic1"])
    assert decks_in(page) == ["decks/classic.txt", "decks/size.txt"]


def test_cards_are_shown_as_read_with_faults_and_doubles_in_the_pages_language(visit):
    page = visit(locale="de").open("setup.html")
    page.fill("#deck-text", "# Woche 3\nWas <b>klebt</b>? | Honig\nWas rollt?\nWas rollt?\n🙂")

    expect(page.locator(".read li b")).to_have_text(["Was <b>klebt</b>?", *["Was rollt?"] * 2])
    assert "Zeile 3" in page.text_content(".read li:last-child mark")
    assert "Zeile 1: als Titel" in page.text_content("#deck-cards")
    page.click(".read .faults button")
    assert (
        page.evaluate("document.activeElement.value.slice(document.activeElement.selectionStart)")
        == "🙂"
    )


def test_trying_a_deck_deals_only_it_and_changes_no_setting(visit):
    page = visit().open("setup.html")
    page.check("#set-game-classic")
    add_deck(page, "Other", "What else?")
    add_deck(page, "Mine", "What is mine?")
    before = stored(page)["settings.txt"]

    table = try_it(page)
    table.light()

    assert table.caption == "What is mine?"
    assert stored(page)["settings.txt"] == before


def test_only_own_cards_need_some_in_the_chosen_categories(visit):
    page = visit().open("setup.html")
    add_deck(page, "Stars", "famous: AB")
    for box in page.locator("#set-decks input:not(#set-decks-stars)").all():
        box.uncheck()
    faults(page, "set-decks").to_be_empty()
    page.uncheck("#set-categories-famous")
    faults(page, "set-decks").to_contain_text("no card of the chosen categories")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("AB\n" * (MOST_CARDS + 1), "more than 2,000 cards or 60 kB"),
        (("AB | " + "long " * 150 + "\n") * 120, "more than 2,000 cards or 60 kB"),
        ("x" * 1_000_000, "far too much text"),
    ],
    ids=["cards", "bytes", "a paste by mistake"],
)
def test_more_than_the_limit_is_refused_and_the_earlier_cards_stay(visit, text, said):
    page = visit().open("setup.html")
    page.select_option("#deck-category", "famous")
    paste(page, "CD\n" * MOST_CARDS)
    page.wait_for_selector(f"#deck-tabs small:text-is('{MOST_CARDS}')")
    faults(page, "deck-text").to_be_empty()

    paste(page, text)

    expect(page.locator("#editor")).to_contain_text(said, timeout=20_000)
    assert stored(page)[OWN_DECK].count("famous\tCD") == MOST_CARDS


LONG = "\n".join(f"What makes {number}?" for number in range(200))
# The worker gets its text only when the test calls goOn().
HELD_WORKER = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (data) { window.goOn = () => post.call(this, data); };
}"""


def test_while_a_long_list_is_read_the_page_says_so_and_works_and_trying_waits(visit):
    page = visit(script=HELD_WORKER).open("setup.html")
    add_deck(page, "Sums", "What was before?")
    page.fill("#deck-text", LONG)
    page.click("#try")
    expect(page.locator("#deck-cards")).to_have_text("Reading the cards…")
    page.select_option("#set-lives", "2")
    assert "lives = 2" in stored(page)["settings.txt"]

    page.evaluate("goOn()")

    page.wait_for_url("**/?deck=sums")
    assert stored(page)["decks/sums.txt"].count("What makes") == 200


def test_a_long_list_outlasts_a_reload_while_it_is_read(visit):
    page = visit(script=HELD_WORKER).open("setup.html")
    page.fill("#deck-text", LONG)
    page.wait_for_selector(".busy")
    page.reload()
    expect(page.locator("#deck-tabs small")).to_have_text("200")


def test_a_long_list_is_read_though_the_worker_cannot_be_fetched(visit):
    files = {name: data for name, data in site().items() if "reader-worker" not in name}
    page = visit(files).open("setup.html")
    page.fill("#deck-text", LONG)
    expect(page.locator(".read li")).to_have_count(200)


def test_the_csv_is_read_alike_by_passbomb_and_by_the_page(visit, tmp_path):
    page = visit().open("setup.html")
    rows = (
        'Gefragt\t"Two\nlines, ""quoted""?"\t"a\nb"\tc | d\nasked\t=1+1\t@home\noriginal\tAB\tcab'
    )
    add_deck(page, "Week 3", rows)

    path = download(page, "#csv", tmp_path)
    page.set_input_files("#deck-file", path)

    assert [(card.category, card.text, card.answers) for card in read_deck(path)] == [
        ("asked", 'Two lines, "quoted"?', ("a", "b", "c", "d")),
        ("asked", "=1+1", ("@home",)),
        ("original", "AB", ("cab",)),
    ]
    assert "'=1+1,'@home" in path.read_text("utf-8")
    page.wait_for_selector("#deck-tab-week-3-2")
    assert stored(page)["decks/week-3-2.txt"] == stored(page)["decks/week-3.txt"]

    path.write_bytes("Was ist grün?".encode("cp1252"))
    page.set_input_files("#deck-file", path)
    expect(page.locator("#deck-news")).to_contain_text("week-3.csv is no UTF-8 text")


def test_a_link_shows_the_deck_asks_and_replaces_nothing(visit):
    asks = "if (isSecureContext) navigator.storage.persist = async () => (persists = true);"
    visitor = visit(script=asks)
    page = visitor.open("setup.html")
    add_deck(page, "<i>Zoo", MARKUP)
    page.click("#deck-share")
    page.wait_for_selector("#deck-link")
    address = page.input_value("#deck-link").removeprefix(visitor.address)
    assert page.evaluate("persists")

    for button, count in (("Close", 1), ("Add to my decks", 2)):
        other = visitor.open(address)
        expect(other.locator("#gift li b")).to_have_text(MARKUP)
        assert other.locator("#gift :is(img, i)").count() == 0
        other.get_by_role("button", name=button).click()
        other.wait_for_function("() => !location.hash")
        assert len(decks_in(other)) == count
    assert not any("deck=" in request for request in visitor.requests)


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
        assert page.is_visible("#gift-yes") == (fragment == whole)


def test_a_deck_prints_as_eighteen_cards_a_sheet(visit):
    page = visit(script="print = () => {};").open("setup.html")
    add_deck(page, "Sums", "\n".join(f"What makes {number}?" for number in range(20)))
    page.click("#deck-print")

    sheets = [one.get_textpage().get_text_range() for one in pypdfium2.PdfDocument(page.pdf())]

    assert [sheet.count("What makes") for sheet in sheets] == [18, 2]
    assert "Try it now" not in "".join(sheets)


def test_trying_a_list_without_a_good_card_leads_back_to_the_list(visit):
    page = visit().open("setup.html")
    page.fill("#deck-text", "What smiles 🙂?")
    page.click("#try")

    expect(page.locator("#deck-text")).to_be_focused()
    assert page.url.endswith("setup.html")
