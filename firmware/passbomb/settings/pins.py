"""Which pins have a job."""

from passbomb.settings.table import Settings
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
