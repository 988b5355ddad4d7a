"""Pairs a translation's scenes with the original's, whatever they are called."""

from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher

from solo.authoring.translation.shapes import Part

_ALIKE = 0.5
_MOST_COMPARISONS = 40_000


def shapes_of(parts: Sequence[Part]) -> tuple[Hashable, ...]:
    return tuple(part.shape for part in parts)


def pair_scenes(original: Mapping[str, list[Part]], translation: Mapping[str, list[Part]]) -> dict[str, str]:
    """Matches scenes by id, then by their place among scenes of the same shape, then by likeness."""
    pairs = {scene: scene for scene in original if scene in translation}
    left = {scene: shapes_of(parts) for scene, parts in original.items() if scene not in pairs}
    right = {scene: shapes_of(parts) for scene, parts in translation.items() if scene not in pairs}
    left_ids, right_ids = list(left), list(right)
    matcher = SequenceMatcher(None, list(left.values()), list(right.values()), autojunk=False)
    for _tag, start, end, other_start, other_end in matcher.get_opcodes():
        if end - start == other_end - other_start:
            pairs.update(zip(left_ids[start:end], right_ids[other_start:other_end], strict=True))
    taken = set(pairs.values())
    lone = [scene for scene in left if scene not in pairs]
    others = [scene for scene in right if scene not in taken]
    if len(lone) * len(others) > _MOST_COMPARISONS:
        return pairs
    likeness = {
        (a, b): SequenceMatcher(None, left[a], right[b], autojunk=False).ratio() for a in lone for b in others
    }
    for (scene, other), ratio in sorted(likeness.items(), key=lambda item: -item[1]):
        if ratio >= _ALIKE and scene not in pairs and other not in taken:
            pairs[scene] = other
            taken.add(other)
    return pairs
