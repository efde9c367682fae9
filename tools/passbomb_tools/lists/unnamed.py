"""A table without a header: finds a column of categories, and asks where it cannot be sure."""

from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb.cards.deck_format import LEVELS
from passbomb_tools.lists import meanings
from passbomb_tools.lists.card_rules import suits
from passbomb_tools.lists.columns import NONE, Columns
from passbomb_tools.lists.meanings import NUMBERED_PART, ROLES, TYPO
from passbomb_tools.lists.rows import NoDeck, Row, Spoilt, WhichColumns, mostly
from passbomb_tools.lists.text import DIGITS, is_number, shortened, starts_small

_ROWS_SHOWN = 3
_ROWS_SAMPLED = 200
_MOST_COLUMNS = 30


def category_column(rows: list[Row]) -> int:
    """At least half of it names categories. "famous" amid word pairs is just a word."""
    left = min(row.first for row in rows)
    if not mostly([row.columns[-1] > left for row in rows]):
        return NONE
    rows = [row for row in rows if not row.is_alone()]
    for at in next((row.categories for row in rows if row.categories), [0]):
        found = [row.names.get(at) for row in rows if at in row.cells] or [""]
        if not mostly([one not in CATEGORIES and one != TYPO for one in found]):
            return at
    return NONE


def beside_categories(rows: list[Row], category: int) -> Columns:
    """The card is beside its category, and its answers follow."""
    named = [row for row in rows if category in row.categories] or rows
    rest = sorted({at for row in named for at in row.cells if at != category})
    card = min(rest, default=category + 1)
    if len(rest) > 1 and card < category:
        card = _most_like_cards(named[:_ROWS_SAMPLED], category, rest[:_MOST_COLUMNS])
    levels = {row.names.get(category + 3) for row in named if category + 3 in row.cells}
    level = category + 3 if levels <= set(LEVELS) else NONE  # as in the toy's own files
    answers = [at for at in rest if at not in (card, level) and not at < category < card]
    columns = Columns(card, answers, category)
    columns.level = level
    return columns


def _most_like_cards(rows: list[Row], category: int, rivals: list[int]) -> int:
    scores = [sum(_is_like_a_card(row, category, at) for row in rows) for at in rivals]
    if scores.count(max(scores)) > 1:
        raise NoDeck(_question(rows))
    return rivals[scores.index(max(scores))]


def _is_like_a_card(row: Row, category: int, at: int) -> bool:
    name, text = row.names.get(category, ""), row.text(at)
    if "|" in text or (at == row.first and (is_number(text) or not row.unmarked)):
        return False
    return text.endswith("?") if name == ASKED else suits(name, text)


def refuse_nonsense(lines: list[tuple[Row, Columns]]) -> None:
    """Raises NoDeck where these columns cannot be the cards and their answers."""
    wide = [(row, one) for row, one in lines if any(at in row.cells for at in one.answers)]
    top = next((row for row, _ in lines if not row.is_alone()), lines[0][0])
    distinct = {}  # a row that is there twice does not make its card repeat
    for row, columns in wide:
        distinct[tuple(map(row.text, [columns.card] + columns.answers))] = row, columns.card
    if (
        _is_half_a_header(top)
        or _are_no_cards(list(distinct.values()))
        or mostly([any(_asks(row, at) for at in columns.answers) for row, columns in wide])
    ):
        raise NoDeck(_question([row for row, _ in lines if row.number >= top.number]))


def _is_half_a_header(row: Row) -> bool:
    """It names columns, but not the one with the cards."""
    if row.is_alone() or row.categories or row.has_mark or row.asks():
        return False
    if row.stands_out or row.columns_of(meanings.CATEGORY, meanings.LANGUAGE, meanings.WORD):
        return True
    return mostly([row.names.get(at) in ROLES + (NUMBERED_PART,) for at in row.columns])


def _are_no_cards(cells: list[tuple[Row, int]]) -> bool:
    """They mostly repeat, or are dates, or count the weeks."""
    cells = [(row, at) for row, at in cells if at in row.cells]
    counts: dict[str, int] = {}
    for row, at in cells:
        counts[row.text(at)] = counts.get(row.text(at), 0) + 1
    return mostly(
        [
            counts[row.text(at)] > 1
            or row.names.get(at) == NUMBERED_PART
            or _is_a_date(row.text(at))
            for row, at in cells
        ]
    )


def _is_a_date(text: str) -> bool:
    """Such as 2026-03-02 9:14, 2.3. or 2 March 2026."""
    words = text.replace(",", " ").split()
    signs = "".join([sign for sign in "".join(words[:1]) if sign not in DIGITS])
    if is_number(text[:1]) and signs[:2] in ("--", "//", ".."):
        return True
    lengths = [len(word.rstrip(".")) for word in words if is_number(word.rstrip("."))]
    return "?" not in text and len(words) <= 5 and sorted(lengths) in ([1, 4], [2, 4])


def _asks(row: Row, column: int) -> bool:
    """The rest of a question that a comma has cut off is a fault of its own."""
    text = row.text(column)
    is_cut_off = row.loose_commas and starts_small(text)
    return text.endswith("?") and not (is_cut_off or isinstance(row.cells[column], Spoilt))


def _question(rows: list[Row]) -> WhichColumns:
    rows = rows[:_ROWS_SAMPLED]
    columns = range(min(_MOST_COLUMNS, max(row.columns[-1] for row in rows) + 1))
    shown = [[shortened(row.text(at)) for at in columns] for row in rows[:_ROWS_SHOWN]]
    has_headings = len(rows) > 1 and _is_half_a_header(rows[0])
    body = rows[1:] if has_headings else rows
    roles = [_holds(body, at) for at in columns]
    are_all_full = not any(row.is_alone() for row in rows)
    if (
        roles == [meanings.CARD, meanings.CARD] and rows[0].asks() and are_all_full
    ):  # translated phrases
        roles[1] = meanings.ANSWERS
    if len(weeks := rows[0].columns_of(NUMBERED_PART)) > 1:
        roles = [meanings.CARD if at in weeks else roles[at] for at in columns]
    return WhichColumns(rows[0], has_headings, _likely_header(roles), shown)


def _holds(rows: list[Row], at: int) -> str:
    """The role that a column's cells show, or WORD for any text that could be a card."""
    rows = [row for row in rows if at in row.cells]
    if mostly([at in row.categories for row in rows]):
        return meanings.CATEGORY
    if mostly([row.text(at).endswith("?") for row in rows]):
        return meanings.CARD
    are_numbers = mostly([is_number(row.text(at).rstrip(".)")) for row in rows])
    if not rows or are_numbers or _are_no_cards([(row, at) for row in rows]):
        return meanings.NOTES
    return meanings.WORD


def _likely_header(roles: list[str]) -> list[str]:
    """Questions are the cards, or else the first words. The words after them are answers."""
    if meanings.CARD not in roles:
        start = roles.index(meanings.CATEGORY) if meanings.CATEGORY in roles else 0
        words = [at for at, role in enumerate(roles) if role == meanings.WORD]
        others = [at for at, role in enumerate(roles) if role != meanings.CATEGORY]
        roles[([at for at in words if at >= start] or words or others or [0])[0]] = meanings.CARD
    header: list[str] = []
    for role in roles:
        if role == meanings.WORD:
            role = meanings.ANSWERS if header[-1:] == [meanings.CARD] else meanings.NOTES
        header.append(role)
    return header
