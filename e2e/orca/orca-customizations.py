"""Makes Orca print what it would say, a line at a time. Its own debug log is buffered."""

import logging
import sys

from orca import settings

# With no speech server, Orca only logs its speech, and starts no daemon.
settings.speechServerFactory = None
settings.enableKeyEcho = False
settings.enableSound = False
logging.getLogger("speech").addHandler(logging.StreamHandler(sys.stdout))
