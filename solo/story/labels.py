"""Reads a choice's label: what the player sees, when it is offered, and what choosing it does first."""

from collections.abc import Sequence

from msgspec import Struct, field

from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import fold
from solo.story.assembler import (
    Assembler,
    LocatedInstruction,
    Piece,
    first_with_verb,
    has_verb,
    is_blank,
    is_risk,
)
from solo.story.blocks import Item, Link, Paragraph, Span, text_of
from solo.story.common_verbs import COMMON_NAMES
from solo.story.conditions import need_repeatable
from solo.story.declarations import scene_key
from solo.story.expressions import Expression
from solo.story.lists import inlines_in
from solo.story.ops import Choice, Do, Leave, Printed, Roll
from solo.story.prose import Run
from solo.words import catalog

_ = catalog(__name__)


class Label(Struct):
    choice: Choice
    ways_out: list[Leave] = field(default_factory=list)
    """Taken after the body, the calls first."""
    stays: bool = False


def compile_label(assembler: Assembler, item: Item, guards: Sequence[Expression], is_gathered: bool) -> Label:
    """Emits the label's instructions, and makes its choice the one being compiled."""
    first = item.blocks[0] if item.blocks else None
    inlines = first.inlines if isinstance(first, Paragraph) else []
    pieces = assembler.pieces(inlines)
    text, links, placed = _by_kind(pieces)
    if all(map(is_blank, text)):
        text = [Run(link.hidden_text) for link in links[:1]]
    _check_label(assembler, item, text, is_idle=not (is_gathered or links or placed))
    if placed:
        _check_line_ends(assembler, pieces)
    named = first_with_verb(placed, "id")
    known_by = text_of(inlines)
    if is_shared := not known_by or fold(known_by) in assembler.repeated_labels:
        known_by = f"{known_by} {assembler.choice.partition('/')[2]} {_actions_key(item)}"
    key = assembler.key_from_links(known_by) if is_shared and not named else assembler.key(known_by, named)
    assembler.choice = key
    label = Label(Choice(key, text, item.at, assembler.here, guards))
    call = first_with_verb(placed, "call")
    label.ways_out = [assembler.way_out(link, call) for link in links]
    for piece in placed:
        if piece.instruction.verb != "call" or not links:
            _compile_instruction(assembler, label, piece)
    if len(label.ways_out) > 1:
        _order_ways_out(assembler, label)
    return label


def _by_kind(pieces: Sequence[Piece]) -> tuple[list[Run | Printed], list[Link], list[LocatedInstruction]]:
    text, links, placed = [], [], []
    for piece in pieces:
        if isinstance(piece, Link):
            links.append(piece)
        elif isinstance(piece, LocatedInstruction):
            placed.append(piece)
        else:
            text.append(piece)
    return text, links, placed


def _order_ways_out(assembler: Assembler, label: Label) -> None:
    exits = [way for way in label.ways_out if way.exit.how != "call"]
    label.ways_out.sort(key=lambda way: way.exit.how != "call")
    if len(exits) > 1:
        assembler.ambiguous(
            exits[1].at,
            _("This label has two ways out, and both can run."),
            _("Make them two choices, or move them into the body under `if …` and `else`."),
        )


def _actions_key(item: Item) -> str:
    """What tells a choice from another with the same label, wherever either is moved."""
    live = (inline for inline in inlines_in(item.blocks) if isinstance(inline, Span | Link))
    return " ".join(inline.source if isinstance(inline, Span) else inline.fragment for inline in live)


def _compile_instruction(assembler: Assembler, label: Label, placed: LocatedInstruction) -> None:
    choice, instruction = label.choice, placed.instruction
    verb = instruction.verb
    if verb == "if" and instruction.expression:
        choice.guards = [*choice.guards, repeatable_guard(assembler, instruction.expression, placed.at)]
    elif verb == "needs":
        choice.needs = [*choice.needs, instruction]
    elif verb in ("once", "else", "stay"):
        choice.once |= verb == "once"
        choice.last_resort |= verb == "else"
        label.stays |= verb == "stay"
    elif verb in ("return", "end"):
        label.ways_out.append(assembler.way_out(placed))
    elif verb in ("elif", "endif", "when", "was", "call", "gather", "quiet", "takes"):
        assembler.misplaced(placed)
    elif is_risk(placed) and choice.roll:
        message = _("This label has two rolls, and its entries can belong to only one.")
        assembler.ambiguous(placed.at, message, _("Move the second into an entry of the first."))
    elif is_risk(placed):
        choice.roll = assembler.emit(Roll(instruction, f"{choice.key}/roll", choice.key, True, placed.at))
        choice.actions = [*choice.actions, choice.roll]
    elif verb == "set" or instruction.readings:
        done: Do | None = assembler.act(placed)
        if done and verb not in COMMON_NAMES and not instruction.condition:
            choice.actions = [*choice.actions, done]


def repeatable_guard(assembler: Assembler, condition: Expression, at: int) -> Expression:
    try:
        need_repeatable(condition)
    except Mistake as mistake:
        assembler.report.mistake(at, mistake)
    return condition


def _points_at_a_scene(assembler: Assembler, text: str) -> bool:
    _before, arrow, after = text.replace("->", "→").rpartition("→")
    return bool(arrow) and scene_key(after) in assembler.reader.declared.scenes


def _check_label(assembler: Assembler, item: Item, text: Sequence[Piece], is_idle: bool) -> None:
    if all(map(is_blank, text)):
        assembler.ambiguous(item.at, _("This choice has no label."), _("Start it with what the player does."))
    elif is_idle and len(item.blocks) == 1:
        assembler.ambiguous(
            item.at,
            _("This is in a list of choices, but has no link, instruction or body, so it would do nothing."),
            _(
                "Give it a link such as [Go](#the-cellar), or a second paragraph. If it is prose, move it out."
            ),
        )
    elif any(isinstance(piece, Run) and _points_at_a_scene(assembler, piece.text) for piece in text):
        message = _("This arrow is followed by no link, so the choice leads nowhere.")
        assembler.report.warning("ambiguous", item.at, message, _("Write it as → [Cellar](#the-cellar)."))


def _check_line_ends(assembler: Assembler, pieces: Sequence[Piece]) -> None:
    for index, piece in enumerate(pieces[:-1]):
        if (
            isinstance(piece, LocatedInstruction)
            and piece.ends_line
            and not all(is_blank(p) or isinstance(p, LocatedInstruction) for p in pieces[:index])
            and not has_verb(piece, "id")
        ):
            following = pieces[index + 1]
            if isinstance(following, Run | Printed) and not is_blank(following):
                assembler.report.warning(
                    "ambiguous",
                    piece.at,
                    _(
                        "The label goes on in the line after this, so the player sees that line before choosing."
                    ),
                    _("If that line is what happens, put a blank line above it."),
                )
                return
