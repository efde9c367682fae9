"""Where 1.0.0 had `proving.language`."""

from passbomb_tools.proving.language import *  # noqa: F403
