"""My decks: typing, ticking, deleting and trying."""

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.conftest import site, stored
from host_tests.tools.web.test_keeping import BLOCKED
from host_tests.tools.web.test_set_up import add_deck, choose_in_the_game, faults, go_to, try_it
from passbomb_tools.lists.cards import MOST_CARDS
from passbomb_tools.web.in_browser.files import OWN_DECK

pytestmark = pytest.mark.slow

DECKS = "setup.html#decks"


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.press("#deck-text", "Control+a")
    page.press("#deck-text", "Control+v")


def shelf(page):
    """Each deck's name with its count, such as "Sums20"."""
    return expect(page.locator("#own-decks button"))


def cards(page):
    return expect(page.locator("#deck-cards li b"))


def ticked(page):
    return page.locator("#shelf :checked").evaluate_all("all => all.map((box) => box.value)")


def retype(page, text):
    page.fill("#deck-text", text)
    page.wait_for_selector("#deck-saved.saved")


def test_a_tick_follows_a_deck_that_is_renamed(visit):
    page = visit().open(DECKS)
    add_deck(page, "Größe", "What is big?")
    add_deck(page, "Classic", "famous: QZ")
    page.uncheck("#tick-grosse")
    page.click("#open-grosse")
    page.fill("#deck-name", "Size")
    page.click("#open-classic")

    shelf(page).to_have_text(["Size1", "Classic1"])
    assert ticked(page) == ["own:classic", "builtin", "extra"]
    assert "own:classic" in stored(page)["settings.txt"]


def test_the_only_tick_outlasts_emptying_a_fault_and_a_deletion(visit):
    page = visit().open(DECKS)
    add_deck(page, "Other", "What else?")
    add_deck(page, "Mine", "What is mine?")
    for word in ("other", "builtin", "extra"):
        page.uncheck(f"#tick-{word}")
    before = stored(page)["settings.txt"]

    for text in ("", "famous: far too long"):
        retype(page, text)
        assert ticked(page) == ["mine"]
        faults(page, "given-decks").to_contain_text("the built-in cards are dealt")
        retype(page, "What is mine?")
        assert stored(page)["settings.txt"] == before
    page.dblclick("#deck-delete")
    shelf(page).to_have_text(["Other1"])
    assert ticked(page) == []
    page.click("#back")
    page.click("#open-decks")
    page.click("#open-other")
    page.click("#bin summary")
    page.click("#open-mine")
    page.click("#deck-undo")

    shelf(page).to_have_text(["Other1", "Mine1"])
    assert (ticked(page), stored(page)["settings.txt"]) == (["mine"], before)
    faults(page, "given-decks").to_be_empty()


def test_deleted_decks_are_erased_only_when_she_confirms_it(visit):
    page = visit().open(DECKS)
    add_deck(page, "Mine", "What is mine?")
    page.click("#deck-delete")
    page.click("#bin summary")
    for answer, left in (("dismiss", ["decks/mine.json"]), ("accept", [])):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.click("#deck-erase")
        assert [path for path in stored(page) if path.startswith("decks/")] == left


def test_a_trial_deals_one_deck_in_any_script_and_leads_back_to_it(visit):
    page = choose_in_the_game(visit().open(DECKS), "label:has(#set-game-classic)")
    add_deck(page, "Other", "What else?")
    card = "собака " + "狗" * 30
    add_deck(page, "Русский", f"{card} | dog")
    before = stored(page)["settings.txt"]

    table = try_it(page)
    table.light()

    assert page.inner_text("#view .card") == card
    assert stored(page)["settings.txt"] == before
    table.wait_for_the_boom()
    page.click("#open-decks")
    expect(page.locator("#deck-name")).to_have_value("Русский")


def test_cards_are_shown_as_read_under_their_rule_in_the_pages_language(visit):
    page = visit(locale="de").open(DECKS)
    retype(page, "# Woche 3\nWas <b>klebt</b>? | Honig\nWas rollt?\nWas rollt?\nRegel: Reim!")

    cards(page).to_have_text(["Was <b>klebt</b>?", *["Was rollt?"] * 2])
    assert page.locator(".read li small").all_text_contents() == ["Reim!"]
    assert "Zeile 3" in page.text_content(".read li:last-child mark")
    assert "Zeile 1: als Titel" in page.text_content("#deck-cards")
    choose_in_the_game(page, "text=English")
    assert "Line 1: read as a title" in page.text_content("#deck-cards")
    assert page.text_content("#deck-saved") == "✓ All saved"


def test_a_fault_leads_to_its_line_below_wrapped_lines_and_a_cell_of_two(visit):
    page = visit(viewport={"width": 320, "height": 568}).open(DECKS)
    long = "".join(f"What is {n} times as long as a line?\tthis one\n" for n in range(20))
    retype(page, f'What melts?\t"ice\nsnow"\n{long}famous: ABC\n' + "Why?\tso\n" * 20)

    page.click(".fault:has-text('Line 23:')")

    box = page.locator("#deck-text")
    assert (
        box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
        == "famous: ABC"
    )
    lines_below = box.evaluate("box => (box.scrollHeight - box.scrollTop) / 23.2")  # pixels a line
    assert 22 < lines_below < 22 + 8


@pytest.mark.parametrize(("language", "delimiter"), [("en", "\t"), ("de", ";"), ("fr", ",")])
def test_by_keyboard_the_question_about_columns_only_writes_a_header(visit, language, delimiter):
    page = visit(locale=language).open(DECKS)
    rows = [
        "Wann Was Und Seite",
        "Mo Hund dog 7",
        "Mo Katze cat 7",
        "Di Maus mouse 8",
        "Di Kuh cow 9",
    ]
    text = "\n".join(rows).replace(" ", delimiter)
    retype(page, text)

    page.press("#deck-text", "Tab")
    for key in (
        "Home",
        "ArrowDown",
        "ArrowDown",
        "Tab",
        "Tab",
        "Tab",
        "Tab",
        "Space",
        "Tab",
        "Enter",
    ):
        page.keyboard.press(key)

    cards(page).to_have_text(["Hund", "Katze", "Maus", "Kuh"])
    assert page.input_value("#deck-text").partition("\n")[2] == "# " + text
    page.press("#deck-split", "Enter")
    shelf(page).to_have_text(["Mo2", "Di2"])
    assert stored(page)["decks/di.txt"].endswith("asked\tMaus\tmouse\nasked\tKuh\tcow\n")
    assert "Wann" in stored(page)["decks/my-cards.json"]  # among the deleted


def test_only_own_cards_need_some_in_the_chosen_categories(visit):
    page = visit(site("categories=famous")).open(DECKS)
    add_deck(page, "Stars", "famous: AB")
    for box in page.locator("#given-decks input").all():
        box.uncheck()
    faults(page, "given-decks").to_be_empty()
    retype(page, "shaken: teapot")
    faults(page, "given-decks").to_contain_text("no card of the chosen categories")


def test_a_ticked_deck_that_the_game_never_deals_is_named_in_both_views(visit):
    page = visit(site("game=junior")).open(DECKS)
    add_deck(page, "Questions", "What is green?")
    add_deck(page, "Words", "attached: house")
    why = "deals no card of “Words”, as it deals only: Asked (easy)."
    expect(page.locator("#given-decks-faults p")).to_contain_text([why])
    expect(go_to(page, "toy").locator("#not-dealt p")).to_contain_text([why])
    expect(page.locator("#also-dealt")).to_contain_text("built-in, more questions")

    go_to(page, "decks").uncheck("#tick-words")
    faults(page, "given-decks").to_be_empty()


def test_trying_a_table_leads_to_the_open_question_and_its_answer_ends_the_refusal(visit):
    page = visit().open(DECKS)
    retype(page, "Tiere;der Bär;bear\nTiere;die Kuh;cow\nObst;die Birne;pear\nObst;die Nuss;nut")
    page.click("#try")
    expect(page.locator("#deck-news")).to_contain_text("no card to play yet")
    expect(page.locator("#deck-cards select").first).to_be_focused()

    page.get_by_role("button", name="Read it like this").click()
    cards(page).to_have_count(4)
    expect(page.locator("#deck-news")).to_be_empty()


def test_it_does_not_say_saved_where_the_browser_keeps_nothing(visit):
    page = visit(script=BLOCKED).open(DECKS)
    page.fill("#deck-text", "What is mine?")
    expect(page.locator("#deck-saved")).to_have_text("Not saved")


def test_lasting_storage_is_asked_for_once_and_not_while_she_types(visit):
    counts = """if (isSecureContext) navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    };"""
    page = visit(script=counts).open(DECKS)
    for name, asked in (("One", None), ("Two", "1")):
        add_deck(page, name, f"{name}?")
        assert page.evaluate("sessionStorage.asked") == asked
        page.click("#back")
        page.click("#open-decks")
    assert page.evaluate("sessionStorage.asked") == "1"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("AB\n" * (MOST_CARDS + 1), "2,000 cards or 60 kB"),
        (("AB | " + "long " * 150 + "\n") * 120, "2,000 cards or 60 kB"),
        ("x" * 1_000_000, "far too much text"),
    ],
    ids=["cards", "bytes", "a paste by mistake"],
)
def test_more_than_the_limit_is_refused_and_the_earlier_cards_stay(visit, text, said):
    page = visit().open(DECKS)
    page.select_option("#deck-category", "famous")
    paste(page, "CD\n" * MOST_CARDS)
    page.wait_for_selector(f"#own-decks small:text-is('{MOST_CARDS}')")
    faults(page, "deck-text").to_be_empty()

    paste(page, text)

    expect(page.locator("#editor")).to_contain_text(said, timeout=20_000)
    assert page.locator("#editor :is(.faults p, .fault, .news p)").count() == 1
    assert stored(page)[OWN_DECK].count("famous\tCD") == MOST_CARDS


LONG = "\n".join(f"What makes {number}?" for number in range(200))
# The worker gets its text only when the test calls goOn().
HELD_WORKER = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (data) { window.goOn = () => post.call(this, data); };
}"""


def test_while_a_long_list_is_read_the_page_says_so_and_works_and_trying_waits(visit):
    page = visit(script=HELD_WORKER).open(DECKS)
    add_deck(page, "Sums", "What was before?")
    page.fill("#deck-text", LONG)
    page.click("#try")
    expect(page.locator("#deck-cards")).to_have_text("Reading the cards…")
    page.uncheck("#tick-extra")
    assert "decks = own, builtin" in stored(page)["settings.txt"]

    page.evaluate("goOn()")

    page.wait_for_url("**/?deck=sums")
    assert stored(page)["decks/sums.txt"].count("What makes") == 200


def test_a_long_list_outlasts_a_reload_while_it_is_read(visit):
    page = visit(script=HELD_WORKER).open(DECKS)
    page.fill("#deck-text", LONG)
    page.wait_for_selector(".busy")
    page.reload()
    expect(page.locator("#own-decks small")).to_have_text("200")


def test_a_long_list_is_read_though_the_worker_cannot_be_fetched(visit):
    files = {name: data for name, data in site().items() if "reader-worker" not in name}
    page = visit(files).open(DECKS)
    page.fill("#deck-text", LONG)
    expect(page.locator(".read li")).to_have_count(200)


def test_trying_a_list_without_a_good_card_leads_back_to_the_list(visit):
    page = visit().open(DECKS)
    page.fill("#deck-text", "famous: ABC")
    page.click("#try")

    expect(page.locator("#deck-text")).to_be_focused()
    assert page.url.endswith(DECKS)
