"""The case's files: sound, printable, current, and made by an exporter that refuses slips."""

import json
import re
import shutil
from collections import Counter

import pytest
import trimesh
from manifold3d import Manifold

from hardware.case import export
from hardware.case.__main__ import main
from hardware.case.checks.assembly import Assembly, load
from hardware.case.checks.outlines import box, oled, oled_view
from hardware.case.checks.printing import LONGEST_BRIDGE, SPECK, overhangs
from hardware.case.pictures import PICTURES
from hardware.guide import files, shopping
from host_tests.hardware.programs import require_program

STL = export.HERE / "stl"
MANIFEST = json.loads((STL / export.MANIFEST).read_text(encoding="utf-8"))
every_piece = pytest.mark.parametrize("piece", export.PIECES)
needs_openscad = pytest.mark.usefixtures("_openscad")


@pytest.fixture
def _openscad():
    require_program("openscad")


def printable(solid):
    steep, bridge = overhangs(solid)
    return steep < SPECK and bridge <= LONGEST_BRIDGE


@every_piece
def test_piece_is_one_watertight_body(piece):
    assert trimesh.load_mesh(STL / f"{piece}.stl").is_volume
    assert len(load(STL / f"{piece}.stl").decompose()) == 1


def test_mesh_with_a_hole_is_noticed(tmp_path):
    mesh = trimesh.load_mesh(STL / "collar.stl")
    trimesh.Trimesh(mesh.vertices, mesh.faces[1:]).export(tmp_path / "torn.stl")
    with pytest.raises(export.ExportError, match="not a closed solid"):
        load(tmp_path / "torn.stl")


@pytest.mark.slow
@every_piece
def test_piece_prints_without_supports(piece):
    solid = load(STL / f"{piece}.stl")
    assert solid.bounding_box()[2] == pytest.approx(0, abs=0.001)
    assert solid.slice(0.1).area() > 50, "too little of it sticks to the bed"
    assert printable(solid), overhangs(solid)


def gate(gap):
    return box(gap + 4, 6, 0, 8) - box(gap, 10, -1, 5)


def test_overhang_check_measures_a_bridge():
    assert overhangs(gate(12)) == pytest.approx((0, 12))


@pytest.mark.parametrize(
    "solid",
    [
        pytest.param(lambda: gate(LONGEST_BRIDGE + 1), id="long bridge"),
        pytest.param(lambda: box(4, 4, 0, 8) + box(8, 4, 6, 8), id="shelf"),
        pytest.param(lambda: gate(8) - box(2, 10, 0, 9), id="broken bridge"),
        pytest.param(lambda: Manifold.cylinder(5, 5, 11, 32), id="50 degree cone"),
        pytest.param(lambda: box(4, 4, 0, 8) + box(4, 4, 3, 8, x=10), id="island"),
    ],
)
def test_overhang_check_refuses(solid):
    assert not printable(solid())


def test_files_come_from_the_present_sources():
    remedy = "run python -m hardware.case --pictures"
    assert MANIFEST["sources"] == export.source_digests(), remedy
    assert MANIFEST["files"] == {p.name: export.digest(p) for p in STL.glob("*.stl")}, remedy
    assert set(MANIFEST["files"]) == {f"{piece}.stl" for piece in export.PIECES}
    assert MANIFEST["settings"] == {}


def test_changed_source_is_noticed(tmp_path):
    copy = shutil.copytree(export.SOURCES, tmp_path / "scad")
    assert export.source_digests(copy) == MANIFEST["sources"]
    with (copy / "fuse.scad").open("a", encoding="utf-8") as source:
        source.write("stem_length = 9;\n")
    assert export.source_digests(copy) != MANIFEST["sources"]


def test_files_stay_small():
    assert sum(path.stat().st_size for path in STL.iterdir()) < 4_000_000


def test_the_guides_show_every_piece_and_picture():
    pages = [files.GUIDES / name for name in ("case.md", "circuit-board.md")]
    text = " ".join(page.read_text(encoding="utf-8") for page in pages)
    links = set(re.findall(r'hardware/case/([^#)"]+)', text))
    assert links >= {f"stl/{n}.stl" for n in export.PIECES} | {f"img/{n}.png" for n in PICTURES}


def test_parts_list_counts_the_screws_in_the_model():
    used = Counter(name.rstrip("_1234") for name in MANIFEST["parts"])
    bought = shopping.bought("circuit-board")
    listed = {row["part_number"]: int(row["circuit-board"]) for row in bought}
    assert listed["ISO 4762 M3 x 30"] == used["ball_screw"]
    assert listed["ISO 4762 M3 x 16"] == used["lid_screw"]
    assert listed["ISO 4762 M3 x 8"] == used["board_screw"]
    assert listed["ISO 10511 M3"] == used["lock_nut"]
    assert listed["ISO 4032 M3"] == used["nut"]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("fitt=0.3", "no measure 'fitt'"),
        ("fit=0,3", "like 0.25"),
        ("fit", "like 0.25"),
        ("oled_board=[27,28]", "like [35.4, 33.5, 1.2]"),
        ("ball_diameter=60", "must be 95 to 120"),
        ("oled_board=[61.5,39.5,1.2]", "needs a ball_diameter of 118"),
    ],
)
@pytest.mark.slow
@needs_openscad
def test_exporter_refuses_a_bad_setting(setting, cause, tmp_path, capsys):
    assert main(["--set", setting, "--out", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_exporter_names_a_missing_openscad(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--out", str(tmp_path)]) == 2
    assert "install OpenSCAD" in capsys.readouterr().err


def _hole(fit):
    """The area of the collar's hole: 15 x 9 mm and the fit, less its four chamfers."""
    chamfer = (2 + fit) * (2 - 2**0.5)
    return (15 + 2 * fit) * (9 + 2 * fit) - 2 * chamfer**2


@pytest.mark.slow
@needs_openscad
def test_exporter_passes_a_setting_on(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "PIECES", ["collar"])
    assert main(["--set", "fit = 0.4", "--out", str(tmp_path)]) == 0
    looser, usual = (load(folder / "collar.stl").volume() for folder in (tmp_path / "stl", STL))
    assert usual - looser == pytest.approx((_hole(0.4) - _hole(0.25)) * 11, rel=0.01)


WIDE = (
    "ball_diameter=118",
    "oled_board=[61.5,39.5,1.2]",
    "oled_picture_offset=2",
    "window=[58,30.5]",
)


@pytest.mark.slow
@needs_openscad
@pytest.mark.parametrize(
    ("inches", "settings"), [(1.3, ["fit=0.1"]), (1.3, ["fit=0.4"]), (2.42, WIDE)]
)
def test_other_sizes_fit_and_print(inches, settings, tmp_path, size):
    if size(quick=True, large=False):
        pytest.skip("exports the whole case: use --large")
    assert main([*(f"--set={setting}" for setting in settings), "--out", str(tmp_path)]) == 0
    bomb = Assembly(tmp_path / "stl")
    bomb.solids["oled"] = bomb.at("oled", oled(inches))
    assert bomb.collisions() == []
    assert bomb.in_the_way(bomb.at("oled", oled_view(inches, 8)), but=["oled"]) == ["cover"]
    last_turns = bomb.at("ball_screw_2", box(3, 3, -30, -24))
    assert (last_turns ^ bomb.solids["front"]).volume() > 0.3 * last_turns.volume()
    assert [p.name for p in tmp_path.glob("stl/*.stl") if not printable(load(p))] == []


def test_the_readme_gives_the_settings_that_are_tried_for_a_wide_screen():
    readme = (export.HERE / "README.md").read_text(encoding="utf-8")
    assert [setting for setting in WIDE if setting not in readme] == []
