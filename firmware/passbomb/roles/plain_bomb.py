"""The toy without a screen. START lights the fuse.

Holding SELECT between rounds steps through the normal fuse, a short one and one for children,
answered by one, two or three blips. The normal one is that of `settings.txt`, which stays as it is.
"""

from passbomb.bomb import effects
from passbomb.bomb.buttons import SELECT, SELECT_HELD
from passbomb.bomb.effect_player import EffectPlayer
from passbomb.bomb.fuse import Bomb
from passbomb.roles.role import Role
from passbomb.settings.table import Settings

_FUSE_KEYS = ("fuse_min", "fuse_max", "tempo")
_BLIPS = (effects.BLIP, effects.TWO_BLIPS, effects.THREE_BLIPS)


class PlainBomb(Role):
    def __init__(self, settings: Settings, bomb: Bomb, effect_player: EffectPlayer) -> None:
        self._settings = settings
        self._bomb = bomb
        self._effect_player = effect_player
        self._normal = {key: getattr(settings, key) for key in _FUSE_KEYS}
        self._chosen = 0
        self._selected_at_rest = False

    def press(self, event: int) -> None:
        self._bomb.press(event)
        if event == SELECT:  # a hand that gripped it in the round does not count
            self._selected_at_rest = not self._bomb.live
        elif event == SELECT_HELD and self._selected_at_rest and not self._bomb.live:
            self._choose_next_fuse()

    def _choose_next_fuse(self) -> None:
        from passbomb.settings.ready_games import GAMES  # only now, so that the toy starts fast

        self._chosen = (self._chosen + 1) % len(_BLIPS)
        fuse = (self._normal, GAMES["quick"], GAMES["junior"])[self._chosen]
        for key in _FUSE_KEYS:
            setattr(self._settings, key, fuse.get(key, getattr(Settings, key)))
        self._effect_player.play(_BLIPS[self._chosen])
