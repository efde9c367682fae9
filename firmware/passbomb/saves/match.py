"""All that the save holds: a game, what its stacks are made of, and the settings it last saw."""

from passbomb.game.game import Game
from passbomb.settings.table import ROWS, Settings, value_text


def texts_of_play(settings: Settings) -> dict[str, str]:
    return {row.key: value_text(getattr(settings, row.key)) for row in ROWS if row.kind}


class Match:
    def __init__(self, game: Game, known_settings: dict[str, str]) -> None:
        self.game = game
        self.parts: dict[str, bytes] = {}  # by category; real cards have none
        self.known_settings = known_settings  # so that it notices what a tool has changed

    def news_in(self, settings: Settings) -> list[str]:
        """The keys that have changed since this game last saw the settings."""
        texts = texts_of_play(settings)
        return [key for key in texts if texts[key] != self.known_settings.get(key, texts[key])]

    def take_note(self, settings: Settings, key: str) -> None:
        self.known_settings[key] = value_text(getattr(settings, key))
