"""The recipe of docs/contribute/architecture.md, followed in a copy of the firmware."""

import os
import shutil
import subprocess
import sys

import pytest

from host_tests.tools.printing.reading import pages
from passbomb_tools import sources

ROW = 'Category("rhyme", "R", 0x007878, most_words=1)'
WORDS = {
    "screen.txt": """
rhyme = Rhyme
rule_rhyme = Say a word that rhymes with it
short_rhyme = it must rhyme
example_rhyme = moon: spoon, balloon
""",
    "paper.toml": """
[categories.rhyme]
hint = "A word that rhymes"
rule = "Say a word that rhymes with the card."
example = "moon: spoon, balloon"
""",
    "cards.txt": "rhyme\tcat\that | bat | mat | flat | sat\nrhyme\tbee\tsea | tree\n",
}
PAGE_WORDS = {
    "[reading]": "not_rhyme = \"'{}' is no Rhyme card, which is one word.\"",
    "[example]": 'rhyme = "moon | spoon | balloon"',
}


def add_a_category(package):
    table = package / "cards/categories.py"
    text = table.read_text("utf-8").replace(")\nCATEGORIES", f"    {ROW},\n)\nCATEGORIES")
    table.write_text(text, "utf-8")
    english = package / "languages/en"
    for name, words in WORDS.items():
        with (english / name).open("a", encoding="utf-8") as file:
            file.write(words)
    lines = []
    for line in (english / "web.toml").read_text("utf-8").splitlines():
        lines += [line, PAGE_WORDS.get(line.partition(" ")[0], "")]
    (english / "web.toml").write_text("\n".join(filter(None, lines)), "utf-8")


@pytest.fixture
def passbomb(tmp_path):
    add_a_category(shutil.copytree(sources.PACKAGE, tmp_path / "passbomb"))
    environment = os.environ | {"PYTHONPATH": str(sources.TOOLS)}

    def run(*arguments):
        command = [sys.executable, "-m", "passbomb_tools", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return run


def test_it_is_played(passbomb):
    told = passbomb("play", "--demo", "--seed", "1", "--set", "categories=rhyme")
    assert "Category: rhyme" in told
    assert "wins!" in told


@pytest.mark.slow
def test_it_is_printed_with_its_rule_and_a_face_of_the_die(passbomb, tmp_path):
    passbomb("print", "--out", "game.pdf")
    rules, _, dice, *_ = pages((tmp_path / "game.pdf").read_bytes())
    assert "Sayawordthatrhymeswiththecard." in rules.text
    assert "Rhyme" in dice.text
