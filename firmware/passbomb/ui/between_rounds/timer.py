"""The flow of the timer: the bomb alone, with a face. It ends when the menu is wanted."""

from passbomb.ui.props import Props
from passbomb.ui.screens.faces import CalmFace, WorriedFace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from passbomb.ui.screens.screen import Screen


def run(props: Props) -> "Iterator[Screen]":
    words, bomb = props.words, props.bomb
    boom, ticking = props.boom(), WorriedFace(words, bomb)
    props.prepare(ticking)
    while True:
        waiting = CalmFace(words, bomb)
        yield waiting
        if waiting.wants_menu:
            return
        yield ticking
        if bomb.exploded:
            yield boom
