"""Auto-off, low cells and recovery from crashes."""

import pytest

from host_tests.support import (
    QUICK,
    board_with,
    explosions,
    plain_toy,
    play_round,
    screen_toy,
    sounds,
    start,
    switch_on,
)
from passbomb.display.art import ART_FILE
from passbomb_tools.sim.display import DARK, Display
from passbomb_tools.sim.toy import Toy


def test_hold_drops_after_off_after_seconds_without_play():
    toy = plain_toy(off_after=10, fuse_min=30, fuse_max=30)
    play_round(toy)
    toy.run(9_900)
    assert toy.board.held
    toy.run(200)
    assert not toy.board.held


def test_if_power_remains_a_press_lights_it_even_hours_later():
    toy = plain_toy(off_after=10, **QUICK)
    toy.run(3 * 3_600_000)
    assert toy.board.deep_sleep_us > 0.999 * toy.board.time_us
    start(toy, then_ms=6_000)
    assert toy.board.held
    assert len(explosions(toy.board)) == 1


def test_the_screen_dims_then_blanks_and_the_waking_press_chooses_nothing():
    toy = screen_toy()
    display, screen, picture = toy.board.display, toy.screen, toy.frame()
    bright = display.contrast
    toy.run(60_000)
    assert display.contrast < bright / 10
    assert toy.frame() == picture
    toy.run(240_000)
    assert toy.frame() == DARK
    assert not toy.board.held
    start(toy)
    assert (toy.screen, toy.frame(), display.contrast) == (screen, picture, bright)
    assert toy.board.held


@pytest.mark.parametrize(("cells", "winks"), [("3", 12), ("auto", 0)])
def test_a_toy_on_three_cells_that_is_left_on_winks_in_silence(cells, winks):
    toy = plain_toy(off_after=10, cells=cells, **QUICK)
    toy.run(69_000 - 1_200)
    assert sum(output.light > 0 for output in toy.board.outputs) == winks
    assert sounds(toy.board) == []
    ticks, explosion = play_round(toy)
    assert round(explosion.begin - ticks[0].begin) == 3_000


@pytest.mark.parametrize(
    ("build", "millivolts", "notes"),
    [
        ({}, 2_099, 3),
        ({}, 2_100, 0),
        ({}, None, 0),
        ({"cells": 3}, 2_399, 3),
        ({"cells": 3}, 2_400, 0),
        ({"wiring": "maker-pi-rp2040"}, 3_599, 3),
        ({"wiring": "maker-pi-rp2040"}, 3_600, 0),
    ],
)
def test_low_cells_are_announced_after_the_round(build, millivolts, notes):
    toy = plain_toy(**QUICK, **build)
    toy.board.millivolts = millivolts
    start(toy, then_ms=8_000)
    [explosion] = explosions(toy.board)
    pitches = [sound.pitches[0] for sound in sounds(toy.board) if sound.begin > explosion.end]
    assert len(pitches) == notes
    assert pitches == sorted(pitches, reverse=True)


def test_a_bad_setting_is_reported_and_costs_only_itself():
    toy = plain_toy(volume="loud", **QUICK)
    assert toy.board.console == [
        "settings.txt: line 1: volume must be a whole number from 0 to 3, not 'loud'"
    ]
    ticks, explosion = play_round(toy)
    assert round(explosion.begin - ticks[0].begin) == 3_000


@pytest.mark.parametrize("art", [None, b"", b"junk" * 500, "cut"])
def test_if_the_screen_cannot_work_it_becomes_the_plain_bomb(art):
    board = board_with(display=Display(), **QUICK)
    whole = board.flash.files.pop(ART_FILE)
    if art is not None:
        board.flash.files[ART_FILE] = whole[:30_000] if art == "cut" else art
    toy = switch_on(board)
    toy.run(3_000)
    assert "crashed" in board.console[0]
    assert [path for _, path in board.writes] == ["crash.txt.new"]
    start(toy, then_ms=6_000)
    assert len(explosions(board)) == 1


def test_a_toy_that_only_crashes_lets_go_of_its_power():
    board = board_with()
    board.i2c_write = board.cell_millivolts = lambda *_: 1 / 0
    Toy(board).run(20_000)
    assert not board.held
    assert board.outputs[-1][1:] == (0, 0, 0)


@pytest.mark.parametrize("content", [None, b"", b"\xff\x00\xfe=\x80" * 40])
def test_a_toy_needs_no_file_of_the_users_and_survives_junk_in_them(content):
    files = {} if content is None else {"settings.txt": content, "save.txt": content}
    ticks, explosion = play_round(switch_on(board_with(files)))
    assert 10_000 <= round(explosion.begin - ticks[0].begin) <= 60_000
