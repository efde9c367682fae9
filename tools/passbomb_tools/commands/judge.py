"""`passbomb judge`: settles a challenge on the letters."""

import unicodedata
from typing import Annotated

import typer

from passbomb.cards.categories import ATTACHED, FAMOUS, ORIGINAL, SHAKEN
from passbomb.game.letters import BOMB, FACES, TICK, TICK_TACK
from passbomb.language import FALLBACK, installed
from passbomb_tools.decks.language_files import english_name
from passbomb_tools.errors import UserError
from passbomb_tools.options import CARDS, Language
from passbomb_tools.proving.compounds import judge_attached, parts_of
from passbomb_tools.proving.famous import judge_famous
from passbomb_tools.proving.referee import Verdict, judge_original, judge_shaken, spelled
from passbomb_tools.proving.words import frequencies, with_word_lists, word_list
from passbomb_tools.sources import screen_texts

INVALID = 1
LONGEST = 200
JOINERS = " -'’."  # as in E-Mail, New York or o'clock
IN_NAMES = ",0123456789"  # as in R2-D2

# Each language adds the names on its die.
FACE_NAMES = {"TICK": TICK, "TICKTACK": TICK_TACK, "BOMB": BOMB, "BUMM": BOMB}
_JUDGES = {SHAKEN: judge_shaken, FAMOUS: judge_famous, ATTACHED: judge_attached}


def judge(
    category: Annotated[
        str, typer.Argument(help="original, attached, famous or shaken, in any language.")
    ],
    card: Annotated[str, typer.Argument(help="What the card shows.")],
    word: Annotated[str, typer.Argument(help="The word or name that was challenged.")],
    die: Annotated[
        str | None,
        typer.Option(
            metavar="FACE",
            help="For Original: tick (not at the start), tick-tack (anywhere, the default) "
            "or bomb (not at the end).",
        ),
    ] = None,
    language: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="Says which accents count."),
    ] = None,
) -> None:
    """Settle a challenge on the letters. Whether it is a word is for the table to say.

    Exits with 0 for a valid word, 1 for an invalid one and 2 for wrong input.
    """
    kind, code = _category(category), language.value if language else None
    _check_text(card, "card", JOINERS)
    _check_text(word, "word", JOINERS + IN_NAMES if kind == FAMOUS else JOINERS)
    if code:
        verdict = _verdict(kind, card, word, die, code)
    else:
        verdict = _in_any_language(kind, card, word, die)
    print(f"{'Valid' if verdict.valid else 'Invalid'}: {verdict.reason}.")
    if kind in (ORIGINAL, SHAKEN) and (count := len(word.split())) > 1:
        print(f"You gave several words ({count}), and they were judged as one.")
    if kind == FAMOUS:
        print("This judges the letters only, not whether the person is famous.")
    else:
        if advice := _advice_of_lists(word, code):
            print(f"Advice: {advice}.")
        print("This judges the letters only, not whether it is a word.")
    if not verdict.valid:
        raise typer.Exit(INVALID)


def _keys(name: str) -> set[str]:
    """The ways to type a name: Geschüttelt, geschuettelt or geschuttelt."""
    with_e = unicodedata.normalize("NFD", name).replace("\N{COMBINING DIAERESIS}", "e")
    return {spelled(name, FALLBACK), spelled(with_e, FALLBACK)}


def _category(name: str) -> str:
    for texts in map(screen_texts, installed()):
        for category in (ORIGINAL, *_JUDGES):
            if spelled(name, FALLBACK) in _keys(texts[category]):
                return category
    raise UserError(
        f"Cannot judge '{name}'. Choose original, attached, famous or shaken; "
        "in asked, the table decides."
    )


def _face(name: str) -> str:
    languages = map(screen_texts, installed())
    on_dice = {key: face for texts in languages for face in FACES for key in _keys(texts[face])}
    face = (on_dice | FACE_NAMES).get(spelled(name, FALLBACK))
    if face is None:
        raise UserError(f"The die has no face '{name}'. Choose tick, tick-tack or bomb.")
    return face


def _in_any_language(kind: str, card: str, word: str, die: str | None) -> Verdict:
    """Where only an accent is in the way, the languages must agree on whether it counts."""
    verdict = _verdict(kind, card, word, die, None)
    if verdict.valid or (card + word).isascii():
        return verdict
    valid_in = [code for code in installed() if _verdict(kind, card, word, die, code).valid]
    if valid_in == list(installed()):
        return _verdict(kind, card, word, die, FALLBACK)
    if valid_in:
        raise UserError(
            f"It is valid in {', '.join(map(english_name, valid_in))}, but not in every language. "
            "Name yours with --language."
        )
    return verdict


def _verdict(kind: str, card: str, word: str, die: str | None, language: str | None) -> Verdict:
    if kind == ORIGINAL:
        return judge_original(card, word, TICK_TACK if die is None else _face(die), language)
    if die is not None:
        raise UserError(f"{kind.title()} is played without the second die. Leave out --die.")
    if kind == FAMOUS and len(spelled(card)) != 2:
        raise UserError(f"A Famous card is two letters, and '{card}' is not.")
    return _JUDGES[kind](card, word, language)


def _advice_of_lists(word: str, language: str | None) -> str | None:
    """Nothing without the words extra, or for a language that has no lists."""
    languages = [code for code in with_word_lists() if language in (code, None)]
    if not languages:
        return None
    try:
        # The likeliest first, as each dictionary takes a while to load.
        languages.sort(key=lambda code: -frequencies(code).get(word.casefold(), 0))
        whole = any(word_list(code).is_attested(spelled(word)) for code in languages)
        parts = [spelled(part) for part in parts_of(word)]
        each = whole or any(all(map(word_list(code).is_attested, parts)) for code in languages)
    except UserError as error:
        if not isinstance(error.__cause__, ModuleNotFoundError):
            raise
        return None
    lists = f"{english_name(language)} word lists" if language else "word lists"
    if whole:
        return f"the {lists} know it"
    if each:
        return f"the {lists} know each of its words, but not whether they go together"
    return f"the {lists} do not know it, but they lack many good words"


def _check_text(text: str, what: str, signs: str) -> None:
    if len(text) > LONGEST:
        raise UserError(f"The {what} has {len(text)} characters; the limit is {LONGEST}.")
    for sign in unicodedata.normalize("NFC", text):
        if not (sign.isalpha() or sign.isspace() or sign in signs):
            raise UserError(f"The {what} contains {sign!r}, which is not a letter.")
    if not spelled(text):
        raise UserError(f"The {what} has no letters.")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=CARDS)(judge)
