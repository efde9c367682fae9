"""The command reads the samples that the page is tested with too, and shows what it read."""

import re

import pytest

from host_tests.tools.decks.lists import SAMPLES, spelt
from host_tests.tools.test_cli import run
from passbomb.language import installed
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.decks.reader import examine_deck
from passbomb_tools.errors import UserError

TEXTS = read_toml("en", "web")["reading"]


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
        cards, notes, faults = [], [], str(error).splitlines()
    else:
        cards, notes = reading.cards.values(), reading.left_out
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
