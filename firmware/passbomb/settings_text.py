"""`settings.txt`: UTF-8, with one `key = value` a line. A bad line costs only its own setting."""

from passbomb import text_file
from passbomb.settings.editing import edited
from passbomb.settings.pins import pins_in_use
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import MAX_BYTES, Fault, Settings
from passbomb.settings.values import parse_value
from passbomb.settings.wiring import PIN_KEYS, WIRINGS, is_inner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

MOST_FAULTS = 20  # junk could fill the heap with them

# On a board that we do not know, any standard pin could be a button or a relay.
_UNKNOWN_BOARD = {"pin_start": Settings.pin_start, "pin_select": Settings.pin_select}


def parse(data: bytes) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each line that was ignored."""
    settings, faults = read(data)
    return settings, [fault.with_its_line() for fault in faults]


def read(data: bytes) -> tuple[Settings, list[Fault]]:
    settings = Settings()
    if len(data) > MAX_BYTES:
        return settings, [Fault(f"the file is larger than {MAX_BYTES} bytes", "too_large")]
    if not text_file.is_text(data):
        _settle_pins(settings, {}, is_known_board=False)
        return settings, [Fault("the file is not in UTF-8; `passbomb flash` converts it", "bytes")]
    faults: list[Fault] = []
    line_of = {}
    is_known_board = True
    for number, line in enumerate(text_file.lines(data), 1):
        pair = text_file.assignment(line)
        if not pair:
            continue
        try:
            key, text = _decoded(*pair)
            setattr(settings, key, parse_value(key, text))
            line_of[key] = number
        except Fault as fault:
            fault.line = number
            if len(faults) < MOST_FAULTS:
                faults.append(fault)
        if pair[0].startswith(b"wiring"):
            is_known_board = line_of.get("wiring") == number
    _fill_in_the_game(settings, line_of)
    clashes = _settle_fuse(settings, line_of) + _settle_pins(settings, line_of, is_known_board)
    for clash in clashes:
        clash.line = max(line_of.get(clash.key, 0), line_of.get(clash.other, 0))
    return settings, faults + clashes


def _decoded(key: bytes, value: bytes) -> tuple[str, str]:
    try:
        return key.decode(), value.decode()
    except UnicodeError:
        raise Fault("it is not in UTF-8; `passbomb flash` converts the file", "bytes")


def _fill_in_the_game(settings: Settings, line_of: dict[str, int]) -> None:
    """A ready game gives the keys that have no line, unless its fuse clashes with a line's."""
    keys = [key for key in GAMES[settings.game] if key not in line_of]
    for key in keys:
        setattr(settings, key, GAMES[settings.game][key])
    for key in ("fuse_min", "fuse_max"):
        if key in keys and settings.fuse_min > settings.fuse_max:
            setattr(settings, key, getattr(Settings, key))


def _settle_fuse(settings: Settings, line_of: dict[str, int]) -> list[Fault]:
    """Of two lines that clash, the later gives way."""
    faults = []
    keys = sorted(("fuse_min", "fuse_max"), key=lambda key: -line_of.get(key, 0))
    for key, other in (keys, (keys[1], "")):
        low, high = settings.fuse_min, settings.fuse_max
        if low > high:
            sentence = f"fuse_min ({low}) must not be above fuse_max ({high})"
            faults.append(Fault(sentence, "fuse_order", key, other))
            setattr(settings, key, getattr(Settings, key))
    return faults


def _settle_pins(settings: Settings, line_of: dict[str, int], is_known_board: bool) -> list[Fault]:
    """Fills in the wiring's parts, and takes away each pin that cannot do its job."""
    faults = []
    parts = WIRINGS[settings.wiring] if is_known_board else _UNKNOWN_BOARD | {"cells": "none"}
    for key in PIN_KEYS + ("pixels", "cells"):
        default = parts.get(key, None if key in PIN_KEYS else getattr(Settings, key))
        if key not in line_of and default != getattr(settings, key):
            setattr(settings, key, default)
    written = [key for key in PIN_KEYS if key in line_of]
    for key in written[:]:
        if settings.cells != "none" and is_inner(key, getattr(settings, key)):
            sentence = f"{key} can be GP{getattr(settings, key)} only with cells = none"
            faults.append(Fault(sentence + ", on a board that is no Pico", "inner_pin", key))
            setattr(settings, key, parts.get(key))
            written.remove(key)
    while fault := written and _first_clash(settings, written):
        setattr(settings, fault.key, None)
        if fault.key != "pin_pixels" or fault.key in written:  # a file may predate the pixels
            faults.append(fault)
    if settings.pin_sda is None or settings.pin_scl is None:
        settings.screen = "none"
    return faults


def _first_clash(settings: Settings, written: list[str]) -> Fault | None:
    """Its key is the one that gives way. `written` are the keys that the user has set.

    A line of the user's says more of what is on a pin than a default does.
    """
    pins = pins_in_use(settings)
    owners: dict[int, str] = {}
    for key in PIN_KEYS[:2] + tuple(written) + PIN_KEYS[2:]:
        if key in pins and (owner := owners.setdefault(pins[key], key)) != key:
            sentence = f"{owner} and {key} must not both be GP{pins[key]}"
            return Fault(sentence, "same_pin", key, owner)
    sda, scl = pins.get("pin_sda"), pins.get("pin_scl")
    if sda is not None and scl is not None and (sda % 2 or (sda + 1) % 4 != scl % 4):
        sentence = f"pin_sda ({sda}) and pin_scl ({scl}) must be SDA and SCL of one I2C bus"
        return Fault(sentence + ", such as 4 and 5, or 6 and 7", "no_bus", "pin_sda", "pin_scl")
    if "pin_sound_b" in pins and pins["pin_sound"] % 16 == pins["pin_sound_b"] % 16:
        sentence = "pin_sound and pin_sound_b must not be 16 apart, as such pins share one signal"
        return Fault(sentence, "same_signal", "pin_sound_b", "pin_sound")
    return None


def edit(data: bytes, changes: "Mapping[str, str | None]") -> bytes:
    """The file with these values, keeping its comments and other lines. None takes a line out."""
    return b"".join(edited([data] if data.strip() else [], changes))
