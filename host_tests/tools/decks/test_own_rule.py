"""A deck brings its own rule: from the list to the toy's file, a CSV and paper."""

from pathlib import Path

import pytest

from host_tests.support import board_with
from host_tests.tools.decks.test_reader import read
from host_tests.tools.decks.test_reader_faults import refusal
from host_tests.tools.decks.test_reader_xlsx import workbook
from host_tests.tools.printing.reading import contains, pages, squeezed
from passbomb.cards.deck_scan import open_decks
from passbomb_tools.decks.board_format import encode_deck
from passbomb_tools.lists.cards import Card, csv_file
from passbomb_tools.printing.cards import HEIGHT, WIDTH
from passbomb_tools.printing.document import make_document
from passbomb_tools.web.in_browser import decks
from passbomb_tools.web.in_browser.toy_deck import ToyDeck

SAMPLE = Path(__file__).with_name("samples") / "deck-3.txt"
RULE = "Say it, in English"
DOG, CAT = Card("asked", "Hund", ("dog",)), Card("asked", "Katze", ("cat",))


@pytest.mark.parametrize(
    "content",
    [
        f"rule: {RULE}\nHund | dog\nKatze | cat",
        f"Hund;dog\nKatze;cat\nSpielregel : {RULE};",
        f"Regla: {RULE}\nword,translation\nHund,dog\nKatze,cat",
        f"Deutsch\tEnglisch\nregel:\t{RULE}\nHund\tdog\nKatze\tcat",
        f'category,card,answers\nrule,"{RULE}"\nasked,Hund,dog\nasked,Katze,cat',
        f"règle: {RULE}\nWoche 1\n1. Hund | dog\n2. Katze | cat",
    ],
)
def test_the_rule_is_no_card_and_each_card_has_it(tmp_path, content):
    cards = read(tmp_path, content)
    assert (cards, {card.rule for card in cards}) == ([DOG, CAT], {RULE})


@pytest.mark.parametrize(
    ("content", "count"),
    [("rule;Regel\nlaw;Gesetz", 2), ("1. Rule: no running\nWho?", 2), ("# rule: none\nWho?", 1)],
)
def test_a_word_to_learn_or_a_comment_is_no_rule(tmp_path, content, count):
    cards = read(tmp_path, content)
    assert [card.rule for card in cards] == [""] * count
    assert encode_deck(cards).startswith(b"# passbomb deck 1\n")


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("go " * 13 + "on", "the rule is too long"),
        ("W" * 20, "the rule is too long"),
        ("Я", "lacks"),
    ],
)
def test_a_rule_that_the_screen_cannot_show_is_a_fault(tmp_path, rule, fault):
    message = refusal(tmp_path, f"Who?\nrule: {rule}")
    assert ("row 2" in message, fault in message) == (True, True)


def test_each_sheet_has_its_own_unless_they_make_one_deck(tmp_path):
    book = workbook(A=[["rule: Rhyme"], ["dog"]], B=[["cat"]], C=[["rule: Mime"], ["hen"]])
    assert [card.rule for card in read(tmp_path, book)] == ["Rhyme", "", "Mime"]
    book = workbook(Asked=[["rule: Rhyme"], ["dog"]], Gefragt=[["rule: Mime"], ["hen"]])
    assert "sheet 'Gefragt': a deck has one rule" in refusal(tmp_path, book)


@pytest.mark.parametrize("rule", ['=1+1, "<b>" | {0}; why?', "go " * 13 + "o", "Rule: *all*"])
def test_it_stays_text_in_a_csv(tmp_path, rule):
    (card,) = read(tmp_path, csv_file([DOG.replace(rule=rule)]))
    assert (card, card.rule) == (DOG, rule)


def test_the_stored_form_is_written_as_it_is_read_and_opens_on_the_toy(tmp_path):
    stored = SAMPLE.read_bytes()
    assert encode_deck(read(tmp_path, stored)) == stored
    deck = open_decks(board_with({"decks/a.txt": stored}), ["decks/a.txt"])
    assert [deck.card("asked", number).text for number in range(2)] == ["der Hund", "die Katze"]
    assert (deck.counts["asked"], deck.counts["famous"]) == (2, 1)


@pytest.mark.parametrize("stored", [b"# passbomb deck 3", b"# passbomb deck 2\nrule\tRhyme\n"])
def test_the_toy_takes_a_rule_only_in_its_place(stored):
    assert open_decks(board_with({"decks/a.txt": stored}), ["decks/a.txt"]).unreadable


def test_a_build_with_a_rule_can_be_replaced(passbomb, tmp_path):
    for _ in range(2):
        assert passbomb("build", "--out", tmp_path / "out", "--deck", SAMPLE).status == 0
    assert (tmp_path / "out/decks/deck-3.txt").read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("rules", "left_out"), [(["Rhyme", "", "Rhyme", "Mime"], ["1", "3"]), (["", "Mime"], ["1"])]
)
def test_the_pages_one_deck_for_a_uf2_gives_no_card_anothers_rule(rules, left_out):
    board, cards = board_with({"decks/.keep": b""}), [DOG.replace(rule=rule) for rule in rules]
    for place, card in enumerate(cards):
        typed = {"file": "", "name": str(place), "text": "", "category": "asked", "place": place}
        decks.save(board, typed | {"isDeleted": False}, str(place), encode_deck([card]))
    assert [deck["count"] for deck in decks.listed(board)] == [1] * len(rules)
    joined = ToyDeck(board, most_bytes=1000)
    data, left = joined.file(), [one["name"] for one in joined.fates if one["fate"] != "goes_in"]
    assert (data, left) == (encode_deck([one for one in cards if one.rule == rules[0]]), left_out)


@pytest.mark.parametrize("rule", ["Rhyme", "Nenne ein Wort, das sich darauf reimt!!!", "Скажи"])
def test_on_paper_it_stands_in_place_of_askeds_title_and_rule(rule):
    cards = [DOG.replace(rule=rule), CAT, Card("famous", "AB", rule=rule)]
    fronts, backs = pages(make_document([], cards, "en", "a4", cards_only=True).pdf)
    frames = fronts.frames(WIDTH - 5, HEIGHT - 5)
    ruled, plain, famous = map(fronts.text_in, frames)
    assert ruled.replace("E1", "") == f"?{squeezed(rule)}Hund"
    assert ("Asked" in plain, "Anyanswer" in plain, "Famous" in famous) == (True,) * 3
    assert all(any(contains(frame, one.box) for frame in frames) for one in fronts.letters)
    assert (squeezed(rule) in backs.text.replace("?", ""), backs.text.count("Asked")) == (True, 1)
