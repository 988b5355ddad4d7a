"""Divides an adventure's blocks into its blurb, chapters and scenes."""

from collections import Counter
from collections.abc import Sequence

from solo.rules.vocabulary import slug
from solo.story.adventure import Scene
from solo.story.blocks import Block, Heading, Paragraph, Placeholder, Span, text_of
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.instructions import FLOW
from solo.story.lists import inlines_in
from solo.story.markdown import Document
from solo.story.prose import Run
from solo.words import catalog

_ = catalog(__name__)


class Outline:
    def __init__(self, documents: Sequence[Document], report: Report) -> None:
        self.title = ""
        self.scenes: list[tuple[Scene, list[Block]]] = []
        self.first_scenes: dict[int, str] = {}
        """By the `base` of their file."""
        self.numbered: dict[str, str] = {}
        """Scenes' ids, by the `scene_key` of the anchor that GitHub gives a heading whose text is taken."""
        self.opening_spans: list[Span] = []
        """Those above a file's first scene."""
        self._report = report
        self._blurb: list[str] = []
        for document in documents:
            self._divide(document, is_main=document is documents[0])

    @property
    def blurb(self) -> str:
        return "\n\n".join(filter(None, self._blurb))

    def _divide(self, document: Document, is_main: bool) -> None:
        chapter = ""
        blocks: list[Block] | None = None
        others: Counter[str] = Counter()
        for block in document.blocks:
            started = document.source.base in self.first_scenes
            if isinstance(block, Heading) and block.level != 2:
                others[slug(_as_typed(block))] += 1
            if not (isinstance(block, Heading) and block.level <= 2):
                if blocks is not None:
                    blocks.append(block)
                elif started:
                    self._refuse_instructions(block)
                else:
                    self._read_opening(block, is_main)
            elif block.level == 1:
                chapter, blocks = _as_shown(block), None
                if is_main and not started and not self.title:
                    self.title = chapter
            elif self._check_scene_heading(block):
                title, blocks = _as_shown(block), []
                scene = Scene(
                    slug(_as_typed(block)), title, "" if chapter == self.title else chapter, block.at
                )
                self.scenes.append((scene, blocks))
                if scene.id in others:
                    self.numbered[scene_key(f"{scene.id}-{others[scene.id]}")] = scene.id
                self.first_scenes.setdefault(document.source.base, scene.id)
            elif blocks is not None:
                blocks.append(Paragraph(block.inlines, block.at))

    def _read_opening(self, block: Block, is_main: bool) -> None:
        self.opening_spans += (inline for inline in inlines_in([block]) if isinstance(inline, Span))
        if is_main and isinstance(block, Paragraph):
            self._blurb.append(_as_shown(block))

    def _check_scene_heading(self, heading: Heading) -> bool:
        if heading.underlined:
            self._report.error(
                "ambiguous",
                heading.at,
                _("The --- under this line makes it a heading, and so a new scene."),
                _("Put a blank line above the ---. For a scene, start the line with ## instead."),
            )
        elif not slug(_as_typed(heading)):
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


def _as_typed(block: Heading | Paragraph) -> str:
    """A heading's text with every space, since an anchor has a hyphen for each."""
    return "".join(
        inline.text if isinstance(inline, Run) else inline.source
        for inline in block.inlines
        if isinstance(inline, Run | Span | Placeholder)
    )


def _as_shown(block: Heading | Paragraph) -> str:
    return text_of([Run(inline.source) if isinstance(inline, Span) else inline for inline in block.inlines])
