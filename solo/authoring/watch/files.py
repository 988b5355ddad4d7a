"""Notices when an adventure's files are saved, and loads it again."""

from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from threading import Event

import watchfiles

from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.loader import Loaded, load

_LOOK_ANYWAY_MS = 1000
"""Network drives and containers send no notice of a change."""
_MAY_LACK_A_FILE = ("broken-link", "bad-file")


class AdventureWatch:
    """Follows one adventure's files. Use either `changes`, in a thread of its own, or `poll`."""

    def __init__(self, adventure: Adventure) -> None:
        if adventure.path is None:
            raise ValueError("only an adventure that is on disk can be watched")
        self.adventure = adventure
        """The last good version."""
        self.diagnostics: Sequence[Diagnostic] = adventure.diagnostics
        """Those of the files as they stand."""
        self._main = adventure.path
        self._paths = [source.path for source in adventure.sources if source.path]
        self._stamps: list[Hashable] = []
        self._version: Hashable = adventure.fingerprint

    def changes(self, stop: Event) -> Iterator[Loaded]:
        """Blocks, and yields each new version, sound or not, until `stop` is set."""
        while not stop.is_set():
            folders = self._folders()
            for saved in _notices(folders, stop):
                if loaded := self._reload() if saved else self.poll():
                    yield loaded
                if self._folders() != folders:
                    break

    def poll(self) -> Loaded | None:
        """The new version, if there is one. It does not block."""
        # A file that is linked to and not yet written has no path to look at.
        lacking = any(found.code in _MAY_LACK_A_FILE for found in self.diagnostics)
        return self._reload() if lacking or self._stamps != self._stamp_all() else None

    def _reload(self) -> Loaded | None:
        # Stamped first, so that a save during the load is not missed.
        self._stamps = self._stamp_all()
        loaded = load(self._main)
        # Faulty front matter hides the other files, which still matter.
        self._paths = list(dict.fromkeys(loaded.paths if loaded.adventure else [*self._paths, *loaded.paths]))
        version = loaded.adventure.fingerprint if loaded.adventure else tuple(map(str, loaded.diagnostics))
        if version == self._version:
            return None
        self._version, self.diagnostics = version, loaded.diagnostics
        self.adventure = loaded.adventure or self.adventure
        return loaded

    def _stamp_all(self) -> list[Hashable]:
        return [_stamp(path) for path in self._paths]

    def _folders(self) -> set[Path]:
        """The folders to watch, since an editor that saves by renaming replaces the file itself."""
        return {path.parent for path in self._paths if path.parent.is_dir()}


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _notices(folders: set[Path], stop: Event) -> Iterator[bool]:
    """True when Markdown has been saved, and False when it is merely time to look."""
    yield False
    try:
        for changed in watchfiles.watch(
            *folders,
            watch_filter=lambda change, path: path.lower().endswith(".md"),
            stop_event=stop,
            rust_timeout=_LOOK_ANYWAY_MS,
            yield_on_timeout=True,
            recursive=False,  # An adventure of one file may lie in the home folder.
        ):
            yield bool(changed)
    except (OSError, RuntimeError):
        # A folder has gone, or the system has no watches to spare.
        stop.wait(_LOOK_ANYWAY_MS / 1000)
