"""The bomb as a builder uses it: by itself, and through its hooks on the whole toy."""

import re
from contextlib import suppress

import pytest

from host_tests.support import QUICK, explosions, gaps, plain_toy, screen_toy, sounds, start
from passbomb.bomb import Bomb
from passbomb.settings.table import BY_KEY
from passbomb_tools.sim.board import VirtualBoard

HOOKS = ("when_lit", "when_ticked", "when_passed", "when_exploded", "when_over")
SILENT = (0, 0, 0)


def ctrl_c():
    raise KeyboardInterrupt


def by_run(bomb, board, ms):
    board.at(board.time_us + ms * 1000, ctrl_c)
    with suppress(KeyboardInterrupt):
        bomb.run()


def by_steps(bomb, board, ms):
    end_us = board.time_us + ms * 1000
    while board.time_us < end_us:
        board.spend(bomb.step() * 1000)


@pytest.fixture(params=[by_run, by_steps])
def loop(request):
    return request.param


@pytest.fixture
def board():
    """START is tapped after 100 ms."""
    board = VirtualBoard({}, seed=0)
    board.press(board.start, 50_000, after_us=100_000)
    return board


def listen_to(bomb, board):
    """Each hook that is called, and whether there was sound at that moment."""
    calls = []
    for name in HOOKS:
        setattr(bomb, name, lambda name=name: calls.append((name, board.outputs[-1].loudness > 0)))
    return calls


def fuse_ms(board):
    [explosion] = explosions(board)
    return explosion.begin - sounds(board)[0].begin


def test_a_round_calls_each_hook_once_its_sound_has_begun(board, loop):
    bomb = Bomb(board, **QUICK)
    calls = listen_to(bomb, board)
    board.press(board.start, 50_000, after_us=400_000)
    loop(bomb, board, 6_000)
    tick = ("when_ticked", True)
    assert calls == [
        *[("when_lit", True), tick, ("when_passed", False), tick, tick, tick, tick],
        *[("when_exploded", True), ("when_over", False)],
    ]
    assert (bomb.ticks, bomb.exploded, bomb.live) == (5, True, False)
    assert sounds(board)[0].begin - 100 < (1 if loop is by_run else 6)
    assert fuse_ms(board) == pytest.approx(3_000, abs=1.5)


@pytest.mark.parametrize("lit_again_after_ms", [100, 2_000])
def test_put_out_ends_the_round_once_and_in_silence(board, lit_again_after_ms):
    bomb = Bomb(board)
    by_steps(bomb, board, 500)
    calls = listen_to(bomb, board)
    bomb.put_out()
    bomb.put_out()
    assert (bomb.live, bomb.exploded) == (False, False)
    by_steps(bomb, board, lit_again_after_ms)
    bomb.light()
    assert calls == [("when_over", False), ("when_lit", True), ("when_ticked", True)]


def test_light_starts_a_burning_fuse_afresh_and_holding_still_puts_it_out(board, loop):
    bomb = Bomb(board, fuse_min=4, fuse_max=4)
    bomb.when_passed = bomb.light
    board.press(board.start, 50_000, after_us=2_000_000)
    board.press(board.start, 50_000, after_us=10_000_000)
    board.press(board.start, 3_100_000, after_us=11_000_000)
    loop(bomb, board, 20_000)
    [explosion] = explosions(board)
    assert explosion.begin == pytest.approx(6_003, abs=4)
    assert not bomb.exploded


def test_light_counts_from_the_call_however_long_ago_the_last_step_was():
    board = VirtualBoard({})
    bomb = Bomb(board, **QUICK)
    board.spend(2_000_000)
    bomb.light()
    by_steps(bomb, board, 6_000)
    assert fuse_ms(board) == pytest.approx(3_000, abs=1.5)


def test_a_slow_hook_delays_only_what_falls_due_while_it_runs(board, loop):
    bomb = Bomb(board, fuse_min=20, fuse_max=20, tempo="steady")
    bomb.when_lit = bomb.when_ticked = lambda: board.spend(123_456)
    loop(bomb, board, 23_000)
    assert gaps(sounds(board)) == pytest.approx([500] * 40, abs=1.5)
    assert fuse_ms(board) == pytest.approx(20_000, abs=1.5)


@pytest.mark.parametrize("hook", HOOKS)
def test_a_hook_that_raises_leaves_it_silent(board, loop, hook):
    bomb = Bomb(board, **QUICK)
    setattr(bomb, hook, lambda: 1 / 0)
    board.press(board.start, 50_000, after_us=855_000)  # in the second tick
    with pytest.raises(ZeroDivisionError):
        loop(bomb, board, 6_000)
    assert board.outputs[-1][1:] == SILENT
    assert not bomb.live


@pytest.mark.parametrize("after_ms", [105, 3_500])
def test_ctrl_c_leaves_it_silent(board, after_ms):
    by_run(Bomb(board, **QUICK), board, after_ms)
    assert sounds(board)[-1].end == pytest.approx(after_ms, abs=1)
    assert board.outputs[-1][1:] == SILENT


def test_a_child_who_taps_on_through_the_explosion_lights_nothing(board, loop):
    for tap in range(1, 30):
        board.press(board.start, 50_000, after_us=400_000 * tap)
    loop(Bomb(board, **QUICK), board, 20_000)
    assert sounds(board)[-1:] == explosions(board)


def test_one_bomb_gets_sounds_of_its_own_and_the_next_does_not(board, loop):
    bomb = Bomb(board, pitch=1000, **QUICK)
    bomb.tick_sound = [(10, 50, 255, 0)]
    bomb.explosion_sound = [(200, 80, 255, 255), (200, 40, 255, 255)]
    loop(bomb, board, 4_000)
    assert [sound.pitches for sound in sounds(board)] == [[500], [920]] * 2 + [[500], [800, 400]]
    assert Bomb(board).tick_sound != bomb.tick_sound


@pytest.mark.parametrize("key", ["fuse_min", "fuse_max", "tempo", "volume", "pitch"])
def test_it_takes_the_values_of_the_settings_and_names_any_other(board, key):
    row, widest = BY_KEY[key], {"fuse_min": 3, "fuse_max": 600}
    assert getattr(Bomb(board), key) == row.default
    for value in row.values:
        assert getattr(Bomb(board, **widest | {key: value}), key) == value
    beyond = [row.values[0] - 1, row.values[-1] + 1] if key != "tempo" else []
    for value in (*beyond, "10", 3.5, None, True):
        with pytest.raises(ValueError, match=f"{key} must be .*, not {value!r}"):
            Bomb(board, **widest | {key: value})


def test_the_shortest_fuse_must_not_be_above_the_longest(board):
    with pytest.raises(ValueError, match=r"fuse_min \(10\) must not be above fuse_max \(5\)"):
        Bomb(board, fuse_max=5)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("volume", 11, "volume must be a whole number from 0 to 3, not 11"),
        ("tempo", "fast", "tempo must be rising, steady or warning, not 'fast'"),
        ("fuse_min", 11, "fuse_min (11) must not be above fuse_max (5)"),
        ("tick_sound", [(8, 90, 255)], "steps of 4 whole numbers, not (8, 90, 255)"),
        ("tock_sound", (8, 90, 255, 255), "tock_sound must list steps of 4 whole numbers, not 8"),
        ("explosion_sound", [(8, 9, 9, 9), (0.1, 9, 9, 9)], "whole numbers, not (0.1, 9, 9, 9)"),
    ],
)
def test_a_slip_after_it_was_made_is_named_before_any_sound(board, loop, name, value, message):
    bomb = Bomb(board, fuse_min=3, fuse_max=5)
    setattr(bomb, name, value)
    with pytest.raises(ValueError, match=re.escape(message)):
        loop(bomb, board, 50)
    assert sounds(board) == []


@pytest.mark.parametrize("has_screen", [False, True])
def test_on_the_whole_toy_a_hook_that_raises_is_reported_and_the_hooks_stay(has_screen):
    toy = screen_toy(mode="timer") if has_screen else plain_toy(**QUICK)
    bomb = toy.supervisor.bomb
    calls = listen_to(bomb, toy.board)

    def fails_once():
        bomb.when_exploded = None
        raise KeyError("my own fault")

    bomb.when_exploded = fails_once
    start(toy, then_ms=8_000)
    [report] = toy.board.console
    assert "in fails_once" in report
    assert "my own fault" in report
    assert explosions(toy.board) == []
    calls.clear()
    start(toy, then_ms=1_000)
    start(toy, then_ms=6_000)
    assert {name for name, _ in calls} == set(HOOKS) - {"when_exploded"}
    assert toy.app.bomb is bomb
