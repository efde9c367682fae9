"""Drawing: where each picture lies in its sheet of the art file."""

# Art.dice: these faces upright, then the same faces tilted
DIE_FACES = (
    "original",
    "attached",
    "asked",
    "famous",
    "shaken",
    "joker",
    "tick",
    "tick-tack",
    "bomb",
)

# Art.keys
START_KEY = 0
SELECT_KEY = 1
HEART = 2

# Art.sparks
SPARK_FRAMES = 3

# Art.figures
CALM_FACE = 0
WORRIED_FACE = 1
CUP = 2

# Art.blasts
BLAST_FRAMES = 4
