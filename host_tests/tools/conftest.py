import pytest


@pytest.fixture
def deck(tmp_path):
    def write(*rows):
        path = tmp_path / "deck.csv"
        path.write_text("\n".join(["category,card,answers", *rows]), encoding="utf-8")
        return path

    return write
