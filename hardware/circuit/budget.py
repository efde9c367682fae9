"""What each toy draws and how long its cells last. power-budget.md explains the inputs."""

from dataclasses import dataclass

from hardware.circuit import loudness
from hardware.circuit.loudness import PIEZO_FARADS, PIEZO_HZ, RAIL_VOLTS
from hardware.circuit.netlist import CIRCUIT_BOARD, SOLDERED, Circuit, amount, find
from passbomb.bomb.effects import EXPLOSION_MS, TICK

USB_VOLTS = 5.0
EFFICIENCY = 0.8
ROUND_MA, WAITING_MA = 3.5, 1.8  # the firmware's design limits, at 5 V
DIODE_LEAK_MA = 0.1
SCREEN_MA = 10.0
MAKER_PI_MA, AWAKE_CHIP_MA = 35.0, 18.8  # the first is the top of an estimate from its schematic
MAKER_PI_BUZZER_MA = 60.0  # if it is a coil, as its transistor suggests
PIXELS_LIT_MA, PIXEL_RESTING_MA, RING_PIXELS = 60.0, 1.0, 24

FUSE_S, EXPLOSION_S = 35.0, EXPLOSION_MS / 1000
TICKS_PER_S = 2.7
TICK_SOUND_S = sum(ms for ms, _, loud, _ in TICK if loud) / 1000
TICK_LIGHT_S = sum(ms for ms, *_ in TICK) / 1000
LED_VOLTS, BASE_VOLTS, GATE_VOLTS = 2.0, 0.6, 0.9
SHARE_IN_ROUNDS = 0.5


def _duty(tick_seconds: float) -> float:
    return (FUSE_S * TICKS_PER_S * tick_seconds + EXPLOSION_S) / (FUSE_S + EXPLOSION_S)


def _from_rail(milliamperes: float, volts: float) -> float:
    """What a load on the 3.3 V rail takes from a supply of that many volts."""
    return milliamperes * RAIL_VOLTS / (EFFICIENCY * volts)


@dataclass(frozen=True)
class Budget:
    volts: float  # that reach the regulator, on average
    capacity_mah: float  # down to the warning
    waiting: float  # milliamperes from the cells, like the next
    in_a_round: float

    def hours(self, extra_ma: float = 0) -> float:
        playing = SHARE_IN_ROUNDS * self.in_a_round + (1 - SHARE_IN_ROUNDS) * self.waiting
        return self.capacity_mah / (playing + extra_ma)


def _pico(circuit: Circuit, volts: float, capacity_mah: float, power_parts: float = 0) -> Budget:
    # Push-pull moves the charge of twice the rail's voltage, twice a period.
    piezo = 4 * PIEZO_FARADS * RAIL_VOLTS * PIEZO_HZ * 1e3
    led = (RAIL_VOLTS - LED_VOLTS) / amount(find(circuit, "R3").value) * 1e3
    effects = _from_rail(piezo * _duty(TICK_SOUND_S) + led * _duty(TICK_LIGHT_S), volts)
    waiting = WAITING_MA * USB_VOLTS / volts + power_parts
    in_a_round = ROUND_MA * USB_VOLTS / volts + power_parts + effects
    return Budget(volts, capacity_mah, waiting, in_a_round)


def _latch_and_barriers_ma(volts: float) -> float:
    def through(ref: str, drop: float) -> float:
        return drop / amount(find(CIRCUIT_BOARD, ref).value) * 1e3

    barriers = through("R11", volts) + through("R12", volts - BASE_VOLTS)
    barriers += through("R13", volts - GATE_VOLTS) + DIODE_LEAK_MA
    hold = through("R7", RAIL_VOLTS) + through("R6", RAIL_VOLTS - BASE_VOLTS)
    return barriers + through("R5", volts) + _from_rail(hold, volts)


def _maker_pi(volts: float, capacity_mah: float) -> Budget:
    effects = PIXELS_LIT_MA * _duty(TICK_LIGHT_S) + MAKER_PI_BUZZER_MA * _duty(TICK_SOUND_S)
    besides_the_chip = MAKER_PI_MA - AWAKE_CHIP_MA
    waiting = besides_the_chip + WAITING_MA * USB_VOLTS / volts
    in_a_round = besides_the_chip + ROUND_MA * USB_VOLTS / volts + _from_rail(effects, volts)
    return Budget(volts, capacity_mah, waiting, in_a_round)


def budgets() -> dict[str, Budget]:
    return {
        "No solder": _maker_pi(3.6, 600),
        "Soldered": _pico(SOLDERED, 3.1, 800),
        "Circuit board": _pico(CIRCUIT_BOARD, 2.5, 800, _latch_and_barriers_ma(2.5)),
    }


def speaker_ma() -> float:
    """On the 3.3 V rail, at most. The amplifier is on for the whole round."""
    return loudness.awake_ma() + loudness.sounding_ma() * _duty(TICK_SOUND_S)


def _column(budget: Budget) -> dict[str, str]:
    screen = _from_rail(SCREEN_MA, budget.volts)
    speaker = _from_rail(speaker_ma(), budget.volts)
    ring_resting = _from_rail(RING_PIXELS * PIXEL_RESTING_MA, budget.volts)
    ring_lit = _from_rail(PIXELS_LIT_MA * _duty(TICK_LIGHT_S), budget.volts)
    amplifier_off = _from_rail(loudness.resting_ma(), budget.volts)
    speaker_in_play = SHARE_IN_ROUNDS * speaker + (1 - SHARE_IN_ROUNDS) * amplifier_off
    return {
        "Waiting for a press": f"{budget.waiting:.1f} mA",
        "In a round": f"{budget.in_a_round:.1f} mA",
        "A lit screen adds": f"{screen:.1f} mA",
        "The speaker adds to a round, at most": f"{speaker:.1f} mA",
        "A dark ring of 24 pixels adds": f"{ring_resting:.1f} mA",
        "Play, plain bomb": f"{budget.hours():.0f} h",
        "Play, with the screen": f"{budget.hours(screen):.0f} h",
        "Play, with screen and speaker": f"{budget.hours(screen + speaker_in_play):.0f} h",
        "Play, with the ring": f"{budget.hours(ring_resting + SHARE_IN_ROUNDS * ring_lit):.0f} h",
    }


def table() -> str:
    columns = {name: _column(budget) for name, budget in budgets().items()}
    lines = [f"| | {' | '.join(columns)} |", "|---|---|---|---|"]
    for row in columns["Soldered"]:
        lines.append(f"| {row} | {' | '.join(column[row] for column in columns.values())} |")
    return "\n".join(lines)
