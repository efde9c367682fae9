"""Puts the site's files where a browser can get them: in a folder, or on a port of this machine."""

import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from passbomb_tools.deploy.image import write_whole
from passbomb_tools.errors import UserError
from passbomb_tools.web.site import APP_PREFIX, AT_THE_TOP

LOOPBACK = "127.0.0.1"
_APP_FOLDER = re.compile(APP_PREFIX + "[0-9a-f]{12}")
_TYPES = {  # not `mimetypes`: on Windows it asks the registry, which often has .js wrong
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """An earlier site is replaced. Other files stay, and another site's pages are refused."""
    check_folder(folder)
    for name in sorted(files, key=lambda name: name in AT_THE_TOP):  # the pages switch over last
        write_whole(folder / name, files[name])
    current = {name.split("/")[0] for name in files}
    for old in _app_folders(folder):
        if old.name not in current:
            for path in old.iterdir():
                path.unlink()
            old.rmdir()


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. --out takes a folder.")
    for name in AT_THE_TOP:
        path = folder / name
        if path.exists() and not _APP_FOLDER.search(path.read_text("utf-8", "replace")):
            raise UserError(f"{path} is not from an earlier build. Choose an empty or new folder.")


def _app_folders(folder: Path) -> list[Path]:
    found = [path for path in folder.iterdir() if _APP_FOLDER.fullmatch(path.name)]
    return [path for path in found if (path / "toy.bin").is_file()]


class SiteServer(ThreadingHTTPServer):
    """Serves `files` from memory, and so nothing else of this computer."""

    request_queue_size = 64  # a browser asks for all modules at once

    def __init__(self, files: dict[str, bytes], port: int) -> None:
        self.files = files
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise UserError(
                f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
            ) from error

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"  # a page's thirty files share a few connections
    disable_nagle_algorithm = True  # or each body would wait for the receipt of its header

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/")
        name += "index.html" if name.endswith("/") or not name else ""
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser hangs up when its tab is closed
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
