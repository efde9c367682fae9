"""Where 1.0.0 had `proving.referee`."""

from passbomb_tools.proving.referee import *  # noqa: F403
