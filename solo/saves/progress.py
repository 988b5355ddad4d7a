"""What the learner has studied, and how well it went."""

from pathlib import Path

from msgspec import Struct, convert
from tinydb import TinyDB, where

from solo.saves.database import Store, upsert


class Topic(Struct, frozen=True):
    """The learner's results in one lesson or drill. Times are seconds since the epoch."""

    done: bool = False
    right: int = 0
    wrong: int = 0
    streak: int = 0
    """Right answers since the last wrong one."""
    seen_at: float = 0
    due_at: float = 0
    """When it should be practised again."""


class Progress(Store[Topic]):
    """Topics by key, such as `blades/lesson/resistance`."""

    def __init__(self, saves: Path) -> None:
        super().__init__(saves, "progress", Topic)

    def finish(self, key: str, now: float) -> None:
        self.change(lambda topics: upsert(topics, key, done=True, seen_at=now))

    def answered(self, key: str, right: bool, now: float, due_at: float = 0) -> None:
        def count(topics: TinyDB) -> None:
            old = convert(topics.get(where("key") == key) or {}, Topic)
            if right:
                upsert(topics, key, right=old.right + 1, streak=old.streak + 1, seen_at=now, due_at=due_at)
            else:
                upsert(topics, key, wrong=old.wrong + 1, streak=0, seen_at=now, due_at=due_at)

        self.change(count)
