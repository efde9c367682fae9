"""What a release offers to other programs: its callables with their arguments, and its flags."""

import importlib
import inspect
import sys
from functools import cached_property, reduce
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import typer

from host_tests.firmware.pico import fake_machine
from passbomb_tools.cli import make_app

ONLY_ON_A_BOARD = {
    "machine": fake_machine,
    "time": fake_machine,
    "rp2": fake_machine,
    "uctypes": fake_machine,
    **dict.fromkeys(("framebuf", "vfs", "deflate"), SimpleNamespace()),
}
NEED_MICROPYTHON = (
    "passbomb.pico",
    "passbomb.web",
    "passbomb.micropython_board",
    "passbomb_tools.deploy.agent",
)


def load(name):
    if not name.startswith(NEED_MICROPYTHON):
        return importlib.import_module(name)
    with (
        mock.patch.dict(sys.modules, ONLY_ON_A_BOARD),
        mock.patch.object(sys.implementation, "_machine", "Pico", create=True),
    ):
        return importlib.import_module(name)


def find(name):
    module, _, path = name.partition(":")
    return reduce(getattr, path.split("."), load(module))


def arguments(thing):
    """Such as ["self", "ms", "seed=", "*", "name="]. None for a property or a built-in base."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    found = []
    for one in parameters:
        if one.kind == one.KEYWORD_ONLY and not any(name.startswith("*") for name in found):
            found.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        found.append(stars + one.name + "=" * (one.default is not one.empty))
    return found


def callables(package):
    root = Path(load(package).__file__).parent
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root.parent).with_suffix("").parts
        if parts != ("passbomb_tools", "__main__"):  # importing it runs the command
            module = load(".".join(part for part in parts if part != "__init__"))
            yield from _defined_in(module, module.__name__ + ":", module.__name__)


def _defined_in(owner, prefix, module):
    for name, thing in list(vars(owner).items()):
        is_property = isinstance(thing, property | cached_property)
        thing = getattr(owner, name, None)
        is_ours = callable(thing) and getattr(thing, "__module__", "") == module
        if not name.startswith("_") and (is_property or is_ours):
            yield prefix + name, arguments(thing)
            if inspect.isclass(thing):
                yield from _defined_in(thing, f"{prefix}{name}.", module)


def flags(command=None, name="passbomb"):
    command = command or typer.main.get_command(make_app())
    for parameter in command.params:
        for flag in parameter.opts + parameter.secondary_opts:
            yield f"{name} {flag}"
    for child_name, child in getattr(command, "commands", {}).items():
        yield from flags(child, f"{name} {child_name}")


def lines():
    """The form of `samples/*/offer.txt`."""
    for package in ("passbomb", "passbomb_tools"):
        for name, taken in callables(package):
            yield name if taken is None else f"{name}({', '.join(taken)})"
    yield from flags()
