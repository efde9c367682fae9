"""Imports go one way, and the firmware uses only what a stock Pico has."""

import ast
from graphlib import TopologicalSorter

import pytest

from passbomb_tools import sources

GROUND = {"board", "language", "storage", "text_file", "settings_text", "memory", "__version__"}
GROUND |= {"settings", "cards"}
MAY_IMPORT = {
    "bomb": {"board"},
    "jingles": {"board", "bomb"},
    "memory": {"board"},
    "power": GROUND | {"bomb", "jingles", "display"},
    "game": GROUND,
    "display": GROUND,
    "saves": GROUND | {"game"},
    "ui": GROUND | {"bomb", "jingles", "power", "game", "display", "saves", "roles"},
    "app": GROUND | {"bomb", "jingles", "power", "memory", "display", "ui", "roles"},
    "roles": GROUND | {"bomb", "jingles", "power", "display", "app"},
    "supervisor": GROUND | {"bomb", "memory", "app", "roles"},
    "pico": GROUND | {"memory", "supervisor", "micropython_board", "parts"},
    "simple_board": {"board", "parts"},
    "parts": {"board"},
}
ANYWHERE = {"binascii", "io", "json", "struct"}
EVERY_PORT = {"framebuf", "gc", "io", "os", "random", "sys"}
PICO_ONLY = EVERY_PORT | {"errno", "machine", "rp2", "time", "uctypes"}
ALSO = {"simple_board": {"machine", "random", "time"}, "parts": {"machine", "sys", "time"}}
ALSO |= {"pico": PICO_ONLY, "micropython_board": EVERY_PORT, "language": {"os", "passbomb"}}


def imported(node):
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imported(child)


@pytest.mark.parametrize(("name", "path"), sources.modules().items())
def test_imports(name, path):
    layer = name.removesuffix(".py").split("/")[1]
    for module in imported(ast.parse(path.read_text(encoding="utf-8"))):
        top, *inner = module.split(".")
        if top == "passbomb" and inner:
            assert inner[0] in MAY_IMPORT.get(layer, GROUND) | {layer}, module
        else:
            assert top in ANYWHERE | ALSO.get(layer, set()), module


def test_the_tools_do_not_import_the_tests():
    for path in (sources.FIRMWARE.parent / "tools").rglob("*.py"):
        modules = imported(ast.parse(path.read_text(encoding="utf-8")))
        assert not [module for module in modules if module.startswith("host_tests")], path


def test_nothing_in_the_wheel_imports_what_is_left_out_of_it():
    for path in (sources.TOOLS / "passbomb_tools").rglob("*.py"):
        modules = imported(ast.parse(path.read_text(encoding="utf-8")))
        assert not [module for module in modules if module.partition(".")[0] == "dev"], path


def test_no_flow_or_screen_knows_the_stage_even_by_its_type():
    for name, path in sources.modules().items():
        assert "/ui/" not in name or "ui.stage" not in path.read_text(encoding="utf-8"), name


def test_no_modules_import_one_another_even_for_their_types():
    paths = sources.modules() | sources.web_modules()
    trees = {
        name[:-3].replace("/", "."): ast.parse(path.read_bytes()) for name, path in paths.items()
    }
    needs = {name: set() for name in trees}
    for name, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                named = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                needs[name] |= named & trees.keys()
    assert len(list(TopologicalSorter(needs).static_order())) == len(trees)


def test_imports_stand_at_the_top_unless_they_pick_a_part_or_a_role_or_are_dropped_again():
    late = {}
    for name, path in sources.modules().items():
        nodes = ast.walk(ast.parse(path.read_bytes()))
        for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
            late.setdefault(name, set()).update(imported(function))
    at_start_up = {
        "app",
        "supervisor",
        "ui/between_rounds/resuming",
        "pico/boot",
        "pico/board",
        "pico/supply",
    }
    allowed = {f"passbomb/{name}.py" for name in at_start_up | {"settings/stored", "ui/party"}}
    assert {name for name in late if late[name]} <= allowed


def test_only_visit_imports_the_flows_between_rounds_so_that_they_can_be_dropped():
    package = "passbomb/ui/between_rounds/"
    inside = {name[:-3].replace("/", ".") for name in sources.modules() if name.startswith(package)}
    for name, path in sources.modules().items():
        for module in imported(ast.parse(path.read_bytes())):
            assert name.startswith(package) or not {module, module.rpartition(".")[0]} & inside
