"""The line in which a list brings its own rule, such as "rule: Say it in English"."""

from passbomb_tools.lists.meanings import RULE
from passbomb_tools.lists.rows import Row, after_the_label

MOST_LETTERS = 40


def rule_in(row: Row, below: list[Row]) -> str:
    """Empty for any other row. `below` has the next row, if there is one.

    Without a colon, "rule" is a word to learn, unless it stands in a column of categories.
    """
    if row.has_mark or row.start.startswith("#"):
        return ""
    further_cells = [row.text(at) for at in row.columns[1:]]
    if row.label == RULE:
        return ", ".join([after_the_label(row.start)] + further_cells)  # a CSV parts at commas
    is_among_categories = any(row.first in one.categories for one in below)
    if row.names.get(row.first) == RULE and (row.start.endswith(":") or is_among_categories):
        return ", ".join(further_cells)
    return ""
