"""The card reader's first step: splits a text file or a paste into rows of cells."""

from passbomb.web.rows import DIGITS, NoDeck, Remark, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.web.rows import Words

MOST_LINES = 200_000
MOST_COLUMNS = 16_384  # as in a spreadsheet
_DELIMITERS = "\t;,"
_BLANK = _DELIMITERS + ' "\n'
_MOST_LINES_IN_A_ROW = 200
_LINES_TO_WEIGH = 50
_OTHER_FORMATS = {"{\\rtf": "RTF", "<?xml": "XML", "<!doctype": "HTML", "<html": "HTML"}


def split(text: str, words: "Words") -> "Iterator[Row]":
    """Rows are numbered as a spreadsheet shows them: a cell's line breaks do not count."""
    lines = _lines(text)
    _refuse_other_formats(text.strip(), lines)
    stated = lines[0].strip('" ').lower()
    if stated.startswith("sep=") and len(stated) > 4 and not stated[5:].strip(_BLANK):
        return _rows(lines[1:], stated[4], words)
    delimiter = _by_names(lines, words)
    if not delimiter and len(lines) == 1 and _is_a_whole_list(lines[0]):
        raise NoDeck(Remark("one_line"))
    return _rows(lines, delimiter or _by_habit(lines), words)


def split_again(rows: list[Row], words: "Words") -> "Iterator[Row]":
    """A spreadsheet that expects another delimiter puts each whole line of a CSV in one cell."""
    lines = {row.number: row.start for row in rows if len(row.cells) == 1}
    if len(lines) < len(rows):  # saved as CSV again, only the lines with quotes stay in one piece
        lines = {number: line for number, line in lines.items() if ',"' in line or ';"' in line}
    delimiter = _by_names([lines[row.number] for row in rows if row.number in lines], words)
    for row in rows:
        if delimiter and row.number in lines and not row.spoilt:
            yield from _rows([lines[row.number]], delimiter, words, row.number)
        else:
            yield row


def _lines(text: str) -> list[str]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    count = text.rstrip(_BLANK).count("\n") + 1  # a spreadsheet may save a million empty rows
    if count > MOST_LINES:
        raise NoDeck(Remark("too_many_lines", 0, str(MOST_LINES)))
    lines = text.split("\n", count)[:count]
    long_lines = [line for line in lines if len(line) >= MOST_COLUMNS]
    if any(line.count(one) >= MOST_COLUMNS for line in long_lines for one in _DELIMITERS):
        raise NoDeck(Remark("too_many_columns", 0, str(MOST_COLUMNS)))
    return [_from_markdown(line) for line in lines]


def _from_markdown(line: str) -> str:
    """A row of a table that was copied from a chat gets tabs between its cells."""
    if not (line.startswith("|") and line.rstrip().endswith("|")):
        return line
    if not line.strip("|-: "):
        return ""
    return "|".join(part.replace("|", "\t") for part in line.rstrip()[1:-1].split("\\|"))


def _refuse_other_formats(text: str, lines: list[str]) -> None:
    if text[:1] in ("[", "{") and text[-1] in ("]", "}") and '"' in text:
        raise NoDeck(Remark("other_format", 0, "JSON"))
    for start, name in _OTHER_FORMATS.items():
        if text[:9].lower().startswith(start):
            raise NoDeck(Remark("other_format", 0, name))
    anki_options = "".join(line for line in lines[:8] if line.startswith("#"))
    if "#html:true" in anki_options or " column:" in anki_options:
        raise NoDeck(Remark("anki"))


def _is_a_whole_list(line: str) -> bool:
    has_answers = line.count("?") == 1 or "|" in line or "\t" in line
    return line.count(",") + line.count(";") >= 4 and not has_answers


def _sample(lines: list[str]) -> list[str]:
    return [line[:1500] for line in lines if line.strip(_BLANK)][:_LINES_TO_WEIGH]


def _by_names(lines: list[str], words: "Words") -> str:
    """The delimiter that puts the most headings and categories into cells of their own."""
    sample = _sample(lines)

    def names(delimiter: str) -> int:
        rows = _rows([line for line in sample if delimiter in line], delimiter, words)
        return sum(1 for row in rows for found in row.meanings.values() if found)

    count, delimiter = max((names(one), one) for one in _DELIMITERS)
    # In a longer list, a single one is chance: "Famous, rich or both?"
    return delimiter if count > 1 or (count == 1 and len(sample) <= 2) else ""


def _by_habit(lines: list[str]) -> str:
    """Without names, the one that parts most lines. Or else one that follows a question mark."""
    sample = _sample(lines)
    for delimiter in _DELIMITERS:
        is_inside = any(delimiter in line[:-1] for line in sample)  # a Greek question ends in ;
        if is_inside and 2 * sum(_parts(line, delimiter) for line in sample) > len(sample):
            return delimiter
    after_a_question = (one for one in _DELIMITERS if "?" + one in "\n".join(sample))
    return next(after_a_question, "\t")


def _parts(line: str, delimiter: str) -> bool:
    """A comma before a space or a digit belongs to the text."""
    outside_quotes = "_".join(part for at, part in enumerate(line.split('"')) if at % 2 == 0)
    pieces = outside_quotes.split(delimiter)[1:]
    return any(delimiter != "," or piece == "" or piece[0] not in " " + DIGITS for piece in pieces)


def _rows(lines: list[str], delimiter: str, words: "Words", number: int = 1) -> "Iterator[Row]":
    at = 0
    while at < len(lines):
        cells, used = _record(lines, at, delimiter)
        texts = enumerate(map(_unquoted, cells))
        filled = {column: text for column, text in texts if text.strip()}
        if filled:
            row = Row(number, filled, words)
            row.loose_commas = delimiter == "," and '"' not in lines[at]
            if not used:
                row.spoilt = {at: Remark("open_quote") for at in filled if '"' in filled[at]}
            yield row
        at += used or 1
        number += 1


def _record(lines: list[str], first: int, delimiter: str) -> tuple[list[str], int]:
    """A row's cells, and how many lines they take: 0 if a quotation mark is never closed."""
    if '"' not in lines[first]:
        return lines[first].split(delimiter), 1
    cells: list[list[str]] = []  # each in pieces
    in_quotes = False
    for at in range(first, min(first + _MOST_LINES_IN_A_ROW, len(lines))):
        joint = "\n"
        for piece in lines[at].split(delimiter):
            has_odd_quotes = piece.count('"') % 2 == 1
            if in_quotes:
                cells[-1].append(joint + piece)
                in_quotes = not has_odd_quotes
            else:
                cells.append([piece])
                in_quotes = has_odd_quotes and piece.lstrip().startswith('"')
            joint = delimiter
        if not in_quotes:
            texts = ["".join(pieces) for pieces in cells]
            if all(_unquoted(text) != text for text in texts if "\n" in text):
                return texts, at + 1 - first
            break
    return lines[first].split(delimiter), 0


def _unquoted(cell: str) -> str:
    """Quotation marks that do not enclose the whole cell belong to its text."""
    if '"' not in cell:
        return cell
    text = cell.strip()
    inner = text[1:-1]
    if text == '"' + inner + '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return cell
