"""A beginner's slips, as `passbomb play FILE.py` names them."""

import re

import pytest

IMPORTS = """\
from machine import PWM, Pin
from neopixel import NeoPixel
from passbomb.bomb import Bomb
from passbomb.pico.boot import start
from passbomb.simple_board import SimpleBoard
async def later(): pass
"""
BOMB = "bomb = Bomb(SimpleBoard(button=14, buzzer=16, led=18), fuse_min=3, fuse_max=5)"
RUN = "bomb.run()"


@pytest.fixture
def play(passbomb, tmp_path):
    def play_lines(*lines):
        path = tmp_path / "mine.py"
        path.write_text(IMPORTS + "\n".join(lines), encoding="utf-8")
        return passbomb("play", path, "--demo", "--seed", 1)

    return play_lines


def assert_stops(outcome, at_line, message):
    status, _, err = outcome
    assert status == 1
    assert re.findall(r"line \d+, in .*\n +(.*)", err)[-1] == at_line
    assert message in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("bomb.when_explode = print", "no when_explode. Did you mean when_exploded?"),
        ("bomb.volumen = 1", "Did you mean volume?"),
        ("bomb.boom = print", "Its hooks are when_lit, when_ticked, when_passed"),
        ("bomb.when_exploded = print()", "not None. Write the function's name without brackets"),
        ("bomb.when_lit = 'Go!'", "when_lit must be a function, not 'Go!'"),
        ("bomb.when_over = lambda bomb: 0", "when_over must be a function that needs no arguments"),
        ("bomb.when_over = later", "cannot await"),
        ("bomb.volume = 11", "volume must be a whole number from 0 to 3, not 11"),
        ("bomb.fuse_max = 601", "fuse_max must be a whole number from 3 to 600, not 601"),
        ("bomb.tick_sound = [(8, 90, 255)]", "steps of 4 whole numbers, not (8, 90, 255)"),
        ("bomb.tick_sound = (8, 90, 255, 255)", "such as [(8, 90, 255, 255)], not (8, 90"),
        ("bomb.tick_sound = [(0.1, 90, 255, 255)]", "whole numbers, not (0.1, 90, 255, 255)"),
        ("bomb.tock_sound = None", "tock_sound must be a list of steps"),
        ("bomb.tock_sound = [(8, 4000, 9, 9)]", "pitch in tock_sound must be from 0 to 1000"),
        ("bomb.explosion_sound = [(8, 90, 256, 0)]", "loudness in explosion_sound must be from"),
        ("Pin(18).on()", "GP18 is the bomb's LED"),
        ("Pin(14).irq(print)", "GP14 is the bomb's button"),
    ],
)
def test_a_slip_is_named_at_its_own_line(play, slip, message):
    assert_stops(play(BOMB, slip, RUN), slip, message)


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("lamp = Pin(18, Pin.OUT, value=0)", "GP18 is the bomb's LED"),
        ("switch = Pin(14, Pin.IN)", "GP14 is the bomb's button"),
        ("servo = PWM(Pin(16), freq=50)", "GP16 is the bomb's buzzer"),
        ("NeoPixel(Pin(18), 4).write()", "GP18 is the bomb's LED"),
        ("servo = PWM(Pin(17), freq=50)", "GP17 shares its frequency with the bomb's buzzer"),
        ("servo = PWM(0, freq=50)", "GP0 shares its frequency with the bomb's buzzer"),
    ],
)
def test_a_shared_pin_is_named_whichever_takes_it_first(play, part, message):
    assert_stops(play(part, BOMB, RUN), BOMB, message)
    assert_stops(play(BOMB, part, RUN), part, message)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("Pin(15, Pin.OUT)", "GP15 is the bomb's pin_select"),
        ("toy.bomb.when_lid = id", "when_lit?"),
    ],
)
def test_the_whole_toy_gets_the_same_care(play, slip, message):
    assert_stops(play("toy = start()", slip, "toy.run()"), slip, message)


def test_a_fuse_that_a_hook_has_crossed_is_not_lit(play):
    outcome = play(BOMB, "def longer(): bomb.fuse_min += 3", "bomb.when_over = longer", RUN)
    assert_stops(outcome, RUN, "fuse_min (6) must not be above fuse_max (5)")
    assert outcome.out.count("It ticks") == 1


def test_what_only_looks_like_a_slip_plays(play):
    status, out, err = play(
        "class Counting(Bomb): pass",
        "Counting(SimpleBoard(14, 16, 18)).score = 0",
        BOMB,
        "bomb.fuse_min = 6; bomb.volume = 1; bomb.fuse_max = 6",
        "bomb.when_lit = print; bomb.when_lit = None",
        "bomb.when_ticked = lambda pin=14: Pin(pin).value()",
        "bomb.tick_sound = []; bomb.tock_sound = [[8, 90, 255, 255]]",
        "bomb.explosion_sound = Bomb.explosion_sound",
        "Pin(17, Pin.OUT).on()",
        RUN,
    )
    assert (status, err, out.count("BOOM after 6.0 s")) == (0, "", 3)
