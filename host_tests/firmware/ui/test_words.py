import pytest

from host_tests.support import board_with
from passbomb.display.words import Words


def words_from(data):
    return Words(board_with({"passbomb/languages/xx/screen.txt": data}), "xx")


@pytest.mark.parametrize(
    "data", [b"ok=Go", b"\xef\xbb\xbfok = Go\r\n", b"# ok = No\n\xff = \xfe\njunk\n  ok\t=  Go  \n"]
)
def test_texts_are_parsed_like_any_data(data):
    assert words_from(data)["ok"] == "Go"


def test_a_missing_or_empty_text_is_english_and_an_unknown_one_its_key():
    words = words_from(b"boom =\n")
    assert (words["boom"], words["ok"], words["no_such"]) == ("BOOM!", "OK", "no_such")
    assert words["ok"] == "OK"


@pytest.mark.parametrize(("text", "filled"), [("{} {", "7 {"), ("none", "none"), ("{}{}", "7{}")])
def test_a_slip_in_the_braces_cannot_crash(text, filled):
    assert words_from(f"wins = {text}".encode()).fill("wins", 7) == filled
