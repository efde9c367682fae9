import gc
import importlib
import sys
import traceback
from types import SimpleNamespace
from unittest import mock

import pytest

from host_tests.firmware.pico import fake_machine
from host_tests.firmware.pico.bench_top import MACHINES
from host_tests.firmware.pico.fake_machine import Chip
from host_tests.support import DATA_FILES
from passbomb_tools.sim.surface import Surface
from passbomb_tools.sounds.samples import sample_files


@pytest.fixture
def wired(tmp_path, monkeypatch):
    for name, data in (DATA_FILES | sample_files()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        sys, "print_exception", lambda e, file: traceback.print_exception(e, file=file), False
    )
    monkeypatch.setattr(gc, "collect", lambda: 0)

    framebuf = SimpleNamespace(MONO_VLSB=0, FrameBuffer=lambda *shape: Surface(*shape[:3]))
    fakes = dict.fromkeys(("machine", "time", "rp2", "uctypes"), fake_machine) | {
        "framebuf": framebuf
    }

    def wire(model="pico", settings="", header=None, **hardware):
        monkeypatch.setattr(sys.implementation, "_machine", MACHINES[model], raising=False)
        (tmp_path / "settings.txt").write_text("fuse_min=3\nfuse_max=3\n" + settings)
        chip = Chip(radio=model.endswith("w"), **hardware)
        chip.wire(**header or {})
        chip.heard = []
        chip.on_sound = lambda begin, end: chip.heard.append((begin, end))
        chip.board = importlib.import_module("passbomb.pico.board").PicoBoard()
        return chip

    with mock.patch.dict(sys.modules, fakes):
        yield wire
