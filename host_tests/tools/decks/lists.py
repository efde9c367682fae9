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
        "Week 3\n1) What melts?\n2) Things on a farm\n3)", TWO, (ASKED, "1 title")
    ),
    "numbers under a heading": Sample(
        "Questions:\n1.\tWhat melts?\n## Questions\n2.\tThings on a farm", TWO, (ASKED, "3 title")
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
    "a date is no number": Sample(
        "What melts?\n1. Mai\nWhat rolls?",
        ["asked: What melts?", "asked: 1. Mai", "asked: What rolls?"],
        (ASKED, "2 odd_mark"),
    ),
    "Markdown": Sample(
        "# Ours\n\n## Cold\n- What melts?\n\n---\n## Farm\n- Things on a farm\n## Famous\n* AB",
        [*TWO, "famous: AB"],
        (ASKED, "1 title", "3 title", "6 title", "7 title"),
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
        (ASKED, "1 title", "2 first_card"),
    ),
    "an answer of two lines": Sample(
        "What melts?\t- ice\n- snow\nWhat barks?\tdog",
        ["asked: What melts? | - ice", "asked: - snow", "asked: What barks? | dog"],
        (ASKED, "2 odd_mark"),
    ),
    "topics of one's own": Sample(
        "Pets;What barks?", ["asked: Pets | What barks?"], (ASKED, "1 answer_asks")
    ),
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
        "Shaken:\nraincoat\n| sunflower\nTOPAET | teapot",
        ["shaken: raincoat", "shaken: WSULNREOF | sunflower", "shaken: TOPAET | teapot"],
        ("2 not_scrambled",),
    ),
    "sections": Sample(
        "Ours\nAsked:\nWhat melts?\n\n[Composé]\nmoon\nFamous\nAB", MIXED, ("1 title", "7 heading")
    ),
    "a category before each": Sample("asked: What melts?\nAttached: moon\nfamous: AB", MIXED),
    "a number and a category before each": Sample(
        "Ours\n1.\tasked: What melts?\n2.\tattached: moon\n3.\tfamous: AB", MIXED, ("1 title",)
    ),
    "a title above merged cells": Sample(
        "Ours\nasked,What melts?\n,Things on a farm", TWO, ("1 title", "3 category_above")
    ),
    "a colon in a card": Sample(
        "What melts?\nFamous: people with hats\nThings on a farm", TWO, (ASKED,), ("2 not_famous",)
    ),
    "a column for each category": Sample("Asked;Attached;Famous\nWhat melts?;moon;AB", MIXED),
    "numbered rows": Sample("1.,asked,What melts?\n2.,attached,moon\n3.,famous,AB", MIXED),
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
    "an open quote": refused('famous,AB\nasked,"What?\nfamous,"CD"', "2 open_quote"),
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
    "unclear columns": refused("Ben;attached;moon", "1 which_is_the_card"),
    "a letter": Sample("Hello\n" + f"{PROSE}\n" * 5, [], faults=("0 no_list", "2 card_too_long")),
}


def spelt(category, text, answers, level, **_):
    return f"{category}: {' | '.join([text, *answers])}" + (f" ({level})" if level else "")
