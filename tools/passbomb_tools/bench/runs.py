"""The runs on the emulated chip. Each returns its samples by figure."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from passbomb.bomb.fuse import gap_ms
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import HEADER, HEADER_WITH_RULE
from passbomb.settings.table import SETTINGS_FILE, Settings
from passbomb.settings_text import parse
from passbomb.storage import SEEN_FILE, SEEN_HEADER
from passbomb_tools import sources
from passbomb_tools.chip import listening
from passbomb_tools.chip.listening import Sound, Usage
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.decks.on_board import MOST_CARDS, MOST_DECKS
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.sim.display import Display
from passbomb_tools.sounds.loudness import longest_tone, loudest

PLAIN, SCREEN, SPEAKER, BASELINE = "plain", "screen", "speaker", "baseline"
PIXELS, LIBRARY, MAKER_PI = "pixels", "library", "maker-pi"
PARTS = {SPEAKER: ["sounder=speaker"], PIXELS: ["pin_pixels=2", "pixels=24"]}
LONG_FUSE_S, SHORT_FUSE_S = 60, 3
MAKER_PI_LISTENS_MS, EARLY_MS = 5_000, 10_000
RELAY_CARDS, RELAY_FUSE_S = 5_000, 8
LARGE_DECK = 5_500
HEAPS_KB = (190, 193, 199, 205)  # a Pico W has 205 with MicroPython 1.27, and about 193 with 1.29
WATCHDOG_SCRATCH = 0x4005_800C
STACK = range(0x2004_0000, 0x2004_2000, 4)  # it grows downwards, towards the heap
NAMES = "Zoë Łukasz Bartholomäus-Max Grandma Grandpa Şeyma Alexander Alexandra Jo Émile Ana Bo"


@dataclass
class Result:
    samples: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    sounds: list[Sound] = field(default_factory=list)  # of a long round, for the plot
    usage: list[Usage] = field(default_factory=list)

    def add(self, other: "Result") -> None:
        for figure, values in other.samples.items():
            self.samples[figure] += values
        self.sounds += other.sounds
        self.usage += other.usage


class Run:
    def __init__(self, uf2: Path, build: str, fuse_s: int, more: dict[str, bytes]) -> None:
        self.result = Result()
        self._build = build
        self._fuse_ms = fuse_s * 1000
        self.tempo = "rising"
        self._chance = random.Random(fuse_s)
        fuse = [f"fuse_min={fuse_s}", f"fuse_max={fuse_s}"]
        if build == BASELINE:
            loop = (files(__package__) / "baseline.txt").read_bytes()
            self.pico = EmulatedPico(
                uf2, {"main.py": f"FUSE_MS = {self._fuse_ms}\n".encode() + loop}
            )
        elif build == LIBRARY:
            self.pico = EmulatedPico(uf2, more)
        elif build == MAKER_PI:
            on_board = board_files([*fuse, "wiring=maker-pi-rp2040"])
            self.pico = EmulatedPico(
                uf2, on_board, volts=4.5, wired=parse(on_board[SETTINGS_FILE])[0]
            )
        else:
            display = None if build == PLAIN else Display()
            self.pico = EmulatedPico(uf2, board_files(fuse) | more, display)
        if build == LIBRARY:  # it has no greeting, but is ready once it drives its LED
            self.pico.run_until(lambda: Settings.pin_led in self.pico.driven, 5_000)
            self.pico.run(100)
        else:
            self.pico.run_until(lambda: listening.sounds(self.pico), 3_000)
            listening.settle(self.pico)

    def note(self, figure: str, *values: float) -> None:
        self.result.samples[figure].extend(values)

    def note_boot(self) -> None:
        """Ready is the greeting, with which the loop starts, and the first whole picture."""
        self.note("hold", self.pico.edges[Settings.pin_hold][0][0])
        figure = "first_picture" if self._build == SCREEN else "ready"
        self.note(figure, max([listening.sounds(self.pico)[0].begin, *self.pico.wires.changed_at]))

    def note_waiting(self) -> None:
        for _ in range(3):
            before = Usage.of(self.pico)
            self.pico.run(2_000)
            self.note("waiting", Usage.of(self.pico).milliamps_since(before))

    def light(self) -> float:
        """Presses at a random phase of the chip's naps, and returns the time of the first tick."""
        pico = self.pico
        delay = self._chance.uniform(0, 20)

        def on_press() -> None:
            self.at_press = Usage.of(pico)

        if self._build == BASELINE:
            pressed = pico.press(Settings.pin_start, 100, delay)
            pico.after(delay, on_press)
            pico.run(150)
        else:
            pressed = listening.light_fuse(pico, delay, on_press=on_press)
        first_tick = listening.sounds(pico, pressed)[0].begin
        self.note("press", first_tick - pressed)
        if self._build in (SCREEN, SPEAKER, PIXELS):
            pico.run(400)  # to just before the second tick moves the spark
            self.note("card", pico.wires.changed_at[-1] - pressed)
        return first_tick

    def finish(self, first_tick: float) -> list[Sound]:
        explosion = listening.await_explosion(self.pico)
        heard = listening.sounds(self.pico, first_tick)
        planned = 0
        for tick in heard[: heard.index(explosion)]:
            self.note("tick", abs(tick.begin - first_tick - planned))
            planned += gap_ms(self.tempo, planned, self._fuse_ms)
        if planned < self._fuse_ms and self._build != BASELINE:  # it cut the last tick short
            explosion = listening.from_its_second_pitch(self.pico, explosion)
        self.note("explosion", abs(explosion.begin - first_tick - self._fuse_ms))
        self._note_sound(heard[1:3], explosion)
        if self._build != LIBRARY:  # which never rests
            listening.settle(self.pico)
        return heard

    def _note_sound(self, ticks: list[Sound], explosion: Sound) -> None:
        pico, begin = self.pico, explosion.begin
        if self._build == SPEAKER:
            for sound in (*ticks, explosion):
                times = [time for time, _ in pico.samples if sound.begin <= time <= sound.end]
                self.note("sample_rate", round((len(times) - 1) / sound.length, 2))
                self.note("sample_gap", max(later - at for at, later in pairwise(times)))
            return
        a, b = pico.edges[Settings.pin_sound], pico.edges[Settings.pin_sound_b]
        for tick in ticks:
            self.note("tick_level", loudest(a, b, tick.begin - 1, tick.end, 125, Settings.pitch))
        self.note("explosion_level", loudest(a, b, begin, explosion.end, 1000, Settings.pitch))
        self.note("tone", longest_tone(a, begin, begin + 1000))


def long_round(uf2: Path, build: str) -> Result:
    """Rounds are alike until they explode, so the longest holds the current of every other."""
    run = Run(uf2, build, LONG_FUSE_S, {})
    pico = run.pico
    run.note_boot()
    run.note_waiting()
    first_tick = run.light()
    usage = run.result.usage = [run.at_press]
    for moment in range(1, 4 * (LONG_FUSE_S + 3)):
        pico.after(
            max(0, first_tick + 250 * moment - pico.now), lambda: usage.append(Usage.of(pico))
        )
    run.result.sounds = run.finish(first_tick)
    pico.run(1_000)
    lit, burnt, over = usage[0], usage[4 * LONG_FUSE_S], usage[4 * (LONG_FUSE_S + 2)]
    boom_charge = over.milliamps_since(burnt) * (over.now - burnt.now)
    for end in usage[4 * 10 : 4 * LONG_FUSE_S + 1 : 4]:
        ticking, length = end.milliamps_since(lit), end.now - lit.now
        run.note("round", ticking)
        run.note(
            "round_and_boom", (ticking * length + boom_charge) / (length + over.now - burnt.now)
        )
    return run.result


def presses(uf2: Path, build: str, count: int) -> Result:
    """Each round is cancelled, which is much quicker to emulate than an explosion."""
    run = Run(
        uf2,
        build,
        LONG_FUSE_S,
        {"settings.txt": "\n".join(["mode=timer", *PARTS.get(build, [])]).encode()},
    )
    for _ in range(count):
        run.light()
        listening.cancel_round(run.pico)
    run.result.samples.pop("card", None)  # the timer's face is quicker to send than a card
    return run.result


def short_rounds(uf2: Path, build: str, rounds: int, cards: int = 0) -> Result:
    """With the screen this is a whole game, with `cards` more cards."""
    more = {}
    if build in (SCREEN, SPEAKER, PIXELS):
        game = ["players=2", f"rounds={rounds}", "names=Zoë, Łukasz"]
        more = _busy_toy(game + PARTS.get(build, [])) | _own_decks(1, cards)
    run = Run(uf2, build, SHORT_FUSE_S, more)
    for _ in range(rounds):
        run.finish(run.light())
    return run.result


def library(uf2: Path, rounds: int, installed: dict[str, bytes] | None = None) -> Result:
    """The bomb alone, from its sources in `lib`, as mip leaves them."""
    listed = sources.library_files()
    installed = installed or {f"lib/{name}": source for name, source in listed.items()}
    main = f"FUSE_S, REPORT_AT = {SHORT_FUSE_S}, {WATCHDOG_SCRATCH}\n".encode()
    main += (files(__package__) / "library.txt").read_bytes()
    run = Run(uf2, LIBRARY, SHORT_FUSE_S, installed | {"main.py": main})
    for _ in range(rounds):
        run.finish(run.light())
        run.note("library_heap", run.pico.mcu.read_uint32(WATCHDOG_SCRATCH) / 1000)
    run.note("library_files", len(listed))
    run.note("library_lines", sum(source.count(b"\n") for source in listed.values()))
    return run.result


def maker_pi(uf2: Path) -> Result:
    """On batteries, once it has given up listening for a computer."""
    run = Run(uf2, MAKER_PI, LONG_FUSE_S, {})
    run.pico.run(MAKER_PI_LISTENS_MS)
    run.note_waiting()
    run.light()
    run.pico.run(EARLY_MS)
    run.note("early_round", Usage.of(run.pico).milliamps_since(run.at_press))
    return run.result


def relay(uf2: Path, rounds: int) -> Result:
    """Long cards from a large deck, passed every 0.9 s. For half the fuse, the ticks race."""
    question = "What would you take along on trip {} if it rained all day?"
    cards = [f"asked\t{question.format(n)}\tboots | a hat | tea" for n in range(RELAY_CARDS)]
    deck = b"\n".join([HEADER_WITH_RULE, b"rule\tSay it in English", "\n".join(cards).encode()])
    fuse = [f"fuse_min={RELAY_FUSE_S}", f"fuse_max={RELAY_FUSE_S}", "tempo=warning"]
    more = _busy_toy(["game=relay", "names=Zoë, Łukasz", *fuse])
    more[SETTINGS_FILE] += b"decks = own\n"
    run = Run(uf2, SCREEN, RELAY_FUSE_S, more | {"decks/trips.txt": deck})
    pico, result, run.tempo = run.pico, Result(), "warning"
    for _ in range(rounds):
        first_tick = run.light()
        while pico.now < first_tick + (RELAY_FUSE_S - 1) * 1000:
            pressed = pico.press(Settings.pin_start, after_ms=300)
            pico.run(900)
            result.samples["relay_card"].append(pico.wires.changed_at[-1] - pressed)
        run.finish(first_tick)
    result.samples["relay_late"] = run.result.samples["tick"] + run.result.samples["explosion"]
    return result


def _busy_toy(game: list[str]) -> dict[str, bytes]:
    settings = [
        f"fuse_min={SHORT_FUSE_S}",
        f"fuse_max={SHORT_FUSE_S}",
        "tracking=on",
        "language=de",
    ]
    return board_files([*settings, *game]) | {SEEN_FILE: SEEN_HEADER}


def _own_decks(decks: int, cards: int) -> dict[str, bytes]:
    """Each has cards of every category, which costs the most."""
    lines = [f"{category}\t{{:05}}\t\n" for category in CATEGORIES]
    return {
        f"decks/week-{deck + 1}-of-the-year.txt": HEADER
        + b"\n"
        + "".join(lines[n // decks % 5].format(n) for n in range(deck, cards, decks)).encode()
        for deck in range(decks)
    }


def evening_files(heap_kb: int) -> dict[str, bytes]:
    """The speaker, twelve names, and as many decks and cards as a toy takes."""
    script = (files(__package__) / "evening.txt").read_bytes()
    main = f"HEAP_BYTES, REPORT_AT = {heap_kb * 1000}, {WATCHDOG_SCRATCH}\n"
    main += "import gc\ngc.collect()\nAT_START = gc.mem_alloc()\nimport evening\n"
    toy = _busy_toy(["names=" + NAMES.replace(" ", ","), *PARTS[SPEAKER]])
    return (
        toy | _own_decks(MOST_DECKS, MOST_CARDS) | {"main.py": main.encode(), "evening.py": script}
    )


def evening(uf2: Path) -> Result:
    """In the smallest heap that will do. Any other crash is raised."""
    for heap_kb in HEAPS_KB[:-1]:
        try:
            return _evening_in(uf2, heap_kb)
        except RuntimeError as crash:
            if "MemoryError" not in str(crash):
                raise
    return _evening_in(uf2, HEAPS_KB[-1])


def _evening_in(uf2: Path, heap_kb: int) -> Result:
    pico, result = EmulatedPico(uf2, evening_files(heap_kb), Display()), Result()

    def most_live() -> int:
        listening.raise_any_crash(pico)
        return int(pico.mcu.read_uint32(WATCHDOG_SCRATCH))

    pico.run_until(most_live, 300_000, step_ms=500)
    result.samples["heap"].append(heap_kb)
    result.samples["live"].append(most_live() / 1000)
    written = [at for at in STACK if pico.mcu.read_uint32(at)]  # the emulator's RAM starts empty
    result.samples["stack"].append((STACK.stop - written[0]) / 1000)
    return result
