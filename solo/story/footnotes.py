"""Numbers a file's footnotes, and puts each one's text where it is referred to."""

from solo.story.blocks import Block, Inline, Listing, Paragraph, Placeholder, restyled, text_of
from solo.story.diagnostics import Report
from solo.story.prose import ADDED, FOOTNOTE, UNSEEN, Run
from solo.words import catalog

_ = catalog(__name__)

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_PARTS = 50
"""A note is copied to each reference, so a longer one stays where it is."""


class Footnotes:
    """A note that does anything, such as jump, or that holds more than text, is played where it is written."""

    def __init__(self) -> None:
        self._marks: dict[object, str] = {}
        self._referring: dict[int, list[Inline]] = {}
        self._staying: set[str] = set()
        self._definitions: list[tuple[str, list[Block], list[Block]]] = []

    def mark(self, label: object) -> str:
        """Its raised number."""
        return self._marks.setdefault(label, str(len(self._marks) + 1).translate(_SUPERSCRIPTS))

    def refer(self, label: str, inlines: list[Inline], gap: int, *, has_room: bool) -> None:
        """Adds a reference. A heading, or another note, has no room for the note's text."""
        label = label.casefold()
        inlines += [Run("", gap), Run(f"[^{label}]", UNSEEN), Run(self.mark(label), ADDED)]
        self._referring[id(inlines)] = inlines
        if not has_room:
            self._staying.add(label)

    def define(self, label: str, note: list[Block], blocks: list[Block]) -> None:
        """Adds a note to `blocks`, from which `place` may take it."""
        self._definitions.append((label.casefold(), note, blocks))
        blocks += note

    def place(self, report: Report) -> None:
        """Call it once the whole file is read."""
        replacements: dict[Run, list[Inline]] = {}
        moved: set[int] = set()
        for label, note, _blocks in self._definitions:
            mark, text = self._marks.get(label), _text(note)
            if text is not None and label not in self._staying:
                moved.update(map(id, note))
                if mark:
                    opening = [Run(mark, ADDED), Run(f"\n{mark}", FOOTNOTE | ADDED)]
                    replacements.setdefault(Run(mark, ADDED), [*opening, *text])
            elif mark and note and isinstance(note[0], Paragraph):
                if text is None:
                    message = _(
                        "This footnote is more than text, so it is played here and not where it is cited."
                    )
                    hint = _("Take any instruction or scene link out of it, or shorten it.")
                    report.warning("ambiguous", note[0].at, message, hint)
                note[0].inlines[:0] = [Run(f"[^{label}]: ", UNSEEN), Run(f"{mark} ", ADDED)]
            # To CommonMark, a note of one word defines a link. So the keys in saves have no brackets for it.
            if note and isinstance(note[0], Paragraph) and " " not in text_of(note[0].inlines):
                replacements[Run(f"[^{label}]", UNSEEN)] = [Run(f"^{label}", UNSEEN)]
        for blocks in {id(blocks): blocks for _label, _note, blocks in self._definitions}.values():
            blocks[:] = [block for block in blocks if id(block) not in moved]
        for inlines in self._referring.values():
            inlines[:] = [part for inline in inlines for part in _replaced(inline, replacements)]


def _replaced(inline: Inline, replacements: dict[Run, list[Inline]]) -> list[Inline]:
    if not isinstance(inline, Run):
        return [inline]
    return replacements.get(Run(inline.text, inline.style & (ADDED | UNSEEN)), [inline])


def _text(note: list[Block]) -> list[Inline] | None:
    """The note as one line, if it is only text."""
    parts: list[Inline] = []
    for block in note:
        if isinstance(block, Listing) and all(len(item.blocks) == 1 for item in block.items):
            lines = [(" • ", item.blocks[0]) for item in block.items]
        else:
            lines = [(" ", block)]
        for mark, line in lines:
            if not isinstance(line, Paragraph):
                return None
            parts += [Run(mark), *line.inlines]
    if len(parts) > _MOST_PARTS or not all(isinstance(part, Run | Placeholder) for part in parts):
        return None
    return [restyled(part, FOOTNOTE | ADDED) for part in parts]
