"""The settings as a form: a field for each row of the table, checked by the toy's own parser."""

from passbomb import language, settings_text
from passbomb.settings import BY_KEY, CATEGORY_LIST, DECK_LIST, NAME_LIST, ROWS, Setting
from passbomb.settings_values import parse_value, value_text
from passbomb.web.files import concerns_play

_LISTS = {CATEGORY_LIST: "categories", DECK_LIST: "decks", NAME_LIST: "names"}


def fields() -> list[dict[str, object]]:
    return [_field(row) for row in ROWS if row.key != "game"]


def _field(row: Setting) -> dict[str, object]:
    field: dict[str, object] = {"key": row.key, "meaning": row.meaning, "unit": row.unit}
    field["play"] = concerns_play(row.key)
    values = row.values
    if isinstance(values, range):
        return field | {"kind": "number", "low": values[0], "high": values[-1]}
    if isinstance(values, tuple):
        names = [language.names(word)[0] if row.key == "language" else word for word in values]
        return field | {"kind": "choice", "choices": list(zip(values, names))}
    return field | {"kind": _LISTS.get(values, "text")}


class Checked:
    """`texts` is what the fields hold. An empty field about the Pico leaves it to the wiring."""

    def __init__(self, template: bytes, texts: dict[str, str], earlier: dict[str, str]) -> None:
        self.unreadable: dict[str, str] = {}  # the firmware's sentence, by key
        self.clashes: dict[str, str] = {}
        self.texts = dict(earlier)  # in their plain spelling; a bad field keeps its earlier value
        for key, text in texts.items():
            try:
                self.texts[key] = _plain(key, text) if text or concerns_play(key) else ""
            except ValueError as error:
                self.unreadable[key] = str(error)
        chosen = {key: text for key, text in self.texts.items() if text}
        self.file = settings_text.edit(template, chosen)
        self.settings, faults = settings_text.read(self.file)
        for fault in faults:
            for key in {fault.key, fault.other} & set(BY_KEY):
                self.clashes[key] = str(fault)
                self.texts[key] = earlier.get(key, "")


def _plain(key: str, text: str) -> str:
    """Raises ValueError unless the file would give back just this value."""
    value = parse_value(key, text)
    plain = value_text(value)
    if len(plain) > 1 and plain[0] == plain[-1] == "'":
        plain = f'"{plain}"'  # the file's reader takes off one pair of quotes
    if parse_value(key, plain.strip('"')) != value:
        raise ValueError(f"{key} cannot be written as '{text[:40]}'")
    return plain
