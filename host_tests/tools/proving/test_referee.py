import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from passbomb.game.letters import BOMB, FACES, TICK
from passbomb.language import installed
from passbomb_tools.proving.referee import judge_original, judge_shaken
from passbomb_tools.sources import screen_texts

VALID, INVALID, WRONG_INPUT = 0, 1, 2
SCRAMBLE = "PEISBTETRL"
SPELLINGS = st.text("ABÄ", min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("word", "allowed"),
    [
        ("Karte", "tick tick-tack bomb"),
        ("Marter", "tick tick-tack bomb"),
        ("Scharte", "tick tick-tack bomb"),
        ("Artikel", "tick-tack bomb"),
        ("Bart", "tick tick-tack"),
        ("Start", "tick tick-tack"),
        ("Fahrt", ""),
        ("Vorrat", ""),
        ("Art", "tick-tack"),
        ("Artenvielfaltskarte", "tick tick-tack bomb"),  # one permitted occurrence is enough
        ("Startbart", "tick tick-tack bomb"),
    ],
)
@pytest.mark.parametrize("face", FACES)
def test_original_on_each_face(passbomb, word, allowed, face):
    status, out, _ = passbomb("judge", "original", "ART", word, "--die", face)
    assert (status, out.split(":")[0]) == (
        (VALID, "Valid") if face in allowed.split() else (INVALID, "Invalid")
    )


@pytest.mark.parametrize("word", ["Seil", "Beil", "Brett", "Erbe", "Rebe", "Spiel", "Reise"])
def test_a_shorter_shaken_word_is_valid_but_not_safe(passbomb, word):
    status, out, _ = passbomb("judge", "shaken", SCRAMBLE, word)
    assert status == VALID
    assert "safe" not in out


@pytest.mark.parametrize("word", ["Brettspiel", "Spielbrett"])
def test_all_letters_make_the_player_safe(passbomb, word):
    status, out, _ = passbomb("judge", "shaken", SCRAMBLE, word)
    assert status == VALID
    assert "safe" in out


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["shaken", SCRAMBLE, "Speise"], "needs 2 of S and the card has 1"),
        (["shaken", SCRAMBLE, "Brettspiele"], "needs 3 of E and the card has 2"),
        (["shaken", SCRAMBLE, "Salto"], "the card has no A; the card has no O"),
        (["shaken", SCRAMBLE, "Eis"], "at least 4 letters, not 3"),
        (["shaken", "SIE", "Eis"], "at least 4 letters"),
        (["shaken", "BAREN", "Bären", "--language", "de"], "no Ä"),
        (["original", "ART", "Fahrt"], "together and in order"),
        (["original", "ART", "Artikel", "--die", "tick"], "only at the start"),
        (["original", "ART", "Bart", "--die", "bomb"], "only at the end"),
    ],
)
def test_an_invalid_word_gets_its_reason(passbomb, arguments, reason):
    status, out, _ = passbomb("judge", *arguments)
    assert status == INVALID
    assert reason in out
    assert "safe" not in out
    assert "letters only, not whether it is a word" in out


@pytest.mark.parametrize("arguments", [["shaken", "EFASTRIN"], ["original", "SAFE"]])
def test_the_word_safe_is_not_echoed(passbomb, arguments):
    status, out, _ = passbomb("judge", *arguments, "safe")
    assert status == VALID
    assert "safe" not in out.lower()


@pytest.mark.parametrize(
    "arguments",
    [
        ["original", "ART", "Art"],  # only Tick-Tack, the default, allows this
        ["ORIGINAL", "art", "KARTE", "--die", "Tick"],
        ["original", "ÜCK", unicodedata.normalize("NFD", "Brücke")],
        ["original", unicodedata.normalize("NFD", "ück"), "BRÜCKE"],
        ["original", "ASS", "Straße"],
        ["original", "Aß", "Tasse"],
        ["original", "ASS", "STRAẞE"],
        ["original", "ART", "Artikel", "--die", "Bombe"],
        ["original", "ART", "Artikel", "--die", "bumm"],
        ["original", "ART", "Art", "--die", "Tick Tack"],
        ["original", "MAI", " E-Mail "],
        ["Geschüttelt", "LLABSSUF", "Fußball"],
        ["geschuettelt", SCRAMBLE, "seil"],
        [unicodedata.normalize("NFD", "GESCHÜTTELT"), "P E I S B T E T R L", "Seil"],
    ],
)
def test_any_way_to_type_it(passbomb, arguments):
    assert passbomb("judge", *arguments).status == VALID


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["asked", "What", "sky"], "the table decides"),
        (["famous", "ABC", "Anna"], "two letters"),
        (["famous", "AB", "Anna", "--die", "tick"], "Leave out --die"),
        (["original", "ART", "Karte", "--language", "xx"], "xx"),
        (["original", "ART", "Karte", "--die", "tock"], "no face 'tock'"),
        (["original", "ART", "Karte", "--die", ""], "no face ''"),
        (["shaken", SCRAMBLE, "Seil", "--die", "tick"], "Leave out --die"),
        (["original", "", "Karte"], "card has no letters"),
        (["shaken", SCRAMBLE, " - "], "word has no letters"),
        (["original", "ART", "K4rte"], "'4'"),
        (["original", "ART", "Karte" * 100], "limit is 200"),
        (["original", "ART"], "Missing argument"),
    ],
)
def test_wrong_input_names_its_cause(passbomb, arguments, cause):
    status, out, err = passbomb("judge", *arguments)
    assert (status, out) == (WRONG_INPUT, "")
    assert cause in err


@given(card=SPELLINGS.map(lambda text: text[:2]), word=SPELLINGS, face=st.sampled_from(FACES))
def test_original_agrees_with_trying_every_place(card, word, face):
    places = {place for place in range(len(word)) if word.startswith(card, place)}
    forbidden = {TICK: 0, BOMB: len(word) - len(card)}.get(face)
    assert judge_original(card, word.lower(), face).valid == bool(places - {forbidden})


@given(card=SPELLINGS, word=SPELLINGS)
def test_shaken_agrees_with_counting_letters(card, word):
    valid = len(word) >= 4 and all(word.count(letter) <= card.count(letter) for letter in word)
    verdict = judge_shaken(card, word.lower())
    assert verdict.valid == valid
    assert ("safe" in verdict.reason) == (valid and len(word) == len(card))


def test_judging_needs_no_word_lists():
    script = (
        "import sys; sys.modules.update(wordfreq=None, simplemma=None)\n"
        "from passbomb_tools.cli import main; main(['judge', 'original', 'ART', 'Karte'])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout[:6]) == (VALID, "Valid:")
    assert "Advice" not in done.stdout


@pytest.mark.parametrize(
    ("card", "name", "status", "reason"),
    [
        ("MP", "Paul", VALID, "starts with P"),
        ("MP", "Marianne", VALID, "starts with M"),
        ("MP", "Mickey Mouse", VALID, "starts with M"),
        ("MP", "Mary Poppins", VALID, "safe"),
        ("pm", "mary  poppins", VALID, "safe"),
        ("VG", "Vincent van Gogh", VALID, "safe"),
        ("RX", "R2-D2", VALID, "starts with R"),
        ("PX", "Prince", VALID, "starts with P"),
        ("IN", "Sir Isaac Newton", VALID, "safe"),
        ("MP", "Harry Potter", INVALID, "neither M nor P"),
        ("SH", "Santa Claus", INVALID, "title"),
        ("FX", "Frau Holle", INVALID, "title"),
    ],
)
def test_famous(passbomb, card, name, status, reason):
    done = passbomb("judge", "famous", card, name)
    assert done.status == status
    assert reason in done.out
    assert ("safe" in done.out) == (reason == "safe")
    assert "several" not in done.out


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["Hase", "Hasenfell"], VALID, "and more"),
        (["Hase", "Plüschhase"], VALID, "and more"),
        (["Ball", "Fußballfeld"], VALID, "and more"),
        (["ice", "ice cream"], VALID, "and more"),
        (["shirt", "T-shirt"], VALID, "and more"),
        (["Schule", "Schulbus"], VALID, "changed form"),
        (["Huhn", "Hühnerei", "--language", "de"], VALID, "as German compounds"),
        (["fire", "first", "--language", "en"], INVALID, "does not have"),
        (["Hase", "Kaninchenfell"], INVALID, "does not have"),
        (["Hase", "Hase"], INVALID, "too short"),
        (["Hase", "Phase"], INVALID, "too short"),
        (["Hase", "Hasen"], INVALID, "too short"),
        (["Kind", "Kinder"], INVALID, "too short"),
        (["rain", "training"], INVALID, "too short"),
    ],
)
def test_attached(passbomb, arguments, status, reason):
    done = passbomb("judge", "attached", *arguments)
    assert done.status == status
    assert reason in done.out


@pytest.mark.parametrize(
    ("arguments", "statuses"),
    [
        (["original", "AFE", "Café"], (VALID, VALID, VALID)),
        (["shaken", "NERAB", "Bären"], (2, VALID, INVALID)),
        (["famous", "EZ", "Émile Zola"], (VALID, VALID, VALID)),
        (["attached", "cafe", "Eiscafé"], (VALID, VALID, VALID)),
    ],
)
def test_the_language_says_which_accents_count(passbomb, arguments, statuses):
    options = ([], ["--language", "en"], ["--language", "DE"])
    outcomes = [passbomb("judge", *arguments, *option) for option in options]
    assert tuple(done.status for done in outcomes) == statuses
    assert all(("--language" in done.err) == (done.status == 2) for done in outcomes)


@pytest.mark.parametrize("language", installed())
def test_categories_and_faces_have_their_names_in_every_language(passbomb, language):
    names = screen_texts(language)
    for category, reason in {"attached": "too short", "famous": "with A", "shaken": "4"}.items():
        assert reason in passbomb("judge", names[category], "AB", "ab").out
    for face in FACES:
        out = passbomb("judge", names["original"], "AB", "cabin", "--die", names[face]).out
        assert f"{face.title()} " in out


def test_several_words_keep_their_status_and_get_a_remark(passbomb):
    status, out, _ = passbomb("judge", "shaken", SCRAMBLE, "Eis Brett")
    assert status == VALID
    assert "several words (2)" in out
    assert "not whether they go together" in out
    assert "several" not in passbomb("judge", "original", "MAI", " E-Mail ").out


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["Brettspiel"], "the word lists know it"),
        (["Brettspiel", "--language", "de"], "the German word lists know it"),
        (["Brettspiel", "--language", "en"], "the English word lists do not know it"),
        (["Tbelp"], "the word lists do not know it"),
    ],
)
def test_the_lists_advise_and_leave_the_status_alone(passbomb, arguments, advice):
    status, out, _ = passbomb("judge", "shaken", SCRAMBLE, *arguments)
    assert status == VALID
    assert advice in out
