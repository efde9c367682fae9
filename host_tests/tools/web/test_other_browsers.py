"""A round, a reload and a pasted deck in Firefox and WebKitGTK, in real time."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from dev.browser import serving
from host_tests.tools.web.conftest import SHORT, require, site

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("_npm")]


def program(name):
    require(name, shutil.which(name))
    return shutil.which(name)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    driver, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": ":" + screen.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(driver, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_pasted_deck_plays_a_round_and_a_new_player_outlasts_a_reload(launch):
    files = site(*SHORT, "language=en", "names=Ada, Ben")
    with serving(files) as server, launch() as browser:

        def find(selector, text=""):
            look = "return [...document.querySelectorAll(arguments[0])]"
            look += ".find((one) => one.textContent.includes(arguments[1]))"
            wait = WebDriverWait(browser, 60, poll_frequency=0.1)
            return wait.until(lambda _: browser.execute_script(look, selector, text), selector)

        browser.get(server.address + "setup.html#decks")
        box = find("[data-status=ready] #deck-text")
        box.send_keys("What is green? | grass", Keys.ENTER, "What is green too?")
        for key in "axv":  # cut, and paste again
            box.send_keys(Keys.CONTROL, key)
        find("#deck-cards h3", "2")
        grow = "arguments[0].value += '\\nWhat is green?'.repeat(200)"  # so that a worker reads it
        browser.execute_script(grow, box)
        box.send_keys(Keys.ENTER)
        find("#deck-cards h3", "202")
        find("#deck-share").click()
        address = find("#share[open] #deck-link").get_property("value")
        find("#share [aria-label=Close]").click()
        browser.get(address)
        find("#question[open] li", "What is green too?")
        find("#question [aria-label=Close]").click()
        find("#try").click()

        find("#start", "play").click()
        find("#start", "light it").click()
        find("[data-phase=ticking] .card", "What is green")
        find("#view button", "Ben").click()
        find("#view", "Ben begins")
        assert find(".rows p", "Ben").get_property("textContent") == "Ben1"

        find("#trial a").click()
        find("#deck-cards li", "What is green")
        find("#back").click()
        find("body:has(#trial[hidden]) #view", "Party")
        find("#open-players").click()
        find("#new-name").send_keys("Женя", Keys.ENTER)
        find("#view", "3\xa0players")
        browser.refresh()

        assert find(".rows p", "Женя").get_property("textContent") == "Женя"
