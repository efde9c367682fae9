"""Each route's shopping list, made from bom.csv."""

import csv
from pathlib import Path

BOM = Path(__file__).parents[1] / "bom.csv"
# The values of the column `group`, in the order of a list, and what each sum is called.
SUMS = {
    "": "In all",
    "screen": "The screen adds",
    "case": "The case adds",
    "speaker": "The speaker's socket adds",
}

Row = dict[str, str]


def bought(route: str) -> list[Row]:
    with BOM.open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row[route]]


def euros(route: str, group: str = "") -> float:
    return sum(_cost(row, route) for row in bought(route) if row["group"] == group)


def _cost(row: Row, route: str) -> float:
    return int(row[route]) * float(row["euros_each"])


def _line(row: Row, route: str) -> str:
    # The CSV is plain ASCII, so that any spreadsheet opens it.
    what = row["part"].replace(" ohm", " Ω").replace(" kohm", " kΩ").replace(" uF", " µF")
    if row["refs"]:
        what += f" ({row['refs'].replace(' ', ', ')})"
    return f"| {row[route]} | {what} | {row['part_number']} | €{_cost(row, route):.2f} |"


def table(route: str) -> str:
    lines = ["| How many | What | Such as | About |", "|---|---|---|--:|"]
    for group, name in SUMS.items():
        if rows := [row for row in bought(route) if row["group"] == group]:
            lines += [_line(row, route) for row in rows]
            lines.append(f"| | **{name}** | | **€{euros(route, group):.2f}** |")
    return "\n".join(lines)
