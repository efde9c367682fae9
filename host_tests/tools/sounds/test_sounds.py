import io
from array import array
from itertools import pairwise

import pytest

from host_tests.support import QUICK, board_with, play_round, switch_on
from passbomb import jingles
from passbomb.bomb import effects
from passbomb.pico import sample_file
from passbomb_tools.sim.audio import RATE, Synthesiser
from passbomb_tools.sounds import loudness
from passbomb_tools.sounds.samples import all_samples, sample_files


def push_pull(steps, pitch=4000):
    """The two pins' edges, as an ideal PWM would make them."""
    edges, now, end = [], 0, 0
    for ms, percent, level, _ in steps:
        end += ms
        while level and now < end:
            period = 100_000 / (pitch * percent)
            edges += [(now, True), (now + period * level / 510, False)]
            now += period
        now = max(now, end)
    return edges, [(time, not high) for time, high in edges[:-1]] + edges[-1:]


@pytest.mark.parametrize(
    ("steps", "decibels"),
    [
        ([(125, 100, 255, 0)], 0),
        ([(12.5, 100, 255, 0)], -10),
        ([(125, 110.5, 255, 0)], -3),  # the edge of a band with Q = 5
        ([(6, 80, 255, 0)], -20.9),  # 1.0.0's quieter tick
    ],
)
def test_the_loudness_model(steps, decibels):
    a, b = push_pull(steps)
    assert loudness.loudest(a, b, 0, 125, 125, 4000) == pytest.approx(decibels, abs=0.3)
    assert loudness.loudest(a, [], 0, 125, 125, 4000) == pytest.approx(decibels - 6, abs=0.3)


def test_the_piezo_is_loud_enough_and_the_explosion_is_no_tone():
    for tick in (effects.TICK, effects.TOCK):
        assert loudness.loudest(*push_pull(tick), 0, 125, 125, 4000) >= -11
    a, b = push_pull(effects.EXPLOSION)
    assert loudness.loudest(a, b, 0, 1_100, 1_000, 4000) >= -4
    assert loudness.longest_tone(a, 0, 1_000) < 5
    assert loudness.longest_tone(push_pull([(40, 90, 255, 0)])[0], 0, 99) == pytest.approx(
        40, abs=1
    )


@pytest.mark.parametrize("name", jingles.by_name())
def test_each_sample_fits_its_effect_and_begins_and_ends_at_rest(name):
    sample = all_samples()[name]
    assert (sample.data[0], sample.data[-1]) == (0, 0)
    assert max(sample.data) > (50 if name == "click" else 200)
    assert len(sample.data) * 1000 / sample.rate < sum(step[0] for step in jingles.by_name()[name])
    rate, offset, length = sample_file.read_index(
        io.BytesIO(file := sample_files()[sample_file.PATH])
    )[name]
    assert (rate, file[offset : offset + length]) == sample


def test_the_explosion_falls_and_dies_away():
    wave = array("h", all_samples()["explosion"].pcm())
    parts = [wave[at : at + 3_000] for at in range(0, 15_000, 3_000)]
    power = [sum(value * value for value in part) for part in parts]
    crossings = [sum(a * b < 0 for a, b in pairwise(part)) for part in parts]
    assert power == sorted(power, reverse=True)
    assert crossings[0] > 1.5 * crossings[2]


def test_the_simulator_plays_the_same_samples_and_the_led_follows_as_before():
    toys = [
        switch_on(board_with(sample_files(), sounder=sounder, **QUICK))
        for sounder in ("speaker", "piezo")
    ]
    (ticks, explosion), _ = map(play_round, toys)
    speaker, piezo = (toy.board for toy in toys)
    assert list(speaker.samples.values())[1:] == ["tick", "tock"] * 2 + ["tick", "explosion"]
    assert explosion.begin - ticks[0].begin == pytest.approx(3_000, abs=0.5)
    lights = [
        [b.light for a, b in pairwise(one.outputs) if a.light != b.light]
        for one in (speaker, piezo)
    ]
    assert lights[0] == lights[1]
    heard = array("h", Synthesiser(speaker.samples).render(speaker.outputs, speaker.time_us))
    wanted = array("h", all_samples()["explosion"].pcm())[:-1]
    first = list(speaker.samples)[-1] * RATE // 10**6
    assert heard[first :: RATE // 8_000][: len(wanted)] == wanted
