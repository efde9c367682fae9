"""Which pins have a job, and the rules that they must keep."""

from passbomb.settings.table import Fault, Settings
from passbomb.settings.wiring import PIN_KEYS


def pwm_slice(pin: int) -> int:
    """Pins of one slice share a counter, and so a pitch."""
    return pin >> 1 & 7


def pins_in_use(settings: Settings) -> dict[str, int]:
    unused = ["pin_sda", "pin_scl"] if settings.screen == "none" else []
    for key, sounder in (("pin_sound_b", "piezo"), ("pin_amp", "speaker")):
        if settings.sounder != sounder or settings.pin_sound is None:
            unused.append(key)
    pins = {key: getattr(settings, key) for key in PIN_KEYS if key not in unused}
    return {key: pin for key, pin in pins.items() if pin is not None}


def first_clash(settings: Settings, written: list[str]) -> Fault | None:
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
