"""The card reader's first step: splits a text file or a paste into rows of cells."""

from passbomb.cards.categories import CATEGORIES
from passbomb_tools.lists import delimiters, quotes
from passbomb_tools.lists.meanings import meaning
from passbomb_tools.lists.rows import NoDeck, Remark, Row
from passbomb_tools.lists.text import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MOST_LINES = 100_000
_MOST_COLUMNS = 16_384  # as in a spreadsheet
_BLANK = delimiters.DELIMITERS + ' "\n'
_SAMPLE_LINES, _SAMPLE_LETTERS = 50, 1_500  # enough to tell the delimiter


def split(text: str, words: dict[str, str]) -> "Iterator[Row]":
    """Rows are numbered as a spreadsheet shows them: a cell's line breaks do not count."""
    text = trimmed(plain(text))
    _refuse_other_formats(text.strip())
    lines = _with_tabs_for_bars(text.replace('\\"', '""').split("\n"), words)
    if lines[0].lstrip('"').startswith("sep="):  # Excel's way to state the delimiter
        return _rows(lines, lines[0].lstrip('"')[4:5] or ",", words, start=1)
    filled = [line for line in lines if line.strip(_BLANK) and not _is_an_underline(line)]
    sample = [line[:_SAMPLE_LETTERS] for line in filled[:_SAMPLE_LINES]]
    if len(sample) == 1:
        _refuse_a_list_on_one_line(sample[0], words)
    return _rows(lines, delimiters.of_a_table(sample, words), words)


def split_again(row: Row, words: dict[str, str]) -> Row:
    """A spreadsheet that expects another delimiter puts a whole line of a CSV in one cell."""
    for one in ";," if row.is_alone() else "":
        name, _, rest = row.start.partition(one)
        is_a_card = rest[:1].strip() and meaning(name.strip('"'), words) in CATEGORIES
        if is_a_card or delimiters.is_header(row.start, one, words):
            parted = _row(row.number, quotes.cells_of(row.start, one), words) or row
            parted.line = row.line
            return parted
    return row


def trimmed(text: str) -> str:
    """With plain line ends, and without the million empty rows that a spreadsheet may save."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(_BLANK)))
    text = text[:end] if end >= 0 else text
    if text.count("\n") >= _MOST_LINES:
        raise NoDeck(Remark("too_many_lines", 0, str(_MOST_LINES)))
    return text


def _refuse_other_formats(text: str) -> None:
    ends = text[:1] + text[-1:]
    if text.startswith("{\\rtf"):
        raise NoDeck(Remark("other_format", 0, "RTF"))
    if ends in ("[]", "{}") and text[1:].lstrip().startswith(('"', "{", "[")):
        raise NoDeck(Remark("other_format", 0, "JSON"))
    if ends == "<>" and "</" in text:
        raise NoDeck(Remark("other_format", 0, "HTML/XML"))
    if text.startswith("#separator:") and ("#html:true" in text or " column:" in text):
        raise NoDeck(Remark("anki"))


def _refuse_a_list_on_one_line(line: str, words: dict[str, str]) -> None:
    is_one_card = line.count("?") == 1 or "|" in line or "\t" in line
    cells = line.replace(";", ",").split(",")
    if len(cells) > 4 and not is_one_card and meaning(cells[0].strip('"'), words) not in CATEGORIES:
        raise NoDeck(Remark("one_line"))


def _with_tabs_for_bars(lines: list[str], words: dict[str, str]) -> list[str]:
    """For a table from a chat. Without bars at its sides, only a header shows that it is one."""
    bars, changed = 0, []
    for line in lines:
        text = line.strip()
        if len(text) > 1 and text.startswith("|") and text.endswith("|"):
            line = "|".join([part.replace("|", "\t") for part in text[1:-1].split("\\|")])
        elif "|" in text:
            if not bars and all(meaning(cell, words) for cell in text.split("|")):
                bars = text.count("|")
            line = "\t".join(line.split("|", bars))
        changed.append(line)
    return changed


def _is_an_underline(line: str) -> bool:
    return not line.strip("=-:\t ") and ("--" in line or "==" in line)


def _underlines(line: str, above: str) -> bool:
    """A short row of dashes only parts two groups of cards."""
    is_in_a_table = "\t" in line.strip()
    return "=" in line or is_in_a_table or abs(len(line.strip()) - len(above.strip())) <= 1


def _rows(lines: list[str], usual: str, words: dict[str, str], start: int = 0) -> "Iterator[Row]":
    """`usual` is a table's delimiter. A line that lacks it is split by itself."""
    at, number = start, 0
    while at < len(lines):
        line, number = lines[at], number + 1
        if max(line.count(one) for one in delimiters.DELIMITERS) >= _MOST_COLUMNS:
            raise NoDeck(Remark("too_many_columns", 0, str(_MOST_COLUMNS)))
        if not line.strip(_BLANK) or _is_an_underline(line):
            at += 1
            continue
        delimiter = usual or "\t"
        cells, count = quotes.row_at(lines, at, delimiter)
        if len(cells) == 1 or not usual:
            lines[at], delimiter = _by_itself(line, words)
            cells, count = quotes.row_at(lines, at, delimiter)
        at += count
        if row := _row(number, cells, words):
            below = lines[at] if at < len(lines) else ""
            row.stands_out = _is_an_underline(below) and _underlines(below, line)
            row.line, row.delimiter = at - count + 1, delimiter
            row.loose_commas = delimiter == "," and line.count('"') < 2
            yield row


def _by_itself(line: str, words: dict[str, str]) -> tuple[str, str]:
    """The line and its delimiter. After a question mark, either one begins the answers."""
    line = line.rstrip(", ")
    delimiter = delimiters.of_a_line(line, words)
    if delimiter not in line.strip() and line.count('"') < 2:
        question, mark, rest = line.partition("?")
        if rest.lstrip().startswith((",", ";")) and "|" not in question:
            line = question + mark + "\t" + rest.lstrip(" ,;")
    return line, delimiter


def _row(number: int, cells: list[str], words: dict[str, str]) -> Row | None:
    filled = {at: cell for at, cell in enumerate(cells) if cell.strip()}
    return Row(number, filled, words) if filled else None
