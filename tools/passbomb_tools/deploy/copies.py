"""Where the tools keep a file of the user's that is in their way: at the top of the board."""

from collections.abc import Collection
from itertools import count


def copy_name(path: str, taken: Collection[str]) -> str:
    """Such as `main.py.bak2`, or `ui-party.py.bak` for `passbomb/ui/party.py`."""
    stem = path.removeprefix("passbomb/").replace("/", "-")
    names = (f"{stem}.bak{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if name not in taken)
