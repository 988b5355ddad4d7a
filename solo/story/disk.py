"""Where the loader gets the text of an adventure's files."""

from collections.abc import Mapping
from pathlib import Path

from solo.story.limits import MOST_BYTES
from solo.story.source import read_text, within_budget


class Disk:
    """The files as they are saved, but for those whose `unsaved` text an editor holds, by their real paths."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self.unsaved = unsaved or {}

    def read(self, path: Path, budget: int = MOST_BYTES) -> str:
        """Raises `Unreadable`."""
        text = self._unsaved_text(path)
        if text is None:
            return self.read_saved(path, budget)
        within_budget(len(text.encode(errors="replace")), budget)
        return text

    def read_saved(self, path: Path, budget: int) -> str:
        return read_text(path, budget)

    def exists(self, path: Path) -> bool:
        try:
            return path.exists() or self._unsaved_text(path) is not None
        except OSError:
            return False

    def _unsaved_text(self, path: Path) -> str | None:
        return self.unsaved.get(path.resolve()) if self.unsaved else None
