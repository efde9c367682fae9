"""No file replaces another's deck, and each still updates its own."""

import pytest

from host_tests.tools.decks.test_reader_xlsx import workbook
from passbomb import settings_text
from passbomb_tools.decks.names import name_on_a_board
from passbomb_tools.decks.on_board import SOURCES_FILE
from passbomb_tools.deploy.bundle import board_files, program_files

LONG = "Vokabeln der Klasse 6b im Frühling 2026 Woche"
CUT = "vokabeln-der-klasse-6b-im-fruhling-2026-"


@pytest.fixture
def save(tmp_path):
    def write(name, *cards, **sheets):
        rows = {sheet.replace("_", " "): [[card]] for sheet, card in sheets.items()}
        path = tmp_path / name
        path.write_bytes(workbook(**rows) if sheets else "\n".join(cards).encode())
        return path

    return write


@pytest.fixture
def flash(passbomb):
    def run(*arguments):
        outcome = passbomb("flash", *arguments)
        assert outcome.status == 0, outcome.err

    return run


def decks(files):
    return {
        path[6:-4]: [line.split("\t")[1] for line in data.decode().splitlines()[1:]]
        for path, data in files.items()
        if path.startswith("decks/")
    }


def dealt(files):
    return settings_text.parse(files["settings.txt"])[0].decks


def as_1_2_0_left_it(name, *cards):
    deck = "# passbomb deck 1\n" + "".join(f"asked\t{card}\t\n" for card in cards)
    user = {f"decks/{name}.txt": deck.encode(), "settings.txt": f"decks = {name}\n".encode()}
    return program_files() | user


def test_sheets_and_the_values_of_a_column_become_decks(save):
    book = save("Words.xlsx", Week_1="dog", Week_2="cat", Famous="AB")
    table = save("quiz.csv", "deck,question", "Film,Who?", ",Why?", "Sport,How?", "film,When?")
    assert decks(board_files(decks=[book, table])) == {
        "week-1": ["dog"],
        "week-2": ["cat"],
        "words": ["AB"],
        "film": ["Who?", "Why?", "When?"],
        "sport": ["How?"],
    }


def test_a_workbook_with_one_sheet_is_called_like_its_file(save):
    files = board_files(decks=[save("Words.xlsx", Sheet1="dog")])
    assert (decks(files), SOURCES_FILE in files) == ({"words": ["dog"]}, False)


@pytest.mark.parametrize(
    ("name", "words"),
    [("Week 2", "week-2"), ("words", "week-1, week-2"), ("Words.xlsx", "week-1, week-2")],
)
def test_the_setting_takes_a_sheet_or_a_whole_file(passbomb, plug_in, save, name, words):
    book = save("Words.xlsx", Week_1="dog", Week_2="cat")
    assert dealt(board_files([f"decks={name}"], [book])) == words
    board = plug_in(board_files(decks=[book]))
    assert passbomb("config", f"decks={name}").status == 0
    assert dealt(board.files) == words


@pytest.mark.parametrize(("name", "left"), [("Week 2", ["week-1"]), ("Words.xlsx", [])])
def test_a_sheet_or_a_whole_file_is_removed(flash, plug_in, save, name, left):
    board = plug_in(board_files(decks=[save("Words.xlsx", Week_1="dog", Week_2="cat")]))
    flash("--remove-deck", name)
    assert list(decks(board.files)) == left


def test_two_files_with_like_sheets_keep_and_update_their_own(flash, plug_in, save):
    board = plug_in(board_files(decks=[save("4a.xlsx", Week_1="dog", Week_2="cat")]))
    flash("--deck", save("4b.xlsx", Week_1="hen", Week_3="cow"))
    flash("--deck", save("Week 3.csv", "fox"))
    flash("--deck", save("4a.xlsx", Week_2="rat", Week_4="bee"))
    flash("--deck", save("4b.xlsx", Week_1="owl", Week_3="cow"))
    assert decks(board.files) == {
        "week-2": ["rat"],
        "week-4": ["bee"],
        "4b-week-1": ["owl"],
        "week-3": ["cow"],
        "week-3-2": ["fox"],
    }
    flash("--remove-deck", "Week 3.csv")
    assert [name for name in decks(board.files) if "3" in name] == ["week-3"]


@pytest.mark.parametrize(
    "names", [(f"{LONG} 1", f"{LONG} 2"), ("Звери", "Птицы"), ("Урок 1", "Тема 1"), ("süß", "suss")]
)
def test_two_files_never_share_a_name(flash, plug_in, save, names):
    board = plug_in(program_files())
    for name, card in zip((*names, names[0]), ("dog", "cat", "hen"), strict=True):
        flash("--deck", save(f"{name}.csv", card))
    assert sorted(decks(board.files).values()) == [["cat"], ["hen"]]
    flash("--remove-deck", f"{names[0]}.csv")
    assert list(decks(board.files).values()) == [["cat"]]


def test_a_long_name_keeps_its_end():
    name = name_on_a_board(f"{LONG} 12")
    assert (len(name) <= 40, name.startswith("vokabeln"), "woche-12" in name) == (True,) * 3


@pytest.mark.parametrize(("file", "other", "name"), [(LONG, f"{LONG} 2", CUT), ("Я", "Ю", "own")])
def test_a_deck_that_1_2_0_misnamed_is_updated_by_its_file_alone(
    flash, plug_in, save, file, other, name
):
    board = plug_in(as_1_2_0_left_it(name, "dog", "cat", "hen"))
    flash("--deck", save(f"{other}.csv", "dog", "fox", "owl"))
    flash("--deck", save(f"{file}.csv", "dog", "cat", "cow"))
    assert decks(board.files)[name] == ["dog", "cat", "cow"]
    flash("--deck", save(f"{file}.csv", "bee"))
    assert sorted(decks(board.files).values()) == [["bee"], ["dog", "fox", "owl"]]
    assert dealt(board.files) == name


def test_a_workbook_that_was_one_deck_becomes_several_and_is_still_dealt(flash, plug_in, save):
    board = plug_in(as_1_2_0_left_it("words", "dog"))
    flash("--deck", save("Words.xlsx", Week_1="dog", Week_2="cat"))
    assert decks(board.files) == {"week-1": ["dog"], "week-2": ["cat"]}
    assert dealt(board.files) == "week-1, week-2"


def test_the_stored_form_of_the_list_of_sources(flash, plug_in, save):
    stored = {SOURCES_FILE: "# passbomb deck sources 1\nweek-1\twörter-4b\n".encode()}
    board = plug_in(as_1_2_0_left_it("week-1", "dog") | stored)
    flash("--deck", save("Wörter 4b.csv", "deck,card", "Week 1,cat"))
    assert decks(board.files) == {"week-1": ["cat"]}
    assert board.files[SOURCES_FILE] == stored[SOURCES_FILE]


@pytest.mark.parametrize(
    ("setting", "card", "reason"),
    [
        ("game=junior", "attached,house,", "no card for categories=asked and difficulty=easy"),
        ("game=junior", "asked,What is a quark?,hard", "no card for categories=asked and"),
        ("decks=builtin", "asked,What is green?,", "with decks=builtin"),
        ("game=junior", "asked,What is green?,", ""),
    ],
)
@pytest.mark.parametrize("command", ["flash", "build"])
def test_a_deck_that_the_toy_would_never_deal_is_named(
    passbomb, plug_in, tmp_path, caplog, command, setting, card, reason
):
    plug_in()
    (deck := tmp_path / "ours.csv").write_text(f"category,card,level\n{card}\n")
    out = ["--out", tmp_path / "board"] if command == "build" else []
    outcome = passbomb(command, "--set", setting, "--deck", deck, *out)
    said = outcome.err + caplog.text
    assert outcome.status == 0
    assert ("The deck ours is not dealt" in said) == bool(reason)
    assert reason in said
