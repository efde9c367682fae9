"""A program written against a release keeps working."""

import shutil
from pathlib import Path

import pytest

from host_tests.release import offer
from passbomb import pins
from passbomb.settings_text import parse_value
from passbomb_tools.web.site import site_files


def released(name):
    paths = Path(__file__).parent.glob(f"samples/*/{name}")
    return sorted({line for path in paths for line in path.read_text("utf-8").splitlines()})


LINES = released("offer.txt")


def takes_every_old_call(old, new):
    """Old arguments keep their name, place and default. New ones come last, and are optional."""
    kept = all(now in (was, was + "=") for was, now in zip(old, new, strict=False))
    added = new[len(old) :]
    return kept and len(new) >= len(old) and all(a.endswith("=") or a[0] == "*" for a in added)


def test_every_function_class_and_method_still_takes_its_arguments():
    broken = []
    for line in (line for line in LINES if ":" in line):
        name, callable_, listed = line.removesuffix(")").partition("(")
        try:
            now = offer.arguments(offer.find(name))
        except (ImportError, AttributeError) as error:
            broken.append(f"{name}: {error}")
            continue
        old = listed.split(", ") if listed else []
        if callable_ and (now is None or not takes_every_old_call(old, now)):
            broken.append(f"{line} now takes {now}")
    assert len(LINES) > 500
    assert broken == []


@pytest.mark.parametrize(
    ("new", "works"),
    [
        (["a", "b="], True),
        (["a=", "b=", "c="], True),
        (["a"], False),
        (["a", "b"], False),
        (["b=", "a="], False),
        (["a", "b=", "c"], False),
    ],
)
def test_what_counts_as_a_break(new, works):
    assert takes_every_old_call(["a", "b="], new) == works


def test_every_flag_is_still_there():
    assert {line for line in LINES if ":" not in line} - set(offer.flags()) == set()


def test_the_pins_stay():
    outputs = (pins.PIEZO_A, pins.PIEZO_B, pins.LED, pins.HOLD)
    assert (pins.SDA, pins.SCL, pins.START, pins.SELECT, *outputs) == (4, 5, 14, 15, 16, 17, 18, 22)
    assert pins.AMP == 19


def test_every_setting_still_takes_its_values():
    lines = released("settings-keys.txt")
    assert len(lines) > 60
    for line in lines:
        parse_value(*line.split(" = "))


@pytest.mark.skipif(not shutil.which("npm"), reason="web site: install npm")
def test_the_site_keeps_its_addresses():
    assert {"setup.html"} < set(released("addresses.txt")) < site_files().keys()
