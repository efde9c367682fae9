"""Drives the site in an installed Chromium, for the tests and the benchmark."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from passbomb_tools.errors import UserError
from passbomb_tools.web.hosting import SiteServer

TAP_MS = 60
UNHURRIED_MS = 1_300

# Replaces the two things by which the play page knows the time.
VIRTUAL_CLOCK = """{
  let now = 0, count = 0;
  const timers = new Map();
  performance.now = () => now;
  window.setInterval = (action, every) => (timers.set(++count, { action, every }), count);
  window.clearInterval = (id) => timers.delete(id);
  window.stall = (ms) => { now += ms; };
  window.advance = (ms, until = () => false) => {
    for (const end = now + ms; now < end && !until(); ) {
      const [timer] = timers.values();
      now += timer ? timer.every : end - now;
      timer?.action();
    }
  };
}"""

# Notes when each sound is to start, the audio clock as it was asked for, and its length.
SOUND_LOG = """{
  window.sounds = [];
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = prototype.start;
    prototype.start = function (when) {
      sounds.push({ when, asked: this.context.currentTime, seconds: this.buffer?.duration ?? 0 });
      start.call(this, when);
    };
  }
}"""


def chromium_path() -> str | None:
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, found), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = chromium_path()
    if path is None:
        raise UserError("This needs Chromium. On Debian: sudo apt install chromium")
    with (
        sync_playwright() as playwright,
        # Without a display it would emulate a graphics card, which is slower than having none.
        playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]) as found,
    ):
        yield found


@contextmanager
def serving(files: dict[str, bytes]) -> Iterator[SiteServer]:
    with SiteServer(files, port=0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("body:not([data-status=loading])", state="attached")
    if page.get_attribute("body", "data-status") != "ready":
        raise RuntimeError(f"{page.url} could not start")


class Table:
    """People at a play page that runs on VIRTUAL_CLOCK. They know only what it shows."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.settle()

    def settle(self) -> None:
        """After the page has loaded."""
        wait_until_ready(self.page)
        self.wait(UNHURRIED_MS)

    @property
    def caption(self) -> str:
        return self.page.text_content("#caption") or ""

    @property
    def shown(self) -> str:
        """The screen as the page sets it. The caption is what the toy's own pixels say."""
        return self.page.inner_text("#view")

    def tap(self, label: str) -> None:
        """A choice on the screen."""
        self.page.locator("#view button").filter(has_text=label).click()
        self.wait(UNHURRIED_MS)

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.page.click(selector)
            self.wait(UNHURRIED_MS)

    def choose_game(self, name: str) -> None:
        self.click("#open-game", f"label:has(#set-game-{name})", "#done")

    @property
    def rows(self) -> list[str]:
        """Each player with their score, such as "Ada2"."""
        return self.page.locator("#view .rows > *").all_text_contents()

    @property
    def phase(self) -> str | None:
        return self.page.get_attribute("body", "data-phase")

    def wait(self, ms: int, until: str = "false") -> Any:
        """`until` is a JavaScript expression."""
        return self.page.evaluate(f"advance({ms}, () => {until})")

    def press(self, key: str = "Space", held_ms: int = TAP_MS, then_ms: int = UNHURRIED_MS) -> None:
        self.page.keyboard.down(key)
        self.wait(held_ms)
        self.page.keyboard.up(key)
        self.wait(then_ms)

    def light(self) -> None:
        for _ in range(6):
            self.press()
            if self.phase == "ticking":
                return
        raise RuntimeError(f"START does not light the fuse. The screen says: {self.caption}")

    def wait_for_the_boom(self) -> None:
        self.wait(700_000, until="document.body.dataset.phase === 'waiting'")
        self.wait(UNHURRIED_MS)

    def play_round(self) -> None:
        """Up to the scores."""
        self.light()
        self.wait_for_the_boom()
        self.press()
