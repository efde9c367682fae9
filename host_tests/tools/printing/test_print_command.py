import sys

import pytest

from host_tests.tools.decks.test_reader import SAMPLE
from host_tests.tools.printing.reading import pages, squeezed
from passbomb_tools.decks import board_format
from passbomb_tools.lists.cards import Card


def builtin_cards(code, deck="cards"):
    return [Card("asked", f"in-{code}")] if deck == "cards" else [Card("original", "OO")]


@pytest.fixture(autouse=True)
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(board_format, "builtin_cards", builtin_cards)
    return tmp_path / "new folder" / "game.pdf"


def test_the_default_is_the_english_game_on_a4(passbomb, out):
    assert passbomb("print", "--out", out).status == 0
    read = pages(out.read_bytes())
    assert {(round(page.width), round(page.height)) for page in read} == {(210, 297)}
    assert "unofficial" in read[0].text
    assert "in-en" in read[2].text
    assert len(read) == 4  # no dice for one category, and no sheet of answers


@pytest.mark.parametrize(("decks", "count"), [("all", 10), ("own", 9)])
def test_own_cards_join_or_replace_the_built_in_ones(passbomb, out, decks, count):
    options = ["--deck", SAMPLE, "--decks", decks, "--language", "de", "--paper", "Letter"]
    assert f"{count} cards on pages 5 to 6" in passbomb("print", "--out", out, *options).out
    cards = pages(out.read_bytes())[4]
    assert (round(cards.width), round(cards.height)) == (216, 279)
    assert "AngesetztE1Straße" in cards.text
    assert ("Gefragt1in-de" in cards.text) == (decks == "all")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--decks", "own"], "Add --deck"),
        (["--decks", "builtin", "--deck", SAMPLE], "would leave out"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--paper", "a3"], "a3"),
        (["--copies", "0"], "--copies"),
        (["--copies", "27"], "--copies"),
        (["--language", "xx"], "xx"),
    ],
)
def test_wrong_input_writes_nothing(passbomb, out, options, cause):
    status, _, err = passbomb("print", "--out", out, *options)
    assert status == 2
    assert cause in err
    assert not out.parent.exists()


def test_the_cards_alone(passbomb, out):
    done = passbomb("print", "--out", out, "--deck", SAMPLE, "--cards-only")
    assert "2 pages, with 10 cards on pages 1 to 2" in done.out
    fronts, backs = pages(out.read_bytes())
    assert "in-en" in fronts.text
    assert "Attached" in backs.text


def test_each_card_bears_its_decks_name_and_its_sets_mark(passbomb, out, tmp_path):
    deck = tmp_path / ("the very many words that we have learnt 猫 in week 12.txt")
    deck.write_text("Asked:\nWho?")
    done = passbomb("print", "--out", out, "--deck", deck, "--cards-only", "--copies", 3)
    assert "3 sets of 2 cards on pages 1 to 6" in done.out
    read = pages(out.read_bytes())
    for mark, fronts, backs in zip("ABC", read[::2], read[1::2], strict=True):
        assert f"passbomb{mark}" in fronts.text
        assert fronts.text.endswith(f"learnt?inweek12{mark}")
        assert backs.text.replace("Asked", "").count(mark) == 2


def test_too_many_sets_of_a_large_deck_are_refused(passbomb, out, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("famous,AB\n" * 800)
    status, _, err = passbomb("print", "--out", out, "--deck", deck, "--copies", 26)
    assert (status, "20,826 cards" in err) == (2, True)


def test_classic_has_only_original_cards(passbomb, out):
    assert "with 1 card on" in passbomb("print", "--out", out, "--decks", "classic").out
    assert "Original1OO" in pages(out.read_bytes())[4].text


def test_paper_takes_what_the_screen_cannot_show(passbomb, out, tmp_path):
    cards = ["Что живёт в лесу?", "Τι ζει στη θάλασσα", "Gdzie żyje żółw?"]
    deck = tmp_path / "deck.csv"
    deck.write_text("".join(f"asked,{card}\n" for card in cards), "utf-8")
    assert passbomb("print", "--out", out, "--deck", deck, "--cards-only").status == 0
    fronts = pages(out.read_bytes())[0].text
    assert all(squeezed(card) in fronts for card in cards)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("猫", "U+732B"),
        ("What?,🙂", "U+1F642"),
        ("very " * 50, "long"),
        ("Eh?," + "a" * 1001, "long"),
    ],
)
def test_what_paper_cannot_set_is_refused_by_its_row(passbomb, out, tmp_path, row, cause):
    deck = tmp_path / "deck.csv"
    deck.write_text(f"category,card,answers\nasked,Fine?\nasked,{row}\n", "utf-8")
    status, _, err = passbomb("print", "--out", out, "--deck", deck)
    assert status == 2
    assert "row 3:" in err
    assert cause in err
    assert not out.exists()


def test_a_deck_is_never_overwritten(passbomb, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_bytes(b"famous,AB")
    assert passbomb("print", "--out", deck, "--deck", deck).status == 2
    assert deck.read_bytes() == b"famous,AB"


def test_a_missing_library_names_the_extra(passbomb, out, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("passbomb_tools.printing.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "fpdf", None)
    status, _, err = passbomb("print", "--out", out)
    assert status == 2
    assert "'print' extra" in err
