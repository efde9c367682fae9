"""What the cells of a user's list mean. docs/cards/own-cards.md states the rules.

`cells.py` splits a text into rows, `layout.py` finds the rows and columns that hold cards, and
`reading.py` makes the cards. The command runs this on CPython and the page on MicroPython, whose
dictionaries have no order and whose str methods know only ASCII.
"""
