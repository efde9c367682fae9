"""A setting's value, from and to text. Any spelling that can mean only one thing is taken."""

from passbomb import language
from passbomb.cards.categories import CATEGORIES
from passbomb.settings.table import (
    BY_KEY,
    CATEGORY_LIST,
    DECK_LIST,
    LONGEST_NAME,
    MOST_PLAYERS,
    NAME_LIST,
    PIN,
    PIN_OR_NONE,
    Fault,
    Setting,
)
from passbomb.settings.wiring import parse_pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from passbomb.settings.table import Value

_UNITS = {
    "s": {"s": 1, "sec": 1, "secs": 1, "sek": 1, "second": 1, "seconds": 1, "h": 3600}
    | {"min": 60, "mins": 60, "minute": 60, "minutes": 60},
    "Hz": {"hz": 1, "khz": 1000},
}
_SYNONYMS = {"yes": "on", "true": "on", "1": "on", "no": "off", "false": "off", "0": "off"}


def allowed(key: str) -> str:
    values = BY_KEY[key].values
    if isinstance(values, range):
        return f"a whole number from {values[0]} to {values[-1]}"
    return values if isinstance(values, str) else "one of " + ", ".join(values)


def parse_value(key: str, text: str) -> "Value":
    """Raises a Fault that names the key and what it allows."""
    if key not in BY_KEY:
        known = ", ".join(sorted(BY_KEY))
        raise Fault(f"'{key[:40]}' is not a setting; there are {known}", "unknown", key[:40])
    try:
        return _parse(BY_KEY[key], text)
    except Fault:
        raise
    except (ValueError, KeyError):
        raise _refusal(key, text, "value")


def _refusal(key: str, text: str, reason: str) -> Fault:
    return Fault(f"{key} must be {allowed(key)}, not '{text[:40]}'", reason, key, text[:40])


def _parse(setting: Setting, text: str) -> "Value":
    values = setting.values
    if values == NAME_LIST:
        return _names(text)
    text = text.lower()
    if isinstance(values, range):
        return _number(text, values, setting.unit)
    if isinstance(values, tuple):
        return text if text in values else _word(text, setting.key, values)
    if values in (PIN, PIN_OR_NONE):
        return parse_pin(setting.key, text)
    if values == DECK_LIST:
        return _decks(text)
    _require(values == CATEGORY_LIST)
    names = text.replace(",", " ").replace(";", " ").split()
    _require(bool(names) and all(name in CATEGORIES or name == "all" for name in names))
    return tuple(name for name in CATEGORIES if name in names or "all" in names)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _number(text: str, values: range, unit: str) -> int:
    suffix = text.lstrip("0123456789")
    digits = text[: len(text) - len(suffix)]
    _require(0 < len(digits) < 9)
    number = int(digits) * (_UNITS[unit][suffix.strip()] if suffix else 1)
    _require(values[0] <= number <= values[-1])
    return number


def _word(text: str, key: str, words: tuple[str, ...]) -> str:
    plain = _plain(_SYNONYMS.get(text, text))
    for word in words:
        spellings = [word] + (language.names(word) if key == "language" else [])
        if plain in map(_plain, spellings):
            return word
    raise ValueError


def _plain(text: str) -> str:
    """So that "Maker Pi Pico" is maker-pi-pico, and "Francais" is Français."""
    text = text.lower()
    for accented, plain in (("ç", "c"), ("Ç", "c"), ("ñ", "n"), ("Ñ", "n")):  # lower() is ASCII
        text = text.replace(accented, plain)
    return text.replace(" ", "").replace("-", "").replace("_", "")


def _listed(text: str) -> list[str]:
    parts = [
        " ".join(part.strip().strip('"').split()) for part in text.replace(";", ",").split(",")
    ]
    has_control_codes = any(byte < ord(" ") for byte in text.replace("\t", " ").encode())
    _require(not has_control_codes and "#" not in text)  # either could spill over in the file
    return [part for part in parts if part]


def _decks(text: str) -> str:
    names = _listed(text)
    _require(bool(names) and "/" not in text)
    return ", ".join(name for at, name in enumerate(names) if name not in names[:at])


def _names(text: str) -> tuple[str, ...]:
    names = [] if text.lower() == "none" else _listed(text)
    _require(len(names) <= MOST_PLAYERS)
    for name in names:
        if any("\u0300" <= letter <= "\u036f" for letter in name):  # as macOS may save ë
            sentence = f"names: in '{name[:40]}' an accent is stored apart from its letter"
            raise Fault(
                sentence + "; `passbomb config names=…` joins them", "accent", "names", name
            )
        if len(name) > LONGEST_NAME:
            raise _refusal("names", name, "long_name")
        if not all(c <= "~" or "\xa0" <= c <= "\u017f" or c in "‘’" for c in name):
            raise _refusal("names", name, "letters")
    return tuple(names)
