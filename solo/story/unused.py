"""Warnings that need the whole adventure: what is written, and has no effect."""

import re
from collections.abc import Iterable

from solo.story.assembler import CompileContext
from solo.story.blocks import Link, Span
from solo.story.declarations import scene_key
from solo.story.diagnostics import Diagnostic, Report
from solo.story.files import Files
from solo.story.front_matter import FrontMatter
from solo.story.markdown import Document
from solo.words import catalog, joined

_ = catalog(__name__)

_ATTACHMENT = re.compile(r"\.[a-zA-Z]\w{2,5}\Z")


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


def warn_of_idle_lists(report: Report, opening_lists: Iterable[list[Link]]) -> None:
    """A link to a whole file, such as a licence, may be no scene's."""
    for links in opening_lists:
        if link := next((link for link in links if link.fragment or link.is_wikilink), None):
            report.warning(
                "ambiguous",
                link.at,
                _("This list stands above the first scene, so its choices are never offered."),
                _("Start a scene above it with ##. If it is a table of contents, write it as a paragraph."),
            )


def warn_of_escaped_instructions(context: CompileContext, documents: Iterable[Document]) -> None:
    for span in (span for document in documents for span in document.escaped_spans):
        if context.reader.has_a_verb(span.source):
            context.report.warning(
                "ambiguous",
                span.at,
                _("With backslashes before its backticks, this instruction is shown instead of run."),
                _("Write `{source}`. To show it as code, put it in double backticks.", source=span.source),
            )


def warn_of_links_that_are_text(context: CompileContext, files: Files, error: Diagnostic | None) -> None:
    """`error` is why wikilinks were not followed, if they were not."""
    for link in (link for document in files.documents for link in document.prose_links):
        if link.is_wikilink and error:
            message = _("Wikilinks with no # are only text here, since as links they lead to an error.")
            hint = joined([error.headline(), *filter(None, [error.hint])], "\n")
            context.report.warning("ambiguous", link.at, message, hint)
            error = None
        elif scene := context.reader.declared.scenes.get(scene_key(link.file)):
            message = _("With no #, this link is only text, and does not lead to the scene.")
            context.report.warning("ambiguous", link.at, message, _("Link to #{id}.", id=scene))
        elif link.is_wikilink and files.follows_names and not _ATTACHMENT.search(link.file):
            message = _("There is no note “{name}”, so this link is only text.", name=link.file)
            context.report.warning("broken-link", link.at, message, files.guess_note(link.file))
