"""Languages that no Python file knows: each is a folder dropped into a copy of the firmware."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import passbomb_tools
from host_tests.tools.printing.reading import pages
from passbomb_tools.sources import PACKAGE

pytestmark = pytest.mark.slow

CARDS = "# passbomb deck 1\n"
FRENCH = 'word_lists = "fr"\nset_phrases = true\nlinks = ["S", "X"]\n'
SPANISH = 'word_lists = "es"\nown_letters = "Ñ"\n'


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "passbomb")
    made_up = tmp_path / "passbomb" / "languages" / "zz"
    made_up.mkdir()
    (made_up / "screen.txt").write_text("name = Zork\nasked = Blorp\n", "utf-8")
    return made_up


@pytest.fixture
def run(folder, tmp_path):
    def run(*arguments, module="passbomb_tools", **files):
        for name, text in files.items():
            (folder / f"{name}.{'txt' if name == 'cards' else 'toml'}").write_text(text, "utf-8")
        path = os.pathsep.join([str(tmp_path), str(Path(passbomb_tools.__file__).parents[1])])
        return subprocess.run(
            [sys.executable, "-m", module, *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": path},
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_it_plays_with_english_for_the_texts_that_it_lacks(run):
    game = ("--set", "language=Zork", "--set", "rounds=1", "--set", "players=2")
    done = run("play", "--demo", *game, cards=CARDS + "asked\tWub?\tgnip\n")
    for words in ("Card: Wub?", "Answers: gnip", "Who held the bomb?", "wins!"):
        assert words in done.stdout, done.stderr


def test_without_word_lists_a_language_gets_a_note(run):
    done = run("deck", "check", "--language", "zz", cards=CARDS + "original\tXQZ\n")
    assert done.returncode == 0
    assert "no word lists for 'zz'" in done.stdout


def test_paper_falls_back_to_english_text_by_text(run, tmp_path):
    out, cards = tmp_path / "game.pdf", CARDS + "asked\tWub?\n"
    assert run("print", "--language", "zz", "--out", out, cards=cards).returncode == 0
    assert "Blorp1Wub?Anyanswerthatfits" in pages(out.read_bytes())[2].text
    run("print", "--language", "zz", "--out", out, paper='[categories.asked]\nhint = "Gnip"')
    read = pages(out.read_bytes())
    assert "Blorp1Wub?Gnip" in read[2].text
    assert "Answerthequestion" in read[0].text


def test_accents_that_do_not_count_and_set_phrases(run):
    cards = CARDS + (
        "original\tETE\tfête | société | compléter | prétendre\n"
        "shaken\tRHOECBMEUL\tboulechmer | même | chèque | écho | cœur\n"
        "attached\tpomme\tpomme de terre | pommes frites | pomme d'amour | pomme de xyzzub\n"
    )
    out = run("deck", "check", "--language", "zz", cards=cards, spelling=FRENCH).stdout
    assert "'ETE'" not in out
    assert '"chèque" is invalid: the card has no Q' in out
    assert 'do not know "pomme de xyzzub"' in out
    assert not any(word in out for word in ("écho", "cœur", "terre", "frites", "amour"))


def test_a_letter_of_its_own(run):
    cards = CARDS + "original\tANO\taño | órgano\n"
    out = run("deck", "check", "--language", "zz", cards=cards, spelling=SPANISH).stdout
    assert '"año" is invalid' in out
    assert "órgano" not in out


@pytest.mark.parametrize(
    ("spelling", "cause"),
    [
        ("link = []", "unknown key 'link'"),
        ('links = "S"', "'links' must be a list"),
        ("links = [", "Cannot read"),
        ("version = 2", "only version 1"),
        ('word_lists = "zz"', "wordfreq has no list 'zz'"),
    ],
)
def test_a_mistake_in_a_file_is_named(run, spelling, cause):
    done = run(
        "deck", "check", "--language", "zz", cards=CARDS + "original\tAN\n", spelling=spelling
    )
    assert done.returncode == 2
    assert cause in done.stderr
    assert "spelling.toml" in done.stderr


def test_the_workshop_sets_measured_levels_and_keeps_the_others(run, folder):
    cards = CARDS + "original\tOO\tmoon\noriginal\tTCH\t\teasy\nasked\tWhat?\tthis\thard\n"
    workshop = "dev.workshop"
    done = run("levels", "zz", module=workshop, cards=cards, spelling='word_lists = "en"')
    assert "original: 1 easy, 1 hard, 0 neither" in done.stdout
    assert (folder / "cards.txt").read_text("utf-8") == (
        "# passbomb deck 2\noriginal\tOO\tmoon\teasy\noriginal\tTCH\t\thard\n"
        "asked\tWhat?\tthis\thard\n"
    )
