"""The set-up page."""

import pytest
from playwright.sync_api import expect

from host_tests.chip_support import micropython_uf2
from host_tests.tools.deploy.boot_rom import XIP, copy_onto, old_flash
from host_tests.tools.web.conftest import PHONE, SHORT, site, stored
from host_tests.tools.web.test_keeping import BLOCKED
from passbomb import pins, settings_text
from passbomb.settings import LANGUAGES, ROWS
from passbomb.web.cards import MOST_CARDS
from passbomb.web.files import OWN_DECK
from passbomb_tools import sources
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.decks.reader import read_deck
from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.bundle import program_files
from passbomb_tools.deploy.filesystem import read_image
from passbomb_tools.deploy.image import load_micropython
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.toy import Toy
from passbomb_tools.web.browser import Table
from passbomb_tools.web.site import site_files
from passbomb_tools.web.words import words_of

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)> & <b>?"


def download(page, button, folder):
    with page.expect_download() as started:
        page.click(button)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def files_on(board, image):
    flash = copy_onto(old_flash(board), image.read_bytes())
    return read_image(bytes(flash[board.filesystem_at - XIP :]))


def try_it(page):
    page.click("#try")
    page.wait_for_selector("#pixels")
    return Table(page)


def paste(page, box, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.press(box, "Control+a")
    page.press(box, "Control+v")


def faults(page, name):
    return expect(page.locator(f"#{name}-faults"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_setting_has_a_labelled_field_on_the_smallest_phone(visit, code):
    page = visit(viewport={"width": 320, "height": 568}).open("setup.html")
    page.select_option("#set-language", code)
    page.click("summary")

    assert page.text_content("h1") == words_of(code)["setup.title"]
    for row in ROWS:
        assert page.is_visible(f"#set-{row.key}")
        assert page.text_content(f"[for=set-{row.key}], #set-{row.key} legend")
    assert page.locator("[aria-invalid=true]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("script", ["", BLOCKED], ids=["with storage", "without"])
def test_names_and_cards_are_tried_at_once_and_stay_text(visit, script):
    table = visit(script=script, **PHONE).play()
    table.play_round()
    page = table.page
    page.click("#open-setup")
    page.fill("#set-names", "<i>Zoe\u0308\nBen\t\u200bCat\n")
    page.fill("#cards-asked", MARKUP)
    page.select_option("#set-decks", "own")
    assert page.is_visible("#ends-game")

    table = try_it(page)
    assert "3 players" in table.caption
    table.light()
    assert table.caption == MARKUP
    table.wait_for_the_boom()
    table.press()

    assert all(name in table.caption for name in ("<i>Zoë", "Ben", "Cat"))
    assert page.locator("img, i").count() == 0


def test_what_was_typed_survives_a_reload_with_its_faults(visit):
    page = visit().open("setup.html")
    page.fill("#set-rounds", "7")
    page.fill("#cards-asked", "Fine?\nЧто?")
    page.reload()
    assert page.input_value("#set-rounds") == "7"
    assert page.input_value("#cards-asked") == "Fine?\nЧто?"
    faults(page, "cards-asked").to_contain_text("Line 2: the screen cannot show Ч о т")
    assert stored(page)[OWN_DECK].endswith("\nasked\tFine?\t\n")


def test_each_fault_is_shown_at_its_field_and_nothing_bad_is_kept(visit):
    page = visit().open("setup.html")
    page.fill("#set-rounds", "many")
    page.fill("#set-fuse_min", "50")
    page.fill("#set-names", "Al #1\nvolume = 0")
    page.fill("#cards-attached", "sun\n\n" + "x" * 40 + "\n| moon\nsea | " + "a, " * 400 + "\n🙂")
    for box in page.locator("#set-categories input").all():
        box.uncheck()
    page.click("#try")

    faults(page, "set-rounds").to_have_text("Enter a whole number from 0 to 999.")
    faults(page, "set-fuse_min").to_contain_text("does not go with: Longest fuse")
    faults(page, "set-fuse_max").to_contain_text("does not go with: Shortest fuse")
    faults(page, "set-names").to_contain_text("12 names of up to 16 Latin letters")
    faults(page, "set-categories").to_contain_text("at least one")
    for fault in (
        "3: too long",
        "4: the card is missing",
        "5: the answers",
        "6: the screen cannot",
    ):
        faults(page, "cards-attached").to_contain_text(f"Line {fault}")
    assert page.url.endswith("setup.html")
    assert page.evaluate("document.activeElement.id") == "set-names"
    settings, problems = settings_text.parse(stored(page)["settings.txt"].encode())
    assert problems == []
    assert (settings.rounds, settings.fuse_min, settings.names, settings.volume) == (13, 3, (), 3)

    page.click("#cards-attached-faults button")
    assert page.evaluate("document.activeElement.selectionStart") == len("sun\n\n")


def test_pins_follow_the_wiring_and_a_clash_is_shown_at_both(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico_w", "pico2"))).open("setup.html")
    page.select_option("#set-wiring", "edu-pico")
    page.click("summary")
    expect(page.locator("#set-pin_sound")).to_have_attribute("placeholder", "21")
    page.fill("#set-pin_led", "GP21")
    page.fill("#set-pin_start", "none")
    page.click("summary")

    page.click("#download")

    faults(page, "set-pin_led").to_contain_text("does not go with: Sound pin")
    faults(page, "set-pin_sound").to_contain_text("must not both be GP21")
    faults(page, "set-pin_start").to_contain_text("Enter a GP number")
    page.fill("#set-pin_led", "gp 2")
    page.fill("#set-pin_start", "")
    files = files_on(board_named("pico_w"), download(page, "#download", tmp_path))
    settings, problems = settings_text.parse(files["settings.txt"])
    assert problems == []
    assert (settings.pin_start, settings.pin_led, settings.pin_sound) == (0, 2, 21)
    assert settings.sounder == "piezo"
    assert OWN_DECK not in files


def test_only_your_own_cards_needs_some(visit):
    page = visit().open("setup.html")
    page.select_option("#set-decks", "own")
    faults(page, "set-decks").to_contain_text("no such cards")
    page.fill("#cards-famous", "AB")
    faults(page, "set-decks").to_be_empty()


@pytest.mark.parametrize(
    "text",
    ["AB\n" * (MOST_CARDS + 1), ("AB | " + "long " * 150 + "\n") * 120, "x" * 1_000_000],
    ids=["cards", "bytes", "a paste by mistake"],
)
def test_more_than_the_limit_is_refused_and_the_earlier_cards_stay(visit, text):
    page = visit().open("setup.html")
    paste(page, "#cards-famous", "CD\n" * MOST_CARDS)
    expect(page.locator(".famous .count")).to_have_text(str(MOST_CARDS))
    faults(page, "card-boxes").to_be_empty()

    paste(page, "#cards-famous", text)
    page.click("#try")

    faults(page, "card-boxes").to_contain_text("more than 2,000 cards or 60 kB")
    assert stored(page)[OWN_DECK].count("famous\tCD") == MOST_CARDS


def test_pasted_cells_become_a_csv_that_passbomb_reads(visit, tmp_path):
    page = visit().open("setup.html")
    page.fill(
        "#cards-asked",
        'Gefragt\t"Two\nlines, ""quoted""?"\t"a\nb"\tc | d\r\nasked\t=1+1\t@home\n\t\t\n',
    )
    page.fill("#cards-attached", '"sun" | -ny\n5" nail\n\'+x')
    page.fill("#cards-original", "\tAB\tcab\n\tCD\t")

    path = download(page, "#csv", tmp_path)

    assert [(card.category, card.text, card.answers) for card in read_deck(path)] == [
        ("original", "AB", ("cab",)),
        ("original", "CD", ()),
        ("attached", '"sun"', ("-ny",)),
        ("attached", '5" nail', ()),
        ("attached", "+x", ()),
        ("asked", 'Two lines, "quoted"?', ("a", "b", "c", "d")),
        ("asked", "=1+1", ("@home",)),
    ]
    assert "'=1+1,'@home" in path.read_text("utf-8")


@pytest.mark.parametrize(
    "table",
    [
        "No.\tKarte\tKategorie\tLevel\tAnswers\n1\tcard\tAttached\teasy\tpostcard\n2\tAB\tBekannt",
        "\nattached\tcard\tpostcard\teasy\nfamous\tAB",
    ],
    ids=["with headings", "without"],
)
def test_a_whole_table_gives_no_cards_of_its_headings_or_other_categories(visit, table):
    page = visit().open("setup.html")
    page.fill("#cards-attached", table)
    faults(page, "cards-attached").to_have_text("Line 3: this one belongs in the box for Famous.")
    assert stored(page)[OWN_DECK] == "# passbomb deck 2\nattached\tcard\tpostcard\teasy\n"


def test_a_change_in_the_other_tab_reaches_the_form(visit):
    visitor = visit()
    form, table = visitor.open("setup.html"), visitor.play()
    form.fill("#set-rounds", "not yet")
    faults(form, "set-rounds").not_to_be_empty()
    table.wait(500)
    table.page.click("#alone")
    expect(form.locator("#set-mode")).to_have_value("timer")
    assert form.input_value("#set-rounds") == "not yet"


def test_a_site_without_an_image_says_how_to_get_one(visit):
    page = visit().open("setup.html")
    page.select_option("#board", "pico2_w")
    expect(page.locator("#no-image")).to_contain_text("passbomb web --board pico2_w")
    assert not page.is_visible("#download")


def test_the_download_holds_the_choices_and_the_browsers_toy_keeps_its_screen(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico_w", "pico2"))).open("setup.html")
    page.select_option("#board", "pico2")
    page.click("summary")
    page.select_option("#set-screen", "none")
    page.fill("#set-names", "'Al', 'Bo'")
    page.fill("#cards-asked", "Was ist grün? | Gras")

    image = download(page, "#download", tmp_path)

    files = files_on(board_named("pico2"), image)
    settings, problems = settings_text.parse(files.pop("settings.txt"))
    assert image.name == "passbomb-pico2.uf2"
    assert problems == []
    assert (settings.screen, settings.names, settings.players) == ("none", ("'Al'", "'Bo'"), 2)
    assert (settings.fuse_max, settings.pitch, settings.off_after) == (3, 4000, 300)
    assert files.pop(OWN_DECK) == "# passbomb deck 1\nasked\tWas ist grün?\tGras\n".encode()
    assert files == program_files(samples=True)
    assert "2 players" in try_it(page).caption


def test_a_download_that_fails_says_so(visit):
    visitor = visit(site(*SHORT, boards=("pico_w", "pico2")))
    page = visitor.open("setup.html")
    visitor.publish({})
    page.click("#download")
    faults(page, "download").to_contain_text("could not be fetched")


@pytest.mark.chip
def test_an_image_from_the_page_plays_on_the_emulated_chip(visit, tmp_path):
    board = board_named("pico")
    stock = load_micropython(micropython_uf2(), board, "MicroPython")
    page = visit(site_files(images={board: stock})).open("setup.html")
    page.select_option("#set-language", "de")
    for key, text in (("names", "Zoë, Zoë"), ("fuse_min", "3"), ("fuse_max", "3")):
        page.fill(f"#set-{key}", text)
    page.fill("#cards-asked", "Was ist in Omas Handtasche?")
    page.select_option("#set-decks", "own")
    image = download(page, "#download", tmp_path)
    # The same choices, made without the page. With one name twice and one card, luck shows nowhere.
    choices = "language=de\nnames=Zoë, Zoë\nplayers=2\nfuse_min=3\nfuse_max=3\ndecks=own\n"
    deck = b"# passbomb deck 1\nasked\tWas ist in Omas Handtasche?\n"
    files = {"settings.txt": choices.encode(), "decks/a.txt": deck}
    toy = Toy(VirtualBoard(sources.data_files() | files, 1, Display()))
    pico = EmulatedPico(image, display=(display := Display()))
    flash = copy_onto(old_flash(board), image.read_bytes())
    pico.mcu.flash[: len(flash)] = flash

    toy.run(1500)
    for words in ("Zoë würfelt", "Gefragt", "Omas Handtasche"):
        assert words in " ".join(toy.app.stage.caption())
        pico.run_until(lambda: display.frame() == toy.frame(), limit_ms=3000, step_ms=100)
        pico.run(200)
        pico.press(pins.START)
        toy.tap(toy.board.start, then_ms=1500)
