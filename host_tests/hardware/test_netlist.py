"""The firmware's pins, the bill of materials and the power budget, held to the netlist."""

import csv
import re

import pytest

from hardware.circuit import budget
from hardware.circuit.netlist import BUILDS, CIRCUIT_BOARD, HEADER, SPEAKER, amount, find
from hardware.guide import shopping
from host_tests.hardware.tracing import HARDWARE, nets_of
from passbomb.settings.wiring import WIRINGS

SETTINGS = {
    **{"START": "pin_start", "SELECT": "pin_select", "SDA": "pin_sda", "SCL": "pin_scl"},
    **{"PIEZO_A": "pin_sound", "PIEZO_B": "pin_sound_b", "LED": "pin_led"},
    **{"AMP": "pin_amp", "HOLD": "pin_hold"},
}


def read(name):
    return (HARDWARE / name).read_text(encoding="utf-8")


def rows(name):
    return list(csv.DictReader(read(name).splitlines()))


@pytest.mark.parametrize(
    ("build", "unused"),
    [("breadboard", {"HOLD", "AMP"}), ("soldered", {"HOLD", "AMP"}), ("circuit-board", set())],
)
def test_the_firmware_uses_the_pins_that_are_wired(build, unused):
    wired = {net: pin for pin, net in find(BUILDS[build], "U1").pins.items() if pin[:2] == "GP"}
    standard = WIRINGS["standard"]
    assert wired == {
        net: f"GP{standard[key]}" for net, key in SETTINGS.items() if net not in unused
    }


def test_the_header_is_a_picos():
    assert [n for n, name in HEADER.items() if name == "GND"] == [3, 8, 13, 18, 23, 28, 33, 38]
    gpios = [int(name[2:]) for name in HEADER.values() if name.startswith("GP")]
    assert gpios == [*range(23), 26, 27, 28]
    assert [HEADER[n] for n in (30, 36, 39, 40)] == ["RUN", "3V3", "VSYS", "VBUS"]


@pytest.mark.parametrize("build", BUILDS)
def test_no_pin_dangles(build):
    lone = {pin for net in nets_of(BUILDS[build]) if len(net) < 2 for pin in net}
    assert lone == ({"U1.VBUS"} if build == "soldered" else set())  # there only USB feeds it


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("net", ["PIEZO_A", "PIEZO_B", "LED"])
def test_each_output_has_a_resistor_that_keeps_it_under_12_ma(build, net):
    loads = [part for part in BUILDS[build][1:] if part not in SPEAKER]
    [load] = [part for part in loads if net in part.pins.values()]
    assert load.kind == "resistor"
    # A red LED's drop. Elsewhere the resistor holds even against a short.
    least_drop = 1.7 if (build, net) == ("circuit-board", "LED") else 0
    assert (3.3 - least_drop) / amount(load.value) <= 0.012


def test_hold_has_the_pull_down_that_erratum_e9_asks_for():
    [pull] = [part for part in CIRCUIT_BOARD if set(part.pins.values()) == {"HOLD", "GND"}]
    assert amount(pull.value) <= 8200


@pytest.mark.parametrize("route", [*BUILDS, "speaker"])
def test_the_bom_lists_the_netlists_parts(route):
    listed = []
    for row in shopping.bought(route):
        if row["refs"]:
            assert int(row[route]) == len(row["refs"].split()), row
            listed += [(ref, row["value"]) for ref in row["refs"].split()]
    speaker = SPEAKER[1:]
    parts = speaker if route == "speaker" else [p for p in BUILDS[route] if p not in speaker]
    assert sorted(listed) == sorted((part.ref, part.value) for part in parts)


def test_part_numbers_order_the_stated_value():
    for row in rows("bom.csv"):
        assert row["part_number"], row
        assert row["replacement"], row
        if row["refs"].startswith(("Q", "D1")):
            assert row["value"] in row["part_number"]
        if row["refs"].startswith("R"):
            whole, scale, tenths = re.search(r"(\d+)([RK])(\d*)$", row["part_number"]).groups()
            ohms = float(f"{whole}.{tenths}") * {"R": 1, "K": 1000}[scale]
            assert ohms == pytest.approx(amount(row["value"]))
            number, kilo = re.search(r"([\d.]+) (k?)ohm", row["part"]).groups()
            assert number + kilo == row["value"]


def test_the_bom_opens_unharmed_in_any_spreadsheet():
    assert read("bom.csv").isascii()


def test_the_power_budget_is_current():
    assert budget.table() in read("power-budget.md")


def test_the_budget_agrees_with_a_sum_by_hand(monkeypatch):
    monkeypatch.setattr(budget, "TICK_SOUND_S", 0.020)
    monkeypatch.setattr(budget, "TICK_LIGHT_S", 0.022)
    monkeypatch.setattr(budget, "EXPLOSION_S", 1.9)
    # The LED is lit for 3.98 s of 36.9 s, the piezo for 3.79 s. 3.3 V at 80 % is 1.33 times 3.1 V.
    led, piezo = 3.94 * 3.98 / 36.9, 0.792 * 3.79 / 36.9
    in_a_round = 3.5 * 5 / 3.1 + (led + piezo) * 1.33
    assert budget.budgets()["Soldered"].in_a_round == pytest.approx(in_a_round, abs=0.01)
    # The amplifier idles at 4 mA and R17 takes 3.3 mA all round; the sound itself takes 73 mA.
    assert budget.speaker_ma() == pytest.approx(4 + 3.3 + 73 * 3.79 / 36.9, abs=0.1)
