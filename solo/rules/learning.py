"""What a system gives the learner: drills, an exam, and the controls of its sandbox."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from msgspec import Struct

from solo.rules.events import Die, Event
from solo.rules.procedure import Procedure, Throw
from solo.rules.sheet import S
from solo.rules.table import Table, World
from solo.rules.vocabulary import Vocabulary
from solo.words import Words

if TYPE_CHECKING:
    from solo.rules.system import System

T = TypeVar("T")


class Slip(Struct, frozen=True):
    """A wrong answer, and the misreading that leads people to it."""

    answer: Words
    cause: Words


class Quiz(Struct, frozen=True):
    """One question of a drill. Slips that repeat the answer or each other are dropped, and one must be left."""

    question: Words
    answer: Words
    slips: Sequence[Slip]
    solution: Sequence[Words]
    dice: Sequence[Die] = ()


class Drill(Struct, frozen=True):
    """Endless practice of one rule."""

    id: str
    """Progress is saved under it."""
    title: Words
    rule: str
    make: Callable[[Random], Quiz]


class ExamQuestion(Struct, frozen=True):
    rule: str
    drill: str
    """The id of the drill whose record the answer joins. Empty for a rule that has none."""
    sheets: Sequence[Words]
    """The characters that it is about, as they stand. So one wrong answer never spoils the next."""
    quiz: Quiz


Exam: TypeAlias = Callable[[Random], Sequence[ExamQuestion]]


class Knob(Struct, frozen=True):
    """One control of the sandbox, such as the size of the pool."""

    id: str
    label: Words
    settings: Sequence[tuple[str, Words]]
    """Each setting's text in a spec, and its label."""
    start: int = 0


class Sandbox(Struct, frozen=True):
    """The controls with which a learner builds a roll."""

    knobs: Sequence[Knob]
    """The first is the size of the pool, which a table of odds ranges over."""
    spec: Callable[[Mapping[str, str]], str]
    """What follows `roll`, given the setting of each knob."""
    exercises: Sequence[tuple[Words, str]]
    """Instructions that hurt and heal the hero, each with its label."""


def practice_table(system: "System[S]", hero: S, *others: S, rules: Iterable[str] = ()) -> Table[S]:
    """A table with no adventure, on which a drill can run the real rules."""
    for number, sheet in enumerate((hero, *others)):
        sheet.system, sheet.id = system.id, sheet.id or f"character_{number}"
    world = World(hero=hero.id, cast={sheet.id: sheet for sheet in (hero, *others)})
    return Table(world, {system.id: system}, {}, frozenset(rules))


def run_scripted(
    procedure: Procedure[T], faces: Iterable[int] = (), answers: Iterable[str] = ()
) -> tuple[T, list[Event]]:
    """Runs a procedure on these dice. Each question takes the next answer if it offers it, else its default."""
    dice, wanted = list(faces), list(answers)
    events: list[Event] = []
    reply: object = None
    while True:
        try:
            step = procedure.send(reply)
        except StopIteration as finished:
            return finished.value, events
        if isinstance(step, Event):
            events.append(step)
            reply = None
        elif isinstance(step, Throw):
            reply = [dice.pop(0) for _die in range(step.count)]
        elif wanted and any(option.id == wanted[0] for option in step.options):
            reply = wanted.pop(0)
        else:
            reply = step.default


def worked_solution(events: Iterable[Event]) -> list[Words]:
    """What the real rule said as it ran, each line once, to be a quiz's solution."""
    lines: list[Words] = []
    for event in events:
        lines += [line for line in (*event.why, event.words) if line not in lines]
    return lines


def unmarked(sides: int, faces: Iterable[int]) -> list[Die]:
    """Dice to show with a question. Marking the ones that count would give the answer away."""
    return [Die(sides, face) for face in faces]


def slips_from(pairs: Iterable[tuple[T, Words]], worded: Callable[[T], Words] = str) -> list[Slip]:
    """Slips from wrong values and their causes, each value worded as the right answer is."""
    return [Slip(worded(value), cause) for value, cause in pairs]


def numbers(low: int, high: int, prefix: str = "") -> list[tuple[str, Words]]:
    """A knob's settings from `low` to `high`. In a spec, each is written after `prefix`."""
    return [(f"{prefix}{number}", str(number)) for number in range(low, high + 1)]


def modifiers(most: int) -> list[tuple[str, Words]]:
    """A knob's settings from minus `most` to plus `most`. In a spec, 0 is left out."""
    return [(f"{number:+d}" * bool(number), f"{number:+d}") for number in range(-most, most + 1)]


def word_settings(words: Vocabulary, usual: str) -> list[tuple[str, Words]]:
    """A knob's settings, in the player's language. In a spec, the `usual` one is left out."""
    return [(str(words.label(word)) * (word != usual), words.label(word)) for word in words]


def as_clauses(settings: Mapping[str, str]) -> str:
    """A `Sandbox.spec` for knobs that each give one clause, or nothing."""
    return ", ".join(filter(None, settings.values()))
