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
            f'In the passbomb folder, run: {sys.executable} -m pip install -e ".[{extra}]"'
        ) from error


class NoRoom(UserError):
    """The files do not fit the board's storage."""
