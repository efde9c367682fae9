"""The play page by finger: what is seen can be tapped."""

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import PHONE, SHORT, site, stored
from host_tests.tools.web.test_set_up import try_it
from passbomb import settings_text

pytestmark = pytest.mark.slow

NAMES = ["Grandma Wilhelma", "Grandma Winifred", *(f"Mmmmmmmmmmmmm {n}" for n in range(10))]
VOICES = """{
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: IS_LOCAL }];
  speechSynthesis.speak = ({ text }) => said.push(text);
}"""


def test_a_tap_on_a_name_gives_the_card_and_names_stay_whole(visit):
    files = site(*SHORT, "names=" + ", ".join(NAMES))
    table = visit(files, **PHONE | {"viewport": {"width": 320, "height": 568}}).play()
    table.light()
    table.wait_for_the_boom()

    table.tap("Winifred")

    rows = [row.split("\n") for row in table.page.locator(".rows p").all_inner_texts()]
    assert rows == [[name, str(int("Winifred" in name))] for name in NAMES]
    assert table.page.evaluate("view.scrollWidth <= view.clientWidth")


def test_the_menu_is_driven_by_taps_and_by_tab_and_enter(visit):
    table = visit().play()
    table.press("s")
    for label in ("Settings", "Categories", "Original", "Shaken", "Back", "Lives"):
        table.tap(label)
    for _ in range(20):
        table.page.keyboard.press("Tab")
        if table.page.evaluate("document.activeElement.textContent").startswith("2 lives"):
            break
    table.press("Enter")

    settings = settings_text.parse(stored(table.page)["settings.txt"].encode())[0]
    assert (settings.categories, settings.lives) == (("attached", "asked", "famous"), 2)


def test_the_focus_follows_from_a_row_into_the_menu_that_it_opens(visit):
    table = visit().play()
    table.press("s")
    table.page.locator("#view button").filter(has_text="Settings").focus()
    table.press("Enter")

    assert "Categories" in table.shown
    assert table.page.locator("#view [aria-current=true]:focus").count() == 1


def test_a_hand_that_taps_on_through_the_round_enters_no_loser(visit):
    table = visit(site(*SHORT, "tracking=on"), **PHONE).play()
    table.light()
    holder = table.page.inner_text(".rows [aria-current=true]")
    table.page.tap(".rows [aria-current=false]")
    table.wait(300)
    assert table.page.inner_text(".rows [aria-current=true]") == holder

    while table.phase != "waiting":
        table.page.tap("#view")
        table.wait(500)
    for _ in range(4):
        table.page.tap(".rows button")
        table.wait(500)

    assert "Who held the bomb?" in table.shown
    assert "Hands off" in table.shown
    table.wait(1000)
    table.tap("Player 3")
    assert "Player 3 rolls" in table.shown


def test_french_junior_and_two_lives_take_six_taps(visit):
    table = visit(site(), **PHONE).play()
    page = table.page
    page.tap("#open-game")
    page.get_by_text("Français").tap()
    page.locator("label", has_text="Junior").tap()
    page.select_option("#set-lives", "2")  # two taps
    page.fill("#set-names", "Zoé, Léo")
    page.tap("#done")

    page.wait_for_function("() => (advance(100), view.textContent.includes('2 vies'))")
    assert "Junior" in table.shown
    assert "2 joueurs" in table.shown


@pytest.mark.parametrize("is_local", ["true", "false"])
def test_only_a_voice_on_the_device_reads_the_card_before_the_fuse(visit, is_local):
    table = visit(site("game=junior", *SHORT), VOICES.replace("IS_LOCAL", is_local)).play()
    page = table.page
    table.press()
    assert page.is_visible("#voice") == (is_local == "true")
    if is_local == "false":
        return
    page.click("#voice")
    cards = [page.inner_text(".card")]
    table.play_round()
    table.press()
    assert page.evaluate("said") == [*cards, page.inner_text(".card")]
    assert table.phase == "waiting"


def test_a_long_shaken_card_shows_every_letter_on_a_narrow_phone(visit):
    page = visit(**PHONE | {"viewport": {"width": 320, "height": 568}}).open("setup.html")
    page.fill("#deck-text", "shaken: | grandchildren")
    try_it(page).light()

    tiles = page.locator(".tiles span").all()
    assert len(tiles) == 13
    for tile in tiles:
        expect(tile).to_be_in_viewport(ratio=1)


def test_a_players_number_stays_beside_the_word(visit):
    table = visit(**PHONE | {"viewport": {"width": 667, "height": 375}}).play()
    table.play_round()

    lines = "span => span.offsetHeight / parseFloat(getComputedStyle(span).lineHeight)"
    assert [round(name.evaluate(lines)) for name in table.page.locator(".rows span").all()] == [
        1
    ] * 4


def test_a_hand_on_the_notice_does_not_end_the_round_of_a_deck_on_trial(visit):
    page = visit(**PHONE).open("setup.html")
    page.fill("#deck-text", "What is mine?")
    table = try_it(page)
    table.light()

    page.touchscreen.tap(100, 20)

    assert page.is_visible("#notices button")
    assert table.phase == "ticking"
    table.wait_for_the_boom()
    page.touchscreen.tap(100, 20)
    page.wait_for_url(lambda url: "deck=" not in url)


def test_ok_leads_to_a_faulty_name_instead_of_dropping_the_names(visit):
    page = visit(**PHONE).play().page
    page.tap("#open-game")
    page.fill("#set-names", "Ada, Ben🙂")
    page.tap("#done")
    expect(page.locator("#set-names-faults p")).to_be_in_viewport()

    page.fill("#set-names", "Ada, Ben")
    page.tap("#done")
    expect(page.locator("#our-game")).to_be_hidden()
