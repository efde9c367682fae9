"""The circuit board: its rules, its nets, its footprints, and the files that are ordered."""

import csv
import math
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from manifold3d import CrossSection

from hardware.circuit.netlist import CIRCUIT_BOARD, HEADER, find
from hardware.pcb import board_file, footprints, kicad, layout, order
from hardware.pcb.__main__ import main
from host_tests.hardware.programs import require
from host_tests.hardware.tracing import HARDWARE

ORDER = HARDWARE / "pcb" / "order"
LIBRARY = Path("/usr/share/kicad/footprints")


@pytest.fixture
def _kicad():
    require(kicad.find_python(), "KiCad (Debian: apt install kicad)")


needs_kicad = pytest.mark.usefixtures("_kicad")


def gerbers(folder=ORDER):
    with zipfile.ZipFile(folder / order.GERBERS) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def rows(name):
    return list(csv.DictReader((ORDER / name).read_text(encoding="utf-8").splitlines()))


@pytest.mark.slow
@needs_kicad
def test_the_command_checks_the_board_and_writes_what_is_committed(tmp_path):
    assert main(["--out", str(tmp_path)]) == 0
    assert {p.name for p in tmp_path.iterdir()} == {p.name for p in ORDER.iterdir()}
    assert kicad.violations((tmp_path / "rule-check.txt").read_text(encoding="utf-8")) == 0
    assert set(gerbers(tmp_path)) == set(gerbers())


@pytest.mark.slow
@needs_kicad
@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda track: None, "unconnected_items"),
        (lambda track: track._replace(width=0.1), "track_width"),
        (lambda track: track._replace(width=4), "clearance"),
    ],
    ids=["missing", "thin", "fat"],
)
def test_a_spoilt_track_fails_the_rule_check(spoil, complaint, tmp_path, monkeypatch, capsys):
    tracks = [spoil(track) if track.net == "VSYS" else track for track in layout.tracks()]
    monkeypatch.setattr(layout, "tracks", lambda: list(filter(None, tracks)))
    assert main(["--out", str(tmp_path)]) == 1
    assert complaint in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@needs_kicad
def test_a_board_that_differs_from_the_netlist_is_noticed(tmp_path):
    kicad.process(board_file.board(layout.tracks()), board_file.project(), tmp_path)
    assert kicad.wrong_nets(tmp_path, CIRCUIT_BOARD) == []
    turned = {"A": "BUTTON", "K": "START"}
    other = tuple(
        replace(part, pins=turned) if part.ref == "D1" else part for part in CIRCUIT_BOARD
    )
    assert "D1.A should be on BUTTON" in kicad.wrong_nets(tmp_path, other)


def test_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(kicad, "find_python", lambda: None)
    assert main(["--out", str(tmp_path / "new")]) == 2
    assert "apt install kicad" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_report_of_an_unknown_form_is_no_pass():
    with pytest.raises(kicad.KicadError, match="unknown form"):
        kicad.violations("** End of Report **")


def test_the_committed_files_are_current():
    remedy = "run python -m hardware.pcb --out hardware/pcb/order"
    with zipfile.ZipFile(ORDER / order.GERBERS) as archive:
        assert archive.comment == order.source_digest(layout.tracks()), remedy
    assert (ORDER / "parts.csv").read_bytes() == order.parts_list(), remedy
    assert (ORDER / "placement.csv").read_bytes() == order.placement_list(), remedy
    assert kicad.violations((ORDER / "rule-check.txt").read_text(encoding="utf-8")) == 0


def test_the_zip_has_two_layers_and_a_hole_for_every_leg():
    files = gerbers()
    endings = sorted(name.rsplit(".")[1] for name in files)
    assert endings == ["drl", "drl", "gbl", "gbo", "gbs", "gm1", "gtl", "gto", "gtp", "gts"]
    found = re.findall(r"^X(\S+)Y(\S+)$", files["passbomb-PTH.drl"], re.MULTILINE)
    holes = [(float(x), float(y)) for x, y in found]
    legs = [pad.at for place in layout.PLACES for pad, _ in place.pads() if pad.drill]
    assert len(holes) == len(legs) + len(board_file.vias(layout.tracks()))
    assert all(min(math.dist(leg, hole) for hole in holes) < 0.002 for leg in legs)


def test_the_lists_for_assembly_name_just_the_surface_mount_parts():
    [row] = rows("parts.csv")
    assert list(row.values()) == ["DMG2305UX", "Q1,Q2,Q5", "SOT-23", "3", "Diodes DMG2305UX-7"]
    assert [row["Designator"] for row in rows("placement.csv")] == ["Q1", "Q2", "Q5"]
    for row in rows("placement.csv"):
        place = layout.place(row["Designator"])
        assert (row["Mid X"], row["Mid Y"]) == tuple(f"{mm:.2f}mm" for mm in place.at)
        assert (place.part.value, place.on_face) == ("DMG2305UX", False)


def stroke(one, two, width):
    return CrossSection.batch_hull(
        [CrossSection.circle(width / 2).translate(at) for at in (one, two)]
    )


def face_copper():
    """Its tracks and its ground as KiCad saved them, in KiCad's frame."""
    text = (ORDER / "passbomb.kicad_pcb").read_text(encoding="utf-8")
    found = []
    segment = r'\(segment \(start (\S+) (\S+)\) \(end (\S+) (\S+)\) \(width (\S+)\) \(layer "B.Cu"'
    for numbers in re.findall(segment, text):
        x1, y1, x2, y2, width = map(float, numbers)
        found.append(stroke((x1, y1), (x2, y2), width))
    tracks = len(found)
    for ground in re.findall(
        r'\(filled_polygon\s+\(layer "B.Cu"\)(.*?)\)\s+\)\s+\)', text, re.DOTALL
    ):
        corners = [(float(x), float(y)) for x, y in re.findall(r"xy (\S+) ([\d.]+)", ground)]
        found.append(CrossSection([corners]) + CrossSection([corners[::-1]]))
    assert 0 < tracks < len(found)
    return found


def test_no_copper_lies_under_jp1s_bare_links():
    pads = [(100 + pad.at[0], 100 - pad.at[1]) for pad, _ in layout.place("JP1").pads()]
    links = CrossSection.batch_hull([stroke(pads[0], pad, 1.9) for pad in pads])
    assert sum((links ^ copper).area() for copper in face_copper()) == 0


def test_a_beginner_can_solder_it():
    surface = {p.ref for p in layout.PLACES if not all(pad.drill for pad in p.footprint.pads)}
    assert surface == {"Q1", "Q2", "Q5"}
    for place in layout.PLACES:
        for pad in place.footprint.pads:
            assert min(pad.size) - pad.drill >= 0.7, place.ref


@pytest.mark.parametrize("place", layout.PLACES, ids=lambda place: place.ref)
def test_the_silkscreen_names_the_part_and_its_value(place):
    label = next(place.texts()).words.replace(" ", "")
    assert label.startswith(place.ref)
    if place.ref not in ("BT1", "LED1", "JP1"):  # a terminal or a link has no value
        assert place.part.value.replace(" ", "") in label


@pytest.mark.parametrize(("ref", "plus"), [("BT1", "+"), ("LED1", "A"), ("C2", "+")])
def test_the_plus_sign_stands_at_the_plus_pad(ref, plus):
    place = layout.place(ref)
    [sign] = [text.at for text in place.texts() if text.words == "+"]
    assert (
        min((pad for pad, _ in place.pads()), key=lambda pad: math.dist(pad.at, sign)).pin == plus
    )


def test_the_diodes_band_is_at_the_cathode():
    [cathode] = [pad for pad in footprints.DIODE.pads if pad.pin == "K"]
    assert all(line[0][0] * cathode.at[0] > 0 for line in footprints.DIODE.lines[1:])


@pytest.mark.parametrize(("axis", "supply"), [(0, ["GND", "3V3"]), (1, ["3V3", "GND"])])
def test_upright_links_give_gnd_first_and_level_ones_vcc(axis, supply):
    links = list(layout.place("JP1").pads())
    joined = {
        net: other for a, net in links for b, other in links if a != b and a.at[axis] == b.at[axis]
    }
    # Seen from the face, left is the board's +x.
    pins = [net for _, net in sorted(layout.place("DS1").pads(), key=lambda pad: -pad[0].at[0])]
    assert [joined.get(net, net) for net in pins] == [*supply, "SCL", "SDA"]


def test_the_picos_pins_run_anticlockwise_from_the_usb_socket():
    pads = {pad.number: (pad.at, net) for pad, net in layout.place("U1").pads()}
    (x, y), _ = pads[1]
    corners = [(pads[n][0][0] - x, pads[n][0][1] - y) for n in (20, 21, 40)]
    assert corners == [pytest.approx(at) for at in ((48.26, 0), (48.26, 17.78), (0, 17.78))]
    pico = find(CIRCUIT_BOARD, "U1").pins
    assert all(net == pico.get(HEADER[number], "") for number, (_, net) in pads.items())


def library_pads(name):
    require(LIBRARY.is_dir(), "KiCad's footprints (Debian: apt install kicad-footprints)")
    folder, file = name.split(":")
    text = (LIBRARY / f"{folder}.pretty" / f"{file}.kicad_mod").read_text(encoding="utf-8")
    pads = []
    for pad in re.split(r"\(pad\s+", text)[1:]:
        x, y = re.search(r"\(at ([-\d.]+) ([-\d.]+)", pad).groups()
        drill = re.search(r"\(drill ([\d.]+)", pad)
        pads.append(((float(x), -float(y)), float(drill[1]) if drill else 0))
    return pads


@pytest.mark.parametrize(
    ("ref", "name"),
    [
        ("R1", "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal"),
        ("D1", "Diode_THT:D_DO-35_SOD27_P10.16mm_Horizontal"),
        ("C1", "Capacitor_THT:C_Disc_D5.0mm_W2.5mm_P2.50mm"),
        ("C2", "Capacitor_THT:CP_Radial_D8.0mm_P3.50mm"),
        ("Q3", "Package_TO_SOT_THT:TO-92_Inline_Wide"),
        ("SW1", "Button_Switch_THT:SW_PUSH-12mm"),
        ("BZ1", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm"),
        ("BT1", "TerminalBlock_TE-Connectivity:TerminalBlock_TE_282834-2_1x02_P2.54mm_Horizontal"),
        ("DS1", "Connector_PinSocket_2.54mm:PinSocket_1x04_P2.54mm_Vertical"),
    ],
)
def test_pitch_and_holes_agree_with_kicads_library(ref, name):
    ours, theirs = layout.place(ref).footprint.pads, library_pads(name)
    for pad, (at, drill) in zip(ours, theirs, strict=True):
        reach = math.dist(at, theirs[0][0])
        assert math.dist(pad.at, ours[0].at) == pytest.approx(reach, abs=0.05)
        assert drill <= pad.drill <= drill + 0.1


def test_the_librarys_sot23_lies_on_our_pads():
    """A quarter turn anticlockwise; a mirror image would not fit."""
    theirs = library_pads("Package_TO_SOT_SMD:SOT-23")
    assert [pad.pin for pad in footprints.SOT23.pads] == ["G", "S", "D"]
    for pad, ((x, y), _) in zip(footprints.SOT23.pads, theirs, strict=True):
        assert abs(-y - pad.at[0]) < 0.05
        assert abs(x - pad.at[1]) < pad.size[1] / 2 - 0.2
