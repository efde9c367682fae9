"""Splits a line at its delimiters, heeding quotation marks as a CSV uses them.

The browser's Python has no `csv` module. That would also let a stray mark swallow the lines below.
"""

from passbomb_tools.lists.text import DIGITS

_MOST_LINES_IN_A_ROW = 100


def row_at(lines: list[str], at: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that begins at this line, and how many lines it takes."""
    if lines[at].count('"') % 2 == 1:
        for count, below in enumerate(lines[at + 1 : at + _MOST_LINES_IN_A_ROW], 2):
            if below.count('"') % 2 == 1:
                cells = _split("\n".join(lines[at : at + count]), delimiter)
                if _is_one_row(cells, delimiter):
                    return [_unquoted(cell) for cell in cells], count
                break
    return cells_of(lines[at], delimiter), 1


def cells_of(line: str, delimiter: str) -> list[str]:
    return [_unquoted(cell) for cell in _split(line, delimiter)]


def outside_quotes(line: str) -> str:
    """With _ for each quoted text."""
    parts = line.split('"')
    after_a_stray_mark = parts.pop() if len(parts) % 2 == 0 else ""
    return "_".join([part for at, part in enumerate(parts) if at % 2 == 0]) + after_a_stray_mark


def _split(line: str, delimiter: str) -> list[str]:
    pieces, cells, start = line.split(delimiter), [], 0
    while start < len(pieces):
        end = _end_of_the_cell(pieces, start, delimiter)
        cells.append(delimiter.join(pieces[start:end]))
        start = end
    return cells


def _end_of_the_cell(pieces: list[str], start: int, delimiter: str) -> int:
    """A cell in quotation marks goes on until they close."""
    if pieces[start].lstrip().startswith('"') and pieces[start].count('"') % 2 == 1:
        for last in range(start + 1, len(pieces)):
            if pieces[last].count('"') % 2 == 1:
                if _is_enclosed(delimiter.join(pieces[start : last + 1])):
                    return last + 1
                break
    return start + 1


def _is_one_row(cells: list[str], delimiter: str) -> bool:
    """Or else there are two stray marks, with other cards in between."""
    if len(cells) == 1:
        upper, _, lower = cells[0].partition("\n")
        if "\n" in lower or upper.rstrip().endswith(("?", "!", ".")):
            return False
    long_cells = [cell for cell in cells if "\n" in cell]
    return all(_is_enclosed(cell) and not _holds_rows(cell, delimiter) for cell in long_cells)


def _holds_rows(cell: str, delimiter: str) -> bool:
    """Each line after its first has a delimiter, and no space follows as in a sentence."""
    lines = cell.split("\n")[1:]
    return "\t" in cell or all(delimiter in line.replace(delimiter + " ", "") for line in lines)


def _is_enclosed(cell: str) -> bool:
    text = cell.strip()
    inner = text[1:-1]
    return text == '"' + inner + '"' and '"' not in inner.replace('""', "")


def _unquoted(cell: str) -> str:
    """A lone mark at either end is a slip, but for the inches of 12". All others are text."""
    text = cell.strip()
    if _is_enclosed(text):
        return text[1:-1].replace('""', '"')
    if text.count('"') == 1 and text.startswith('"'):
        return text[1:]
    if text.count('"') == 1 and text.endswith('"') and text[-2] not in DIGITS:
        return text[:-1]
    return cell
