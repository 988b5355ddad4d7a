"""What the player has chosen to be remembered."""

from pathlib import Path
from typing import Any

from msgspec import Struct, convert, field, structs

from solo.saves.store import Store
from solo.words import Words

_KEY = "settings"


class Settings(Struct, frozen=True, omit_defaults=True):
    language: str = ""
    """Empty for the locale's."""
    theme: str = ""
    keys: dict[str, str] = field(default_factory=dict)
    """The keys that were rebound, by action."""
    real_dice: bool = False
    animation: bool = True
    show_odds: bool = True
    explain: bool = False
    """Show how each roll was worked out, unasked."""
    show_sheet: bool = True
    plain: bool = False
    """Always play in plain mode."""
    library: str = ""
    """The folder of the player's own adventures; empty for `library` in the saves folder."""


class SettingsStore:
    def __init__(self, saves: Path) -> None:
        self._store = Store(saves, "settings", Settings, checked=False)  # People edit these by hand.

    def read(self) -> Settings:
        return self._store.get(_KEY) or Settings()

    def update(self, **changes: Any) -> Settings:
        """Raises `SaveError` if they cannot be written; they hold for this store all the same."""
        convert(structs.asdict(Settings(**changes)), Settings)  # A wrong type would be read back as damage.

        def apply(records: dict[str, Settings]) -> None:
            records[_KEY] = structs.replace(records.get(_KEY, Settings()), **changes)

        self._store.change(apply)
        return self.read()

    def notices(self) -> list[Words]:
        return self._store.notices()
