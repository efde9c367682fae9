"""All that is generated for docs/build, by the name of its file."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hardware.circuit import breadboard, schematic, soldered, speaker_schematic
from hardware.circuit.canvas import Canvas
from hardware.guide import paper, shopping, steps

GUIDES = Path(__file__).parents[2] / "docs" / "build"
PICTURES: dict[str, Callable[[], Canvas]] = {
    **{f"{name}.svg": partial(steps.draw, step) for name, step in steps.STEPS.items()},
    "soldered-bomb.svg": soldered.draw_bomb,
    "soldered-cells.svg": soldered.draw_cells,
    "soldered-screen.svg": soldered.draw_screen,
    "breadboard.svg": breadboard.draw,
    "breadboard-speaker.svg": breadboard.draw_speaker,
    "schematic-breadboard.svg": schematic.draw_breadboard,
    "schematic-circuit-board.svg": schematic.draw_circuit_board,
    "schematic-speaker.svg": speaker_schematic.draw,
}
SHEETS = {"face.pdf": paper.face, "circuit-board.pdf": paper.circuit_board}
SHOPPING_LIST = re.compile(
    r"(<!-- Made from hardware/bom.csv: (\S+) -->\n\n).*?(?=\n\n)", re.DOTALL
)


def with_fresh_list(page: str) -> str:
    return SHOPPING_LIST.sub(lambda found: found[1] + shopping.table(found[2]), page)


def write_all() -> None:
    for name, picture in PICTURES.items():
        (GUIDES / "img" / name).write_bytes(picture().svg().encode())
    for name, sheet in SHEETS.items():
        (GUIDES / name).write_bytes(paper.pdf(sheet()))
    for page in GUIDES.glob("*.md"):
        page.write_bytes(with_fresh_list(page.read_text(encoding="utf-8")).encode())
