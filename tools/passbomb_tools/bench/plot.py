"""A picture of one round: ticks, explosion and sleep."""

from itertools import pairwise
from pathlib import Path

from matplotlib.figure import Figure

from passbomb_tools.bench.run import BASELINE, PLAIN, SCREEN, Result

LINES = {
    BASELINE: ("hobby loop", "#888888"),
    SCREEN: ("with screen", "#e08a00"),
    PLAIN: ("plain", "#1f5fa8"),
}


def plot_round(results: dict[str, Result], path: Path) -> None:
    figure = Figure(figsize=(9, 6), layout="constrained")
    sound, gaps, current = figure.subplots(3, sharex=True, height_ratios=(1, 2, 3))
    *ticks, explosion = results[PLAIN].sounds
    lit = ticks[0].begin
    seconds = [(tick.begin - lit) / 1000 for tick in ticks]
    sound.vlines(seconds, 0, 0.6, color=LINES[PLAIN][1], linewidth=0.5)
    sound.axvspan((explosion.begin - lit) / 1000, (explosion.end - lit) / 1000, color="#c0392b")
    sound.set(yticks=[], ylim=(0, 1), title="The longest round: ticks, then the explosion in red")
    apart = [later.begin - earlier.begin for earlier, later in pairwise(ticks)]
    gaps.plot(seconds[:-1], apart, ".", color=LINES[PLAIN][1], markersize=3)
    gaps.set(ylabel="gap to the next tick, ms", ylim=(0, 800))
    for build, (label, colour) in LINES.items():
        usage = results[build].usage[::4]
        edges = [(moment.now - usage[0].now) / 1000 for moment in usage]
        means = [later.milliamps_since(earlier) for earlier, later in pairwise(usage)]
        current.stairs(means, edges, baseline=None, label=label, color=colour, linewidth=1.5)
    current.axhline(1.3, color="black", linestyle=":", linewidth=1, label="light sleep")
    current.set(xlabel="seconds from the first tick", ylabel="modelled current, mA", ylim=(0, 22))
    current.legend(loc="center left")
    figure.savefig(path, dpi=100)
