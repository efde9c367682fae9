"""The case in children's hands: held, set down, dropped and looked at."""

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold

from hardware.case.checks.assembly import Assembly, overlap
from hardware.case.checks.outlines import box, rod

pytestmark = pytest.mark.slow

SHELL = ["front", "back", "lid"]
CAPS = ["start_cap", "select_cap"]
TPU_MPA = 26  # the stiffness of a common 95A filament


@pytest.fixture
def bomb():
    return Assembly()


def lowest(solid):
    return solid.bounding_box()[1]


def ball_reaches(bomb, cap, diameter):
    """Whether a ball pushed at the cap touches it before the face stops it."""
    touching = Manifold.sphere(diameter / 2, 96).translate((0, 0, -diameter / 2))
    return not overlap(bomb.at(cap, touching), bomb.solids["front"])


@pytest.mark.parametrize("cap", CAPS)
def test_a_fingertip_reaches_the_button_but_a_palm_does_not(bomb, cap):
    assert ball_reaches(bomb, cap, 20)
    assert not ball_reaches(bomb, cap, 60)


@pytest.mark.parametrize("cap", CAPS)
def test_the_button_is_seen_with_the_screen(bomb, cap):
    assert bomb.axis(cap) @ bomb.axis("oled") == -1
    assert bomb.in_the_way(bomb.at(cap, rod(12, -200, 1))) == [cap]


def test_start_is_on_the_left_as_in_the_screens_bottom_line(bomb):
    rightwards = np.cross((0, 1, 0), bomb.axis("oled"))  # the screen's axis points at the player
    start, select = (bomb.poses[cap][:3, 3] @ rightwards for cap in CAPS)
    assert start < select


def test_it_stands_firmly(bomb):
    """The shell weighs 0.4 g a cubic centimetre with its infill, the fuse and the parts more."""
    grams, moment = 0, np.zeros(3)
    for name, solid in bomb.solids.items():
        mesh = solid.to_mesh()
        centre = trimesh.Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts).center_mass
        weight = solid.volume() / 1000 * (0.4 if name in SHELL else 1.3)
        weight = 29 if name == "holder" else weight
        grams, moment = grams + weight, moment + weight * centre
    x, y, z = moment / grams
    shell = bomb.joined(SHELL)
    foot = shell.trim_by_plane((0, -1, 0), -lowest(shell) - 0.01).bounding_box()
    to_edge = min(-foot[0], -foot[2], foot[3], foot[5]) - np.hypot(x, z)
    assert np.degrees(np.arctan2(to_edge, y - lowest(shell))) > 15


def test_ball_fits_a_childs_hands(bomb):
    left, _, _, right, _, _ = bomb.joined(SHELL).bounding_box()
    assert 85 <= right - left <= 95


def exposed(bomb, name):
    guards = [*SHELL, "fuse"] if name == "led" else SHELL
    return (bomb.solids[name] - bomb.joined(guards).hull()).volume() > 0.001


@pytest.mark.parametrize("name", ["led", "cover", "pico", "speaker", "lid_screw_1", *CAPS])
def test_flat_floor_cannot_touch(bomb, name):
    assert not exposed(bomb, name)


def test_jutting_cap_is_noticed(bomb):
    bomb.move("start_cap", (0, 0, -3))
    assert exposed(bomb, "start_cap")


def test_nothing_reaches_the_glass_but_through_the_cover(bomb):
    shield = bomb.joined(["front", "cover"]).trim_by_plane((0, 0, -1), 30)
    assert (bomb.solids["oled"].project() - shield.project()).area() < 0.01


def seen_share(bomb, around, above):
    """How much of the LED's dome is seen from a seat, by its two angles in degrees."""

    def viewed(solid):
        return solid.rotate((0, around, 0)).rotate((above, 0, 0))

    dome = viewed(bomb.solids["led"] ^ bomb.at("led", box(9, 9, 2.6, 9)))
    middle = np.reshape(dome.bounding_box(), (2, 3)).mean(axis=0)
    window = box(12, 12, middle[2], 200, *middle[:2])
    nearer = viewed(bomb.joined([*SHELL, "collar", "fuse"])) ^ window
    return (dome.project() - nearer.project()).area() / dome.project().area()


@pytest.mark.parametrize("above", [15, 40])
def test_the_led_is_seen_from_every_seat(bomb, above):
    shares = {around: round(seen_share(bomb, around, above), 2) for around in range(0, 360, 5)}
    assert min(shares.values()) >= 0.1, shares
    assert np.mean([share > 0.5 for share in shares.values()]) >= 0.8, shares


def second_moment(section):
    """About the section's own level middle line, in mm to the fourth."""
    area = first = second = 0
    for ring in section.to_polygons():
        (x, y), (x2, y2) = ring.T, np.roll(ring, -1, axis=0).T
        cross = x * y2 - x2 * y
        area += cross.sum() / 2
        first += (cross * (y + y2)).sum() / 6
        second += (cross * (y * y + y * y2 + y2 * y2)).sum() / 12
    return second - first**2 / area


def test_the_fuse_gives_way(bomb):
    """The rope as a beam, under 10 N from the face's side at the star's middle."""
    fuse = bomb.solids["fuse"].transform(np.linalg.inv(bomb.poses["fuse"])[:3])
    bend, step, millimetres = 48, 1, 0
    for degrees in np.arange(0.5, 26, step):  # up to the star
        across = fuse.translate((bend, 0, 0)).rotate((0, 0, -degrees)).rotate((-90, 0, 0))
        lever = bend * np.radians(35 - degrees) + 9
        stiffness = TPU_MPA * second_moment((across ^ box(24, 30, -1, 1, bend)).slice(0))
        millimetres += 10 * lever**2 / stiffness * bend * np.radians(step)
    assert millimetres > 5


@pytest.mark.parametrize("name", ["collar", "fuse", "lid"])
def test_no_outer_piece_fits_the_small_parts_cylinder(bomb, name):
    """The toy standards' cylinder is 31.7 mm across and at most 57.1 mm deep."""
    local = bomb.solids[name].transform(np.linalg.inv(bomb.poses[name])[:3])
    width, length, _ = np.ptp(np.reshape(local.bounding_box(), (2, 3)), axis=0)
    assert min(width, length) > 31.7
