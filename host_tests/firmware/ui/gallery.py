"""Every screen with typical and with extreme content. Runs on CPython and on MicroPython."""

from passbomb import settings_text
from passbomb.bomb import Bomb
from passbomb.cards.categories import CATEGORIES
from passbomb.display.canvas import Canvas
from passbomb.display.words import Words
from passbomb.game.game import Game
from passbomb.game.letters import FACES
from passbomb.game.passing import Passing
from passbomb.game.stack import Stack
from passbomb.settings.ready_games import GAMES
from passbomb.settings.table import ROWS, Settings
from passbomb.ui.evening import bad_settings
from passbomb.ui.following import ask_play_on, ask_same
from passbomb.ui.menu.lists import (
    ask_person,
    ask_setting,
    check_categories,
    check_decks,
    list_settings,
)
from passbomb.ui.opening import ask_resume
from passbomb.ui.screens.burning import Boom, Cancelled, CardScreen, ReadAloud
from passbomb.ui.screens.dialogs import Answers, Busy, Message
from passbomb.ui.screens.home import Home
from passbomb.ui.screens.questions import NOBODY, ask_category, ask_loser, ask_menu, ask_sure
from passbomb.ui.screens.rolling import Ready, Rolled, Tumble
from passbomb.ui.screens.scores import Scores, Winner
from passbomb.ui.timer import CalmFace, WorriedFace

CARDS = ("ÜCK", "snow", "What would a pirate hide in a treasure chest?", "JW", "NUMBLENESNOM")
ANSWERS = ["snowman", "snowball", "snowflake", "snowboard", "snowplough", "snowstorm"]
NAMES = ("Zoë", "Łukasz", "Grandma", "Alexander", "Alexandra", "Bartholomäus-Max", "Jo", "Şeyma")
ALIKE = ("Émile", "Özlem", "Grandmother", "Grandmama")
TROUBLES = ("save_damaged", "file_damaged", "no_cards", "cells_low", "unsaved")


def aged(screen, ms):
    screen.age_ms = ms
    return screen


def game_with(scores, starter, rounds=13, finalists=(), lives=0):
    game = Game(len(scores), rounds, {"original": Stack(5)}, starter, lives)
    game.scores, game.finalists = scores, list(finalists)
    return game


def each_option(name, choice, indices):
    for index in indices:
        choice.index = index
        yield f"{name}_{index}", choice


def settings_screens(words, board):
    settings = Settings()
    yield from each_option("settings", list_settings(words, settings), (1, 5, 11))
    yield "set_categories", check_categories(words, ("asked", "famous"))
    yield "set_decks", check_decks(words, board, "all")
    for row in ROWS:
        if row.kind and type(row.values) is tuple and row.key not in ("language", "mode"):
            for value in row.values:
                yield f"set_{row.key}_{value}", ask_setting(words, row.key, value)
    numbers = (("players", 12), ("rounds", 13), ("rounds", 0), ("lives", 0), ("lives", 1))
    for key, value in numbers + (("volume", 0), ("fuse_min", 10), ("fuse_max", 120)):  # noqa: RUF005
        yield f"set_{key}_{value}", ask_setting(words, key, value)


def menus(words):
    settings = Settings()
    yield "home", Home(words, settings, 2)
    yield "home_rules", Home(words, settings, 2, explain_first=True)
    for name, starter in (("junior", 5), ("quick", 11), ("real", 0)):
        settings = Settings()
        settings.players, settings.names = 12, NAMES
        for key, value in GAMES[name].items():
            setattr(settings, key, value)
        yield "home_" + name, Home(words, settings, starter)
        if name != "real":
            yield "home_rules_" + name, aged(Home(words, settings, starter), 4_000)
    rows = ("another_card", "empty", "volume", "join", "leave", "finish", "game", "settings")
    yield from each_option("menu", ask_menu(words, True, rows + ("new_game",)), (1, 5, 9))  # noqa: RUF005
    for key, index in (("join", 1), ("seat", 2), ("leave", 0)):
        title = words.fill("ask_" + key, NAMES[5])
        yield from each_option("ask_" + key, ask_person(words, title, ["Zoë", "2"]), [index])
    yield "ask_finish", ask_sure(words, words["ask_finish"])
    yield "ask_same", ask_same(words, "Grandmother", ["Anna", "3"])
    yield "ask_changed", ask_play_on(words, False)
    yield "ask_changed_lives", ask_play_on(words, True)
    yield "ask_end", ask_sure(words, words["ask_end"])
    yield "ask_empty", ask_sure(words, words.fill("ask_empty", words["shaken"]))
    yield "ask_resume", ask_resume(words, 4, 7)
    yield "ask_category", ask_category(words, list(CATEGORIES), 4)


def messages(words):
    for key in TROUBLES:
        yield key, Message(words, words["sorry"], words.fill(key, "holiday.txt"))
    faults = settings_text.read(b"\n\nvolume = 9" + b"\n" * 9 + b"players = 1")[1]
    yield "bad_setting", bad_settings(words, faults)
    changed = words.fill("deck_changed", ", ".join(words[name] for name in CATEGORIES))
    yield "deck_changed", Message(words, words["new_cards"], changed)
    yield "reshuffle", Message(words, words["new_cards"], words["reshuffle"])
    yield "knock_out", Message(words, words["knock_out"], words["knock_out_note"])
    yield "shuffling", Busy(words["shuffling"], None)


def dice(words, bomb):
    yield "tumble", aged(Tumble(words, CATEGORIES, FACES), 260)
    yield "rolled", Rolled(words, "joker")
    for face in FACES:
        yield "ready_" + face, Ready(words, bomb, "original", face, 55)
    for category in CATEGORIES[1:]:
        yield "ready_" + category, Ready(words, bomb, category, "", 7)


def cards(words, bomb):
    def card(category, text, face="", players=0, safe=0, names=()):
        passing = Passing(list(range(players)), 1, category) if players else None
        for _ in range(safe):
            passing.pass_on(safely=True)
        return CardScreen(words, bomb, category, face, text, passing, names)

    for category, text in zip(CATEGORIES, CARDS):  # noqa: B905
        face = "tick" if category == "original" else ""
        yield "card_" + category, card(category, text, face)
        yield "tracked_" + category, card(category, text, face and "bomb", 4, names=NAMES[:3])
    yield "tracked_safe", card("famous", "JW", players=5, safe=2, names=NAMES)
    yield "tracked_12_safe", card("shaken", "MWGHEÖNSRUDLKABZ", players=12, safe=3)
    yield "read_aloud_asked", ReadAloud(words, bomb, card("asked", CARDS[2]), 9)
    yield "read_aloud_original", ReadAloud(words, bomb, card("original", "ING", "bomb"), 9)
    yield "read_aloud_shaken", ReadAloud(words, bomb, card("shaken", "ÖMWÉQIÑÜÇJ"), 9)
    yield "card_shaken_14", card("shaken", "ABCDEFGHKLPRSZ")
    yield "tracked_accents", card("famous", "ÉÖ", players=4, names=ALIKE)
    yield "tracked_alike", card("famous", "JW", players=8, names=("Grandma", "Grandpa") + NAMES[3:])  # noqa: RUF005
    yield "card_short_question", card("asked", "What can fly?")
    yield "card_16_letters", card("attached", "Schiffschaukelei")
    yield "card_accents", card("asked", "¿Año? Œuf, Łódź, Győr, Şiş, „Übung“ … 5 €")
    longest = "Name a thing that you could carry up a hill " * 2 + "at night"
    yield "card_longest", card("asked", longest)
    yield "real_card", card("asked", None)
    yield "real_card_original", card("original", None, "tick-tack")
    yield "real_card_tracked", card("famous", None, players=3)


def scores(words):
    snow, everyone = Answers(words, ANSWERS, "snow"), list(range(12))
    question = Answers(words, ["gold", "maps", "a parrot", "rum"], CARDS[2])
    yield "ask_loser", ask_loser(words, everyone, 11)
    yield "ask_loser_card", ask_loser(words, everyone, 2, NAMES, snow)
    yield "ask_loser_question", ask_loser(words, everyone, 5, NAMES, question)
    yield "ask_taker", ask_loser(words, everyone, NOBODY, NAMES, snow, stopped=True)
    yield "answers", snow
    yield "scores_card", aged(Scores(words, game_with([2, 0, 3, 1], 2), (), question), 4_000)
    for key in ("is_out", "has_joined", "has_left"):
        yield key, Scores(words, game_with([1, 2, 0], 2), news=words.fill(key, "Grandma"))
    junior = game_with([1, 0, 0, 2, 1, 0, 0, 1, 1], 0)
    junior.stacks = {"asked": Stack(5)}
    yield "scores_no_die", Scores(words, junior, ("Émile", "Özlem", "Grandma", "Grandpa"))
    yield "scores_2", Scores(words, game_with([118, 107], 0, rounds=0))
    yield "scores_3_lives", Scores(words, game_with([1, 2, 0], 2, lives=2), NAMES)
    yield "scores_4", Scores(words, game_with([2, 0, 3, 1], 2))
    yield "scores_6", Scores(words, game_with([12, 40, 3, 1, 28, 9], 5, rounds=100), NAMES)
    yield "scores_7", Scores(words, game_with([2, 0, 3, 1, 0, 1, 1], 4))
    many = game_with([2, 0, 3, 1, 20, 1, 0, 4, 1, 2, 0, 10], 11, 100)
    yield "scores_12", Scores(words, many, NAMES)
    yield "scores_knock_out", Scores(words, game_with([5, 2, 4, 2], 3, finalists=(1, 3)))
    final = Scores(words, game_with([5, 2, 4, 3], 1, finalists=(1,)), NAMES)
    yield "scores_final", aged(Winner(words, 1, NAMES, final), 4_000)
    yield "winner", aged(Winner(words, 11), 900)
    yield "winner_named", aged(Winner(words, 5, NAMES), 900)


def screens(board, language):
    words = Words(board, language)
    bomb = Bomb(board)
    yield from menus(words)
    yield from settings_screens(words, board)
    yield from messages(words)
    yield from dice(words, bomb)
    yield from cards(words, bomb)
    yield from scores(words)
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
    ask_loser(words, [0, 1], 1).draw(canvas)
    yield "hands_off", bytes(canvas.pixels)
    for key, values in (
        ("press", ("START (GP14)",)),
        ("no_press", ("SELECT", "GP15")),
        ("screen", ("SSD1306", "0x3c")),
        ("sweep", (2750,)),
    ):
        canvas.test_card(words["test_title"], words.fill("test_" + key, *values))
        yield "selftest_" + key, bytes(canvas.pixels)
