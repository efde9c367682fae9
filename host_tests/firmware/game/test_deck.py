import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.support import board_with
from passbomb.cards import choice
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.choice import NOT_OWN
from passbomb.cards.deck_format import HEADER
from passbomb.cards.deck_scan import open_decks
from passbomb.settings_text import parse
from passbomb_tools.decks.board_format import builtin_cards

# Version 1 of the format, as a board may hold it.
SAMPLE = (
    "# passbomb deck 1\n"
    "original\tÜCK\tBrücke | Glück\n"
    "asked\tWhat lives in Grandma's pond?\t\n"
    "asked\tNA\tyes\n"
).encode()


def own(data):
    return open_decks(board_with({"decks/own.txt": data}), ["decks/own.txt"])


def deck_paths(board, language, which, game="party"):
    settings, _ = parse(f"language = {language}\ndecks = {which}\ngame = {game}".encode())
    return choice.deck_paths(board, settings)


def every_card(deck):
    cards = [(name, deck.card(name, n)) for name in CATEGORIES for n in range(deck.counts[name])]
    return [(name, card.text, card.answers) for name, card in cards]


@pytest.mark.parametrize("data", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n\r\n")])
def test_a_version_1_deck_opens_whole(data):
    assert every_card(own(data)) == [
        ("original", "ÜCK", ("Brücke", "Glück")),
        ("asked", "What lives in Grandma's pond?", ()),
        ("asked", "NA", ("yes",)),
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_board_finds_every_built_in_card(language):
    board = board_with()
    deck = open_decks(board, deck_paths(board, language, "builtin"))
    assert every_card(deck) == [(c.category, c.text, c.answers) for c in builtin_cards(language)]


@pytest.mark.parametrize(("which", "asked"), [("all", 55 + 165 + 4), ("builtin", 55), ("own", 4)])
def test_own_decks_are_dealt_beside_or_instead(which, asked):
    board = board_with({"decks/a.txt": SAMPLE, "decks/b.txt": SAMPLE, "decks/b.txt.new": b"?"})
    deck = open_decks(board, deck_paths(board, "de", which))
    assert (deck.counts["asked"], deck.unreadable) == (asked, [])
    assert (deck.card("asked", asked - 1).text == "NA") == (which != "builtin")


@pytest.mark.parametrize(
    ("game", "files"), [("party", ["cards", "extra"]), ("classic", ["cards", "classic", "extra"])]
)
def test_all_is_every_deck_that_suits_the_game(game, files):
    paths = deck_paths(board_with({"decks/a.txt": SAMPLE}), "en", "all", game)
    assert paths == [*(f"passbomb/languages/en/{name}.txt" for name in files), "decks/a.txt"]


@given(st.sets(st.sampled_from([*choice.BUILTIN, "a", "own:all"]), min_size=1), st.booleans())
def test_any_choice_of_decks_is_written_so_that_it_reads_back(chosen, is_classic):
    board = board_with({"decks/a.txt": SAMPLE, "decks/all.txt": SAMPLE})
    settings, _ = parse(b"game = classic" * is_classic)
    settings.decks = choice.setting_for(board, settings, list(chosen))
    assert set(choice.chosen_decks(board, settings)) == chosen


@pytest.mark.parametrize(
    "data", [b"", b"\xff" * 9_000, SAMPLE.replace(b"deck 1", b"deck 9"), SAMPLE + b"sport\tgolf\n"]
)
def test_a_damaged_file_is_named_and_left_out(data):
    assert (own(data).unreadable, sum(own(data).counts.values())) == (["decks/own.txt"], 0)


pieces = st.sampled_from([b"\nasked\t", b"\t", b"\n", b" | ", b"\xc3"]) | st.binary(max_size=5)


@given(st.lists(pieces).map(b"".join))
def test_any_file_gives_cards_or_none(data):
    deck = own(HEADER + data)
    for number in range(deck.counts["asked"]):
        card = deck.card("asked", number)
        assert card is None or card.text.encode() in data


def test_ten_times_the_cards_take_ten_times_the_reading_once_and_no_more_per_card():
    def bytes_read(count):
        data = HEADER + b"\n" + b"".join(b"asked\tcard %05d\t\n" % n for n in range(count))
        board, reads = board_with({"d": data}), []
        really_open = board.open

        def counting_open(path, mode):
            file = really_open(path, mode)
            read = file.read
            file.read = lambda size: reads.append(size) or read(size)
            return file

        board.open = counting_open
        deck = open_decks(board, ["d"])
        scan = sum(reads)
        assert deck.card("asked", count - 1).text == f"card {count - 1:05}"
        return scan, sum(reads) - scan

    (small_scan, _), (large_scan, large_draw) = bytes_read(550), bytes_read(5_500)
    assert large_scan <= 10 * small_scan
    assert large_draw <= 64 * 18 + 512


def test_hidden_files_are_passed_over():
    board = board_with({"decks/picnic.txt": SAMPLE, "decks/._picnic.txt": b"\0\5\x16\7"})
    assert deck_paths(board, "en", "own") == ["decks/picnic.txt"]


@pytest.mark.parametrize("name", NOT_OWN)
def test_an_own_deck_that_is_called_like_a_word_of_the_setting_stays_playable(name):
    board = board_with({f"decks/{name}.txt": SAMPLE, "decks/other.txt": SAMPLE})
    assert deck_paths(board, "en", f"own:{name}") == [f"decks/{name}.txt"]
    assert f"decks/{name}.txt" in deck_paths(board, "en", "all")


@pytest.mark.parametrize(
    ("which", "dealt"),
    [
        ("extra", ["decks/extra"]),
        ("all, extra", ["en/cards", "en/extra", "decks/extra"]),
        ("builtin, own", ["en/cards", "decks/extra"]),
    ],
)
def test_an_own_deck_that_had_the_name_extra_first_still_answers_to_it(which, dealt):
    paths = deck_paths(board_with({"decks/extra.txt": SAMPLE}), "en", which)
    assert [path.removeprefix("passbomb/languages/")[:-4] for path in paths] == dealt
    assert deck_paths(board_with(), "en", "extra") == ["passbomb/languages/en/extra.txt"]
