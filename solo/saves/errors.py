"""What can go wrong with a save, worded for the player."""

from pathlib import Path

from solo.portable.errors import cause_of
from solo.portable.obstacles import obstacle_to
from solo.words import Words, catalog

_ = catalog(__name__)


class SaveError(Exception):
    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message


class BadName(SaveError):
    """No slot can be called this."""


class SlotInUse(SaveError):
    def __init__(self, slot: str) -> None:
        super().__init__(
            _("The slot “{slot}” is open in another process. Close it there, or use another slot.", slot=slot)
        )


class CannotWrite(SaveError):
    def __init__(self, path: Path, error: OSError, *, is_folder: bool = False) -> None:
        message = _(
            "Could not save to {path}: {cause}. What was saved before is intact.",
            path=path,
            cause=obstacle_to(path, is_folder=is_folder) or cause_of(error),
        )
        super().__init__(message)


class CannotRead(SaveError):
    """The system refused to read a file. It may well be sound, so it is never set aside."""

    def __init__(self, path: Path, cause: Words) -> None:
        super().__init__(_("Could not read {path}: {cause}.", path=path, cause=cause))


class Damaged(SaveError):
    def __init__(self, path: Path, cause: Words) -> None:
        super().__init__(_("{path} is damaged ({cause}).", path=path, cause=cause))
        self.path = path


class TooNew(SaveError):
    def __init__(self, path: Path, version: int) -> None:
        message = _(
            "{path} was saved by a newer version of solo (format {version}), and has been left alone. "
            "Update solo to open it.",
            path=path,
            version=version,
        )
        super().__init__(message)
