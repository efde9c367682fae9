"""A workbook to fill in, with an example of each category."""

import io

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck_format import LEVELS
from passbomb_tools.decks.limits import MAX_CARDS

WIDTHS = {"category": 12, "card": 44, "answers": 52, "level": 9}
EXAMPLES = (
    ("asked", "What is in our kitchen?", "kettle | spoons | the cat", "easy"),
    ("attached", "pan", "pancake | saucepan", None),
    ("famous", "GO", "George Orwell | Oprah Winfrey", "hard"),
    ("original", "OW", "owl | flower | cow", None),
    ("shaken", None, "sunflowers", None),
)
HINTS = {
    "A": "For a rule of your own, type a row such as: rule: Say it in English",
    "B": "Letters, a word or a question. For Shaken, leave it empty and give only the answer.",
    "C": "Optional. Put | between the answers.",
}
CHOICES = {"A": CATEGORIES, "D": LEVELS}


def template_workbook() -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Cards"
    for row in (tuple(WIDTHS), *EXAMPLES):
        sheet.append(row)
    for heading, width in zip(sheet[1], WIDTHS.values(), strict=True):
        column = sheet.column_dimensions[heading.coordinate[0]]
        column.width, column.number_format = width, "@"  # text, or 1/2 would become a date
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="FFE08A")
        heading.alignment = Alignment(horizontal="left")
    for cells in sheet.iter_rows(min_row=2):
        for cell in cells:
            cell.number_format = "@"
    sheet.freeze_panes = "A2"
    for letter in sorted({*CHOICES, *HINTS}):
        rule = DataValidation(allow_blank=True, prompt=HINTS.get(letter), showInputMessage=True)
        if letter in CHOICES:
            rule.type, rule.formula1 = "list", '"' + ",".join(CHOICES[letter]) + '"'
        rule.add(f"{letter}2:{letter}{MAX_CARDS + 1}")
        sheet.add_data_validation(rule)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
