"""The built tree on the real interpreter, in a fixed heap.

The limit is 185 kB on the chip, where `passbomb bench` holds it. Here every word is twice as wide.
"""

import os
import shutil
import subprocess
from itertools import cycle, islice
from pathlib import Path

import pytest

from host_tests.firmware.ui import gallery
from host_tests.support import board_with, decoded
from passbomb.settings.table import LANGUAGES
from passbomb_tools import sources
from passbomb_tools.decks.board_format import builtin_cards, encode_deck
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.deploy.folder import write_folder

HERE = Path(__file__).parent
HEAP = "332K"
QUICK = ["fuse_min=3", "fuse_max=3"]

pytestmark = pytest.mark.micropython


@pytest.fixture
def micropython(tmp_path):
    program = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not program:
        reason = "real interpreter: put micropython on PATH, or name it in MICROPYTHON"
        (pytest.fail if os.environ.get("REQUIRE_MICROPYTHON") else pytest.skip)(reason)

    def run(files, *arguments, heap=HEAP):
        write_folder(files, tmp_path)
        search_path = f"{HERE.parent / 'ui'}:{sources.TOOLS}"
        done = subprocess.run(
            [program, "-X", f"heapsize={heap}", HERE / "on_micropython.py", *map(str, arguments)],
            cwd=tmp_path,
            env={"MICROPYPATH": search_path},
            capture_output=True,
            text=True,
            timeout=3600,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr
        _, crashed, report = done.stdout.partition("crashed")
        assert not crashed, report[:1500]
        return [line.split(" ", 1) for line in done.stdout.splitlines()]

    return run


def heaps(lines):
    return [int(value) for name, value in lines if name == "heap"]


def test_the_plain_bomb_plays_without_loading_the_game(micropython):
    lines = micropython(board_files(QUICK), "play", 3, "plain")
    assert len(heaps(lines)) == 3
    assert dict(lines)["silent"] == "True"
    assert "passbomb.app" in dict(lines)["modules"]
    assert "passbomb.ui" not in dict(lines)["modules"]
    assert "passbomb.game" not in dict(lines)["modules"]


def test_the_sources_play_too_as_after_an_upload_with_thonny(micropython):
    files = {name: path.read_bytes() for name, path in sources.modules().items()}
    files |= {name: data for name, data in board_files(QUICK).items() if not name.endswith(".mpy")}
    assert len(heaps(micropython(files, "play", 3, "screen", heap="440K"))) == 3


@pytest.mark.slow
@pytest.mark.parametrize("more_cards", [0, 5_225])
def test_game_after_game_the_heap_does_not_grow(micropython, more_cards, size, tmp_path):
    rounds = size(quick=120, large=1_000 if more_cards else 10_000)
    files = board_files([*QUICK, "language=de", "tracking=on"])
    files["decks/more.txt"] = encode_deck(islice(cycle(builtin_cards("en")), more_cards))
    used = heaps(micropython(files, "play", rounds, "screen"))
    assert len(used) == rounds
    early, late = used[rounds // 4 : rounds // 2], used[-rounds // 4 :]
    print(f"heap after a round: {min(early)} to {max(early)}, later {min(late)} to {max(late)}")
    assert min(late) <= max(early)
    assert max(late) <= max(early) + 2_048  # cards differ in length
    stacks = decoded((tmp_path / "save.txt").read_bytes()).game.stacks
    assert sum(stack.size for stack in stacks.values()) == 275 + 165 + more_cards


def test_sending_a_picture_leaves_too_little_garbage_to_bring_on_a_collection(micropython):
    assert int(dict(micropython(board_files(), "garbage"))["garbage"]) < 400


@pytest.mark.parametrize("language", LANGUAGES)
def test_real_framebuf_draws_the_same_pixels_as_the_simulator(micropython, language):
    real = dict(micropython(board_files(), "frames", language, heap="400K"))
    assert real == {name: frame.hex() for name, frame in gallery.frames(board_with(), language)}


def test_a_missing_module_is_an_import_error_that_names_it(micropython):
    files = {name: data for name, data in board_files(QUICK).items() if "fuse" not in name}
    with pytest.raises(AssertionError, match=r"ImportError: no module named 'passbomb.bomb.fuse'"):
        micropython(files, "play", 1, "plain")
