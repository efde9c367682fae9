"""`passbomb web`, and the builder behind it."""

import json
import re
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from host_tests.tools.deploy.boot_rom import stock_image
from passbomb.settings.table import LANGUAGES
from passbomb_tools import sources
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.deploy import download
from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.bundle import program_files
from passbomb_tools.web import npm
from passbomb_tools.web.hosting import SiteServer
from passbomb_tools.web.site import PAGE, site_files
from passbomb_tools.web.words import flattened, words_of

needs_npm = pytest.mark.usefixtures("_npm")


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


@needs_npm
@pytest.mark.slow
def test_a_new_build_replaces_the_old_and_leaves_other_files(passbomb, tmp_path, monkeypatch):
    monkeypatch.setattr(
        download.pooch, "retrieve", lambda url, *_: pytest.fail(f"it fetched {url}")
    )
    (tmp_path / "CNAME").write_text("mine")
    assert passbomb("web", "--out", tmp_path).status == 0
    first = names_in(tmp_path)
    passbomb("web", "--out", tmp_path)
    assert names_in(tmp_path) == first

    assert passbomb("web", "--out", tmp_path, "--set", "players=3").status == 0

    second = names_in(tmp_path)
    assert len(second) == len(first)
    assert second != first
    assert (tmp_path / "CNAME").read_text() == "mine"


@needs_npm
@pytest.mark.slow
def test_each_board_gets_its_image(passbomb, tmp_path):
    options = []
    for name in ("pico", "pico2"):
        (tmp_path / name).write_bytes(stock_image(board_named(name)))
        options += ["--board", name, "--micropython", tmp_path / name]
    assert passbomb("web", "--out", tmp_path / "site", *options).status == 0
    found = {path.name for path in tmp_path.glob("site/*/*.bin")}
    assert found == {"toy.bin", "pico.bin", "pico2.bin"}


@needs_npm
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is no signal on Windows")
@pytest.mark.slow
def test_it_serves_only_the_site_on_loopback_until_ctrl_c():
    command = [sys.executable, "-m", "passbomb_tools", "web", "--port", "0"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert b"<canvas" in opener.open(address + "?seed=1").read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                opener.open(address + "pyproject.toml")
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


@needs_npm
def test_a_port_in_use_is_named(passbomb):
    with SiteServer({}, 0) as other:
        status, _, err = passbomb("web", "--port", other.server_port)
    assert status == 2
    assert f"port {other.server_port}" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--set", "players=1"), "players must be"),
        (("--deck", "missing.csv"), "missing.csv"),
        (("--board", "arduino"), "--board must be"),
        (("--micropython", "a.uf2"), "for each --board"),
        (("--board", "pico", "--micropython", "a.uf2"), "a.uf2 is not a file"),
        (("--port", "8000"), "takes no --port"),
    ],
)
def test_wrong_input_changes_nothing(passbomb, tmp_path, options, cause):
    status, _, err = passbomb("web", "--out", tmp_path / "site", *options)
    assert (status, names_in(tmp_path)) == (2, [])
    assert cause in err


def test_another_sites_page_is_not_overwritten(passbomb, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    status, _, err = passbomb("web", "--out", tmp_path)
    assert (status, names_in(tmp_path)) == (2, ["index.html"])
    assert "not from an earlier build" in err


@pytest.mark.parametrize(
    ("npm_does", "cause"),
    [
        (None, "Install Node.js"),
        ("echo 'npm error network' >&2; exit 1", "npm error network"),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
def test_trouble_with_npm_is_explained(passbomb, tmp_path, monkeypatch, npm_does, cause):
    if npm_does:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm_does}\n")
        (tmp_path / "npm").chmod(0o755)
    program_files()
    monkeypatch.setenv("PATH", str(tmp_path))
    npm._installed.cache_clear()
    status, _, err = passbomb("web", "--out", tmp_path / "site")
    assert status == 2
    assert cause in err


@needs_npm
def test_once_fetched_the_packages_need_no_network(monkeypatch):
    fetched = npm.file_of(npm.RUNTIME, "micropython.wasm")
    npm._installed.cache_clear()
    monkeypatch.setenv("npm_config_offline", "true")
    assert npm.file_of(npm.RUNTIME, "micropython.wasm") == fetched


@needs_npm
@pytest.mark.slow
def test_a_package_with_another_checksum_is_refused(passbomb, tmp_path, monkeypatch):
    packages = shutil.copytree(npm.PACKAGES, tmp_path / "packages")
    lock = json.loads((packages / "package-lock.json").read_text())
    lock["packages"][f"node_modules/{npm.FONT}"]["integrity"] = f"sha512-{'A' * 86}=="
    (packages / "package-lock.json").write_text(json.dumps(lock))
    monkeypatch.setattr(npm, "PACKAGES", packages)
    npm._installed.cache_clear()
    status, _, err = passbomb("web", "--out", tmp_path / "site")
    assert (status, "EINTEGRITY" in err) == (2, True)


def test_each_package_is_pinned_by_a_checksum_and_not_by_an_address():
    _, *packages = json.loads((npm.PACKAGES / "package-lock.json").read_text())["packages"].values()
    assert {("integrity" in one, "resolved" in one) for one in packages} == {(True, False)}


def test_the_browsers_board_stays_off_the_pico():
    assert "passbomb_tools/web/in_browser/board.py" in sources.web_modules()
    assert [path for path in program_files() if "web" in path] == []


@needs_npm
@pytest.mark.parametrize("page", ["index.html", "setup.html"])
def test_a_page_asks_for_its_modules_at_once(page):
    asked = re.findall(r'modulepreload" href="app-\w+/(.*?)"', site_files()[page].decode())
    assert {"micropython.js", "reading.js"} < set(asked)  # which only other modules import


def test_every_text_that_the_pages_ask_for_exists():
    source = "".join(path.read_text("utf-8") for path in PAGE.iterdir())
    asked = set(re.findall(r'(?:say\(|notify\(|data-say=|data-label=)"([\w.]+)"', source))
    assert len(asked) > 40
    assert asked - words_of("en").keys() == set()


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_a_translation_has_each_text_with_its_blanks(code):
    english, own = (flattened(read_toml(one, "web")) for one in ("en", code))
    if not own:
        pytest.skip(f"the pages speak English for '{code}', which has no web.toml")
    assert {key: text.count("{}") for key, text in own.items()} == {
        key: text.count("{}") for key, text in english.items()
    }
