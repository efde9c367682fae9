"""Each example, played on the real SimpleBoard and the stand-in Pico."""

import ast
from itertools import pairwise

import pytest

from host_tests.firmware.test_layers import imported
from host_tests.support import explosions, gaps, sounds
from passbomb_tools import sources
from passbomb_tools.sim.program import Program

EXAMPLES = sources.FIRMWARE / "examples"
BUZZER, LED = 16, 18
SHORT_FUSE = 5  # a seed


def played(name, taps=(1_000,), ms=20_000):
    program = Program(EXAMPLES / name, seed=SHORT_FUSE)
    for at_ms in taps:
        program.tap(at_ms)
    program.run(ms)
    return program


def test_the_five_lines_play_a_round_on_time(capsys):
    program = played("five_lines.py")
    *ticks, explosion = sounds(program)
    assert 1_000 < ticks[0].begin < 1_001
    assert gaps(ticks)[:3] == pytest.approx([750, 733, 717], abs=0.5)
    assert max(tick.length for tick in ticks) < 25
    assert explosion.begin - ticks[0].begin == pytest.approx(program.bomb._fuse.length_ms, abs=0.5)
    assert 1_800 < explosion.length < 2_000
    assert capsys.readouterr().out == "Boom!\n"
    assert set(program.chip.levels) == {14, BUZZER, LED}


def test_own_sound():
    heard = sounds(played("own_sound.py"))
    assert [sound.pitches for sound in heard[:2]] == [[3600, 4000, 4400]] * 2
    assert [sound.pitches for sound in heard[-4:]] == [[2400], [2280], [2120], [2000]]


def test_rumble_lasts_as_long_as_the_explosion_and_ctrl_c_ends_it():
    program = played("rumble.py")
    [explosion] = explosions(program)
    times = [ms for ms, _ in program.history[13]]
    assert program.values(13) == [0, 1, 0]
    assert times[1:] == pytest.approx([explosion.begin, explosion.end], abs=1)
    stopped = played("rumble.py", ms=explosion.begin + 500)
    assert stopped.values(13) == [0, 1]
    assert stopped.chip.is_low(13)


def test_ten_seconds_count_from_the_last_pass():
    [explosion] = explosions(played("ten_seconds.py", (1_000, 9_000, 18_000), ms=31_000))
    assert explosion.begin == pytest.approx(28_000, abs=1)


def test_colours_change_at_each_pass_and_end_dark():
    *colours, last = played("colours.py", range(1_000, 9_000, 400)).values(2)
    assert len(colours) == 20
    assert len({colour for [colour] in colours}) == 4
    assert last == [(0, 0, 0)]


def test_with_asyncio_the_bomb_and_the_other_work_both_keep_time():
    program = played("with_asyncio.py")
    *ticks, explosion = sounds(program)
    assert 1_000 < ticks[0].begin < 1_007
    assert explosion.begin - ticks[0].begin == pytest.approx(program.bomb._fuse.length_ms, abs=1.5)
    blinks = [ms for ms, _ in program.history[13][1:]]
    assert [b - a for a, b in pairwise(blinks)] == pytest.approx([1_000] * 19, abs=2)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_each_is_short_says_what_to_wire_and_falls_silent_at_ctrl_c(path):
    source = path.read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 32
    assert "Wire " in ast.get_docstring(ast.parse(source))
    program = played(path.name, ms=1_012)
    assert sounds(program)[0].end == pytest.approx(1_012, abs=1)
    assert all(map(program.chip.is_low, (BUZZER, LED)))


def test_package_json_lists_just_what_the_five_lines_import():
    needed, waiting = set(), [EXAMPLES / "five_lines.py"]
    while waiting:
        for name in imported(ast.parse(waiting.pop().read_bytes())):
            parts = name.split(".")
            for depth in range(1, len(parts) + 1):
                stem = "/".join(parts[:depth])
                found = {f"{stem}.py", f"{stem}/__init__.py"} & sources.modules().keys() - needed
                needed |= found
                waiting += [sources.FIRMWARE / path for path in found]
    assert sources.library_files().keys() == needed
