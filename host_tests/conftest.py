from typing import NamedTuple

import pytest
from hypothesis import settings

from passbomb_tools import cli

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.register_profile("large", settings.get_profile("quick"), max_examples=3000)


def pytest_addoption(parser):
    parser.addoption("--large", action="store_true", help="run the fault campaigns at full size")
    parser.addoption("--slow", action="store_true", help="also run the slow simulations")
    parser.addoption("--update-frames", action="store_true", help="rewrite host_tests/screens")


def pytest_configure(config):
    settings.load_profile("large" if config.getoption("--large") else "quick")


def pytest_collection_modifyitems(config, items):
    if not (config.getoption("--slow") or config.getoption("--large")):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(reason="slow: run with ARGS=--slow, as CI does"))


@pytest.fixture(scope="session")
def size(request):
    """Pick a campaign's size: size(quick=300, large=100_000)."""
    return lambda quick, large: large if request.config.getoption("--large") else quick


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def passbomb(capsys):
    """Run the command line in this process: passbomb("deck", "show", path)."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            cli.main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
