"""What the browser keeps: the toy's files, and the site itself."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dev.browser import wait_until_ready
from host_tests.support import decoded
from host_tests.tools.web.conftest import SHORT, set_hidden, site, stored

pytestmark = pytest.mark.slow

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
SAMPLE = Path(__file__).parents[2] / "release/samples/1.1.0/browser-record.json"


def reload(table):
    table.page.reload()
    table.settle()


def rounds_saved(page):
    return decoded(stored(page)["save.txt"].encode()).game.played()


def store(page, record):
    page.evaluate("text => localStorage.setItem(`passbomb ${location.pathname}`, text)", record)


def test_a_reload_in_mid_round_asks_who_takes_the_card_and_keeps_the_game(visit):
    table = visit().play()
    table.play_round()
    table.play_round()
    scores = table.rows
    table.light()

    reload(table)

    assert "cut short" in table.shown
    table.tap("Nobody")
    assert (table.phase, table.rows, "3/13" in table.shown) == ("waiting", scores, True)


def test_a_round_that_was_never_lit_is_not_cut_short(visit):
    table = visit(site(*SHORT, "categories=asked")).play()
    page = table.page
    table.play_round()
    for leave in (
        lambda: reload(table),
        lambda: (page.click("#open-decks"), page.goto(page.url.split("setup")[0]), table.settle()),
        lambda: table.click("#open-game", "summary", "label:has(#set-categories-famous)", "#done"),
    ):
        table.press()
        assert page.text_content("#start") == "light it"
        leave()
        assert "Round 2/13" in table.shown


def test_a_round_that_is_lit_after_the_page_was_out_of_sight_is_in_the_save(visit):
    table = visit(site(*SHORT, "categories=asked")).play()
    table.press()
    set_hidden(table.page, True)
    set_hidden(table.page, False)
    table.light()
    reload(table)
    assert "cut short" in table.shown


def test_a_record_of_version_1_opens_whole(visit):
    table = visit(site()).play()
    store(table.page, SAMPLE.read_text("utf-8"))
    reload(table)
    assert "2/13" in table.caption
    assert "Jürgen" in table.caption
    table.light()
    assert table.caption in ("Was ist grün?", "Was ist rund?")
    table.wait_for_the_boom()
    table.page.click("#open-decks")
    assert table.page.text_content("#own-decks button") == "Meine Karten2"
    assert table.page.input_value("#deck-text") == "Was ist grün? | Gras\nWas ist rund?"


def test_the_boxes_and_the_timer_of_a_version_1_record_carry_over(visit):
    record = json.loads(SAMPLE.read_text("utf-8"))
    files, table = record["files"], visit(site()).play()
    notes = json.loads(files["notes.json"]) | {"before_timer": {"mode": "cards"}}
    notes["typed"] |= {"famous": "QZ | Zorro\nЧто", "attached": "Sonne"}
    files["notes.json"] = json.dumps(notes)
    files["settings.txt"] = files["settings.txt"].replace("mode = cards", "mode = timer")
    store(table.page, json.dumps(record))
    reload(table)
    assert table.page.get_attribute("body", "data-scene") == "timer"

    table.page.click("#open-decks")

    wait_until_ready(table.page)
    cards = table.page.locator("#deck-cards li")
    assert cards.locator("b").all_inner_texts() == ["Sonne", "Was ist grün?", "Was ist rund?", "QZ"]
    assert cards.last.get_attribute("class") == "famous"
    assert "Что" in table.page.input_value("#deck-text")
    table.page.click("nav [href='#toy']")
    expect(table.page.locator("#its-game")).to_contain_text("„Timer“ auf Deutsch")


@pytest.mark.parametrize(
    "record",
    ["{", "null", '{"passbomb":2,"files":{}}', '{"passbomb":1,"files":{"save.txt":5}}'],
)
def test_a_record_that_cannot_be_read_is_put_aside(visit, record):
    table = visit().play()
    store(table.page, record)
    reload(table)
    table.play_round()
    assert "2/13" in table.caption
    assert record in table.page.evaluate("Object.values(localStorage)")


def test_damaged_files_do_not_stop_play_and_storage_cannot_bring_code(visit):
    table = visit().play()
    files = {"notes.json": '{"preset": 3, "pico": [1]}', "save.txt": "?", "seen.txt": "?"}
    files |= {"json.py": "1/0", "passbomb/app.py": "1/0"}
    store(table.page, json.dumps({"passbomb": 1, "files": files}))
    reload(table)
    assert "damaged" in table.caption
    table.play_round()


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_there_is_one_notice_and_play_goes_on(visit, script):
    table = visit(script=script).play()
    table.play_round()
    table.play_round()

    assert table.page.locator("#notices button").count() == 1
    assert "full or blocked" in table.page.text_content("#notices")
    reload(table)
    assert "3/13" in table.caption


def test_a_second_tab_follows_the_first(visit):
    visitor = visit()
    first, second = visitor.play(), visitor.play()
    first.play_round()
    second.page.wait_for_function("() => (advance(300), caption.textContent.includes('2/13'))")
    second.play_round()
    assert rounds_saved(second.page) == 2


def test_a_tab_that_has_missed_a_save_does_not_overwrite_it(visit):
    visitor = visit(script=DEAF)
    first, second = visitor.play(), visitor.play()
    second.light()
    first.play_round()
    first.play_round()

    second.wait_for_the_boom()

    assert rounds_saved(second.page) == 2
    assert "3/13" in second.caption
    assert "another tab" in second.page.text_content("#notices")


def test_a_change_in_another_tab_lets_the_round_end_and_keeps_it(visit):
    visitor = visit()
    table, form = visitor.play(), visitor.open("setup.html")
    table.light()
    form.fill("#deck-text", "What is new?")
    table.page.wait_for_function("() => Object.values(localStorage).join().includes('is new?')")
    table.wait(100)
    assert table.phase == "ticking"

    table.wait_for_the_boom()

    assert "Who held the bomb?" in table.shown
    assert "another tab" in table.page.text_content("#notices")
    assert "What is new?" in stored(table.page)["decks/my-cards.txt"]


def test_a_change_in_another_window_does_not_cut_short_a_round_that_waits(visit):
    visitor = visit(site(*SHORT, "categories=asked"))
    table = visitor.play()
    table.play_round()
    table.press()
    files = stored(table.page)
    files["settings.txt"] += "volume = 1\n"
    store(table.page, json.dumps({"passbomb": 1, "files": files}))
    table.page.evaluate("dispatchEvent(new Event('storage'))")
    table.wait(500)

    assert "Round 2/13" in table.shown
    assert "volume = 1" in stored(table.page)["settings.txt"]


def wait_until_kept(page, files):
    (folder,) = {name.split("/")[0] for name in files if "/" in name}
    page.evaluate(
        """async (folder) => {
          for (let tries = 0; tries < 400; tries++) {
            const names = await caches.keys();
            const worker = navigator.serviceWorker.controller;
            if (worker?.state === "activated" && names.length === 1 && names[0].endsWith(folder))
              return;
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
          throw new Error(`the caches are ${await caches.keys()}`);
        }""",
        folder,
    )


def go_offline(visitor):
    visitor.server.shutdown()
    visitor.server.server_close()


def test_both_pages_work_offline_after_one_visit(visit):
    visitor = visit()
    wait_until_kept(visitor.open(), site(*SHORT))
    go_offline(visitor)

    table = visitor.play()
    table.play_round()

    assert "2/13" in table.caption
    assert "“Party”" in visitor.open("setup.html#toy").inner_text("#its-game")


def test_a_new_version_starts_at_the_next_visit_and_keeps_the_game(visit):
    visitor = visit()
    table = visitor.play()
    table.play_round()
    wait_until_kept(table.page, site(*SHORT))
    newer = site(*SHORT, "names=Newton, Newman, Newby, Newell")

    visitor.publish(newer)
    reload(table)

    assert "New" in table.caption
    assert "2/13" in table.caption
    table.page.evaluate("navigator.serviceWorker.ready.then((found) => void found.update())")
    wait_until_kept(table.page, newer)
    go_offline(visitor)
    reload(table)
    assert "New" in table.caption


def test_chromium_offers_to_install_it(visit):
    page = visit().open()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_site_that_cannot_load_says_so(visit):
    visitor = visit({name: data for name, data in site().items() if "toy.bin" not in name})
    with pytest.raises(RuntimeError, match="could not start"):
        visitor.open()
    assert visitor.context.pages[0].is_visible("#broken")
    assert "status 404" in visitor.errors.pop()
