"""The toy as a picture: a cartoon bomb with the display's exact pixels and a glowing LED."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from passbomb.board import FULL
from passbomb.display.oled import HEIGHT, WIDTH
from passbomb_tools.sim.display import Display, frame_image
from passbomb_tools.sim.program import FULL_DUTY, Program, Pulses, Value
from passbomb_tools.sim.toy import Toy

SIZE = (560, 620)
ZOOM = 3
BACKGROUND = (252, 240, 214)
SCREEN_AT = ((SIZE[0] - ZOOM * WIDTH) // 2, 262)
LED_AT = (452, 56)
GLOW = 110
_SMOOTHING = 2
INK = (70, 60, 50)
LAMP_OFF, LAMP_ON = (60, 60, 60), (60, 220, 90)
LAMPS_IN_A_ROW = 5

Colour = tuple[int, ...]


class Look(NamedTuple):
    frame: bytes | None  # None: built without a screen
    dimmed: bool
    light: int
    lamps: tuple[tuple[int, Colour], ...] = ()  # for the pins of a builder's own parts

    @classmethod
    def of(cls, toy: Toy) -> "Look":
        return cls._showing(toy.board.display, toy.board.outputs[-1].light)

    @classmethod
    def of_program(cls, program: Program) -> "Look":
        lamps = tuple((pin, _lamp(past[-1][1])) for pin, past in sorted(program.history.items()))
        return cls._showing(program.chip.display, program.outputs[-1].light)._replace(lamps=lamps)

    @classmethod
    def _showing(cls, display: Display | None, light: int) -> "Look":
        if display is None:
            return cls(None, False, light)
        return cls(display.frame(), display.contrast < 0x40, light)


def _as_seen(share: float) -> float:
    """The eye is not linear."""
    return float(share**0.45)


def _lamp(value: Value) -> Colour:
    """Of several pixels, the brightest."""
    if isinstance(value, list):
        return tuple(round(FULL * _as_seen(part / FULL)) for part in max(value, key=sum))
    share = _as_seen(value.duty / FULL_DUTY) if isinstance(value, Pulses) else value
    return tuple(round(off + (on - off) * share) for off, on in zip(LAMP_OFF, LAMP_ON, strict=True))


@cache
def _body(with_screen: bool) -> Image.Image:
    image = Image.new("RGB", (SIZE[0] * _SMOOTHING, SIZE[1] * _SMOOTHING), BACKGROUND)
    draw = ImageDraw.Draw(image)

    def big(*values: int) -> list[int]:
        return [value * _SMOOTHING for value in values]

    draw.ellipse(big(110, 586, 450, 616), fill=(226, 208, 174))
    draw.arc(big(345, 46, 525, 226), 185, 284, fill=(176, 132, 80), width=14 * _SMOOTHING)
    draw.polygon(big(296, 130, 314, 84, 408, 120, 392, 166), fill=(84, 88, 108))
    draw.ellipse(big(36, 114, 524, 602), fill=(44, 46, 60))
    draw.arc(big(72, 150, 488, 566), 215, 250, fill=(128, 134, 160), width=16 * _SMOOTHING)
    x, y = LED_AT
    draw.ellipse(big(x - 15, y - 15, x + 15, y + 15), fill=(150, 62, 40))
    if with_screen:
        x, y = SCREEN_AT
        bezel = big(x - 10, y - 10, x + ZOOM * WIDTH + 10, y + ZOOM * HEIGHT + 10)
        draw.rounded_rectangle(bezel, 12 * _SMOOTHING, fill="black")
    return image.resize(SIZE, Image.Resampling.LANCZOS)


@cache
def _glow(light: int) -> Image.Image:
    mask = Image.new("L", (GLOW, GLOW))
    ImageDraw.Draw(mask).circle((GLOW / 2, GLOW / 2), 30, fill=230)
    mask = mask.filter(ImageFilter.GaussianBlur(10))
    ImageDraw.Draw(mask).circle((GLOW / 2, GLOW / 2), 15, fill=255)
    seen = _as_seen(light / FULL)
    return mask.point(lambda value: round(value * seen))


def draw_toy(look: Look) -> Image.Image:
    image = _body(look.frame is not None).copy()
    if look.light:
        image.paste(
            (255, 176, 0), (LED_AT[0] - GLOW // 2, LED_AT[1] - GLOW // 2), _glow(look.light)
        )
    if look.frame is not None:
        lit = frame_image(look.frame).resize(
            (ZOOM * WIDTH, ZOOM * HEIGHT), Image.Resampling.NEAREST
        )
        image.paste((110, 122, 132) if look.dimmed else (226, 244, 255), SCREEN_AT, lit)
    draw = ImageDraw.Draw(image)
    for place, (pin, colour) in enumerate(look.lamps):
        row, column = divmod(place, LAMPS_IN_A_ROW)
        x, y = 36 + 56 * column, 28 + 62 * row
        draw.circle((x, y), 16, fill=colour, outline=INK, width=2)
        draw.text((x, y + 20), f"GP{pin}", INK, ImageFont.load_default(15), anchor="mt")
    return image
