"""Compiles the entries under a roll."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from solo.rules.odds import Outcomes
from solo.rules.verbs import ALWAYS, EntrySummary
from solo.rules.vocabulary import Vocabulary
from solo.story.assembler import Assembler
from solo.story.blocks import Block, Item, Listing, Paragraph, text_of
from solo.story.foresight import instructions_ahead
from solo.story.lists import ALWAYS_NAME, entry_body, entry_names, is_choices
from solo.story.ops import Do, Entries, Entry, Goto, Leave, Roll, any_reads
from solo.words import catalog

_ = catalog(__name__)

_LEAD_IN = re.compile(r"^(?:on|si|con) (?:an? |un )?", re.IGNORECASE)
_EVERY_GAME = Vocabulary({"success": "éxito", "failure": "fallo"})


def _find(typed: str, vocabularies: Sequence[Vocabulary]) -> str | None:
    for vocabulary in vocabularies:
        if name := vocabulary.find(typed):
            return name
    return None


def _vocabularies(assembler: Assembler, rolls: Sequence[Roll]) -> list[Vocabulary]:
    names = [outcomes.names for roll in rolls for outcomes in roll.instruction.outcomes]
    # A roll that could not be read may have meant any outcome.
    return [*(names or (assembler.reader.declared.outcome_names, _EVERY_GAME)), ALWAYS_NAME]


def holds_entries(assembler: Assembler, listing: Listing, rolls: Sequence[Roll]) -> bool:
    """Whether the list that follows these rolls holds their entries."""
    vocabularies, items = _vocabularies(assembler, rolls), listing.items
    return (
        any(_find(name, vocabularies) for item in items for name in _names_of(item, vocabularies))
        or all(_names_of(item, vocabularies) for item in items)
        or any(_lacks_its_colon(item, vocabularies) for item in items)
    )


def _names_of(item: Item, vocabularies: Sequence[Vocabulary]) -> Sequence[str]:
    """One word before a colon is meant as an outcome, even misspelt; several may be a choice's label."""
    names = entry_names(item)
    if " " not in "".join(names):
        return names
    meant = (_LEAD_IN.sub("", name) for name in names)
    return names if all(" " not in name or _find(name, vocabularies) for name in meant) else []


def _lacks_its_colon(item: Item, vocabularies: Sequence[Vocabulary]) -> bool:
    first = item.blocks[0] if item.blocks else None
    words = text_of(first.inlines).split() if isinstance(first, Paragraph) else []
    return bool(words and _find(words[0], vocabularies)) and words[1:2] in ([], ["-"], ["–"], ["—"], ["="])


def stray_entries(assembler: Assembler, listing: Listing) -> list[Item]:
    """The items that start as entries do, in a list that follows no roll."""
    named = [(item, names) for item in listing.items if (names := entry_names(item))]
    if not named:
        return []
    # “Lost: one cat” may be a line of prose; “Success: …” hardly is.
    live = is_choices(listing, assembler.reader)
    vocabularies = [*_vocabularies(assembler, ()), _EVERY_GAME] if live else [_EVERY_GAME]
    return [item for item, names in named if all(_find(name, vocabularies) for name in names)]


def compile_entries(
    assembler: Assembler,
    rolls: Sequence[Roll],
    items: Sequence[Item],
    compile_body: Callable[[list[Block]], bool],
) -> bool:
    """Emits the entries, and returns whether every outcome leaves. `compile_body` does so for one entry."""
    start = assembler.scene.anchors[rolls[0].key] = assembler.here
    op = assembler.emit(Entries(rolls[0].key))
    vocabularies = _vocabularies(assembler, rolls)
    systems = [system.id for system in assembler.reader.declared.systems]
    outlines: dict[str, dict[str, EntrySummary]] = {system: {} for system in systems}
    leaving = set()
    faulty = False
    for item in items:
        typed_names = _names_of(item, vocabularies)
        names = _read_names(assembler, item, typed_names, vocabularies, op)
        faulty |= not names
        if not typed_names:
            continue
        entry, body = Entry(names, assembler.here, item.at), entry_body(item)
        if compile_body(body):
            leaving.update(names)
        op.entries.update(dict.fromkeys(names, entry))
        for system in systems:
            outlines[system].update(dict.fromkeys(names, _outline(assembler, entry, body, system)))
        assembler.emit(Goto(start))
    op.to = assembler.here
    if faulty:
        assembler.context.faulty_scenes.add(assembler.scene.id)
    for roll in rolls:
        roll.outlines = outlines
        if not faulty:
            _warn_of_missing_outcome(assembler, roll, op)
    every = [outcomes for roll in rolls for outcomes in roll.instruction.outcomes]
    return faulty or ALWAYS in leaving or all(_always_leaves(outcomes, op, leaving) for outcomes in every)


def _always_leaves(outcomes: Outcomes, op: Entries, leaving: set[str]) -> bool:
    variants = [name for name in outcomes.variants if name in op.entries]
    results = [result for result in outcomes.results if not (variants and result in outcomes.after_variants)]
    return leaving >= {*variants, *(outcomes.entry_for(result, op.entries) for result in results)}


def _read_names(
    assembler: Assembler,
    item: Item,
    typed_names: Sequence[str],
    vocabularies: Sequence[Vocabulary],
    op: Entries,
) -> list[str]:
    if not typed_names:
        assembler.ambiguous(
            item.at,
            _("This item names no outcome, but it is in a roll's list of entries."),
            _(
                "Start it with an outcome and a colon. If it is a choice, put a paragraph between the two lists."
            ),
        )
    names = []
    for typed in typed_names:
        name = _find(typed, vocabularies)
        if name is None:
            message = _("This roll has no outcome “{typed}”.", typed=typed)
            assembler.report.error(
                "unknown-outcome", item.at, message, (vocabularies[0] | ALWAYS_NAME).hint(typed)
            )
        elif name in op.entries:
            message = _("This roll already has an entry for “{typed}”.", typed=typed)
            assembler.ambiguous(item.at, message, _("Join the two into one."))
        else:
            names.append(name)
    return names


def _outline(assembler: Assembler, entry: Entry, body: Sequence[Block], system: str) -> EntrySummary:
    instructions, leaves, ops = [], False, assembler.ops[entry.to :]
    for op in ops:
        if type(op) is Do and op.instruction.readings and system in op.instruction.readings:
            instructions.append((op.instruction.verb, op.instruction.readings[system].spec))
        elif type(op) is Leave:
            leaves |= op.exit.how != "call"
    ahead = partial(instructions_ahead, assembler.ops, entry.to, entry.to + len(ops))
    return EntrySummary(_first_text(body), instructions, leaves, partial(any_reads, ops), ahead)


def _first_text(body: Sequence[Block]) -> str:
    for block in body:
        if type(block) is Paragraph and block.inlines:
            return text_of(block.inlines)
    return ""


def _warn_of_missing_outcome(assembler: Assembler, roll: Roll, op: Entries) -> None:
    for outcomes in roll.instruction.outcomes:
        failures = [result for result in outcomes.results if result not in outcomes.successes]
        if outcomes.expected and not all(outcomes.entry_for(failure, op.entries) for failure in failures):
            assembler.report.warning(
                "missing-outcome",
                roll.at,
                _("This roll has no “{name}” entry.", name=outcomes.names.label(outcomes.expected)),
                _("Add one under it, so that the story says what a failure means."),
            )
            return
