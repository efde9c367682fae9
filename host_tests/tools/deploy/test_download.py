"""The download of MicroPython, from a server on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from host_tests.tools.deploy.boot_rom import stock_image
from passbomb_tools.deploy import download
from passbomb_tools.deploy.boards import BOARDS

PICO, _, _, PICO2_W = BOARDS
NAME = "RPI_PICO-20251209-v1.27.0.uf2"
STOCK = stock_image(PICO)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.wfile.write(self.server.reply)

    def log_message(self, *_):
        pass


def ok(body, length=None):
    return b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n" % (length or len(body)) + body


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.reply = [], ok(STOCK)
        monkeypatch.delenv("MICROPYTHON_UF2", raising=False)
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(download, "BASE_URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setitem(download.SHA256, "pico", hashlib.sha256(STOCK).hexdigest())
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_it_is_fetched_once_and_again_if_the_cache_is_damaged(passbomb, server, tmp_path):
    for _ in range(2):
        assert passbomb("uf2", "--out", tmp_path / "out.uf2").status == 0
    assert server.asked == [f"/{NAME}"]
    (tmp_path / "cache" / NAME).write_bytes(STOCK[:40] + b"?" + STOCK[41:])
    assert passbomb("uf2", "--out", tmp_path / "out.uf2").status == 0
    assert (tmp_path / "cache" / NAME).read_bytes() == STOCK


@pytest.mark.parametrize(
    ("body", "words"),
    [(b"<html>Log in to this hotel's network</html>", "not a UF2"), (STOCK, "for the Pico,")],
    ids=["a web page", "another board's"],
)
def test_without_a_pinned_hash_a_wrong_file_is_not_kept(passbomb, server, tmp_path, body, words):
    command = ("uf2", "--out", tmp_path / "out.uf2", "--board", "pico2w")
    server.reply = ok(body)
    outcome = passbomb(*command)
    assert (outcome.status, words in outcome.err) == (2, True)
    server.reply = ok(stock_image(PICO2_W))
    assert passbomb(*command).status == 0
    assert server.asked == ["/RPI_PICO2_W-20251209-v1.27.0.uf2"] * 2


def test_a_cache_that_cannot_be_made_is_named(passbomb, server, tmp_path):
    (tmp_path / "cache").write_bytes(b"")
    outcome = passbomb("uf2", "--out", tmp_path / "out.uf2")
    assert outcome.status == 2
    assert str(tmp_path / "cache") in outcome.err


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (ok(STOCK[:40] + b"?" + STOCK[41:]), "SHA256"),
        (ok(STOCK[:1024], len(STOCK)), "more expected"),
        (b"HTTP/1.0 404 Not Found\r\n\r\n", "Not Found"),
        (b"nonsense\r\n", "nonsense"),
        (b"", "closed connection"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_download_is_neither_used_nor_kept(passbomb, server, tmp_path, reply, words):
    server.reply = reply
    outcome = passbomb("uf2", "--out", tmp_path / "out.uf2")
    assert outcome.status == 2
    assert words in outcome.err
    assert list(tmp_path.rglob("*")) == [tmp_path / "cache"]


def test_offline_it_says_which_file_to_get(passbomb, server, tmp_path):
    server.shutdown()
    server.server_close()
    outcome = passbomb("uf2", "--out", tmp_path / "out.uf2")
    assert outcome.status == 2
    assert f"{NAME} another way, and pass it with --micropython FILE" in outcome.err
