"""Proves cards playable and judges answers, by the letter rules and by word lists."""
