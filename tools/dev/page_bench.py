"""Measures the play page in Chromium: `python -m dev.page_bench`.

docs/contribute/figures.md has the method and the figures.
"""

import gzip
import json
import re
import statistics
import sys
import time
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from dev.browser import (
    SOUND_LOG,
    VIRTUAL_CLOCK,
    Table,
    chromium,
    serving,
    wait_until_ready,
)
from passbomb.bomb.fuse import gap_ms
from passbomb_tools.web import libraries
from passbomb_tools.web.site import site_files

VISITS = 9
FUSE_SECONDS = 60
WARM_UP_ROUNDS = 50  # until every screen has been seen, and the browser has compiled its code
ROUNDS = 200
NOISE_KB = 20  # which is 100 bytes a round

# What it has compiled, and the timings that it logs.
_THE_BROWSERS_OWN = re.compile("code|hidden|object shape|native: (system /|.*Timing)")
_FIRST_PICTURE = """addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  window.readyMs ??= performance.now();
}).observe(caption, { childList: true }));"""
# From within the page, since each call from outside leaves something in its heap.
_PLAY_ROUNDS = """async (count) => {
  const key = (type) => dispatchEvent(new KeyboardEvent(type, { key: " ", code: "Space" }));
  while (count--) {
    do {
      key("keydown"), advance(60), key("keyup"), advance(1300);
    } while (document.body.dataset.phase !== "ticking");
    advance(5000);
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
# Stands in for the runtime's module, and lets the benchmark reach the interpreter.
_SPY = b"""import { loadMicroPython as load } from "./runtime.js";
export const loadMicroPython = async (options) => (window.python = await load(options));"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None

    def __str__(self) -> str:
        target = "" if self.most is None else f"at most {self.most:g} {self.unit}"
        return f"{self.name:52}{self.value:8.2f} {self.unit:4}{target}"

    @property
    def is_missed(self) -> bool:
        return self.most is not None and self.value > self.most


def download() -> list[Figure]:
    """What the first visit fetches and keeps: all but the images and the libraries."""
    fetched = [data for name, data in site_files().items() if f"/{libraries.PREFIX}" not in name]
    size = sum(min(len(data), len(gzip.compress(data, 6))) for data in fetched)
    return [Figure("Download, compressed", size / 1000, "kB", 700)]


def readiness(browser: Browser) -> list[Figure]:
    times = []
    with serving(site_files()) as server:
        for _ in range(VISITS):
            time.sleep(1)  # for the last visitor's processes to end
            with browser.new_context() as context:
                page = context.new_page()
                page.add_init_script(_FIRST_PICTURE)
                page.goto(server.address)
                times.append(page.wait_for_function("() => window.readyMs").json_value())
    return [
        Figure("First visit to the first picture, median", statistics.median(times), "ms"),
        Figure("First visit to the first picture, worst", max(times), "ms", 1000),
    ]


def ticks(browser: Browser) -> list[Figure]:
    """One round in real time. A sound that was scheduled too late counts from when it was."""
    fuse_ms = FUSE_SECONDS * 1000
    plan = [0]
    while (due := plan[-1] + gap_ms("rising", plan[-1], fuse_ms)) < fuse_ms:
        plan.append(due)
    plan.append(fuse_ms)
    settings = ("mode=timer", f"fuse_min={FUSE_SECONDS}", f"fuse_max={FUSE_SECONDS}")
    with serving(site_files(settings)) as server, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(SOUND_LOG)
        page.goto(server.address)
        wait_until_ready(page)
        page.wait_for_timeout(1000)
        page.keyboard.press("Space", delay=60)
        page.wait_for_timeout(fuse_ms + 1000)
        sounds = page.evaluate("sounds")
    if len(sounds) != len(plan):
        raise RuntimeError(f"{len(sounds)} sounds were scheduled, and {len(plan)} planned")
    heard = [1000 * max(sound["when"], sound["asked"]) for sound in sounds]
    worst = max(abs(at - heard[0] - due) for at, due in zip(heard, plan, strict=True))
    return [Figure(f"Worst of {len(plan) - 1} ticks and the boom, off the plan", worst, "ms", 2)]


def memory(browser: Browser) -> list[Figure]:
    files = site_files(("fuse_min=3", "fuse_max=3", "rounds=5", "players=2"))
    (runtime,) = (name for name in files if name.endswith("/micropython.js"))
    files |= {runtime.replace("micropython", "runtime"): files[runtime], runtime: _SPY}
    with serving(files) as server, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(VIRTUAL_CLOCK)
        page.goto(server.address + "?seed=1")
        Table(page).play_round()
        used = []
        for count in (WARM_UP_ROUNDS, ROUNDS):
            page.evaluate(_PLAY_ROUNDS, count)
            used.append(_memory_used(page))
    before, after = used
    return [
        Figure(f"Growth over {ROUNDS} rounds: {name}", (after[name] - size) / 1000, "kB", NOISE_KB)
        for name, size in before.items()
    ]


def _memory_used(page: Page) -> dict[str, int]:
    page.wait_for_timeout(2500)  # the last sounds end in real time
    page.evaluate("python.runPython('import gc; gc.collect()')")  # it collects on returning
    return {
        "Python's heap": page.evaluate("python.pyimport('gc').mem_alloc()"),
        # A large allocation lands behind all others, so its address is the size of C's heap.
        "the runtime's heap": page.evaluate(
            "{ const c = python._module, at = c._malloc(4 << 20); c._free(at); at }"
        ),
        "JavaScript's objects": _object_bytes(page),
    }


def _object_bytes(page: Page) -> int:
    """From a snapshot of the heap. Its total would swing with the browser's own doings."""
    chunks: list[str] = []
    session = page.context.new_cdp_session(page)
    session.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    session.send("HeapProfiler.takeHeapSnapshot")
    session.detach()  # or the next snapshot would count this one's tools
    heap = json.loads("".join(chunks))
    meta = heap["snapshot"]["meta"]
    fields, kinds, names = meta["node_fields"], meta["node_types"][0], heap["strings"]
    columns = (heap["nodes"][fields.index(f) :: len(fields)] for f in ("type", "name", "self_size"))
    return sum(
        size
        for kind, name, size in zip(*columns, strict=True)
        if not _THE_BROWSERS_OWN.match(f"{kinds[kind]}: {names[name]}")
    )


def main() -> int:
    with chromium() as browser:
        print(f"Chromium {browser.version}. This takes about three minutes.", flush=True)
        figures = download() + readiness(browser) + ticks(browser) + memory(browser)
    print(*figures, sep="\n")
    missed = [figure.name for figure in figures if figure.is_missed]
    print("\nNot reached: " + "; ".join(missed) if missed else "\nEvery figure is reached.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
