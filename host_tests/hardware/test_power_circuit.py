from dataclasses import replace

import numpy as np
import pytest

from hardware.circuit import proof, spice
from hardware.circuit.netlist import BUILDS, CIRCUIT_BOARD, SOLDERED
from hardware.circuit.spice import Corner
from host_tests.hardware.programs import require_program
from host_tests.hardware.tracing import HARDWARE

HARD_TO_START = Corner(1.0, 0.9, "weak", 0, "RP2040")
HARD_TO_STOP = Corner(1.65, 0.5, "strong", 40, "RP2350")
HOT_AND_SPENT = Corner(1.0, 0.9, "strong", 40, "RP2350")
QUICK_CORNERS = [
    HARD_TO_START,
    HARD_TO_STOP,
    HOT_AND_SPENT,
    Corner(1.65, 0.5, "weak", 0, "RP2040"),
]


@pytest.fixture(autouse=True)
def _ngspice():
    require_program("ngspice")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "scenario"),
    [(build, scenario) for build, scenarios in proof.SCENARIOS.items() for scenario in scenarios],
)
def test_every_claim_holds(build, scenario, size):
    for corner in size(quick=QUICK_CORNERS, large=spice.CORNERS):
        readings = list(scenario(BUILDS[build], corner))
        assert readings
        assert proof.broken(readings) == {}, corner


def changed(ref, value=None, circuit=CIRCUIT_BOARD, **pins):
    return tuple(
        replace(part, value=value or part.value, pins={**part.pins, **pins})
        if part.ref == ref
        else part
        for part in circuit
    )


def shorted(ref):
    def wire(part):
        one, two = part.pins.values()
        return replace(part, ref=f"R{ref}", kind="resistor", value="1", pins={"1": one, "2": two})

    return tuple(wire(part) if part.ref == ref else part for part in CIRCUIT_BOARD)


BACKWARDS = {"D": "GUARDED", "S": "SWITCHED"}
FAULTS = {
    "C1 too small": (changed("C1", "1u"), proof.no_firmware, HARD_TO_START, proof.BRIDGE),
    "HOLD too weak": (changed("R6", "100M"), proof.an_evening, HARD_TO_START, proof.STAYS_ON),
    "no R4": (changed("R4", "100M"), proof.an_evening, HOT_AND_SPENT, proof.STAYS_ON),
    "R5 too large": (changed("R5", "10M"), proof.an_evening, HARD_TO_STOP, proof.SWITCH_OFF),
    "weak R7": (changed("R7", "470k"), proof.squashed_in_a_bag, HOT_AND_SPENT, proof.RESTARTS),
    "no D1": (shorted("D1"), proof.an_evening, HARD_TO_START, proof.STAYS_OFF),
    "no D2": (shorted("D2"), proof.usb_and_latch, HARD_TO_START, proof.CHARGING),
    "D1 backwards": (
        changed("D1", A="BUTTON", K="START"),
        *(proof.an_evening, HARD_TO_START, proof.PRESSED),
    ),
    "no C2": (changed("C2", "1u"), proof.dropped, HARD_TO_START, proof.STAYS_ON),
    "C2 too small": (changed("C2", "680u"), proof.dropped, HARD_TO_START, proof.HOLD_UP),
    "C2 before Q1": (
        changed("C2", **{"+": "SWITCHED"}),
        *(proof.cells_backwards, HARD_TO_STOP, proof.C2_REVERSED),
    ),
    "Q5 held off": (changed("R12", "100"), proof.an_evening, HARD_TO_STOP, proof.SAG),
    "Q1 backwards": (
        changed("Q1", **BACKWARDS),
        *(proof.cells_backwards, HARD_TO_STOP, proof.C2_REVERSED),
    ),
    "no barrier": (
        tuple(
            replace(part, pins={**part.pins, "D": part.pins["S"], "S": part.pins["D"]})
            if part.ref in ("Q1", "Q5")
            else part
            for part in CIRCUIT_BOARD
        ),
        *(proof.usb_and_latch, HARD_TO_STOP, proof.CHARGING),
    ),
    "silicon diodes": (
        tuple(
            replace(part, kind="diode", value="1N4148") if part.kind == "schottky" else part
            for part in SOLDERED
        ),
        *(proof.usb_and_switch, HARD_TO_START, proof.HEADROOM),
    ),
    "no diodes": (
        changed("F1", circuit=SOLDERED, **{"2": "VSYS"}),
        *(proof.usb_and_switch, HARD_TO_START, proof.DIODES_LEAK),
    ),
    "Q2 backwards": (
        changed("Q2", D="CELLS", S="SWITCHED"),
        *(proof.no_firmware, HARD_TO_STOP, proof.OFF_CURRENT),
    ),
    "R10 too small": (changed("R10", "10"), proof.no_firmware, HARD_TO_STOP, proof.SMALL_CURRENT),
    "USB on HOLD": (
        changed("R4", **{"2": "HOLD"}),
        *(proof.usb_and_latch, HARD_TO_STOP, proof.PIN_BEYOND_RAIL),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_circuit_fails_the_matching_claim(fault):
    circuit, scenario, corner, claim = FAULTS[fault]
    assert claim in proof.broken(scenario(circuit, corner))


def fet_current(corner, drain, gate):
    bench = f"Vd d 0 {-drain}\nVg g 0 {-gate}\nM1 d g 0 DMG2305UX\n.op\n.end\n"
    return abs(spice.run_deck(spice.preamble(corner) + bench)["i(vd)"][0])


@pytest.mark.parametrize("threshold", [0.5, 0.9])
def test_the_fet_model_sits_on_the_datasheets_limits(threshold):
    corner = Corner(threshold=threshold)
    at_threshold = fet_current(corner, threshold, threshold)
    assert at_threshold == pytest.approx(250e-6, rel=0.25)
    assert fet_current(replace(corner, celsius=0), threshold, threshold) < at_threshold
    assert fet_current(corner, 20, 0) == pytest.approx(1e-6, rel=0.05)


def test_the_slowest_fet_has_the_datasheets_highest_resistance():
    assert 0.01 / fet_current(Corner(threshold=0.9), 0.01, 1.8) == pytest.approx(0.2, rel=0.05)


def bat48_amperes(volts, celsius=25):
    bench = f"Va a 0 {volts}\nX1 a 0 BAT48\n.op\n.end\n"
    return -spice.run_deck(spice.preamble(Corner(celsius=celsius)) + bench)["i(va)"][0]


@pytest.mark.parametrize(("volts", "amperes"), [(0.4, 0.01), (0.5, 0.05), (0.75, 0.2)])
def test_the_diode_model_drops_the_most_that_its_datasheet_allows(volts, amperes):
    assert 0.9 * amperes < bat48_amperes(volts) <= amperes


def test_the_diode_model_leaks_the_most_that_its_datasheet_allows():
    assert bat48_amperes(-1.5, celsius=0) == pytest.approx(-15e-6, rel=0.01)


def test_the_pico_draws_constant_power_and_locks_out():
    story = spice.Story(1, switched_on=[(0.1, 2)])
    for volts in (1.3, 1.65):
        trace = spice.simulate(SOLDERED, Corner(volts), story)
        watts = trace.mean("drain", 0.8, 1) * trace.mean("VSYS", 0.8, 1)
        assert watts == pytest.approx(0.15, rel=0.05)
    assert spice.simulate(SOLDERED, Corner(0.55), story)["3V3"].max() < 0.1


def test_a_deck_that_ngspice_rejects_is_an_error():
    with pytest.raises(spice.SimulationError, match="ngspice failed"):
        spice.simulate(changed("Q3", "unknown"), Corner(), spice.Story(1))


def test_a_reading_that_is_no_number_breaks_its_claim():
    assert proof.OFF_CURRENT in proof.broken([(proof.OFF_CURRENT, np.nan)])


def test_the_page_states_the_limits_that_are_checked():
    page = (HARDWARE / "power-circuit.md").read_text(encoding="utf-8")
    claims = [claim for claim in vars(proof).values() if isinstance(claim, proof.Claim)]
    for row in proof.report((claim, 0) for claim in claims).splitlines():
        assert row.rsplit("|", 2)[0] in page
