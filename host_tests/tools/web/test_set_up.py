"""The set-up page."""

import json

import pytest
from playwright.sync_api import expect

from dev.browser import Table, wait_until_ready
from host_tests.chip_support import micropython_uf2
from host_tests.tools.deploy.boot_rom import XIP, copy_onto, old_flash
from host_tests.tools.web.conftest import PHONE, SHORT, site, stored
from host_tests.tools.web.test_keeping import BLOCKED, store
from passbomb import settings_text
from passbomb.settings.table import LANGUAGES, ROWS, Settings
from passbomb_tools import sources
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.bundle import program_files
from passbomb_tools.deploy.filesystem import read_image
from passbomb_tools.deploy.image import load_micropython
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.toy import Toy
from passbomb_tools.web.in_browser.files import OWN_DECK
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


def go_to(page, view):
    page.click(f"nav [href='#{view}']")
    page.wait_for_selector(f"#view-{view}")
    return page


def choose_in_the_game(page, *selectors):
    """From the set-up page to the game's dialog, and back to My decks."""
    page.click("#back")
    Table(page).click("#open-menu", "#open-settings", *selectors, "#done")
    page.click("#open-decks")
    wait_until_ready(page)
    return page


def add_deck(page, name, text):
    page.click("#deck-add")
    page.fill("#deck-name", name)
    page.fill("#deck-text", text)
    page.wait_for_selector("#deck-saved.saved")


def try_it(page):
    page.click("#try")
    page.wait_for_selector("[data-status=ready] #view", state="attached")
    return Table(page)


def faults(page, name):
    return expect(page.locator(f"#{name}-faults"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_setting_has_one_labelled_field_on_the_smallest_phone(visit, code):
    table = visit(viewport={"width": 320, "height": 568}, locale=code).play()
    page, seen = table.page, []

    def look():
        for key in [row.key for row in ROWS if page.is_visible(f"#set-{row.key}")]:
            assert page.text_content(f"[for=set-{key}], #set-{key} legend") not in ("", key)
            seen.append(key)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator("[aria-invalid=true]").count() == 0

    table.click("#open-menu", "#open-settings")
    look()
    table.click("#cancel")
    page.click("#open-decks")
    go_to(page, "toy").click("#view-toy summary")
    for view, title in (("decks", "play.my_decks"), ("toy", "setup.toy")):
        assert go_to(page, view).inner_text("h1:visible") == words_of(code)[title]
        look()

    assert sorted([*seen, "mode", "wiring"]) == sorted(row.key for row in ROWS)  # each once


@pytest.mark.parametrize("script", ["", BLOCKED], ids=["with storage", "without"])
def test_names_and_cards_are_tried_at_once_and_stay_text(visit, script):
    table = visit(script=script, **PHONE).play()
    page = table.page
    table.click("#open-players")
    page.fill("#new-name", "<i>Zoe\u0308")
    table.click("#players-done")
    table.choose_game("timer")
    page.click("#open-decks")
    page.fill("#deck-text", MARKUP)

    table = try_it(page)
    assert "5 players" in table.caption
    table.light()
    assert table.caption == page.inner_text("#view .card") == MARKUP
    table.wait_for_the_boom()
    table.press()

    assert "<i>Zoë" in table.shown
    assert page.locator("img, i").count() == 0


def settings_in(page):
    settings, problems = settings_text.parse(stored(page)["settings.txt"].encode())
    assert problems == []
    return settings


def test_what_was_typed_survives_a_reload_with_its_faults(visit):
    page = visit(site()).open("setup.html")
    page.fill("#deck-text", "Fine?\nfamous: ABC")
    go_to(page, "toy").fill("#set-names", "Ada, Ben😀")
    page.click("#view-toy summary")
    page.fill("#set-pitch", "3000")
    page.locator("#set-pin_led").press_sequentially("29x", delay=600)
    page.reload()

    assert page.input_value("#set-pitch") == "3000"
    assert page.input_value("#set-names") == "Ada, Ben😀"
    faults(page, "set-names").to_contain_text("“Ben😀” has a sign")
    assert page.input_value("#set-pin_led") == "29x"
    assert page.get_attribute("#set-pin_led", "placeholder") == "18"  # and not the 2 on the way
    assert page.input_value("#deck-text") == "Fine?\nfamous: ABC"
    assert "Line 2: 'ABC' is no Famous card" in page.text_content("#deck-cards")
    assert stored(page)[OWN_DECK].endswith("\nasked\tFine?\t\n")


def test_a_shortest_fuse_above_the_longest_is_taken_once_that_is_raised(visit):
    table = visit(site()).play()
    table.click("#open-menu", "#open-settings")
    table.page.fill("#set-fuse_min", "90")
    faults(table.page, "set-fuse_min").to_contain_text("must not be longer")
    table.page.fill("#set-fuse_max", "120")
    faults(table.page, "set-fuse_min").to_be_empty()
    table.click("#done")

    assert (settings_in(table.page).fuse_min, settings_in(table.page).fuse_max) == (90, 120)


def test_a_damaged_line_in_a_stored_deck_does_not_stop_my_decks(visit):
    visitor = visit()
    add_deck(page := visitor.open("setup.html"), "", "What is mine?")
    files = stored(page) | {OWN_DECK: "# passbomb deck 1\nno card\n"}
    page.close()
    store(visitor.open(), json.dumps({"passbomb": 1, "files": files}))

    page = visitor.open("setup.html")

    assert page.input_value("#deck-text") == "What is mine?"
    assert "no card" in stored(page)[OWN_DECK]


def test_names_count_the_players_but_a_correction_does_not(visit):
    page = visit().open("setup.html#toy")
    page.fill("#set-names", "Ada, Ben, Kat")
    page.keyboard.press("Tab")
    assert page.input_value("#set-players") == "3"
    page.select_option("#set-players", "5")
    page.fill("#set-names", "Ada, Ben, Cat")
    page.keyboard.press("Tab")
    assert page.input_value("#set-players") == "5"


def test_each_fault_is_shown_at_its_field_and_nothing_bad_is_kept(visit):
    table = visit(site(*SHORT, boards=("pico",))).play()
    page = table.page
    table.click("#open-menu", "#open-settings")
    page.fill("#set-rounds", "many")
    page.fill("#set-fuse_min", "50")
    faults(page, "set-fuse_min").not_to_be_empty()  # which moves the boxes down
    for box in page.locator("#set-categories input").all():
        box.uncheck()
    table.click("#done")

    faults(page, "set-rounds").to_have_text("Enter a whole number from 0 to 999.")
    faults(page, "set-fuse_min").to_contain_text("must not be longer")
    faults(page, "set-fuse_max").to_contain_text("must not be longer")
    faults(page, "set-categories").to_contain_text("at least one")
    expect(page.locator("#set-rounds")).to_be_focused()
    table.click("#cancel", "#open-menu")
    page.click("#open-toy")
    page.fill("#set-names", "Al #1\nvolume = 0")
    page.click("#download")

    faults(page, "set-names").to_contain_text("12 names of up to 16 Latin letters")
    expect(page.locator("#set-names")).to_be_focused()
    settings = settings_in(page)
    assert (settings.rounds, settings.fuse_min, settings.names, settings.volume) == (13, 3, (), 3)


def test_pins_follow_the_wiring_and_a_clash_is_shown_at_both(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico_w", "pico2"))).open("setup.html#toy")
    page.select_option("#board", "edu-pico")
    page.click("#view-toy summary")
    expect(page.locator("#set-pin_sound")).to_have_attribute("placeholder", "21")
    page.fill("#set-pin_led", "GP21")
    page.fill("#set-pin_start", "none")
    page.click("#view-toy summary")

    page.click("#download")

    faults(page, "set-pin_led").to_contain_text("also used for: Sound pin")
    faults(page, "set-pin_sound").to_contain_text("also used for: LED pin")
    faults(page, "set-pin_start").to_contain_text("Enter a GP number")
    page.reload()
    page.click("#view-toy summary")
    page.fill("#set-pin_led", "gp 2")
    page.fill("#set-pin_start", "")
    files = files_on(board_named("pico_w"), download(page, "#download", tmp_path))
    settings, problems = settings_text.parse(files["settings.txt"])
    assert problems == []
    assert (settings.pin_start, settings.pin_led, settings.pin_sound) == (0, 2, 21)
    assert settings.sounder == "piezo"
    assert OWN_DECK not in files


def test_the_board_gives_the_image_the_wiring_the_name_and_the_steps(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico",))).open("setup.html#toy")
    assert "BOOTSEL" in page.inner_text("#steps")
    page.click("#view-toy summary")
    page.fill("#set-names", "Ada, Ben")
    page.fill("#set-pin_start", "9")
    page.fill("#set-pin_led", "faulty")
    page.select_option("#board", label="Cytron Maker Pi RP2040")
    page.reload()

    image = download(page, "#download", tmp_path)

    settings = settings_text.parse(files_on(board_named("pico"), image)["settings.txt"])[0]
    assert (image.name, settings.pin_start) == ("passbomb-maker-pi-rp2040.uf2", 20)
    assert settings.names == ("Ada", "Ben")
    assert "tap RST" in page.inner_text("#steps")
    assert "BOOTSEL" not in page.inner_text("#steps")
    page.select_option("#board", "pico")
    assert page.input_value("#set-pin_start") == "9"


def test_a_pico_w_gets_one_more_language_and_the_decks_that_are_ticked(visit, tmp_path):
    table = visit(site(*SHORT, boards=("pico_w", "pico2"))).play()
    page = table.page
    page.click("#open-decks")
    for name in ("One", "Two", "Three"):
        add_deck(page, name, f"{name}?")
    page.uncheck("#tick-two")
    assert go_to(page, "toy").inner_text("#fates .not_ticked b") == "Two"
    choose_in_the_game(page, "text=Français", "label:has(#set-game-relay)")
    assert "Relais\xa0» en français" in go_to(page, "toy").text_content("#its-game")

    files = files_on(board_named("pico_w"), download(page, "#download", tmp_path))

    settings = settings_text.parse(files.pop("settings.txt"))[0]
    assert (settings.mode, settings.decks.split(", ")[-1]) == ("cards", "my-cards")
    assert (settings.game, settings.language) == ("relay", "fr")
    assert files.pop(OWN_DECK) == b"# passbomb deck 1\nasked\tOne?\t\nasked\tThree?\t\n"
    assert files == program_files(["fr"], samples=True)


def test_the_file_keeps_a_rule_and_names_what_the_toy_cannot_take(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico",))).open("setup.html#decks")
    add_deck(page, "Mixed", "rule: Say it in English\nder Hund | dog\nсобака | dog")
    add_deck(page, "Greek", "σκύλος | dog")
    add_deck(page, "Rhymes", "rule: Find a rhyme\ncat")

    image = download(go_to(page, "toy"), "#download", tmp_path)

    deck = files_on(board_named("pico"), image)[OWN_DECK].decode().splitlines()
    assert deck[1].endswith("Say it in English")
    assert deck[2:] == ["asked\tder Hund\tdog"]
    fates = page.locator("#fates li")
    expect(fates).to_have_class(["goes_in", "other_script", "other_rule"])
    expect(fates.first).to_contain_text("lacks their letters: 1 (собака)")


def test_a_change_in_the_other_tab_reaches_the_form(visit):
    visitor = visit()
    form, table = visitor.open("setup.html#toy"), visitor.play()
    form.fill("#set-names", "#1")
    faults(form, "set-names").not_to_be_empty()
    table.wait(500)
    table.choose_game("quick")
    expect(form.locator("#its-game")).to_contain_text("“Quick”")
    assert form.input_value("#set-names") == "#1"


def test_a_site_without_an_image_says_how_to_get_one(visit):
    page = visit().open("setup.html#toy")
    page.select_option("#board", "pico2_w")
    expect(page.locator("#no-image")).to_contain_text("passbomb web --board pico2_w")
    assert not page.is_visible("#download")


def test_the_download_holds_the_choices_and_the_browsers_toy_keeps_its_screen(visit, tmp_path):
    page = visit(site(*SHORT, boards=("pico_w", "pico2"))).open("setup.html#toy")
    page.select_option("#board", "pico2")
    page.click("#view-toy summary")
    page.select_option("#set-screen", "none")
    page.fill("#set-names", "'Al', 'Bo'")
    go_to(page, "decks").fill("#deck-text", "Was ist grün? | Gras")

    image = download(go_to(page, "toy"), "#download", tmp_path)

    files = files_on(board_named("pico2"), image)
    settings, problems = settings_text.parse(files.pop("settings.txt"))
    assert image.name == "passbomb-pico2.uf2"
    assert problems == []
    assert (settings.screen, settings.names, settings.players) == ("none", ("'Al'", "'Bo'"), 2)
    assert (settings.fuse_max, settings.pitch, settings.off_after) == (3, 4000, 300)
    assert files.pop(OWN_DECK) == "# passbomb deck 1\nasked\tWas ist grün?\tGras\n".encode()
    assert files == program_files(samples=True)
    assert "4 players" in try_it(go_to(page, "decks")).caption


def test_a_download_that_fails_says_so(visit):
    visitor = visit(site(*SHORT, boards=("pico_w", "pico2")))
    page = visitor.open("setup.html#toy")
    visitor.publish({})
    page.click("#download")
    faults(page, "download").to_contain_text("could not be fetched")


@pytest.mark.chip
def test_an_image_from_the_page_plays_on_the_emulated_chip(visit, tmp_path):
    board = board_named("pico")
    stock = load_micropython(micropython_uf2(), board, "MicroPython")
    table = visit(site_files(images={board: stock})).play()
    page = table.page
    table.click("#open-menu", "#open-settings", "text=Deutsch")
    for key in ("fuse_min", "fuse_max"):
        page.fill(f"#set-{key}", "3")
    table.click("#done")
    page.click("#open-decks")
    add_deck(page, "", "Was ist in Omas Handtasche?")
    for box in page.locator("#given-decks input").all():
        box.uncheck()
    go_to(page, "toy").fill("#set-names", "Zoë, Zoë")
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
    for words in ("Party", "Zoë würfelt", "Gefragt", "Omas Handtasche"):
        assert words in " ".join(toy.app.stage.texts())
        pico.run_until(lambda: display.frame() == toy.frame(), limit_ms=3000, step_ms=100)
        pico.run(200)
        pico.press(Settings.pin_start)
        toy.tap(toy.board.start, then_ms=1500)


def test_an_unused_pin_shows_the_word_that_its_field_takes(visit):
    page = visit(locale="de").open("setup.html#toy")
    page.click("#view-toy summary")
    page.fill("#set-pin_led", page.get_attribute("#set-pin_pixels", "placeholder"))
    page.press("#set-pin_led", "Tab")

    faults(page, "set-pin_led").to_be_empty()
