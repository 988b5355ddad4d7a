"""The scenes, choices and entries that no walkthrough reached."""

from typing import Literal

from msgspec import Struct

from solo.engine.observer import Observer
from solo.rules.verbs import Result
from solo.story.adventure import Adventure
from solo.story.ops import Choice, Entries, Entry, Printed, Roll, Text
from solo.story.source import Place

Kind = Literal["scenes", "choices", "entries"]
KINDS: tuple[Kind, ...] = ("scenes", "choices", "entries")


class Part(Struct):
    kind: Kind
    name: str
    place: Place
    reached: bool


class Coverage(Observer):
    """Notes the scenes, choices and entries that play reaches."""

    def __init__(self) -> None:
        self.rolls = 0
        self._scenes: set[str] = set()
        self._choices: set[str] = set()
        self._entries: set[int] = set()

    def entered(self, scene: str, previous: str) -> None:
        self._scenes.add(scene)

    def chose(self, choice: Choice) -> None:
        self._choices.add(choice.key)

    def rolled(self, roll: Roll, result: Result) -> None:
        self.rolls += 1

    def ran(self, entry: Entry) -> None:
        self._entries.add(entry.at)

    def parts(self, adventure: Adventure) -> list[Part]:
        """Every scene, choice and entry, in the order in which they are written."""
        found: dict[tuple[int, Kind], tuple[str, bool]] = {}
        for scene in (scene for scene in adventure.scenes.values() if not scene.is_procedure):
            found[scene.at, "scenes"] = scene.id, scene.id in self._scenes
            for choice in scene.choices():
                found[choice.at, "choices"] = written(choice.label), choice.key in self._choices
            for entry in (entry for op in scene.ops if type(op) is Entries for entry in op.entries.values()):
                found[entry.at, "entries"] = ", ".join(entry.names), entry.at in self._entries
        return [
            Part(kind, name, adventure.place(at), reached)
            for (at, kind), (name, reached) in sorted(found.items())
        ]


def written(label: Text) -> str:
    return " ".join("".join("…" if isinstance(part, Printed) else part.text for part in label).split())
