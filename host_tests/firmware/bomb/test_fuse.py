from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.support import (
    QUICK,
    board_with,
    explosions,
    gaps,
    plain_toy,
    play_round,
    sounds,
    start,
)
from passbomb import jingles, memory
from passbomb.board import CLOCK_MASK, Board
from passbomb.bomb import Bomb
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.toy import Toy


def fuse_of(board):
    bomb = Bomb(board)
    bomb.light()
    return bomb._fuse.length_ms


def test_fuses_are_uniform_from_10_to_60_seconds():
    fuses = [fuse_of(VirtualBoard({}, seed)) for seed in range(2_000)]
    assert 10_000 <= min(fuses) < 10_200
    assert 59_800 < max(fuses) <= 60_000
    assert len({fuse % 1000 for fuse in fuses}) > 800
    bins = Counter((fuse - 10_000) * 10 // 50_001 for fuse in fuses)
    assert sum((bins[i] - 200) ** 2 / 200 for i in range(10)) < 27.9  # chi-square, p = 0.001


@pytest.mark.parametrize(("draw", "fuse"), [(0, 10_000), (50_000, 60_000), (50_001, 10_000)])
def test_both_ends_of_the_range_can_come_up(draw, fuse):
    board = VirtualBoard({})
    board.random_bits = lambda count: draw
    assert fuse_of(board) == fuse


def test_draws_from_the_uneven_remainder_are_thrown_away():
    board, draws = Board(), iter([2**24 - 1, 7])
    board.random_bits = lambda count: next(draws)
    assert board.random_below(50_001) == 7


def test_the_first_tick_answers_the_press_and_the_fuse_counts_from_it():
    toy = plain_toy(fuse_min=17, fuse_max=17)
    pressed = toy.board.time_us / 1000
    ticks, explosion = play_round(toy)
    assert 0 < ticks[0].begin - pressed < 1
    assert explosion.begin - ticks[0].begin == pytest.approx(17_000, abs=0.5)


@pytest.mark.parametrize("after_a_tick", range(30, 130, 7))
def test_collecting_garbage_never_delays_the_explosion(after_a_tick, monkeypatch):
    monkeypatch.setattr(memory, "PASSES_BETWEEN", 0)
    toy = plain_toy(tempo="steady", fuse_min=3, fuse_max=4)
    toy.board.random_below = lambda limit: after_a_tick
    ticks, explosion = play_round(toy)
    assert explosion.begin - ticks[0].begin == pytest.approx(3_000 + after_a_tick, abs=0.5)


def test_the_ticking_speeds_up_to_120_ms_and_never_slows():
    ticks, _ = play_round(plain_toy(fuse_min=70, fuse_max=70))
    apart = [round(gap) for gap in gaps(ticks)]
    at_ten_seconds = sum(tick.begin - ticks[0].begin <= 10_000 for tick in ticks) - 2
    assert apart == sorted(apart, reverse=True)
    assert apart[at_ten_seconds] <= 0.75 * apart[0]
    assert (apart[0], apart[-1]) == (750, 120)
    assert max(tick.length for tick in ticks) < 25
    assert [tick.pitches for tick in ticks[:4]] == [[4200], [3680], [4200], [3680]]


@given(st.integers(0, 10**6), st.integers(0, 10**6), st.sampled_from(["rising", "steady"]))
def test_two_rounds_are_alike_until_one_explodes(one, other, tempo):
    toys = [plain_toy(seed, tempo=tempo, fuse_max=25) for seed in (one, other)]
    first_boom = min(play_round(toy)[1].begin for toy in toys)
    before = [[o for o in toy.board.outputs if o.at_us / 1000 < first_boom - 1] for toy in toys]
    assert before[0] == before[1]
    assert len(before[0]) > 50


def test_steady_keeps_its_pace():
    ticks, _ = play_round(plain_toy(tempo="steady"))
    assert {round(gap) for gap in gaps(ticks)} == {500}


@pytest.mark.parametrize(("fuse", "races_for"), [(20, 4_000), (3, 1_500)])
def test_warning_races_only_in_the_last_seconds(fuse, races_for):
    ticks, explosion = play_round(plain_toy(tempo="warning", fuse_min=fuse, fuse_max=fuse))
    for tick, gap in zip(ticks, gaps(ticks), strict=False):
        assert round(gap) == (120 if round(explosion.begin - tick.begin) <= races_for else 500)


def test_the_explosion_is_unbroken_falling_noise_and_the_led_dies_down():
    toy = plain_toy(**QUICK)
    _, explosion = play_round(toy)
    assert 1_000 <= explosion.length <= 2_500
    during = [o for o in toy.board.outputs if explosion.begin + 1 < o.at_us / 1000 < explosion.end]
    fifths = [[], [], [], [], []]
    for output in during:
        fifths[int(5 * (output.at_us / 1000 - explosion.begin) / explosion.length)].append(output)
    for field in ("hertz", "light"):
        means = [sum(getattr(o, field) for o in fifth) / len(fifth) for fifth in fifths]
        assert means == sorted(means, reverse=True)
        assert means[0] > 10 * means[-1]
    rises = sum(later > earlier for earlier, later in pairwise(explosion.pitches))
    assert 0.35 < rises / len(explosion.pitches) < 0.6  # noise, not a glide
    assert len(set(explosion.pitches)) > 100
    assert toy.board.outputs[-1][1:] == (0, 0, 0)


@pytest.mark.parametrize("name", sorted(jingles.by_name().keys() - {"explosion"}))
def test_other_sounds_are_short_and_the_led_mirrors_them(name):
    effect = jingles.by_name()[name]
    assert sum(step[0] for step in effect) < 1_000
    unbroken = 0
    for ms, _, loudness, light in effect:
        unbroken = unbroken + ms if loudness else 0
        assert unbroken < 300
        assert light or not loudness


def test_volume_scales_the_sound_and_0_leaves_the_light():
    loudest, lights = [], []
    for volume in range(4):
        toy = plain_toy(volume=volume, **QUICK)
        start(toy, then_ms=6_000)
        loudest.append(max(output.loudness for output in toy.board.outputs))
        lights.append(sum(a.light != b.light for a, b in pairwise(toy.board.outputs)))
    assert loudest == [0, 20, 70, 255]
    assert len(set(lights)) == 1
    assert lights[0] > 100


@pytest.mark.parametrize("pitch", [200, 2700, 10_000])
def test_sounds_lie_around_the_pitch(pitch):
    ticks, explosion = play_round(plain_toy(pitch=pitch, **QUICK))
    assert ticks[0].pitches == [pitch * 105 // 100]
    assert 100 <= min(explosion.pitches) < pitch < max(explosion.pitches)


@given(st.integers(0, 8_000_000))
def test_the_clock_may_wrap_at_any_moment(wraps_after_us):
    files = board_with(**QUICK).flash.files
    toy = Toy(VirtualBoard(files, 0, None, clock_starts_at=CLOCK_MASK - wraps_after_us))
    toy.run(1_000)
    ticks, explosion = play_round(toy)
    assert [round(gap) for gap in gaps(ticks)] == [750, 733, 717, 700]
    assert explosion.begin - ticks[0].begin == pytest.approx(3_000, abs=0.5)


def test_a_wake_up_after_the_deadline_explodes_once_and_whole():
    toy = plain_toy(**QUICK)
    start(toy)
    toy.board.spend(20_000_000)
    toy.run(5_000)
    [explosion] = explosions(toy.board)
    assert explosion.length > 1_800
    assert len(sounds(toy.board)) == 2
