"""What a cell may name: a column, a category or a level.

The words are data, in each language's `headings.toml`. The reader gets them as `words`, a
dictionary from each spelling to its meaning.
"""

from passbomb_tools.lists.text import DIGITS, around_the_number, one_line

CATEGORY = "category"
CARD = "card"
QUESTION = "question"  # a card that is Asked, unless a category says otherwise
WORD = "word"
LANGUAGE = "language"
ANSWERS = "answers"
LEVEL = "level"
DECK = "deck"
PART = "part"  # of a course or a quiz: week, unit, round
NOTES = "notes"  # any other column that is left out
CARD_ROLES = (CARD, QUESTION, WORD, LANGUAGE)  # the first that a header has holds the cards
ROLES = CARD_ROLES + (CATEGORY, ANSWERS, LEVEL, DECK, PART, NOTES)

ABOUT = "about"  # the name of a sheet that only explains the others
TOTAL = "total"  # a table's last row
RULE = "rule"
NO_LEVEL = "neither"
OTHERS = (ABOUT, TOTAL, RULE, NO_LEVEL)  # with the roles, all that `headings.toml` has words for

NUMBERED_PART = "numbered part"  # such as "Week 3" or "Round 2: Music"
TYPO = "typo"  # a misspelt category

HEADING_SIGNS = "#*=-_[] .:"
_LONGEST_NAME = 200


def meaning(cell: str, words: dict[str, str]) -> str:
    """Empty for any other text. Also takes "## Famous:" and "Answer 2 (long)"."""
    if len(cell) > _LONGEST_NAME or "?" in cell or "|" in cell:
        return ""
    name = one_line(cell).lower()
    if name.startswith(("- ", "* ")):  # an item of a list
        return ""
    name = name.strip(HEADING_SIGNS)
    if name in words:
        return words[name]
    before, number, _ = around_the_number(name)
    if number and words.get(before.strip(HEADING_SIGNS)) in (PART, LEVEL):
        return NUMBERED_PART
    name = name.split("(")[0].split(" - ")[0].rstrip(DIGITS + HEADING_SIGNS)
    role = words.get(name) or _of_several_words(name, words)
    return role if role in ROLES else ""


def _of_several_words(name: str, words: dict[str, str]) -> str:
    """Such as "German word", "translation into English" or "word/phrase"."""
    parts = name.replace("/", " ").split()
    if len(parts) > 3:
        return ""
    roles = {words.get(word, "") for word in parts[:1] + parts[-1:]}
    if roles == {LANGUAGE, ANSWERS}:
        return ANSWERS
    if roles == {LANGUAGE, WORD}:
        return LANGUAGE
    return roles.pop() if len(roles) == 1 else ""
