"""The toy as a picture: a cartoon bomb with the display's exact pixels and a glowing LED."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from passbomb.board import FULL
from passbomb.display.oled import HEIGHT, WIDTH
from passbomb_tools.sim.display import frame_image
from passbomb_tools.sim.toy import Toy

SIZE = (560, 620)
ZOOM = 3
BACKGROUND = (252, 240, 214)
SCREEN_AT = ((SIZE[0] - ZOOM * WIDTH) // 2, 262)
LED_AT = (452, 56)
GLOW = 110
_SMOOTHING = 2


class Look(NamedTuple):
    frame: bytes | None  # None: built without a screen
    dimmed: bool
    light: int

    @classmethod
    def of(cls, toy: Toy) -> "Look":
        display, light = toy.board.display, toy.board.outputs[-1].light
        if display is None:
            return cls(None, False, light)
        return cls(display.frame(), display.contrast < 0x40, light)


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
    seen = (light / FULL) ** 0.45  # the eye is not linear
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
    return image
