"""What the benchmark plays on the emulated chip. Each returns its samples by figure."""

from importlib.resources import files
from pathlib import Path

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import HEADER, HEADER_WITH_RULE
from passbomb.settings.table import SETTINGS_FILE, Settings
from passbomb.storage import SEEN_FILE, SEEN_HEADER
from passbomb_tools import sources
from passbomb_tools.bench.run import LIBRARY, MAKER_PI, PIXELS, SCREEN, SPEAKER, Result, Run
from passbomb_tools.chip import listening
from passbomb_tools.chip.listening import Usage
from passbomb_tools.chip.pico import EmulatedPico
from passbomb_tools.decks.on_board import MOST_CARDS, MOST_DECKS
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.sim.display import Display

PARTS = {SPEAKER: ["sounder=speaker"], PIXELS: ["pin_pixels=2", "pixels=24"]}
LONG_FUSE_S, SHORT_FUSE_S = 60, 3
MAKER_PI_LISTENS_MS, EARLY_MS = 5_000, 10_000
RELAY_CARDS, RELAY_FUSE_S = 5_000, 8
LARGE_DECK = 5_500
HEAPS_KB = (190, 193, 199, 205)  # a Pico W has 205 with MicroPython 1.27, and about 193 with 1.29
WATCHDOG_SCRATCH = 0x4005_800C
STACK = range(0x2004_0000, 0x2004_2000, 4)  # it grows downwards, towards the heap
NAMES = "Zoë Łukasz Bartholomäus-Max Grandma Grandpa Şeyma Alexander Alexandra Jo Émile Ana Bo"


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
