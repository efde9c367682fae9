"""What the three formats have in common: a sheet, and the text that a cell shows."""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import NamedTuple

from passbomb_tools.lists.rows import Spoilt

_RETYPE = "format the cell as text and type it again."
_NOT_SHOWN = re.compile(r'\[(?:\$([^-\]]*))?[^\]]*\]|[_*].|["\\]')  # but for the € of [$€-407]
_DIGITS_AMID_TEXT = re.compile(r"([^#0?]*)[#,]*(0+(?:\.(0*)(#*))?|#)([^#0?,]*)")


class Sheet(NamedTuple):
    name: str
    is_hidden: bool
    lines: Iterator[tuple[int, dict[int, str]]]  # each row's number, and its cells by column from 0


class Bold(str):
    """A cell's text in bold type."""


def date(shown: object) -> Spoilt:
    return Spoilt.because(str(shown), f"the spreadsheet made a date or time of a cell; {_RETYPE}")


def error(shown: str) -> Spoilt:
    return Spoilt.because(shown, f"a cell shows the error {shown}; {_RETYPE}")


def formula(shown: str) -> Spoilt:
    why = "a formula has no value; open the file in a spreadsheet and save it again."
    return Spoilt.because(shown, why)


def number(value: float, number_format: str) -> str:
    """Such as 007, 7% or 1.50 €. Any other format, such as a fraction's, spoils the cell."""
    plain = f"{value:.15g}"
    form = _NOT_SHOWN.sub(r"\1", number_format.split(";")[0])
    if form.lower() in ("general", "@", ""):
        return plain
    parts = _DIGITS_AMID_TEXT.fullmatch(form)
    if not parts:
        why = f"the number {plain} is shown in the format {number_format}; {_RETYPE}"
        return Spoilt.because(plain, why)
    before, digits, decimals, optional_decimals, after = parts.groups("")
    size = abs(value) * 100 if "%" in number_format.replace('"%"', "") else abs(value)
    text = _rounded(size, len(decimals + optional_decimals))
    if optional_decimals:
        whole, _, fraction = text.partition(".")
        text = f"{whole}.{fraction.rstrip('0').ljust(len(decimals), '0')}".rstrip(".")
    sign = "-" if value < 0 else ""
    return sign + before + text.zfill(len(digits.rstrip("#."))) + after


def _rounded(size: float, places: int) -> str:
    """A spreadsheet rounds 2.5 up, and Python would round it to the even 2."""
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{Decimal(f'{size:.15g}'):.{places}f}"
