"""Which pins the settings give a job, and which they take away."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from passbomb.settings.pins import pins_in_use
from passbomb.settings.wiring import PIN_KEYS, WIRINGS, hold_pin
from passbomb.settings_text import parse, read
from passbomb_tools.errors import UserError
from passbomb_tools.settings_file import apply_changes, parse_assignments

STANDARD = {"start": 14, "select": 15, "sda": 4, "scl": 5, "sound": 16, "sound_b": 17, "led": 18}
STANDARD["hold"] = 22


def in_use(text):
    settings, problems = parse(text.encode() if isinstance(text, str) else text)
    return {key[4:]: pin for key, pin in pins_in_use(settings).items()}, problems


@pytest.mark.parametrize(
    ("wiring", "pins"),
    [
        ("standard", STANDARD),
        (
            "Maker Pi RP2040",
            {"start": 20, "select": 21, "sound": 22, "sda": 0, "scl": 1, "led": 16, "pixels": 18},
        ),
        ("maker-pi-pico", {"start": 20, "select": 21, "sound": 18, "sda": 6, "scl": 7, "led": 4}),
        ("edu-pico", {"start": 0, "select": 1, "sound": 21, "sda": 4, "scl": 5, "pixels": 14}),
        ("EDU PICO2", {"start": 0, "select": 1, "sound": 21, "sda": 4, "scl": 5, "pixels": 14}),
        ("robo-pico", {"start": 20, "select": 21, "sound": 22, "sda": 0, "scl": 1, "pixels": 18}),
    ],
)
def test_a_wiring_gives_the_defaults_also_in_a_file_made_from_the_template(wiring, pins):
    assert in_use(apply_changes(None, parse_assignments([f"wiring={wiring}"]))) == (pins, [])


def test_a_line_overrules_the_wiring_wherever_it_stands():
    settings, _ = parse(b"pin_led = GP27\nwiring = maker-pi-rp2040\npin_select = none")
    assert (settings.pin_led, settings.pin_select, settings.cells) == (27, None, "3")


def test_only_the_parts_that_are_there_take_a_pin():
    assert in_use("pin_led = 19")[1] == in_use("sounder = active\npin_led = 17")[1] == []
    assert in_use("screen = none\npin_led = 4")[1] == []
    assert in_use("sounder = speaker")[0].keys() == STANDARD.keys() - {"sound_b"} | {"amp"}


@pytest.mark.parametrize(
    ("lines", "named", "lost"),
    [
        (["pin_led=14"], ["pin_start", "pin_led"], {"led"}),
        (["pin_start=22"], ["pin_start", "pin_hold"], {"hold"}),
        (["pin_select=16"], ["pin_select", "pin_sound"], {"sound", "sound_b"}),
        (["pin_sound=22"], ["pin_sound", "pin_hold"], {"hold"}),
        (["pin_start=22 (red)"], ["pin_start", "pin_hold"], {"hold"}),
        (["pin_select=14"], ["pin_start", "pin_select"], {"select"}),
        (["pin_start=5"], ["pin_start", "pin_scl"], {"sda", "scl"}),
        (["pin_scl=7"], ["pin_sda", "pin_scl", "one I2C bus"], {"sda", "scl"}),
        (["pin_sda=5", "pin_scl=4"], ["pin_sda", "pin_scl"], {"sda", "scl"}),
        (["pin_sound_b=0"], ["pin_sound", "pin_sound_b"], {"sound_b"}),
        (["pin_start=none"], ["pin_start must be a GPIO"], set()),
        (["pin_sound=30"], ["pin_sound must be a GPIO"], set()),
        (["pin_sound=24"], ["pin_sound", "cells = none"], set()),
        (["pin_start=29"], ["pin_start", "cells = none"], set()),
        (["pin_hold=25"], ["pin_hold", "cells = none"], set()),
        (["pin_pixels=14"], ["pin_start", "pin_pixels"], set()),
    ],
)
def test_pins_that_cannot_do_their_job(lines, named, lost):
    pins, [problem] = in_use("\n".join(lines))
    assert STANDARD.keys() - pins.keys() == lost
    with pytest.raises(UserError) as refusal:
        apply_changes(None, parse_assignments(lines))
    assert all(words in problem and words in str(refusal.value) for words in named)


values = st.sampled_from(
    [*WIRINGS, "EDU PICO", "maker-pi", "none", "x", "", "GP22", '"20"', "0", "14", "21", "22", "23"]
)
lines = st.tuples(
    st.sampled_from(["", " ", "# ", "x"]),
    st.sampled_from([*PIN_KEYS, "wiring", "PIN_HOLD", "screen", "cells"]),
    st.sampled_from(["=", " = ", "\u00a0= "]),
    values,
    st.sampled_from(["\n", "\r\n", "\r", " # pin_hold = 3\n"]),
).map("".join)


@given(st.lists(lines, max_size=8), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_any_file_uses_no_pin_twice_and_hold_rises_early_only_on_its_own_pin(lines, encoding):
    data = "".join(lines).encode(encoding)
    pins, _ = in_use(data)
    assert len(set(pins.values())) == len(pins)
    assert hold_pin(data) in (None, pins.get("hold"))


@pytest.mark.parametrize(
    ("data", "pin"),
    [
        (b"", 22),
        (b"\xff junk\n\x9c\npin_hold = banana\npin_led = 99", 22),
        ("wiring = Standard\r\nPIN_HOLD\u00a0= GP21 # moved\r\n".encode("utf-8-sig"), 21),
        (b"pin_hold = off", None),
        (b"# wiring = maker-pi-pico\npin_led = 20", 22),
    ],
)
def test_hold_is_known_at_a_glance(data, pin):
    assert hold_pin(data) == in_use(data)[0].get("hold") == pin


@pytest.mark.parametrize(
    "line", ["wiring = makr-pi-pico", "Wiring: EDU PICO", "wiring = ü", "wiring"]
)
def test_a_wiring_that_is_not_understood_drives_no_standard_pin(line):
    pins, [problem] = in_use(line + "\npin_led = 3")
    assert (pins, hold_pin(line.encode())) == ({"start": 14, "select": 15, "led": 3}, None)
    assert problem.startswith("line 1")


def test_a_board_that_is_no_pico_may_use_the_inner_pins():
    pins, problems = in_use("pin_sound = 29\npin_pixels = 23\npin_start = 24\ncells = none")
    assert (pins["sound"], pins["pixels"], pins["start"], problems) == (29, 23, 24, [])


def test_a_file_that_uses_the_pin_of_a_boards_pixels_keeps_it_without_complaint():
    pins, problems = in_use("wiring = edu-pico\npin_led = 14")
    assert (pins["led"], "pixels" in pins, problems) == (14, False, [])


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("\npin_led = 14", (2, "same_pin", "pin_led", "pin_start")),
        ("volume = loud", (1, "value", "volume", "loud")),
        ("fuse_max = 20\nfuse_min = 30", (2, "fuse_order", "fuse_min", "fuse_max")),
        ("names = Al, Иван", (1, "letters", "names", "Иван")),
        ("names = Al, Zoe\u0308", (1, "accent", "names", "Zoe\u0308")),
    ],
)
def test_a_fault_is_data(text, fields):
    [fault] = read(text.encode())[1]
    assert (fault.line, fault.reason, fault.key, fault.other) == fields
