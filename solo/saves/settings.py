"""What the player has chosen to be remembered."""

from pathlib import Path
from typing import Any

from msgspec import Struct, convert, field, structs

from solo.saves.database import Store, upsert

_KEY = "settings"


class Settings(Struct, frozen=True):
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
    quick_rolls: bool = False
    """On the full screen, taking a choice throws its roll at once."""
    terse: bool = False
    """Plain mode says as little of the rules as it can."""
    plain: bool = False
    """Always play in plain mode."""
    library: str = ""
    """The folder of the player's own adventures; empty for `library` in the saves folder."""


class SettingsStore(Store[Settings]):
    def __init__(self, saves: Path) -> None:
        super().__init__(saves, "settings", Settings, checksum=False)  # People edit these by hand.

    def read(self) -> Settings:
        return self.get(_KEY) or Settings()

    def update(self, **changes: Any) -> Settings:
        """Changes some settings and returns them all. If that raises `SaveError`, they hold in this store."""
        convert(structs.asdict(Settings(**changes)), Settings)  # Refuses a wrong name or type.
        self.change(lambda database: upsert(database, _KEY, **changes))
        return self.read()
