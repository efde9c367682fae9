"""Where 1.0.0 had `proving.proof`."""

from passbomb_tools.proving.language import guess_language  # noqa: F401
from passbomb_tools.proving.proof import *  # noqa: F403
