"""The one door between JavaScript and Python. Only JSON text goes through it.

Any other object would need a proxy on the far side, which neither collector frees in good time.
"""

import json

_pages: dict[str, object] = {}


def call(request: str) -> str:
    """`request` is [page, method, arguments]. The method "open" makes the page's object anew."""
    page, method, arguments = json.loads(request)
    if method != "open":
        return json.dumps(getattr(_pages[page], method)(*arguments))
    if page == "play":
        from passbomb_tools.web.in_browser.play import Play

        _pages[page] = Play(*arguments)
    else:
        from passbomb_tools.web.in_browser.set_up import SetUp

        _pages[page] = SetUp(*arguments)
    return "null"
