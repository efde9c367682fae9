"""`passbomb deck check`, which `deck.py` adds to its commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from passbomb_tools.options import Language

if TYPE_CHECKING:
    from passbomb_tools.proving.check import Report

HAS_FAULTS = 1
_BUILT_IN = {"cards": "Built-in deck", "classic": "Classic deck", "extra": "Extra deck"}


def check(
    file: Annotated[
        Path | None, typer.Argument(help="Your cards. Without it, the built-in decks.")
    ] = None,
    language: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="The cards' language. Guessed if left out."),
    ] = None,
) -> None:
    """Say which cards are malformed, doubled, too long for the screen or too hard.

    Exits with 0 for a sound deck, 1 if cards have faults and 2 if the file cannot be read.
    """
    from passbomb_tools.decks.language_files import decks_of
    from passbomb_tools.proving.check import check_builtin, check_file
    from passbomb_tools.proving.proof import WHAT_LISTS_CANNOT_PROVE, WHAT_LISTS_PROVE

    if file:
        reports = {str(file): check_file(file, language.value if language else None)}
    else:
        chosen = [language] if language else list(Language)
        reports = {
            f"{_BUILT_IN[deck]} '{one}'": check_builtin(one.value, deck)
            for one in chosen
            for deck in decks_of(one.value)
        }
    if any(report.language for report in reports.values()):
        print(WHAT_LISTS_PROVE, WHAT_LISTS_CANNOT_PROVE, end="\n\n")
    for name, report in reports.items():
        _print_report(name, report)
    if any(report.faults for report in reports.values()):
        raise typer.Exit(HAS_FAULTS)


def _print_report(name: str, report: "Report") -> None:
    sections = {
        "Notes": report.notes,
        "Advice, which you may ignore": [f"{place}: {text}" for place, text in report.advice],
        "Faults": [f"{place}: {text}" for place, text in report.faults],
    }
    if report.skipped:
        sections["Skipped"] = [f"Whether cards are too hard, and their answers. {report.skipped}"]
    if report.summary:
        print(f"Read: {report.summary}", end="\n\n")
    for heading, lines in sections.items():
        if lines:
            print(f"{heading}:", *lines, sep="\n  ", end="\n\n")
    faulty = len({place for place, _ in report.faults})
    cards = "1 card" if report.cards == 1 else f"{report.cards:,} cards"
    lists = f" (language: {report.language})" if report.language else ""
    print(f"{name}: {cards}, {f'{faulty:,} with faults' if faulty else 'no faults'}{lists}.")
