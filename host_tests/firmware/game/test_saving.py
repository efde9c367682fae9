import json
import random
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from littlefs import UserContext

from host_tests.support import board_with, decoded, encoded
from passbomb import storage
from passbomb.game import table
from passbomb.game.stack import Stack
from passbomb.settings.table import Settings
from passbomb.ui.between_rounds.resuming import open_the_save
from passbomb_tools.deploy.filesystem import make_image, open_filesystem, read_image

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST, SAMPLE = (SAMPLES / "save-1.txt").read_bytes(), (SAMPLES / "save-4.txt").read_bytes()


def opened(save):
    return open_the_save(board_with({"save.txt": save}), Settings())


def test_a_version_1_save_opens_whole_and_its_last_card_can_be_undone():
    match = opened(FIRST)
    game = match.game
    assert (match.known_settings["language"], match.known_settings["decks"]) == ("de", "all")
    assert (game.rounds, game.scores, game.starter) == (5, [1, 3, 1], 2)
    assert (game.finalists, game.suspect) == ([0, 2], None)
    sizes = {name: (stack.size, stack.left) for name, stack in game.stacks.items()}
    assert sizes == {"asked": (10, 7), "shaken": (3, 1)}
    assert game.stacks["asked"].seen == b"\x0f\x02"
    game = decoded(encoded(match)).game
    game.undo()
    assert (game.scores, game.suspect, game.starter, game.finalists) == ([1, 2, 1], 1, 2, [])


@pytest.mark.parametrize("save", [SAMPLE, SAMPLE.replace(b"\n", b"\r\n")])
def test_a_version_4_save_opens_whole(save):
    game = opened(save).game
    assert (game.names, game.scores, game.played()) == (["Zoë", "Cy", "3"], [0, 1, 1], 2)
    assert [person.wins for person in game.now.seated()] == [0, 1, 0]
    assert [(one.name, one.cards) for one in table.who_has_left(game)] == [("Ben", 1)]
    assert game.open_round[0] == "begun"


@pytest.mark.parametrize("whole", [FIRST.strip(), SAMPLE.strip()], ids=["1", "4"])
def test_every_changed_or_missing_byte_is_noticed(whole):
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            with pytest.raises(ValueError, match="saved game"):
                opened(damaged)


values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.sampled_from(["", "ff", "asked", "de"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("asked"), inner),
    max_leaves=6,
)
STATE = json.loads(FIRST.partition(b"\n")[2])


@given(st.dictionaries(st.sampled_from(sorted(STATE)), values, max_size=2))
def test_any_old_content_gives_a_playable_game_or_a_clear_error(changes):
    body = json.dumps(STATE | changes).encode()
    try:
        game = opened(b"passbomb save 1 %08x\n" % crc32(body) + body).game
    except ValueError:
        return
    game.stacks = {"asked": Stack(5)}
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


@pytest.mark.parametrize("length", [len(FIRST), 6_000], ids=["inline", "in its own blocks"])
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
