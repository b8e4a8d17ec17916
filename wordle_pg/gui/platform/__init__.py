"""All that depends on the operating system, on SDL or on which pygame is installed.

First of all, importing pygame without the parts that the game seldom uses.
"""

import os
import sys
from importlib import import_module

# pygame carries on without any of these. Together they are a fifth of its import time, and in
# classic pygame the two array modules would load NumPy as well.
UNUSED = ("mixer", "mixer_music", "sndarray", "surfarray", "system", "_debug", "typing")
# pygame finds its own icon by path without this, which would bring in zipfile and tempfile.
UNUSED_LIBRARY = "importlib.resources"


def import_lean_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # None in sys.modules makes an import fail at once.
    unused = (*(f"pygame.{name}" for name in UNUSED), UNUSED_LIBRARY)
    hidden = [name for name in unused if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in hidden:
            sys.modules.pop(name, None)
