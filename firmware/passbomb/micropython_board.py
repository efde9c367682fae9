"""What every MicroPython port can do: files, drawing, chance, the collector and the console.

A board inherits this, and adds its clock, pins and sleep.
"""

import gc
import io
import os
import random
import sys

import framebuf

from passbomb.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from passbomb.board import Surface

EARLY_BYTES = 2_000


class MicroPythonBoard(Board):
    def random_bits(self, count: int) -> int:
        return random.getrandbits(count)  # seeded from the hardware when first imported

    def surface(self, pixels: bytearray, width: int, height: int) -> "Surface":
        return framebuf.FrameBuffer(pixels, width, height, framebuf.MONO_VLSB)  # type: ignore[return-value]

    def open(self, path: str, mode: str) -> "IO[bytes]":
        return open(path, mode)

    def rename(self, old: str, new: str) -> None:
        os.rename(old, new)

    def remove(self, path: str) -> None:
        os.remove(path)

    def list_folder(self, path: str) -> list[str]:
        return os.listdir(path)

    def collect_garbage(self) -> None:
        gc.collect()

    def collect_early(self, on: bool) -> None:
        """Objects never move, so those made amid much garbage leave the free heap in crumbs."""
        if hasattr(gc, "threshold"):  # a port may be built without
            gc.threshold(max(EARLY_BYTES, gc.mem_free() // 4) if on else -1)

    def imported_modules(self) -> list[str]:
        return list(sys.modules)

    def unload_all_but(self, modules: list[str]) -> None:
        for module in [module for module in sys.modules if module not in modules]:
            del sys.modules[module]
            package, _, name = module.rpartition(".")
            if package in modules:  # which holds on to it too
                delattr(sys.modules[package], name)

    def log(self, line: str) -> None:
        print(line)

    def describe(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())
