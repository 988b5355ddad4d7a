"""What the learner has studied, and how well it went."""

from pathlib import Path

from msgspec import Struct, structs

from solo.saves.store import Store


class Topic(Struct, frozen=True, omit_defaults=True):
    """A lesson, a drill or a rule. Times are seconds since the epoch."""

    done: bool = False
    right: int = 0
    wrong: int = 0
    streak: int = 0
    """Right answers since the last wrong one."""
    seen_at: float = 0
    due_at: float = 0
    """When it should be practised again."""


class Progress(Store[Topic]):
    """By any key, such as `blades/lesson/resistance`."""

    def __init__(self, saves: Path) -> None:
        super().__init__(saves, "progress", Topic)

    def finish(self, key: str, now: float) -> None:
        def apply(topics: dict[str, Topic]) -> None:
            topics[key] = structs.replace(topics.get(key, Topic()), done=True, seen_at=now)

        self.change(apply)

    def answered(self, key: str, right: bool, now: float, due_at: float = 0) -> None:
        def apply(topics: dict[str, Topic]) -> None:
            old = topics.get(key, Topic())
            streak = old.streak + 1 if right else 0
            topics[key] = Topic(old.done, old.right + right, old.wrong + (not right), streak, now, due_at)

        self.change(apply)
