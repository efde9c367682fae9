"""A round's sound, light and timing in the browser."""

from itertools import pairwise

import pytest

from dev.browser import SOUND_LOG
from host_tests.tools.web.conftest import PHONE, SHORT, set_hidden, site
from passbomb_tools.sounds.samples import all_samples

pytestmark = pytest.mark.slow

EXPLODING = "document.body.dataset.phase === 'exploding'"
FELT = """{
  window.felt = [];
  navigator.vibrate = () => felt.push("vibrate");
  const request = async (kind) => (felt.push(kind), { released: false });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
LAST_CONTEXT = "{ const A = AudioContext; AudioContext = function () { return a = new A(); } }"
# The audio clock follows the virtual one in jumps, as a phone's does.
JUMPY_AUDIO_CLOCK = """Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
  get: () => Math.floor(performance.now() / 40) * 0.04,
});"""
# When more than a thirtieth of the display changed.
LARGE_CHANGES = """{
  window.changes = [];
  let before = [];
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    const changed = image.data.filter((level, at) => at % 4 === 0 && level !== before[at]).length;
    if (changed > 8192 / 30) changes.push(performance.now());
    before = image.data.slice();
    put.call(this, image, x, y);
  };
}"""


def ms_to_the_boom(table):
    began = table.page.evaluate("performance.now()")
    table.wait(100_000, until=EXPLODING)
    return table.page.evaluate("performance.now()") - began


def test_ticks_are_even_though_timers_and_the_audio_clock_are_not(visit):
    settings = ("mode=timer", "tempo=steady", "fuse_min=9", "fuse_max=9")
    table = visit(site(*settings), SOUND_LOG + JUMPY_AUDIO_CLOCK).play()
    table.page.mouse.click(5, 300)
    table.page.wait_for_timeout(300)  # for the real loudspeaker to wake
    table.press(then_ms=0)
    for stall in range(0, 120, 2):
        table.page.evaluate(f"stall({stall}), advance(48)")

    sounds = table.page.evaluate("sounds")
    assert len(sounds) >= 12
    assert all(sound["when"] > sound["asked"] for sound in sounds)
    gaps = [later["when"] - sound["when"] for sound, later in pairwise(sounds)]
    assert gaps == pytest.approx([0.5] * len(gaps), abs=0.002)


def test_the_sounds_are_the_loudspeakers_samples(visit):
    table = visit(site(*SHORT, "mode=timer", "tempo=steady", "sounder=active"), SOUND_LOG).play()
    table.light()
    table.wait_for_the_boom()

    samples = [all_samples()[name] for name in ["tick", "tock"] * 3 + ["explosion"]]
    lengths = [sound["seconds"] for sound in table.page.evaluate("sounds")]
    assert lengths == pytest.approx([len(sample.data) / sample.rate for sample in samples])


def test_the_spark_flashes_with_each_tick_even_when_muted(visit):
    table = visit(site(*SHORT, "mode=timer", "tempo=steady", "volume=0"), SOUND_LOG).play()
    table.page.keyboard.press("Space")
    lit = table.page.evaluate(
        "Array.from({ length: 180 }, () => (advance(16), +spark.style.getPropertyValue('--light')))"
    )
    assert sum(now > before for before, now in pairwise([0, *lit])) == 6
    assert table.page.evaluate("sounds") == []


def test_it_keeps_the_display_on_and_vibrates_at_the_explosion(visit):
    table = visit(script=FELT, **PHONE).play()
    table.page.hover("#start")
    table.page.mouse.down()
    assert table.page.evaluate("felt") == []  # WebKit grants it only as the finger lifts
    table.page.mouse.up()
    table.wait(1300)
    table.light()
    assert table.page.evaluate("felt") == ["screen"]
    table.wait_for_the_boom()
    assert table.page.evaluate("felt") == ["screen", "vibrate"]


@pytest.mark.parametrize(
    ("script", "notices"),
    [
        (FELT, 0),
        ("delete Navigator.prototype.wakeLock", 1),
        (FELT + "navigator.standalone = true; delete window.cookieStore", 1),
    ],
    ids=["granted", "missing", "Home Screen app before iOS 18.4"],
)
def test_it_says_once_that_the_phone_may_lock(visit, script, notices):
    table = visit(script=script, **PHONE).play()
    table.play_round()
    assert table.page.locator("#notices button", has_text="screen on").count() == notices
    table.page.evaluate("notices.replaceChildren()")
    table.play_round()
    assert table.page.locator("#notices button").count() == 0


def test_a_hidden_tab_pauses_the_round_until_someone_taps(visit):
    table = visit(site("fuse_min=9", "fuse_max=9"), **PHONE).play()
    page = table.page
    table.light()
    whole = ms_to_the_boom(table)
    table.wait_for_the_boom()
    table.press()
    table.light()

    set_hidden(page, True)
    table.wait(60_000)
    set_hidden(page, False)
    table.wait(60_000)
    assert table.phase == "ticking"
    page.tap("#pause")
    page.wait_for_function("() => (advance(16), spark.classList.contains('lit'))")

    assert whole - 800 < ms_to_the_boom(table) <= whole


def test_hidden_between_rounds_it_goes_on_with_a_new_audio_context(visit):
    table = visit(script=LAST_CONTEXT).play()
    table.press()
    table.page.evaluate("window.before = a")
    set_hidden(table.page, True)
    set_hidden(table.page, False)
    table.light()
    table.page.wait_for_function("() => before.state === 'closed' && a.state === 'running'")


def test_an_interrupted_loudspeaker_pauses_the_round(visit):
    table = visit(script=LAST_CONTEXT).play()
    table.light()
    table.page.wait_for_function("() => a.state === 'running'")
    table.page.evaluate("a.suspend()")
    table.page.wait_for_selector("#pause[open]")
    table.wait(10_000)
    assert table.phase == "ticking"

    table.page.keyboard.press("Space")
    table.page.wait_for_function(f"() => (advance(200), {EXPLODING})")
    assert table.page.evaluate("a.state") == "running"


def test_a_frozen_browser_does_not_explode_on_waking(visit):
    table = visit(site("fuse_min=9", "fuse_max=9")).play()
    table.light()
    table.page.evaluate("stall(3_600_000)")
    assert ms_to_the_boom(table) > 7_000


def test_no_large_area_flashes_more_than_three_times_a_second(visit):
    table = visit(script=LARGE_CHANGES).play()
    table.play_round()
    for _ in range(30):
        table.press("ArrowRight", held_ms=32, then_ms=32)

    changes = table.page.evaluate("changes")
    assert len(changes) > 12
    assert min(seventh - first for first, seventh in zip(changes, changes[6:], strict=False)) > 1000


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_stills_the_explosion_and_the_confetti(visit, motion, moves):
    files = site(*SHORT, "rounds=1", "players=2")
    table = visit(files, LARGE_CHANGES, reduced_motion=motion).play()
    table.light()
    table.page.evaluate("changes.length = 0")
    table.wait(10_000, until=EXPLODING)
    animation = table.page.evaluate("getComputedStyle(blast.lastElementChild).animationName")
    table.wait(1_500)

    assert (
        table.page.locator("#blast").bounding_box() == {"x": 0, "y": 0} | table.page.viewport_size
    )
    assert "BOOM" in table.caption
    assert (animation != "none") == moves
    assert (table.page.evaluate("changes.length") > 1) == moves

    table.wait_for_the_boom()
    table.press()
    assert "wins!" in table.shown
    assert (
        table.page.evaluate("getComputedStyle(confetti.firstChild).animationName") != "none"
    ) == moves
