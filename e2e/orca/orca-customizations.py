"""Makes Orca print what it would say, a line at a time. Its own debug log is buffered."""

import logging
import sys

from gi.repository import Atspi, GLib
from orca import settings

# With no speech server, Orca only logs its speech, and starts no daemon.
settings.speechServerFactory = None
settings.enableKeyEcho = False
settings.enableSound = False
logging.getLogger("speech").addHandler(logging.StreamHandler(sys.stdout))


def report_focus(event):
    """Prints where the focus went, once Orca has worked through its own queue, which runs at a higher priority."""
    if event.detail1:
        line = f"FOCUS: {event.source.get_name()}"
        GLib.idle_add(lambda: print(line, flush=True), priority=GLib.PRIORITY_LOW)


listener = Atspi.EventListener.new(report_focus)
listener.register("object:state-changed:focused")
