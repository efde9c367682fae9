import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest

from dev import browser as driving
from host_tests.tools.deploy.boot_rom import stock_image
from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.image import check_micropython
from passbomb_tools.web.site import site_files

SHORT = ("fuse_min=3", "fuse_max=3")
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
FOLDER = "some/sub folder/"  # no test gets to see the site at a host's root


def require(program, found):
    if not found:
        assert not os.environ.get("REQUIRE_BROWSER"), f"{program} is not installed"
        pytest.skip(f"web site: install {program}")


@pytest.fixture(scope="session")
def _npm():
    require("npm", shutil.which("npm"))


@pytest.fixture(scope="module")  # playwright keeps an event loop running, which others would meet
def browser(_npm):
    require("chromium", driving.chromium_path())
    with driving.chromium() as found:
        yield found


@cache
def site(*assignments, boards=()):
    models = map(board_named, boards)
    images = {board: check_micropython(stock_image(board), board, "test") for board in models}
    return site_files(assignments, images=images)


class Visitor:
    """One browser profile, and a host with the site."""

    def __init__(self, context, server):
        self.context = context
        self.server = server
        self.address = server.address + FOLDER.replace(" ", "%20")
        self.errors = []
        self.requests = []
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("console", self._note_crash)

    def _note_crash(self, message):
        if "crashed" in message.text or "Content Security" in message.text:
            self.errors.append(message.text)

    def publish(self, files):
        self.server.files = {FOLDER.replace(" ", "%20") + name: files[name] for name in files}

    def open(self, path=""):
        page = self.context.new_page()
        page.goto(self.address + path)
        driving.wait_until_ready(page)
        return page

    def play(self, seed=1):
        return driving.Table(self.open(f"?seed={seed}"))


@pytest.fixture
def visit(browser):
    """Every test also shows that the pages throw nothing, and ask nobody else for anything."""
    visitors = []
    with ExitStack() as stack:

        def make(files=None, script="", virtual_clock=True, **options):
            server = stack.enter_context(driving.serving({}))
            context = stack.enter_context(browser.new_context(**{"locale": "en-GB"} | options))
            context.add_init_script(driving.VIRTUAL_CLOCK * virtual_clock + script)
            visitors.append(Visitor(context, server))
            visitors[-1].publish(files or site(*SHORT))
            return visitors[-1]

        yield make
    for visitor in visitors:
        assert visitor.errors == []
        ours = (visitor.address, "blob:")
        assert [url for url in visitor.requests if not url.startswith(ours)] == []


def stored(page):
    """The toy's files in the browser's storage."""
    return page.evaluate(
        "JSON.parse(localStorage[`passbomb ${new URL('.', location).pathname}`]).files"
    )


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
