"""Where 1.0.0 had `proving.check`."""

from passbomb_tools.proving.check import *  # noqa: F403
