"""Works out what a translation calls each thing, from how it most often does."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solo.authoring.translation.shapes import Kind


class Renaming:
    """A one-to-one map between the names of two versions, for each kind of name."""

    def __init__(self) -> None:
        self._forward: dict[tuple[Kind, str], str] = {}
        self._backward: dict[tuple[Kind, str], str] = {}

    def translated(self, kind: Kind, name: str) -> str | None:
        return self._forward.get((kind, name))

    def original(self, kind: Kind, name: str) -> str | None:
        return self._backward.get((kind, name))

    def bind(self, kind: Kind, name: str, translated: str) -> None:
        """Pairs two names, unless either is already paired."""
        if (kind, name) not in self._forward and (kind, translated) not in self._backward:
            self._forward[kind, name], self._backward[kind, translated] = translated, name

    def bind_commonest(self, uses: Iterable[tuple[Kind, str, str]]) -> None:
        for use, _count in Counter(uses).most_common():
            self.bind(*use)

    def pair_up(self, kind: Kind, names: Sequence[str], translated: Sequence[str]) -> None:
        """Pairs the declared names that no use has matched: by spelling, and then by order."""
        for name in names:
            if name in translated:
                self.bind(kind, name, name)
        left = [name for name in names if (kind, name) not in self._forward]
        right = [name for name in translated if (kind, name) not in self._backward]
        for pair in zip(left, right, strict=False):
            self.bind(kind, *pair)
