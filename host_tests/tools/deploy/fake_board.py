"""Stands in for mpremote's transport: CPython runs the code it is sent, on a real littlefs."""

import builtins
import io
import zlib
from contextlib import contextmanager
from functools import cache, partial
from types import SimpleNamespace

from littlefs import LittleFSError, UserContext
from serial import SerialException

from passbomb.supervisor import STARTED
from passbomb_tools.deploy.filesystem import BLOCK_BYTES, make_image, open_filesystem, read_image


@cache
def _image(files, blocks):
    return make_image(dict(files), blocks)


@contextmanager
def _as_os_error():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code) from None


class FakeBoard:
    def __init__(self, files=None, blocks=352):
        self.blocks = blocks
        self.implementation = SimpleNamespace(
            name="micropython", version=(1, 27, 0, ""), _machine="Raspberry Pi Pico", _mpy=4870
        )
        self.platform = "rp2"
        self.ports = []  # every port that was opened
        self.commands = []
        self.running = True
        self.before_command = lambda code: None
        self.garble = lambda data: data
        self.unreadable = set()
        self.slow_display = None  # its SDA, SCL and address
        self.greeting = [STARTED.encode() + b"\r\n"]
        self._console = []
        self.self_test = lambda say: say("Self-test done.")
        self.serial = SimpleNamespace(write=self._write)
        self.power_on(_image(tuple((files or {}).items()), blocks))

    def power_on(self, image):
        self._flash = UserContext(buffer=bytearray(image))
        self.filesystem = open_filesystem(self._flash, self.blocks)
        self.filesystem.mount()
        self._plugged, self._raw = True, False

    @property
    def image(self):
        return bytes(self._flash.buffer)

    @property
    def files(self):
        return read_image(self.image)

    @property
    def free_blocks(self):
        return self.blocks - self.filesystem.used_block_count

    def unplug(self):
        """A power cut: what an open file has not yet committed is lost."""
        self.power_on(self.image)
        self._plugged = self.running = False

    def open_port(self, port):
        self.ports.append(port)
        self._plugged = True
        return self

    def enter_raw_repl(self, soft_reset, timeout_overall):
        self.running, self._raw = False, True
        replaced = {"__import__": self._import, "open": self._open, "print": self._print}
        self._globals = {"__builtins__": vars(builtins) | replaced}

    def exec_raw(self, code, timeout, data_consumer):
        self.before_command(code)
        if not self._plugged:
            raise SerialException("device disconnected")
        self.commands.append(code)
        self._output, self._consumer = bytearray(), data_consumer
        try:
            with _as_os_error():
                exec(code, self._globals)
        except Exception as error:
            return b"", f"Traceback:\r\n{type(error).__name__}: {error}\r\n".encode()
        return bytes(self._output), b""

    def exit_raw_repl(self):
        self._raw = False

    def read_until(self, count, ending, timeout_overall, timeout=10):
        if ending != b"\n":
            return ending
        return self._console.pop(0) if self._console else b""

    def _boot(self):
        """As MicroPython does it: after a boot.py that raises, main.py is not run."""
        self._console = list(self.greeting)
        try:
            exec(self.files.get("boot.py", b""), {})
        except ImportError as error:
            said = ["Traceback:", '  File "boot.py"', f"ImportError: {error}", "MicroPython v1.27"]
            self._console = [f"{line}\r\n".encode() for line in said]
            self.running = False

    def close(self):
        self._globals = None

    def _write(self, data):
        if not self._plugged:
            raise SerialException("write failed")
        self.running = data == b"\x04" and not self._raw
        if self.running:
            self._boot()

    def _print(self, text):
        line = f"{text}\r\n".encode()
        self._output += line
        for byte in line if self._consumer else b"":
            self._consumer(bytes([byte]))

    def _open(self, path, mode):
        if path in self.unreadable:
            raise OSError(84)
        with _as_os_error():
            return self.filesystem.open(path, mode, buffering=0)

    def _list(self, folder):
        for entry in self.filesystem.scandir(folder or "/"):
            yield entry.name, 0x4000 if entry.type == 2 else 0x8000, 0, entry.size

    def _soft_bus(self, sda, scl, freq):
        def writeto(address, data):
            if (sda, scl, address) != self.slow_display:
                raise OSError(19)

        return SimpleNamespace(writeto=writeto)

    def _import(self, name, *rest):
        filesystem = self.filesystem
        modules = {
            "sys": SimpleNamespace(implementation=self.implementation, platform=self.platform),
            "os": SimpleNamespace(
                ilistdir=self._list,
                statvfs=lambda _: (BLOCK_BYTES, BLOCK_BYTES, self.blocks, self.free_blocks),
                rename=filesystem.rename,
                remove=filesystem.remove,
                mkdir=filesystem.mkdir,
                rmdir=filesystem.rmdir,
            ),
            "deflate": SimpleNamespace(
                ZLIB=2,
                DeflateIO=lambda file, _: io.BytesIO(self.garble(zlib.decompress(file.read()))),
            ),
            "machine": SimpleNamespace(Pin=int, SoftI2C=self._soft_bus),
            "passbomb.pico.boot": SimpleNamespace(self_test=partial(self.self_test, self._print)),
        }
        return modules.get(name) or __import__(name, *rest)
