"""The command on computers as people have them."""

import os
import subprocess
import sys

import pytest


def run(folder, *arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)


@pytest.mark.parametrize("library", ["typer", "passbomb.settings", "passbomb_tools.commands.deck"])
def test_ctrl_c_while_it_starts_gives_no_traceback(tmp_path, library):
    script = f"""
import sys
class Impatient:
    def find_spec(self, name, *_):
        if name == {library!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Impatient())
from passbomb_tools.cli import main
main()
"""
    done = run(tmp_path, "-c", script)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    "command",
    [
        ["uf2", "--out"],
        ["print", "--out"],
        ["build", "--out"],
        ["deck", "export", "--out"],
        ["deck", "template", "--out"],
        ["play", "--demo", "--record"],
        ["bench", "--plot"],
    ],
    ids=" ".join,
)
def test_no_command_overwrites_a_file_of_another_kind(passbomb, tmp_path, command):
    thesis = tmp_path / "thesis.odt"
    thesis.write_bytes(b"three years")
    outcome = passbomb(*command, thesis)
    assert (outcome.status, thesis.read_bytes()) == (2, b"three years")
    assert "thesis.odt" in outcome.err


def test_the_help_lists_play_first(passbomb):
    assert passbomb("--help").out.partition("Try it")[2].splitlines()[1].split()[1] == "play"


def test_a_recording_does_not_overwrite_a_sound_of_the_users(passbomb, tmp_path):
    (tmp_path / "sound.wav").write_bytes(b"a wedding")
    assert passbomb("play", "--demo", "--record", tmp_path).status == 2
    assert (tmp_path / "sound.wav").read_bytes() == b"a wedding"
