import pytest

from passbomb_tools.bench import report
from passbomb_tools.bench.run import Result
from passbomb_tools.chip.listening import Usage


def results_at_the_limits():
    results = {build: Result() for build in report.BUILDS}
    for figure in report.FIGURES:
        for build in report.BUILDS:
            results[build].samples[figure.key] = [figure.limit(build) or 1000] * 3
    return results


def test_the_worst_case_decides_and_what_was_not_measured_is_not_reached():
    results = results_at_the_limits()
    assert report.misses(results) == []
    results["screen"].samples["press"].append(2.01)
    results["plain"].samples["tick_level"] += [-3, -11.1]
    results["screen"].samples["tick_level"].append(-3)
    results["plain"].samples["hold"].clear()
    assert report.misses(results) == [
        "Press to first sound, ms (screen)",
        "A tick over 125 ms, dB (plain)",
        "Power-on to HOLD high, ms (plain)",
    ]


def test_the_table_gives_median_and_worst_case():
    results = results_at_the_limits()
    results["plain"].samples["press"] = [0.5, 0.5, 1.25]
    press = list(report.table(results))[2]
    assert [cell.strip() for cell in press.split("|")[2:4]] == ["2", "0.50 / 1.25 (3)"]


def test_current_weighs_busy_idle_and_sleep():
    used = Usage(now=1100, busy=110, asleep=750).milliamps_since(Usage(100, 10, 50))
    assert used == pytest.approx(0.1 * 21.2 + 0.2 * 18.8 + 0.7 * 1.3)


def test_an_image_that_is_not_micropython_is_refused(passbomb, tmp_path):
    (tmp_path / "x.uf2").write_bytes(b"junk")
    status, _, err = passbomb("bench", "--micropython", tmp_path / "x.uf2")
    assert status == 2
    assert "x.uf2" in err
