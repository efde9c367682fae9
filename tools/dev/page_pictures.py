"""Takes the manual's screenshots of the page: `python -m dev.page_pictures DIR`."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from dev.browser import VIRTUAL_CLOCK, Table, chromium, serving, wait_until_ready
from passbomb_tools.web.site import site_files

_GAP = 24


def _phone(browser: Browser, address: str, width: int, height: int) -> Page:
    context = browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        locale="en",
    )
    context.add_init_script(VIRTUAL_CLOCK)
    page = context.new_page()
    page.goto(address)
    wait_until_ready(page)
    return page


def _side_by_side(shots: list[bytes], path: Path) -> None:
    parts = [Image.open(io.BytesIO(shot)) for shot in shots]
    height = max(part.height for part in parts)
    sheet = Image.new("RGB", (sum(part.width + _GAP for part in parts) - _GAP, height), "white")
    left = 0
    for part in parts:
        sheet.paste(part, (left, (height - part.height) // 2))
        left += part.width + _GAP
    sheet.reduce(2).quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def _a_round(table: Table) -> Iterator[bytes]:
    def shot() -> bytes:
        return table.page.screenshot(animations="disabled")

    table.light()
    table.wait(2000, until="spark.classList.contains('lit')")
    yield shot()
    table.wait(60_000, until="document.body.dataset.phase === 'exploding'")
    yield shot()
    table.wait_for_the_boom()
    yield shot()
    table.tap("Ben")
    yield shot()


def _my_decks(page: Page) -> Iterator[bytes]:
    def add(name: str, text: str) -> None:
        page.click("#deck-add")
        page.fill("#deck-name", name)
        page.fill("#deck-text", text)
        page.wait_for_selector("#deck-saved.saved")
        page.locator("#deck-text").blur()

    def shot(top: str) -> bytes:
        page.locator(top).evaluate("part => part.scrollIntoView()")
        return page.screenshot()

    add("Autumn", "Mon\tder Wind\twind\nMon\tder Regen\train\nTue\tdas Blatt\tleaf")
    question = shot("#deck-typed")
    add("Week 12", "rule: Say it in English\nder Hund | dog\ndie Katze | cat\n| horse")
    yield shot("header")
    yield shot("#deck-typed")
    yield question
    page.click("#deck-share")
    page.wait_for_selector("#share[open]")
    yield page.screenshot()


def main(folder: Path) -> None:
    files = site_files(["names=Ada, Ben, Grandma", "categories=asked"])
    with chromium() as browser, serving(files) as server:
        table = Table(_phone(browser, server.address + "?seed=2", 360, 640))
        _side_by_side(list(_a_round(table)), folder / "web-play.png")

        page = _phone(browser, server.address + "setup.html#decks", 360, 640)
        _side_by_side(list(_my_decks(page)), folder / "web-setup.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
