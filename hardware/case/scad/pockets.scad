// The room that each part needs. Pockets on the seam are cut from both halves, so their parts drop
// into the front and the back traps them.

module board_outline(gap) offset(delta = gap) difference() {
    circle(r = 40, $fn = 60);
    for (flat = board_flats) rotate(flat[0]) translate([flat[1], -40]) square([20, 80]);
}

// In the front. The board rests on a boss round each screw, clear of its solder joints.
module board_pocket() {
    between(board_z, 3) board_outline(fit + 0.15);
    between(board_z - joints, board_z + 1) difference() {
        board_outline(fit + 0.15);
        for (at = [each board_screws, each ball_screws]) translate(at) circle(d = 7, $fn = 16);
    }
}

module speaker_pocket() multmatrix(at_speaker) {
    between(-fit, speaker[1] + fit) arch(speaker[0] + 2 * fit);
    between(0, speaker[1] + 1.2) arch(speaker[0] - 4);  // the cone moves
    between(-5, 1) arch(speaker[0] - 8);  // its wires
    // No hole lies on the seam, where it would leave teeth to break off.
    between(1, speaker[1] + 8) for (x = [-2.5:2.5], y = [-2.5:2.5])
        if (norm([x, y]) < 3) translate([x, y] * (speaker[0] / 7.6)) octagon(2.2);
}

// Runs on inwards, for the LED's wires to turn down into the front.
module stem_pocket() multmatrix(at_fuse) {
    stem(fit);
    translate([0, -stem_length - 1.5, 0]) block([7, 5], -3.5, 2.5);
    translate([0, -stem_length - 10, 0]) block([7, 20], -3.5, -eps);
}

// For the plug's overmould.
module usb_pocket() translate([pico_at.x - 26.5 - 20, pico_at.y, 0])
    block([40, 13], pico_z + 2.4 - 5, pico_z + 2.4 + 5);

module seam_pockets() {
    speaker_pocket();
    stem_pocket();
    usb_pocket();
}

// In the back, for what stands above the seam. Its flat side keeps the modules in their sockets.
module headroom() {
    translate([pico_at.x - 18.5, pico_at.y, 0]) block([17, 13], -1, 1.4);
    // The debug connector of a Pico H or WH. Beside it, the back still holds down the rows of pins.
    translate([pico_at.x + 12.5, pico_at.y, 0]) block([27, 14.6], -1, 2.4);
    translate(thermal_fuse_at) block([12, 5], -1, 3);
    translate(amplifier_at - [0, 20.5]) block([11, 16], -1, 7.4);  // its terminal and the wires
}

module battery_bay() {
    block([holder.y + 2 * fit, holder.x + 2 * fit], bay_z, deck_z + 1);
    translate([0, holder.x / 2 - 1, 0]) block([17, 8], -1, deck_z + 1);  // the leads
}

module polarity() for (x = [-1, 1], y = [-1, 1]) translate([x * (holder.y / 2 + 5), y * 20.5])
    scale(1.5) word(x * y * holder_plus > 0 ? "+" : "-");

// Two steps let a flat roof bridge round a screw's hole.
module stepped_roof(z, width) {
    block([3.4, width], z - 1, z + 0.3);
    block([3.4, 3.4], z - 1, z + 0.6);
}

// The nut slides in from the bay, past a throat that keeps it under its screw.
module nut_slot(side) {
    between(nut_z, nut_z + 2.7) difference() {
        translate([-side * 2.4, 0]) square([11.4, 5.9], center = true);
        for (y = [-3.5, 3.5]) translate([-side * 2.6, y]) circle(d = 1.6, $fn = 8);
    }
    stepped_roof(nut_z + 2.7, 5.9);
    rod(3.3, nut_z - 3, deck_z + 1);
}

// In the lid. A lock nut on the screw keeps it captive, and rises in here as the screw is undone.
module lock_nut_room() rotate(90) {
    block([12, 7], deck_z - 1, deck_z + 7.6);
    stepped_roof(deck_z + 7.6, 7);
}
