import re
import wave
from array import array
from itertools import pairwise

import pytest
from PIL import Image

from host_tests.support import QUICK, board_with, explosions
from passbomb_tools.sim import audio, picture, window
from passbomb_tools.sim.board import Output
from passbomb_tools.sim.display import Display, frame_image
from passbomb_tools.sim.toy import Toy
from passbomb_tools.sim.window import pygame

SHORT_GAME = (
    "--set",
    "fuse_min=3",
    "--set",
    "fuse_max=5",
    "--set",
    "players=2",
    "--set",
    "rounds=3",
)


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def test_without_a_display_it_says_so_and_plays_a_whole_game(passbomb):
    status, out, _ = passbomb("play", "--seed", 1, *SHORT_GAME)
    assert status == 0
    assert out.startswith("No display found")
    assert out.count("BOOM after") == 3
    assert re.search(r"Player \d wins!\n$", out)


@pytest.mark.parametrize("setting", ["screen=none", "mode=timer"])
def test_the_plain_bomb_is_demonstrated_too(passbomb, setting):
    out = passbomb("play", "--demo", "--set", setting).out
    fuses = [float(seconds) for seconds in re.findall(r"BOOM after ([\d.]+) s", out)]
    assert len(fuses) == 2
    assert all(10 <= fuse <= 60 for fuse in fuses)


@pytest.mark.parametrize("setting", ["volume=0", "tracking=on", "mode=dice", "screen=sh1106"])
def test_the_demonstration_copes_with(passbomb, setting):
    out = passbomb("play", "--demo", "--seed", 2, *SHORT_GAME, "--set", setting).out
    assert out.count("750 ms apart at first") == 3
    assert "wins!" in out


def test_a_seed_repeats_the_run(passbomb):
    first, again, other = (passbomb("play", "--demo", "--seed", n, *SHORT_GAME) for n in (4, 4, 5))
    assert first == again != other


def test_own_cards_are_played(passbomb, tmp_path):
    deck = tmp_path / "ours.csv"
    deck.write_text("asked,Wer wohnt bei Oma?\n", encoding="utf-8")
    out = passbomb("play", "--demo", "--deck", deck, "--set", "decks=own", *SHORT_GAME).out
    assert "Card: Wer wohnt bei Oma?" in out


def test_a_recording_holds_the_sound_and_the_pictures(passbomb, tmp_path):
    assert passbomb("play", "--demo", "--seed", 1, "--record", tmp_path, *SHORT_GAME).status == 0
    with wave.open(str(tmp_path / "sound.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
    loud_seconds = sum(sample != 0 for sample in samples) / audio.RATE
    assert 3 * 1.8 < loud_seconds < 3 * 1.9 + 2
    with Image.open(tmp_path / "game.gif") as animation:
        assert animation.n_frames > 40
    assert {path.stem[3:] for path in tmp_path.glob("*.png")} >= {"ticking", "explosion", "winner"}


def test_a_tone_keeps_its_pitch_across_stretches():
    synthesiser = audio.Synthesiser()
    outputs = [Output(0, 0, 0, 0), Output(100_000, 1000, 255, 0), Output(600_000, 0, 0, 0)]
    stretches = (synthesiser.render(outputs, end) for end in range(0, 1_000_001, 12_500))
    samples = array("h", b"".join(stretches))
    assert len(samples) == audio.RATE
    assert sum(a <= 0 < b for a, b in pairwise(samples)) == 500


@pytest.mark.parametrize("audio_driver", ["dummy", "no such driver"])
def test_the_window_takes_keys_and_shows_the_exact_pixels(monkeypatch, audio_driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", audio_driver)
    toy = Toy(board_with(display=Display(), mode="timer", **QUICK))
    shown = window.ToyWindow(toy, None)
    assert (shown.loudspeaker is not None) == (audio_driver == "dummy")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_SPACE))
    for _ in range(60):
        shown.frame(100)
    assert not shown.is_closed
    assert len(explosions(toy.board)) == 1
    surface, (left, top), frame = (
        pygame.display.get_surface(),
        picture.SCREEN_AT,
        frame_image(toy.frame()),
    )
    for x in range(128):
        for y in range(64):
            lit = surface.get_at((left + picture.ZOOM * x, top + picture.ZOOM * y)).r > 128
            assert (
                lit
                == bool(frame.getpixel((x, y)))
                == bool(toy.frame()[y // 8 * 128 + x] >> y % 8 & 1)
            )
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    shown.frame(100)
    assert shown.is_closed
