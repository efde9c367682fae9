"""Stands in for MicroPython's `asyncio`: CPython's, on the chip's clock and with `sleep_ms`."""

import asyncio
import math
import selectors
from collections.abc import Coroutine
from typing import Any

from passbomb_tools.sim.stand_ins.chip import Chip

IDLE_SECONDS = 0.001
PASS_US = 100  # a task that never sleeps must still let the clock move


class _Waiting(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[Any]:
        seconds = IDLE_SECONDS if timeout is None else timeout
        Chip.current.spend(max(PASS_US, math.ceil(seconds * 1_000_000)))
        return []


class _Loop(asyncio.SelectorEventLoop):
    def time(self) -> float:
        return Chip.current.now / 1_000_000


def run(main: Coroutine[Any, Any, Any]) -> Any:
    with asyncio.Runner(loop_factory=lambda: _Loop(_Waiting())) as runner:
        return runner.run(main)


async def sleep_ms(ms: int) -> None:
    await asyncio.sleep(ms / 1000)


def __getattr__(name: str) -> Any:
    return getattr(asyncio, name)
