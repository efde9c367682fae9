"""`make dist`: everything for a release, so that its users need no tools. Needs a checkout."""

import hashlib
import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from passbomb import __version__
from passbomb.settings import wiring
from passbomb.settings.table import LANGUAGES
from passbomb_tools import sources
from passbomb_tools.cli import WRONG_INPUT
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.deploy.boards import BOARDS, BoardModel, board_for, board_named
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.deploy.image import combine, language_editions, write_whole
from passbomb_tools.errors import UserError, needs_extra
from passbomb_tools.web import hosting
from passbomb_tools.web.site import site_files
from passbomb_tools.web.stock import BoardsOption, MicroPythonsOption, stock_images

CHECKSUMS = "SHA256SUMS"
SITE = "site"
_STEM = f"passbomb-{__version__}"


def release(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put it.")] = Path("dist"),
    tag: Annotated[str | None, typer.Option(help="Refuse unless this tag is the version.")] = None,
    boards: BoardsOption = None,
    given: MicroPythonsOption = None,
) -> None:
    """Write the UF2 of each board, the PDF of each language, the wheel, library and site."""
    if tag not in (None, f"v{__version__}"):
        raise UserError(f"The tag is {tag}, but passbomb's version asks for v{__version__}.")
    hosting.check_folder(out / SITE)
    images = stock_images(boards or [board.name for board in BOARDS], given or [])
    site = site_files(images=images)
    files = {
        f"{_STEM}-{name}{ending}.uf2": combine(images[board], board, board_files(wired, [], codes))
        for name, board, wired in _builds()
        if board in images
        for ending, codes in language_editions(board).items()
    }
    files |= {f"{_STEM}-print-{code}.pdf": _pdf(code) for code in LANGUAGES}
    files |= _wheel() | {f"{_STEM}-site.zip": _zipped(site)}
    files[f"{_STEM}-library.zip"] = _zipped(sources.library_files())
    lines = [f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items()]
    files[CHECKSUMS] = "".join(lines).encode()

    for old in _earlier_release(out):  # or it would be published with this one
        old.unlink()
    for name, data in files.items():
        write_whole(out / name, data)
        print(f"{len(data) / 1000:6.0f} kB  {out / name}")
    hosting.write_site(site, out / SITE)
    print(f"The site is also in {out / SITE}, unpacked.")


def _builds() -> Iterator[tuple[str, BoardModel, list[str]]]:
    """The name, the kind of Pico and the settings of each build that gets a UF2."""
    for board in BOARDS:
        yield board.name, board, []
    yield "soldered-bomb", board_named("pico"), ["cells=3"]
    for name, wired in wiring.BOARDS.items():
        if name != "standard":
            yield name, board_for(wired), [f"wiring={name}"]


def _earlier_release(out: Path) -> list[Path]:
    listing = out / CHECKSUMS
    names = listing.read_text("utf-8", "replace").split() if listing.is_file() else []
    return [path for path in out.glob("passbomb-*") if path.name in names]


def _pdf(language: str) -> bytes:
    with needs_extra("print"):
        from passbomb_tools.printing.document import make_document
    return make_document(builtin_cards(language), [], language, "a4").pdf


def _wheel() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder]
        done = subprocess.run([*pip, sources.FIRMWARE.parent], capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"pip could not build the wheel:\n{done.stderr.strip()}")
        return {path.name: path.read_bytes() for path in Path(folder).glob("*.whl")}


def _zipped(files: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that the same site gives the same bytes
            entry.external_attr = 0o100644 << 16  # a web server must be able to read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def main(arguments: list[str] | None = None) -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(release)
    try:
        app(arguments, prog_name="python -m dev.release")
    except UserError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(WRONG_INPUT)


if __name__ == "__main__":
    main()
