"""The toy without a screen: its guard, and what its buttons can set."""

from pathlib import Path

import pytest

from host_tests.support import (
    QUICK,
    board_with,
    explosions,
    gaps,
    plain_toy,
    play_round,
    screen_toy,
    select,
    sounds,
    start,
    switch_on,
)

SAMPLE = Path(__file__).parents[1] / "samples/fuse-1.txt"


def switched_off_and_on(toy, **new_settings):
    return switch_on(board_with(dict(toy.board.flash.files), **new_settings))


def answer_to(toy, taps):
    toy.board.outputs[:] = toy.board.outputs[-1:]
    select(toy, taps, then_ms=200)
    toy.run(1_500)
    return sounds(toy.board)


def seconds_of_a_round(toy):
    ticks, explosion = play_round(toy)
    return round(explosion.begin - ticks[0].begin) / 1000


@pytest.mark.parametrize("has_screen", [False, True])
@pytest.mark.parametrize("button", ["start", "select"])
def test_a_child_who_taps_on_through_the_explosion_lights_nothing(has_screen, button):
    toy = screen_toy(mode="timer") if has_screen else plain_toy(**QUICK)
    start(toy)
    toy.run(4_000, until=lambda: toy.app.bomb.exploded)
    while toy.app.bomb.live:
        toy.tap(getattr(toy.board, button), then_ms=400)
    for _ in range(10):
        start(toy, then_ms=400)
        assert not toy.app.bomb.live
    toy.run(700)
    start(toy)
    assert toy.app.bomb.ticking


def test_after_a_calm_explosion_it_can_be_lit_at_once():
    toy = plain_toy(**QUICK)
    play_round(toy)
    start(toy)
    assert toy.app.bomb.ticking


def test_two_taps_step_through_three_fuses_and_each_outlasts_the_power():
    toy = plain_toy(fuse_min=70, fuse_max=70)
    own_settings = toy.board.flash.files["settings.txt"]
    for blips, shortest, longest, racing in (
        (2, 5, 20, False),
        (3, 20, 60, True),
        (1, 70, 70, True),
    ):
        assert len(answer_to(toy, 2)) == blips
        for played_on in (toy, toy := switched_off_and_on(toy)):
            ticks, explosion = play_round(played_on)
            assert shortest <= round(explosion.begin - ticks[0].begin) / 1000 <= longest
            assert (gaps(ticks)[-1] < 125) == racing
    assert toy.board.flash.files["settings.txt"] == own_settings


def test_the_stored_choice_holds_until_the_builder_changes_her_own_fuse():
    toy = switch_on(board_with({"fuse.txt": SAMPLE.read_bytes()}, fuse_min=70, fuse_max=70))
    assert seconds_of_a_round(toy) <= 20
    assert seconds_of_a_round(switched_off_and_on(toy, fuse_min=80, fuse_max=80)) == 80


@pytest.mark.parametrize("junk", [b"", b"\xff" * 5_000, b"passbomb fuse 2\nquick\n"])
def test_a_damaged_choice_leaves_the_builders_fuse(junk):
    assert seconds_of_a_round(switch_on(board_with({"fuse.txt": junk}, **QUICK))) == 3


def test_three_taps_step_through_the_volumes_and_each_outlasts_the_power():
    toy = plain_toy(**QUICK)
    for loudness in (70, 20, 255):
        assert answer_to(toy, 3)
        assert max(output.loudness for output in toy.board.outputs) == loudness
        toy = switched_off_and_on(toy)
        assert seconds_of_a_round(toy) == 3
        assert max(output.loudness for output in toy.board.outputs) == loudness


@pytest.mark.parametrize(
    "grip_ms",
    [[60], [700], [30_000], [700, 700], [60, 700], [700, 60, 60], [60, 60, 700], [60] * 7],
)
def test_a_hand_that_grips_or_fidgets_changes_nothing(grip_ms):
    toy = plain_toy(**QUICK)
    for held_ms in grip_ms:
        select(toy, held_ms=held_ms)
    toy.run(2_000)
    assert (sounds(toy.board), toy.board.writes) == ([], [])


def test_taps_in_a_round_or_just_before_it_change_nothing():
    toy = plain_toy(**QUICK)
    select(toy, 2)
    start(toy, then_ms=1_000)
    select(toy, 2)
    toy.run(6_000)
    assert sounds(toy.board)[-1] == explosions(toy.board)[0]
    assert toy.board.writes == []
