"""The libraries that a page fetches only when it needs them. `page/lib-*.d.ts` declare their use.

A library's modules lie beside the site's own, so their paths become plain names:
`hucre/dist/zip/reader.mjs` is `lib-hucre-zip-reader.js`.
"""

import posixpath
import re

from passbomb_tools.web import npm

PREFIX = "lib-"
_MODULES = {  # those that the pages import, in each package's folder `dist`
    "hucre": ("xlsx/reader.mjs", "zip/reader.mjs", "_format.mjs"),
    "jschardet": ("jschardet.esm.min.js",),
    "uqr": ("index.mjs",),
}
_IMPORTED = re.compile(r'^((?:import|export) .* from ")(\..+)(";)$', re.MULTILINE)


def files() -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for package, paths in _MODULES.items():
        for path in paths:
            _add(package, path, found)
    return found


def licences() -> list[bytes]:
    return [
        f"The library {package}\n\n".encode() + npm.file_of(package, "LICENSE")
        for package in _MODULES
    ]


def _add(package: str, path: str, found: dict[str, bytes]) -> str:
    """Adds a module and all that it imports. Returns its name."""
    name = f"{PREFIX}{package}-{path.split('.')[0].replace('/', '-')}.js"

    def redirected(line: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), line[2]))
        return f"{line[1]}./{_add(package, imported, found)}{line[3]}"

    if name not in found:
        found[name] = b""  # modules may import each other
        source = npm.file_of(package, f"dist/{path}").decode()
        found[name] = _IMPORTED.sub(redirected, source).encode()
    return name
