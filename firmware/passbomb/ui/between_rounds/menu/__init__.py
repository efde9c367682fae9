"""The menu. Its flows visit one another, so that only the one in use takes room."""

ROWS = "menu.rows"
ACTS = "menu.acts"
SET_UP = "menu.set_up"
STORING = "menu.storing"

OF_THE_GAME = ("players", "rounds", "lives")  # settings that a game takes as entries
