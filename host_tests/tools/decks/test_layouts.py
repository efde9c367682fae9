"""Lists as people lay them out, and files that are easily misread."""

import io
import re
import tomllib

import openpyxl
import pytest

from host_tests.tools.decks.test_reader import as_csv, read
from host_tests.tools.decks.test_reader_faults import refusal
from host_tests.tools.decks.test_reader_xlsx import workbook
from passbomb.cards.categories import CATEGORIES
from passbomb.settings.table import LANGUAGES
from passbomb_tools.decks.board_format import builtin_cards
from passbomb_tools.decks.reader import examine_deck
from passbomb_tools.lists.cards import Card, csv_file
from passbomb_tools.sources import language_folder, screen_texts

ONE, TWO = "What is hot, round or loud?", "Things in a shed"
ASKED = [Card("asked", ONE), Card("asked", TWO)]
MIXED = [*ASKED, Card("attached", "moon"), Card("attached", "card")]
LAYOUTS = {
    "one a line": ([[ONE], [TWO]], ASKED),
    "numbered lines": ([["1. " + ONE], ["2) " + TWO]], ASKED),
    "bullets": ([["- " + ONE], ["• " + TWO]], ASKED),
    "one headed column": ([["Questions"], [ONE], [TWO]], ASKED),
    "question and answers": (
        [["Nr", "Vraag", "Antwoorden"], ["1", ONE, "sun | drum"]],
        [Card("asked", ONE, ("sun", "drum"))],
    ),
    "answers beside questions": ([[ONE, "sun | drum"]], [Card("asked", ONE, ("sun", "drum"))]),
    "sections": (
        [["Ours"], ["Asked:"], [ONE], [TWO], [], ["## Angesetzt"], ["moon"], ["card"]],
        MIXED,
    ),
    "a category before each": (
        [[f"{card.category}: {card.text}"] for card in MIXED],
        MIXED,
    ),
    "a column each": ([["Asked", "Attached"], [ONE, "moon"], [TWO, "card"]], MIXED),
    "a column each, with answers": (
        [["Spring"], ["Quiz", "Réponses", "Composé"], [ONE, "sun | drum", "moon"]],
        [Card("asked", ONE, ("sun", "drum")), Card("attached", "moon")],
    ),
    "merged cells, saved": (
        [["category", "card"], ["asked", ONE], ["", TWO], ["attached", "moon"], ["", "card"]],
        MIXED,
    ),
    "numbered rows": ([[f"{n}.", c.category, c.text] for n, c in enumerate(MIXED, 1)], MIXED),
    "a name first": ([[f"Class {n}b", c.category, c.text] for n, c in enumerate(MIXED)], MIXED),
    "answers with commas": (
        [
            ["category", "card", "answers"],
            ["attached", "moon", "moonlight, full moon; 1,000 moons"],
        ],
        [Card("attached", "moon", ("moonlight", "full moon", "1,000 moons"))],
    ),
    "levels": (
        [["Kategorie", "Karte", "Stufe"], ["asked", ONE, "Leicht"], ["asked", TWO, "difícil"]],
        [Card("asked", ONE, level="easy"), Card("asked", TWO, level="hard")],
    ),
}
SAVES = {
    "commas": as_csv,
    "semicolons": lambda rows: as_csv(rows, delimiter=";").encode("cp1252"),
    "tabs": lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
    "xlsx": lambda rows: workbook(Sheet1=[[cell or None for cell in row] for row in rows]),
}
SLOW_XLSX = pytest.param("xlsx", marks=pytest.mark.slow)  # each starts a process


@pytest.mark.parametrize("save", ["commas", "semicolons", "tabs", SLOW_XLSX])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_reads_alike_however_it_is_saved(tmp_path, layout, save):
    rows, cards = LAYOUTS[layout]
    assert read(tmp_path, SAVES[save](rows)) == cards


@pytest.mark.parametrize(
    "text",
    [
        "Asked:\nWho?;Al | Bo\nFamous:\nAB\n",
        "```\nAsked,Answers,Famous\nWho?,Al | Bo,AB\n```",
        "| category | card | answers |\n|---|:-:|\n| asked | Who? | Al \\| Bo |\n| famous | AB |",
        "# passbomb deck 2\nasked\tWho?\tAl | Bo\nfamous\tAB\t\teasy\n",
    ],
)
def test_text_from_a_chat_or_from_the_board(tmp_path, text):
    cards = [(card.category, card.text, card.answers) for card in read(tmp_path, text)]
    assert cards == [("asked", "Who?", ("Al", "Bo")), ("famous", "AB", ())]


@pytest.mark.parametrize(
    ("rows", "header", "cards"),
    [
        (["Pets;dog;Hund", "Pets;cat;Katze"], "notes, card, answers", ["dog", "cat"]),
        (["2/3/26 9:14,Al,Who?", "2/3/26 9:20,Bo,Why?"], "notes, notes, card", ["Who?", "Why?"]),
        (["A?,B?", "C?,D?", ",E?", ",F?"], "card, card", ["A?", "C?", "B?", "D?", "E?", "F?"]),
        (["Who?\tWer?", "Why?\tWarum?"], "card, answers", ["Who?", "Why?"]),
    ],
)
def test_asking_shows_the_first_rows_and_a_header_that_then_reads(tmp_path, rows, header, cards):
    question, *shown = refusal(tmp_path, "\n".join(rows)).splitlines()
    assert question.endswith(header)
    assert [cell.strip() for cell in shown[0].split("|")] == re.split("[;,\t]", rows[0])
    assert [card.text for card in read(tmp_path, "\n".join([header, *rows]))] == cards


def test_a_sheet_that_asks_is_named(tmp_path):
    book = workbook(Cards=[[ONE]], Scores=[["Team", "Round 1"], ["Owls", 3]])
    assert re.search("sheet 'Scores', row 1: .*hide it", refusal(tmp_path, book), re.DOTALL)


@pytest.mark.parametrize(
    ("bold", "cards"), [("A1 B1 A3", ["dog", "egg", "pie"]), ("A1 A2 A3 A4 A5", None)]
)
def test_bold_rows_are_headings_unless_most_are_bold(tmp_path, bold, cards):
    rows = [["Ours", "Theirs"], ["dog", "Hund"], ["Food"], ["egg", "Ei"], ["pie", "Torte"]]

    def embolden(book):
        for place in bold.split():
            book.active[place].font = openpyxl.styles.Font(bold=True)

    found = read(tmp_path, edited(workbook(Cards=rows), embolden))
    assert [card.text for card in found] == (cards or [row[0] for row in rows])


def test_a_sheet_for_each_category_with_or_without_a_header(tmp_path):
    book = workbook(Gefragt=[["Karte"], [ONE], [TWO]], Attached=[["moon"], ["card"]])
    assert read(tmp_path, book) == MIXED


def edited(book, change):
    loaded, data = openpyxl.load_workbook(io.BytesIO(book)), io.BytesIO()
    change(loaded)
    loaded.save(data)
    return data.getvalue()


def test_a_merged_category_counts_for_each_of_its_rows(tmp_path, caplog):
    book = workbook(Cards=[["asked", ONE], [None, TWO], ["attached", "moon"], ["attached", "card"]])
    assert read(tmp_path, edited(book, lambda loaded: loaded.active.merge_cells("A1:A2"))) == MIXED
    assert "row 2: no category is given, so the one above counts" in caplog.text


@pytest.mark.parametrize(
    "tally",
    [
        [["asked", 2], ["attached", 0]],
        [["category", "count"], ["asked", 2]],
        [["Asked", "Famous"], [2, 0]],
    ],
)
def test_a_hidden_sheet_and_one_that_counts_are_left_out_with_a_note(tmp_path, tally, caplog):
    book = workbook(Cards=[["asked", ONE], ["asked", TWO]], Count=tally, Old=[["asked", "Who?"]])
    book = edited(book, lambda loaded: setattr(loaded["Old"], "sheet_state", "hidden"))
    assert read(tmp_path, book) == ASKED
    assert "'Count' only counts" in caplog.text
    assert "'Old' is hidden" in caplog.text


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (f"{ONE}\n{TWO}", "taken as Asked"),
        ("Spring\ncategory,card\nfamous,AB", "row 1: read as a title"),
        ("famous,AB\n# famous later", "row 2: read as a title or comment"),
        ("Ben,famous,AB", "'Ben'"),
        ("category,card,level\nfamous,AB,3", "'3' is neither easy nor hard"),
        ("Famous;Asked\nAB;Who?;Ben", "the column with 'Ben' is left out"),
    ],
)
def test_nothing_is_dropped_or_assumed_without_a_note(tmp_path, caplog, content, note):
    read(tmp_path, content)
    assert note in caplog.text


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            "category,card,answers\nasked,Name a thing that is red, soft and sweet",
            "row 2: 'soft and",
        ),
        ("asked,Red,green or blue?", "row 1: 'green or blue?'"),
        ("atached;moon\ncategory;card\nfamous;AB", "row 1: unknown category 'atached'"),
        ("askd,Who?\nfamos,AB", "row 1: unknown category 'askd'"),
        ("Asked:\nWho?\nFamos:\nAB", "row 3: unknown category 'Famos:'"),
        ("Asked\nWho?\nFamos\nAB", "row 3: unknown category 'Famos'"),
        ("Ben;attached;moon", "row 1: it is not clear which column"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_row(tmp_path, content, words):
    assert words in refusal(tmp_path, content)


@pytest.mark.parametrize(
    ("code_page", "cards"),
    [
        ("cp1250", "Jakie zwierzę ma długą szyję?|Co rośnie w ogródku?|Gdzie można pływać?"),
        ("cp1250", "Co roste v lese a může se jíst?|Kdo létá přes moře?|Co je žluté a kulaté?"),
        ("cp1254", "Hangi hayvanın kuyruğu var?|Kışın ne giyeriz?|Şekerli bir şey söyle"),
        ("cp1253", "Τι πετάει στον ουρανό|Τι ζει στη θάλασσα|Κάτι που είναι κόκκινο"),
        ("cp1251", "Кто летает?|Что растёт в огороде?|Что бывает круглым?"),
        ("cp1252", "Où est l’œuf de Noël ?|Que mange-t-on en été ?|Qu’est-ce qui coûte cher ?"),
        ("cp1252", "¿Qué sueña un niño?|¿Qué hay en el jardín?|¿Quién vive en la montaña?"),
        ("mac_roman", "Was ist grün und süß?|Was hört man im Frühling?|Wer trägt Mützen?"),
    ],
)
def test_a_code_page_is_read_with_one_note_that_shows_a_card(tmp_path, code_page, cards):
    path = tmp_path / "deck.txt"
    path.write_bytes(("Asked:\n" + cards.replace("|", "\n")).encode(code_page))
    reading = examine_deck(path, on_screen=False)
    assert [card.text for card in reading.cards.values()] == cards.split("|")
    (note,) = reading.notes
    assert all(part in note for part in ("was read as", cards.split("|")[0], "CSV (UTF-8)"))


@pytest.mark.parametrize("text", ["Łódź", "şeker", "ОК", "Perché è così?", "½l für £5"])
def test_a_file_too_short_to_tell_is_never_misread_without_that_note(tmp_path, text):
    code_pages = ("cp1252", "cp1250", "cp1254", "cp1251")
    code_page = next(one for one in code_pages if b"?" not in text[:-1].encode(one, "replace"))
    path = tmp_path / "deck.txt"
    path.write_bytes(f"category,card\nasked,{text}".encode(code_page))
    assert "If that looks wrong" in examine_deck(path).notes[0]


@pytest.mark.slow
def test_the_encoding_is_told_from_the_whole_file(tmp_path):
    plain = "Asked:\n" + "What is the very longest thing that you know?\n" * 5000
    assert read(tmp_path, (plain + "Was ist grün?").encode())[-1].text == "Was ist grün?"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16"])
def test_ascii_and_unicode_get_no_note(tmp_path, caplog, encoding):
    read(tmp_path, "asked,Wer mag Käse?".encode(encoding, "ignore"))
    assert "Note" not in caplog.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_reads_with_its_own_names_as_its_excel_saves_it(tmp_path, language):
    cards, names = builtin_cards(language), screen_texts(language)
    cards = [
        card for card in cards if str(card).encode("cp1252", "ignore").decode("cp1252") == str(card)
    ]
    headings = tomllib.loads((language_folder(language) / "headings.toml").read_text("utf-8"))
    rows = [[headings[role][0] for role in ("category", "card", "answers", "level")]]
    for card in cards:
        level = headings[card.level or "neither"][0]
        rows.append([names[card.category], card.text, " | ".join(card.answers), level])
    assert len(cards) > 250
    assert read(tmp_path, as_csv(rows, delimiter=";").encode("cp1252")) == [
        card.replace(text=card.text.replace("\xa0", " ")) for card in cards
    ]


def test_cyrillic_is_for_paper_and_the_toy_refuses_it(passbomb, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("asked,Кто летает?\nattached,łódź\n", encoding="utf-8")
    shown = passbomb("deck", "show", deck)
    assert (shown.status, shown.out) == (0, "asked\tКто летает?\nattached\tłódź\n")
    assert "toy lacks" in shown.err
    built = passbomb("build", "--out", tmp_path / "board", "--deck", deck)
    assert (built.status, "row 1: the screen's font lacks" in built.err) == (2, True)


def test_a_shaken_row_without_a_card_is_scrambled_the_same_way_each_time(tmp_path):
    made, typed = read(
        tmp_path, "category,card,answers\nshaken,,Sun flower | snow\nshaken,wolf,flow"
    )
    assert (made.text, sorted(made.text)) == ("WSULNREOF", sorted("SUNFLOWER"))
    assert typed.text == "wolf"


def test_one_answer_with_a_comma_survives_the_export(tmp_path):
    cards = [Card("asked", "Where?", ("Paris, Texas",), level="hard")]
    assert read(tmp_path, csv_file(cards)) == cards


@pytest.mark.slow
def test_the_template_has_drop_downs_reads_back_and_overwrites_nothing(passbomb, tmp_path):
    out = tmp_path / "cards.xlsx"
    assert passbomb("deck", "template", "--out", out).status == 0
    rules = openpyxl.load_workbook(out).active.data_validations.dataValidation
    assert f'"{",".join(CATEGORIES)}"' in [rule.formula1 for rule in rules]
    shown = passbomb("deck", "show", out)
    assert sorted(line.split()[0] for line in shown.out.splitlines()) == sorted(CATEGORIES)
    checked = passbomb("deck", "check", out)
    assert (checked.status, "slur" in checked.out) == (0, False)
    for taken in (out, tmp_path / "thesis.odt"):
        assert passbomb("deck", "template", "--out", taken).status == 2
