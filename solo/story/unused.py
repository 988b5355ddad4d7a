"""Warnings that need the whole adventure: what is written, and has no effect."""

from collections.abc import Iterable

from solo.story.assembler import CompileContext
from solo.story.blocks import Span
from solo.story.declarations import scene_key
from solo.story.front_matter import FrontMatter
from solo.story.markdown import Document
from solo.words import catalog

_ = catalog(__name__)


def warn_of_names(context: CompileContext, front: FrontMatter) -> None:
    declared, report = context.reader.declared, context.report
    for item, at in context.items_wanted.items():
        if item not in declared.items_given:
            guess = declared.guess(item, declared.items_given)
            hint = guess or _("Give it somewhere, or list it under a hero's “items”.")
            report.warning("unknown-name", at, _("Nothing gives the item “{item}”.", item=item), hint)
    for name, at in front.declared_at.items():
        if name not in declared.used and not context.faulty_scenes:
            message = _("“{name}” is never used.", name=name)
            report.warning("unused-name", at, message, _("Use it, or remove it."))


def warn_of_idle_instructions(context: CompileContext, opening_spans: Iterable[Span]) -> None:
    """Warns of instructions above the first scene. A verb alone may only be a mention, and is let be."""
    for span in opening_spans:
        if " " in span.source and context.reader.has_a_verb(span.source):
            context.report.warning(
                "ambiguous",
                span.at,
                _("This stands above the first scene, so it never runs."),
                _("Move it into a scene. To show it as code, put it in double backticks."),
            )


def warn_of_links_without_hash(context: CompileContext, documents: Iterable[Document]) -> None:
    for document in documents:
        for link in document.prose_links:
            if scene := context.reader.declared.scenes.get(scene_key(link.file)):
                message = _("With no #, this link is only text, and does not lead to the scene.")
                context.report.warning("ambiguous", link.at, message, _("Link to #{id}.", id=scene))
