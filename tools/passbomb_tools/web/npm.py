"""What the site takes from npm, which pins, verifies and caches it. `packages/` has the list."""

import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from passbomb_tools.errors import UserError

PACKAGES = Path(__file__).with_name("packages")
RUNTIME = "@micropython/micropython-webassembly-pyscript"
FONT = "@fontsource/fredoka"
TIMEOUT_SECONDS = 180


def file_of(package: str, path: str) -> bytes:
    return _installed()[f"{package}/{path}"]


@cache
def _installed() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(PACKAGES, folder, dirs_exist_ok=True)
        _install_in(folder)
        modules = Path(folder, "node_modules")
        files = filter(Path.is_file, modules.rglob("*"))
        return {path.relative_to(modules).as_posix(): path.read_bytes() for path in files}


def _install_in(folder: str) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(
            "Building the site needs npm.\n"
            "Install Node.js, which includes npm: from https://nodejs.org, "
            "or with `sudo apt install npm` or `brew install node`."
        )
    try:
        done = subprocess.run(
            [npm, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--loglevel=error"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"npm did not fetch the site's packages in {TIMEOUT_SECONDS} s.") from error
    if done.returncode:
        complaint = "\n".join(done.stderr.strip().splitlines()[:4])
        raise UserError(
            f"npm could not fetch the site's packages. Is this computer online?\n{complaint}"
        )
