"""What can happen at a table. An entry is a tuple: one of these kinds, and then its details.

A person is named by their `identity`, a number that outlasts any change of name or seat.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Entry = tuple[Any, ...]

# A round has one entry, which says how far it has got. `is_last` says that its card was the last
# one of a stack.
BEGUN = "begun"  # category, card
EXPLODED = "exploded"  # who may have held it or None, is_last
LOST = "lost"  # by whom, is_last
PUT_ASIDE = "put_aside"  # is_last

JOINED = "joined"  # name, seat
LEFT = "left"  # who
CAME_BACK = "came_back"  # who, and their seat, or None for the one they had
RENAMED = "renamed"  # who, name
RESEATED = "reseated"  # everyone at the table, clockwise

ROUNDS = "rounds"  # how many the game now has
LIVES = "lives"  # how many each now has
RAN_OUT = "ran_out"  # a category of real cards, and which of them had been played, in hex
FINISHED = "finished"  # the table has had enough, so the fewest cards win
SHARED = "shared"  # those who are tied share the win
NEW_GAME = "new_game"  # who begins, rounds, lives, and whether the evening begins afresh too
