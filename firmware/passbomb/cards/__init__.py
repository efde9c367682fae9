"""The kinds of card, the decks in flash, and which cards a table has seen."""
