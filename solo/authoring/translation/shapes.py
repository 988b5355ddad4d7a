"""A scene as a list of its working parts, with every word that a translator may change set aside."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from solo.rules.homebrew.model import Ability, Gear, OwnTrait, own_key
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure, Scene
from solo.story.expressions import Expression
from solo.story.instructions import Instruction
from solo.story.ops import Assign, Choice, Do, Entries, Guard, Leave, Menu, Once, Op, Roll, Say
from solo.story.tokens import tokenize
from solo.words import Deferred

Kind: TypeAlias = Literal["scene", "ending", "variable", "clock", "character", "item", "text", "word"]
"""A `text` is in quotes, and a `word` is one of the rules' own, or a trait."""


class Name(Struct, frozen=True):
    kind: Kind
    name: str
    tested: bool = False
    """An expression looks for this text, so it must be translated alike everywhere."""


class Part(Struct):
    """A step that affects play: its `shape` must match across versions, and its `names` may be translated."""

    what: Literal["choice", "entry", "link", "ending", "instruction", "condition"]
    at: int
    shape: tuple[Hashable, ...]
    names: list[Name]


_Piece: TypeAlias = Hashable | Name


def parts_of(scene: Scene, adventure: Adventure) -> list[Part]:
    found = [_part("condition", scene.at, "when", *_expression(scene.when))] if scene.when else []
    found += [_part("instruction", scene.at, "quiet")] * scene.quiet
    openings: dict[int, list[Part]] = defaultdict(list)
    for op in scene.ops:
        if type(op) is Menu:
            for choice in op.choices:
                openings[choice.to].append(_choice(choice, op))
        elif type(op) is Entries:
            for entry in {entry.at: entry for entry in op.entries.values()}.values():
                openings[entry.to].append(_part("entry", entry.at, *sorted(entry.names)))
    # Of the steps that `once` can stand before, only text knows its place.
    at = scene.at
    for step, op in enumerate(scene.ops):
        found += openings[step]
        if type(op) is Once:
            following = scene.ops[step + 1]
            at = following.paragraph if type(following) is Say else getattr(following, "at", at)
            found.append(_part("condition", at, "once", _reach(scene, step, op.to)))
        elif type(op) is Guard:
            condition = _expression(op.condition) if op.condition else ()
            found.append(_part("condition", op.at, op.later, _reach(scene, step, op.to), *condition))
        elif part := _step(op, adventure):
            found.append(part)
    return found


def _part(what: str, at: int, *pieces: _Piece) -> Part:
    shape = tuple(None if isinstance(piece, Name) else piece for piece in pieces)
    return Part(what, at, (what, *shape), [piece for piece in pieces if isinstance(piece, Name)])  # type: ignore[arg-type]


def _reach(scene: Scene, step: int, end: int) -> int:
    """How many instructions and links a condition guards."""
    return sum(isinstance(op, Assign | Do | Roll | Leave) for op in scene.ops[step:end])


def _choice(choice: Choice, menu: Menu) -> Part:
    pieces: list[_Piece] = [menu.repeats, choice.once, choice.last_resort]
    for guard in choice.guards:
        pieces += ["if", *_expression(guard)]
    for need in choice.needs:
        pieces += ["needs", *(_expression(need.expression) if need.expression else ())]
    return _part("choice", choice.at, *pieces)


def _step(op: Op, adventure: Adventure) -> Part | None:
    if type(op) is Assign:
        return _part("instruction", op.at, "set", Name("variable", op.variable), *_expression(op.value))
    if isinstance(op, Do | Roll):
        return _part("instruction", op.at, op.instruction.verb, *_arguments(op.instruction, adventure))
    if type(op) is not Leave:
        return None
    how, target = op.exit.how, op.exit.target
    if how == "end":
        return _part("ending", op.at, adventure.endings[target].kind, Name("ending", target))
    return _part("link", op.at, how, *([Name("scene", target)] if target else []))


def _arguments(instruction: Instruction, adventure: Adventure) -> Iterator[_Piece]:
    quoted = {
        fold(token.text) for token in tokenize(instruction.source, "bad-instruction") if token.kind == "text"
    }
    text: Kind = "item" if instruction.verb in ("give", "take") else "text"

    def walk(value: object) -> Iterator[_Piece]:
        if isinstance(value, str):
            if fold(value) in quoted:
                yield Name(text, fold(value))
            elif value in adventure.clocks:
                yield Name("clock", value)
            else:
                yield Name("character" if value in adventure.cast else "word", value)
        elif isinstance(value, OwnTrait | Ability):
            yield Name("word", own_key(value.name))
        elif isinstance(value, Gear):
            yield "gear"
        elif isinstance(value, int) or value is None:
            yield repr(value)
        elif isinstance(value, Struct | tuple | list | frozenset) and not isinstance(value, Deferred):
            parts = structs.astuple(value) if isinstance(value, Struct) else value
            for part in sorted(parts, key=repr) if isinstance(parts, frozenset) else parts:
                yield from walk(part)

    for reading in (instruction.readings or {}).values():
        yield from walk(reading.spec)
        for given in reading.inputs:
            yield from _expression(given)


def _expression(node: Expression, *, tested: bool = False) -> Iterator[_Piece]:
    name = str(node.name)
    yield node.kind, len(node.operands)
    if node.kind == "constant":
        yield Name("text", fold(name), tested) if isinstance(node.name, str) else name
    elif node.kind in ("variable", "clock", "visited"):
        yield Name(
            "scene" if node.kind == "visited" else "clock" if node.kind == "clock" else "variable", name
        )
    elif node.kind == "sheet":
        owner, _dot, value = name.partition(".")
        yield from ("hero" if owner == "hero" else Name("character", owner), Name("word", value))
    elif node.kind == "item" and name:
        yield from (node.type.__name__, Name("item", name))
    else:
        yield name
        literal = node.name == "dice" or any(operand.words for operand in node.operands)
        for operand in node.operands:
            if literal and operand.kind == "constant":
                yield str(operand.name)
            else:
                yield from _expression(operand, tested=node.kind == "query" or name in ("==", "!="))
