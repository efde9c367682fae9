"""What the cells of a user's list mean. The command runs it on CPython, the page on MicroPython."""
