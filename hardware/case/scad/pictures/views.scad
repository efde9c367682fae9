// The scenes of img/, put together from the exported STL files.

include <../case.scad>
include <parts.scad>

piece = "poses";  // draws nothing of its own
view = "standing";
stl = "../../stl";
models = "";  // the folder into which pictures.py puts the circuit board

function colour_of(name) =
    name == "collar" ? "#c3c8d4" :
    name == "fuse" ? "#ffcb3d" :
    name == "start_cap" ? "#f0402e" :
    name == "select_cap" ? "#4fb4f0" : "#4d5573";

function among(name, names) = len([for (other = names) if (other == name) 1]) > 0;

module exported(name) color(colour_of(name)) import(str(stl, "/", file_of(name), ".stl"));

module pieces(names) for (entry = piece_poses) if (among(entry[0], names))
    multmatrix(entry[1]) exported(entry[0]);

module parts(names) for (entry = part_poses) if (among(entry[0], names))
    multmatrix(entry[1]) likeness(unnumbered(entry[0]));

module paint() {
    color("white") between(face_z + 0.1, face_z + engraving_depth) engraving();
    color("#0c0d12") between(face_z + 0.6, face_z + 0.7) smile();
}

// Seen from above, a pocket's floor is lit like its rim; so pick the rim out in a lighter colour.
module rim(z, colour = "#9aa4c8") color(colour) between(z, z + 0.05)
    projection(cut = true) translate([0, 0, 0.15 - z]) children();

module whole() {
    pieces([for (entry = piece_poses) entry[0]]);
    parts([for (entry = part_poses) if (entry[0] != "cover") entry[0]]);
    paint();
}

module bare_front() {
    pieces(["front", "start_cap", "select_cap"]);
    rim(0) pieces(["front"]);
    rim(board_z, "#76809f") pieces(["front"]);
}

module filled_front() {
    bare_front();
    pieces(["collar", "fuse"]);
    parts(["board", "pico", "amplifier", "speaker", "led", "board_screw_1", "board_screw_2"]);
}

module lifted(z) translate([0, 0, z]) children();

module exploded() {
    pieces(["front"]);
    paint();
    lifted(66) { pieces(["start_cap", "select_cap"]); parts(["cover"]); }
    lifted(92) parts(["oled"]);
    lifted(118) parts(["board"]);
    lifted(150) parts(["pico", "amplifier"]);
    lifted(168) { pieces(["collar", "fuse"]); parts(["led", "speaker"]); }
    lifted(222) pieces(["back"]);
    lifted(272) parts(["holder"]);
    lifted(300) pieces(["lid"]);
}

if (view == "standing") multmatrix(upright) whole();
if (view == "face_down") { bare_front(); parts(["cover"]); }
if (view == "filled") filled_front();
if (view == "exploded") multmatrix(upright) exploded();
if (view == "lid_off") {
    filled_front();
    pieces(["back"]);
    rim(deck_z) pieces(["back"]);
    parts(["holder", for (i = [1:3]) str("ball_screw_", i)]);
}
