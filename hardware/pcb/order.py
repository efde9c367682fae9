"""Everything that a board maker and an assembly service ask for."""

import csv
import hashlib
import io
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from hardware.circuit.netlist import CIRCUIT_BOARD
from hardware.guide import shopping
from hardware.pcb import board_file, kicad, layout
from hardware.pcb.kicad import NAME
from hardware.pcb.layout import Track

GERBERS = f"{NAME}-gerbers.zip"
# The parts without legs, which an assembly service fits. A beginner can solder all others.
ASSEMBLED = [place for place in layout.PLACES if not place.footprint.pads[0].drill]


class BoardError(Exception):
    """The board breaks a rule, or differs from the netlist."""


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def parts_list() -> bytes:
    """One line, as all are the same transistor."""
    first = ASSEMBLED[0]
    [row] = [row for row in shopping.bought("circuit-board") if first.ref in row["refs"].split()]
    refs = ",".join(sorted(place.ref for place in ASSEMBLED))
    line = row["value"], refs, "SOT-23", len(ASSEMBLED), row["part_number"]
    return _csv([("Comment", "Designator", "Footprint", "Quantity", "Part number"), line])


def placement_list() -> bytes:
    lines = [(p.ref, f"{p.at[0]:.2f}mm", f"{p.at[1]:.2f}mm", "Top", p.turn) for p in ASSEMBLED]
    return _csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *sorted(lines)])


def source_digest(tracks: Sequence[Track]) -> bytes:
    """Kept as the zip's comment, so that a stale zip is noticed without KiCad."""
    source = board_file.board(tracks) + board_file.project()
    return hashlib.sha256(source.encode()).hexdigest().encode()


def _zipped(folder: Path, comment: bytes) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.comment = comment
        for path in sorted(folder.iterdir()):
            archive.writestr(zipfile.ZipInfo(path.name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _pictures(gerbers: Path) -> dict[str, bytes]:
    """Drawn from the Gerbers, so they show what the maker gets."""
    from gerbonara import LayerStack  # type: ignore[import-untyped, unused-ignore]

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it remarks on KiCad's drill header
        stack = LayerStack.open(gerbers)
        return {
            f"{name}.svg": str(stack.to_pretty_svg(side=side, margin=1)).encode()
            for name, side in (("parts-side", "top"), ("face-side", "bottom"))
        }


def make(tracks: Sequence[Track]) -> dict[str, bytes]:
    """Return the files by name, but only of a board that passes its checks."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        kicad.process(board_file.board(tracks), board_file.project(), folder)
        report = (folder / "rule-check.txt").read_text(encoding="utf-8")
        report = report.replace(f"{folder}/", "")
        if kicad.violations(report):
            raise BoardError(report)
        if wrong := kicad.wrong_nets(folder, CIRCUIT_BOARD):
            raise BoardError("\n".join(wrong))
        return {
            GERBERS: _zipped(folder / "gerbers", source_digest(tracks)),
            f"{NAME}.kicad_pcb": (folder / f"{NAME}.kicad_pcb").read_bytes(),
            f"{NAME}.kicad_pro": board_file.project().encode(),
            "rule-check.txt": report.encode(),
            "parts.csv": parts_list(),
            "placement.csv": placement_list(),
            **_pictures(folder / "gerbers"),
        }
