"""Turn a netlist into an ngspice deck, run it, and hand back the waveforms."""

import itertools
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hardware.circuit.netlist import FUSES, Circuit, Part, amount

MODELS = Path(__file__).with_name("models.cir")
Wave = NDArray[np.float64]
Spans = Sequence[tuple[float, float]]  # from, to, in seconds

# Pulls in ohms and the E9 leak in amperes. The RP2350 is given no pull-down to rely on.
_PADS = {
    "RP2040": "pull_up=80k pull_down=50k erratum=0",
    "RP2350": "pull_up=32k pull_down=1G erratum=120u",
}
_BIPOLAR = {"weak": "gain=30 saturation=1f", "strong": "gain=400 saturation=30f"}
# C1 is a 20 % part that also loses capacitance under bias.
_CAPACITANCE = {"weak": 0.6, "strong": 1.2}
_ELECTROLYTIC = {"weak": 0.8, "strong": 1.2}
# Q6 against Q7: half or twice the saturation current is 18 mV of base voltage either way.
_MISMATCH = {"weak": 0.5, "strong": 2}
_POWER_PINS = ("VBUS", "VSYS", "3V3", "GP14", "GP22")


class SimulationError(Exception):
    pass


@dataclass(frozen=True)
class Corner:
    cell_volts: float = 1.5
    threshold: float = 0.7
    parts: str = "weak"
    celsius: int = 25
    chip: str = "RP2040"

    def __str__(self) -> str:
        return f"{self.cell_volts}V-Vth{self.threshold}-{self.parts}-{self.celsius}C-{self.chip}"


CORNERS = [
    Corner(volts, threshold, parts, celsius, chip)
    for volts, threshold, parts, celsius, chip in itertools.product(
        (1.0, 1.3, 1.65), (0.5, 0.9), _BIPOLAR, (0, 40), _PADS
    )
]


@dataclass(frozen=True)
class Story:
    """What happens to the toy. The cells go in at 10 ms."""

    seconds: float
    presses: Spans = ()
    usb: Spans = ()
    switched_on: Spans = ()  # the holder's own switch, if it has one
    timeouts: Sequence[float] = ()
    boot: float = 0.5
    cells_reversed: bool = False
    longest_step: float = 0.02
    cell_lifted: Spans = ()
    rail_milliamps: float = 36.4  # while awake; this much is 150 mW from VSYS


@dataclass(frozen=True)
class Trace:
    """Voltages by net, and amperes out of the cells as 'drain' and through a part by its ref."""

    time: Wave
    waves: dict[str, Wave]

    def __getitem__(self, name: str) -> Wave:
        return self.waves[name]

    def during(self, name: str, start: float, end: float) -> Wave:
        inside = self[name][(self.time > start) & (self.time < end)]
        return np.concatenate([inside, np.interp([start, end], self.time, self[name])])

    def mean(self, name: str, start: float, end: float) -> float:
        wave = self[name]
        area = np.cumsum(np.diff(self.time) * (wave[1:] + wave[:-1]) / 2)
        before, after = np.interp([start, end], self.time[1:], area)
        return float(after - before) / (end - start)


def _node(net: str) -> str:
    return "0" if net == "GND" else f"n_{net}"


def _pulses(name: str, spans: Spans, edge: float = 20e-6) -> str:
    points = "".join(f" {a:.6f} 0 {a + edge:.6f} 1 {b:.6f} 1 {b + edge:.6f} 0" for a, b in spans)
    return f"V{name} {name} 0 PWL(0 0{points})"


def _contact(name: str, one: str, two: str, control: str, ohms: float) -> str:
    """A switch whose conductance moves smoothly, which keeps the solver's steps sane."""
    return f"B{name} {one} {two} I=v({one},{two})*exp(-28*(1-v({control})))/{ohms}"


def _cells(part: Part, corner: Corner, story: Story) -> str:
    count = int(part.value.removesuffix(" x AAA"))
    volts = count * (-corner.cell_volts if story.cells_reversed else corner.cell_volts)
    ohms = count * (0.5 if corner.cell_volts < 1.15 else 0.15)  # spent cells are weaker
    switch = "v(switched)" if part.kind == "switched cells" else "1"
    return (
        f"Vdrain {_node(part.pins['-'])} inside PWL(0 0 10m 0 10.1m {-volts})\n"
        f"Bclosed closed 0 V=(1-v(lifted))*{switch}\n"
        f"{_contact(part.ref, 'inside', _node(part.pins['+']), 'closed', ohms)}"
    )


def _element(part: Part, corner: Corner, story: Story) -> str:
    ref, pin = part.ref, {name: _node(net) for name, net in part.pins.items()}
    meter = f"{ref}_in"
    match part.kind:
        case "resistor":
            return f"{ref} {pin['1']} {pin['2']} {amount(part.value)}"
        case "capacitor":
            return f"{ref} {pin['1']} {pin['2']} {amount(part.value) * _CAPACITANCE[corner.parts]}"
        case "electrolytic":
            farads = amount(part.value) * _ELECTROLYTIC[corner.parts]
            return f"R{ref} {pin['+']} {meter} 0.2\n{ref} {meter} {pin['-']} {farads}"
        case "fuse":
            fuse = FUSES[part.value]
            ohms = fuse.ohms_after_a_trip if corner.parts == "weak" else fuse.least_ohms
            return f"V{ref} {pin['1']} {meter} 0\nR{ref} {meter} {pin['2']} {ohms}"
        case "schottky":
            return f"V{ref} {pin['A']} {meter} 0\nX{ref} {meter} {pin['K']} {part.value}"
        case "diode":
            return f"V{ref} {pin['A']} {meter} 0\n{ref} {meter} {pin['K']} {part.value}"
        case "npn" | "pnp":
            area = _MISMATCH[corner.parts] if ref == "Q6" else 1
            model = f"{part.value} area={area}"
            return f"V{ref} {pin['C']} {meter} 0\n{ref} {meter} {pin['B']} {pin['E']} {model}"
        case "pfet":
            return f"V{ref} {pin['D']} {meter} 0\nM{ref} {meter} {pin['G']} {pin['S']} {part.value}"
        case "button":
            control = "pressed" if part.value == "START" else "0"
            return _contact(ref, pin["1"], pin["2"], control, 0.1)
        case "cells" | "switched cells":
            return _cells(part, corner, story)
        case "pico":
            nodes = " ".join(pin.get(name, f"unused_{name}") for name in _POWER_PINS)
            return f"X{ref} {nodes} timeout PICO"
    raise SimulationError(f"{ref}: no model for a {part.kind}")


def simulated(circuit: Circuit) -> Circuit:
    """The parts that bear on power and on START. Those on other pins count as the Pico's load."""
    pico, *parts = circuit
    rails = {"GND", "3V3"}
    signals = {net for pin, net in pico.pins.items() if pin not in _POWER_PINS} - rails
    while loads := [part for part in parts if signals.intersection(part.pins.values())]:
        signals |= {net for part in loads for net in part.pins.values()} - rails
        parts = [part for part in parts if part not in loads]
    return (pico, *parts)


def preamble(
    corner: Corner, boot: float = 0.5, rail_milliamps: float = Story.rail_milliamps
) -> str:
    return (
        f"passbomb {corner}\n"
        f".param threshold={corner.threshold} boot={boot} load={rail_milliamps}m\n"
        f".param {_BIPOLAR[corner.parts]} {_PADS[corner.chip]}\n"
        f".options temp={corner.celsius} tnom=25 method=gear\n"
        f"{MODELS.read_text(encoding='utf-8')}"
    )


def deck(circuit: Circuit, corner: Corner, story: Story) -> str:
    lines = [
        preamble(corner, story.boot, story.rail_milliamps),
        *(_element(part, corner, story) for part in simulated(circuit)),
        _pulses("pressed", story.presses),
        _pulses("lifted", story.cell_lifted),
        _pulses("switched", story.switched_on),
        _pulses("plugged", story.usb, edge=200e-6),
        _pulses("timeout", [(time, time + 1e-3) for time in story.timeouts]),
        "Vusb usb 0 5.25",
        _contact("cable", "usb", _node("VBUS"), "plugged", 0.5),
        f".tran 1m {story.seconds} 0 {story.longest_step}",
        ".end\n",
    ]
    return "\n".join(lines)


def run_deck(text: str) -> dict[str, Wave]:
    """Run ngspice and read its raw file: each vector by its lower-case name."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.cir").write_text(text, encoding="utf-8")
        command = ["ngspice", "-n", "-b", "-r", "out.raw", "deck.cir"]
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=120, check=False)
        log = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode or "aborted" in log:
            raise SimulationError(f"ngspice failed on {text.splitlines()[0]}:\n{log[-1500:]}")
        header, _, numbers = Path(folder, "out.raw").read_bytes().partition(b"Binary:\n")
    rows = header.decode().split("\nVariables:\n")[1].splitlines()
    names = [row.split()[1] for row in rows]
    return dict(zip(names, np.frombuffer(numbers).reshape(-1, len(names)).T, strict=True))


def simulate(circuit: Circuit, corner: Corner, story: Story) -> Trace:
    raw = run_deck(deck(circuit, corner, story))
    time = raw["time"]
    if time[-1] < story.seconds * 0.999:
        raise SimulationError(f"ngspice stopped at {time[-1]} s on {corner}")
    waves = {"GND": np.zeros_like(time), "drain": raw["i(vdrain)"]}
    for name, wave in raw.items():
        if name.startswith("v(n_"):
            waves[name[4:-1].upper()] = wave
    waves |= {part.ref: raw[key] for part in circuit if (key := f"i(v{part.ref.lower()})") in raw}
    return Trace(time, waves)
