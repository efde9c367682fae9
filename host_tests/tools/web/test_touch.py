"""The play page by finger: what is seen can be tapped."""

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import PHONE, SHORT, site, stored
from host_tests.tools.web.test_keeping import reload
from host_tests.tools.web.test_play import middle_of
from host_tests.tools.web.test_set_up import try_it
from passbomb import settings_text
from passbomb_tools.web.site import site_files

pytestmark = pytest.mark.slow

NAMES = ["Grandma Wilhelma", "Grandma Winifred", *(f"Mmmmmmmmmmmmm {n}" for n in range(10))]
VOICES = """{
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: IS_LOCAL }];
  // As on an iPhone, speech is dropped until there has been some during a gesture.
  speechSynthesis.speak = ({ text }) => {
    window.maySpeak ||= ["click", "keyup"].includes(window.event?.type);
    if (maySpeak && text) said.push(text);
  };
}"""


def assert_all_in_view(page, selector):
    for part in page.locator(selector).all():
        expect(part).to_be_in_viewport(ratio=1)


def test_a_tap_on_a_name_gives_the_card_and_names_stay_whole(visit):
    files = site(*SHORT, "names=" + ", ".join(NAMES))
    table = visit(files, **PHONE | {"viewport": {"width": 320, "height": 500}}).play()
    table.light()
    table.wait_for_the_boom()
    assert_all_in_view(table.page, ".rows button")

    table.tap("Winifred")

    rows = [row.split("\n") for row in table.page.locator(".rows p").all_inner_texts()]
    assert rows == [[name, str(int("Winifred" in name))] for name in NAMES]
    assert table.page.evaluate("view.scrollWidth <= view.clientWidth")
    assert_all_in_view(table.page, ".rows p")


def test_the_menu_is_driven_by_taps_and_by_tab_and_enter(visit):
    table = visit().play()
    table.press("s")
    for label in ("Settings", "Categories", "Original", "Attached", "Famous", "Shaken"):
        table.tap(label)
    assert table.rows[1:] == ["Originaloff", "Attachedoff", "Askedon", "Famousoff", "Shakenoff"]
    table.tap("Back")
    table.tap("Lives")
    for _ in range(20):
        table.page.keyboard.press("Tab")
        if table.page.evaluate("document.activeElement.textContent").startswith("2 lives"):
            break
    table.press("Enter")

    settings = settings_text.parse(stored(table.page)["settings.txt"].encode())[0]
    assert (settings.categories, settings.lives) == (("asked",), 2)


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


def test_with_tracking_there_are_buttons_to_pass_to_go_back_and_to_be_safe(visit):
    table = visit(site("tracking=on", "categories=famous", "names=Ada, Ben, Cy"), **PHONE).play()
    table.light()
    holders = []
    for button in ("#start", "#start", "#back", "#safe"):
        table.click(button)
        holders.append(table.page.text_content(".rows [aria-current=true]"))

    first, second = holders[:2]
    assert first != second
    assert holders == [first, second, first, second]
    assert f"{first}✓" in table.rows


def test_relay_turns_a_card_at_each_pass_under_the_decks_rule(visit, tmp_path):
    answers = {"der Hund": "dog", "die Katze": "cat", "das Pferd": "horse", "die Kuh": "cow"}
    deck = tmp_path / "animals.txt"
    lines = [f"{card} | {answer}" for card, answer in answers.items()]
    deck.write_text("\n".join(["rule: Say it in English", *lines]), "utf-8")
    table = visit(site_files(["game=relay", "decks=own"], [deck]), **PHONE).play()
    page = table.page
    assert "START" not in table.shown
    table.light()
    first = page.inner_text(".card")

    for ms in (150, 1000):  # a double tap
        page.tap("#start")
        table.wait(ms)

    assert page.inner_text(".card") != first
    assert page.inner_text(".previous") == f"{first}: {answers[first]}"
    assert page.inner_text(".kind") == "Say it in English"
    assert page.inner_text("#start").splitlines() == ["Pass on", "Hold to stop"]
    table.click("#back")
    assert page.inner_text(".card") == first
    table.wait(600)
    table.press("Space", then_ms=700)
    open_card = page.inner_text(".card")
    assert open_card != first
    table.wait_for_the_boom()
    assert answers[open_card] in table.shown


def test_the_second_half_of_a_double_tap_presses_nothing(visit):
    table = visit(site("names=Ada, Ben, Cy, Di"), **PHONE).play()
    page = table.page

    def double_tap(selector):
        place = middle_of(page, selector)
        for ms in (150, 1000):
            page.touchscreen.tap(*place)
            table.wait(ms)

    double_tap("#open-menu")
    table.click("#open-rules")
    double_tap("#rules button")
    assert page.locator("dialog[open]").count() == 0
    table.click("#open-players")
    double_tap("#seats li:first-child button:last-child")
    assert table.rows == ["Ben", "Cy", "Di"]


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

    reload(table)
    table.press()
    assert page.evaluate("said") == [page.inner_text(".card")]


def test_a_long_shaken_card_shows_every_letter_on_a_narrow_phone(visit):
    page = visit(**PHONE | {"viewport": {"width": 320, "height": 568}}).open("setup.html#decks")
    page.fill("#deck-text", "shaken: grandchildren")
    try_it(page).light()

    assert page.locator(".tiles span").count() == 13
    assert_all_in_view(page, ".tiles span")


def test_a_players_number_stays_beside_the_word_and_apart_from_the_score(visit):
    table = visit(**PHONE | {"viewport": {"width": 667, "height": 375}}).play()
    table.play_round()

    lines = "span => span.offsetHeight / parseFloat(getComputedStyle(span).lineHeight)"
    assert [round(name.evaluate(lines)) for name in table.page.locator(".rows span").all()] == [
        1
    ] * 4
    for row in table.page.locator(".rows > *").all():
        name, score = (row.locator(part).bounding_box() for part in ("span", "small"))
        assert name["x"] + name["width"] < score["x"]
        assert row.locator("span").evaluate("span => span.scrollWidth <= span.clientWidth")
        expect(row.locator("small")).to_have_css("color", "rgb(255, 255, 255)")
