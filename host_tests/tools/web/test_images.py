"""The ready images, filled in by the code that runs in the browser and read back by littlefs."""

import io
import random
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from littlefs import UserContext

from host_tests.tools.deploy.boot_rom import XIP, copy_onto, old_flash, stock_image
from passbomb_tools.deploy.boards import BOARDS
from passbomb_tools.deploy.bundle import program_files
from passbomb_tools.deploy.filesystem import open_filesystem, read_image
from passbomb_tools.deploy.image import check_micropython
from passbomb_tools.lists.cards import MOST_BYTES
from passbomb_tools.web.images import SETTINGS_BYTES, ready_image, room_for_a_deck
from passbomb_tools.web.in_browser.files import OWN_DECK
from passbomb_tools.web.in_browser.image import personalise
from passbomb_tools.web.site import packs_for

OTHERS = {"main.py": b"pass", "decks/school.txt": bytes(5000), "passbomb/a.txt": bytes(900)}


def whole_toy(board):
    """The largest that the site makes for this board."""
    programs = [program_files(codes, samples=True) for codes in packs_for(board).values()]
    return max(programs, key=lambda files: sum(map(len, files.values())))


@cache
def ready(board, whole=False):
    micropython = check_micropython(stock_image(board), board, "test")
    return ready_image(micropython, board, whole_toy(board) if whole else OTHERS)


def filesystem_after(board, settings_file, deck, whole=False):
    image, plan = ready(board, whole)
    file = io.BytesIO(image)
    personalise(file, plan, settings_file, deck)
    return bytes(copy_onto(old_flash(board), file.getvalue())[board.filesystem_at - XIP :])


@settings(max_examples=20)
@given(st.integers(1, SETTINGS_BYTES), st.integers(0, MOST_BYTES))
@example(4096, 4096 + 4092)
@example(4097, 4096 + 4092 + 1)
@example(1, 1)
def test_files_of_any_size_read_back(settings_size, deck_size):
    settings_file, deck = map(random.Random(1).randbytes, (settings_size, deck_size))
    files = read_image(filesystem_after(BOARDS[1], settings_file, deck))
    assert files == OTHERS | {"settings.txt": settings_file} | ({OWN_DECK: deck} if deck else {})


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
@pytest.mark.slow
def test_each_board_takes_the_most_cards_and_can_still_write(board):
    deck = bytes(ready(board, True)[1]["deck"]["size"])
    assert len(deck) == room_for_a_deck(board, whole_toy(board))  # which the page is told
    assert len(deck) >= (50_000 if board.name == "pico_w" else MOST_BYTES)
    context = UserContext(buffer=bytearray(filesystem_after(board, b"a", deck, whole=True)))
    filesystem = open_filesystem(context, board.blocks)
    filesystem.mount()
    for turn in range(200):  # enough to rewrite the folder, and to use each free block
        with filesystem.open("draft", "wb") as file:
            file.write(bytes([turn]) * 9000)
        filesystem.rename("draft", "settings.txt")

    changed = {"settings.txt": bytes([199]) * 9000, OWN_DECK: deck}
    assert read_image(bytes(context.buffer)) == whole_toy(board) | changed


def test_a_file_beyond_its_slot_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        filesystem_after(BOARDS[0], b"a", bytes(MOST_BYTES + 1))
