"""Proves cards playable, as far as word lists and the letter rules can."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from passbomb.cards.categories import ATTACHED, CATEGORY, FAMOUS, ORIGINAL, SHAKEN
from passbomb.game import letters
from passbomb_tools.decks.language_files import english_name
from passbomb_tools.lists.cards import Card
from passbomb_tools.proving import compounds, famous, shaken
from passbomb_tools.proving.language import language_of
from passbomb_tools.proving.referee import Verdict, judge_original, judge_shaken, spelled
from passbomb_tools.proving.words import WordList, word_list

ENOUGH_WORDS = 25
ENOUGH_COMPOUNDS = 12
ANSWERS_PER_FACE = 4
SAMPLE_ANSWERS = defaultdict(lambda: 5, {ORIGINAL: 4, ATTACHED: 8})
CARD_LETTERS = {ORIGINAL: (2, 4), SHAKEN: (8, 16)}

WHAT_LISTS_PROVE = "Word lists prove that enough words exist."
WHAT_LISTS_CANNOT_PROVE = "They cannot prove that a card is fun."


@dataclass(frozen=True)
class Finding:
    card: Card
    problem: str
    proven: bool  # False for advice, which must not fail a family's own deck
    wants_more_answers: bool = False


def prove(cards: Sequence[Card], language: str, mixed: bool = True) -> list[Finding]:
    """All findings, in the cards' order.

    In a `mixed` deck, a card that is clearly in another language is checked in that one.
    """
    findings: list[Finding] = []
    for card in cards:
        findings += _check_length(card)
        if card.category in _CHECKS and spelled(card.text):
            its_language = language_of(card, language) if mixed else language
            findings += _CHECKS[card.category](card, its_language)
        findings += _check_answer_count(card)
    return findings


def _fault(card: Card, problem: str) -> Finding:
    return Finding(card, problem, proven=True)


def _advice(card: Card, problem: str) -> Finding:
    return Finding(card, problem, proven=False)


def _too_few(card: Card, have: str, wanted: int) -> Finding:
    problem = f"lists {have}; built-in cards have {wanted} or more"
    return Finding(card, problem, proven=False, wants_more_answers=True)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def _count_up_to(limit: int, lemmas: Iterable[str]) -> int:
    """Stopping at the limit keeps an easy card cheap."""
    seen = set()
    for lemma in lemmas:
        seen.add(lemma)
        if len(seen) == limit:
            break
    return len(seen)


def _check_length(card: Card) -> Iterator[Finding]:
    length = len(spelled(card.text))
    if length == 0 and not CATEGORY[card.category].question:
        yield _fault(card, "has no letters")
    elif card.category in CARD_LETTERS:
        least, most = CARD_LETTERS[card.category]
        if not least <= length <= most:
            yield _advice(card, f"has {_counted(length, 'letter')}; {least} to {most} play best")


def _check_answer_count(card: Card) -> Iterator[Finding]:
    listed = len({spelled(answer) for answer in card.answers})
    wanted = SAMPLE_ANSWERS[card.category]
    if listed < len(card.answers):
        yield _advice(card, "lists the same answer twice")
    if listed < wanted:
        have = _counted(listed, "sample answer")
        yield _too_few(card, have, wanted)


def _check_known(card: Card, answer: str, words: WordList) -> Iterator[Finding]:
    parts = compounds.parts_of(answer) if words.rules.set_phrases else [answer]
    if not (words.is_attested(spelled(answer)) or all(map(words.is_attested, parts))):
        yield _advice(card, f'the {english_name(words.language)} lists do not know "{answer}"')


def _check_answer(card: Card, answer: str, verdict: Verdict, words: WordList) -> Iterator[Finding]:
    if verdict.valid:
        yield from _check_known(card, answer, words)
    else:
        yield _fault(card, f'"{answer}" is invalid: {verdict.reason}')


def _check_forms(card: Card, words: WordList) -> Iterator[Finding]:
    """The rules allow a word once a round, in whichever form."""
    first_with: dict[str, str] = {}
    for answer in card.answers:
        first = first_with.setdefault(words.lemma(spelled(answer)), answer)
        both_base_forms = words.is_headword(first) and words.is_headword(answer)
        if spelled(first) != spelled(answer) and not both_base_forms:
            yield _advice(card, f'"{first}" and "{answer}" are forms of one word')


def _too_hard(card: Card, count: int, language: str, where: str) -> Finding:
    found = _counted(count, f"common {english_name(language)} word")
    return _fault(card, f"too hard: {found} {where}, where {ENOUGH_WORDS} are needed")


def _check_original(card: Card, language: str) -> Iterator[Finding]:
    words = word_list(language)
    for face in letters.FACES:
        fitting = words.with_run(spelled(card.text, language), face)
        count = _count_up_to(ENOUGH_WORDS, (word.lemma for word in fitting))
        if count < ENOUGH_WORDS:
            yield _too_hard(card, count, language, f"on {face.title()}")
    for answer in card.answers:
        verdict = judge_original(card.text, answer, letters.TICK_TACK, language)
        yield from _check_answer(card, answer, verdict, words)
    yield from _check_forms(card, words)
    if len(card.answers) >= SAMPLE_ANSWERS[ORIGINAL]:  # fewer have had their advice
        yield from _check_faces(card, language)


def _check_faces(card: Card, language: str) -> Iterator[Finding]:
    wanted = min(ANSWERS_PER_FACE, len(card.answers) - 2)  # a face may rule out two
    for face in letters.FACES:
        count = sum(judge_original(card.text, a, face, language).valid for a in card.answers)
        if count < wanted:
            have = f"{_counted(count, 'sample answer')} for {face.title()}"
            yield _too_few(card, have, wanted)


def _check_shaken(card: Card, language: str) -> Iterator[Finding]:
    words = word_list(language)
    scramble = spelled(card.text, language)
    count = _count_up_to(ENOUGH_WORDS, (word.lemma for word in words.made_from(scramble)))
    if count < ENOUGH_WORDS:
        yield _too_hard(card, count, language, f"of {shaken.SHORTEST_SHAKEN_WORD} or more letters")
    for answer in card.answers:
        verdict = judge_shaken(scramble, answer, language)
        yield from _check_answer(card, answer, verdict, words)
    yield from _check_forms(card, words)
    yield from _check_solution(card, words)


def _check_solution(card: Card, words: WordList) -> Iterator[Finding]:
    language = words.language
    scramble = spelled(card.text, language)
    if words.is_attested(scramble):
        yield _advice(card, "is not scrambled: it reads as a word")
    solutions = (a for a in card.answers if shaken.uses_all_letters(scramble, spelled(a, language)))
    solution = next(solutions, None)
    if solution is None:
        yield _advice(card, "lists no solution: no answer uses all the letters")
        return
    # A language of set phrases has few compounds, so there any long word will do.
    if not (words.rules.set_phrases or compounds.is_compound(solution, words)):
        yield _advice(card, f'the lists cannot split the solution "{solution}" into two words')
    if flaw := shaken.scramble_flaw(scramble, spelled(solution, language)):
        yield _advice(card, f"is poorly scrambled: {flaw}")


def _check_attached(card: Card, language: str) -> Iterator[Finding]:
    words = word_list(language)
    for answer in card.answers:
        yield from _check_compound(card, answer, words)
    yield from _check_forms(card, words)
    # The lists hold single words, so they cannot be searched for phrases.
    if len(card.answers) < ENOUGH_COMPOUNDS and not words.rules.set_phrases:
        candidates = words.with_affix(spelled(card.text))
        found = (c for c in candidates if compounds.is_compound_of(card.text, c, words))
        listed = (spelled(answer) for answer in card.answers)
        count = _count_up_to(ENOUGH_COMPOUNDS, map(words.lemma, chain(listed, found)))
        if count < ENOUGH_COMPOUNDS:
            known = _counted(count, f"likely {english_name(language)} compound")
            yield _advice(card, f"may be too hard: {known}, where {ENOUGH_COMPOUNDS} are needed")


def _check_compound(card: Card, answer: str, words: WordList) -> Iterator[Finding]:
    if compounds.is_phrase_with(card.text, answer, words.language):
        if words.rules.set_phrases:
            yield from _check_known(card, answer, words)
        return  # "ice cream" and "T-shirt" show their joint, and the lists hold single words only
    rests = list(compounds.surroundings(card.text, answer, words.language))
    if compounds.is_compound_of(card.text, answer, words):
        yield from _check_known(card, answer, words)
    elif rests and all(len(before + after) > 1 for before, after in rests):
        yield _advice(card, f'"{answer}" may be no compound: the lists know no other word in it')
    elif rests:
        yield _fault(card, f'"{answer}" is no compound: it adds no word to "{card.text}"')
    elif any(words.is_attested(spelled(w)) for w in (card.text + answer, answer + card.text)):
        yield _advice(card, f'"{answer}" is half a compound; the screen shows it as it is')
    else:
        yield _fault(card, f'"{answer}" does not contain "{card.text}"')


def _check_famous(card: Card, language: str) -> Iterator[Finding]:
    pair = sorted(spelled(card.text, language))
    if len(pair) != 2 or not all(letter.isalpha() for letter in pair):
        yield _fault(card, "a Famous card is two letters")
        return
    either = " or ".join(spelled(card.text, language))
    has_both = False
    for answer in card.answers:
        initials = famous.initials(famous.without_titles(answer, language), language)
        has_both |= sorted(initials) == pair
        if initials[:1] in pair:
            continue
        if famous.initials(answer, language)[:1] in pair:
            yield _advice(card, f'"{answer}" begins with a title, which is no first name')
        else:
            yield _fault(card, f'"{answer}" has no first name with {either}')
    if card.answers and not has_both:
        yield _advice(card, "lists no name with both initials")


# No word list can judge the other categories.
_CHECKS: dict[str, Callable[[Card, str], Iterable[Finding]]] = {
    ORIGINAL: _check_original,
    ATTACHED: _check_attached,
    FAMOUS: _check_famous,
    SHAKEN: _check_shaken,
}
