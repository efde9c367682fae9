"""The play page's own buttons and dialogs: players, Undo, the menu, the game, and a trial."""

import pytest
from playwright.sync_api import expect

from dev.browser import Table
from host_tests.tools.web.conftest import PHONE, SHORT, site, stored
from host_tests.tools.web.test_keeping import reload, store
from host_tests.tools.web.test_stored_by_1_2_0 import RECORD

pytestmark = pytest.mark.slow

FAMILY = (*SHORT, "names=Ada, Ben, Cy")
COUNT_PERSIST = (
    "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked;"
)


def lose(table, name):
    table.light()
    table.wait_for_the_boom()
    table.tap(name)


def test_players_are_named_moved_and_changed_in_mid_game_and_no_setting_is(visit):
    table = visit(site(*FAMILY), **PHONE).play()
    page = table.page
    lose(table, "Ben")
    settings = stored(page)["settings.txt"]

    table.click("#open-players")
    page.get_by_label("Name of Ben").fill("Вениамин, #1 🙂")
    table.click("[aria-label='Ada leaves']", "[aria-label='Move Cy up']")
    page.fill("#new-name", "<b>Eve")
    table.click("#players-done")
    reload(table)

    assert table.rows == ["Cy0", "Вениамин, #1 🙂1", "<b>Eve1"]
    table.click("#open-players", "text=Bring back Ada", "#players-done")
    assert "Ada0" in table.rows
    assert stored(page)["settings.txt"] == settings


def test_undo_says_what_it_takes_back_and_the_table_rests_while_a_round_is_open(visit):
    table = visit(site(*FAMILY)).play()
    page = table.page
    assert not page.is_visible("#undo")
    lose(table, "Ben")
    lose(table, "Cy")
    table.click("#open-menu", "text=Finish now")
    assert "Ada wins!" in table.shown

    assert page.inner_text("#undo") == "Undo: finishing early"
    table.click("#undo")
    assert page.inner_text("#undo") == "Undo: card for Cy"
    table.click("#undo")
    assert page.is_disabled("#open-players")
    assert page.is_disabled("#open-game")
    table.tap("Ada")
    assert table.rows == ["Ada1", "Ben1", "Cy0"]


def test_a_tie_names_the_tied_and_an_arabic_name_turns_no_sentence_round(visit):
    table = visit(site(*FAMILY)).play()
    table.click("#open-players")
    table.page.get_by_label("Name of Ben").fill("محمد")
    table.click("#players-done")
    lose(table, "محمد")
    assert table.page.locator("p.title:dir(ltr)").text_content().startswith("محمد")
    table.click("#open-menu", "text=Finish now")
    assert "Ada, Cy" in table.shown


def test_on_a_phone_the_further_settings_come_into_view(visit):
    table = visit(site(*FAMILY), **PHONE).play()
    table.click("#open-game", "#more summary")
    expect(table.page.locator("#further > *").first).to_be_in_viewport()


def test_whoever_is_out_is_marked_so(visit):
    table = visit(site(*FAMILY, "lives=1")).play()
    lose(table, "Ben")
    assert table.rows == ["Ada1", "Benout", "Cy1"]


def test_the_timer_is_a_game_and_the_one_before_it_waits(visit):
    table = visit(site(*FAMILY), **PHONE).play()
    lose(table, "Cy")

    table.choose_game("timer")
    assert "Ready?" in table.shown
    table.click("#start")
    assert table.phase == "ticking"
    assert not table.page.is_visible("#tools")
    table.wait_for_the_boom()
    table.choose_game("party")

    assert table.rows == ["Ada0", "Ben0", "Cy1"]


def test_a_look_at_another_game_loses_nothing_and_cancel_changes_nothing(visit):
    table = visit(site("game=junior", "lives=2"), **PHONE).play()
    page, before = table.page, table.shown

    table.click("#open-game", "label:has(#set-game-quick)", "label:has(#set-game-junior)")
    assert page.input_value("#set-lives") == "2"
    table.click("label:has(#set-game-timer)", "summary", "text=Français")
    assert page.text_content("#cancel") == "Annuler"
    table.click("#cancel")

    expect(page.locator("#open-game")).to_have_text("Game")
    assert table.shown == before
    table.click("#open-game")
    assert page.is_checked("#set-game-junior")


def test_ok_leads_to_a_fault_and_then_takes_all_that_was_chosen(visit):
    table = visit(site(), **PHONE).play()
    page = table.page
    table.click("#open-menu", "#open-settings", "text=Français", "label:has(#set-game-junior)")
    page.select_option("#set-lives", "2")
    page.fill("#set-fuse_max", "soon")
    table.click("#done")
    expect(page.locator("#set-fuse_max-faults p")).to_be_in_viewport()

    page.fill("#set-fuse_max", "40")
    table.click("#done")

    assert table.shown.split()[:8] == ["Junior", "4", "joueurs", "·", "2", "vies", "·", "20–40"]


def test_a_trial_leaves_the_familys_game_untouched(visit):
    visitor = visit(site(), COUNT_PERSIST, **PHONE)
    family = visitor.play()
    store(family.page, RECORD)
    reload(family)
    assert family.page.evaluate("asked") == 1
    before = stored(family.page)

    trial = Table(visitor.open("?deck=week-12"))
    assert trial.rows == ["Ada", "Zoë", "Cy"]
    trial.light()
    assert f"\t{trial.page.text_content('.tiles')}\t" in before["decks/week-12.txt"]
    assert not trial.page.is_visible("#trial")  # or a grabbing hand would end it
    trial.wait_for_the_boom()
    trial.tap("Ada")
    assert trial.rows == ["Ada1", "Zoë0", "Cy0"]
    trial.choose_game("timer")
    with trial.page.expect_navigation():
        trial.page.click("#trial a")
    trial.page.wait_for_selector("#view-decks")
    with trial.page.expect_navigation():
        trial.page.click("#back")
    trial.settle()

    assert stored(trial.page) == before
    assert trial.rows == ["Ada0", "Zoë0", "Cy2"]
    assert trial.page.evaluate("asked") == 0
