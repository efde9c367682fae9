"""Entry points on the Pico: `main.py` calls `run`, and `passbomb doctor` calls `self_test`."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

    from passbomb.supervisor import Supervisor


def _raise_hold() -> None:
    """Before any slow import: on cells, the latch cuts the power unless HOLD rises in time."""
    from machine import Pin

    from passbomb.wiring import MAX_BYTES, SETTINGS_FILE, hold_pin

    try:
        with open(SETTINGS_FILE, "rb") as file:
            size = file.seek(0, 2)
            file.seek(0)
            data = file.read(size if size <= MAX_BYTES else 0)
    except OSError:
        data = b""
    pin = hold_pin(data)
    if pin is not None:
        Pin(pin, Pin.OUT, value=1)


def _start() -> "Supervisor":
    search_path = sys.path[:]
    sys.path[:] = [".frozen"]  # or every `import machine` first looks for a file of that name
    try:
        _raise_hold()
        from passbomb.pico.board import PicoBoard
        from passbomb.supervisor import Supervisor
    finally:
        sys.path[:] = search_path
    board = PicoBoard()
    return Supervisor(board, board.settings)


def run() -> None:
    _start().run()


def self_test() -> None:
    _start().run_self_test()


class ModuleFinder:
    """A folder as a read-only filesystem. The toy has no need of it; other programs may."""

    def __init__(self, package_folder: str) -> None:
        self._root = package_folder

    def mount(self, read_only: bool, format_first: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[Any, ...]":
        import os

        return tuple(os.stat(self._root + path))

    def open(self, path: str, mode: str) -> "IO[Any]":
        return open(self._root + path, mode)
