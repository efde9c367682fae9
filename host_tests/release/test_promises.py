"""A program that follows the user docs of a release keeps working."""

import shutil
from pathlib import Path

import pytest
import typer

from passbomb.settings.values import parse_value
from passbomb.settings_text import parse
from passbomb_tools.cli import make_app
from passbomb_tools.web.site import site_files


def released(name):
    paths = Path(__file__).parent.glob(f"samples/*/{name}")
    return {line for path in paths for line in path.read_text("utf-8").splitlines()}


def flags(command, name):
    for parameter in command.params:
        for flag in parameter.opts + parameter.secondary_opts:
            yield f"{name} {flag}"
    for child_name, child in getattr(command, "commands", {}).items():
        yield from flags(child, f"{name} {child_name}")


def test_every_flag_is_still_there():
    assert "passbomb flash --remove-deck" in released("flags.txt")
    assert released("flags.txt") <= set(flags(typer.main.get_command(make_app()), "passbomb"))


def test_the_pins_stay():
    settings, _ = parse(b"")
    inputs = (settings.pin_sda, settings.pin_scl, settings.pin_start, settings.pin_select)
    sound = (settings.pin_sound, settings.pin_sound_b, settings.pin_amp)
    assert (inputs, sound) == ((4, 5, 14, 15), (16, 17, 19))
    assert (settings.pin_led, settings.pin_hold) == (18, 22)


def test_every_setting_still_takes_its_values():
    lines = released("settings-keys.txt")
    assert len(lines) > 60
    for line in lines:
        parse_value(*line.split(" = "))


@pytest.mark.skipif(not shutil.which("npm"), reason="web site: install npm")
def test_the_site_keeps_its_addresses():
    assert {"setup.html"} < released("addresses.txt") < site_files().keys()
