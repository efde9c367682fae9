"""Notes a release's firmware files, so that `flash` can tell an upload of them from an edit.

Run: python -m dev.note_release VERSION TAG
"""

import hashlib
import subprocess
import sys

from passbomb_tools.deploy.ownership import RELEASED_FILES
from passbomb_tools.sources import FIRMWARE


def _git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=FIRMWARE)


def main(version: str, tag: str) -> None:
    lines = [*RELEASED_FILES.read_text("utf-8").splitlines(), f"# New in {version}"]
    for path in _git("ls-tree", "-r", "--name-only", tag, "main.py", "passbomb").decode().split():
        digest = hashlib.sha256(_git("show", f"{tag}:./{path}")).hexdigest()
        lines.append(f"{digest} {path}")
    RELEASED_FILES.write_text("\n".join([*dict.fromkeys(lines), ""]), "utf-8", newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
