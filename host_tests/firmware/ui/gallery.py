"""Every screen with typical and with extreme content. Runs on CPython and on MicroPython."""

from passbomb import settings_text
from passbomb.bomb import Bomb
from passbomb.bomb.buttons import START
from passbomb.cards.categories import CATEGORIES
from passbomb.cards.deck import DrawnCard
from passbomb.display.canvas import Canvas, finish
from passbomb.display.words import Words
from passbomb.game import entries, table
from passbomb.game.game import Game
from passbomb.game.letters import FACES
from passbomb.game.passing import Passing
from passbomb.game.stack import Stack
from passbomb.game.standings import Person
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import ROWS, Settings
from passbomb.ui.between_rounds.following import ask_play_on
from passbomb.ui.between_rounds.menu.acts import ask_empty, ask_person
from passbomb.ui.between_rounds.menu.questions import (
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.between_rounds.menu.rows import ask_menu, last_act
from passbomb.ui.between_rounds.resuming import ask_resume
from passbomb.ui.between_rounds.roll_call import ask_about
from passbomb.ui.evening import bad_settings
from passbomb.ui.relay import Relay, RelayScreen
from passbomb.ui.round import ask_category
from passbomb.ui.screens.answers import (
    Answers,
    ask_again,
    ask_loser,
    ask_taker,
)
from passbomb.ui.screens.burning import Boom, Cancelled, CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Message, Shuffling, ask
from passbomb.ui.screens.faces import CalmFace, Home, WorriedFace
from passbomb.ui.screens.rolling import Ready, Tumble
from passbomb.ui.screens.scores import Scores
from passbomb.ui.screens.winner import Winner

CARDS = ("ÜCK", "snow", "What would a pirate hide in a treasure chest?", "JW", "NUMBLENESNOM")
ANSWERS = ["snowman", "snowball", "snowflake", "snowboard", "snowplough", "snowstorm"]
NAMES = ("Zoë", "Łukasz", "Grandma", "Alexander", "Alexandra", "Bartholomäus-Max", "Jo", "Şeyma")
ALIKE = ("Émile", "Özlem", "Grandmother", "Grandmama")
LONGEST = "Name a thing that you could carry up a hill " * 2 + "at night"
TROUBLES = ("save_damaged", "file_damaged", "no_cards", "cells_low", "unsaved")


def aged(screen, ms):
    screen.age_ms = ms
    return screen


def table_of(players, names):
    return [names[seat] if seat < len(names) else str(seat + 1) for seat in range(players)]


def game_with(scores, starter, rounds=13, lives=0, names=(), wins=()):
    game = Game(len(scores), rounds, {"original": Stack(5)}, starter, lives)
    for seat, name in enumerate(table_of(len(scores), names)):
        game.now.people[seat] = Person(seat, name, scores[seat], wins[seat] if wins else 0)
    game.now.played = sum(scores)
    return game


def after_the_boom(players, holder, names=()):
    game = game_with([0] * players, 0, names=names)
    game.explode(holder)
    return game


def each_option(name, choice, indices):
    for index in indices:
        choice.index = index
        yield f"{name}_{index}", choice


def settings_screens(words, board):
    settings = Settings()
    yield from each_option(
        "settings", list_settings(words, lambda key: getattr(settings, key)), (1, 5, 11)
    )
    yield "set_categories", check_categories(words, ("asked", "famous"))
    settings.decks = "builtin"
    yield "set_decks", check_decks(words, board, settings)
    for row in ROWS:
        if row.kind and type(row.values) is tuple and row.key not in ("language", "mode"):
            for value in row.values:
                yield f"set_{row.key}_{value}", ask_setting(words, row.key, value)
    numbers = (("players", 12), ("rounds", 13), ("rounds", 0), ("lives", 0), ("lives", 1))
    for key, value in numbers + (("volume", 0), ("fuse_min", 10), ("fuse_max", 120)):  # noqa: RUF005
        yield f"set_{key}_{value}", ask_setting(words, key, value)


def menus(words):
    settings = Settings()
    yield "home", Home(words, settings, table.first_game(settings, 2))
    yield "home_rules", Home(words, settings, table.first_game(settings, 2), explain_first=True)
    for name, starter in (("junior", 5), ("quick", 11), ("real", 0), ("relay", 1)):
        settings = Settings()
        settings.game, settings.players, settings.names = name, 12, NAMES
        for key, value in GAMES[name].items():
            setattr(settings, key, value)
        yield "home_" + name, Home(words, settings, table.first_game(settings, starter))
        if name != "real":
            yield (
                "home_rules_" + name,
                aged(Home(words, settings, table.first_game(settings, starter)), 4_000),
            )
    rows = ("another_card", "empty", "volume", "join", "leave", "finish", "game", "settings")
    undoable = words.fill("undo_lost", "Grandma")
    yield from each_option("menu", ask_menu(words, undoable, list(rows) + ["new_game"]), (1, 5, 9))  # noqa: RUF005
    game = game_with([1, 0, 2], 0, names=NAMES[2:])
    for entry in ((entries.LEFT, 1), (entries.ROUNDS, 20), (entries.SHARED,)):
        game.add(*entry)
        yield "menu_undo_" + entry[0], ask_menu(words, last_act(words, game), ["volume", "share"])
    for key, index in (("join", 1), ("seat", 2), ("leave", 0)):
        title = words.fill("ask_" + key, NAMES[5])
        yield from each_option("ask_" + key, ask_person(words, title, ["Zoë", "2"]), [index])
    about = ask_about(words, Person(0, "Grandmother", 3), {0: "Anna", 2: "3"}, 0)
    yield from each_option("ask_about", about, (0, 1, 2))
    yield "ask_changed", ask_play_on(words, "scores_stay", "new_game")
    yield "ask_changed_lives", ask_play_on(words, "lives_wait", "change_now")
    yield from each_option(
        "ask_changed_rounds", ask_play_on(words, "rounds_wait", "change_now"), (0, 1)
    )
    yield from each_option("ask_empty", ask_empty(words, "shaken"), (0, 1, 2))
    yield "ask_resume", ask_resume(words, game_with([2, 0, 3, 1], 2))
    yield "ask_category", ask_category(words, list(CATEGORIES), 4)


def messages(words):
    for key in TROUBLES:
        yield key, Message(words, words["sorry"], words.fill(key, "holiday.txt"))
    faults = settings_text.read(b"\n\nvolume = 9" + b"\n" * 9 + b"players = 1")[1]
    yield "bad_setting", bad_settings(words, faults)
    changed = words.fill("deck_changed", ", ".join(words[name] for name in CATEGORIES))
    yield "deck_changed", Message(words, words["new_cards"], changed)
    yield "reshuffle", Message(words, words["new_cards"], words["reshuffle"])
    yield from each_option("ask_tie", ask(words, words["ask_tie"], "knock_out", "share"), (0, 1))
    yield "shuffling", Shuffling(words, None)


def dice(words, bomb):
    yield "tumble", aged(Tumble(words, CATEGORIES, FACES), 260)
    for face in FACES:
        yield "ready_" + face, Ready(words, bomb, "original", face)
    for category in CATEGORIES[1:]:
        yield "ready_" + category, Ready(words, bomb, category, "")


def cards(words, bomb):
    def card(category, text, face="", players=0, safe=0, names=()):
        drawn = DrawnCard(text, ()) if text else None
        passing = Passing(list(range(players)), 1, category) if players else None
        for _ in range(safe):
            passing.pass_on(safely=True)
        return CardScreen(words, bomb, category, face, drawn, passing, table_of(players, names))

    for category, text in zip(CATEGORIES, CARDS):  # noqa: B905
        face = "tick" if category == "original" else ""
        yield "card_" + category, card(category, text, face)
        yield "tracked_" + category, card(category, text, face and "bomb", 4, names=NAMES[:3])
    yield "tracked_safe", card("famous", "JW", players=5, safe=2, names=NAMES)
    yield "tracked_12_safe", card("shaken", "MWGHEÖNSRUDLKABZ", players=12, safe=3)
    yield "read_aloud_asked", ReadAloud(words, bomb, card("asked", CARDS[2]))
    yield "read_aloud_original", ReadAloud(words, bomb, card("original", "ING", "bomb"))
    yield "read_aloud_shaken", ReadAloud(words, bomb, card("shaken", "ÖMWÉQIÑÜÇJ"))
    yield "card_shaken_14", card("shaken", "ABCDEFGHKLPRSZ")
    yield "tracked_accents", card("famous", "ÉÖ", players=4, names=ALIKE)
    yield "tracked_alike", card("famous", "JW", players=8, names=("Grandma", "Grandpa") + NAMES[3:])  # noqa: RUF005
    yield "card_short_question", card("asked", "What can fly?")
    yield "card_16_letters", card("attached", "Schiffschaukelei")
    yield "card_accents", card("asked", "¿Año? Œuf, Łódź, Győr, Şiş, „Übung“ … 5 €")
    yield "card_longest", card("asked", LONGEST)
    yield "real_card", card("asked", None)
    yield "real_card_original", card("original", None, "tick-tack")
    yield "real_card_tracked", card("famous", None, players=3)


class Lesson:
    """Stands for the props and the round of a Relay, with two cards."""

    category, face = "asked", ""

    def __init__(self, board, words, bomb, cards, players=0):
        self.props, self.board, self.words, self.bomb = self, board, words, bomb
        self.backstage = Canvas(board, bytearray(1024))
        self.game = game_with([0] * (players or 2), 0, names=("Owls", "Foxes", "Bees", "Otters"))
        self.game.stacks = {"asked": Stack(2)}
        self.card = lambda category, number: cards[number]
        self.passing = lambda: Passing(list(range(players)), 0, "asked") if players else None

    def after_a_pass(self):
        screen = aged(RelayScreen(self, self.game.take("asked", 0)), 1_000)
        screen.draw(self.backstage)
        finish(screen.steps_ahead)
        screen.press(START)
        screen.animate(Canvas(self.board, bytearray(1024)))
        return screen


def relays(board, words, bomb):
    rule, long_rule = "Say it in English", "Say it in English, and then spell it out"
    dog, cat = DrawnCard("der Hund", ("dog",), rule), DrawnCard("die Katze", ("cat",), rule)
    pirate = DrawnCard(CARDS[2], ("gold", "maps", "a parrot", "rum"))
    longest = DrawnCard(LONGEST, ("a lantern",), long_rule)
    yield "ready_rule", Ready(words, bomb, "asked", "", long_rule)
    lesson = Lesson(board, words, bomb, (dog, cat))
    lesson.settings = Settings()
    relay = Relay(lesson)
    relay.category = "asked"
    yield (
        "relay_ready",
        relay.ready_screen(CardScreen(words, bomb, "asked", "", dog, None, [])),
    )
    yield "relay_first", RelayScreen(lesson, 0)
    for name, pair, players in (
        ("words", (dog, cat), 0),
        ("teams", (dog, cat), 4),
        ("questions", (pirate, DrawnCard("What can fly?", ())), 0),
        ("longest", (pirate, longest), 0),
        ("longest_teams", (pirate, longest), 4),
    ):
        yield "relay_" + name, Lesson(board, words, bomb, pair, players).after_a_pass()
    spelling = CardScreen(words, bomb, "asked", "", DrawnCard("der Hund", (), long_rule), None, [])
    yield "card_rule", spelling
    yield "read_aloud_rule", ReadAloud(words, bomb, spelling)


def showing(question, answers):
    question.answers = answers
    return question


def questions(words):
    snow = Answers("snow", ANSWERS)
    pirate = Answers(CARDS[2], ["gold", "maps", "a parrot", "rum"])
    yield "ask_loser", ask_loser(words, after_the_boom(12, 11))
    yield "ask_loser_card", showing(ask_loser(words, after_the_boom(12, 2, NAMES)), snow)
    yield "ask_loser_question", showing(ask_loser(words, after_the_boom(12, 5, NAMES)), pirate)
    yield "ask_taker", showing(ask_taker(words, after_the_boom(12, 0, NAMES)), snow)
    yield "cut_short", ask_taker(words, after_the_boom(4, 0), words["cut_short"])
    again = showing(ask_again(words, after_the_boom(4, 2)), snow)
    yield from each_option("ask_again", again, [5])
    yield "scores_card", aged(Scores(words, game_with([2, 0, 3, 1], 2), pirate), 4_000)


def scores(words):
    for key in ("is_out", "has_joined", "has_left"):
        yield key, Scores(words, game_with([1, 2, 0], 2), news=words.fill(key, "Grandma"))
    late = words.fill("has_joined", "Grandma") + " " + words["level_with_last"]
    yield "joins_late", Scores(words, game_with([1, 2, 0], 2), news=late)
    undone = words.fill("undone", words.fill("undo_came_back", NAMES[5]))
    yield "undone", Scores(words, game_with([1, 2, 0], 2), news=undone)
    junior = game_with([1, 0, 0, 2, 1, 0, 0, 1, 1], 0, names=ALIKE[:2] + ("Grandma", "Grandpa"))  # noqa: RUF005
    junior.stacks = {"asked": Stack(5)}
    yield "scores_no_die", Scores(words, junior)
    yield "scores_2", Scores(words, game_with([118, 107], 0, rounds=0))
    yield "scores_3_lives", Scores(words, game_with([1, 2, 0], 2, lives=2, names=NAMES))
    yield "scores_4", Scores(words, game_with([2, 0, 3, 1], 2))
    yield "scores_6", Scores(words, game_with([12, 40, 3, 1, 28, 9], 5, rounds=100, names=NAMES))
    yield "scores_7", Scores(words, game_with([2, 0, 3, 1, 0, 1, 1], 4))
    many = game_with([2, 0, 3, 1, 20, 1, 0, 4, 1, 2, 0, 10], 11, 100, names=NAMES)
    yield "scores_12", Scores(words, many)
    yield "scores_knock_out", Scores(words, game_with([5, 2, 4, 2], 3))


def winners(words):
    yield "scores_final", aged(Winner(words, game_with([5, 2, 4, 3], 1, names=NAMES)), 4_000)
    yield "winner", aged(Winner(words, game_with([2] * 11 + [0], 0)), 900)
    yield "winner_named", aged(Winner(words, game_with([3] * 5 + [0], 0, names=NAMES)), 900)
    story = game_with([5, 2, 4, 3], 1, names=NAMES, wins=(2, 0, 1, 0))
    yield "games_won", aged(Winner(words, story), 4_000)
    for count in (2, 12):
        tied = game_with([1] * count, 0, names=NAMES)
        tied.add(entries.SHARED)
        yield f"winners_{count}", aged(Winner(words, tied), 900)


def screens(board, language):
    words = Words(board, language)
    bomb = Bomb(board)
    yield from menus(words)
    yield from settings_screens(words, board)
    yield from messages(words)
    yield from dice(words, bomb)
    yield from cards(words, bomb)
    yield from relays(board, words, bomb)
    yield from questions(words)
    yield from scores(words)
    yield from winners(words)
    yield "timer_ready", CalmFace(words, bomb)
    yield "timer_ticking", WorriedFace(words, bomb)
    yield "cancelled", Cancelled(words, bomb)
    yield "boom_flash", Boom(words, bomb)
    yield "boom", aged(Boom(words, bomb), 300)


def frames(board, language):
    canvas = Canvas(board, bytearray(1024))
    for name, screen in screens(board, language):
        canvas.clear()
        screen.draw(canvas)
        screen.animate(canvas)
        yield name, bytes(canvas.pixels)
    words = Words(board, language)
    canvas.clear()
    canvas.instead_of_keys = words["hands_off"]
    ask_loser(words, after_the_boom(2, 1)).draw(canvas)
    yield "hands_off", bytes(canvas.pixels)
    for key, values in (
        ("press", ("START (GP14)",)),
        ("no_press", ("SELECT", "GP15")),
        ("screen", ("SSD1306", "0x3c")),
        ("sweep", (2750,)),
    ):
        canvas.test_card(words["test_title"], words.fill("test_" + key, *values))
        yield "selftest_" + key, bytes(canvas.pixels)
