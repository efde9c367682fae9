"""A board at its raw REPL, reached through mpremote. Only literals follow the agent's text."""

import ast
import base64
import hashlib
import io
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from importlib.resources import files
from typing import Any, NamedTuple

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from passbomb.supervisor import STARTED
from passbomb_tools.deploy import ports
from passbomb_tools.errors import UserError

DRAFT_FILE = "passbomb.part"
CHUNK_BYTES = 4096
DIGESTS_AT_ONCE = 16
GREETING_SECONDS = 10
SILENCE_SECONDS = 120  # generous for the emulated chip; a pulled cable is noticed at once
QUIET_START_SECONDS = 3
MOST_CONSOLE_LINES = 200
ANSWER_MARK = "passbomb="  # a timer started by someone's boot.py may print in between
LINK_ERRORS = (TransportError, OSError, struct.error)


class BoardError(UserError):
    """The board failed or went away while we worked on it."""


class Identity(NamedTuple):
    interpreter: str
    version: tuple[int, ...]
    platform: str
    machine: str
    mpy_version: int


def printable(text: str) -> str:
    """Text from a board must not steer the terminal."""
    return "".join(char if char.isprintable() or char in "\n\xa0" else "?" for char in text)


class Connection:
    def __init__(self, transport: Any, port: str) -> None:
        self._transport = transport
        self._has_agent = False
        self.port = port
        self.is_running = False  # whether the board runs its own program again

    def interrupt(self) -> None:
        _interrupt(self._transport, self.port)
        self._has_agent = self.is_running = False

    def restart(self, greets: bool = True) -> str | None:
        """None once the toy has started, and otherwise what the board said instead."""
        _restart(self._transport)
        self.is_running = True
        console = ""
        try:
            for _ in range(MOST_CONSOLE_LINES):
                patient = greets and "crashed" not in console
                line = self._read_line(SILENCE_SECONDS if patient else QUIET_START_SECONDS)
                if STARTED in line or not (line or greets or "crashed" in console):
                    return console if "crashed" in console else None
                if not line or line.startswith("MicroPython v"):  # the prompt's banner
                    break
                console += _text(line.encode()) + "\n"
        except LINK_ERRORS as error:
            raise BoardError(f"Lost the connection to the board at {self.port}.") from error
        return console

    def _read_line(self, seconds: float) -> str:
        self._transport.serial.timeout = seconds
        line: bytes = self._transport.read_until(1, b"\n", timeout=seconds, timeout_overall=seconds)
        return line.decode(errors="replace")

    def identity(self) -> Identity:
        """Needs no agent, which an old or foreign interpreter could not run."""
        self._execute("import sys; i = sys.implementation")
        return Identity(
            *self._evaluate(
                "(i.name, tuple(i.version)[:3], sys.platform,"
                " getattr(i, '_machine', sys.platform), getattr(i, '_mpy', 0) & 255)"
            )
        )

    def entries(self, folder: str = "") -> dict[str, int | None]:
        """Sizes by path. A folder has None."""
        prefix = f"{folder}/" if folder else ""
        return {prefix + name: size for name, size in self._call("entries", folder)}

    def space(self) -> tuple[int, int]:
        """Free and total bytes."""
        free, total = self._call("space")
        return free, total

    def digests(self, paths: Sequence[str]) -> dict[str, str | None]:
        """SHA-256 by path. A file that cannot be read has None."""
        found = []
        for start in range(0, len(paths), DIGESTS_AT_ONCE):
            found += self._call("digests", list(paths[start : start + DIGESTS_AT_ONCE]))
        return {path: text and text.decode() for path, text in zip(paths, found, strict=True)}

    def read(self, path: str, limit: int) -> bytes | None:
        """None if it cannot be read. More bytes than `limit` show that it is too long."""
        data = bytearray()
        while len(data) <= limit:
            packed = self._call("read", path, len(data), CHUNK_BYTES)
            if packed is None:
                return None
            chunk = base64.b64decode(packed)
            data += chunk
            if len(chunk) < CHUNK_BYTES:
                break
        return bytes(data)

    def write(self, path: str, data: bytes, on_sent: Callable[[int], None] | None = None) -> None:
        """The file is replaced in one step, and only by a copy that was read back whole."""
        for start in range(0, len(data) or 1, CHUNK_BYTES):
            chunk = data[start : start + CHUNK_BYTES]
            packed = base64.b64encode(zlib.compress(chunk, 9, wbits=12))  # a 4 kB window
            stored = self._call("receive", DRAFT_FILE, packed, start + CHUNK_BYTES >= len(data))
            if on_sent:
                on_sent(len(chunk))
        if stored != hashlib.sha256(data).hexdigest().encode():
            self.remove(DRAFT_FILE)
            raise BoardError(f"{path} arrived damaged and was not used. Try another USB cable.")
        self.rename(DRAFT_FILE, path)

    def rename(self, old: str, new: str) -> None:
        self._call("os.rename", old, new)

    def remove(self, path: str) -> None:
        self._call("os.remove", path)

    def make_folder(self, path: str) -> None:
        self._call("os.mkdir", path)

    def remove_folder(self, path: str) -> None:
        self._call("os.rmdir", path)

    def display_answers_slowly(self, sda: int, scl: int) -> bool:
        return bool(self._call("display_answers_slowly", sda, scl))

    def self_test(self, on_line: Callable[[str], None]) -> str:
        """Returns the traceback, if it crashed."""
        line = bytearray()

        def on_data(data: bytes) -> None:
            line.extend(data)
            if line.endswith(b"\n"):
                on_line(_text(bytes(line)))
                line.clear()

        code = "from passbomb.pico.boot import self_test; self_test()"
        return _text(self._send(code, on_data)[1])

    def _call(self, function: str, *arguments: object) -> Any:
        if not self._has_agent:
            self._execute(files(__package__).joinpath("agent.py").read_text(encoding="utf-8"))
            self._has_agent = True
        return self._evaluate(f"{function}({', '.join(map(ascii, arguments))})")

    def _evaluate(self, expression: str) -> Any:
        output = self._execute(f"print({ANSWER_MARK!r} + repr({expression}))")
        answer = output.decode(errors="replace").partition(ANSWER_MARK)[2].partition("\n")[0]
        try:
            return ast.literal_eval(answer.strip())
        except (ValueError, SyntaxError) as error:
            raise BoardError(f"The board at {self.port} gave a garbled answer.") from error

    def _execute(self, code: str) -> bytes:
        output, complaint = self._send(code)
        if complaint:
            cause = _text(complaint).splitlines()[-1]
            if cause.endswith((": 28", "ENOSPC")):
                raise BoardError("The board's storage is full.")
            raise BoardError(f"The board at {self.port} reports {cause}.")
        return output

    def _send(
        self, code: str, on_data: Callable[[bytes], None] | None = None
    ) -> tuple[bytes, bytes]:
        try:
            output, complaint = self._transport.exec_raw(code, SILENCE_SECONDS, on_data)
        except LINK_ERRORS as error:
            raise BoardError(f"Lost the connection to the board at {self.port}.") from error
        return output, complaint


def _text(data: bytes) -> str:
    return printable(data.decode(errors="replace").replace("\r", "").strip())


@contextmanager
def connect(port: str | None) -> Iterator[Connection]:
    """Stops what the board runs, and starts its main.py again afterwards, whatever happened."""
    port = port or ports.find_port()
    try:
        transport = SerialTransport(port)
    except (TransportError, ValueError) as error:
        raise UserError(ports.why_closed(port)) from error
    try:
        _interrupt(transport, port)
        connection = Connection(transport, port)
        try:
            yield connection
        finally:
            if not connection.is_running:
                _restart(transport)
    finally:
        with suppress(*LINK_ERRORS):
            transport.close()


def _interrupt(transport: Any, port: str) -> None:
    heard = io.StringIO()  # mpremote prints the raw bytes that it did not expect
    # A Ctrl-C is lost if it lands in an interrupt handler, and a reset hangs in an endless boot.py.
    for reset in (True, True, False):
        with suppress(*LINK_ERRORS), redirect_stdout(heard):
            transport.serial.timeout = transport.serial.write_timeout = GREETING_SECONDS
            transport.enter_raw_repl(soft_reset=reset, timeout_overall=GREETING_SECONDS)
            transport.serial.timeout = SILENCE_SECONDS  # mpremote's own reads would wait for ever
            return
    if "CircuitPython" in heard.getvalue():
        raise UserError(f"The board at {port} runs CircuitPython. {ports.FROM_CIRCUITPYTHON}")
    raise UserError(
        f"No MicroPython answers at {port}. Close Thonny, plug the board in again, and retry.\n"
        f"If it has no MicroPython yet, {ports.FIRST_INSTALL}."
    )


def _restart(transport: Any) -> None:
    with suppress(*LINK_ERRORS):
        transport.serial.write(b"\x03")  # Ctrl-C, in case we were stopped in mid-command
        transport.exit_raw_repl()
        transport.serial.write(b"\x04")  # Ctrl-D: only outside the raw REPL does this run main.py
        transport.read_until(1, b"soft reboot\r\n", timeout_overall=GREETING_SECONDS)
