"""Where 1.0.0 had `proving.compounds`."""

from passbomb_tools.proving.compounds import *  # noqa: F403
