"""Lists as people keep them. The command and the page must both read each as it stands here.

Each has its text, its cards as `category: card | answer`, and its faults and notes as `row key`.
"""

from typing import NamedTuple


class Sample(NamedTuple):
    text: str
    cards: list[str]
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()


def refused(text, fault):
    return Sample(text, [], faults=(fault,))


ASKED = "0 taken_as_asked"
TWO = ["asked: What melts?", "asked: Things on a farm"]
PAIRS = ["asked: Something that melts | ice", "asked: Something that barks | dog"]
MIXED = ["asked: What melts?", "attached: moon", "famous: AB"]
PROSE = "Dear parents, on Monday the whole class will walk to the old mill by the river, " * 3

SAMPLES = {
    "one a line": Sample("What melts?\nThings on a farm\n", TWO, (ASKED,)),
    "commas stay": Sample(
        "Famous, rich or both?\nWhat is red, green or blue?\nThings that cost 1,50 €",
        [
            "asked: Famous, rich or both?",
            "asked: What is red, green or blue?",
            "asked: Things that cost 1,50 €",
        ],
        (ASKED,),
    ),
    "numbers from Word": Sample("1.\tWhat melts?\r\n2.\tThings on a farm\r\n", TWO, (ASKED,)),
    "bullets from Word": Sample("•\tWhat melts?\r\n\uf0b7\tThings on a farm", TWO, (ASKED,)),
    "numbers under a title": Sample(
        "Week 3\n1) What melts?\n2) Things on a farm\n3)", TWO, (ASKED, "1 title", "4 title")
    ),
    "numbers under a heading": Sample(
        "Questions:\n1.\tWhat melts?\n## Questions\n2.\tThings on a farm",
        TWO,
        (ASKED, "1 heading", "3 title"),
    ),
    "numbers in a table's cards": Sample(
        "Question;Answer\n1. Something that melts;ice\n2. Something that barks;dog", PAIRS
    ),
    "a stray tab": Sample(
        "Something that\tmelts;ice\nSomething that barks;dog", PAIRS, (ASKED, "1 first_card")
    ),
    "a column of numbers": Sample(
        "1;What melts?\n2;Things on a farm", TWO, (ASKED, "1 own_column")
    ),
    "letters": Sample("a) What melts?\nb) Things on a farm", TWO, (ASKED,)),
    "letters from Word": Sample("A.\tWhat melts?\nII.\tThings on a farm", TWO, (ASKED,)),
    "arrows from Word": Sample("\uf0d8\tWhat melts?\n➢\tThings on a farm", TWO, (ASKED,)),
    "initials are no letters of a list": Sample(
        "Famous:\nA. B.\nC. D.", ["famous: A. B.", "famous: C. D."]
    ),
    "answers as indented bullets": Sample(
        "- What melts?\n  - ice", ["asked: What melts?", "asked: ice"], (ASKED, "2 odd_mark")
    ),
    "semicolons at the end": Sample("Hot;\nCold;", ["asked: Hot;", "asked: Cold;"], (ASKED,)),
    "one number among none": Sample(
        "What melts?\n1. Mai\nWhat rolls?",
        ["asked: What melts?", "asked: Mai", "asked: What rolls?"],
        (ASKED, "2 odd_mark"),
    ),
    "Markdown": Sample(
        "# Ours\n\n## Cold\n- What melts?\n\n---\n## Farm\n- Things on a farm\n## Famous\n* AB",
        [*TWO, "famous: AB"],
        (ASKED, "1 title", "3 title", "7 title"),
    ),
    "a Markdown table": Sample(
        "| Question | Answers |\n|---|---|\n| What melts? | ice \\| snow |",
        ["asked: What melts? | ice | snow"],
    ),
    "answers after bars": Sample(
        "What melts? | ice | snow, sleet\nWhat barks?|dog",
        ["asked: What melts? | ice | snow, sleet", "asked: What barks? | dog"],
        (ASKED,),
    ),
    "two columns": Sample(
        "Something that melts\tice\nSomething that barks\tdog", PAIRS, (ASKED, "1 first_card")
    ),
    "word pairs": Sample(
        "# Anglais;Français\nsummer;été\nfamous;célèbre\nquestion;question\nsea;mer",
        [
            "asked: summer | été",
            "asked: famous | célèbre",
            "asked: question | question",
            "asked: sea | mer",
        ],
        (ASKED, "1 heading"),
    ),
    "an answer of two lines": Sample(
        "What melts?\t- ice\n- snow\nWhat barks?\tdog",
        ["asked: What melts? | - ice", "asked: snow", "asked: What barks? | dog"],
        (ASKED, "2 odd_mark"),
    ),
    "topics of one's own": refused("Pets;What barks?", "1 which_columns"),
    "a title and columns of answers": Sample(
        "Spring\n\nQuestion\tAnswer 1\tAnswer 2\nWhat melts?\tice\tsnow",
        ["asked: What melts? | ice | snow"],
        ("1 title",),
    ),
    "a quiz's template": Sample(
        ",Fill this in\n,Question - keep it short,Answer 1 (one word),Seconds\n"
        "1,What melts?,ice,20\n2,,,\n3,,,",
        ["asked: What melts? | ice"],
        ("1 title", "2 own_column", "3 own_column"),
    ),
    "the page's own CSV": Sample(
        '\ufeff"category","card","answers"\r\n"asked","\'=1+1, ""two""?","a, b |"\r\n',
        ['asked: =1+1, "two"? | a, b'],
    ),
    "a cell of two lines": Sample(
        'asked\t"What\nmelts?"\t"ice\nsnow"\tsleet | hail\nfamous\tABC',
        ["asked: What melts? | ice | snow | sleet | hail"],
        faults=("2 not_famous",),
    ),
    "accents in pieces": Sample(
        "KATEGORIE;Karte;Lo\u0308sung;Stufe\ngeschu\u0308ttelt;\u200b;Gießkanne\xa0;leicht",
        ["shaken: KSNEGNISAE | Gießkanne (easy)"],
    ),
    "a plain word as Shaken": Sample(
        "Shaken:\nLLAMBURE\nraincoat\n| sunflower\nTOPAET | teapot",
        [
            "shaken: LLAMBURE",
            "shaken: NCAITOAR | raincoat",
            "shaken: WSULNREOF | sunflower",
            "shaken: TOPAET | teapot",
        ],
        ("2 not_scrambled",),
    ),
    "sections": Sample(
        "Ours\nAsked:\nWhat melts?\n\n[Composé]\nmoon\nFamous\nAB", MIXED, ("1 title", "7 heading")
    ),
    "a category before each": Sample("asked: What melts?\nAttached: moon\nfamous: AB", MIXED),
    "a number and a category before each": Sample(
        "1.\tasked: What melts?\n2.\tattached: moon\n3.\tfamous: AB", MIXED
    ),
    "a title above merged cells": Sample(
        "Ours\nasked,What melts?\n,Things on a farm", TWO, ("1 title", "3 category_above")
    ),
    "a colon in a card": Sample(
        "What melts?\nFamous: people with hats\nThings on a farm", TWO, (ASKED,), ("2 not_famous",)
    ),
    "a column for each category": Sample("Asked;Attached;Famous\nWhat melts?;moon;AB", MIXED),
    "numbered rows": Sample(
        "1.,asked,What melts?\n2.,attached,moon\n3.,famous,AB", MIXED, ("1 own_column",)
    ),
    "a name first": Sample(
        "Class 2;asked;What melts?\nClass 5;attached;moon\nAl;famous;AB", MIXED, ("1 own_column",)
    ),
    "merged cells": Sample(
        "category,card\nasked,What melts?\n,Things on a farm", TWO, ("3 category_above",)
    ),
    "answers with commas": Sample(
        "attached;moon;moonlight, 1,000 moons", ["attached: moon | moonlight | 1,000 moons"]
    ),
    "a comma without quotes": Sample(
        "category,card,answers\nasked,Name a thing that is red, soft and sweet",
        [],
        faults=("2 cell_too_many",),
    ),
    "an open quote": Sample('asked,"What melts?\nattached,moon\nfamous,"AB"', MIXED),
    "whole lines in one cell": Sample(
        'category,card\n"asked,""What melts?"""\nattached;moon\nfamous,AB', MIXED
    ),
    "capitals with accents": Sample("GESCHÜTTELT:\n| sunflower", ["shaken: WSULNREOF | sunflower"]),
    "a typo above the header": Sample(
        "askd;What melts?\ncategory;card\nfamous;AB", ["famous: AB"], faults=("1 unknown_category",)
    ),
    "Anki without markup": Sample(
        "#separator:tab\n#html:false\nWhat melts?\tice",
        ["asked: What melts? | ice"],
        (ASKED, "1 title", "2 title"),
    ),
    "Anki with markup": refused("#separator:tab\n#html:true\nWhat <b>melts</b>?\tice", "0 anki"),
    "Anki with columns": refused("#separator:tab\n#deck column:1\nMine\tWhat melts?", "0 anki"),
    "JSON": refused('{\n "cards": [\n  "What melts?"\n ]\n}\n', "0 other_format"),
    "a text editor's RTF": refused("{\\rtf1\\ansi\nWhat melts?\\\n}", "0 other_format"),
    "HTML": refused("<ul>\n<li>What melts?</li>\n</ul>", "0 other_format"),
    "all on one line": refused("Pets, Round things, Cold things, Jobs, Rivers", "0 one_line"),
    "unclear columns": refused("Ben;attached;moon", "1 which_columns"),
    "a language over each column": Sample(
        "Week,EN,Français,Page\n1,Something that melts,ice,4\n1,Something that barks,dog,5",
        PAIRS,
        (ASKED, "1 heading", "1 own_column", "1 own_column"),
    ),
    "a German vocabulary book": Sample(
        "Klasse 6b\nNr.;Wort;ÜBERSETZUNG;Beispielsatz\n1;Hund;dog;Bellt er?\nLektion 2\n2;Eis;ice",
        ["asked: Hund | dog", "asked: Eis | ice"],
        (ASKED, "1 title", "2 heading", "2 own_column", "2 own_column", "4 title"),
    ),
    "Spanish headings of several words": Sample(
        "Palabra,Traducción al inglés\nperro,dog", ["asked: perro | dog"], (ASKED, "1 heading")
    ),
    "French weeks between the pairs": Sample(
        "Semaine 1\nchat\tcat\nSemaine 2 : la table\npain\tbread",
        ["asked: chat | cat", "asked: pain | bread"],
        (ASKED, "1 title", "2 first_card", "3 title"),
    ),
    "two Dutch lists side by side": Sample(
        "Woord;Vertaling;;Woord;Vertaling\nhond;dog;;rood;red\nkat;cat",
        ["asked: hond | dog", "asked: kat | cat", "asked: rood | red"],
        (ASKED, "1 heading"),
    ),
    "a quiz with categories of its own": Sample(
        "Category,Question,A,B,Answer\nScience,What melts?,wood,ice,ice",
        ["asked: What melts? | ice"],
        ("1 own_column",) * 3,
    ),
    "a quiz in rounds": Sample(
        "Round 1: Winter\nQ1. What melts?\n\n**Summer**\nOutdoors:\nVraag 2: Things on a farm",
        TWO,
        (ASKED, "1 title", "4 title", "5 title"),
    ),
    "underlined headings": Sample(
        "Cold\n====\nWhat melts?\nFarm\n----\nThings on a farm\n---",
        TWO,
        (ASKED, "1 title", "4 title"),
    ),
    "answers below their questions": Sample(
        "Q: What melts?\nA: ice", ["asked: What melts?"], (ASKED,), ("2 answer_alone",)
    ),
    "numbers that belong to the card": Sample(
        "1.5 litres?\n7-letter words\n10 - x = 3\n12:30?\n1984: who?\nA. Lincoln's jobs",
        [
            *("asked: 1.5 litres?", "asked: 7-letter words", "asked: 10 - x = 3"),
            *("asked: 12:30?", "asked: 1984: who?", "asked: A. Lincoln's jobs"),
        ],
        (ASKED,),
    ),
    "sums": Sample(
        "7 x 8,56\n9 x 9,81", ["asked: 7 x 8 | 56", "asked: 9 x 9 | 81"], (ASKED, "1 first_card")
    ),
    "answers after a dash": Sample(
        "dog - Hund\ncat - Katze",
        ["asked: dog - Hund", "asked: cat - Katze"],
        (ASKED, "1 as_typed"),
    ),
    "adjectives": Sample(
        "happy\nfamous\nrich", ["asked: happy", "asked: famous", "asked: rich"], (ASKED,)
    ),
    "a table from a chat without its sides": Sample(
        "Question | Answers\n--- | ---\nWhat melts? | ice | snow",
        ["asked: What melts? | ice | snow"],
    ),
    "lines from a program": Sample(
        '"What melts?",\n"Who says \\"Moo\\"?"',
        ["asked: What melts?", 'asked: Who says "Moo"?'],
        (ASKED,),
    ),
    "a stray space in a table": Sample(
        "Something that melts, ice\nSomething that barks,dog\nOwl,bird",
        [*PAIRS, "asked: Owl | bird"],
        (ASKED, "1 first_card"),
    ),
    "a first cell of two lines, and a total": Sample(
        'card;answers\n"Something\nthat melts";ice\nSomething that barks;dog\nTotal;2',
        PAIRS,
        (ASKED, "4 title"),
    ),
    "a title apart from its table": Sample(
        "Spring\n\nSomething that melts;ice\nSomething that barks;dog\nOwl;bird",
        [*PAIRS, "asked: Owl | bird"],
        (ASKED, "1 title", "3 first_card"),
    ),
    "as many headings as pairs": Sample(
        "Week 1\nSomething that melts,ice\nWeek 2\nSomething that barks,dog",
        PAIRS,
        (ASKED, "1 title", "2 first_card", "3 title"),
    ),
    "an emoji is no bullet without a card": Sample("🙂", [], (ASKED,), ("1 letters_lacking",)),
    "a rule in bold, above pairs": Sample(
        "**RÈGLE :** Say it\nSomething that melts,ice",
        PAIRS[:1],
        (ASKED, "1 own_rule"),
    ),
    "two rules": Sample(
        "regel: Rhyme\nWhat melts?\nregla: Mime", TWO[:1], (ASKED, "1 own_rule"), ("3 second_rule",)
    ),
    "groups come first": refused("Pets;dog;Hund\nPets;cat;Katze\nFood;egg;Ei", "1 which_columns"),
    "dates come first": refused("2.3.2026,dog,Hund\n3 March 2026,cat,Katze", "1 which_columns"),
    "questions under topics": refused("Pets,Food\nWho?,Why?\nHow?,When?", "1 which_columns"),
    "a column for each week": refused("Week 1,Week 2\ndog,red\ncat,blue", "1 which_columns"),
    "an unknown language": refused("Swahili,English\nmbwa,dog", "1 which_columns"),
    "a letter": Sample("Hello\n" + f"{PROSE}\n" * 5, [], faults=("0 no_list", "2 card_too_long")),
}


def spelt(category, text, answers, level, **_):
    return f"{category}: {' | '.join([text, *answers])}" + (f" ({level})" if level else "")
