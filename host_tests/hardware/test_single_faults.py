"""No one open or short lets USB charge the cells."""

from dataclasses import replace

import pytest

from hardware.circuit import faults
from hardware.circuit.netlist import BUILDS, CIRCUIT_BOARD, SOLDERED
from hardware.circuit.spice import simulated
from host_tests.hardware.programs import require_program
from host_tests.hardware.tracing import HARDWARE

pytestmark = pytest.mark.slow

WORST = faults.CORNERS[:1]
FIRST, SECOND = {"Q1", "R4", "R11", "R14"}, {"Q5", "Q6", "Q7", "R12", "R13"}


@pytest.fixture(autouse=True)
def _ngspice():
    require_program("ngspice")


def without(circuit, refs, **merged):
    """Take parts out, and rename nets so as to close the gap."""
    return tuple(
        replace(part, pins={pin: merged.get(net, net) for pin, net in part.pins.items()})
        for part in circuit
        if part.ref not in refs
    )


def unsafe(broken, corners=WORST):
    return {
        found.fault: found.microamps for found in faults.survey(broken, corners) if not found.safe
    }


def opens_of(circuit, net):
    return [fault for fault in faults.opens(circuit) if fault[0].endswith(f"off {net}")]


def test_the_drawing_of_1_0_0_let_usb_charge_the_cells():
    """As CHANGELOG.md warns."""
    gone = SECOND | {"R11", "R14", "F1", "C2"}
    earlier = without(CIRCUIT_BOARD, gone, GUARDED="VSYS", BLOCK="VBUS", HOLDER="CELLS")
    found = unsafe(opens_of(earlier, "VBUS"))
    assert set(found) == {"Q1.G off VBUS", "Q1.G R4.1 off VBUS"}
    assert min(found.values()) > 1e6


@pytest.mark.parametrize("kind", [faults.opens, faults.shorts])
@pytest.mark.parametrize("build", ["soldered", "circuit-board"])
def test_no_single_fault_lets_usb_charge_the_cells(build, kind, size):
    assert unsafe(kind(BUILDS[build]), size(quick=WORST, large=faults.CORNERS)) == {}


def test_with_one_diode_a_single_fault_would_charge_the_cells():
    assert set(unsafe(faults.shorts(without(SOLDERED, {"D2"}, GUARDED="VSYS")))) == {"D1"}


def test_solder_between_the_picos_supply_pins_does_not_charge_the_cells():
    assert unsafe([("pins 39 and 40", faults.bridged(SOLDERED, "VSYS", "VBUS"))]) == {}


@pytest.mark.parametrize("net", ["CELLS", "GUARDED", "VSYS"])
def test_a_bare_leg_on_ground_trips_the_soldered_bombs_fuse(net):
    assert faults.symptom(faults.bridged(SOLDERED, net, "GND")) == "F1 trips"


@pytest.mark.parametrize(
    ("build", "pico_pins"),
    [("soldered", ("VSYS", "GND", "GP14")), ("circuit-board", ("VBUS", "VSYS", "GND", "GP14"))],
)
def test_every_pin_is_opened_on_its_own(build, pico_pins):
    circuit = simulated(BUILDS[build])
    alone = set()
    for _, broken in faults.opens(circuit):
        nets = {}
        for part in broken[: len(circuit)]:
            for pin, net in part.pins.items():
                nets.setdefault(net, []).append((part.ref, pin))
        if "CUT" in nets:
            alone |= {pins[0] for pins in nets.values() if len(pins) == 1}
    wanted = {(part.ref, pin) for part in circuit[1:] for pin in part.pins}
    assert alone >= wanted | {("U1", pin) for pin in pico_pins}


def test_each_barrier_holds_alone_and_one_is_needed():
    no_first = without(CIRCUIT_BOARD, FIRST - {"R4"}, SWITCHED="GUARDED")
    no_second = without(CIRCUIT_BOARD, SECOND, GUARDED="VSYS")
    neither = without(no_first, SECOND, GUARDED="VSYS")
    circuits = {"no first": no_first, "no second": no_second, "neither": neither}
    assert set(unsafe(circuits.items(), faults.CORNERS)) == {"neither"}


def test_r14_keeps_a_shorted_gate_from_passing_both_barriers():
    direct = without(CIRCUIT_BOARD, {"R14"}, BLOCK="VBUS")
    assert unsafe([("Q1 D-G", faults.bridged(direct, "VBUS", "SWITCHED"))])


@pytest.mark.parametrize("build", ["soldered", "circuit-board"])
def test_the_page_lists_what_each_short_does(build):
    page = (HARDWARE / "power-circuit.md").read_text(encoding="utf-8")
    assert faults.shorts_table(BUILDS[build]) in page
