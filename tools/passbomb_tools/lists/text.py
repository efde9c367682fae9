"""Small helpers for text as people type it."""

DIGITS = "0123456789"
_STAND_INS = (
    ("\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000", " "),
    ("\u2010\u2011\u2212", "-"),
    ("\u2028\u2029", "\v"),
    ("\xad\u200b\u200c\u200d\u2060\ufeff", ""),
    ("\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", ""),
)


def plain(text: str) -> str:
    """With the keyboard's spaces and hyphens, and without the marks that nobody sees."""
    for signs, instead in _STAND_INS:
        for sign in signs:
            text = text.replace(sign, instead)
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def is_number(text: str) -> bool:
    """Unlike str.isdigit(), it says the same on both Pythons."""
    return bool(text) and not text.strip(DIGITS)


def starts_small(text: str) -> bool:
    return "a" <= text[:1] <= "z" or "ß" <= text[:1] <= "ÿ"


def around_the_number(text: str) -> tuple[str, str, str]:
    """What comes before the first number, its digits, and the rest."""
    start = next((at for at, sign in enumerate(text) if sign in DIGITS), len(text))
    rest = text[start:].lstrip(DIGITS)
    return text[:start], text[start : len(text) - len(rest)], rest


def without_emphasis(text: str) -> str:
    """Markdown's **bold** or _slanted_ type, where it covers the whole text."""
    for sign in "*_":
        inner = text.strip(sign)
        is_wrapped = text.startswith(sign) and text.endswith(sign) and sign not in inner
        if is_wrapped and (sign == "*" or inner == inner.strip()):  # "__ and __" has two gaps
            return inner.strip()
    return text
