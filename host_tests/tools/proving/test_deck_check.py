import sys

import pytest

from passbomb_tools.lists.cards import Card
from passbomb_tools.proving import check, words


@pytest.fixture
def without_word_lists(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    words.frequencies.cache_clear()


def test_check_passes_a_sound_deck_that_has_no_answers(passbomb, deck):
    status, out, _ = passbomb("deck", "check", deck("original,AN", "asked,What is green?"))
    assert status == 0
    assert "2 cards, no faults" in out
    assert "cannot prove" in out
    assert "Advice" not in out


def test_check_lists_every_kind_of_fault_with_its_row(passbomb, deck):
    rows = ["famous,AB", "oops,AB", "famous,ba", "attached," + "m" * 40, "original,XQZ"]
    status, out, _ = passbomb("deck", "check", deck(*rows, *["oops,CD"] * 30), "--language", "en")
    lines = out.splitlines()
    assert status == 1
    for row, fault in {
        3: "unknown",
        4: "as row 2",
        5: "too long",
        6: "too hard",
        36: "oops",
    }.items():
        assert any(f"row {row}:" in line and fault in line for line in lines)
    assert "row 2:" not in out
    assert "35 cards, 34 with faults" in out


def test_advice_does_not_fail_a_deck(passbomb, deck):
    status, out, _ = passbomb("deck", "check", deck("original,E"), "--language", "en")
    assert status == 0
    assert "row 2: original 'E'" in out


def test_check_exits_with_2_if_the_file_cannot_be_read(passbomb, tmp_path):
    assert passbomb("deck", "check", tmp_path / "missing.csv")[:2] == (2, "")


@pytest.mark.usefixtures("without_word_lists")
def test_without_the_extra_check_does_the_rest_and_says_so(passbomb, deck):
    status, out, _ = passbomb("deck", "check", deck("attached,sun", "attached,Sun"))
    assert status == 1
    assert "row 3: attached 'Sun': doubled" in out
    assert "Skipped" in out
    assert "'words' extra" in out


def test_without_a_file_check_takes_the_built_in_decks(passbomb, monkeypatch):
    def cards(language, _deck):
        return [Card("asked", "W" * 40 if language == "de" else f"What {_deck}?", row=2)]

    monkeypatch.setattr(check, "builtin_cards", cards)
    assert passbomb("deck", "check", "--language", "en").status == 0
    status, out, _ = passbomb("deck", "check")
    assert status == 1
    assert "'en': 1 card, no faults" in out
    assert "'de': 1 card, 1 with faults" in out


def test_a_classic_card_may_not_double_one_of_the_main_deck(monkeypatch):
    monkeypatch.setattr(check, "builtin_cards", lambda *_: [Card("original", "AN", row=2)])
    assert check.check_builtin("en").faults == []
    ((_, fault),) = check.check_builtin("en", "classic").faults
    assert "the same card is in cards.txt" in fault


@pytest.mark.parametrize(
    ("language", "solution"),
    [
        *(("en", word) for word in ("gingerbread", "grandmother")),
        *(("de", word) for word in ("Regenschirm", "Gartenzwerg", "Kinderwagen", "Geisterbahn")),
    ],
)
def test_a_slur_is_a_fault_in_a_built_in_deck_and_advice_in_your_own(
    passbomb, deck, monkeypatch, language, solution
):
    letters = "".join(sorted(solution.upper()))
    status, out, _ = passbomb("deck", "check", deck(f"shaken,{letters}"), "--language", language)
    assert status == 0
    assert "can spell a slur" in out
    monkeypatch.setattr(check, "builtin_cards", lambda *_: [Card("shaken", letters, row=2)])
    ((_, fault),) = check.check_builtin(language).faults
    assert fault.endswith("can spell a slur")


def test_a_slur_needs_each_of_its_letters_as_often_as_it_has_it(passbomb, deck):
    assert (
        "spell a slur" not in passbomb("deck", "check", deck("shaken,RGIFNENIPTR,fingerprint")).out
    )


@pytest.mark.parametrize(
    "rows",
    [
        ["asked,Che cosa si trova in cucina?", "attached,cane,pescecane", "original,GLI,figlio"],
        ["asked,O que você encontra na praia?,areia | conchas", "original,NHO,ninho"],
        ["asked,Vad finns i skogen?,träd | älg", "original,SJ,sjunga"],
        ["asked,Beth sydd yn yr ysgol?,athrawon | llyfrau | disgyblion", "original,LLW,llwy"],
    ],
    ids=["Italian", "Portuguese", "Swedish", "Welsh"],
)
def test_a_deck_in_none_of_our_languages_gets_a_note_and_no_faults(passbomb, deck, rows):
    status, out, _ = passbomb("deck", "check", deck(*rows))
    assert status == 0
    assert "the cards seem to be in none of English," in out
    assert "cannot prove" not in out


def test_a_family_s_own_words_do_not_make_a_deck_foreign(passbomb, deck):
    rows = ["asked,What does Grandpa Zorbo keep in his shed?,flibbet | rake", "original,XQZ"]
    status, out, _ = passbomb("deck", "check", deck(*rows, "asked,Was frisst Wuschel?,Gras"))
    assert status == 1
    assert "too hard" in out
