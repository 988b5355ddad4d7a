"""Quick fixes for the faults under the cursor."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from solo.lsp.analysis import Analysis, Edit
from solo.rules.fields import read_yaml
from solo.rules.verbs import ALWAYS
from solo.rules.vocabulary import fold, guess_in
from solo.story.blocks import Block, Heading, Listing, Paragraph, Quote
from solo.story.diagnostics import Diagnostic, Report
from solo.story.front_matter import find_front_matter
from solo.story.index import Mention
from solo.story.instructions import FLOW
from solo.story.masking import CONTAINERS
from solo.story.ops import Entries
from solo.story.source import Source
from solo.words import Phrase, Term, Words, catalog, speaking

_ = catalog(__name__)

MOST_FAULTS = 20
_NO_VARIABLE = ("Nothing is called “{typed}”.", "There is no variable “{typed}”.")
_WORD = re.compile(r"[^\W_]+")
_MARGIN = re.compile(CONTAINERS)
_LINE = re.compile(rb"(?:^|(?=.)).*", re.MULTILINE)
_OPENS_A_BLOCK = re.compile(rb"[-*+] |\d+[.)] |#|```|~~~")
_FALSE = Term("false", "falso")
_TRUTHS = ("true", "false", "verdadero", "cierto", "falso")


def fixes(analysis: Analysis, start: int, end: int) -> Iterator[tuple[Diagnostic, Words, Edit]]:
    """For each fault on the lines from one position to another: the title and the edit of each way to mend it."""
    source = analysis.index.source(start)
    first, last = (source.line_and_byte(at)[0] for at in (start, end))
    here = (
        fault
        for fault in analysis.loaded.diagnostics
        if fault.place.file == source.name and fault.place.line <= last and first <= fault.place.end_line
    )
    for fault in islice(here, MOST_FAULTS):
        at = source.below(source.base, fault.place.line - 1, fault.place.column - 1)
        yield from ((fault, *fix) for fix in _fixes_of(analysis, fault, at))


def _fixes_of(analysis: Analysis, fault: Diagnostic, at: int) -> Iterator[tuple[Words, Edit]]:
    said = fault.message if isinstance(fault.message, Phrase) else Phrase("", "", {})
    link = _broken_link(analysis, at, said.values.get("typed")) if fault.code == "broken-link" else None
    if guess := guess_in(fault.hint):
        span = (link.start, link.end) if link else _find_words(analysis.index.source(at), at, guess[0])
        if span:
            yield _("Change to “{match}”", match=guess[1]), Edit(*span, guess[1])
    if link:
        title = link.name if " " in link.name else link.name.replace("-", " ")
        title = title[:1].upper() + title[1:]
        yield _("Create the scene “{title}”", title=title), _new_scene(analysis, link, title)
    if said.message in _NO_VARIABLE:
        name = str(said.values["typed"])
        yield _("Declare the variable “{name}”", name=name), _new_variable(analysis, name)
    if fault.code == "missing-outcome" and at in analysis.rolls:
        with speaking(analysis.adventure.language):
            name = str(said.values["name"])
        yield _("Add a “{name}” entry", name=name), _new_entry(analysis, at, f"{name}: …")


def _broken_link(analysis: Analysis, at: int, typed: object) -> Mention | None:
    """Where the link at a position spells its target: in itself, or else in the definition that it refers to."""
    broken = (each for each in analysis.index.mentions if each.role == "broken" and each.name == typed)
    return next((each for each in broken if each.link is None or each.link[0] == at), None)


def _find_words(source: Source, at: int, typed: str) -> tuple[int, int] | None:
    """Where a fault's text first has these words, whatever their case, their accents and what is between them."""
    text, wanted = source.text(at, source.end_of(at)), _WORD.findall(fold(typed))
    words = list(_WORD.finditer(text))
    for index, first in enumerate(words if wanted else ()):
        run = words[index : index + len(wanted)]
        if [fold(word[0]) for word in run] == wanted:
            return at + len(text[: first.start()].encode()), at + len(text[: run[-1].end()].encode())
    return None


def _new_scene(analysis: Analysis, link: Mention, title: str) -> Edit:
    """It goes after the scene that links to it; or, from a file that is one scene, at the end of the main file."""
    source = analysis.index.source(link.start)
    blocks = next(document.blocks for document in analysis.draft.documents if document.source is source)
    headings = [block for block in blocks if type(block) is Heading and block.level <= 2]
    with speaking(analysis.adventure.language):
        scene = f"## {title}\n\n`{FLOW.label('end')}`\n"
    if not any(heading.level == 2 for heading in headings):
        source = analysis.index.sources[0]
    elif following := next((heading.at for heading in headings if heading.at > link.start), None):
        return Edit(following, following, f"{scene}\n")
    end = source.base + len(source.data)
    return Edit(end, end, ("\n" if source.data.endswith(b"\n") else "\n\n") + scene)


def _new_variable(analysis: Analysis, name: str) -> Edit:
    source = analysis.index.sources[0]
    start, end, _story = find_front_matter(source, Report([source]))
    with speaking(analysis.adventure.language):
        pair, key = f"{name}: {_starting_value(analysis, name)}", str(Term("vars", "variables"))
    if not start:
        return Edit(0, 0, f"---\n{key}: {{{pair}}}\n---\n\n")
    fields = read_yaml(source.text(start, end), "")[0]
    variables = fields.get("vars", "variables")
    if all(field is not variables for field in fields.pairs()):
        return Edit(end, end, f"{key}: {{{pair}}}\n")
    at = source.below(start, variables.line, variables.column)
    if not variables.pairs():
        return Edit(at, source.end_of(at), f"{variables.name}: {{{pair}}}")
    first = source.below(start, variables.pairs()[0].line, variables.pairs()[0].column)
    is_bracketed = source.text(at, first).rstrip().endswith("{")
    return Edit(
        first, first, f"{pair}, " if is_bracketed else f"{pair}\n{source.text(source.below(first, 0), first)}"
    )


def _starting_value(analysis: Analysis, name: str) -> Words:
    """The first use that shows the variable's type decides it."""
    for snippet in analysis.index.snippets:
        words = snippet.words
        for index in (index for index, word in enumerate(words) if word.kind == "word" and word.name == name):
            sign, value = [*words[index + 1 : index + 3], None, None][:2]
            if snippet.verb == "ask" or (sign and sign.name.endswith("=") and value and value.kind == "text"):
                return '""'
            if sign and sign.kind == "symbol" and sign.name not in ",)":
                return _FALSE if value and fold(value.name) in _TRUTHS else "0"
    is_tested = any(s.verb in ("if", "needs", "when") and name in s.text for s in analysis.index.snippets)
    return _FALSE if is_tested else "0"


def _new_entry(analysis: Analysis, at: int, text: str) -> Edit:
    """It goes after the roll's other entries, but before `always`; with none, under the roll's paragraph."""
    source, (scene, roll) = analysis.index.source(at), analysis.rolls[at]
    ops = analysis.adventure.scenes[scene].ops
    entries = next(op.entries for op in ops if type(op) is Entries and op.key == roll.key)
    if entries:
        last = max(entry.at for entry in entries.values())
        margin = _margin(source, last)
        if ALWAYS in entries and entries[ALWAYS].at == last:
            return Edit(start := source.below(last, 0), start, f"{margin}{text}\n")
        end = _end_of_block(source, last, len(margin))
    else:
        paragraphs = (each for document in analysis.draft.documents for each in _paragraphs(document.blocks))
        opening = max(paragraph.at for paragraph in paragraphs if paragraph.at <= at)
        end = _end_of_block(source, at, None)
        # A list that follows with the same bullet would run on into this one.
        bullet = "* " if source.text(end, end + 200).lstrip("\n\t >").startswith("- ") else "- "
        margin = re.sub(r"[^>\t]", " ", _margin(source, opening)) + bullet
    return Edit(end, end, f"\n{margin}{text}")


def _margin(source: Source, at: int) -> str:
    """The marks of the quotes and list items that open a line."""
    found = _MARGIN.match(source.data, source.below(at, 0) - source.base)
    return found[0].decode() if found else ""


def _end_of_block(source: Source, at: int, indent: int | None) -> int:
    """Where a paragraph ends; or, given how far its text is indented, a list's item."""
    end, was_blank = at, False
    for number, line in enumerate(_LINE.finditer(source.data, at - source.base)):
        text = line[0].lstrip(b" \t>")
        is_inside = indent is not None and len(line[0].removesuffix(text).expandtabs(4)) >= indent
        if number and text and not is_inside and (was_blank or _OPENS_A_BLOCK.match(text)):
            break
        end, was_blank = source.base + line.end() if text else end, not text
    return end


def _paragraphs(blocks: Sequence[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if type(block) is Paragraph:
            yield block
        for inner in block.items if type(block) is Listing else [block] if type(block) is Quote else ():
            yield from _paragraphs(inner.blocks)
