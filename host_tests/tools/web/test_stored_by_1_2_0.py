"""A browser's record and a deck's link, both as the page of 1.2.0 made them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import site, stored
from host_tests.tools.web.test_keeping import reload, store

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "release/samples/1.2.0"
RECORD = (SAMPLES / "browser-record.json").read_text("utf-8")
FILES = json.loads(RECORD)["files"]
DECKS = ("grosse-co", "week-12", "classic", "half-done")


def test_the_game_resumes_and_deals_from_the_ticked_decks(visit):
    table = visit(site()).play()
    store(table.page, RECORD)
    reload(table)
    assert (table.rows, "3/13" in table.shown) == (["Ada0", "Zoë0", "Cy2"], True)
    table.light()
    card = table.page.text_content("#view :is(.card, .tiles)")
    assert any(f"\t{card}\t" in FILES[f"decks/{deck}.txt"] for deck in DECKS[:3])


def test_with_the_timer_switched_on_it_opens_as_the_timer_and_the_game_waits(visit):
    files = FILES | {"notes.json": '{"switches": {"timer": "on"}}'}
    table = visit(site()).play()
    store(table.page, json.dumps({"passbomb": 1, "files": files}))
    reload(table)
    assert "Ready?" in table.shown

    table.choose_game("party")
    reload(table)

    assert (table.rows, "3/13" in table.shown) == (["Ada0", "Zoë0", "Cy2"], True)


def test_each_deck_is_there_as_it_was_typed_and_ticked(visit):
    visitor = visit(site())
    store(visitor.open(), RECORD)
    page = visitor.open("setup.html#decks")
    tabs = page.locator("#own-decks button")
    expect(tabs).to_have_text(["Größe & Co4", "Week 122", "Classic2", "Half done1"])
    for place, deck in enumerate(DECKS):
        typed = json.loads(FILES[f"decks/{deck}.json"])
        tabs.nth(place).click()
        for field in ("name", "category", "text"):
            expect(page.locator(f"#deck-{field}")).to_have_value(typed[field])
        assert stored(page)[f"decks/{deck}.txt"] == FILES[f"decks/{deck}.txt"]
    ticked = page.locator("#shelf :checked").evaluate_all("all => all.map((box) => box.value)")
    assert ticked == ["grosse-co", "week-12", "own:classic"]


def test_the_link_brings_its_deck(visit):
    page = visit(site()).open((SAMPLES / "deck-link.txt").read_text("utf-8").strip())
    page.click("#question-yes")
    expect(page.locator("#own-decks button")).to_have_text(["Week 122"])
    expect(page.locator("#deck-text")).to_have_value("| sunflowers\nTOPAET | teapot | poet")
    assert stored(page)["decks/week-12.txt"] == FILES["decks/week-12.txt"]
