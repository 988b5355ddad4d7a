"""The operating system's file locks, which end with the process that holds them."""

from pathlib import Path

from solo.saves.atomic import make_folder
from solo.saves.errors import CannotWrite


class Lock:
    def __init__(self, path: Path) -> None:
        import filelock  # It is slow to import, and a screen that only reads never needs it.

        self._path = path
        self._lock = filelock.FileLock(path, thread_local=False)
        self._busy = filelock.Timeout

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def acquire(self, timeout: float = 0) -> bool:
        """Takes the lock, or returns False if someone else still holds it after `timeout` seconds."""
        try:
            if not self.held:
                make_folder(self._path.parent)
                self._lock.acquire(timeout=timeout, poll_interval=0.005)
        except self._busy:
            return False
        except OSError as error:
            raise CannotWrite(self._path, error) from error
        return True

    def release(self) -> None:
        self._lock.release(force=True)
