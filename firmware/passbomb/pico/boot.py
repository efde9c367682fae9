"""Entry points on the Pico: `main.py` calls `start`, and `passbomb doctor` calls `self_test`."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.supervisor import Supervisor


def _raise_hold() -> None:
    """Before any slow import: on cells, the latch cuts the power unless HOLD rises in time."""
    from machine import Pin

    from passbomb.settings.wiring import MAX_BYTES, SETTINGS_FILE, hold_pin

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


def start() -> "Supervisor":
    """The whole toy, ready to `run`. The order of these imports is what keeps the power on."""
    search_path = sys.path[:]
    sys.path[:] = [".frozen"]  # or every `import machine` first looks for a file of that name
    try:
        _raise_hold()
        from passbomb import memory
        from passbomb.micropython_board import MicroPythonBoard

        memory.begin_start_up(MicroPythonBoard())
        from passbomb.pico.board import PicoBoard
        from passbomb.supervisor import Supervisor
    finally:
        sys.path[:] = search_path
    board = PicoBoard()
    return Supervisor(board, board.settings)


def self_test() -> None:
    start().run_self_test()
