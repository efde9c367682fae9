import sys
import unicodedata

import pytest

from passbomb.cards.categories import CATEGORIES
from passbomb.game import letters
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.errors import UserError
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving import shaken, words
from passbomb_tools.proving.compounds import is_compound_of
from passbomb_tools.proving.language import guess_language, is_foreign
from passbomb_tools.proving.proof import prove
from passbomb_tools.proving.words import word_list

pytestmark = pytest.mark.slow


def card(category, text, answers=""):
    return Card(category, text, tuple(filter(None, answers.split(", "))))


def problems(bad, language, proven):
    return [finding.problem for finding in prove([bad], language) if finding.proven == proven]


@pytest.mark.parametrize(
    ("language", "bad", "problem"),
    [
        ("en", card("original", "QXZ"), "too hard: 0 common English words on Tick-Tack, where 25"),
        ("en", card("original", "WH"), "English words on Tick,"),
        ("en", card("original", "ABLY"), "English words on Bomb,"),
        ("de", card("original", "PFL", "Apfel"), '"Apfel" is invalid'),
        ("en", card("original", "?!"), "has no letters"),
        ("en", card("shaken", "ZZUBBUZZ"), "too hard: 1 common English word of 4 or more"),
        ("de", card("shaken", "PEISBTETRL", "Speise"), "needs 2 of S and the card has 1"),
        ("de", card("shaken", "PEISBTETRL", "Eis"), "at least 4 letters"),
        ("de", card("attached", "Hase", "Phase"), '"Phase" is no compound'),
        ("de", card("attached", "Hase", "Hasen"), '"Hasen" is no compound'),
        ("en", card("attached", "rain", "train"), '"train" is no compound'),
        ("en", card("attached", "rain", "umbrella"), '"umbrella" does not contain "rain"'),
        ("en", card("famous", "PT", "Harry Potter"), "no first name with P or T"),
        ("de", card("famous", "OP", "Özlem Türeci"), "no first name with O or P"),
        ("de", card("original", "AR", "Bär"), '"Bär" is invalid'),
        ("en", card("famous", "ABC"), "two letters"),
        ("en", card("famous", "07"), "two letters"),
    ],
)
def test_a_proven_fault(language, bad, problem):
    assert problem in "\n".join(problems(bad, language, proven=True))


@pytest.mark.parametrize(
    ("language", "bad", "problem"),
    [
        ("en", card("asked", "What is blue?", "sky"), "1 sample answer; built-in cards have 5"),
        ("en", card("asked", "What is blue?", "sky, Sky"), "same answer twice"),
        ("en", card("original", "E"), "has 1 letter; 2 to 4"),
        ("en", card("original", "AND", "panda, zorpand"), 'do not know "zorpand"'),
        ("en", card("original", "AND", "hand, hands"), "forms of one word"),
        (
            "en",
            card("original", "AND", "hand, band, sand, land, wand, panda"),
            "1 sample answer for Bomb; built-in cards have 4",
        ),
        ("en", card("shaken", "TNALPES"), "has 7 letters; 8 to 16"),
        ("en", card("shaken", "WATERMELON"), "reads as a word"),
        ("en", card("shaken", "EOMNEWLART", "lemon"), "no solution"),
        ("en", card("shaken", "WETARLEMON", "watermelon"), "6 letters stand where"),
        ("en", card("shaken", "MELONWATER", "watermelon"), "MEL is a piece of the solution"),
        ("en", card("shaken", "NOLEMRETAW", "watermelon"), "NOL is a piece of the solution"),
        ("en", card("shaken", "TNPEAHLE", "elephant"), 'cannot split the solution "elephant"'),
        ("en", card("attached", "xylophone"), "may be too hard: 0 likely English compounds"),
        ("en", card("attached", "rain", "rainbanana"), 'do not know "rainbanana"'),
        ("en", card("attached", "rain", "training"), '"training" may be no compound'),
        ("en", card("attached", "home", "homeless"), '"homeless" may be no compound'),
        ("de", card("attached", "Hase", "Mondphase"), '"Mondphase" may be no compound'),
        ("en", card("attached", "rain", "coat"), "half a compound"),
        ("en", card("attached", "rain", "raincoat, raincoats"), "forms of one word"),
        ("en", card("famous", "HP", "Peter Pan, Homer"), "no name with both initials"),
        ("en", card("famous", "DV", "Darth Vader"), "no name with both initials"),
        ("en", card("famous", "SH", "Santa Claus"), "begins with a title"),
    ],
)
def test_advice_does_not_fail_a_card(language, bad, problem):
    assert problems(bad, language, proven=True) == []
    assert problem in "\n".join(problems(bad, language, proven=False))


@pytest.mark.parametrize(
    ("language", "good"),
    [
        ("de", card("original", "ART")),
        ("de", card("original", "ass", "Straße, Tasse")),
        ("de", card("original", unicodedata.normalize("NFD", "ÜCK"), "Brücke")),
        ("de", card("original", "LAN", "Plan, Planet")),
        ("de", card("attached", "Hase", "Hasenfell, Osterhase, Angsthase, Hasenjagd")),
        ("de", card("attached", "Fuß", "FUSSBALL, barfuß")),
        ("en", card("attached", "ice", "ice cream, ice-cold")),
        ("en", card("attached", "snow")),
        ("en", card("attached", "light", "headlights")),
        ("en", card("original", "FE", "café")),
        ("en", card("famous", "ez", "Émile Zola, Queen Elizabeth")),
        ("en", card("famous", "MP", "Mary Poppins, Paul")),
        ("en", card("original", "ÜCK")),  # a German card in an English deck
        ("en", card("original", "PF", "Apfel, Pferd")),
    ],
)
def test_a_family_card_lacks_only_answers(language, good):
    (finding,) = prove([good], language)
    assert not finding.proven
    assert "built-in cards have" in finding.problem  # `deck check` hides advice with these words


@pytest.mark.parametrize(
    ("word", "compound"),
    [("Schule", "Schulbus"), ("Huhn", "Hühnerei"), ("Maus", "Mäusefalle"), ("Ball", "Fußballfeld")],
)
def test_german_compounds_bend_and_link_their_parts(word, compound):
    assert is_compound_of(word, compound, word_list("de"))


def test_forms_of_a_word_count_once():
    german = word_list("de")
    assert len({german.lemma(form) for form in ("Spiele", "spielen", "Spiel", "gespielt")}) == 1
    assert german.lemma("Dach") == german.lemma("Dächer")
    forms = list(german.with_run("QUA", letters.TICK))
    assert len({word.lemma for word in forms}) < len(forms)


def test_the_threshold_counts_lemmas_and_not_forms():
    english = word_list("en")
    assert len(list(english.with_run("EEN", letters.BOMB))) >= 25
    assert "too hard: 22" in problems(card("original", "EEN"), "en", proven=True)[0]


@pytest.mark.parametrize(
    ("language", "kept", "junk"),
    [
        ("en", {"ECHO", "KEG", "WENT"}, {"BBC", "HTML", "FFS", "XIII", "WALT", "HANOI"}),
        ("de", {"FUSSBALL", "STRASSE", "HUND"}, {"ADAC", "ZDF", "NASA", "ZZGL", "SPACE"}),
        ("de", {"KUCHEN", "MILCH", "HAND"}, {"PETER", "BERLIN", "RAINER", "TRIER"}),
    ],
)
def test_junk_is_not_common(language, kept, junk):
    common = {word.spelling for word in word_list(language).common}
    assert common & (kept | junk) == kept


@pytest.mark.parametrize("text", ["E", "TZ", "ÜCK", "SCHL", "UNGEN", "PEISBTETRL", "SSSEEAÄTR"])
def test_the_indexes_find_what_a_scan_finds(text):
    german = word_list("de")
    for face in letters.FACES:
        scanned = [w for w in german.common if text in w.spelling]
        fitting = [w for w in scanned if letters.fits_original(text, w.spelling, face)]
        assert list(german.with_run(text, face)) == fitting
    candidates = [w for w in german.common if len(w.spelling) >= 4 and set(w.spelling) <= set(text)]
    made = [w for w in candidates if not shaken.letters_not_on_card(text, w.spelling)]
    assert list(german.made_from(text)) == made


@pytest.mark.parametrize("language", words.with_word_lists())
@pytest.mark.parametrize("category", [c for c in CATEGORIES if c != "famous"])
def test_one_category_tells_the_language_even_without_answers(language, category):
    cards = [c for c in builtin_cards(language) if c.category == category]
    assert guess_language(cards) == language
    assert not is_foreign(cards)
    assert guess_language([c.replace(answers=()) for c in cards]) == language


def test_no_cards_count_as_english():
    assert guess_language([]) == "en"


def test_an_unknown_language_is_named():
    with pytest.raises(UserError, match="No word list for 'xx'"):
        prove([card("original", "AN")], "xx")


@pytest.mark.parametrize("missing", ["wordfreq", "simplemma.strategies"])
def test_missing_lists_name_the_extra(monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    words.frequencies.cache_clear()
    with pytest.raises(UserError, match="'words' extra"):
        words.WordList("en")
