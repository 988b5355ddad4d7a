"""What compiling one scene builds up: its steps, its keys, and what the whole adventure shares."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar

from msgspec import Struct, field

from solo.rules.mistakes import Mistake
from solo.rules.sheet import Value
from solo.rules.vocabulary import fold, one_of, slug
from solo.story.adventure import DOWN, Ending, Scene
from solo.story.blocks import KIT, Inline, Link, Placeholder, Span
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.expressions import Expression, constant
from solo.story.instructions import ENDING_KINDS, Instruction, InstructionReader
from solo.story.limits import MOST_IN_A_PARAGRAPH
from solo.story.ops import Assign, Do, Exit, Guard, Leave, Op, Printed
from solo.story.prose import Run
from solo.words import Words, catalog

_ = catalog(__name__)

AnyOp = TypeVar("AnyOp", bound=Op)
_LONGEST_KEY = 48
FAULTY, FAULTY_RISK = "(faulty)", "(faulty risk)"
"""The verbs of instructions that have been reported, and stand in so that one fault makes one message."""


class LocatedInstruction(Struct):
    instruction: Instruction
    at: int
    ends_line: bool


Piece: TypeAlias = Run | Printed | LocatedInstruction | Link


class CompileContext(Struct):
    """What all of an adventure's scenes are compiled with."""

    reader: InstructionReader
    report: Report
    resolve: Callable[[Link], str | None]
    """A link's scene. None if it is broken, which is reported."""
    endings: dict[str, Ending] = field(default_factory=dict)
    parameters: dict[str, dict[str, Value]] = field(default_factory=dict)
    """What each scene `takes`, with the usual values."""
    items_wanted: dict[str, int] = field(default_factory=dict)
    """Where each item is first asked after."""
    faulty_scenes: set[str] = field(default_factory=set)
    former_owners: dict[str, str] = field(default_factory=dict)
    """The scene that claims each former id, by that id's `scene_key`."""
    keys_from_links: list[tuple[Scene, str, str]] = field(default_factory=list)
    """The keys that may be made from another scene's id, each with its scene and the text that it was made from."""

    def follow_renames(self, scenes: Mapping[str, Scene]) -> None:
        """Lets a save find each of those keys by the id that the other scene had before."""
        for scene, text, key in self.keys_from_links if self.former_owners else ():
            words, number = text.split(), key.removeprefix(f"{scene.id}/{_shortened(text)}")
            for target in (scenes[word] for word in set(words) if word in scenes):
                for former in target.former_ids:
                    before = " ".join(former if word == target.id else word for word in words)
                    scene.former_keys = {f"{scene.id}/{_shortened(before)}{number}": key, **scene.former_keys}


class Assembler:
    """Collects one scene's steps, and gives out their keys."""

    def __init__(self, scene: Scene, context: CompileContext) -> None:
        self.scene = scene
        self.ops = scene.ops
        self.context = context
        self.reader = context.reader
        self.report = context.report
        self.choice = ""
        """The key of the choice being compiled."""
        self.former_keys: dict[str, str] = {}
        self.repeated_labels: set[str] = set()
        self.former_ids: list[str] = []
        self._keys: dict[str, int] = {}
        self._ids: set[str] = set()
        self._calls: dict[int, LocatedInstruction] = {}
        """The `call` beside each link, by the link's position."""

    @property
    def here(self) -> int:
        return len(self.ops)

    def emit(self, op: AnyOp) -> AnyOp:
        self.ops.append(op)
        return op

    def key(self, text: str, named: LocatedInstruction | None = None) -> str:
        """A key that is unique in the scene: the `id` if there is one, else from the text."""
        key = _shortened(text)
        count = self._keys[key] = self._keys.get(key, 0) + 1
        key = f"{self.scene.id}/{key}" if count == 1 else f"{self.scene.id}/{key}~{count}"
        if named is None:
            return key
        stable = f"{self.scene.id}/#{fold(named.instruction.name)}"
        if stable in self._ids:
            message = _("This scene already has the id “{name}”.", name=named.instruction.name)
            self.report.error("bad-instruction", named.at, message, _("Give each a name of its own."))
        self._ids.add(stable)
        self.former_keys[key] = stable
        return stable

    def key_from_links(self, text: str) -> str:
        """As `key`, for a text that holds the ids of scenes, which may be renamed."""
        key = self.key(text)
        self.context.keys_from_links.append((self.scene, text, key))
        return key

    def former_id(self, was: LocatedInstruction) -> None:
        name, scene = was.instruction.name, self.scene.id
        key = scene_key(name)
        owner = self.reader.declared.scenes.get(key) or self.context.former_owners.setdefault(key, scene)
        if owner == scene:
            self.former_ids.append(name)
            return
        message = _("Saves made in “{name}” go to the scene “{owner}”, and not here.", name=name, owner=owner)
        self.report.warning("ambiguous", was.at, message, _("Leave each id to one scene."))

    def pieces(self, inlines: list[Inline]) -> list[Piece]:
        pieces: list[Piece] = []
        if len(inlines) > MOST_IN_A_PARAGRAPH and (excess := _past_the_limit(inlines)):
            message = _("A paragraph may hold {most} instructions and links.", most=MOST_IN_A_PARAGRAPH)
            self.report.error("too-large", excess.at, message, _("Split it in two."))
            self.context.faulty_scenes.add(self.scene.id)
            return pieces
        for inline in inlines:
            if isinstance(inline, Span):
                pieces.append(LocatedInstruction(self._instruction(inline), inline.at, inline.ends_line))
            elif isinstance(inline, Placeholder):
                pieces.append(Printed(self._expression(inline), inline.style, inline.at))
            else:
                pieces.append(inline)
        return pieces

    def act(self, placed: LocatedInstruction) -> Do | None:
        """Emits a `set`, or an instruction that acts on the table."""
        instruction, done = placed.instruction, None
        guard = instruction.condition and self.emit(Guard(instruction.condition, "", False, placed.at))
        if instruction.readings:
            done = self.emit(Do(instruction, self.choice, placed.at))
        elif instruction.expression:
            self.emit(Assign(instruction.name, instruction.expression, placed.at))
        if guard:
            guard.to = self.here
        return done

    def way_out(self, piece: LocatedInstruction | Link, call: LocatedInstruction | None = None) -> Leave:
        """The step for a link, a `return` or an `end`. It is not yet emitted."""
        if isinstance(piece, Link):
            target = self.context.resolve(piece)
            if target is None:
                self.context.faulty_scenes.add(self.scene.id)
            if call:
                self._calls[piece.at] = call
            return Leave(Exit("call" if call or piece.file == KIT else "jump", target or ""), piece.at)
        if piece.instruction.verb == "return":
            return Leave(Exit("return"), piece.at)
        return Leave(Exit("end", self._ending(piece)), piece.at)

    def leave(self, op: Leave) -> None:
        if op.exit.how == "call" and op.exit.target:
            self._give_arguments(op)
        self.emit(op)
        if op.exit.how == "call":
            op.key = self.key_from_links(f"call {op.exit.target} {self.choice.partition('/')[2]}")
            self.scene.anchors[op.key] = self.here

    def _give_arguments(self, op: Leave) -> None:
        """Sets all that the called scene takes, so that nothing is left over from another call."""
        usual, call = self.context.parameters.get(op.exit.target, {}), self._calls.get(op.at)
        given, done = call.instruction.arguments if call else (), set[object]()
        for argument, at in ((each, call.at) for each in given if call):
            if argument.name not in usual or argument.condition:
                hint = one_of(usual) if usual else _("Declare it with `takes` at the top of the scene.")
                message = _("That scene does not take “{name}” in this way.", name=argument.name)
                self.report.error("bad-instruction", at, message, hint)
            read = (
                node.name
                for each in argument.expressions()
                for node in each.walk()
                if node.kind == "variable"
            )
            if changed := next((name for name in read if name in done), None):
                message = _(
                    "This argument reads “{name}”, which an earlier one has already changed.", name=changed
                )
                self.report.error(
                    "bad-instruction", at, message, _("Put it first, or keep the value in another variable.")
                )
            done.add(argument.name)
            self.act(LocatedInstruction(argument, at, False))
        for name in (name for name in usual if name not in done):
            self.emit(Assign(name, constant(usual[name]), op.at))

    def ambiguous(self, at: int, message: Words, hint: Words) -> None:
        self.report.error("ambiguous", at, message, hint)

    def misplaced(self, placed: LocatedInstruction) -> None:
        verb = placed.instruction.verb
        hints = {
            "needs": _("It goes in a choice's label. In a paragraph, use if."),
            "stay": _("It goes in a choice that is nested under another."),
            "when": _("It stands alone, first in its scene."),
            "was": _("It goes in a scene's own text, not in a choice."),
            "gather": _(
                "It opens the paragraph right after a list of choices and a blank line, outside any quote."
            ),
            "quiet": _("It goes at the top of its scene."),
            "takes": _("It goes at the top of its scene."),
            "call": _("It goes in the same paragraph as a link to a scene."),
        }
        hint = hints.get(verb, _("In a label or a list's item, one if decides whether all of it is shown."))
        self.report.error("bad-instruction", placed.at, _("“{verb}” cannot be used here.", verb=verb), hint)

    def _ending(self, placed: LocatedInstruction) -> str:
        name, kind = placed.instruction.name, placed.instruction.kind
        ending = Ending(slug(name) or self.scene.id, kind, name or self.scene.title)
        if not name and self.context.endings.get(ending.id, ending).kind != kind:
            ending = Ending(f"{ending.id}-{kind}", kind, ending.name)
        advice = _('Name it: end {kind}, "Its name".', kind=ENDING_KINDS.label(kind))
        if ending.id == DOWN:
            message = _("The ending id “down” is kept for the built-in defeat.")
            self.report.error("bad-instruction", placed.at, message, advice)
        elif self.context.endings.setdefault(ending.id, ending).kind != kind:
            message = _(
                "The ending “{id}” already has another kind. One with no name takes its scene's id.",
                id=ending.id,
            )
            self.report.error("bad-instruction", placed.at, message, advice)
        return ending.id

    def _instruction(self, span: Span) -> Instruction:
        try:
            instruction = self.reader.instruction(span.source)
        except Mistake as mistake:
            self.report.mistake(span.at, mistake)
            self.context.faulty_scenes.add(self.scene.id)
            risky = self.reader.looks_like_risk(span.source)
            verb = self.reader.verb_of(span.source) or (FAULTY_RISK if risky else FAULTY)
            return Instruction(
                FAULTY if verb in ("set", "ask", "end", "id") else verb, span.source, constant(True)
            )
        if '("' in span.source or "(“" in span.source:
            for expression in instruction.expressions():
                self._note_items(expression, span.at)
        if instruction.verb == "take" and instruction.readings:
            item = next(iter(instruction.readings.values())).spec[0]
            self.context.items_wanted.setdefault(fold(item), span.at)
        return instruction

    def _expression(self, placeholder: Placeholder) -> Expression:
        try:
            expression = self.reader.expression(placeholder.source)
        except Mistake as mistake:
            self.report.mistake(placeholder.at, mistake)
            return constant("")
        self._note_items(expression, placeholder.at)
        return expression

    def _note_items(self, expression: Expression, at: int) -> None:
        for node in expression.walk():
            if node.kind == "item" and node.name:
                self.context.items_wanted.setdefault(str(node.name), at)


def _shortened(text: str) -> str:
    key = fold(text).replace('"', "").replace("“", "").replace("”", "")
    return key if len(key) <= _LONGEST_KEY else f"{key[: _LONGEST_KEY - 9]}…{zlib.crc32(key.encode()):08x}"


def _past_the_limit(inlines: list[Inline]) -> Span | Link | None:
    live = [inline for inline in inlines if isinstance(inline, Span | Link)]
    return live[MOST_IN_A_PARAGRAPH] if len(live) > MOST_IN_A_PARAGRAPH else None


def is_risk(piece: Piece) -> bool:
    return type(piece) is LocatedInstruction and bool(
        piece.instruction.outcomes or piece.instruction.verb == FAULTY_RISK
    )


def has_verb(piece: Piece, *verbs: str) -> bool:
    return type(piece) is LocatedInstruction and piece.instruction.verb in verbs


def first_with_verb(pieces: Iterable[Piece], verb: str) -> LocatedInstruction | None:
    for piece in pieces:
        if type(piece) is LocatedInstruction and piece.instruction.verb == verb:
            return piece
    return None


def is_blank(piece: Piece | Inline) -> bool:
    return type(piece) is Run and not piece.text.strip()
