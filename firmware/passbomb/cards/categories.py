"""The five kinds of card, by the names that settings, decks and saves use."""

ORIGINAL = "original"
ATTACHED = "attached"
ASKED = "asked"
FAMOUS = "famous"
SHAKEN = "shaken"
CATEGORIES = (ORIGINAL, ATTACHED, ASKED, FAMOUS, SHAKEN)


def need_a_die(categories: tuple[str, ...]) -> bool:
    return len(categories) > 1 or ORIGINAL in categories
