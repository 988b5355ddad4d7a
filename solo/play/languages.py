"""The language setting, as every face offers it."""

from solo.words import LANGUAGES, catalog, language

_ = catalog(__name__)

LANGUAGE = _("Language")
LANGUAGE_NAMES = {"en": "English", "es": "Español"}


def next_language() -> str:
    """The one that choosing the setting switches to."""
    return LANGUAGES[(LANGUAGES.index(language()) + 1) % len(LANGUAGES)]
