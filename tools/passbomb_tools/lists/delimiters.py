"""Which sign parts the cells of a line. Commas and semicolons may also belong to a sentence."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.lists.card_rules import suits
from passbomb_tools.lists.meanings import CARD, QUESTION, RULE, meaning
from passbomb_tools.lists.quotes import outside_quotes
from passbomb_tools.lists.rows import mostly
from passbomb_tools.lists.text import is_number

DELIMITERS = "\t;,"  # of two that are as likely, the first counts


def of_a_table(lines: list[str], words: dict[str, str]) -> str:
    """The one that parts a header, or most lines. Empty for a plain list."""
    best, best_evidence = "", (False, False, 0)
    for one in DELIMITERS:
        headers = [line for line in lines if is_header(line, one, words)]
        has_a_saved_header = any(is_tight(line, one) for line in headers)
        parts_most = _parts_most(lines, one, words)
        names = sum(len(_names(line, one, words)) for line in lines if one in line)
        evidence = (has_a_saved_header, parts_most, names)
        if (headers or parts_most) and (not best or evidence > best_evidence):
            best, best_evidence = one, evidence
    return best


def of_a_line(line: str, words: dict[str, str]) -> str:
    """The one that plainly parts this line, whatever the others hold. Without one, a tab."""
    if "\t" in line.strip():
        return "\t"
    for one in ";,":
        first = line.partition(one)[0].strip()
        is_named = meaning(first.strip('"'), words) in CATEGORIES + (CARD, QUESTION)
        is_quoted = outside_quotes(line).partition(one)[0].strip() == "_"
        is_one_question = line.rstrip('" ').endswith("?") and "?" not in first
        is_a_pair = one == ";" and not is_one_question
        if is_header(line, one, words):
            return one
        if is_tight(line, one) and (is_named or is_quoted or is_a_pair):
            return one
    return "\t"


def is_header(line: str, delimiter: str, words: dict[str, str]) -> bool:
    """Two different names make one. Where it could be a sentence, all its cells must be names."""
    names = _names(line, delimiter, words)
    return len(set(names)) > 1 and (len(names) > line.count(delimiter) or is_tight(line, delimiter))


def _names(line: str, delimiter: str, words: dict[str, str]) -> list[str]:
    return [name for cell in line.split(delimiter) if (name := meaning(cell.strip('" '), words))]


def _parts_most(lines: list[str], delimiter: str, words: dict[str, str]) -> bool:
    """A line that ends in the delimiter has an empty cell, if any other line has two."""
    lines = [line for line in lines if delimiter in line or not _is_a_heading(line, words)]
    parted = [delimiter in line and _parts(line, delimiter, words) for line in lines]
    ends_empty = [line.rstrip().endswith(delimiter) for line in lines]
    return any(parted) and mostly([one or other for one, other in zip(parted, ends_empty)])


def _is_a_heading(line: str, words: dict[str, str]) -> bool:
    is_named = meaning(line, words) or meaning(line.partition(":")[0], words) == RULE
    return line.startswith("#") or line.rstrip().endswith(":") or bool(is_named)


def _parts(line: str, delimiter: str, words: dict[str, str]) -> bool:
    if is_tight(line, delimiter):
        return True
    cells = line.split(delimiter)
    for name, card in zip(cells, cells[1:] + [""]):
        category = meaning(name, words)
        if category in CATEGORIES and (suits(category, card) if card else name[0] != " "):
            return True
    before_the_answers = outside_quotes(line).partition("|")[0].strip()
    is_typed_by_hand = delimiter == ";" and ";" in before_the_answers[:-1] and "\t" not in line
    return is_typed_by_hand and not before_the_answers.endswith("?")


def is_tight(line: str, delimiter: str) -> bool:
    """As a program writes it: with no space after it, and not within a number such as 1,000."""
    pieces = outside_quotes(line).partition("|")[0].split(delimiter)
    for before, after in zip(pieces, pieces[1:]):  # noqa: RUF007
        is_in_a_number = delimiter == "," and _are_one_number(before, after)
        is_between_quotes = before.strip() == after.strip() == "_"
        if is_between_quotes or (after and not after.startswith(" ") and not is_in_a_number):
            return True
    return False


def _are_one_number(before: str, after: str) -> bool:
    """As in 1,000 or 1,50 €. In "7 x 8,56", the number that ends the line is an answer."""
    is_an_answer = is_number(after.strip()) and len(after.strip()) != 3
    return is_number(before[-1:]) and is_number(after[:1]) and not is_an_answer
