"""How many littlefs blocks files take, and how many the toy needs free."""

from passbomb.cards import seen_cards
from passbomb_tools.deploy.filesystem import BLOCK_BYTES

INLINE_BYTES = 512  # a file up to this size lives in its folder's blocks
POINTER_BYTES = 8  # each block of a file links back to earlier ones, two on average
FOLDER_BLOCKS = 2
LARGEST_SAVE_BYTES = 8_100  # half a byte a card and 60 a deck, with the most that a board takes


def file_blocks(size: int) -> int:
    return 0 if size <= INLINE_BYTES else -(-size // (BLOCK_BYTES - POINTER_BYTES))


def entry_blocks(sizes: list[int]) -> int:
    """What a folder grows by for new files. A pair of blocks is split when one is half full."""
    entries = sum(64 + (size if size <= INLINE_BYTES else 0) for size in sizes)
    return FOLDER_BLOCKS * -(-entries // (BLOCK_BYTES // 2))


def spare_blocks(save_bytes: int = 0) -> int:
    """Room for the save and the seen cards, the draft of one of them, the settings and a crash."""
    stored = file_blocks(LARGEST_SAVE_BYTES), file_blocks(seen_cards.MAX_BYTES)
    return max(2, sum(stored) + max(stored) + 2 - file_blocks(save_bytes))


def kilobytes(blocks: int) -> str:
    return f"{blocks * BLOCK_BYTES // 1024} kB"
