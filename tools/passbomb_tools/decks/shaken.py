"""Where 1.0.0 had `proving.shaken`."""

from passbomb_tools.proving.shaken import *  # noqa: F403
