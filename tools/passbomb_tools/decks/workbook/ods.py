"""LibreOffice's workbooks, read by odfdo. An ods keeps what each cell shows beside its value."""

import io
from collections.abc import Container, Iterator

from odfdo import Document, Element, Style

from passbomb_tools.decks.workbook import shown

_MOST_COLUMNS = 16_384


def sheets(data: bytes) -> Iterator[shown.Sheet]:
    book = Document(io.BytesIO(data))
    styles = [style for style in book.get_styles("table-cell") if isinstance(style, Style)]
    bold = {str(style.name) for style in styles if _is_bold(style)}
    for sheet in book.body.tables:
        is_hidden = not book.get_table_displayed(sheet)
        yield shown.Sheet(sheet.name or "", is_hidden, _lines(sheet, bold))


def _is_bold(style: Style) -> bool:
    return (style.get_properties("text") or {}).get("fo:font-weight") == "bold"


def _lines(sheet: Element, bold: Container[str]) -> Iterator[tuple[int, dict[int, str]]]:
    """Like rows are stored once, with a count. A million empty ones may end a sheet."""
    number = 1
    for row in sheet.get_elements(".//table:table-row"):
        count = _repeats(row, "rows")
        if cells := _cells(row, bold):
            for repeat in range(count):
                yield number + repeat, cells
        number += count


def _cells(row: Element, bold: Container[str]) -> dict[int, str]:
    cells: dict[int, str] = {}
    column = 0
    for cell in row.children:
        end = min(column + _repeats(cell, "columns"), _MOST_COLUMNS)
        if text := _text(cell, bold):
            cells |= dict.fromkeys(range(column, end), text)
        column = end
    return cells


def _repeats(element: Element, what: str) -> int:
    return int(element.get_attribute_string(f"table:number-{what}-repeated") or 1)


def _text(cell: Element, bold: Container[str]) -> str:
    stated = cell.attributes
    paragraphs = [part.inner_text for part in cell.children if part.tag == "text:p"]
    text = "\n".join(paragraphs) or stated.get("office:value", "")
    if stated.get("calcext:value-type") == "error":
        return shown.error(text)
    if stated.get("office:value-type") in ("date", "time"):
        return shown.date(stated.get("office:date-value") or text or "?")
    if "table:formula" in stated and not paragraphs and not text:
        return shown.formula(stated["table:formula"])
    text = text or stated.get("office:string-value", "")
    return shown.Bold(text) if stated.get("table:style-name", "") in bold else text
