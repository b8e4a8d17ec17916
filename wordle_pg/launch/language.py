"""The language that the player's system speaks."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

# In gettext's order.
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> str:
    """A code such as "pt", which the game may not have. "en" where the system names none."""
    return code_of(named_in(os.environ)) or code_of(desktop_language()) or "en"


def code_of(name: str) -> str:
    """`pt_BR.UTF-8`, `pt-BR` and `pt:en` are "pt". `C` and `POSIX` are no language."""
    found = re.match(r"[a-z]{2,3}(?![a-z])", name)
    return found[0] if found else ""


def named_in(variables: Mapping[str, str]) -> str:
    return next(filter(None, map(variables.get, VARIABLES)), "")


def desktop_language() -> str:
    """Windows and macOS set no variable for a program that is started from an icon."""
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return apple_language() if sys.platform == "darwin" else ""


def apple_language() -> str:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, RuntimeError, ValueError, LookupError, ExpatError):
        return ""
