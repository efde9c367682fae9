"""Finds the firmware's files, in a checkout and in an installed wheel alike."""

import json
from importlib.resources import files
from pathlib import Path

from passbomb import language

PACKAGE = Path(str(files("passbomb")))
FIRMWARE = PACKAGE.parent
TOOLS = Path(__file__).parents[1]
_FOR_THE_BROWSER = ("passbomb_tools/lists", "passbomb_tools/web/in_browser")


def main_script() -> bytes:
    """A wheel must not put a `main.py` beside other packages, so there it has another name."""
    in_wheel = Path(__file__).with_name("board_main.py")
    return (in_wheel if in_wheel.exists() else FIRMWARE / "main.py").read_bytes()


def _named(*patterns: str) -> dict[str, Path]:
    found = sorted(path for pattern in patterns for path in PACKAGE.rglob(pattern))
    return {path.relative_to(FIRMWARE).as_posix(): path for path in found}


def modules() -> dict[str, Path]:
    """The package's Python files for a Pico, by their path on the board."""
    return _named("*.py")


def library_files() -> dict[str, bytes]:
    """The bomb alone: the sources that `package.json` lists for mip, by their path in `lib`."""
    in_wheel = Path(__file__).with_name("package.json")
    listing = in_wheel if in_wheel.exists() else FIRMWARE / "package.json"
    urls = json.loads(listing.read_bytes())["urls"]
    return {target: (FIRMWARE / source).read_bytes() for target, source in urls}


def web_modules() -> dict[str, Path]:
    """The tools' own Python files that a browser runs beside the firmware."""
    found = sorted(path for folder in _FOR_THE_BROWSER for path in (TOOLS / folder).glob("*.py"))
    return {path.relative_to(TOOLS).as_posix(): path for path in found}


def data_files() -> dict[str, bytes]:
    """Decks, fonts and the fonts' licence, by their path on the board."""
    return {name: path.read_bytes() for name, path in _named("*.txt", "*.glyphs").items()}


def package_files() -> dict[str, bytes]:
    """All that an upload of the package's folder puts on a board."""
    found = _named("*.*").items()
    return {name: path.read_bytes() for name, path in found if path.suffix != ".pyc"}


def language_of(path: str) -> str | None:
    """The code of the language that a file on the board belongs to."""
    return path.split("/")[2] if path.startswith(f"{language.FOLDER}/") else None


def language_folder(code: str) -> Path:
    return FIRMWARE / language.FOLDER / code


def screen_texts(code: str) -> dict[str, str]:
    """With English for what the language lacks, as on the toy."""
    paths = (language_folder(one) / "screen.txt" for one in (language.FALLBACK, code))
    tables = [language.parse_texts(path.read_bytes()) for path in paths if path.is_file()]
    return {key: text for table in tables for key, text in table.items()}
