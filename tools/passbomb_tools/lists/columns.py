"""Which column holds what: as a header says, or else as the cells show."""

from passbomb.cards.categories import ASKED, CATEGORIES
from passbomb.cards.deck_format import LEVELS
from passbomb_tools.lists.card_rules import suits
from passbomb_tools.lists.rows import TYPO, NoDeck, Remark, Row, shortened

NONE = -1


class Columns:
    def __init__(self, card: int, answers: list[int], category: int, level: int) -> None:
        self.card = card
        self.answers = answers
        self.category = category
        self.level = level
        self.read = {card, category, level} | set(answers)
        self.last = 1_000_000  # of the header; a cell beyond it is one too many
        self.letter = ""  # of the card's column, where a row holds several cards


def tables_of(category: str, header: Row | None, rows: list[Row]) -> list[tuple[Columns, str]]:
    """Each with its category, if known. A header of categories sets several side by side."""
    if not header:
        return [(from_cards(rows), category)]
    if header.categories:
        return [(_below_category(header, at), header.names[at]) for at in header.categories]
    asks = header.columns_of("question") and not header.columns_of("category")
    return [(from_header(header), category or (ASKED if asks else ""))]


def _below_category(header: Row, at: int) -> Columns:
    columns = Columns(at, [at + 1] if header.names.get(at + 1) == "answers" else [], NONE, NONE)
    columns.letter = _letter(at)
    return columns


def from_header(row: Row) -> Columns:
    cards = row.columns_of("card") or row.columns_of("question")
    if not cards:
        raise NoDeck(Remark("header_lacks_card", row.number))
    category, level = (min(row.columns_of(role), default=NONE) for role in ("category", "level"))
    columns = Columns(cards[0], row.columns_of("answers"), category, level)
    columns.last = cards[1] - 1 if len(cards) > 1 else max(row.cells)  # a row holds one card
    return columns


def from_cards(rows: list[Row]) -> Columns:
    """The card is beside its category, or else comes first. Its answers follow."""
    category = category_column(rows)
    rows = [row for row in rows if category in row.categories] or rows
    rest = sorted({at for row in rows for at in row.cells if at != category})
    card = min(rest, default=category + 1)
    if len(rest) > 1 and card < category:
        card = _most_like_cards(rows[:200], category, rest[:8])
    levels = [row.names.get(category + 3) for row in rows if category + 3 in row.cells]
    has_levels = category != NONE and set(levels) <= set(LEVELS)
    level = category + 3 if has_levels else NONE  # as in the toy's own files
    answers = [at for at in rest if at not in (card, level) and not at < category < card]
    return Columns(card, answers, category, level)


def category_column(rows: list[Row]) -> int:
    """It begins with a category, or mostly holds such. "famous" amid word pairs is just a word."""
    rows = [row for row in rows if len(row.cells) > 1]
    for at in next((row.categories for row in rows if row.categories), [0]):
        found = [row.names.get(at) for row in rows if at in row.cells] or [""]
        named = [one for one in found if one in CATEGORIES or one == TYPO]
        if found[0] in CATEGORIES or 2 * len(named) > len(found):
            return at
    return NONE


def _most_like_cards(rows: list[Row], category: int, rivals: list[int]) -> int:
    scores = [sum(_is_like_a_card(row, category, at) for row in rows) for at in rivals]
    best = [at for at, score in zip(rivals, scores) if score == max(scores)]
    if len(best) > 1:
        texts = [shortened(rows[0].text(at)) for at in best[:2]]
        raise NoDeck(Remark("which_is_the_card", rows[0].number, *texts))
    return best[0]


def _is_like_a_card(row: Row, category: int, at: int) -> bool:
    name, text = row.names.get(category, ""), row.text(at)
    if "|" in text or (at == row.first and row.mark == "cell"):
        return False
    return text.endswith("?") if name == ASKED else suits(name, text)


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    rounds, place = divmod(column, 26)
    return (_letter(rounds - 1) if rounds else "") + chr(ord("A") + place)
