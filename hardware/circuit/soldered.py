"""The soldered bomb, wire by wire, in one picture for each part of its guide."""

from hardware.circuit import artwork
from hardware.circuit.canvas import BLUE, GREEN, GREY, INK, PINK, PURPLE, RED, YELLOW, Canvas, Point
from hardware.circuit.netlist import HEADER, SOLDERED, find
from hardware.guide import drawings

ROW_GAP, TOP, PITCH = 200, 160, 28
UNUSED = "#7fae8d"


def _row(pin: int) -> float:
    return TOP + (min(pin, 41 - pin) - 1) * PITCH


class _Picture(Canvas):
    def __init__(self, title: str, left: float) -> None:
        super().__init__(1100, 750, title, "The Pico from above, with USB at the top.")
        self.left, self.wired = left, set[int]()

    def pad(self, pin: int) -> Point:
        return self.left if pin <= 20 else self.left + ROW_GAP, _row(pin)

    def lead(self, pin: int, *points: Point, colour: str) -> None:
        self.wired.add(pin)
        self.wire(self.pad(pin), *points, colour=colour)

    def caption(self, ref: str, at: Point, note: str = "") -> None:
        self.text(at, artwork.label(find(SOLDERED, ref)), 15, bold=True)
        self.text((at[0], at[1] + 18), note, 13, colour=GREY)

    def button(self, ref: str, pin: int, ground: int, colour: str) -> None:
        x, y = self.left - 150, _row(pin)
        self.lead(pin, (x, y), colour=colour)
        self.lead(ground, (x + 60, _row(ground)), (x + 60, y - 28), (x, y - 28), colour=INK)
        self.box(x - 60, y - 39, 56, 50, "#4a5058")
        self.box(x - 88, y - 29, 30, 30, RED)
        self.terminal(f"{ref}.1", (x, y), 7)
        self.terminal(f"{ref}.2", (x, y - 28), 7)
        self.caption(ref, (x - 36, y - 72), "either way round")

    def with_pico(self) -> Canvas:
        """Drawn last, over the ends of the wires."""
        middle = self.left + ROW_GAP / 2
        self.box(self.left - 16, TOP - 26, ROW_GAP + 32, 19 * PITCH + 52, artwork.PCB_GREEN)
        self.box(middle - 32, TOP - 42, 64, 52, "#c4c8ce")
        self.text((middle, TOP - 10), "USB", bold=True)
        self.text((middle, TOP + 265), "U1\nPico", 20, colour="white", bold=True)
        for pin, name in HEADER.items():
            x, y = self.pad(pin)
            wired = pin in self.wired
            self.terminal(f"U1.{pin}", (x, y), 12, artwork.GOLD if wired else UNUSED)
            self.text((x, y + 4), str(pin), 12, bold=wired)
            shift, anchor = (20, "start") if pin <= 20 else (-20, "end")
            self.text((x + shift, y + 5), name, 13, anchor, "white" if wired else UNUSED, wired)
        return self


def draw_bomb() -> Canvas:
    picture = _Picture("Sound, light and START", 300)
    picture.button("SW1", 19, 18, GREEN)
    for ref, pin, colour, end in (
        ("R3", 24, RED, 780),
        ("R2", 22, BLUE, 930),
        ("R1", 21, BLUE, 930),
    ):
        y = _row(pin)
        picture.lead(pin, (560, y), colour=colour)
        picture.wire((650, y), (end, y), colour=colour)
        artwork.resistor(picture, find(SOLDERED, ref), (560, y), (650, y))
        picture.caption(ref, (700, y - 7))
    picture.lead(23, (780, _row(23)), colour=INK)
    legs = (780, _row(24)), (780, _row(23))
    artwork.led(picture, find(SOLDERED, "LED1"), *legs, (820, _row(24) + 14))
    picture.caption("LED1", (820, _row(24) - 40), "long leg to R3")
    legs = (930, _row(21)), (930, _row(22))
    artwork.piezo(picture, find(SOLDERED, "BZ1"), *legs, (980, _row(22) + 14))
    picture.caption("BZ1", (980, _row(22) - 54), "either way round")
    return picture.with_pico()


def draw_cells() -> Canvas:
    picture = _Picture("The batteries", 60)
    y = _row(39)
    picture.lead(39, (340, y), colour=RED)
    for ref, x in (("D2", 340), ("D1", 470)):
        artwork.diode(picture, find(SOLDERED, ref), (x + 130, y), (x, y), 60)
        picture.caption(ref, (x + 65, y - 42), "band to the Pico")
    picture.line((600, y), (630, y), (650, y - 30), (670, y), (700, y))
    picture.disc((650, y - 40), 22, "#e8b020")
    picture.terminal("F1.2", (600, y))
    picture.terminal("F1.1", (700, y))
    picture.caption("F1", (650, y - 90), "either way round")
    picture.wire((700, y), (790, y), colour=RED)
    picture.lead(38, (790, _row(38)), colour=INK)
    drawings.place(picture, "holder", (790, y - 24), 4.4)
    picture.terminal("BT1.+", (790, y))
    picture.terminal("BT1.-", (790, _row(38)))
    picture.caption("BT1", (930, y - 56), "red lead to F1, black to the Pico")
    return picture.with_pico()


def draw_screen() -> Canvas:
    picture = _Picture("The screen and SELECT", 480)
    picture.button("SW2", 20, 13, PURPLE)
    around = (740, _row(36)), (740, 96), (400, 96), (400, _row(5))
    picture.lead(36, *around, (330, _row(5)), colour=PINK)
    for pin, colour in ((6, BLUE), (7, YELLOW), (8, INK)):
        picture.lead(pin, (330, _row(pin)), colour=colour)
    picture.box(130, 230, 216, 170, "#1d4f9c")
    picture.box(142, 248, 130, 134, "#0b0d12", 2)
    for pin, name in enumerate(("VCC", "SDA", "SCL", "GND"), start=5):
        picture.terminal(f"DS1.{name}", (330, _row(pin)), 7, artwork.GOLD)
        picture.text((317, _row(pin) + 5), name, 13, "end", "white", bold=True)
    picture.caption("DS1", (238, 182), "go by the printed names:\ntheir order varies")
    return picture.with_pico()
