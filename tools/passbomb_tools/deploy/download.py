"""Fetches the official MicroPython image once, and keeps it in the user's cache."""

import logging
from pathlib import Path

import pooch

from passbomb_tools.deploy.boards import BoardModel
from passbomb_tools.deploy.image import MicroPython, load_micropython
from passbomb_tools.errors import UserError

BASE_URL = "https://micropython.org/resources/firmware/"
RELEASE = "20251209-v1.27.0"
SHA256 = {"pico": "7942ec963839ecd827887393020e73e6355647a79bc8737bbed7a1ed77145ce9"}


def cache_folder() -> Path:
    return Path(pooch.os_cache("passbomb"))


def cached_file(board: BoardModel) -> Path:
    return cache_folder() / f"RPI_{board.name.upper()}-{RELEASE}.uf2"


def official_micropython(board: BoardModel) -> MicroPython:
    cached = cached_file(board)
    url = BASE_URL + cached.name
    if not cached.exists():
        print(f"Downloading {url}", flush=True)
    pooch.get_logger().setLevel(logging.WARNING)  # its notes are meant for programmers
    try:
        pooch.retrieve(url, SHA256.get(board.name), cached.name, cached.parent)
        return load_micropython(cached, board, "The download")
    except (OSError, ValueError, UserError) as error:
        if cached.is_file():  # where no checksum is pinned, pooch keeps whatever arrived
            cached.unlink()
        raise UserError(
            "Could not download MicroPython. Is this computer online?\n"
            f"Get {url} another way, and pass it with --micropython FILE.\n\n"
            f"The cause: {str(error).strip()}"
        ) from error
