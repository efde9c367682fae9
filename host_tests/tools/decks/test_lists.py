"""The command reads the samples that the page is tested with too, and shows what it read."""

import json
import os
import re
import shutil
import subprocess
import unicodedata
from pathlib import Path

import pytest

import passbomb_tools
from host_tests.tools.decks.lists import SAMPLES, Sample, spelt
from host_tests.tools.test_cli import run
from passbomb.language import installed
from passbomb_tools.decks.headings import heading_words
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.decks.reader import examine_deck
from passbomb_tools.errors import UserError
from passbomb_tools.sources import FIRMWARE

TEXTS = read_toml("en", "web")["reading"] | {"letters_lacking": "the screen's font lacks {}"}
ON_MICROPYTHON = """
import json, sys
from passbomb.display.art import ART_FILE, Art
from passbomb_tools.lists import cells, reading, rows
words, texts = json.load(open(sys.argv[1]))
reader = reading.Reader(words, Art(open(ART_FILE, "rb")).small, 100)
for text in texts:
    found = reading.Reading()
    try:
        found = reader.read(cells.split(text, words))
    except rows.NoDeck as refusal:
        found.faults.append(refusal.args[0])
    remarks = [[f"{one.row} {one.key}" for one in kind] for kind in (found.notes, found.faults)]
    print(json.dumps([[card.__dict__ for card in found.cards]] + remarks))
"""


def keyed(message):
    """Back from 'row 1, row 4: its text' to ['1 key', '4 key']."""
    (key,) = (
        k for k, text in TEXTS.items() if re.search(re.escape(text).replace(r"\{\}", ".*"), message)
    )
    return [f"{row} {key}" for row in re.findall(r"row (\d+)", message) or [0]]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample(tmp_path, name):
    sample, path = SAMPLES[name], tmp_path / "list.txt"
    path.write_bytes(sample.text.encode())
    try:
        reading = examine_deck(path)
    except UserError as error:
        cards, notes, faults = (
            [],
            [],
            [line for line in str(error).splitlines() if " | " not in line],
        )
    else:
        cards, notes = reading.cards.values(), reading.notes
        faults = [f"{place}: {fault}" for place, fault in reading.faults]
    assert [spelt(**vars(card)) for card in cards] == sample.cards
    assert sorted(key for note in notes for key in keyed(note)) == sorted(sample.notes)
    assert tuple(key for fault in faults for key in keyed(fault)) == sample.faults


@pytest.mark.parametrize("language", installed())
def test_each_language_words_every_remark_with_the_same_fields(language):
    own = read_toml(language, "web")["reading"]
    assert {k: text.count("{}") for k, text in own.items()} == {
        k: text.count("{}") for k, text in TEXTS.items()
    }


@pytest.mark.micropython
def test_micropython_reads_each_sample_alike(tmp_path):
    program = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not program:
        reason = "real interpreter: put micropython on PATH, or name it in MICROPYTHON"
        (pytest.fail if os.environ.get("REQUIRE_MICROPYTHON") else pytest.skip)(reason)
    texts = [unicodedata.normalize("NFC", sample.text) for sample in SAMPLES.values()]
    (tmp_path / "given.json").write_text(json.dumps([heading_words(), texts], ensure_ascii=False))
    done = subprocess.run(
        [program, "-X", "heapsize=8M", "-c", ON_MICROPYTHON, tmp_path / "given.json"],
        cwd=FIRMWARE,
        env={"MICROPYPATH": f"{FIRMWARE}:{Path(passbomb_tools.__file__).parents[1]}"},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    for (name, sample), line in zip(SAMPLES.items(), done.stdout.splitlines(), strict=True):
        if "0 no_list" not in sample.faults:  # the caller says that
            cards, notes, faults = json.loads(line)
            found = Sample(sample.text, [spelt(**one) for one in cards], (*notes,), (*faults,))
            assert found == sample, name


def test_a_command_that_takes_cards_shows_counts_and_the_first_on_standard_error(tmp_path):
    (tmp_path / "a.txt").write_text("Asked:\nWho? | Al\nWhy?\nFamous:\nAB\nCD\nEF\n")
    done = run(tmp_path, "-m", "passbomb_tools", "deck", "show", "a.txt")
    assert len(done.stdout.splitlines()) == 5
    assert done.stderr.decode().splitlines() == [
        "a.txt: 2 Asked, 3 Famous",
        "  asked: Who? [Al]",
        "  asked: Why?",
        "  famous: AB",
        "  and 2 more",
    ]
