"""The app's own colours. Textual's themes work too, since nothing is drawn in a colour of its own."""

from textual.theme import Theme

from solo.words import Words, catalog

_ = catalog(__name__)


def _theme(name: str, *, dark: bool, muted: str, **colours: str) -> Theme:
    # Textual would tint text of these colours; they are chosen to be read as they are.
    exact = {f"text-{role}": colours[role] for role in ("primary", "accent", "success", "warning", "error")}
    variables = {**exact, "text": colours["foreground"], "text-muted": muted}
    return Theme(name, dark=dark, variables=variables, **colours)  # type: ignore[arg-type]


THEMES = (
    _theme(
        "dark",
        dark=True,
        background="#16151c",
        surface="#1e1c26",
        panel="#2a2735",
        foreground="#e6e0d4",
        muted="#a09aa8",
        primary="#e8b468",
        accent="#8fc1e8",
        success="#8fce8a",
        warning="#e6cd6e",
        error="#f08a80",
    ),
    _theme(
        "light",
        dark=False,
        background="#faf6ec",
        surface="#f2ecdd",
        panel="#e6dec9",
        foreground="#2b2620",
        muted="#665e52",
        primary="#8f4513",
        accent="#1f5c8f",
        success="#2a6b2f",
        warning="#7a5c00",
        error="#ab2a22",
    ),
    _theme(
        "high-contrast",
        dark=True,
        background="#000000",
        surface="#000000",
        panel="#1c1c1c",
        foreground="#ffffff",
        muted="#d6d6d6",
        primary="#ffe600",
        accent="#5cf1ff",
        success="#5cff7a",
        warning="#ffc14d",
        error="#ff9494",
    ),
)
THEME_NAMES: dict[str, Words] = {"dark": _("Dark"), "light": _("Light"), "high-contrast": _("High contrast")}
