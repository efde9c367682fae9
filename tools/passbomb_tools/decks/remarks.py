"""Puts the reader's faults and notes into English, with the page's own texts."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from passbomb.language import FALLBACK
from passbomb_tools.decks.fit import ONLY_ON_PAPER
from passbomb_tools.decks.language_files import read_toml
from passbomb_tools.decks.limits import UnreadableFile
from passbomb_tools.lists.rows import NoDeck, Remark


@cache
def _texts() -> dict[str, str]:
    return {"spoilt": "{}", **read_toml(FALLBACK, "web")["reading"]}


def worded(remark: Remark) -> str:
    if remark.key == "letters_lacking":
        letters = remark.fields[0].split(" ")
        named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in letters)
        is_printable = all(letter in ONLY_ON_PAPER for letter in letters)
        ending = "; `passbomb print` can put it on paper." if is_printable else "."
        return f"the screen's font lacks {named}{ending}"
    if remark.key.startswith(("too_many", "answers_too_long")):
        return _texts()[remark.key].format(f"{int(remark.fields[0]):,}")
    return _texts()[remark.key].format(*remark.fields)


@contextmanager
def refusals_in_words() -> Iterator[None]:
    try:
        yield
    except NoDeck as refusal:
        remark = refusal.args[0]
        place = f"row {remark.row}: " if remark.row else ""
        raise UnreadableFile(place + worded(remark)) from refusal
