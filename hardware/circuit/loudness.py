"""What the speaker and the piezo ask of the supply and of the ear. See power-budget.md."""

import math

from hardware.circuit.netlist import BREADBOARD, SPEAKER, Circuit, amount, find

RAIL_VOLTS = 3.3
RAIL_LIMIT_MA = 300  # what the Pico's datasheet allows on its 3V3 pin
SOUND_LIMIT_DB = 80  # at 50 cm
OTHER_LOADS_MA = 50  # as in the proof's drop: a busy Pico, a bright screen and the LED

GAIN = 150 / 10.1  # the chip's 150 k over its own 10 k and the module's 100 ohms
INPUT_OHMS = 5e3  # the module's 10 k trimmer, turned right up, beside the chip's 10 k
SHUTDOWN_PULL_UP_OHMS = 10e3
IDLE_MA, EFFICIENCY = 4.0, 0.85
SPEAKER_OHMS = 8.0
DB_AT_ONE_WATT_AND_METRE = 80.0
CARRIER_HZ = 488e3

PIEZO_FARADS, PIEZO_HZ = 15e-9, 4000
PIEZO_DB_AT_10_CM = 70.0  # the datasheet's least, for a square wave of 3 V from peak to peak


def _value(ref: str, circuit: Circuit = SPEAKER) -> float:
    return amount(find(circuit, ref).value)


def attenuation(hertz: float) -> float:
    """The share of GP16's voltage that reaches the amplifier."""
    turns = 2j * math.pi * hertz
    series = _value("R15") + 1 / (turns * _value("C3"))
    shunt = 1 / (1 / _value("R16") + 1 / INPUT_OHMS + turns * _value("C4"))
    return abs(shunt / (series + shunt))


def most_watts() -> float:
    """No signal between 0 and 3.3 V has more power than a full square wave at the best pitch."""
    best = max(attenuation(hertz) for hertz in range(100, 8001, 50))
    return (RAIL_VOLTS / 2 * best * GAIN) ** 2 / SPEAKER_OHMS


def resting_shutdown_volts() -> float:
    """On the amplifier's SD pin while nothing drives GP19."""
    return RAIL_VOLTS * _value("R17") / (_value("R17") + SHUTDOWN_PULL_UP_OHMS)


def resting_ma() -> float:
    return resting_shutdown_volts() / _value("R17") * 1e3


def awake_ma() -> float:
    """The silent amplifier, and what GP19 sends through R17 to keep it on."""
    return IDLE_MA + RAIL_VOLTS / _value("R17") * 1e3


def sounding_ma() -> float:
    return most_watts() / EFFICIENCY / RAIL_VOLTS * 1e3


def amplifier_ma() -> float:
    return awake_ma() + sounding_ma()


def speaker_db() -> float:
    """At 50 cm."""
    return DB_AT_ONE_WATT_AND_METRE + 10 * math.log10(most_watts()) + 20 * math.log10(2)


def piezo_ohms() -> float:
    return _value("R1", BREADBOARD) + _value("R2", BREADBOARD)


def piezo_loss_db(farads: float = PIEZO_FARADS) -> float:
    """What R1 and R2 take from the tone."""
    return 10 * math.log10(1 + (2 * math.pi * PIEZO_HZ * piezo_ohms() * farads) ** 2)


def piezo_db() -> float:
    """At 50 cm, driven push-pull."""
    return PIEZO_DB_AT_10_CM + 20 * math.log10(2 * RAIL_VOLTS / 3 / 5) - piezo_loss_db()


def table() -> str:
    amplifier, total = amplifier_ma(), amplifier_ma() + OTHER_LOADS_MA
    carrier = 20 * math.log10(attenuation(1000) / attenuation(CARRIER_HZ))
    rows = [
        ("Speaker: most power", f"{most_watts():.2f} W", ""),
        (
            "Speaker: current on the 3.3 V rail",
            f"{amplifier:.0f} + {OTHER_LOADS_MA} for all else = {total:.0f} mA",
            f"{RAIL_LIMIT_MA} mA",
        ),
        ("Speaker: level at 50 cm", f"{speaker_db():.0f} dB", f"{SOUND_LIMIT_DB} dB(A)"),
        ("Speaker: the 488 kHz carrier is filtered by", f"{carrier:.0f} dB", ""),
        ("Speaker: SD during the boot", f"{resting_shutdown_volts():.2f} V", "0.4 V"),
        ("Piezo: level at 50 cm", f"{piezo_db():.0f} dB or more", f"{SOUND_LIMIT_DB} dB(A)"),
        (
            "Piezo: lost in R1 and R2",
            f"{piezo_loss_db():.1f} dB; {piezo_loss_db(2 * PIEZO_FARADS):.1f} dB at 30 nF",
            "",
        ),
        ("Piezo: peak current", f"{2 * RAIL_VOLTS / piezo_ohms() * 1e3:.0f} mA", "12 mA"),
    ]
    head = ["| At full volume | Estimate | Limit |", "|---|---|---|"]
    return "\n".join([*head, *(f"| {' | '.join(row)} |" for row in rows)])
