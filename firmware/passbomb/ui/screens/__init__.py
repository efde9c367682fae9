"""A screen draws itself and answers presses. It does not know what comes after it."""
