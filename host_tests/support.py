"""A toy on a virtual board, and what it was heard to do."""

import io
from itertools import pairwise
from typing import NamedTuple

from passbomb.saves import loading, saving
from passbomb.ui.screens.burning import Boom, Cancelled
from passbomb.ui.screens.dialogs import Shuffling
from passbomb.ui.screens.rolling import Tumble
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.winner import Winner
from passbomb_tools import sources
from passbomb_tools.sim.board import VirtualBoard
from passbomb_tools.sim.display import Display
from passbomb_tools.sim.toy import Toy

DATA_FILES = sources.data_files()
QUICK = {"fuse_min": 3, "fuse_max": 3}


def board_with(files=None, display=None, seed=0, **settings):
    everything = DATA_FILES | (files or {})
    if settings:
        lines = "".join(f"{key} = {value}\n" for key, value in settings.items())
        everything["settings.txt"] = lines.encode()
    return VirtualBoard(everything, seed, display)


def switch_on(board):
    """Past the greeting, which is left out of the record."""
    toy = Toy(board)
    toy.run(1200)
    board.outputs[:] = board.outputs[-1:]
    return toy


def plain_toy(seed=0, **settings):
    return switch_on(board_with(seed=seed, **settings))


def screen_toy(files=None, seed=0, display=None, **settings):
    """One that has been played with before, and so does not ask for the language."""
    files = {"seen.txt": b""} | (files or {})
    return switch_on(board_with(files, display or Display(), seed, **(QUICK | settings)))


def power_cycle(toy, seed=1):
    return switch_on(VirtualBoard(dict(toy.board.flash.files), seed, Display()))


def start(toy, **timing):
    toy.tap(toy.board.start, **timing)


def select(toy, times=1, **timing):
    for _ in range(times):
        toy.tap(toy.board.select, **timing)


def tap_until(toy, wanted, limit=400):
    """Tap START alone until the screen is of this class, or this function likes it."""
    for _ in range(limit):
        if isinstance(toy.screen, wanted) if isinstance(wanted, type) else wanted(toy.screen):
            return toy.screen
        if toy.app.bomb.live:
            toy.run(700_000, until=lambda screen=toy.screen: toy.screen is not screen)
            toy.run(60)
        elif isinstance(toy.screen, Tumble | Shuffling | Boom | Cancelled):
            toy.run(100)
        else:
            start(toy, then_ms=120)
            toy.run(3_000, until=lambda: not toy.screen.finished())
    raise AssertionError(f"never reached {wanted}; stuck at {toy.screen}")


def asks(toy, key):
    """For tap_until: a question, by the key of its title."""
    title = toy.app.stage.props.words[key]
    return lambda screen: getattr(screen, "title", None) == title


def pick(toy, *values):
    """In a menu, and in those that follow: SELECT to each value, and START."""
    for value in values:
        for _ in range(20):
            if toy.screen.option.value == value:
                break
            select(toy)
        else:
            raise AssertionError(f"{toy.screen.title} does not offer {value}")
        start(toy, then_ms=1_000)


def finish_round(toy, more_selects=0):
    """Returns the game."""
    tap_until(toy, asks(toy, "ask_loser"))
    select(toy, more_selects)
    game = tap_until(toy, Scores).game
    toy.run(800)  # a quicker press would be half of a double tap
    return game


def caption(toy):
    return " ".join(toy.text())


def encoded(match):
    return b"".join(saving.lines(match))


def decoded(save):
    return loading.load(io.BytesIO(save))


def play_to_the_end(toy):
    winner = tap_until(toy, Winner)
    toy.run(800)
    return winner


class Sound(NamedTuple):
    begin: float  # ms
    end: float
    pitches: list

    @property
    def length(self):
        return self.end - self.begin


def sounds(board):
    """Each unbroken stretch of sound that has ended."""
    found, begin, pitches = [], None, []
    for at_us, hertz, loudness, _ in board.outputs:
        if loudness:
            begin = at_us / 1000 if begin is None else begin
            pitches += [hertz] if pitches[-1:] != [hertz] else []
        elif begin is not None:
            found.append(Sound(begin, at_us / 1000, pitches))
            begin, pitches = None, []
    return found


def explosions(board):
    return [sound for sound in sounds(board) if sound.length >= 300]


def gaps(ticks):
    return [later.begin - earlier.begin for earlier, later in pairwise(ticks)]


def play_round(toy):
    """The ticks and the explosion of one round."""
    toy.board.outputs[:] = toy.board.outputs[-1:]
    start(toy)
    toy.run(700_000, until=lambda: not toy.app.bomb.live)
    toy.run(5)
    *ticks, explosion = sounds(toy.board)
    return ticks, explosion
