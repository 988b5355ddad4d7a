"""One adventure as it stands in the editor, and what is worked out from it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from solo.lsp.positions import EditorText
from solo.lsp.walkthroughs import add_walkthroughs
from solo.story.disk import Disk
from solo.story.index import Index, Mention
from solo.story.limits import MOST_BYTES, MOST_FILES
from solo.story.loader import load_draft
from solo.story.ops import Roll
from solo.story.source import Source, Unreadable, read_text, within_budget


class Edit(NamedTuple):
    """New text for what lies between two of the adventure's positions."""

    start: int
    end: int
    text: str


@lru_cache(maxsize=MOST_FILES)
def _saved_text(path: Path, _modified: int, _size: int) -> str:
    return read_text(path)


class RecordingDisk(Disk):
    """Keeps the `texts` that it has given out, by their real paths. A saved file is decoded only when it changes."""

    def __init__(self, unsaved: Mapping[Path, str]) -> None:
        super().__init__(unsaved)
        self.texts: dict[Path, str] = {}

    def read_saved(self, path: Path, budget: int) -> str:
        with suppress(OSError, ValueError):
            status = path.stat()
            within_budget(status.st_size, budget)
            return _saved_text(path, status.st_mtime_ns, status.st_size)
        return read_text(path, budget)

    def read(self, path: Path, budget: int = MOST_BYTES) -> str:
        real = path.resolve()
        self.texts[real] = self.unsaved.get(real, "")  # One that cannot be read is still one of its files.
        self.texts[real] = super().read(path, budget)
        return self.texts[real]

    def text(self, path: Path) -> str:
        """By a real path, as it was first read. Empty if it cannot be."""
        if path not in self.texts:
            with suppress(Unreadable):
                self.read(path)
        return self.texts.get(path, "")


class Analysis:
    """Loading is all that it does at once, since diagnostics wait for that."""

    def __init__(self, main: Path, unsaved: Mapping[Path, str], codec: PositionCodec) -> None:
        self.main, self.codec = main, codec
        self.disk = RecordingDisk(unsaved)
        self.loaded, self.draft = load_draft(main, self.disk)
        self.adventure = self.draft.adventure
        self.paths = {main, *self.disk.texts}
        """Its files, and those that would hold their walkthroughs."""
        self.paths |= {path.with_suffix(".test.md") for path in self.paths}
        self._editor_texts: dict[str, tuple[Path, EditorText]] = {}

    def is_current(self, unsaved: Mapping[Path, str]) -> bool:
        now = RecordingDisk(unsaved)
        return all(unsaved.get(path) == self.disk.unsaved.get(path) for path in self.paths) and all(
            now.text(path) == text for path, text in self.disk.texts.items()
        )

    @cached_property
    def index(self) -> Index:
        index = Index(self.draft)
        add_walkthroughs(index, self.adventure, self.disk)
        return index

    @cached_property
    def rolls(self) -> dict[int, tuple[str, Roll]]:
        """Each with its scene, by its position."""
        scenes = self.adventure.scenes.values()
        return {op.at: (scene.id, op) for scene in scenes for op in scene.ops if type(op) is Roll}

    def file(self, name: str) -> tuple[Path, EditorText]:
        """The real path and the text of a file that a source or a diagnostic names."""
        if name not in self._editor_texts:
            path = Path(name).resolve()
            self._editor_texts[name] = path, EditorText(self.disk.text(path), self.codec)
        return self._editor_texts[name]

    def source_of(self, path: Path) -> Source | None:
        return next((source for source in self.index.sources if self.file(source.name)[0] == path), None)

    def at(self, source: Source, position: Position) -> int:
        text = self.file(source.name)[1]
        line, column = text.line_and_column(text.offset(position))
        return source.below(source.base, line - 1, column - 1)

    def offset(self, at: int) -> int:
        source = self.index.source(at)
        return self.file(source.name)[1].offset_of_byte(*source.line_and_byte(at))

    def range(self, start: int, end: int) -> Range:
        return self.file(self.index.source(start).name)[1].range(self.offset(start), self.offset(end))

    def mention_at(self, at: int) -> Mention | None:
        """The name under the cursor or just before it, or else the link that the cursor is in."""
        mentions = self.index.mentions
        spelt = (each for each in mentions if each.start <= at <= each.end and each.role != "indirect")
        linked = (each for each in mentions if each.link and each.link[0] <= at < each.link[1])
        return next(spelt, None) or next(linked, None)

    def mentions_of(self, mention: Mention) -> list[Mention]:
        same = (
            each for each in self.index.mentions if (each.kind, each.name) == (mention.kind, mention.name)
        )
        return sorted(same, key=lambda each: each.start)

    def by_file(self, edits: Iterable[Edit]) -> dict[str, list[Edit]]:
        """Edits in order, with offsets into the editor's text in place of positions, and with its line ends."""
        files: dict[str, list[Edit]] = {}
        for start, end, text in sorted(edits):
            name = self.index.source(start).name
            text = text.replace("\n", self.file(name)[1].line_end)
            files.setdefault(name, []).append(Edit(self.offset(start), self.offset(end), text))
        return files

    def edited(self, edits: Iterable[Edit]) -> Self:
        """The adventure as these edits would leave it."""
        unsaved = dict(self.disk.unsaved)
        for name, changes in self.by_file(edits).items():
            path, old = self.file(name)
            kept_from = [0, *(change.end for change in changes)]
            pieces = [
                old.text[at : change.start] + change.text
                for at, change in zip(kept_from, changes, strict=False)
            ]
            unsaved[path] = "".join(pieces) + old.text[kept_from[-1] :]
        return type(self)(self.main, unsaved, self.codec)
