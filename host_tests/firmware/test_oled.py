import errno

import pytest

from host_tests.support import (
    QUICK,
    board_with,
    explosions,
    gaps,
    play_round,
    screen_toy,
    select,
    start,
    switch_on,
    tap_until,
)
from passbomb.ui.screens.rolling import Ready
from passbomb_tools.sim.display import Display, frame_image


def shows_the_picture(toy):
    return toy.frame() == bytes(toy.app.oled.pixels) and any(toy.frame())


def spy_on_writes(toy):
    sent, write = [], toy.board.i2c_write
    toy.board.i2c_write = lambda address, data: (
        sent.append((toy.board.time_us, bytes(data))) or write(address, data)
    )
    return sent


def assert_round_on_time(toy):
    ticks, explosion = play_round(toy)
    assert gaps(ticks) == pytest.approx([750, 733, 717, 700], abs=0.5)
    assert explosion.begin - ticks[0].begin == pytest.approx(3_000, abs=0.5)


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_both_controllers_at_both_addresses(controller, address):
    toy = screen_toy(display=Display(controller, address))
    assert shows_the_picture(toy)
    assert toy.app.oled.controller == controller
    assert toy.board.display.unknown_commands == [0x8D] * (controller == "sh1106")


def test_an_ssd1306_that_is_taken_for_an_sh1106_still_lights():
    display = Display("ssd1306")
    display.status = lambda: 0 if display.on else 0x40
    toy = screen_toy(display=display)
    assert (toy.app.oled.controller, any(toy.frame())) == ("sh1106", True)


def test_the_sh1106_model_answers_with_its_memory_after_picture_data():
    display = Display("sh1106")
    display.receive(b"\x00\xaf\xb0\x00\x10")
    display.receive(b"\x40\xc3")
    assert display.status() == 0xC3
    display.receive(b"\x00\xe3")
    assert display.status() == 0x08


@pytest.mark.parametrize("mode", ["cards", "timer"])
def test_an_sh1106_is_never_restarted_whatever_the_picture(mode):
    toy = screen_toy(display=Display("sh1106"), mode=mode)
    sent = spy_on_writes(toy)
    toy.app.oled.pixels[:] = b"\xff" * 1024  # every byte looks like the status "off"
    toy.app.oled.show()
    toy.run(3_000)
    for _ in range(12):
        start(toy, then_ms=2_500)
    assert explosions(toy.board)
    assert [data for _, data in sent if data.startswith(b"\0\xae")] == []


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106", "ssd1309"])
def test_each_controller_upright_and_flipped(controller):
    upright, flipped = (
        screen_toy(display=Display(controller), screen=controller, flip=flip)
        for flip in ("off", "on")
    )
    assert shows_the_picture(upright)
    assert frame_image(flipped.frame()) == frame_image(upright.frame()).rotate(180)
    assert set(upright.board.display.unknown_commands) <= ({0x8D} if "sh" in controller else set())


@pytest.mark.parametrize(("setting", "right"), [("auto", False), ("sh1106", True)])
def test_the_setting_mends_a_display_that_cannot_be_recognised(setting, right):
    display = Display("sh1106")
    display.readable = False
    assert shows_the_picture(screen_toy(display=display, screen=setting)) == right


def test_screen_none_leaves_the_bus_alone():
    toy = screen_toy(screen="none", off_after=10)
    sent = spy_on_writes(toy)
    toy.run(20_000)
    assert_round_on_time(toy)
    assert (sent, toy.screen, toy.board.display.on) == ([], None, False)


def test_only_what_changed_is_sent():
    def pages():
        return [data[1] for _, data in sent if data != b"\0\xe3"]  # all but the watch for a reset

    toy = screen_toy(fuse_min=9, fuse_max=9, categories="attached")
    tap_until(toy, Ready)
    toy.run(500)
    sent = spy_on_writes(toy)
    toy.run(5_000)
    assert pages() == []
    start(toy, then_ms=500)
    sent.clear()
    toy.run(3_000)
    assert pages() == [0xB0] * 4  # the spark, once a tick


@pytest.mark.parametrize("mode", ["cards", "timer"])
def test_two_rounds_show_the_same_pixels_until_one_explodes(mode):
    traffic = []
    for fuse in (12, 20):
        toy = screen_toy(mode=mode, fuse_min=fuse, fuse_max=fuse)
        if mode == "cards":
            tap_until(toy, Ready)
        sent = spy_on_writes(toy)
        start(toy, then_ms=11_900)
        traffic.append([(at - sent[0][0], data) for at, data in sent])
    assert traffic[0] == traffic[1]
    assert len(traffic[0]) > 25


@pytest.mark.parametrize("code", [errno.EIO, errno.ETIMEDOUT])
def test_an_error_at_any_write_of_a_round_harms_nothing(code, size):
    def round_failing_at(number):
        toy = screen_toy(categories="asked", mode="dice")
        tap_until(toy, Ready)
        toy.run(500)
        sent = spy_on_writes(toy)
        write = toy.board.i2c_write

        def failing(address, data):
            if len(sent) == number:
                sent.append(None)
                toy.board.spend(2_000 if code == errno.ETIMEDOUT else 30)
                raise OSError(code, "I2C")
            write(address, data)

        toy.board.i2c_write = failing
        assert_round_on_time(toy)
        count = len(sent)
        toy.run(1_500)
        assert shows_the_picture(toy)
        return count

    writes = round_failing_at(-1)
    assert writes > 150
    for number in [*range(40), *range(40, writes, size(quick=15, large=1))]:
        round_failing_at(number)


@pytest.mark.parametrize("fault", ["pulled", "stuck"])
def test_a_display_lost_in_a_round_comes_back_by_itself(fault):
    toy = screen_toy()
    board, display = toy.board, toy.board.display
    tap_until(toy, Ready)
    lose = display.pull_out if fault == "pulled" else lambda: setattr(display, "stuck", True)
    board.at(board.time_us + 500_000, lose)
    assert_round_on_time(toy)
    display.stuck = False
    display.plug_in()
    toy.run(1_200)
    assert shows_the_picture(toy)


def test_a_loose_wire_that_resets_the_display_unseen_is_noticed():
    toy = screen_toy()
    toy.board.display.plug_in()
    toy.run(2_200)
    assert shows_the_picture(toy)


def test_a_late_display_waits_for_the_round_to_end():
    display = Display()
    display.pull_out()
    toy = switch_on(board_with(display=display, **QUICK))
    toy.board.at(toy.board.time_us + 500_000, display.plug_in)
    assert_round_on_time(toy)
    toy.run(1_500)
    select(toy)
    assert shows_the_picture(toy)
    assert len(explosions(toy.board)) == 1


def test_a_reset_between_two_ticks_brings_the_card_back_within_the_round():
    toy = screen_toy(fuse_min=30, fuse_max=30)
    tap_until(toy, Ready)
    start(toy, then_ms=2_000)
    toy.board.display.plug_in()
    toy.run(2_100)
    assert toy.app.bomb.ticking
    assert shows_the_picture(toy)


def test_a_reset_while_the_screen_was_blank_is_mended_on_waking():
    toy = screen_toy(off_after=10)
    toy.run(20_000)
    toy.board.display.plug_in()
    start(toy)
    assert shows_the_picture(toy)


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_it_is_found_on_a_bus_where_every_error_spoils_the_next_transfer(address):
    board = board_with(display=Display("ssd1306", address))
    write, spoiled = board.i2c_write, [True]

    def touchy_write(to, data):
        was_spoiled, spoiled[0] = spoiled[0], to != address
        if was_spoiled:
            raise OSError(errno.ETIMEDOUT, "I2C")
        write(to, data)

    board.i2c_write = touchy_write
    assert shows_the_picture(switch_on(board))
