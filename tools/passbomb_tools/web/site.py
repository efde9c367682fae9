"""The site's files, by their path in it.

All but the two pages and the service worker lie in one folder that is named after its contents.
So no cache can mix two versions.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from passbomb.cards.categories import CATEGORIES, ROWS
from passbomb.language import FALLBACK
from passbomb.pico import sample_file
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import LANGUAGES, SETTINGS_FILE, Settings
from passbomb.settings.wiring import BOARDS as WIRINGS
from passbomb_tools import sources
from passbomb_tools.decks import limits, on_board
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.deploy import bundle
from passbomb_tools.deploy.boards import BOARDS, RP2040, BoardModel, board_for
from passbomb_tools.deploy.image import MicroPython, language_editions
from passbomb_tools.errors import UserError
from passbomb_tools.lists import cards
from passbomb_tools.lists.meanings import ANSWERS, CARD, CATEGORY, DECK, NOTES
from passbomb_tools.settings_file import apply_changes, parse_assignments
from passbomb_tools.sounds.samples import all_samples
from passbomb_tools.web import libraries, npm
from passbomb_tools.web.icon import BACKGROUND, icon_png
from passbomb_tools.web.images import image_pack, room_for_a_deck
from passbomb_tools.web.in_browser.files import OWN_DECK, WORDS_FILE
from passbomb_tools.web.pack import pack
from passbomb_tools.web.words import words_of

PAGE = Path(__file__).with_name("page")
APP_PREFIX = "app-"
AT_THE_TOP = ("index.html", "setup.html", "service-worker.js", "manifest.webmanifest")
_APP = "app-VERSION"  # as the sources of those files name the folder
_SCRIPT = re.compile(rb'<script type="module" src="app-VERSION/(.+?)">')
_IMPORT = re.compile(r'^import .* from "\./(.+)";$', re.MULTILINE)
_PICO_ONLY = ("main.py", "passbomb/pico/", bundle.MANIFEST_FILE, sample_file.PATH)
_ICON_SIZES = (192, 512)


def site_files(
    assignments: Sequence[str] = (),
    decks: Sequence[Path] = (),
    images: Mapping[BoardModel, MicroPython] | None = None,
) -> dict[str, bytes]:
    user = bundle.user_files(assignments, decks)
    if OWN_DECK in user:
        raise UserError(f"The set-up page keeps its own cards in {OWN_DECK}. Rename that deck.")
    packs: dict[str, bytes] = {}
    rooms: dict[BoardModel, int] = {}  # for a deck, in the image that has least
    for board, micropython in (images or {}).items():
        for name, languages in packs_for(board).items():
            files = user | bundle.program_files(languages, samples=True)
            packs[name] = image_pack(micropython, board, files)
            rooms[board] = min(rooms.get(board, cards.MOST_BYTES), room_for_a_deck(board, files))
    app = _page_files() | {"toy.bin": _toy_pack(user, assignments, rooms)}
    offline = sorted(app)  # a browser keeps a library or an image only once it was wanted
    app |= libraries.files() | packs
    top = {name: (PAGE / name).read_bytes() for name in AT_THE_TOP}
    folder = APP_PREFIX + _digest(top | app)
    for name, text in top.items():
        text = _SCRIPT.sub(lambda script: _preloads(script[1].decode()) + script[0], text)
        text = text.replace(b'["FILES"]', json.dumps(offline).encode())
        text = text.replace(b"#BACKGROUND", BACKGROUND.encode())
        top[name] = text.replace(_APP.encode(), folder.encode())
    return {f"{folder}/{name}": data for name, data in app.items()} | top


def packs_for(board: BoardModel) -> dict[str, Sequence[str]]:
    """The names of its images, with the languages of each."""
    editions = language_editions(board).items()
    return {f"{board.name}{ending}.bin": languages for ending, languages in editions}


def _boards(rooms: dict[BoardModel, int]) -> Iterator[dict[str, object]]:
    """Each board that a builder may hold. Some take any kind of Pico."""
    for key, wiring in WIRINGS.items():
        for model in BOARDS if wiring.pico == "any" else [board_for(wiring)]:
            name, title = key, wiring.title
            if key == Settings.wiring:
                name, title = model.name, f"Raspberry Pi {model.title}"
            elif wiring.pico == "any":
                name, title = f"{key}-{model.name}", f"{title} + {model.title}"
            images = {code: pack for pack, codes in packs_for(model).items() for code in codes}
            yield {
                "name": name,
                "title": title,
                "wiring": key,
                "model": model.name,
                "bootloader": wiring.bootloader,
                "drive": "RPI-RP2" if model.family == RP2040 else "RP2350",
                "images": images if model in rooms else None,
                "deckBytes": rooms.get(model, cards.MOST_BYTES),
            }


def _preloads(script: str) -> bytes:
    """Or a browser would fetch the modules in waves, as it learns of them from each other."""
    names = sorted(_imported_by(script))
    return "".join(
        f'<link rel="modulepreload" href="{_APP}/{name}">\n  ' for name in names
    ).encode()


def _imported_by(script: str) -> set[str]:
    if not (PAGE / script).exists():  # the runtime
        return set()
    names = _IMPORT.findall((PAGE / script).read_text("utf-8"))
    return set(names).union(*map(_imported_by, names))


def _digest(files: dict[str, bytes]) -> str:
    listing = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]


def _page_files() -> dict[str, bytes]:
    ours = [path for path in sorted(PAGE.iterdir()) if path.suffix in (".js", ".css", ".svg")]
    return {
        **{path.name: path.read_bytes() for path in ours if path.name not in AT_THE_TOP},
        "page.css": (PAGE / "page.css").read_bytes() + _category_colours(),
        **{f"icon-{size}.png": icon_png(size) for size in _ICON_SIZES},
        # Not .mjs: many hosts serve that with a type that browsers refuse to run.
        "micropython.js": npm.file_of(npm.RUNTIME, "micropython.mjs"),
        "micropython.wasm": npm.file_of(npm.RUNTIME, "micropython.wasm"),
        "fredoka.woff2": npm.file_of(npm.FONT, "files/fredoka-latin-600-normal.woff2"),
        "licences.txt": _licences(),
    }


def _category_colours() -> bytes:
    return "".join(f".{row.name} {{ --colour: #{row.colour:06x}; }}\n" for row in ROWS).encode()


def _licences() -> bytes:
    parts = (
        (PAGE / "licences.txt").read_bytes(),
        b"The letters on the toy's screen\n\n"
        + (sources.PACKAGE / "display/font-licence.txt").read_bytes(),
        b"The pages' typeface, Fredoka\n\n" + npm.file_of(npm.FONT, "LICENSE"),
        *libraries.licences(),
    )
    return b"\n\n".join(parts)


@cache
def _web_modules() -> dict[str, bytes]:
    """Compiled here, or each visitor would wait for that."""
    return bundle.compiled(sources.web_modules())


def _headings(code: str) -> dict[str, str]:
    """The word that the page writes above each kind of column."""
    words = read_toml(FALLBACK, "headings") | read_toml(code, "headings")
    return {role: words[role][0] for role in (CARD, ANSWERS, DECK, CATEGORY, NOTES)}


def _toy_pack(
    user: dict[str, bytes], assignments: Sequence[str], rooms: dict[BoardModel, int]
) -> bytes:
    """The browser's filesystem: the firmware, and in `site/` what only the pages need."""
    program = {
        path: data
        for path, data in bundle.program_files().items()
        if not path.startswith(_PICO_ONLY)
    }
    facts = {
        "categories": CATEGORIES,
        "withSecondDie": [row.name for row in ROWS if row.second_die],
        "preset": parse_assignments(assignments),
        "games": list(GAMES),
        "boards": list(_boards(rooms)),
        "mostCards": cards.MOST_CARDS,
        "mostBytes": cards.MOST_BYTES,
        "mostDecks": on_board.MOST_DECKS,
        "mostInAll": on_board.MOST_CARDS,
        "mostMegabytes": limits.MAX_MEGABYTES,
        "mostUnpacked": limits.MAX_UNPACKED_MEGABYTES,
        "words": {code: words_of(code) for code in LANGUAGES},
        "headings": {code: _headings(code) for code in LANGUAGES},
        "rates": {name: sample.rate for name, sample in all_samples().items()},
    }
    return pack(
        program
        | _web_modules()
        | {path: data for path, data in user.items() if path != SETTINGS_FILE}
        | {"site/facts.json": json.dumps(facts, ensure_ascii=False).encode()}
        | {WORDS_FILE: json.dumps(heading_words(), ensure_ascii=False).encode()}
        | {f"site/sounds/{name}": sample.pcm() for name, sample in all_samples().items()}
        | {"site/settings.txt": apply_changes(None, {})}
    )
