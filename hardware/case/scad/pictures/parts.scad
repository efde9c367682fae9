// Likenesses of the bought parts, for the pictures. The tests build outlines of their own.

steel = "#c9ced6";
plastic = "#1c1c20";

// "nut_2" is a "nut".
function unnumbered(name) = name[len(name) - 2] != "_" ? name :
    chr([for (i = [0:len(name) - 3]) ord(name[i])]);

module likeness(name) {
    if (name == "pico") {
        color("#1f9d55") block([51, 21], 0, 1);
        color(steel) translate([24, 0, 0]) block([5.6, 7.6], 1, 3.7);
        color(plastic) block([7, 7], 1, 2);
        color("white") translate([13.5, 3.5, 0]) block([4.2, 3.2], 1, 3.5);
        color("gold") for (i = [-9.5:9.5], y = [-9.3, 9.3])
            translate([i * 2.54, y, 0]) block([1.6, 2.5], -0.05, 1.05);
    } else if (name == "holder") {
        color(plastic) difference() {
            block(holder, 0, holder.z - 1);
            block([holder.x - 5, holder.y - 2], 2, holder.z);
        }
        for (side = [0, 180]) rotate(side) translate([0, -5.7, 7.4]) rotate([0, 90, 0]) {
            color("#3b82c4") rod(10.4, -22, 9);
            color("#e0a040") rod(10.4, 9, 22);
        }
    } else if (name == "board") {
        color("#2f8f4e") import(str(models, "/plate.stl"));
        color("#3a3d46") import(str(models, "/fitted.stl"));
    } else if (name == "amplifier") {
        translate([0, -9, 0]) color("#1d5fbf") block([15.2, 24.1], 0, 1.6);
        translate([0, -17.4, 0]) color("#3fa0e8") block([7.4, 7], 1, 10);
        translate([-2.5, -7.7, 0]) color(plastic) block([3, 3], 1, 2.6);
    } else if (name == "speaker") {
        color(steel) rod(speaker[0] - 10, 0, speaker[1] - 1);
        color(plastic) rod(speaker[0], speaker[1] - 2.5, speaker[1]);
    } else if (name == "cover") {
        color("#bfe6ff", 0.25) block(oled_board, 0, 1);
    } else if (name == "led") {
        color("#ff2a1a") {
            rod(5.8, 0, 1);
            rod(5, 0, 6.1);
            translate([0, 0, 6.1]) sphere(d = 5);
        }
    } else if (name == "oled") {
        color("#1d5fbf") block(oled_board, 0, oled_board.z);
        color("gold") for (i = [-1.5:1.5]) translate([i * 2.54, oled_board.y / 2 - 1.5, 0]) rod(1, -8, 2);
        translate([0, 1, 0]) color("#05060a") block(oled_board - [0.9, 10.5, 0], 1, oled_board.z + 1.7);
        color("#b8f4ff") translate([0, 2, 0]) between(2, 3) scale(2.3) word("ART");
    } else if (name == "nut" || name == "lock_nut") {
        color(steel) cylinder(d = 6.3, h = name == "nut" ? 2.4 : 4, $fn = 6);
    } else color(steel) {
        rod(5.5, 0, 3);
        rod(3, name == "ball_screw" ? -30 : name == "lid_screw" ? -16 : -8, 0);
    }
}
