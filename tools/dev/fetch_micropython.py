"""Gets the pinned MicroPython for the emulated Pico: python -m dev.fetch_micropython FILE"""

import shutil
import sys

from passbomb_tools.deploy.boards import board_named
from passbomb_tools.deploy.download import cached_file, official_micropython

if __name__ == "__main__":
    pico = board_named("pico")
    official_micropython(pico)
    shutil.copyfile(cached_file(pico), sys.argv[1])
