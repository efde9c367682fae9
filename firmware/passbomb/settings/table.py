"""What can be set. Each setting is one row of `Settings`.

The parser, the file's template, the toy's menu, the web form and the docs' table follow the rows.
The text below a row says what it means. The tools read it from this file, so it costs no memory.
"""

from passbomb.cards.categories import CATEGORIES
from passbomb.language import FALLBACK, installed
from passbomb.settings import wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Value = int | str | tuple[str, ...] | None
    Values = range | tuple[str, ...] | str
    Default = TypeVar("Default", bound=Value)

SETTINGS_FILE = wiring.SETTINGS_FILE
MAX_BYTES = wiring.MAX_BYTES
LANGUAGES = installed()
MOST_PLAYERS = 12
LONGEST_NAME = 16

# A setting takes a range of numbers, one word from a tuple, or one of these.
CATEGORY_LIST = "all, or a list from " + ", ".join(CATEGORIES)
DECK_LIST = "all, builtin, own, or a list of those and of decks by name"
NAME_LIST = f"up to {MOST_PLAYERS} names of up to {LONGEST_NAME} Latin letters, with commas between"
PIN = "a GPIO number, 0 to 29"
PIN_OR_NONE = PIN + ", or none"
ON_OFF = ("on", "off")
_GAMES = ("party", "classic", "junior", "quick", "real", "timer", "relay")
_SHORTEST = (3, 5, 10, 15, 20, 30, 45, 60)
_LONGEST = (10, 15, 20, 30, 45, 60, 90, 120)

# A setting describes the build, unless it is one of these.
IN_THE_LIST = "concerns play, and is in the toy's list of settings"
FOR_PLAY = "concerns play"


class Fault(ValueError):
    """What is wrong with a setting. Its message is English; the fields serve other languages.

    `other` is the key that it clashes with, or the text that is at fault.
    """

    def __init__(self, sentence: str, reason: str, key: str = "", other: str = "") -> None:
        super().__init__(sentence)
        self.reason = reason
        self.key = key
        self.other = other
        self.line = 0  # in `settings.txt`

    def with_its_line(self) -> str:
        return f"line {self.line}: {self}" if self.line else str(self)


class Setting:
    kind = unit = ""
    steps: tuple[int, ...] = ()  # the numbers that the menu offers, if not all

    def __init__(self, key: str, default: "Value", values: "Values") -> None:
        self.key = key
        self.default = default
        self.values = values


ROWS: list[Setting] = []


def _row(key: str, default: "Default", values: "Values", **more: object) -> "Default":
    row = Setting(key, default, values)
    for name, value in more.items():
        setattr(row, name, value)
    ROWS.append(row)
    return default


def _pin(key: str) -> "Any":
    values = PIN if key == "pin_start" else PIN_OR_NONE
    return _row(key, wiring.WIRINGS["standard"].get(key), values)


class Settings:
    """The class holds the defaults, an instance what the user changed."""

    game = _row("game", "party", _GAMES, kind=FOR_PLAY)
    """a ready game, which gives other defaults for a few of these keys"""
    players = _row("players", 4, range(2, MOST_PLAYERS + 1), kind=IN_THE_LIST)
    """how many play"""
    names: tuple[str, ...] = _row("names", (), NAME_LIST, kind=FOR_PLAY)
    """the players, clockwise; those beyond the list keep their numbers"""
    rounds = _row("rounds", 13, range(1000), kind=IN_THE_LIST, steps=(5, 13, 20, 30, 0))
    """the game's length; 0 plays until a stack runs out"""
    lives = _row("lives", 0, range(10), kind=IN_THE_LIST)
    """above 0, each explosion costs a life and the last player left wins"""
    volume = _row("volume", 3, range(4), kind=FOR_PLAY, steps=(3, 2, 1, 0))
    """0 is light only"""
    fuse_min = _row("fuse_min", 10, range(3, 601), kind=IN_THE_LIST, unit="s", steps=_SHORTEST)
    """the shortest fuse"""
    fuse_max = _row("fuse_max", 60, range(3, 601), kind=IN_THE_LIST, unit="s", steps=_LONGEST)
    """the longest fuse"""
    tempo = _row("tempo", "rising", ("rising", "steady", "warning"), kind=IN_THE_LIST)
    """how it ticks; warning races just before the explosion"""
    mode = _row("mode", "cards", ("cards", "dice", "timer"), kind=FOR_PLAY)
    """cards on the screen, dice for real cards, or the timer alone"""
    categories = _row("categories", CATEGORIES, CATEGORY_LIST, kind=IN_THE_LIST)
    """the kinds of card on the die"""
    decks = _row("decks", "all", DECK_LIST, kind=IN_THE_LIST)
    """the cards that are dealt; all is every deck that suits the game"""
    difficulty = _row("difficulty", "all", ("all", "easy", "hard"), kind=IN_THE_LIST)
    """the cards' level; a card without one is always dealt"""
    card_first = _row("card_first", "off", ON_OFF, kind=IN_THE_LIST)
    """show the card before the fuse is lit, to be read aloud"""
    new_card = _row("new_card", "round", ("round", "pass"), kind=FOR_PLAY)
    """a new card for each round, or at every pass"""
    tracking = _row("tracking", "off", ON_OFF, kind=IN_THE_LIST)
    """the toy follows who holds it"""
    language = _row("language", FALLBACK, LANGUAGES, kind=IN_THE_LIST)
    """of the screen and the built-in cards"""

    wiring = _row("wiring", "standard", tuple(sorted(wiring.WIRINGS)))
    """the board, which gives the defaults for the pins, pixels and batteries"""
    sounder = _row("sounder", "piezo", ("piezo", "active", "speaker"))
    """a piezo, a buzzer with its own tone, or a speaker on an amplifier"""
    silence = _row("silence", "low", ("low", "high"))
    """the level at which the sounder rests; high suits modules with a PNP transistor"""
    buttons = _row("buttons", "low", ("low", "high"))
    """the level when pressed; high suits touch pads, but a button sticks on a Pico 2"""
    pitch = _row("pitch", 4000, range(200, 10_001), unit="Hz")
    """where the piezo is loudest; the self-test finds it"""
    screen = _row("screen", "auto", ("auto", "ssd1306", "sh1106", "ssd1309", "none"))
    """the display's controller"""
    flip = _row("flip", "off", ON_OFF)
    """turn the picture half round"""
    off_after = _row("off_after", 300, range(10, 86_401), unit="s")
    """the time without play until it switches off"""
    power_save = _row("power_save", "on", ON_OFF)
    """on batteries, sleep lightly between ticks and presses"""
    cells = _row("cells", "auto", ("auto", "3", "none"))
    """auto is two batteries; with none the supply is not measured, and it never sleeps"""
    pixels = _row("pixels", 1, range(1, 25))
    """how many WS2812 pixels there are"""
    pin_start = _pin("pin_start")
    """the START button"""
    pin_select = _pin("pin_select")
    """the SELECT button"""
    pin_sound = _pin("pin_sound")
    """the piezo, the buzzer or the amplifier's input"""
    pin_sound_b = _pin("pin_sound_b")
    """the piezo's second leg"""
    pin_amp = _pin("pin_amp")
    """the amplifier's enable pin"""
    pin_led = _pin("pin_led")
    """the LED; 25 is the one on a Pico without W"""
    pin_pixels = _pin("pin_pixels")
    """the data input of WS2812 pixels"""
    pin_sda = _pin("pin_sda")
    """the display's SDA"""
    pin_scl = _pin("pin_scl")
    """the display's SCL"""
    pin_hold = _pin("pin_hold")
    """HOLD, which keeps the power latch on"""

    # These two are no settings. They say how the toy found its file.
    faults: tuple[Fault, ...] = ()
    is_in_doubt = False  # it has a bad line, or none at all


BY_KEY = {row.key: row for row in ROWS}


def value_text(value: object) -> str:
    """As a line of the file has it."""
    if isinstance(value, tuple):
        return "all" if value == CATEGORIES else ", ".join(value) or "none"
    return "none" if value is None else str(value)
