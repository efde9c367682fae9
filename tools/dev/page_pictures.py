"""Takes the screenshots of docs/web.md: `python -m dev.page_pictures DIR`."""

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


def main(folder: Path) -> None:
    files = site_files(["names=Ada, Ben, Grandma", "categories=asked"])
    with chromium() as browser, serving(files) as server:
        table = Table(_phone(browser, server.address + "?seed=2", 360, 640))
        _side_by_side(list(_a_round(table)), folder / "web-play.png")

        page = _phone(browser, server.address + "setup.html", 400, 780)
        page.fill("#deck-name", "Picnic")
        page.fill("#deck-text", "What is in Grandma's bag? | keys\nWhat makes you 😀?\nfamous: QZ")
        page.wait_for_selector("#deck-cards li")
        shots = []
        for part in ("header", "section:has(#editor)", "#steps"):
            page.locator(part).evaluate("part => part.scrollIntoView()")
            shots.append(page.screenshot())
        _side_by_side(shots, folder / "web-setup.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
