"""Where 1.0.0 had `proving.words`."""

from passbomb_tools.decks.language_files import english_name
from passbomb_tools.proving.words import *  # noqa: F403
from passbomb_tools.proving.words import with_word_lists

LANGUAGES = {code: english_name(code) for code in with_word_lists()}
