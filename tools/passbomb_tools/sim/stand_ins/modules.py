"""Lets CPython import the stand-ins under MicroPython's names, for a while."""

import gc
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any
from unittest import mock

from passbomb_tools.sim.stand_ins import asyncio, machine, neopixel, rp2, time
from passbomb_tools.sim.surface import Surface

PICO = "Raspberry Pi Pico with RP2040"
_MODULES = {
    "asyncio": asyncio,
    "framebuf": SimpleNamespace(MONO_VLSB=0, FrameBuffer=lambda *shape: Surface(*shape[:3])),
    "machine": machine,
    "micropython": SimpleNamespace(const=lambda value: value),
    "neopixel": neopixel,
    "rp2": rp2,
    "time": time,
    "uasyncio": asyncio,
    "uctypes": rp2,
    "utime": time,
}


def _print_exception(error: BaseException, file: Any = None) -> None:
    traceback.print_exception(error, file=file)


@contextmanager
def as_on_a_pico() -> Iterator[None]:
    """Whatever is first imported meanwhile is forgotten afterwards."""
    with (
        mock.patch.dict(sys.modules, _MODULES),
        mock.patch.object(sys.implementation, "_machine", PICO, create=True),
        mock.patch.object(sys, "print_exception", _print_exception, create=True),
        mock.patch.object(gc, "collect", return_value=0),  # CPython's would take real time
    ):
        yield
