"""A card, as the host tools pass it around."""

from dataclasses import dataclass, field

from passbomb_tools.lists import cards


@dataclass(frozen=True)
class Card:
    category: str  # one of passbomb.cards.categories.CATEGORIES
    text: str
    answers: tuple[str, ...] = ()
    row: int = field(default=0, compare=False)  # where the user finds it in their file
    level: str = ""  # easy, hard, or empty for a card that suits every difficulty
    deck: str = field(default="", compare=False)  # its deck's name, as paper shows it


def as_shared(card: Card) -> cards.Card:
    """For the code that the tools share with the page."""
    return cards.Card(card.category, card.text, list(card.answers), card.level)
