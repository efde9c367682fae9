"""The schematic of the breadboard and of the circuit board."""

from hardware.circuit.canvas import GREY, INK, Canvas, Point
from hardware.circuit.netlist import BREADBOARD, CIRCUIT_BOARD, pin_number
from hardware.circuit.sheet import Sheet

LEFT, RIGHT = 430, 690  # the Pico's sides
RAIL = 620  # the cells' plus, along the top of the power section
FUSED = 230, RAIL
_PINS_NOTE = "Grey numbers are the Pico's physical pins; any GND pin will do."


def pico_pin(sheet: Sheet, name: str, x: float, y: float) -> Point:
    """One pin of the Pico: its name inside, its physical number outside."""
    inward, anchor = (1, "start") if x == LEFT else (-1, "end")
    sheet.canvas.text((x + inward * 10, y + 5), name, anchor=anchor)
    sheet.canvas.text((x - inward * 16, y - 6), str(pin_number(name)), 12, colour=GREY)
    sheet.canvas.terminal(f"U1.{pin_number(name)}", (x, y), 0)
    return x, y


def pico_block(sheet: Sheet, top: float, bottom: float) -> None:
    middle = (LEFT + RIGHT) / 2
    sheet.canvas.box(LEFT, top, RIGHT - LEFT, bottom - top, "#d7ecd9")
    sheet.canvas.text((middle, (top + bottom) / 2), "U1 Pico", 18, bold=True)
    sheet.canvas.text((middle, bottom - 10), "GND")
    sheet.canvas.terminal(f"U1.{pin_number('GND')}", (middle, bottom), 0)
    sheet.ground((middle, bottom))


def _button(sheet: Sheet, ref: str, pin: str, y: float) -> None:
    sheet.wire(pico_pin(sheet, pin, LEFT, y), (340, y))
    sheet.part(ref, (340, y), (220, y))
    sheet.ground((220, y))


def _sound_and_light(sheet: Sheet, top: float) -> None:
    rows = {"R1": ("GP16", top), "R2": ("GP17", top + 80), "R3": ("GP18", top + 160)}
    for ref, (pin, y) in rows.items():
        sheet.wire(pico_pin(sheet, pin, RIGHT, y), (750, y))
        sheet.part(ref, (750, y), (870, y))
    for y in (top, top + 80):
        sheet.wire((870, y), (960, y))
    sheet.part("BZ1", (960, top), (960, top + 80))
    sheet.part("LED1", (870, top + 160), (1000, top + 160))
    sheet.ground((1000, top + 160))


def _screen(sheet: Sheet) -> None:
    sheet.canvas.box(130, 115, 170, 155, "#dce8fa")
    sheet.canvas.text((140, 185), "DS1 OLED", anchor="start", bold=True)
    sheet.note((140, 204), "optional")
    for name, y in {"VCC": 140, "SDA": 175, "SCL": 210, "GND": 245}.items():
        sheet.canvas.text((290, y + 5), name, anchor="end")
        sheet.canvas.terminal(f"DS1.{name}", (300, y), 0)
    for pin, y in {"3V3": 140, "GP4": 175, "GP5": 210}.items():
        sheet.wire((300, y), pico_pin(sheet, pin, LEFT, y))
    sheet.wire((300, 245), (350, 245))
    sheet.ground((350, 245))


def _linked_screen(sheet: Sheet) -> None:
    """The board's screen, whose first two pins get their supply through JP1."""
    canvas = sheet.canvas
    canvas.box(30, 115, 150, 175, "#dce8fa")
    canvas.text((40, 205), "DS1 OLED", anchor="start", bold=True)
    for name, y in {"1": 140, "2": 200, "SDA": 240, "SCL": 275}.items():
        canvas.text((170, y + 5), name, anchor="end")
        canvas.terminal(f"DS1.{name}", (180, y), 0)
    sheet.wire((180, 240), pico_pin(sheet, "GP4", LEFT, 240))
    sheet.wire((180, 275), pico_pin(sheet, "GP5", LEFT, 275))
    canvas.box(245, 125, 90, 90, "#f0eee8")
    canvas.text((290, 116), "JP1 links")
    sheet.note((290, 167), "either\norder", "middle")
    sheet.wire((180, 140), (260, 140))
    sheet.wire((180, 200), (260, 200))
    sheet.wire((320, 140), pico_pin(sheet, "3V3", LEFT, 140))
    sheet.wire((320, 200), (370, 200))
    sheet.ground((370, 200))
    for name, at in {
        "1": (260, 140),
        "2": (260, 200),
        "3V3": (320, 140),
        "GND": (320, 200),
    }.items():
        canvas.terminal(f"JP1.{name}", at, 5, INK)


def _cells(sheet: Sheet) -> None:
    sheet.part("BT1", (70, RAIL), (70, RAIL + 140))
    sheet.canvas.text((52, RAIL + 46), "+", 16)
    sheet.ground((70, RAIL + 140))
    sheet.part("F1", (70, RAIL), FUSED)


def _first_barrier(sheet: Sheet, y: float) -> Point:
    """Returns its output."""
    legs = sheet.transistor("Q1", (330, y), mirrored=True)
    sheet.flag("SWITCHED", legs["D"], -70)
    x = legs["G"][0]
    sense = x, y + 160
    sheet.wire(legs["G"], (x, y + 70))
    sheet.part("R14", (x, y + 70), sense)
    sheet.flag("VBUS", sense, -120)
    sheet.part("R4", sense, (x, y + 250))
    sheet.ground((x, y + 250))
    sheet.wire(sense, (x + 100, sense[1]))
    sheet.part("R11", (x + 100, sense[1]), (x + 200, sense[1]))
    sheet.flag("VSYS", (x + 200, sense[1]), 10)
    sheet.joints(sense)
    sheet.note((x, y + 305), "First barrier: USB turns Q1 off", "middle")
    return legs["S"]


def _second_barrier(sheet: Sheet, feed: Point) -> None:
    y = feed[1]
    valve = sheet.transistor("Q5", (880, y), mirrored=True)
    left = sheet.transistor("Q6", (730, y + 130), mirrored=True)
    right = sheet.transistor("Q7", (940, y + 130))
    (x1, _), (x2, _), gate = left["E"], right["E"], valve["G"][0]
    sheet.wire(feed, valve["D"])
    sheet.flag("VSYS", valve["S"], 150)
    sheet.wire(left["E"], (x1, y))
    sheet.wire(right["E"], (x2, y))
    sheet.wire(left["B"], right["B"])
    sheet.wire((790, y + 130), (790, y + 180), (x1, y + 180))
    sheet.wire(valve["G"], (gate, y + 180), (x2, y + 180))
    for ref, legs, x in (("R12", left, x1), ("R13", right, x2)):
        sheet.wire(legs["C"], (x, y + 180))
        sheet.part(ref, (x, y + 180), (x, y + 260))
        sheet.ground((x, y + 260))
        sheet.joints((x, y), (x, y + 180))
    sheet.joints((790, y + 130))
    sheet.note(
        (835, y + 305), "Second barrier: Q7 turns Q5 off if VSYS is the higher side", "middle"
    )


def _barriers(sheet: Sheet, y: float) -> None:
    _second_barrier(sheet, _first_barrier(sheet, y))
    sheet.part("C2", (470, y), (470, y + 90))
    sheet.ground((470, y + 90))
    sheet.joints((470, y))
    sheet.note((470, y - 14), "C2 bridges a bouncing cell", "middle")


def _wake(sheet: Sheet) -> Point:
    """START's side of the latch. Returns the top of C1."""
    wake, button = (300, RAIL + 90), (300, RAIL + 270)
    sheet.part("R9", (300, RAIL), wake)
    sheet.part("R10", wake, (300, RAIL + 180))
    sheet.part("D2", (300, RAIL + 180), button)
    sheet.part("D1", (170, RAIL + 270), button)
    sheet.flag("START", (170, RAIL + 270), -30)
    sheet.part("SW1", button, (300, RAIL + 360))
    sheet.ground((300, RAIL + 360))
    legs = sheet.transistor("Q4", (410, wake[1]))
    x = legs["E"][0]
    timer = x, RAIL + 200
    sheet.wire(wake, legs["B"])
    sheet.wire(legs["E"], (x, RAIL))
    sheet.wire(legs["C"], timer)
    sheet.part("C1", timer, (x, RAIL + 290))
    sheet.ground((x, RAIL + 290))
    sheet.joints((300, RAIL), (x, RAIL), wake, button, timer)
    sheet.note((x + 20, RAIL + 340), "A press fills C1, which\nbridges the boot", "middle")
    return timer


def _latch(sheet: Sheet) -> Point:
    """Returns the latch's output."""
    keep, hold = (610, RAIL + 200), (610, RAIL + 290)
    sheet.part("R8", keep, _wake(sheet))
    sheet.part("R6", keep, hold)
    sheet.part("R7", hold, (610, RAIL + 380))
    sheet.ground((610, RAIL + 380))
    sheet.flag("HOLD", hold, 100)
    driver, switch = sheet.transistor("Q3", (700, keep[1])), sheet.transistor("Q2", (790, RAIL))
    gate = driver["C"][0], RAIL + 110
    sheet.wire(keep, driver["B"])
    sheet.ground(driver["E"])
    sheet.part("R5", (gate[0], RAIL), gate)
    sheet.wire(driver["C"], gate, (switch["G"][0], gate[1]), switch["G"])
    sheet.wire(FUSED, switch["S"])
    sheet.joints(keep, hold, gate, (gate[0], RAIL))
    sheet.note((710, RAIL + 340), "C1 or HOLD turns Q3 on,\nand Q3 turns Q2 on")
    return switch["D"]


def draw_breadboard() -> Canvas:
    sheet = Sheet(Canvas(1160, 520, "The breadboard, on USB", _PINS_NOTE), BREADBOARD)
    pico_block(sheet, 110, 470)
    _sound_and_light(sheet, 280)
    _screen(sheet)
    _button(sheet, "SW2", "GP15", 350)
    _button(sheet, "SW1", "GP14", 440)
    return sheet.finish()


def draw_circuit_board() -> Canvas:
    subtitle = f"{_PINS_NOTE} Blue flags of one name are joined. The speaker has its own sheet."
    sheet = Sheet(Canvas(1160, 1460, "The circuit board", subtitle), CIRCUIT_BOARD)
    pico_block(sheet, 110, 470)
    _sound_and_light(sheet, 280)
    _linked_screen(sheet)
    _button(sheet, "SW2", "GP15", 350)
    sheet.flag("START", pico_pin(sheet, "GP14", LEFT, 440), -60)
    sheet.flag("VBUS", pico_pin(sheet, "VBUS", RIGHT, 140), 60)
    sheet.flag("VSYS", pico_pin(sheet, "VSYS", RIGHT, 175), 60)
    sheet.flag("HOLD", pico_pin(sheet, "GP22", RIGHT, 210), 60)
    _cells(sheet)
    sheet.flag("SWITCHED", _latch(sheet), 120)
    _barriers(sheet, RAIL + 510)
    return sheet.finish()
