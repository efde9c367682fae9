"""`settings.txt` on the host, where a bad setting is refused and not passed over."""

import ast
import inspect
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from passbomb import settings_text
from passbomb.settings import ready_games
from passbomb.settings.changes import as_lines, with_its_game
from passbomb.settings.editing import HEADER
from passbomb.settings.table import ROWS, SETTINGS_FILE, Setting, Settings, value_text
from passbomb.settings.values import allowed, parse_value
from passbomb.settings.wiring import WIRINGS
from passbomb_tools.errors import UserError

_EARLIER_TEMPLATE = re.compile(rb"^mode = \w+  # cards", re.MULTILINE)


def _meanings() -> dict[str, str]:
    """For each row of `Settings`, the text that stands below it."""
    [table] = ast.parse(inspect.getsource(Settings)).body
    meanings = {}
    for row, below in pairwise(ast.iter_child_nodes(table)):
        match row, below:
            case ast.Assign([name]) | ast.AnnAssign(name), ast.Expr(text):
                meanings[ast.unparse(name)] = ast.literal_eval(text)
    return meanings


MEANINGS = _meanings()


def values_text(row: Setting) -> str:
    """What the setting takes, in brief."""
    if isinstance(row.values, range):
        return f"{row.values[0]} to {row.values[-1]} {row.unit}".strip()
    return allowed(row.key).removeprefix("one of ")


def docs_table(rows: Sequence[Setting]) -> str:
    """It names no language, so that adding one leaves the docs as they are."""
    lines = [
        f"| `{row.key}` | {value_text(row.default)} | "
        f"{'a language folder’s code or name' if row.key == 'language' else values_text(row)} | "
        f"{MEANINGS[row.key][0].upper()}{MEANINGS[row.key][1:]} |"
        for row in rows
    ]
    return "\n".join(["| Key | Default | Values | Sets |", "|---|---|---|---|", *lines])


def parse_assignments(assignments: Sequence[str]) -> dict[str, str]:
    """KEY=VALUE arguments, checked and in their plain spelling. Names alone set `players` too."""
    values = {}
    for assignment in assignments:
        composed = unicodedata.normalize("NFC", assignment)  # macOS can hand over o and ¨ for ö
        key, equals, text = (part.strip() for part in composed.partition("="))
        if not equals:
            raise UserError(f"'{assignment}' is not of the form KEY=VALUE, such as volume=2.")
        try:
            values[key.lower()] = parse_value(key.lower(), text)
        except ValueError as error:
            raise UserError(f"{error}.") from error
    names = values.get("names")
    if isinstance(names, tuple) and len(names) > 1:
        values.setdefault("players", len(names))
    return {key: value_text(value) for key, value in values.items()}


def _template() -> bytes:
    """What follows from `game` or `wiring` is only a comment, as a line would overrule it."""
    follows = set(ready_games.defaults(Settings.game)).union(*WIRINGS.values())
    lines = [HEADER]
    for row in ROWS:
        line = f"{row.key} = {value_text(row.default)}  # {MEANINGS[row.key]}"
        if not isinstance(row.values, str):
            line += f": {values_text(row)}"
        lines.append(f"# {line}" if row.key in follows else line)
    return "\n".join([*lines, ""]).encode()


def without_repeated_defaults(existing: bytes) -> bytes:
    """Up to 1.2.0, a new file had a line for every key. Those would overrule a `game` typed in."""
    settings, faults = settings_text.read(existing)
    if faults or not _EARLIER_TEMPLATE.search(existing):
        return existing
    given = ready_games.defaults(settings.game)
    repeated = [key for key, value in given.items() if getattr(settings, key) == value]
    return settings_text.edit(existing, dict.fromkeys(repeated))


def apply_changes(existing: bytes | None, changes: dict[str, str]) -> bytes:
    """The file (or a new one) with these changes. Refuses if the result has any bad line."""
    before = existing or _template()
    asked = {key: parse_value(key, changes[key]) for key in changes}
    values = with_its_game(settings_text.read(before)[0], asked)
    edited = settings_text.edit(before, as_lines(values))
    _, faults = settings_text.read(edited)
    if faults and existing:
        lines = (f"{SETTINGS_FILE}: {fault.with_its_line()}." for fault in faults)
        raise UserError("\n".join(lines))
    if faults:
        raise UserError(f"{faults[0]}.")
    return edited
