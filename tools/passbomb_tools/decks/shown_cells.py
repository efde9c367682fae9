"""Rewrites an xlsx or ods so that each number and error is the text that its cell shows.

python-calamine gives 7 for 007, and nothing for an error. openpyxl sees both, but only in an xlsx,
and takes several times as long.
"""

import html
import io
import re
from functools import partial
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

from passbomb_tools.decks.sheet import UnreadableFile

MAX_UNPACKED_MEGABYTES = 20
ERROR = "\ue000"  # begins the text of a cell with an error; no keyboard has this sign
NO_VALUE = "\ue001"  # stands for a formula that was never computed

_XLSX_NOT_TEXT = rb'(?s)<(\w+:|)c (?![^>]*t="(?:s|str|inlineStr|b|d)")([^>]*)(?<!/)>(.*?)</\1c>'
_BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}


def as_shown(data: bytes) -> bytes:
    old, shown = ZipFile(io.BytesIO(data)), io.BytesIO()
    if sum(part.file_size for part in old.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
        raise UnreadableFile(f"it unpacks to more than {MAX_UNPACKED_MEGABYTES} MB, the limit.")
    xlsx_cell = partial(_xlsx_cell, _number_formats(old))
    with ZipFile(shown, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            if name == "content.xml":
                new.writestr(name, _ods_cells(old.read(name)))
            elif name.startswith("xl/worksheets/"):
                new.writestr(name, re.sub(_XLSX_NOT_TEXT, xlsx_cell, old.read(name)))
            else:
                new.writestr(name, old.read(name))
    return shown.getvalue()


def _ods_cells(xml: bytes) -> bytes:
    """An ods keeps what a cell shows beside its value, so the value only has to go."""
    xml = re.sub(rb'value-type="error"([^>]*>)', rb'value-type="string"\1' + ERROR.encode(), xml)
    xml = re.sub(rb'value-type="(?:float|percentage|currency)"', b'value-type="string"', xml)
    return re.sub(rb'office:(?:string-)?value="[^"]*"(?=[^>]*>[^<]*<(?:text|office):)', b"", xml)


def _number_formats(book: ZipFile) -> list[str]:
    """Of each style of an xlsx."""
    if "xl/styles.xml" not in book.namelist():
        return []
    styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    own = {one.get("numFmtId"): one.get("formatCode") for one in styles.iterfind("{*}numFmts/*")}
    keys = [style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/*")]
    return [own.get(key) or _BUILT_IN_FORMATS.get(key, "") for key in keys]


def _xlsx_cell(formats: list[str], cell: re.Match[bytes]) -> bytes:
    attributes, inside = dict(re.findall(r'(\w+)="(\w*)"', cell[2].decode())), cell[3].decode()
    value, style = re.search("v>([^<]+)</", inside), int(attributes.get("s", 0))
    if not value:
        text = NO_VALUE if re.search("[<:]f[ >]", inside) else ""
    elif attributes.get("t") == "e":
        text = ERROR + value[1]
    else:
        text = _number(float(value[1]), formats[style]) if style < len(formats) else ""
    place = f'r="{attributes["r"]}"' if "r" in attributes else ""
    return f'<c {place} t="str"><v>{html.escape(text)}</v></c>'.encode() if text else cell[0]


def _number(value: float, form: str) -> str:
    """Such as 007, 7% or 1.50 €. Empty for any other format, such as a date's."""
    form = re.sub(r'\[(?:\$([^-\]]*))?[^\]]*\]|[_*].|["\\]', r"\1", form.split(";")[0])
    if form.endswith("%"):
        return f"{value * 100:.15g}%"
    if not (found := re.fullmatch(r"([^#0:]*)[#,]*(0+(?:\.(0+))?)([^#0]*)", form)):
        return ""
    before, digits, decimals, after = found.groups("")
    return f"{before}{value:0{len(digits)}.{len(decimals)}f}{after}"
