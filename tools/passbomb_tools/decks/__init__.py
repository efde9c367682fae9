"""Decks as files: reads those of users, and writes them for a spreadsheet or a board."""
