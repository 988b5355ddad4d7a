"""Where the saves are kept."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
TABLES_FOLDER = "tables"
"""Inside the saves folder: the player's own random tables."""
HOMEBREW_FOLDER = "homebrew"
"""Likewise, their own traits, abilities and gear."""


def checkout() -> Path | None:
    """The project's root, unless `solo` is running from an installed copy."""
    root = PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and not (PACKAGE / "bundled").is_dir() else None


def saves_folder(given: str | Path | None = None) -> Path:
    """`given`, else `SOLO_SAVES`, else a checkout's `saves/`, else the user's data folder. It need not exist."""
    if chosen := given or os.environ.get("SOLO_SAVES"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on an unknown user)
    if root := checkout():
        return root / "saves"
    import platformdirs  # Only an installed copy needs it.

    return platformdirs.user_data_path("solo", appauthor=False)
