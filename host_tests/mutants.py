"""Breaks a copy of the firmware in one way at a time, and expects a test to fail each time.

Run: make mutants
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
BOMB = ["bomb"]
GAME = ["game", "ui/test_flow.py", "ui/test_nothing_is_lost.py", "ui/test_the_table.py"]
GAME += ["ui/test_following.py", "ui/test_whole_games.py"]

MUTANTS = [
    (
        "fuse: never the longest",
        "bomb/__init__.py",
        "longest - shortest + 1",
        "longest - shortest",
        BOMB,
    ),
    (
        "fuse: short ones favoured",
        "bomb/__init__.py",
        "below(longest - shortest + 1)",
        "below(1 + self._board.random_below(longest - shortest + 1))",
        BOMB,
    ),
    (
        "fuse: 3 ms late",
        "bomb/__init__.py",
        "fuse.burnt_ms >= fuse.length_ms:",
        "fuse.burnt_ms >= fuse.length_ms + 3:",
        BOMB,
    ),
    ("fuse: a tap lights it anew", "bomb/__init__.py", "elif not self.live:", "if True:", BOMB),
    ("fuse: the first press cancels", "bomb/__init__.py", " and self._was_passed", "", BOMB),
    (
        "fuse: tapping on lights it",
        "bomb/__init__.py",
        "self.buttons.wait_for_rest()",
        "pass",
        BOMB,
    ),
    (
        "hook: its fault leaves the sound on",
        "bomb/__init__.py",
        "except BaseException:",
        "except SystemError:",
        BOMB,
    ),
    (
        "fuse: the clock's wrap ignored",
        "bomb/__init__.py",
        "(self._board.now_us() - self._counted_us) & CLOCK_MASK",
        "abs(self._board.now_us() - self._counted_us)",
        BOMB,
    ),
    (
        "tempo: gives the fuse away",
        "bomb/fuse.py",
        "(RAMP_MS // 10)",
        "((RAMP_MS - fuse_ms % 2_000) // 10)",
        BOMB,
    ),
    ("tempo: slows down again", "bomb/fuse.py", "max(0, 1000 -", "min(1000, 1000 -", BOMB),
    ("tempo: rises too slowly", "bomb/fuse.py", "55_000", "69_000", BOMB),
    ("tempo: steady warns", "bomb/fuse.py", 'tempo == "warning" and ', "", BOMB),
    ("rules: the most cards win", "game/standings.py", "fewest = min(", "fewest = max(", GAME),
    (
        "rules: an empty stack ends nothing",
        "game/game.py",
        "not all(stack",
        "not any(stack",
        GAME,
    ),
    ("rules: the loser does not start", "game/standings.py", "self.turn = identity", "pass", GAME),
    ("rules: safe players get the bomb", "game/passing.py", " and p not in self.safe", "", GAME),
    (
        "rules: a challenge keeps the safety",
        "game/passing.py",
        "self.safe.remove(self.holder)",
        "pass",
        GAME,
    ),
    ("rules: cards repeat", "game/stack.py", "other_levels | played", "other_levels", GAME),
    ("rules: no Joker", "game/dice.py", "categories + [JOKER]", "categories", GAME),
    ("record: missing rounds pays", "game/standings.py", "> person.left_after", "< 0", GAME),
    ("record: old entries are lost", "game/game.py", "self.opening.apply(self.e", "(self.e", GAME),
    ("record: Undo keeps the scores", "game/game.py", "self.open_with(self.opening,", "(", GAME),
    ("record: a lit round is not saved", "saves/saving.py", " or next_round)", ")", GAME),
    ("save: written in place", "storage.py", 'path + ".new"', "path", GAME),
    (
        "save: stale without a word",
        "ui/between_rounds/resuming.py",
        "== storage.STALE_SAVE_FILE",
        "is None",
        GAME,
    ),
    (
        "save: checksum ignored",
        "saves/loading.py",
        "line == last_line(checksum)",
        'line.startswith(b"end ")',
        GAME,
    ),
    ("save: stacks forgotten", "saves/loading.py", "played[name], seen[name]", 'b"", b""', GAME),
    (
        "save: a changed deck accepted",
        "ui/between_rounds/dealing.py",
        "old_parts == parts",
        "old.size == size",
        GAME,
    ),
]


def first_failure(file, old, new, tests):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "firmware", folder, dirs_exist_ok=True)
        path = Path(folder, "passbomb", file)
        source = path.read_text(encoding="utf-8")
        assert source.count(old) == 1, f"{file} no longer has exactly one {old!r}"
        path.write_text(source.replace(old, new), encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-xq", "-rf", "--tb=no", *tests],
            cwd=ROOT / "host_tests/firmware",
            env=os.environ | {"PYTHONPATH": folder},
            capture_output=True,
            text=True,
        )
    failed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAILED")]
    return failed[0] if failed else None


if __name__ == "__main__":
    survivors = 0
    for name, *mutant in MUTANTS:
        failure = first_failure(*mutant)
        survivors += failure is None
        print(f"{name:45} {failure or 'NO TEST FAILED'}", flush=True)
    sys.exit(survivors)
