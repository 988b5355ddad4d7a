"""The languages that the user has asked their system for."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path


def preferred_languages() -> list[str]:
    """Codes such as `es`, the most wanted first: from the environment, else from the system's own setting."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # As in GNU gettext, LANGUAGE is a list that comes before the locale, unless that turns translation off.
    listed = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
    names = (listed or locale).split(":") if listed or locale else _display_languages()
    return [re.split(r"[-_.@]", name)[0].lower() for name in names]


def _display_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(Exception):  # The file is not ours, and whatever is wrong with it, English will do.
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"]))
    return []
