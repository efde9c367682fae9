"""`passbomb play FILE.py`"""

import re

import pytest

from host_tests.support import explosions
from passbomb_tools import sources
from passbomb_tools.sim import picture, window
from passbomb_tools.sim.program import Program
from passbomb_tools.sim.window import pygame

QUICK_BOMB = """\
import time
from machine import PWM, Pin
from passbomb.bomb import Bomb
from passbomb.simple_board import SimpleBoard
bomb = Bomb(SimpleBoard(button=2, buzzer=3), fuse_min=3, fuse_max=4)
"""


@pytest.fixture
def written(tmp_path):
    def write(source, name="mine.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return write


def test_the_demonstration_tells_three_rounds_and_what_her_pins_do(passbomb, written):
    path = written(
        QUICK_BOMB
        + "lamp, servo = Pin('LED', Pin.OUT), PWM(Pin(7), freq=50)\n"
        + "bomb.when_ticked = lamp.toggle\n"
        + "bomb.when_exploded = lambda: servo.duty_ns(2_000_000)\n"
        + "bomb.when_over = lambda: servo.duty_u16(0)\n"
        + "bomb.run()\n"
    )
    status, out, err = outcome = passbomb("play", path, "--demo", "--seed", 1)
    assert (status, err) == (0, "")
    assert len(re.findall(r"BOOM after [34]\.\d s", out)) == 3
    assert out.count("GP7 pulses at 50 Hz, on for 10% of the time") == 3
    assert "GP25 on" in out
    assert not re.search(r"GP[23]\b", out)
    assert passbomb("play", path, "--demo", "--seed", 1) == outcome


@pytest.mark.parametrize("screen", ["auto", "none"])
def test_the_whole_toy_runs_with_the_hooks_of_its_main_py(passbomb, written, screen):
    source = sources.main_script().decode().replace("# Your own hooks go here, such as: ", "")
    settings = ("--set", "fuse_min=3", "--set", "fuse_max=3", "--set", f"screen={screen}")
    status, out, _ = passbomb("play", written(source, "main.py"), "--demo", *settings)
    assert (status, out.count("Boom!"), out.count("BOOM after 3.0 s")) == (0, 3, 3)
    assert "GP" not in out


@pytest.mark.parametrize(
    ("source", "lines", "error"),
    [
        (QUICK_BOMB + "bomb.when_lit = lambda: mottor.on()\nbomb.run()", [7, 6], "NameError"),
        (QUICK_BOMB.replace("fuse_max=4", "volume=11"), [5], "ValueError: volume must be"),
        (QUICK_BOMB + "bomb.run(", [6], "SyntaxError"),
        (QUICK_BOMB + "Pin(99, Pin.OUT)", [6], "ValueError: invalid pin"),
        (
            sources.main_script().decode().replace("# Your", "toy.bomb.when_lit = lambda: 1 / 0 #"),
            [5, 4],
            "ZeroDivisionError",
        ),
    ],
)
def test_a_fault_gets_her_traceback_and_not_ours(passbomb, written, source, lines, error):
    path = written(source)
    status, _, err = passbomb("play", path, "--demo", "--set", "screen=none")
    assert status == 1
    assert re.findall(r'File "(.*)", line (\d+)', err) == [(str(path), str(n)) for n in lines]
    assert err.splitlines()[-1].startswith(error)


@pytest.mark.parametrize("ending", ["", "while True:\n    time.sleep(1)"])
def test_a_program_that_never_runs_its_bomb_ends_with_a_hint(passbomb, written, ending):
    status, out, _ = passbomb("play", written(QUICK_BOMB + ending), "--demo")
    assert status == 0
    assert "no bomb has gone off" in out


def test_the_demonstration_tells_every_pixel_of_a_strip(passbomb, written):
    path = written(
        QUICK_BOMB
        + "from neopixel import NeoPixel\n"
        + "strip = NeoPixel(Pin(9), 4)\n"
        + "for index in (0, 1, 3):\n"
        + "    strip[index] = (0, 40, 0)\n"
        + "    strip.write()\n"
    )
    assert re.findall("GP9 shows (.*)", passbomb("play", path, "--demo").out) == [
        "(0, 40, 0), 3 x (0, 0, 0)",
        "2 x (0, 40, 0), 2 x (0, 0, 0)",
        "2 x (0, 40, 0), (0, 0, 0), (0, 40, 0)",
    ]


def test_a_program_that_has_run_takes_no_more_taps_or_runs(written):
    program = Program(written(QUICK_BOMB + "Pin(9, Pin.OUT).on()\nbomb.run()"))
    program.run(ms=100)
    for go_on in (lambda: program.tap(at_ms=1_000), lambda: program.run(ms=9_000), program.run):
        with pytest.raises(RuntimeError, match="has already run"):
            go_on()
    assert program.values(9) == [0, 1]


def test_the_values_of_the_bombs_own_pin_are_refused_rather_than_empty(written):
    program = Program(written(QUICK_BOMB))
    program.run()
    with pytest.raises(ValueError, match="GP3 is the bomb's"):
        program.values(3)


def test_it_imports_what_lies_beside_it_and_writes_nothing_there(passbomb, written, tmp_path):
    written("open('score.txt', 'w').close()\nprint('from beside')", "beside.py")
    assert "from beside" in passbomb("play", written("import beside"), "--demo").out
    assert sorted(path.name for path in tmp_path.iterdir()) == ["beside.py", "mine.py"]


def test_what_is_no_program_is_refused(passbomb, written, tmp_path):
    for arguments in (
        [tmp_path / "missing.py"],
        [written("a,b", "deck.csv")],
        [written(""), "--record", tmp_path],
    ):
        status, _, err = passbomb("play", *arguments)
        assert status == 2
        assert "Traceback" not in err


def test_the_window_takes_keys_and_shows_a_lamp_for_her_pin(written, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    program = Program(written(QUICK_BOMB + "bomb.when_over = Pin(9, Pin.OUT).on\nbomb.run()"))
    shown = window.ProgramWindow(program)
    shown.wait_for_frame = lambda: 100
    lamp = []

    def post(kind, key):
        return lambda: pygame.event.post(pygame.event.Event(kind, key=key))

    program.at(200, post(pygame.KEYDOWN, pygame.K_SPACE))
    program.at(200, post(pygame.KEYUP, pygame.K_SPACE))
    for ms in (1_000, 7_000):
        program.at(ms, lambda: lamp.append(pygame.display.get_surface().get_at((36, 28))[:3]))
    program.at(7_100, post(pygame.KEYDOWN, pygame.K_ESCAPE))
    shown.run()
    assert len(explosions(program)) == 1
    assert lamp == [picture.LAMP_OFF, picture.LAMP_ON]
