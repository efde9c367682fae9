import json
import random
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from littlefs import UserContext

from host_tests.support import board_with
from passbomb import storage
from passbomb.saves import loading, saving
from passbomb_tools.deploy.filesystem import make_image, open_filesystem, read_image

SAMPLE = (Path(__file__).parents[1] / "samples/save-1.txt").read_bytes()


def test_a_version_1_save_opens_whole():
    match = loading.decode(SAMPLE)
    game = match.game
    assert (match.language, match.decks, match.fingerprint, match.tracking) == (
        "de",
        "all",
        77,
        True,
    )
    assert (game.rounds, game.scores, game.starter) == (5, [1, 3, 1], 0)
    assert (game.finalists, game.suspect, game.last_entry) == ([0, 2], None, (1, 2, []))
    assert {name: (s.size, s.left) for name, s in game.stacks.items()} == {
        "asked": (10, 7),
        "shaken": (3, 1),
    }
    assert game.stacks["asked"].seen == b"\x0f\x02"
    assert loading.decode(saving.encode(match)).game.scores == game.scores


def test_every_changed_or_missing_byte_is_noticed():
    whole = SAMPLE.strip()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            with pytest.raises(ValueError, match="saved game"):
                loading.decode(damaged)


values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.sampled_from(["", "ff", "asked", "de"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("asked"), inner),
    max_leaves=6,
)
STATE = json.loads(SAMPLE.partition(b"\n")[2])


@given(st.dictionaries(st.sampled_from(sorted(STATE)), values, max_size=2))
def test_any_content_gives_a_playable_game_or_a_clear_error(changes):
    body = json.dumps(STATE | changes).encode()
    try:
        game = loading.decode(b"passbomb save 1 %08x\n" % crc32(body) + body).game
    except ValueError:
        return
    game.undo()
    for _ in range(100):
        if game.winner() is None:
            game.draw(game.open_stacks()[0], random.Random(0).randrange)
            game.explode(game.starter)
            game.lose(game.starter)
    assert game.winner() is not None


class Snapshots(UserContext):
    """Keeps what a power cut before, in the middle of, or after each operation would leave."""

    def __init__(self, image):
        super().__init__(buffer=bytearray(image))
        self.left_behind = []

    def prog(self, config, block, offset, data):
        super().prog(config, block, offset, data[: len(data) // 2])
        self.left_behind.append(bytes(self.buffer))
        result = super().prog(config, block, offset, data)
        self.left_behind.append(bytes(self.buffer))
        return result

    def erase(self, config, block):
        start = block * config.block_size
        self.buffer[start : start + 2048] = b"\xff" * 2048
        self.left_behind.append(bytes(self.buffer))
        result = super().erase(config, block)
        self.left_behind.append(bytes(self.buffer))
        return result


@pytest.mark.parametrize("length", [len(SAMPLE), 6_000], ids=["inline", "in its own blocks"])
def test_a_power_cut_at_every_flash_operation_leaves_the_old_save_or_the_new(length, size):
    others = {"settings.txt": b"volume = 1\n", "decks/ours.txt": b"x" * 5_000}
    flash = Snapshots(make_image(others, blocks=24))
    filesystem = open_filesystem(flash, blocks=24)
    filesystem.mount()
    board = board_with()
    board.flash = filesystem
    old, cuts = None, 0
    for number in range(size(quick=40, large=2_000)):  # enough to wrap the directory's log
        new = (b"%d " % number * length)[:length]
        assert storage.write(board, storage.SAVE_FILE, new)
        for image in flash.left_behind:
            files = read_image(image)
            assert files.get(storage.SAVE_FILE) in (old, new)
            assert others.items() <= files.items()
        assert files[storage.SAVE_FILE] == new
        cuts += len(flash.left_behind)
        flash.left_behind.clear()
        old = new
    print(f"{cuts} power cuts")
