"""Where each picture lies in its sheet of the art file."""

# Art.dice: these faces upright, then the same faces tilted
BLANK = "blank"  # for a face that has no picture: its symbol or its name is written on the die
DIE_FACES = ("ABC", "chain", "?", "star", "shuffle", "joker", "bomb", BLANK)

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
