"""What every language folder's cards must be. `-k "[de]"` runs one language."""

import re
import unicodedata
from collections import Counter

import pytest

from passbomb.cards.categories import ASKED, ATTACHED, CATEGORIES, FAMOUS, ORIGINAL, SHAKEN
from passbomb.language import FALLBACK, installed
from passbomb_tools.decks.board_format import builtin_cards, encode_deck
from passbomb_tools.decks.fit import smallest_font
from passbomb_tools.decks.language_files import decks_of, read_toml
from passbomb_tools.lists.card_rules import fits, missing_letters
from passbomb_tools.lists.cards import Card
from passbomb_tools.printing.wording import wording_of
from passbomb_tools.proving import famous, shaken
from passbomb_tools.proving.check import check_builtin, identity
from passbomb_tools.proving.levels import FEWEST_FOR_A_CHILD, MEASURED, supply_of, with_levels
from passbomb_tools.proving.orthography import orthography
from passbomb_tools.proving.referee import spelled
from passbomb_tools.sources import language_folder

RUDE = re.compile(
    "ANAL|ANUS|ARS[CE]|ASS|COCK|CUM|CUNT|DICK|FAG|FC?UC?K|FCK|FIC?K|FOTZ|GEIL|HURE|KAC?K|KKK|KOT"
    "|NAZI|NEGER|NIG|PENIS|PISS|POO|PORN|RAPE|SEX|SHIT|SLUT|TIT|TWAT|WANK|WTF"
    "|^(AF|AH|BJ|BS|FK|FU|HH|HJ|KZ|MF|NS|SA|SS)$"
)


@pytest.fixture(params=installed())
def language(request):
    return request.param


@pytest.fixture
def deck(language):
    return builtin_cards(language)


@pytest.fixture
def every_card(language):
    return [card for name in decks_of(language) for card in builtin_cards(language, name)]


def of(deck, *categories):
    return [card for card in deck if card.category in categories]


def test_each_category_has_55_different_cards(language, deck):
    different = Counter(category for category, _ in {identity(card, language) for card in deck})
    assert different == Counter(card.category for card in deck) == dict.fromkeys(CATEGORIES, 55)


def test_the_files_are_exactly_what_the_board_reads(language):
    for name in decks_of(language):
        stored = (language_folder(language) / f"{name}.txt").read_bytes()
        assert stored == encode_deck(builtin_cards(language, name))
        assert unicodedata.is_normalized("NFC", stored.decode())


def test_everything_fits_the_screen(every_card):
    for card in every_card:
        assert fits(card.text, smallest_font()), card.text
        assert missing_letters(card.text + "".join(card.answers)) == "", card.text
        assert all(
            len(answer) <= 22 and fits(answer, smallest_font()) for answer in card.answers
        ), card.text


def test_letter_cards_are_capitals_and_show_nothing_rude(language, every_card):
    for card in of(every_card, ORIGINAL, FAMOUS, SHAKEN):
        assert card.text.isalpha()
        assert card.text == spelled(card.text, language)
        assert not RUDE.search(card.text), card.text


def test_the_answer_that_makes_a_player_safe_comes_first(language, deck):
    for card in of(deck, SHAKEN):
        assert shaken.uses_all_letters(card.text, spelled(card.answers[0], language)), card.text
    for card in of(deck, FAMOUS):
        assert sorted(famous.initials(card.answers[0], language)) == sorted(card.text), card.text


def test_compounds_are_closed_unless_the_language_takes_set_phrases(language, deck):
    phrases = [a for card in of(deck, ATTACHED) for a in card.answers if not a.isalpha()]
    assert bool(phrases) == orthography(language).set_phrases, phrases


def test_slurs_are_stored_by_their_sorted_letters(language):
    slurs = orthography(language).slurs
    assert slurs
    assert slurs == ["".join(sorted(spelled(slur, language))) for slur in slurs]


def test_paper_has_every_text(language):
    def keys(table):
        return {key: isinstance(text, dict) and keys(text) for key, text in table.items()}

    assert keys(read_toml(language, "paper")) == keys(read_toml(FALLBACK, "paper"))


def test_no_example_of_the_printed_rules_is_a_card(language, every_card):
    cards = {identity(card, language) for card in every_card}
    for category, (_, example) in wording_of(language).categories.items():
        text, *answers = re.split("[:?]", example)
        assert answers, f"an example begins with its card and a colon: {example}"
        assert identity(Card(category, text), language) not in cards, example


@pytest.mark.slow
def test_the_check_finds_no_fault_and_has_no_advice(language):
    for name in decks_of(language):
        report = check_builtin(language, name)
        assert report.language == language
        assert [text for _, text in report.faults + report.advice] == []


@pytest.mark.slow
def test_base_forms_alone_are_enough(language, every_card):
    """Stricter than the proof: no card leans on plurals, as ART does with "starts" on Bomb."""
    cards = of(every_card, *MEASURED)
    assert [card.text for card in cards if supply_of(card, language).base_forms < 25] == []


def test_no_famous_answer_begins_with_a_title(language, deck):
    names = [name for card in of(deck, FAMOUS) for name in card.answers]
    assert [name for name in names if famous.without_titles(name, language) != name] == []


def test_the_classic_deck_has_165_original_cards(language):
    assert Counter(card.category for card in builtin_cards(language, "classic")) == {ORIGINAL: 165}


def test_each_category_has_15_easy_and_15_hard_cards(deck):
    assert {card.level for card in deck} <= {"easy", "hard", ""}
    for category in CATEGORIES:
        levels = Counter(card.level for card in of(deck, category))
        assert min(levels["easy"], levels["hard"]) >= 15, category


@pytest.mark.slow
def test_measured_levels_follow_the_counts(language):
    for name in decks_of(language):
        cards = builtin_cards(language, name)
        assert cards == with_levels(cards, language)
        for card in of(cards, *MEASURED):
            assert card.level == "hard" or supply_of(card, language).everyday >= FEWEST_FOR_A_CHILD


def test_an_easy_shaken_card_has_ten_letters_at_most(deck):
    assert max(len(card.text) for card in of(deck, SHAKEN) if card.level == "easy") <= 10


def test_the_extra_deck_has_165_questions_and_junior_at_least_150(language, every_card):
    assert Counter(card.category for card in builtin_cards(language, "extra")) == {ASKED: 165}
    assert len([card for card in of(every_card, ASKED) if card.level != "hard"]) >= 150


def test_no_name_answers_more_than_three_famous_cards(deck):
    uses = Counter(name for card in of(deck, FAMOUS) for name in card.answers)
    assert [name for name in uses if uses[name] > 3] == []
