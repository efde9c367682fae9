"""Which column holds what: as a header says, or else as the cells show."""

from passbomb.categories import ASKED, CATEGORIES
from passbomb.game.deck_format import LEVELS
from passbomb.web.card_rules import suits
from passbomb.web.rows import TYPO, NoDeck, Remark, Row, shortened

NO_COLUMN = -1


class Columns:
    def __init__(self, card: int, answers: list[int], category: int = NO_COLUMN) -> None:
        self.card = card
        self.answers = answers
        self.category = category
        self.level = NO_COLUMN
        self.others: list[int] = []  # the user's own, which are left out
        self.letter = ""  # of the card's column, where a row holds several cards


def from_header(row: Row) -> Columns | None:
    """None if the row names no column of cards."""
    cards = row.columns_of("card") or row.columns_of("question")
    if not cards or row.names_a_category():
        return None
    categories = row.columns_of("category")
    columns = Columns(cards[0], row.columns_of("answers"), min(categories, default=NO_COLUMN))
    columns.level = min(row.columns_of("level"), default=NO_COLUMN)
    # Not among the others is a second pair of category and card, so that its cards are reported.
    known = set(cards + categories + columns.answers + [columns.level])
    columns.others = [at for at in list(range(row.first)) + sorted(row.cells) if at not in known]
    return columns


def from_cards(rows: list[Row]) -> Columns | None:
    """None if no column holds categories. The answers follow the card."""
    category = _category_column(rows)
    if category == NO_COLUMN:
        return None
    rows = [row for row in rows if row.meanings.get(category) in CATEGORIES]
    rest = sorted({at for row in rows for at in row.cells if at != category})
    card = _card_column(rows, category, rest)
    columns = Columns(card, [], category)
    if all(row.meanings.get(category + 3, LEVELS[0]) in LEVELS for row in rows):
        columns.level = category + 3  # as in the toy's own files
    for at in rest:
        if at < category < card:
            columns.others.append(at)
        elif at not in (card, columns.level):
            columns.answers.append(at)
    return columns


def _category_column(rows: list[Row]) -> int:
    """It begins with a category, or mostly holds such. "famous" amid word pairs is just a word."""
    rows = [row for row in rows if len(row.cells) > 1]
    for column in next(
        (row.columns_of(*CATEGORIES) for row in rows if row.names_a_category()), [0]
    ):
        found = [row.meanings[column] for row in rows if column in row.cells] or [""]
        named = [one for one in found if one in CATEGORIES or one == TYPO]
        if found[0] in CATEGORIES or 2 * len(named) > len(found):
            return column
    return NO_COLUMN


def _card_column(rows: list[Row], category: int, rest: list[int]) -> int:
    """The one after the categories. If some come before these, the one that looks like cards."""
    rest = [at for at in rest[:8] if 2 * sum("|" in row.text(at) for row in rows) <= len(rows)]
    if len(rest) < 2 or rest[0] > category:
        return min(rest, default=category + 1)
    ranked = sorted((sum(_likeness(row, category, at) for row in rows), at) for at in rest)
    (second, rival), (best, card) = ranked[-2], ranked[-1]
    if second == best:
        texts = [shortened(rows[0].text(at)) for at in (rival, card)]
        raise NoDeck(Remark("which_is_the_card", rows[0].number, *texts))
    return card


def _likeness(row: Row, category: int, column: int) -> bool:
    name, text = row.meanings[category], row.text(column)
    if column == row.first and row.mark():
        return False
    return text.endswith("?") if name == ASKED else suits(name, text)
