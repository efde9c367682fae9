"""The saved game: writing it, reading it, and reading those of earlier releases."""
