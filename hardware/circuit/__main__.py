"""python -m hardware.circuit [draw|budget|prove|deck]"""

import argparse
import io
import shutil
import sys

from hardware.circuit import budget, faults, loudness, proof, spice
from hardware.circuit.netlist import BUILDS, CIRCUIT_BOARD
from hardware.guide import files


def draw() -> int:
    """renew the pictures, sheets and shopping lists in docs/build (the default)"""
    files.write_all()
    print(files.GUIDES)
    return 0


def show_budget() -> int:
    """print the power budget"""
    print(f"{budget.table()}\n\n{loudness.table()}")
    return 0


def _claims(build: str) -> int:
    failures, readings = 0, []
    for corner in spice.CORNERS:
        for scenario in proof.SCENARIOS[build]:
            found = list(scenario(BUILDS[build], corner))
            readings += found
            for claim, value in proof.broken(found).items():
                failures += 1
                print(f"{scenario.__name__} at {corner}: {claim.text} {value:.3g} {claim.unit}")
    print(f"{build}: {len(spice.CORNERS)} corners\n\n{proof.report(readings)}\n", flush=True)
    return failures


def _single_faults(build: str) -> int:
    failures = 0
    for kind, broken in (("opens", faults.opens), ("shorts", faults.shorts)):
        findings = faults.survey(broken(BUILDS[build]))
        print(f"{build}: {len(findings)} single {kind}: µA from USB into the cells\n")
        for found in findings:
            print(f"{max(found.microamps, 0):10.2f}  {found.fault}")
            if not found.safe:
                failures += 1
                print("FAILS")
        print(f"\nWorst: {max(findings).microamps:.3g} µA; limit {faults.LIMIT_MICROAMPS} µA\n")
    print(f"{faults.shorts_table(BUILDS[build])}\n", flush=True)
    return failures


def prove() -> int:
    """simulate the power circuits, whole and with each single fault; status 1 if a claim fails"""
    if not shutil.which("ngspice"):
        print("ngspice is not installed (Debian: apt install ngspice).", file=sys.stderr)
        return 2
    failures = sum(_claims(build) + _single_faults(build) for build in proof.SCENARIOS)
    print(f"{failures} claims fail." if failures else "Every claim holds.")
    return 1 if failures else 0


def deck() -> int:
    """print an ngspice deck of the latch to experiment with"""
    story = spice.Story(20, presses=[(1, 1.025)], timeouts=[12])
    print(spice.deck(CIRCUIT_BOARD, spice.Corner(), story))
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hardware.circuit")
    parser.set_defaults(action=draw)
    commands = parser.add_subparsers()
    for name, action in {"draw": draw, "budget": show_budget, "prove": prove, "deck": deck}.items():
        commands.add_parser(name, help=action.__doc__).set_defaults(action=action)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows' code pages lack "≤"
    return int(parser.parse_args().action())


if __name__ == "__main__":
    sys.exit(main())
