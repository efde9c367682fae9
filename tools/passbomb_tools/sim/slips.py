"""Finds a builder's slips at the line that makes them. A board has no memory to spare for this."""

import copy
import difflib
import inspect
import traceback
from collections.abc import Callable

from passbomb.bomb import Bomb
from passbomb.settings.pins import pwm_slice
from passbomb.settings.table import BY_KEY
from passbomb_tools.sim.stand_ins.machine import PWM, Pin
from passbomb_tools.sim.stand_ins.neopixel import NeoPixel

HOOKS = tuple(name for name in vars(Bomb) if name.startswith("when_"))
SOUNDS = tuple(name for name in vars(Bomb) if name.endswith("_sound"))
VALUES = ("fuse_min", "fuse_max", "tempo", "volume", "pitch")
WIDEST_FUSE = {"fuse_min": BY_KEY["fuse_min"].values[0], "fuse_max": BY_KEY["fuse_max"].values[-1]}
STEP_LIMITS = {"ms": 60_000, "pitch": 1_000, "loudness": 255, "light": 255}
PART_NAMES = {"pin_start": "button", "pin_sound": "buzzer", "pin_led": "LED"}


class SlipFinder:
    def __init__(self) -> None:
        self._bomb_pins: dict[str, int] = {}
        self._own_pins: set[int] = set()
        self._own_pwm_pins: set[int] = set()

    def watches(self) -> list[tuple[type, str, Callable[..., None]]]:
        """Each is a class, one of its methods, and what must see that method's arguments first."""
        return [
            (Bomb, "__setattr__", _on_assignment),
            (Bomb, "light", Bomb.check),  # a hook may have left fuse_min above fuse_max
            (Pin, "init", self._on_pin),
            (Pin, "irq", self._on_pin),
            (Pin, "value", self._on_level),
            (PWM, "duty_u16", self._on_pwm),
            (NeoPixel, "write", lambda strip: self._on_pin(strip.pin)),
        ]

    def on_bomb_pins(self, pins: dict[str, int]) -> None:
        self._bomb_pins = pins
        self._check_pins()

    def _on_pin(self, pin: Pin, *_: object, **__: object) -> None:
        if _is_the_builders_call():
            self._own_pins.add(pin.number)
            self._check_pins()

    def _on_level(self, pin: Pin, level: object = None) -> None:
        if level is not None:  # reading one of the bomb's pins does no harm
            self._on_pin(pin)

    def _on_pwm(self, pwm: PWM, *_: object, **__: object) -> None:
        if _is_the_builders_call():
            self._own_pins.add(pwm.number)
            self._own_pwm_pins.add(pwm.number)
            self._check_pins()

    def _check_pins(self) -> None:
        for key, pin in self._bomb_pins.items():
            if pin in self._own_pins:
                part = PART_NAMES.get(key, key)
                raise ValueError(f"GP{pin} is the bomb's {part}. Give your part another pin.")
        buzzer = self._bomb_pins.get("pin_sound")
        for pin in self._own_pwm_pins:
            if buzzer is not None and pwm_slice(pin) == pwm_slice(buzzer):
                raise ValueError(
                    f"PWM on GP{pin} shares its frequency with the bomb's buzzer on GP{buzzer}. "
                    "Give your part another pin."
                )


def _is_the_builders_call() -> bool:
    """Whether the nearest caller outside the simulator is her code, and not the firmware."""
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        package: str = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "passbomb_tools":
            return package != "passbomb"
    return False


def _on_assignment(bomb: Bomb, name: str, value: object) -> None:
    if not _is_the_builders_call():
        return
    if name in HOOKS:
        _check_hook(bomb, name, value)
    elif name in SOUNDS:
        _check_sound(bomb, name, value)
    elif name in VALUES:
        _check_in_a_copy(bomb, name, value)
    elif type(bomb) is Bomb and not hasattr(bomb, name):  # a subclass may add names
        close = difflib.get_close_matches(name, HOOKS + SOUNDS + VALUES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"Its hooks are {', '.join(HOOKS)}."
        raise AttributeError(f"a bomb has no {name}. {advice}")


def _check_hook(bomb: Bomb, name: str, hook: object) -> None:
    if hook is None and name in vars(bomb):  # it takes away a hook that was given earlier
        return
    if not callable(hook):
        raise TypeError(
            f"{name} must be a function, not {hook!r}. Write the function's name without brackets."
        )
    if inspect.iscoroutinefunction(hook):
        raise TypeError(f"{name} must be a plain function, as the bomb cannot await an async one")
    try:
        if inspect.isfunction(hook) or inspect.ismethod(hook):
            inspect.signature(hook).bind()
    except TypeError:
        raise TypeError(f"{name} must be a function that needs no arguments") from None


def _check_sound(bomb: Bomb, name: str, sound: object) -> None:
    if sound is Bomb.explosion_sound:
        return
    if not isinstance(sound, list | tuple) or any(type(step) is int for step in sound):
        raise ValueError(
            f"{name} must be a list of steps, such as [(8, 90, 255, 255)], not {sound!r}"
        )
    _check_in_a_copy(bomb, name, sound)
    for step in sound:
        for number, (part, most) in zip(step, STEP_LIMITS.items(), strict=True):
            if not 0 <= number <= most:
                raise ValueError(f"{part} in {name} must be from 0 to {most}, not {number}")


def _check_in_a_copy(bomb: Bomb, name: str, value: object) -> None:
    """The fuse's two ends are given one after the other, so they may cross for a moment."""
    trial = copy.copy(bomb)
    vars(trial).update(WIDEST_FUSE | {name: value})
    trial.check()
