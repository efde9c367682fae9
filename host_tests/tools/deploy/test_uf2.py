"""`passbomb uf2`, on synthetic images of MicroPython for all four boards."""

import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from littlefs import LittleFSError

from host_tests.tools.deploy import boot_rom
from host_tests.tools.deploy.boot_rom import XIP, copy_onto, junk_flash, old_flash, stock_image
from passbomb_tools.deploy import image, uf2
from passbomb_tools.deploy.boards import BOARDS, RP2350, board_named
from passbomb_tools.deploy.bundle import board_files
from passbomb_tools.deploy.filesystem import make_blocks, read_image
from passbomb_tools.errors import UserError

PICO, PICO_W, PICO2, PICO2_W = BOARDS
STOCK = stock_image(PICO)


@pytest.fixture
def make(passbomb, tmp_path):
    """Runs the command on this MicroPython, writing out.uf2."""

    def run(micropython, *arguments, out=tmp_path / "out.uf2"):
        (tmp_path / "in.uf2").write_bytes(micropython)
        return passbomb("uf2", "--out", out, "--micropython", tmp_path / "in.uf2", *arguments)

    return run


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_the_boot_rom_leaves_micropython_and_our_files(make, tmp_path, family_csv, board):
    arguments = "--board", board.name, "--set", "volume=1", "--deck", family_csv
    outcome = make(stock_image(board), *arguments, "--languages", "de")
    assert (outcome.status, "replaces everything" in outcome.out) == (0, True)
    data = (tmp_path / "out.uf2").read_bytes()
    assert data.startswith(boot_rom.E10_BLOCK) == (board.family == RP2350)
    assert {block[7] for block in uf2.BLOCK.iter_unpack(data[512:])} == {board.family}
    for before in (junk_flash(board), old_flash(board)):
        flash = copy_onto(before, data)
        assert flash.startswith(boot_rom.program(board))
        stored = read_image(flash[board.filesystem_at - XIP :])
        assert stored == board_files(["volume=1"], [family_csv], ["de"])


def test_the_model_punishes_an_unpadded_image():
    pages = [(XIP, b"a" * 256), (XIP + 0x8000, b"b" * 256)]
    data = b"".join(boot_rom.block(*page, n, 2, PICO.family) for n, page in enumerate(pages))
    assert copy_onto(junk_flash(PICO), data)[0x8000:0x8100] != b"b" * 256


def test_blank_halves_of_folders_must_be_written_too():
    files = {"decks/a.txt": b"cards"}
    flash = bytearray(old_flash(PICO)[PICO.filesystem_at - XIP :])
    blocks = make_blocks(files, PICO.blocks)
    assert {0, 1} <= blocks.keys()
    for number, block in blocks.items():
        if block.strip(b"\xff"):
            flash[number * 4096 : (number + 1) * 4096] = block
    try:
        stored = read_image(flash)
    except LittleFSError:
        stored = None
    assert stored != files


@pytest.mark.parametrize(
    ("spelling", "board"),
    [("Pico W", PICO_W), ("picowh", PICO_W), ("RPI_PICO2", PICO2), ("pico-2-w", PICO2_W)],
)
def test_spellings_of_boards(spelling, board):
    assert board_named(spelling) == board


@pytest.mark.parametrize(
    ("micropython", "arguments", "words"),
    [
        (b"", [], "not a UF2"),
        (b"<html>Not found</html>", [], "not a UF2"),
        (STOCK[:-100], [], "truncated"),
        (STOCK[:-512], [], "truncated"),
        (boot_rom.E10_BLOCK, [], "truncated"),
        (STOCK[:-512] + STOCK[:512], [], "damaged"),
        (STOCK[:-4] + bytes(4), [], "damaged at block 18"),
        (STOCK + stock_image(PICO2), [], "several images"),
        (stock_image(PICO_W), [], "use --board pico_w"),
        (stock_image(PICO2), ["--board", "pico2_w"], "is for the Pico 2, not the Pico 2 W"),
        (stock_image(PICO._replace(blocks=3840)), [], "another board"),
        (stock_image(PICO._replace(family=0xE48BFF5A)), [], "RISC-V"),
        (stock_image(PICO, version="v1.25.0"), [], "1.26 or newer"),
        (stock_image(PICO, name="CircuitPython"), [], "not MicroPython"),
        (STOCK, ["--board", "esp32"], "pico, pico_w, pico2, pico2_w"),
        (STOCK, ["--set", "volume=7"], "volume must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause_and_keeps_the_old_file(
    make, tmp_path, micropython, arguments, words
):
    (tmp_path / "out.uf2").write_bytes(b"earlier")
    outcome = make(micropython, *arguments)
    assert outcome.status == 2
    assert words in outcome.err
    assert (tmp_path / "out.uf2").read_bytes() == b"earlier"


def test_its_own_image_is_no_plain_micropython(make, tmp_path):
    assert make(stock_image(PICO, version="v1.26.0-preview.5.gabc")).status == 0
    assert "already has a filesystem" in make((tmp_path / "out.uf2").read_bytes()).err


def test_places_that_cannot_take_the_image(make, tmp_path):
    assert "is a folder" in make(STOCK, out=tmp_path).err
    assert "would overwrite" in make(STOCK, out=tmp_path / "in.uf2").err
    assert "Cannot write" in make(STOCK, out=tmp_path / "in.uf2" / "out.uf2").err
    (tmp_path / "INFO_UF2.TXT").write_bytes(b"Model: Raspberry Pi RP2")
    assert "this computer first" in make(STOCK).err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["INFO_UF2.TXT", "in.uf2"]


def test_a_failed_write_leaves_no_part(make, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(type(tmp_path), "replace", fail)
    assert "No space left" in make(STOCK).err
    assert [path.name for path in tmp_path.iterdir()] == ["in.uf2"]


def test_the_environment_names_the_image(passbomb, tmp_path, monkeypatch):
    monkeypatch.setenv("MICROPYTHON_UF2", str(tmp_path / "in.uf2"))
    assert "MICROPYTHON_UF2) is not a file" in passbomb("uf2", "--out", tmp_path / "a.uf2").err
    (tmp_path / "in.uf2").write_bytes(STOCK)
    assert passbomb("uf2", "--out", tmp_path / "a.uf2").status == 0


@pytest.mark.parametrize("blocks", [201, 300])
def test_files_that_leave_no_room(blocks):
    micropython = image.check_micropython(stock_image(PICO_W), PICO_W, "it")
    with pytest.raises(UserError, match="do not fit"):
        image.combine(micropython, PICO_W, {"decks/a.txt": bytes(blocks * 4088)})


def in_file(offset):
    return offset // 256 * 512 + 32 + offset % 256


HEADER_FIELDS = [block * 512 + at for block in (0, 1, 9, 18) for at in range(0, 32, 4)]
INFO = [*range(0x1D4, 0x1E8, 4), *range(0x800, 0x80C, 4), *range(0x8F8, 0x950, 4), 0xA00, 0xA04]
PLACES = st.sampled_from(HEADER_FIELDS + [in_file(offset) for offset in INFO])
WORDS = st.integers(0, 2**32 - 1) | st.integers(XIP, XIP + 0x1400) | st.integers(0, 20)


@given(st.dictionaries(PLACES, WORDS, max_size=3), st.none() | st.integers(0, len(STOCK)))
@example({}, None)
def test_a_damaged_image_gives_a_usable_result_or_a_clear_error(damage, length):
    data = bytearray(STOCK)
    for place, word in damage.items():
        struct.pack_into("<I", data, place, word)
    try:
        micropython = image.check_micropython(bytes(data[:length]), PICO, "It")
    except UserError as error:
        refusal = str(error)
    else:
        flash = copy_onto(junk_flash(PICO), image.combine(micropython, PICO, {"a": b"1"}))
        assert read_image(flash[PICO.filesystem_at - XIP :]) == {"a": b"1"}
        assert length in (None, len(STOCK))
        return
    assert refusal.startswith(("It is ", "It already"))
    assert damage or length is not None


@given(st.binary(max_size=1100), st.booleans())
def test_any_bytes_are_refused_clearly(data, with_magic):
    with pytest.raises(UserError, match=r"^It is "):
        image.check_micropython(STOCK[:8] * with_magic + data, PICO, "It")


@given(st.dictionaries(st.integers(0, 200), st.integers(0, 255), min_size=1, max_size=20))
def test_any_pages_survive_encoding_and_the_boot_rom(fills):
    pages = {XIP + number * 256: bytes([fill]) * 256 for number, fill in fills.items()}
    data = uf2.encode(uf2.Uf2(PICO.family, pages))
    assert pages.items() <= uf2.decode(data).pages.items()
    flash = copy_onto(bytes(65536), data)
    assert all(flash[at - XIP : at - XIP + 256] == page for at, page in pages.items())


@pytest.mark.parametrize(
    ("wiring", "board", "steps"),
    [
        ("maker-pi-rp2040", PICO, "Hold BOOT, tap RST"),
        ("robo-pico", PICO, "BOOTSEL held"),
        ("edu-pico", PICO_W, "BOOTSEL held"),
        ("edu-pico2", PICO2_W, "BOOTSEL held"),
    ],
)
def test_the_wiring_says_which_image_it_needs_and_how_to_copy_it(make, wiring, board, steps):
    outcome = make(stock_image(board), "--set", f"wiring={wiring}")
    assert (outcome.status, steps in outcome.out, outcome.err) == (0, True, "")


def test_another_pico_than_the_wirings_own_is_taken_with_a_warning(make):
    outcome = make(STOCK, "--set", "wiring=edu-pico", "--board", "pico")
    assert (outcome.status, "comes as a Pico W" in outcome.err) == (0, True)
