"""However a deck is saved, it gives the same cards."""

import codecs
import csv
import io
import unicodedata
from pathlib import Path

import pytest

from passbomb_tools.decks.reader import read_deck
from passbomb_tools.lists.cards import Card

SAMPLE = Path(__file__).with_name("samples") / "family.csv"
TEXT = SAMPLE.read_text(encoding="utf-8")
HEADER, *BODY = csv.reader(io.StringIO(TEXT))
CARDS = [
    Card("asked", "What is in Grandma's garden?", ("roses", "a gnome", "rhubarb")),
    Card("asked", "What is cold, sweet and sticky?", ("ice cream", "sorbet")),
    Card("asked", "Was gehört ins Frühstück?", ("Müsli", "Brötchen", "Käse")),
    Card("attached", "Straße", ("Straßenbahn", "Hauptstraße")),
    Card("attached", "Tea"),
    Card("famous", "NO", ("Neil Armstrong", "Oliver Twist")),
    Card("original", "NA", ("snake", "final", "China")),
    Card("original", "007"),
    Card("shaken", "TOPLERFWO", ("flowerpot", "power", "wolf")),
]
GERMAN = {"asked": "Gefragt", "attached": "ANGESETZT", "famous": "bekannt", "shaken": "GESCHÜTTELT"}


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(folder, content, name="deck.csv"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_deck(path)


def reordered(rows, *order):
    return [[row[column] for column in order] for row in rows]


LAYOUTS = {
    "plain": [HEADER, *BODY],
    "no header": BODY,
    "german": [["KATEGORIE", "Karte", "antworten"], *([GERMAN.get(c, c), *r] for c, *r in BODY)],
    "wordy header": [["Category:", "Card *", "Answers (optional)"], *BODY],
    "other order": reordered([HEADER, *BODY], 2, 0, 1),
    "no header, card first": reordered(BODY, 1, 0, 2),
    "no header, answers first": reordered(BODY, 2, 1, 0),
    "no header, numbered": [[str(number), *row] for number, row in enumerate(BODY, start=1)],
    "title": [["Our cards; class 4b, spring"], [], ["made by", "us"], HEADER, *BODY],
    "title that names a category": [["Original"], HEADER, *BODY],
    "title and no header": [["Our cards"], [], *BODY],
    "empty rows": [[], HEADER, ["", " ", ""], *BODY[:3], [], *BODY[3:], ["", "", ""]],
    "empty columns": [["", a, "", b, c, ""] for a, b, c in [HEADER, *BODY]],
    "own column": [["notes", *HEADER], *(["easy", *row] for row in BODY)],
    "spaces": [[f" {c.replace(' ', '  ')}\xa0\u200b" for c in row] for row in [HEADER, *BODY]],
    "line breaks": [[a, b.replace(" ", "\n"), c.replace(" | ", "\r\n")] for a, b, c in BODY],
    "answers side by side": [
        ["category", "card", "Answer 1", "Answer 2", "Answer 3"],
        *([a, b, *c.split("|")] for a, b, c in BODY),
    ],
    "two tables": [HEADER, *BODY[:4], *reordered([HEADER, *BODY[4:]], 1, 2, 0)],
    "header sorted into the cards": [*BODY[:5], HEADER, *BODY[5:]],
    "comments": [HEADER, ["# from Ben"], *BODY, ["```"]],
    "all in one column": [[line] for line in TEXT.splitlines()],
}
SAVES = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in (
            *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
            *("cp1252", "mac_roman"),
        )
    },
    "big-endian with BOM": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "decomposed": unicodedata.normalize("NFD", TEXT),
    "UTF-8 that Excel misread": TEXT.encode().decode("cp1252"),
    "CR": TEXT.replace("\n", "\r"),
    "CR CR LF": TEXT.replace("\n", "\r\r\n"),
    "no last newline": TEXT.rstrip(),
    "sep line": "sep=;\r\n" + as_csv([HEADER, *BODY], delimiter=";"),
    "sep line with a colon": "sep=:\n" + as_csv([HEADER, *BODY], delimiter=":"),
    "all quoted": as_csv([HEADER, *BODY], quoting=csv.QUOTE_ALL),
    "spaces around quotes": as_csv(BODY, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
}


def test_the_sample_gives_its_cards_with_their_rows():
    cards = read_deck(SAMPLE)
    assert cards == CARDS
    assert [card.row for card in cards] == list(range(2, 11))


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards(tmp_path, layout, delimiter):
    assert read(tmp_path, as_csv(LAYOUTS[layout], delimiter=delimiter)) == CARDS


@pytest.mark.parametrize("save", SAVES)
def test_every_way_of_saving_gives_the_same_cards(tmp_path, save):
    assert read(tmp_path, SAVES[save]) == CARDS


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("asked;Red, green, blue, or what?", "Red, green, blue, or what?"),
        ('asked\t"Boo" says who?', '"Boo" says who?'),
        ('asked,What is 12" long?', 'What is 12" long?'),
        ('asked,"""A"" , or B?"', '"A" , or B?'),
        ('original,="007"', "007"),
        ("attached,card", "card"),
        ("attached,famous", "famous"),
        ("attached,null", "null"),
        ("attached,Sil\xadbe", "Silbe"),
        ("asked,Wer sagt „Fuß“ für 5 €…", "Wer sagt „Fuß“ für 5 €…"),
        ("asked,“Who’s there?”".encode("cp1252"), "“Who’s there?”"),
    ],
)
def test_a_single_card_stays_as_typed(tmp_path, content, text):
    assert [(card.text, card.answers) for card in read(tmp_path, content)] == [(text, ())]


def test_rows_are_numbered_as_in_a_spreadsheet(tmp_path):
    cards = read(tmp_path, 'Title\n\ncategory,card\nasked,"Two\nlines?"\n,\nfamous,AB\n')
    assert [card.row for card in cards] == [4, 6]


def test_a_column_that_is_left_out_is_named(tmp_path, caplog):
    read(tmp_path, "category,card,hints\nfamous,AB,Anne Boleyn\n")
    assert "'hints'" in caplog.text
