"""Renames a scene, variable, clock or character, and refuses a name that would change what the story does."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NoReturn

from lsprotocol.types import LSPErrorCodes, PrepareRenamePlaceholder
from pygls.exceptions import JsonRpcException

from solo.lsp.analysis import Analysis, Edit
from solo.rules.characters import character_id
from solo.story.blocks import Block, Heading, Paragraph, Span
from solo.story.declarations import scene_key
from solo.story.index import Mention
from solo.story.instructions import FLOW
from solo.story.source import clean
from solo.words import Words, catalog, speaking

_ = catalog(__name__)

_HEADER = ("was", "when", "quiet", "takes")


def prepare(analysis: Analysis, at: int) -> PrepareRenamePlaceholder:
    """A scene is offered by its title, wherever the cursor is."""
    mention, definition = _target(analysis, at)
    shown = definition if mention.kind == "scene" and _heading(analysis, definition) else mention
    span = (mention.start, mention.end) if mention.start <= at <= mention.end else mention.link or (at, at)
    return PrepareRenamePlaceholder(analysis.range(*span), _spelling(analysis, shown))


def rename(analysis: Analysis, at: int, typed: str) -> tuple[list[Edit], Words | None]:
    """The edits, and what they mean for saved games. They are tried on a copy of the text first."""
    mention, definition = _target(analysis, at)
    name, mentions = " ".join(clean(typed).split()), analysis.mentions_of(mention)
    if not name:
        _refuse(_("Give it a name."))
    warning = None
    if mention.kind == "scene":
        key, edits = _rename_scene(analysis, definition, name)
    elif mention.kind == "character":
        key, edits = _rename_character(analysis, mention, definition, name)
        warning = _("In games that are already saved, “{name}” will be a new character.", name=key)
    else:
        key, edits = name, [Edit(each.start, each.end, name) for each in mentions]
        warning = _("In games that are already saved, “{name}” will go back to its starting value.", name=key)
    edits = list(dict.fromkeys(edits))
    after = analysis.edited(edits)
    _refuse_new_faults(analysis, after, name)
    if _counts(after) != _counts(analysis, (mention.kind, mention.name), key):
        _refuse(_("“{name}” cannot be used here: it would be read as something else.", name=name))
    return edits, warning if character_id(key) != character_id(mention.name) else None


def _target(analysis: Analysis, at: int) -> tuple[Mention, Mention]:
    """What is under the cursor, and where it is declared."""
    mention = analysis.mention_at(at)
    if mention is None or mention.kind == "item":
        _refuse(_("Only a scene, a variable, a clock or a character can be renamed."))
    if not analysis.draft.front.readable or any(
        each.code == "too-large" for each in analysis.loaded.diagnostics
    ):
        _refuse(_("Part of the adventure cannot be read, so some uses would be missed. Mend that first."))
    definition = next((each for each in analysis.mentions_of(mention) if each.role == "definition"), None)
    if definition is None:
        _refuse(_("This adventure does not declare “{name}”.", name=mention.name))
    return mention, definition


def _rename_scene(analysis: Analysis, definition: Mention, title: str) -> tuple[str, list[Edit]]:
    """Its new id is whatever the loader makes of the new heading. No link's text changes."""
    heading, first = _heading(analysis, definition)
    edits = [Edit(definition.start, definition.end, title)]
    retitled = analysis.edited(edits)
    key = next((scene.id for scene in retitled.adventure.scenes.values() if scene.at == heading.at), None)
    if key is None or key in analysis.adventure.scenes.keys() - {definition.name}:
        _refuse(
            _("“{name}” cannot be this scene's name: it is taken, or has no letter or digit.", name=title)
        )
    if key == definition.name:
        return key, edits
    lasting = set(map(scene_key, heading.names))
    for each in analysis.mentions_of(definition):
        spelling = _spelling(analysis, each)
        if each.role != "use" or scene_key(spelling) in lasting:
            continue
        link = analysis.index.source(each.start).text(*each.link) if each.link else ""
        is_wikilink = link.startswith("[[")
        new = (
            title
            if is_wikilink and scene_key(title) == scene_key(key) and not set(title) & set("#|[]")
            else key
        )
        if is_wikilink and "|" not in link:
            # Saves and walkthroughs know it by its text.
            new += "|" + link[2:-2].lstrip("#").replace("#", " > ")
        edits.append(Edit(each.start, each.end, new))
    return key, [*edits, _was(analysis, heading, first, definition.name)]


def _heading(analysis: Analysis, definition: Mention) -> tuple[Heading, Block | None]:
    """A scene's heading, and the block after it."""
    at = analysis.adventure.scenes[definition.name].at
    pairs = (pair for document in analysis.draft.documents for pair in pairwise([*document.blocks, None]))
    headings = ((block, following) for block, following in pairs if type(block) is Heading)
    found = next((pair for pair in headings if (pair[0].at, pair[0].level) == (at, 2)), None)
    return found or _refuse(_("This scene takes its name from its file. Rename the file."))


def _was(analysis: Analysis, heading: Heading, first: Block | None, old: str) -> Edit:
    source = analysis.index.source(heading.at)
    with speaking(analysis.adventure.language):
        was = f'`{FLOW.label("was")} "{old}"`'
    opening = first.inlines[0] if type(first) is Paragraph and first.inlines else None
    # `quiet` and `takes` must stay in the first two paragraphs, so it joins theirs.
    if type(opening) is Span and analysis.adventure.reader().verb_of(opening.source) in _HEADER:
        return Edit(opening.at, opening.at, f"{was} ")
    if first is None or (type(first) is Heading and first.level <= 2):
        return Edit(end := source.end_of(heading.at), end, f"\n\n{was}")
    return Edit(start := source.below(first.at, 0), start, f"{was}\n\n")


def _rename_character(
    analysis: Analysis, mention: Mention, definition: Mention, name: str
) -> tuple[str, list[Edit]]:
    """From the name that the player reads, it changes that name, and the id unless the block gives one.

    From anywhere else it changes only the id, so the prose still agrees with the name.
    """
    sheet, source = analysis.adventure.cast[definition.name], analysis.index.source(definition.start)
    line = source.text(source.below(definition.start, 0), definition.start)
    has_id = line.rstrip("\"' ").rstrip(": ").lower().endswith("id")
    of_name = mention.role == "shown" or (mention is definition and not has_id)
    key = sheet.id if of_name and has_id else character_id(name)

    def edits() -> Iterator[Edit]:
        for each in analysis.mentions_of(definition):
            is_id = character_id(_spelling(analysis, each)) == sheet.id
            if each is definition and not has_id and not of_name:
                margin = line[: len(line) - len(line.lstrip(" \t>"))]
                yield Edit(start := source.below(each.start, 0), start, f"{margin}id: {key}\n")
            elif each.role == "shown" or (each is definition and not has_id):
                if of_name or (has_id and is_id and _spelling(analysis, each) != sheet.name):
                    yield Edit(each.start, each.end, name if of_name else key)
            elif key != sheet.id or not is_id:
                yield Edit(each.start, each.end, key)

    return key, list(edits())


def _spelling(analysis: Analysis, mention: Mention) -> str:
    return analysis.index.source(mention.start).text(mention.start, mention.end)


def _counts(
    analysis: Analysis, old: tuple[str, str] | None = None, new: str = ""
) -> Counter[tuple[str, str]]:
    """How often each name is used, with `old` counted under its `new` name."""
    uses = ((each.kind, each.name) for each in analysis.index.mentions if each.role in ("use", "indirect"))
    return Counter((kind, new if (kind, name) == old else name) for kind, name in uses)


def _refuse_new_faults(before: Analysis, after: Analysis, name: str) -> None:
    known = Counter(fault.code for fault in before.loaded.diagnostics)
    for fault in after.loaded.diagnostics:
        known[fault.code] -= 1
        if known[fault.code] < 0:
            _refuse(_("“{name}” cannot be used here. {cause}", name=name, cause=fault.message))


def _refuse(message: Words) -> NoReturn:
    raise JsonRpcException(str(message), LSPErrorCodes.RequestFailed)
