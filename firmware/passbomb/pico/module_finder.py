"""Shows the package to `import` in a way that is quicker.

Each import asks the filesystem for a folder, a .py and an .mpy, and littlefs checksums every folder
on the way for each. Answering from one listing per folder saves about 0.1 s from power-on to the
first picture, which would otherwise come after more than 750 ms.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

_MOUNT_POINT = "/.passbomb"
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_NOT_FOUND = 2


class ModuleFinder:
    """A read-only filesystem that shows the package to `import`."""

    def __init__(self, package_folder: str) -> None:
        import os  # here, as at the top it would first be searched for as a file

        self._os = os
        self._root = package_folder
        self._listings: dict[bytes, bytes] = {}

    def mount(self, read_only: bool, format_first: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        folder, _, name = path.encode().rpartition(b"/")  # bytes are quicker to make than strings
        if folder not in self._listings:
            names: Any = self._os.listdir(self._root.encode() + folder)
            self._listings[folder] = b"/" + b"/".join(names) + b"/"
        if b"/" + name + b"/" not in self._listings[folder]:
            raise OSError(_NOT_FOUND)  # `import` makes an ImportError of it
        return _FILE if b"." in name else _FOLDER

    def open(self, path: str, mode: str) -> "IO[Any]":
        return open(self._root + path, mode)


def install() -> None:
    import vfs

    package: Any = sys.modules["passbomb"]
    port: Any = sys.modules["passbomb.pico"]
    if package.__path__ != _MOUNT_POINT:
        vfs.mount(ModuleFinder(package.__path__), _MOUNT_POINT)
        package.__path__, port.__path__ = _MOUNT_POINT, _MOUNT_POINT + "/pico"
