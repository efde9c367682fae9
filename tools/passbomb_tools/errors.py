"""Errors that the user can fix, which the command line prints without a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """Wrong input or a missing precondition. The message names the cause and the remedy."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap imports of optional libraries, so that a missing one names the extra that has it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(
            f"This needs the '{extra}' extra ({error.name} is not installed). "
            f"Run: {sys.executable} -m pip install {_libraries_in(extra)}"
        ) from error


def _libraries_in(extra: str) -> str:
    """Named one by one, as a wheel or a git URL leaves no folder to install the extra from."""
    from importlib.metadata import requires  # slow, and every command imports this module

    marker = f"; extra == '{extra}'"
    lines = [line for line in requires("passbomb") or [] if line.endswith(marker)]
    return " ".join(f'"{line.removesuffix(marker)}"' for line in lines)


class NoRoom(UserError):
    """The files do not fit the board's storage."""
