"""Works out what a translation calls each thing, from how it most often does."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solo.authoring.drift.shapes import Kind


class Renaming:
    def __init__(self) -> None:
        self._forward: dict[tuple[Kind, str], str] = {}
        self._backward: dict[tuple[Kind, str], str] = {}

    def translated(self, kind: Kind, name: str) -> str | None:
        return self._forward.get((kind, name))

    def original(self, kind: Kind, name: str) -> str | None:
        return self._backward.get((kind, name))

    def bind(self, kind: Kind, name: str, translated: str) -> None:
        """Unless either is taken."""
        if (kind, name) not in self._forward and (kind, translated) not in self._backward:
            self._forward[kind, name], self._backward[kind, translated] = translated, name

    def elect(self, uses: Iterable[tuple[Kind, str, str]]) -> None:
        for use, _count in Counter(uses).most_common():
            self.bind(*use)

    def pair_up(self, kind: Kind, names: Sequence[str], translated: Sequence[str]) -> None:
        """For declarations: those that no use has matched go by their names, and then by their order."""
        for name in names:
            if name in translated:
                self.bind(kind, name, name)
        left = [name for name in names if (kind, name) not in self._forward]
        right = [name for name in translated if (kind, name) not in self._backward]
        for pair in zip(left, right, strict=False):
            self.bind(kind, *pair)
