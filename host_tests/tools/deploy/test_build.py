import hashlib
import sys

import pytest

from passbomb import settings_text
from passbomb_tools import sources
from passbomb_tools.deploy import space
from passbomb_tools.deploy.boards import BOARDS
from passbomb_tools.deploy.filesystem import make_blocks


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "Omas Küche.csv"
    path.write_text("asked,Was kocht Oma?\n", encoding="utf-8")
    return path


def test_the_tree_is_precompiled_and_its_manifest_is_true(passbomb, tmp_path, deck):
    out = tmp_path / "board"
    assert passbomb("build", "--out", out, "--set", "Volume = 1", "--deck", deck).status == 0
    files = tree(out)
    assert [name for name in files if name.endswith(".py")] == ["main.py"]
    assert all(files[name[:-2] + "mpy"].startswith(b"M\x06") for name in sources.modules())
    assert settings_text.parse(files.pop("settings.txt"))[0].volume == 1
    assert b"asked\tWas kocht Oma?" in files.pop("decks/omas-kuche.txt")
    assert files.pop("deck_sources.txt").decode().endswith("omas-kuche\tomas-küche\n")
    lines = files.pop("passbomb/manifest.txt").decode().splitlines()[2:]
    assert {tuple(line.split()) for line in lines} == {
        (hashlib.sha256(data).hexdigest(), name) for name, data in files.items()
    }


def test_building_again_leaves_exactly_the_new_files(passbomb, tmp_path, deck):
    passbomb("build", "--out", tmp_path / "again", "--deck", deck)
    for name in ("again", "fresh"):
        assert passbomb("build", "--out", tmp_path / name).status == 0
    assert tree(tmp_path / "again") == tree(tmp_path / "fresh")


def test_a_folder_with_other_files_is_left_alone(passbomb, tmp_path):
    (tmp_path / "main.py").write_text("mine")
    status, _, err = passbomb("build", "--out", tmp_path)
    assert (status, tree(tmp_path)) == (2, {"main.py": b"mine"})
    assert "main.py" in err


@pytest.mark.parametrize("command", [("build", "--out"), ("play", "--demo", "--record")])
@pytest.mark.parametrize(
    ("wrong", "says"),
    [
        (("--set", "volume=4"), "volume must be a whole number from 0 to 3"),
        (("--set", "colour=red"), "'colour' is not a setting"),
        (("--set", "volume"), "KEY=VALUE"),
        (("--set", "volume=1\nmode=dice"), "volume must be"),
        (("--set", "fuse_min=70"), "fuse_min (70) must not be above fuse_max (60)"),
        (("--set", "decks=own"), "--deck"),
        (("--deck", "no such file.csv"), "no such file.csv"),
    ],
)
def test_wrong_input_is_named_and_changes_nothing(passbomb, tmp_path, command, wrong, says):
    status, _, err = passbomb(*command, tmp_path / "out", *wrong)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert says in err


def test_two_decks_of_one_name_are_refused(passbomb, tmp_path, deck):
    twin = deck.with_suffix(".tsv")
    twin.write_text("asked\tWhat else?\n")
    status, _, err = passbomb("build", "--out", tmp_path / "out", "--deck", deck, "--deck", twin)
    assert status == 2
    assert "Rename" in err


def test_a_missing_extra_is_named(passbomb, monkeypatch):
    monkeypatch.delitem(sys.modules, "passbomb_tools.bench.plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    status, _, err = passbomb("bench")
    assert status == 2
    assert "the 'bench' extra" in err
    assert 'pip install "matplotlib>=3.8" "rp2040py==0.3.6"' in err


def test_a_file_managers_litter_does_not_make_a_folder_foreign(passbomb, tmp_path):
    (tmp_path / ".DS_Store").write_bytes(b"x")
    assert passbomb("build", "--out", tmp_path).status == 0


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_the_sources_fit_every_board_as_the_docs_say_to_upload_them(board):
    """On a Pico W that is without the .toml files, and with English alone."""
    files = {}
    for path in [sources.FIRMWARE / "main.py", *sources.FIRMWARE.glob("passbomb/**/*")]:
        name = path.relative_to(sources.FIRMWARE).as_posix()
        is_spare = name.endswith(".toml") or sources.language_of(name) not in (None, "en")
        if path.is_file() and "__pycache__" not in name and not (is_spare and board.blocks < 300):
            files[name] = path.read_bytes()
    assert len(make_blocks(files, board.blocks)) + space.spare_blocks() <= board.blocks
