"""The play page as a family uses it."""

import io
from itertools import groupby

import pytest
from PIL import Image

from dev.browser import TAP_MS, UNHURRIED_MS
from host_tests.tools.web.conftest import PHONE, SHORT, site
from host_tests.tools.web.test_keeping import FULL
from passbomb.settings.table import LANGUAGES
from passbomb.storage import SEEN_FILE, SEEN_HEADER
from passbomb_tools import sources
from passbomb_tools.deploy.bundle import user_files
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import Display, frame_image
from passbomb_tools.sim.toy import Toy
from passbomb_tools.web.words import words_of

pytestmark = pytest.mark.slow

LIT_PIXELS = """[...pixels.getContext("2d").getImageData(0, 0, 128, 64).data]
  .filter((_, at) => at % 4 === 0).map((red) => (red ? 255 : 0))"""


def test_space_alone_plays_a_whole_game_and_a_rematch(visit):
    table = visit(site(*SHORT, "rounds=3", "names=Zoë, Łukasz")).play()
    assert "2 players" in table.caption

    for _ in range(3):
        table.play_round()

    assert table.caption.splitlines()[0] in ("Zoë wins!", "Łukasz wins!")
    table.light()


class SeededAsInTheBrowser(VirtualBoard):
    """CPython's generator is another one, so this is handed the numbers of MicroPython's."""

    def random_bits(self, count):
        assert count == 24
        return self.draws.pop(0)


def micropython_draws(page, seed):
    return page.evaluate(
        """async (seed) => {
          const runtime = document.querySelector("link[href$='/micropython.js']").href;
          const random = (await (await import(runtime)).loadMicroPython()).pyimport("random");
          random.seed(seed);
          return Array.from({ length: 500 }, () => random.getrandbits(24));
        }""",
        seed,
    )


def test_one_seed_gives_the_same_pixels_as_under_cpython(visit):
    settings = ("language=de", "players=3", "rounds=4", "fuse_min=4", "fuse_max=4")
    visitor = visit(site(*settings))
    files = sources.data_files() | user_files(settings, []) | {SEEN_FILE: SEEN_HEADER}
    board = SeededAsInTheBrowser(files, None, Display())
    with visitor.open("setup.html") as idle:  # a second runtime would upset a running one
        board.draws = micropython_draws(idle, 7)
    toy, table = Toy(board), visitor.play(seed=7)
    toy.run(UNHURRIED_MS)

    seen = set()
    for press in range(16):
        in_browser = bytes(table.page.evaluate(LIT_PIXELS))
        assert in_browser == frame_image(toy.frame()).convert("L").tobytes(), table.caption
        seen.add(in_browser)
        if table.phase == "ticking":
            table.wait_for_the_boom()
            toy.run(10_000, until=lambda: not toy.app.bomb.live)
            toy.run(UNHURRIED_MS)
        else:
            select = press % 3 == 0 and "Wer" in table.caption  # some other loser
            table.press("ArrowRight" if select else "Space", then_ms=1700)
            toy.tap(board.select if select else board.start, TAP_MS, 1700)
    assert len(seen) >= 12


@pytest.mark.parametrize("code", LANGUAGES)
def test_it_starts_in_the_browsers_language_and_has_the_rules(visit, code):
    table = visit(locale=f"{code}-CH", viewport={"width": 320, "height": 480}).play()
    page, words = table.page, words_of(code)

    assert page.get_attribute("html", "lang") == code
    assert f"START: {words['screen.play']}" in table.caption
    assert page.evaluate("tools.scrollWidth <= tools.clientWidth")
    table.click("#open-menu", "#open-rules")
    assert words["paper.categories.shaken.rule"] in page.text_content("#rules")
    assert page.locator("#rules .original b").all_text_contents() == [
        words[f"screen.{face}"] for face in ("tick", "tick-tack", "bomb")
    ]
    assert words["screen.game_junior_note"] in page.text_content("#rules")
    assert words["play.button_rules.0"] in page.text_content("#rules")
    assert words["play.steps.3"] in page.text_content("#rules")


def test_an_unknown_language_gets_english(visit):
    assert visit(locale="ja-JP").open().get_attribute("html", "lang") == "en"


def test_a_slide_clicker_plays_a_round_wherever_the_focus_is(visit):
    table = visit(site(*SHORT, "categories=asked", "names=Ada, Ben")).play()
    table.page.focus("#open-menu")
    table.press("PageDown")
    table.press("PageDown")
    table.wait_for_the_boom()
    suggested = table.page.text_content(".rows [aria-current=true]")
    table.press("PageUp")
    table.press("PageDown")

    assert f"{suggested}0" in table.rows
    assert "Round 2/13" in table.shown


def touch(page, kind, *points):
    session = page.touches = getattr(page, "touches", None) or page.context.new_cdp_session(page)
    fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def middle_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("hand", ["finger", "mouse", "key"])
def test_holding_start_stops_the_round(visit, hand):
    table = visit(site(), **PHONE if hand == "finger" else {}).play()
    page = table.page
    table.light()

    if hand == "finger":
        touch(page, "touchStart", middle_of(page, "#start"))
    elif hand == "mouse":
        page.hover("#start")
        page.mouse.down()
    else:
        page.keyboard.down("Space")
    table.wait(2_800)
    assert table.phase == "ticking"
    table.wait(600)

    assert table.phase == "waiting"
    assert "Phew" in table.caption


def test_each_tap_is_one_press_however_it_is_made(visit):
    table = visit(site(*SHORT, "players=5"), **PHONE).play()
    page = table.page
    table.click("#open-menu", "#show-preview")
    table.light()
    table.wait_for_the_boom()
    taps = (
        lambda: page.tap("#toy-select"),
        lambda: page.click("#toy-select"),
        lambda: page.evaluate("document.getElementById('toy-select').click()"),  # a screen reader
        lambda: page.keyboard.press("s"),
        lambda: page.keyboard.press("PageUp"),
    )
    shown = [table.caption]
    for tap in taps:
        tap()
        table.wait(400)
        shown.append(table.caption)
    assert len(set(shown)) == 5
    assert shown[-1] == shown[0]


def test_a_pinch_a_double_tap_and_a_long_press_do_nothing(visit):
    table = visit(**PHONE).play()
    page, before = table.page, table.caption
    x, y = middle_of(page, "#view")

    touch(page, "touchStart", (x - 10, y), (x + 10, y))
    for spread in range(20, 150, 10):
        touch(page, "touchMove", (x - spread, y), (x + spread, y))
    touch(page, "touchEnd")
    for _ in range(2):
        page.touchscreen.tap(x, y)
    menu = "new MouseEvent('contextmenu', { bubbles: true, cancelable: true })"
    assert not page.evaluate(f"document.getElementById('start').dispatchEvent({menu})")
    table.wait(1000)

    assert page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]
    assert table.caption == before


def test_tab_reaches_every_control_and_space_is_start_again_after_a_dialog(visit):
    table = visit().play()
    page = table.page
    reached = []
    for _ in range(5):
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.id"))
    assert reached == ["start", "open-players", "open-game", "open-decks", "open-menu"]
    before = table.shown
    table.press()
    assert page.is_visible("#menu")
    table.press()  # on the button that closes it
    page.wait_for_function("() => document.activeElement === document.body")
    assert table.shown == before

    table.light()


def edges_of(page, parts):
    """They must be in the window, large enough for a finger, and clear of each other."""
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    boxes = [page.locator(part).bounding_box() for part in parts]
    edges = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in boxes]
    for at, (left, top, right, bottom) in enumerate(edges):
        assert 0 <= left <= right - 44 <= width - 44, parts[at]
        assert 0 <= top <= bottom - 44 <= height - 44, parts[at]
        for other in edges[:at]:
            assert left >= other[2] or right <= other[0] or top >= other[3] or bottom <= other[1]
    return edges


@pytest.mark.parametrize(
    ("width", "height", "ratio"),
    [(320, 568, 2), (412, 780, 2.625), (568, 320, 2), (844, 340, 3), (1920, 1080, 1)],
)
def test_it_fits_and_the_preview_has_the_toys_even_pixels(visit, width, height, ratio):
    size = {"width": width, "height": height}
    table = visit(script=FULL, viewport=size, device_scale_factor=ratio).play()
    page, tools = table.page, ["#open-players", "#open-game", "#open-decks", "#open-menu"]
    table.play_round()  # it cannot be saved, which brings up a notice
    edges_of(page, ["#view", "#start", "#undo", "#notices", *tools])
    assert not page.is_visible("#toy-start")

    table.click("#open-menu", "#show-preview")
    edges = edges_of(page, ["#pixels", "#toy-start", "#toy-select", "#notices", *tools])
    scale = round((edges[0][2] - edges[0][0]) * ratio / 128)
    shot = Image.open(io.BytesIO(page.screenshot())).convert("L")
    left, _, right, bottom = (round(edge * ratio) for edge in edges[0])
    left, right = left + 1, right - 1  # the very edge is blended with what lies behind it
    through_the_keys = bottom - 4 * scale
    row = shot.crop((left, through_the_keys, right, through_the_keys + 1)).tobytes()
    runs = [len(list(run)) for _, run in groupby(row)][1:-1]
    assert len(runs) > 5
    assert [run for run in runs if run % scale] == []
