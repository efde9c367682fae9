"""The card reader's first step: splits a text file or a paste into rows of cells.

The browser's Python has no `csv` module.
"""

from passbomb_tools.lists.rows import DIGITS, NoDeck, Remark, Row, meaning, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_DELIMITERS = "\t;,"
_MOST_LINES = 100_000
_MOST_COLUMNS = 16_384  # as in a spreadsheet
_LONGEST_QUOTE = 3_000  # far more than a card with its answers
_BLANK = _DELIMITERS + ' "\n'


def split(text: str, words: dict[str, str]) -> "Iterator[Row]":
    """Rows are numbered as a spreadsheet shows them: a cell's line breaks do not count."""
    text = trimmed(plain(text))
    _refuse_other_formats(text.strip())
    lines = [_from_markdown(line) for line in text.split("\n")]
    if lines[0].lstrip('"').startswith("sep="):  # Excel's way to state the delimiter
        return _rows(lines[1:], lines[0].lstrip('"')[4:5] or ",", words, 1)
    sample = [line[:1500] for line in lines if line.strip(_BLANK)][:50]
    return _rows(lines, _by_names(sample, words) or _by_habit(sample), words, 1)


def split_again(row: Row, words: dict[str, str]) -> Row:
    """A spreadsheet that expects another delimiter puts a whole line of a CSV in one cell."""
    for delimiter in ";," if len(row.cells) == 1 else "":
        name, _, rest = row.start.partition(delimiter)
        if rest[:1].strip() and meaning(name.strip('"'), words):
            return next(_rows([row.start], delimiter, words, row.number))
    return row


def _refuse_other_formats(text: str) -> None:
    ends = text[:1] + text[-1:]
    if text.startswith("{\\rtf") or (ends in ("[]", "{}") and '"' in text):
        raise NoDeck(Remark("other_format", 0, "RTF" if text[1] == "\\" else "JSON"))
    if ends == "<>" and "</" in text:
        raise NoDeck(Remark("other_format", 0, "HTML/XML"))
    if text.startswith("#separator:") and ("#html:true" in text or " column:" in text):
        raise NoDeck(Remark("anki"))


def trimmed(text: str) -> str:
    """With plain line ends, and without the million empty rows that a spreadsheet may save."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(_BLANK)))
    text = text[:end] if end >= 0 else text
    if text.count("\n") >= _MOST_LINES:
        raise NoDeck(Remark("too_many_lines", 0, str(_MOST_LINES)))
    return text


def _from_markdown(line: str) -> str:
    """A row of a table that was copied from a chat gets tabs between its cells."""
    if not (line.startswith("|") and line.rstrip().endswith("|")):
        return line
    cells = line.rstrip()[1:-1] if line.strip("|-: ") else ""
    return "|".join(part.replace("|", "\t") for part in cells.split("\\|"))


def _by_names(lines: list[str], words: dict[str, str]) -> str:
    """The delimiter that puts the most headings and categories into cells of their own."""
    counts = []
    for one in _DELIMITERS:
        cells = [cell for line in lines if one in line for cell in line.split(one)]
        counts.append((sum(1 for cell in cells if meaning(cell.strip('" '), words)), one))
    count, delimiter = max(counts)
    # In a longer list, a single one is chance: "Famous, rich or both?"
    return delimiter if count > 1 or (count == 1 and len(lines) <= 2) else ""


def _by_habit(lines: list[str]) -> str:
    """The one that parts most lines, or else one that follows a question mark."""
    text = "\n".join(lines)
    has_answers = text.count("?") == 1 or "|" in text or "\t" in text
    if len(lines) == 1 and text.count(",") + text.count(";") >= 4 and not has_answers:
        raise NoDeck(Remark("one_line"))
    for delimiter in _DELIMITERS:
        is_inside = any(delimiter in line[:-1] for line in lines)  # a Greek question ends in ;
        if is_inside and 2 * sum(_parts(line, delimiter) for line in lines) > len(lines):
            return delimiter
    return next((one for one in _DELIMITERS if "?" + one in text), "\t")


def _parts(line: str, delimiter: str) -> bool:
    """A comma before a space or a digit belongs to the text."""
    outside_quotes = "_".join(part for at, part in enumerate(line.split('"')) if at % 2 == 0)
    pieces = outside_quotes.split(delimiter)[1:]
    return any(delimiter != "," or piece == "" or piece[0] not in " " + DIGITS for piece in pieces)


def _rows(lines: list[str], delimiter: str, words: dict[str, str], first: int) -> "Iterator[Row]":
    rest = iter(lines)
    for number, line in enumerate(rest, first):
        if line.count(delimiter) >= _MOST_COLUMNS:
            raise NoDeck(Remark("too_many_columns", 0, str(_MOST_COLUMNS)))
        is_whole = line.count('"') % 2 == 0  # then spare the work for empty columns at its end
        cells = (line.rstrip(delimiter) if is_whole else line).split(delimiter)
        if '"' in line:
            cells = _joined(cells, rest, delimiter, number)
        if filled := {at: cell for at, cell in enumerate(cells) if cell.strip()}:
            row = Row(number, filled, words)
            row.loose_commas = delimiter == "," and '"' not in line
            yield row


def _joined(pieces: list[str], rest: "Iterator[str]", delimiter: str, number: int) -> list[str]:
    """A cell in quotation marks goes on until they close, past delimiters and line breaks."""
    cells = []
    while pieces:
        cell = pieces.pop(0)
        while cell.lstrip().startswith('"') and cell.count('"') % 2 == 1:
            joint = delimiter if pieces else "\n"
            if not pieces and (below := next(rest, None)) is not None:
                pieces = below.split(delimiter, _MOST_COLUMNS)
            if not pieces or len(cell) > _LONGEST_QUOTE:
                raise NoDeck(Remark("open_quote", number))
            cell += joint + pieces.pop(0)
        if "\n" in cell and _unquoted(cell) == cell:  # it ran into the mark of another cell
            raise NoDeck(Remark("open_quote", number))
        cells.append(_unquoted(cell))
    return cells


def _unquoted(cell: str) -> str:
    """Quotation marks that do not enclose the whole cell belong to its text."""
    text = cell.strip()
    inner = text[1:-1]
    if text == '"' + inner + '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return cell
