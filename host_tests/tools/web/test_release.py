"""`make dist`, with stand-ins for the MicroPython downloads and for pip's build."""

import hashlib
import zipfile

import pytest

from dev import release
from host_tests.tools.deploy.boot_rom import stock_image
from host_tests.tools.web.test_set_up import files_on
from passbomb import __version__
from passbomb.settings import wiring
from passbomb.settings.table import LANGUAGES
from passbomb_tools import sources
from passbomb_tools.deploy import download
from passbomb_tools.deploy.boards import BOARDS
from passbomb_tools.deploy.bundle import board_files

pytestmark = pytest.mark.slow

STEM = f"passbomb-{__version__}"


def status_of(*arguments):
    with pytest.raises(SystemExit) as stop:
        release.main(list(map(str, arguments)))
    return stop.value.code


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """A cache that holds each board's MicroPython, and no server to get a missing one from."""
    cache = tmp_path / "cache"
    cache.mkdir()
    for board in BOARDS:
        (cache / f"RPI_{board.name.upper()}-{download.RELEASE}.uf2").write_bytes(stock_image(board))
    monkeypatch.delenv("MICROPYTHON_UF2", raising=False)
    monkeypatch.setattr(download, "BASE_URL", (tmp_path / "nowhere").as_uri() + "/")
    monkeypatch.setattr(download, "SHA256", {})
    monkeypatch.setattr(download, "cache_folder", lambda: cache)
    return cache


@pytest.mark.usefixtures("_npm", "downloads")
def test_a_release_has_everything_and_nothing_of_the_last(tmp_path, monkeypatch):
    monkeypatch.setattr(release, "_wheel", lambda: {f"{STEM}.whl": b"wheel"})
    out = tmp_path / "dist"
    out.mkdir()
    (out / "passbomb-0.9-pico.uf2").write_text("old")
    (out / "SHA256SUMS").write_text("0  passbomb-0.9-pico.uf2\n")

    assert status_of("--out", out, "--tag", f"v{__version__}") == 0

    sums = dict(line.split()[::-1] for line in (out / "SHA256SUMS").read_text().splitlines())
    published = out.glob("passbomb-*")
    assert sums == {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in published}
    for name in wiring.BOARDS.keys() - {"standard"}:
        assert f"{STEM}-{name}.uf2" in sums
    pico, pico_w, *_ = BOARDS
    assert files_on(pico, out / f"{STEM}-soldered-bomb.uf2") == board_files(["cells=3"])
    for code in LANGUAGES[1:]:
        assert files_on(pico_w, out / f"{STEM}-pico_w-{code}.uf2") == board_files([], [], [code])
    for code in LANGUAGES:
        assert (out / f"{STEM}-print-{code}.pdf").read_bytes().startswith(b"%PDF")
    library = zipfile.ZipFile(out / f"{STEM}-library.zip")
    assert {name: library.read(name) for name in library.namelist()} == sources.library_files()
    site = zipfile.ZipFile(out / f"{STEM}-site.zip")
    assert all(site.read(name) == (out / "site" / name).read_bytes() for name in site.namelist())
    for board in BOARDS:
        languages = ["en"] if board == pico_w else LANGUAGES
        assert files_on(board, out / f"{STEM}-{board.name}.uf2") == board_files([], [], languages)
        assert any(name.endswith(f"/{board.name}.bin") for name in site.namelist())


def test_without_one_boards_micropython_there_is_no_release(tmp_path, downloads, capsys):
    (downloads / f"RPI_PICO2-{download.RELEASE}.uf2").unlink()
    assert status_of("--out", tmp_path / "dist") == 2
    assert "RPI_PICO2-" in capsys.readouterr().err
    assert not (tmp_path / "dist").exists()


def test_a_tag_must_be_the_version(tmp_path, capsys):
    assert status_of("--out", tmp_path / "dist", "--tag", "v0.0.1") == 2
    assert f"v{__version__}" in capsys.readouterr().err
