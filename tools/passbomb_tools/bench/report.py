"""Runs the benchmark and holds its samples against the figures to reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from statistics import median
from typing import NamedTuple

from passbomb_tools.bench import scenarios
from passbomb_tools.bench.run import (
    BASELINE,
    LIBRARY,
    MAKER_PI,
    PIXELS,
    PLAIN,
    SCREEN,
    SPEAKER,
    Result,
)
from passbomb_tools.decks.board_format import builtin_cards

TITLES = {
    PLAIN: "Plain",
    SCREEN: "With screen",
    SPEAKER: "And speaker",
    PIXELS: "Or 24 pixels",
    MAKER_PI: "Maker Pi",
    LIBRARY: "Library",
    BASELINE: "Hobby loop",
}
BUILDS = tuple(TITLES)
PRESSES_PER_ROUND = 5


class Figure(NamedTuple):
    key: str
    title: str
    bound: float | None = None
    builds: tuple[str, ...] = ()  # that must keep it
    at_least: bool = False  # the bound is a floor, and the worst case the lowest

    def limit(self, build: str) -> float | None:
        return self.bound if build in self.builds else None

    def worst(self, samples: list[float]) -> float:
        return min(samples) if self.at_least else max(samples)

    def is_reached(self, samples: list[float], limit: float) -> bool:
        """Only if it was measured, and its worst case is within the limit."""
        return bool(samples) and self.worst([*samples, limit]) == limit


_PIEZO = (PLAIN, SCREEN)
_TIMED = (PLAIN, SCREEN, SPEAKER, PIXELS, LIBRARY)
FIGURES = (
    Figure("press", "Press to first sound, ms", 2, _TIMED),
    Figure("explosion", "Explosion off its deadline, ms", 1.5, _TIMED),
    Figure("tick", "Tick off its schedule, ms", 1.5, _TIMED),
    Figure("tick_level", "A tick over 125 ms, dB", -11, _PIEZO, at_least=True),
    Figure("explosion_level", "The explosion's loudest second, dB", -4, _PIEZO, at_least=True),
    Figure("tone", "Longest tone in its first second, ms", 10, (*_PIEZO, PIXELS)),
    Figure("sample_rate", "Sample rate, kHz", 8, (SPEAKER,), at_least=True),
    Figure("sample_gap", "Longest gap between samples, ms", 1, (SPEAKER,)),
    Figure("round", "Current while it ticks, mA", 3.5, _PIEZO),
    Figure("round_and_boom", "The same with the explosion, mA"),
    Figure("early_round", "Current in a round's first 10 s, mA", 3.5, (MAKER_PI,)),
    Figure("waiting", "Current waiting for a press, mA", 1.8, _PIEZO),
    Figure("hold", "Power-on to HOLD high, ms", 200, _PIEZO),
    Figure("ready", "Power-on to ready, ms", 800, (PLAIN,)),
    Figure("first_picture", "Power-on to ready with the screen, ms", 1_300, (SCREEN,)),
    Figure("card", "START to the whole card, ms", 60, (SCREEN, SPEAKER)),
    Figure("relay_card", "Relay: a pass to the whole next card, ms", 200, (SCREEN,)),
    Figure("relay_late", "Relay: a tick or the explosion late by, ms", 25, (SCREEN,)),
    Figure("heap", "Heap that a whole evening runs in, kB", scenarios.HEAPS_KB[0], (SPEAKER,)),
    Figure("live", "The most of it that is in use, kB"),
    Figure("stack", "Stack in that evening, kB", 8.1, (SPEAKER,)),  # it has 8.2
    Figure("library_heap", "Heap of the bomb alone, kB", 32, (LIBRARY,)),
    Figure("library_files", "Its files"),
    Figure("library_lines", "Its lines"),
)


def measure(uf2: Path, rounds: int, progress: Callable[[int, int], None]) -> dict[str, Result]:
    more_cards = scenarios.LARGE_DECK - len(builtin_cards("en"))
    results: dict[str, Result] = defaultdict(Result)
    with ProcessPoolExecutor() as pool:
        jobs = {pool.submit(scenarios.evening, uf2): SPEAKER}
        jobs[pool.submit(scenarios.library, uf2, rounds)] = LIBRARY
        jobs[pool.submit(scenarios.relay, uf2, rounds)] = SCREEN
        jobs[pool.submit(scenarios.maker_pi, uf2)] = MAKER_PI
        for build, cards in ((SCREEN, more_cards), (SPEAKER, more_cards), (PIXELS, 0)):
            jobs[pool.submit(scenarios.short_rounds, uf2, build, rounds, cards)] = build
        for build in (SCREEN, PLAIN, BASELINE):
            jobs[pool.submit(scenarios.long_round, uf2, build)] = build
            if build != SCREEN:
                jobs[pool.submit(scenarios.short_rounds, uf2, build, rounds)] = build
            if build != BASELINE:
                jobs[pool.submit(scenarios.presses, uf2, build, rounds * PRESSES_PER_ROUND)] = build
        for done, job in enumerate(as_completed(jobs), 1):
            if job.exception():
                pool.shutdown(cancel_futures=True)
            results[jobs[job]].add(job.result())
            progress(done, len(jobs))
    return results


def _cell(figure: Figure, samples: list[float]) -> str:
    if not samples:
        return ""
    digits = 2 if max(map(abs, samples)) < 10 else 1
    return f"{median(samples):.{digits}f} / {figure.worst(samples):.{digits}f} ({len(samples)})"


def table(results: dict[str, Result]) -> Iterator[str]:
    """Markdown, which also reads well in a terminal."""
    rows = [["Median / worst (samples)", "Limit", *TITLES.values()]]
    for figure in FIGURES:
        cells = [_cell(figure, results[build].samples[figure.key]) for build in BUILDS]
        rows.append([figure.title, f"{figure.bound:g}" if figure.bound else "", *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        yield "| " + " | ".join(map(str.ljust, row, widths)) + " |"


def misses(results: dict[str, Result]) -> list[str]:
    return [
        f"{figure.title} ({build})"
        for figure in FIGURES
        for build in BUILDS
        if (limit := figure.limit(build))
        and not figure.is_reached(results[build].samples[figure.key], limit)
    ]
