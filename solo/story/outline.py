"""Divides an adventure's blocks into its blurb, chapters and scenes."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from solo.rules.vocabulary import slug
from solo.story.adventure import Scene
from solo.story.anchors import Anchors
from solo.story.blocks import Block, Heading, Link, Listing, Paragraph, Span, shown_text
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.instructions import FLOW
from solo.story.lists import inlines_in
from solo.story.markdown import Document
from solo.story.naming import original_of
from solo.story.prose import ADDED, Run
from solo.story.source import clean, file_index
from solo.words import catalog

_ = catalog(__name__)


class Outline:
    """Each of the `notes` is one scene."""

    def __init__(
        self, documents: Sequence[Document], report: Report, notes: Collection[Document] = (), title: str = ""
    ) -> None:
        self.title = title
        """If none is given, the `#` heading above the first scene. Otherwise that heading is a chapter."""
        self.scenes: list[tuple[Scene, list[Block]]] = []
        self.first_scenes: dict[int, str] = {}
        """By the `base` of their file."""
        self.numbered: dict[str, str] = {}
        """Scenes' ids, by the `scene_key` of the anchor that GitHub gives a heading whose text is taken."""
        self.anchors = Anchors()
        self.named: list[tuple[Heading, str]] = []
        """The headings that have `names`, each with its scene's id."""
        self.opening_spans: list[Span] = []
        """Those above a file's first scene."""
        self.opening_lists: list[list[Link]] = []
        """The links of each list there."""
        self._report = report
        self._blurb: list[str] = []
        for document in documents:
            if document not in notes:
                self._divide(document, is_main=document is documents[0])
        self._ids_taken = {scene_key(scene.id) for scene, _blocks in self.scenes} if notes else set()
        for document in documents:
            if document in notes:
                self._take_note(document)

    @property
    def blurb(self) -> str:
        return "\n\n".join(filter(None, self._blurb))

    def _divide(self, document: Document, is_main: bool) -> None:
        chapter = ""
        blocks: list[Block] | None = None
        others: Counter[str] = Counter()
        headings = self.anchors.headings[file_index(document.source.base)] = []
        for block in document.blocks:
            started = document.source.base in self.first_scenes
            if isinstance(block, Heading) and block.level != 2:
                others[_id_of(block)] += 1
                headings.append((block, ""))
            if not (isinstance(block, Heading) and block.level <= 2):
                if blocks is not None:
                    blocks.append(block)
                elif started:
                    self._refuse_instructions(block)
                else:
                    self._read_opening(block, is_main)
            elif block.level == 1:
                chapter, blocks = shown_text(block.inlines), None
                if is_main and not started and not self.title:
                    self.title = chapter
            elif self._check_scene_heading(block, scene_id := _id_of(block)):
                title, blocks = shown_text(block.inlines), []
                self.scenes.append(
                    (Scene(scene_id, title, "" if chapter == self.title else chapter, block.at), blocks)
                )
                headings.append((block, scene_id))
                if "%%" in block.typed:
                    # The release took the comment for a part of the id, which links and saves may hold.
                    self.scenes[-1][0].former_ids = [slug(block.typed)]
                    block.names += (slug(block.typed),)
                self.named += [(block, scene_id)] if block.names else []
                if scene_id in others:
                    self.numbered[scene_key(f"{scene_id}-{others[scene_id]}")] = scene_id
                self.first_scenes.setdefault(document.source.base, scene_id)
            elif blocks is not None:
                blocks.append(Paragraph(block.inlines, block.at))

    def _take_note(self, note: Document) -> None:
        """Its id comes from its file's name, and so does its title, unless it opens with a heading."""
        path, base, blocks = original_of(Path(note.source.name)), note.source.base, list(note.blocks)
        title = clean(path.stem)
        scene_id = slug(title) or "note"
        for folder in path.parent.parts[::-1]:
            if scene_key(scene_id) in self._ids_taken:
                scene_id = f"{slug(clean(folder))}-{scene_id}"
        self._ids_taken.add(scene_key(scene_id))
        headings = [Heading(1, [Run(title)], base, False)]
        if blocks and isinstance(first := blocks[0], Heading):
            title, blocks = shown_text(first.inlines) or title, blocks[1:]
            headings.append(first)
            self.named += [(first, scene_id)] if first.names else []
        self.anchors.headings[file_index(base)] = [(heading, scene_id) for heading in headings]
        self.scenes.append((Scene(scene_id, title, "", note.blocks[0].at if note.blocks else base), blocks))
        self.first_scenes[base] = scene_id

    def _read_opening(self, block: Block, is_main: bool) -> None:
        inlines = list(inlines_in([block]))
        self.opening_spans += (inline for inline in inlines if isinstance(inline, Span))
        if is_main and isinstance(block, Paragraph):
            self._blurb.append(shown_text(block.inlines))
        elif isinstance(block, Listing):
            self.opening_lists.append([inline for inline in inlines if isinstance(inline, Link)])

    def _check_scene_heading(self, heading: Heading, scene_id: str) -> bool:
        if heading.underlined:
            self._report.error(
                "ambiguous",
                heading.at,
                _("The --- under this line makes it a heading, and so a new scene."),
                _("Put a blank line above the ---. For a scene, start the line with ## instead."),
            )
        elif not scene_id:
            message = _("This heading has no letter or digit, so nothing can link to it.")
            self._report.error("ambiguous", heading.at, message, _("Give the scene a name."))
        elif live := next((i for i in heading.inlines if isinstance(i, Span) and _is_flow(i)), None):
            message = _("An instruction in a heading would not run.")
            self._report.error(
                "ambiguous", live.at, message, _("Put it on a line of its own, under the heading.")
            )
            return True
        else:
            return True
        return False

    def _refuse_instructions(self, block: Block) -> None:
        if live := next((inline for inline in inlines_in([block]) if isinstance(inline, Span)), None):
            self._report.error(
                "ambiguous",
                live.at,
                _("This is under a chapter's heading and in no scene, so it would never run."),
                _("Start a scene above it with ##. For a heading inside a scene, use ###."),
            )


def _is_flow(span: Span) -> bool:
    return FLOW.find(span.source.partition(" ")[0]) is not None


def _id_of(heading: Heading) -> str:
    """It is made from all that was typed, with every space, since saves hold it. Only a comment is left out."""
    if heading.typed and "%%" not in heading.typed:
        return slug(heading.typed)
    texts = (
        inline.source if not isinstance(inline, Run) else "" if inline.style & ADDED else inline.text
        for inline in heading.inlines
        if not isinstance(inline, Link)
    )
    return slug("".join(texts))
