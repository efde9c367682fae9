"""The `passbomb` command. Each of `COMMANDS` is a module in `commands`, with a `register(app)`.

Libraries are imported only within `main`, so that Ctrl-C while they load gives no traceback.
"""

import io
import logging
import sys
from typing import TYPE_CHECKING

from passbomb_tools.errors import UserError

if TYPE_CHECKING:
    import typer

COMMANDS = (  # in the order of --help
    *("play", "web", "bench"),
    *("uf2", "flash", "config", "doctor", "build"),
    *("deck", "print", "judge"),
)
WRONG_INPUT = 2
INTERRUPTED = 130


def make_app() -> "typer.Typer":
    import importlib

    import typer

    from passbomb_tools.options import top_level

    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(top_level)
    for name in COMMANDS:
        importlib.import_module(f"passbomb_tools.commands.{name}").register(app)
    return app


def main(arguments: list[str] | None = None) -> None:
    """Run one command and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would get a legacy code page
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(message)s")  # the reader's notes and summary, on standard error
    logging.getLogger("passbomb_tools").setLevel(logging.INFO)
    try:
        make_app()(arguments, prog_name="passbomb")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(WRONG_INPUT)
