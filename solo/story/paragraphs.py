"""Compiles one paragraph: its text, its guards, and the ways out that wait for its end."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field

from solo.story.assembler import (
    Assembler,
    LocatedInstruction,
    Piece,
    first_with_verb,
    has_verb,
    is_blank,
    is_risk,
)
from solo.story.blocks import Link, Paragraph, text_of
from solo.story.expressions import Expression, negation
from solo.story.instructions import GUARDS
from solo.story.ops import Branch, Entries, Guard, Leave, Mark, Once, Printed, Roll, Say
from solo.story.prose import Run, Shape
from solo.words import catalog

_ = catalog(__name__)

_TEXT = (Run, Printed)
_MISPLACED = ("needs", "stay", "when", "was", "gather", "quiet", "takes")


class Chain(Struct):
    """An `if` and the `elif`s and `else` that have followed it so far."""

    key: str
    passed_over: list[Expression] = field(default_factory=list)
    """The negation of each condition before the latest."""
    latest: Expression | None = None
    complete: bool = False
    """It has had its `else`."""
    always_leaves: bool = True
    """So far, every branch leaves."""

    def extend(self, guard: LocatedInstruction) -> None:
        if self.latest:
            self.passed_over.append(negation(self.latest))
        self.latest = None if guard.instruction.verb == "else" else guard.instruction.expression
        self.complete = self.latest is None

    def held(self) -> list[Expression]:
        """What must hold for the latest branch to be the one taken."""
        return [*self.passed_over, self.latest] if self.latest else list(self.passed_over)


class BlockEffect(Struct):
    """What a block does to the ones after it."""

    leaves: bool = False
    """Play never gets past it."""
    left_at: int | None = None
    """Where its unguarded jump, `return` or `end` is."""
    chain: Chain | None = None
    """The chain that the next block may carry on."""


class _Segment(Struct):
    """What stands between two guards."""

    guard: LocatedInstruction | None
    chain: Chain | None
    pieces: list[Piece]
    leaves: bool = False
    """It has a jump, `return` or `end` that no `once` covers."""

    def excludes(self, other: "_Segment") -> bool:
        return self is not other and self.chain is not None and self.chain is other.chain


def open_guard(assembler: Assembler, guard: LocatedInstruction, chain: Chain | None) -> Chain:
    """The chain that a guard starts or carries on."""
    verb = guard.instruction.verb
    if verb != "if" and chain and not chain.complete:
        return chain
    if verb != "if":
        assembler.report.error(
            "bad-instruction",
            guard.at,
            _("This “{verb}” follows no “if”.", verb=guard.instruction.source),
            _(
                "An if ends with its paragraph. To guard several, start each of their lines with > and open the "
                "first with the if. An else or elif may also open the very next paragraph or quote."
            ),
        )
    return Chain(assembler.key(guard.instruction.source))


def emit_guard(assembler: Assembler, guard: LocatedInstruction, chain: Chain) -> Guard:
    verb = guard.instruction.verb
    condition = None if verb == "else" else guard.instruction.expression
    return assembler.emit(Guard(condition, chain.key, verb != "if", guard.at))


class ParagraphCompiler:
    """Emits one paragraph. `compile_entries` is given its rolls, and says whether their entries always leave."""

    def __init__(
        self,
        assembler: Assembler,
        paragraph: Paragraph,
        pieces: list[Piece],
        shape: Shape,
        compile_entries: Callable[[Sequence[Roll]], bool],
    ) -> None:
        self._assembler = assembler
        self._paragraph = paragraph
        self._pieces = pieces
        self._shape = shape
        self._compile_entries = compile_entries
        self._rolls: list[Roll] = []
        self._ways_out: list[tuple[_Segment, Leave, str]] = []
        """Each with the mark that says that it was reached, unless it is sure to be."""
        self._onces: list[Once] = []
        self._key = ""
        self._has_text = any(
            type(piece) is Printed or (type(piece) is Run and not piece.text.isspace()) for piece in pieces
        )

    def compile(self, chain: Chain | None) -> BlockEffect:
        assembler = self._assembler
        segments = self._split(chain)
        for index, segment in enumerate(segments):
            guard = (
                emit_guard(assembler, segment.guard, segment.chain)
                if segment.guard and segment.chain
                else None
            )
            self._compile_segment(segment, segments[index + 1 :])
            if guard:
                guard.to = assembler.here
        for once in self._onces:
            once.to = assembler.here
        entries_leave = bool(self._rolls) and self._compile_entries(self._rolls) and not self._onces
        self._take_ways_out()
        return self._flow(segments, entries_leave)

    def _split(self, chain: Chain | None) -> list[_Segment]:
        segments = [_Segment(None, None, [])]
        for piece in self._pieces:
            if not (isinstance(piece, LocatedInstruction) and piece.instruction.verb in GUARDS):
                segments[-1].pieces.append(piece)
                continue
            if len(segments) > 1 or not all(map(is_blank, segments[0].pieces)):
                chain = segments[-1].chain
            if piece.instruction.verb == "endif":
                if chain is None:
                    open_guard(self._assembler, piece, None)
                segments.append(_Segment(None, None, []))
            else:
                chain = open_guard(self._assembler, piece, chain)
                chain.extend(piece)
                segments.append(_Segment(piece, chain, []))
        last = segments[-1]
        if last.guard and all(map(is_blank, last.pieces)):
            self._assembler.ambiguous(
                last.guard.at,
                _("A guard covers the rest of its paragraph, and there is nothing after this one."),
                _(
                    "Put it before what it guards. To guard several paragraphs or a list, open a quote with it."
                ),
            )
        return segments

    def _compile_segment(self, segment: _Segment, later: Sequence[_Segment]) -> None:
        text: list[Run | Printed] = []
        for index, piece in enumerate(segment.pieces):
            if isinstance(piece, _TEXT):
                text.append(piece)
            elif isinstance(piece, Link) or piece.instruction.verb in ("return", "end"):
                self._note_way_out(segment, piece)
            else:
                self._say(text)
                text = []
                if is_risk(piece):
                    following = [*segment.pieces[index + 1 :]]
                    following += [p for other in later if not segment.excludes(other) for p in other.pieces]
                    self._roll(piece, last=not any(map(is_risk, following)))
                else:
                    self._instruct(piece)
        self._say(text)

    def _say(self, text: list[Run | Printed]) -> None:
        if text and self._has_text:
            self._assembler.emit(Say(text, self._shape, self._paragraph.at))

    def _instruct(self, placed: LocatedInstruction) -> None:
        assembler, verb = self._assembler, placed.instruction.verb
        if verb == "once":
            self._onces.append(assembler.emit(Once(self._own_key() + "+" * len(self._onces))))
        elif verb == "stay" and assembler.choice:
            assembler.emit(Mark(f"{assembler.choice}/stay"))
        elif verb == "was" and not assembler.choice:
            assembler.former_id(placed)
        elif verb in _MISPLACED or (verb == "call" and not self._has_link()):
            assembler.misplaced(placed)
        elif verb == "set" or placed.instruction.readings:
            assembler.act(placed)

    def _has_link(self) -> bool:
        return any(isinstance(piece, Link) for piece in self._pieces)

    def _own_key(self) -> str:
        if not self._key:
            named = first_with_verb(self._pieces, "id")
            sources = (
                piece.instruction.source for piece in self._pieces if isinstance(piece, LocatedInstruction)
            )
            self._key = self._assembler.key(
                f"¶ {text_of(self._paragraph.inlines) or ' '.join(sources)}", named
            )
        return self._key

    def _roll(self, placed: LocatedInstruction, last: bool) -> None:
        assembler = self._assembler
        key = f"{self._own_key()}/roll" if last else assembler.key(placed.instruction.source)
        roll = assembler.emit(Roll(placed.instruction, key, assembler.choice, False, placed.at))
        if last:
            self._rolls.append(roll)
        else:
            assembler.scene.anchors[key] = assembler.here
            assembler.emit(Entries(key, to=assembler.here + 1))

    def _note_way_out(self, segment: _Segment, piece: LocatedInstruction | Link) -> None:
        call = first_with_verb(self._pieces, "call")
        call = call and (first_with_verb(segment.pieces, "call") or self._loose_call())
        op = self._assembler.way_out(piece, call)
        if (
            self._ways_out
            and op.exit.how != "call"
            and any(
                earlier.exit.how != "call" and not segment.excludes(other)
                for other, earlier, _mark in self._ways_out
            )
        ):
            self._assembler.ambiguous(
                piece.at,
                _("This paragraph has two ways out, and both can run."),
                _("Make them a list of choices, or write: `if …` the first `else` the second."),
            )
        mark = ""
        if segment.guard or self._onces:
            mark = self._assembler.emit(Mark(f"{self._own_key()}/{len(self._ways_out)}")).key
        self._ways_out.append((segment, op, mark))

    def _loose_call(self) -> LocatedInstruction | None:
        """A `call` with no link between the same two guards speaks for every link in the paragraph."""
        call, linked = None, False
        for piece in self._pieces:
            if has_verb(piece, *GUARDS):
                if call and not linked:
                    return call
                call, linked = None, False
            call = call or first_with_verb([piece], "call")
            linked |= isinstance(piece, Link)
        return None if linked else call

    def _take_ways_out(self) -> None:
        assembler = self._assembler
        if len(self._ways_out) > 1:
            self._ways_out.sort(key=lambda way: way[1].exit.how != "call")
        for _segment, op, mark in self._ways_out:
            branch = assembler.emit(Branch(mark, False)) if mark else None
            assembler.leave(op)
            if branch:
                branch.to = assembler.here

    def _flow(self, segments: Sequence[_Segment], entries_leave: bool) -> BlockEffect:
        flow = BlockEffect(chain=segments[-1].chain)
        for segment, op, mark in self._ways_out:
            if op.exit.how != "call":
                segment.leaves = not self._onces
                if not (mark or flow.leaves):
                    flow.leaves, flow.left_at = True, op.at
        for segment in segments:
            leaves = segment.leaves or (entries_leave and any(map(is_risk, segment.pieces)))
            if segment.chain is None:
                flow.leaves |= leaves
            else:
                segment.chain.always_leaves &= leaves
        for segment in segments:
            if segment.chain and segment.chain.complete:
                flow.leaves |= segment.chain.always_leaves
        return flow
