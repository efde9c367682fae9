import importlib
import sys

import pytest

from host_tests.firmware.pico.bench_top import MACHINES
from host_tests.support import DATA_FILES
from passbomb_tools.sim.stand_ins.chip import Chip
from passbomb_tools.sim.stand_ins.modules import as_on_a_pico
from passbomb_tools.sounds.samples import sample_files


@pytest.fixture
def wired(tmp_path, monkeypatch):
    for name, data in (DATA_FILES | sample_files()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)

    def wire(model="pico", settings="", header=None, **hardware):
        sys.implementation._machine = MACHINES[model]
        (tmp_path / "settings.txt").write_text("fuse_min=3\nfuse_max=3\n" + settings)
        chip = Chip(radio=model.endswith("w"), **hardware)
        chip.wire(**header or {})
        chip.heard = []
        chip.on_sound = lambda begin, end: chip.heard.append((begin, end))
        chip.board = importlib.import_module("passbomb.pico.board").PicoBoard()
        return chip

    with as_on_a_pico():
        yield wire
