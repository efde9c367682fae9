import pytest

from host_tests.support import (
    QUICK,
    board_with,
    explosions,
    plain_toy,
    sounds,
    start,
    switch_on,
)
from passbomb.bomb.buttons import NOTHING, START, START_TAPPED, Buttons


@pytest.mark.parametrize(("length_us", "rounds"), [(50, 0), (200, 0), (25_000, 1), (2_000_000, 1)])
def test_a_tap_counts_and_a_spike_does_not(length_us, rounds):
    toy = plain_toy(**QUICK)
    toy.board.press(toy.board.start, length_us)
    toy.run(12_000)
    assert len(explosions(toy.board)) == rounds
    assert bool(sounds(toy.board)) == bool(rounds)


def test_a_tap_while_the_loop_is_busy_is_kept():
    toy = plain_toy(**QUICK)
    toy.board.press(toy.board.start, 25_000, after_us=10_000)
    toy.board.spend(100_000)
    toy.run(6_000)
    assert len(explosions(toy.board)) == 1


def test_bounce_on_a_late_release_starts_no_second_round():
    toy = plain_toy(**QUICK)
    board = toy.board
    board.press(board.start, 6_000_000)
    for bounce in range(6):
        board.press(board.start, 700, after_us=6_001_000 + 2_000 * bounce)
    toy.run(20_000)
    assert len(explosions(board)) == 1
    assert sounds(board)[-1] == explosions(board)[0]


def test_taps_while_it_ticks_and_explodes_change_nothing():
    calm, handled = plain_toy(**QUICK), plain_toy(**QUICK)
    for tap in range(1, 24):
        board = handled.board
        board.press(board.select if tap % 3 == 0 else board.start, 50_000, after_us=200_000 * tap)
    for toy in (calm, handled):
        start(toy, then_ms=10_000)
    expected = [sound.begin for sound in sounds(calm.board)]
    assert [sound.begin for sound in sounds(handled.board)] == pytest.approx(expected, abs=0.5)


@pytest.mark.parametrize(("held_ms", "booms"), [(2_900, 1), (3_050, 0), (30_000, 0)])
def test_a_new_press_held_for_3_seconds_cancels(held_ms, booms):
    toy = plain_toy(fuse_max=10)
    start(toy)
    start(toy, held_ms=held_ms, then_ms=20_000)
    assert len(explosions(toy.board)) == booms
    assert not toy.app.bomb.live


def test_the_press_that_lit_it_never_cancels_and_a_stuck_button_starts_one_round():
    toy = plain_toy(fuse_max=10)
    start(toy, held_ms=100_000)
    assert len(explosions(toy.board)) == 1
    assert sounds(toy.board)[-1] == explosions(toy.board)[0]


def test_a_button_held_at_power_on_starts_nothing_until_pressed_anew():
    board = board_with(**QUICK)
    board.set_contact(board.start, True)
    board.at(5_000_000, lambda: board.set_contact(board.start, False))
    toy = switch_on(board)
    toy.run(10_000)
    assert sounds(board) == []
    start(toy, then_ms=6_000)
    assert len(explosions(board)) == 1


@pytest.mark.parametrize("released_us", [100, 4_500, 8_000, 20_000, 100_000])
def test_the_press_that_switched_it_on_may_end_at_any_point_of_the_boot(released_us):
    board = board_with(**QUICK)
    board.press(board.start, 30_000 + released_us)
    board.press(board.start, 600, after_us=31_000 + released_us)
    board.spend(30_000)
    switch_on(board).run(6_000)
    assert sounds(board) == []


@pytest.mark.parametrize("busy_us", [150_000, 400_000, 1_900_000])
def test_a_second_tap_is_kept_while_the_first_keeps_the_loop_busy(busy_us):
    board = board_with()
    button = Buttons(board)
    board.spend(20_000)
    assert button.poll() == NOTHING
    board.press(board.start, 60_000)
    board.press(board.start, 25_000, after_us=100_000)
    board.spend(1_000)
    assert button.poll() == START
    board.spend(busy_us)
    assert [button.poll() for _ in range(4)] == [START_TAPPED, START, START_TAPPED, NOTHING]
