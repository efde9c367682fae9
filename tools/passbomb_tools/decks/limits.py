"""How large a user's file may be, and the error for one that is of no use."""

MAX_CARDS = 10_000
MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 20
SAVE_AS_A_TABLE = "In your spreadsheet, choose 'Save as' or 'Export' and then xlsx or CSV (UTF-8)."


class UnreadableFile(Exception):
    """The message completes 'Cannot read FILE: '."""
