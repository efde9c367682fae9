import importlib
import re
from pathlib import Path

import pytest
from PIL import Image

from passbomb.settings.table import ROWS
from passbomb_tools.settings_file import docs_table
from passbomb_tools.sim.stand_ins.modules import as_on_a_pico

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("hardware/**/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_exists(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def links_of(page):
    text = page.read_text(encoding="utf-8")
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        yield (page.parent / path).resolve() if path else page, heading


def headings_of(page):
    """As GitHub spells them in an address."""
    titles = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_heading_that_is_linked_to_exists(page):
    links = [(target, heading) for target, heading in links_of(page) if heading]
    assert [link for link in links if link[1] not in headings_of(link[0])] == []


def test_the_readme_lists_every_page_or_leads_to_it_by_way_of_the_build_guides():
    indexes = [ROOT / "README.md", *ROOT.glob("docs/build/*.md")]
    listed = {target for index in indexes for target, _ in links_of(index) if target != index}
    assert set(ROOT.glob("docs/**/*.md")) - listed == set()


def test_the_table_of_settings_is_the_rows(request):
    """`pytest --update-frames` rewrites it."""
    page = ROOT / "docs/build/settings.md"
    text = page.read_text(encoding="utf-8")
    wanted = re.sub(r"\| Key \|.*?(?=\n\n)", lambda _: docs_table(ROWS), text, count=1, flags=re.S)
    if request.config.getoption("--update-frames"):
        page.write_text(text := wanted, encoding="utf-8", newline="\n")
    assert "| `fuse_min` |" in text
    assert text == wanted


def imported_as_on_a_board(module):
    if module.startswith("passbomb_tools"):
        return importlib.import_module(module)
    with as_on_a_pico():
        return importlib.import_module(module)


def test_the_api_pages_names_exist_and_its_example_runs(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs/program/api.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(passbomb[\w.]+)` \| ([^|:]+)", page, re.MULTILINE)
    assert len(rows) > 10
    for module, names in rows:
        for name in re.findall(r"`(\w+)[`(]", names):
            assert hasattr(imported_as_on_a_board(module), name), f"{module}.{name}"
    example = python_in("docs/program/api.md")[0]
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out == example.rpartition("# ")[2]
    assert Image.open("boom.png").getbbox()


def python_in(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_five_lines_are_the_same_everywhere():
    example = (ROOT / "firmware/examples/five_lines.py").read_text(encoding="utf-8")
    five_lines = example.rpartition('"""\n\n')[2]
    assert python_in("README.md")[0] == python_in("docs/program/your-own-bomb.md")[0] == five_lines


def test_the_beginners_test_passes_and_fails_as_her_page_says(tmp_path, monkeypatch):
    *_, program, test = python_in("docs/program/your-own-bomb.md")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(test, names)
    [her_test] = (value for name, value in names.items() if name.startswith("test_"))
    Path("main.py").write_text(program)
    her_test()
    Path("main.py").write_text(program.replace("bomb.when_lit = lamp.off", ""))
    with pytest.raises(AssertionError):
        her_test()
