"""Runs the benchmark and holds its samples against the figures to reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from statistics import median
from typing import NamedTuple

from passbomb_tools.bench import runs
from passbomb_tools.bench.runs import BASELINE, PIXELS, PLAIN, SCREEN, SPEAKER, Result
from passbomb_tools.decks.board_format import builtin_cards

BUILDS = (PLAIN, SCREEN, SPEAKER, PIXELS, BASELINE)
PRESSES_PER_ROUND = 5


class Figure(NamedTuple):
    key: str
    title: str
    plain_limit: float | None
    screen_limit: float | None
    speaker_limit: float | None = None
    pixels_limit: float | None = None
    at_least: bool = False  # the limit is a floor, and the worst case the lowest

    def limit(self, build: str) -> float | None:
        limits = {PLAIN: self.plain_limit, SCREEN: self.screen_limit, SPEAKER: self.speaker_limit}
        return self.pixels_limit if build == PIXELS else limits.get(build)

    def worst(self, samples: list[float]) -> float:
        return min(samples) if self.at_least else max(samples)

    def is_reached(self, samples: list[float], limit: float) -> bool:
        """Only if it was measured, and its worst case is within the limit."""
        return bool(samples) and self.worst([*samples, limit]) == limit


FIGURES = (
    Figure("press", "Press to first sound, ms", 2, 2, 2, 2),
    Figure("explosion", "Explosion off its deadline, ms", 1.5, 1.5, 1.5, 1.5),
    Figure("tick", "Tick off its schedule, ms", 1.5, 1.5, 1.5, 1.5),
    Figure("tick_level", "A tick over 125 ms, dB", -11, -11, at_least=True),
    Figure("explosion_level", "The explosion's loudest second, dB", -4, -4, at_least=True),
    Figure("tone", "Longest tone in its first second, ms", 10, 10, None, 10),
    Figure("sample_rate", "Sample rate, kHz", None, None, 8, at_least=True),
    Figure("sample_gap", "Longest gap between samples, ms", None, None, 1),
    Figure("round", "Current while it ticks, mA", 3.5, 3.5),
    Figure("round_and_boom", "The same with the explosion, mA", None, None),
    Figure("waiting", "Current waiting for a press, mA", 1.8, 1.8),
    Figure("hold", "Power-on to HOLD high, ms", 200, 200),
    Figure("ready", "Power-on to ready, ms", 500, None),
    Figure("first_picture", "Power-on to ready with the screen, ms", None, 750),
    Figure("card", "START to the whole card, ms", None, 60, 60),
    Figure("heap", "Live heap in a whole evening, kB", None, None, runs.HEAP_KB),
)


def measure(uf2: Path, rounds: int, progress: Callable[[int, int], None]) -> dict[str, Result]:
    more_cards = runs.LARGE_DECK - len(builtin_cards("en"))
    results: dict[str, Result] = defaultdict(Result)
    with ProcessPoolExecutor() as pool:
        jobs = {pool.submit(runs.evening, uf2): SPEAKER}
        for build, cards in ((SCREEN, more_cards), (SPEAKER, more_cards), (PIXELS, 0)):
            jobs[pool.submit(runs.short_rounds, uf2, build, rounds, cards)] = build
        for build in (SCREEN, PLAIN, BASELINE):
            jobs[pool.submit(runs.long_round, uf2, build)] = build
            if build != SCREEN:
                jobs[pool.submit(runs.short_rounds, uf2, build, rounds)] = build
            if build != BASELINE:
                jobs[pool.submit(runs.presses, uf2, build, rounds * PRESSES_PER_ROUND)] = build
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
    titles = ["Plain", "With screen", "And speaker", "Or 24 pixels", "Hobby loop"]
    rows = [["Median / worst (samples)", "Limit", *titles]]
    for figure in FIGURES:
        limits = dict.fromkeys(f"{limit:g}" for limit in map(figure.limit, BUILDS) if limit)
        cells = [_cell(figure, results[build].samples[figure.key]) for build in BUILDS]
        rows.append([figure.title, ", ".join(limits), *cells])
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
