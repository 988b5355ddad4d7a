"""A hero in the making: a system's creation steps, with a way back through them."""

from random import Random
from typing import Any, TypeAlias

from solo.engine.faults import Refusal
from solo.rules.characters import character_id
from solo.rules.creation import Allot, Choice, Creation, CreationStep, Pick, Write, random_answer
from solo.rules.registry import all_systems
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import one_of
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)

Answer: TypeAlias = str | dict[str, int]

LONGEST_TEXT = 80
_NAMES = ("Alex", "Ariel", "Cruz", "Dani", "Eider", "Indra", "Jules", "Luan", "Noa", "Paz", "Sasha", "Yael")

REVIEW = Pick(
    _("Is this your hero?"), [Choice("keep", _("Keep this hero")), Choice("back", _("Go back a step"))]
)
"""The question that follows the last step. Each face adds its own way to discard the hero."""
DISCARD = _("Discard this hero")


def system_question() -> Pick:
    """The question before the first step, answered with a system's id."""
    return Pick(_("A hero for which game?"), [Choice(each.id, each.title) for each in creatable_systems()])


def creatable_systems() -> list[System[Any]]:
    return [system for system in all_systems() if system.create() is not None]


class Draft:
    """A hero being created. `step` is the open question; once that is None, `sheet` is the finished hero."""

    def __init__(self, system: System[Any]) -> None:
        if system.create() is None:
            raise Refusal(_("{system} has no guided creation. Import a hero instead.", system=system.title))
        self.system = system
        self.answered: list[tuple[CreationStep, Answer]] = []
        self.step: CreationStep | None = None
        self.sheet: Sheet | None = None
        self._withdrawn: dict[str, Answer] = {}
        self._replay()

    @property
    def earlier_answer(self) -> Answer | None:
        """What the open step was given before the player went back past it, if that still fits."""
        answer = self._withdrawn.get(str(self.step.title)) if self.step else None
        return answer if self.step and answer and not _objection(self.step, answer) else None

    def answer(self, answer: Answer) -> None:
        """Answers the open step. Raises `Refusal`, and changes nothing, if the answer does not fit."""
        step = self.step
        assert step is not None
        if isinstance(step, Write) and isinstance(answer, str):
            answer = "".join(
                c for c in " ".join(answer.split()) if c.isprintable() or c in "\u200c\u200d"
            ).strip()
        if objection := _objection(step, answer):
            raise Refusal(objection)
        self.answered.append((step, answer))
        self._send(answer)
        # A system turns a text down by asking for it again.
        if isinstance(step, Write) and self.step and str(self.step.title) == str(step.title):
            self.answered.pop()
            self._replay()
            raise Refusal(_("“{typed}” is already on the sheet. Write something else.", typed=answer))

    def back(self) -> bool:
        """Reopens the step before. Returns False if there is none."""
        if not self.answered:
            return False
        step, answer = self.answered.pop()
        self._withdrawn[str(step.title)] = answer
        self._replay()
        return True

    def answer_at_random(self, random: Random, placed: dict[str, int] | None = None) -> None:
        """Leaves the open step to chance, but for the points that are already `placed`."""
        assert self.step is not None
        self.answer(random_answer(self.step, random, placed))

    def finish_at_random(self, random: Random) -> Sheet:
        while self.sheet is None:
            self.answer_at_random(random)
        return self.sheet

    def _replay(self) -> None:
        """Starts the steps again and repeats the answers, since a generator cannot be rewound."""
        self._steps = self._all_steps()
        self._send(None)
        for _step, answer in self.answered:
            self._send(answer)

    def _send(self, answer: Answer | None) -> None:
        try:
            self.step = self._steps.send(dict(answer) if isinstance(answer, dict) else answer)
            self.sheet = None
        except StopIteration as finished:
            self.step, self.sheet = None, finished.value

    def _all_steps(self) -> Creation[Sheet]:
        name: str = yield Write(_("Name"), _NAMES, _("What the stories will call you."))
        creation = self.system.create()
        assert creation is not None
        sheet: Sheet = yield from creation
        sheet.name, sheet.id, sheet.role, sheet.system = name, character_id(name), "hero", self.system.id
        return sheet


def answer_words(step: CreationStep, answer: Answer) -> Words:
    if isinstance(step, Allot) and isinstance(answer, dict):
        return joined(f"{trait.label} {answer[trait.id]}" for trait in step.traits if answer[trait.id])
    if isinstance(step, Pick):
        return next(choice.label for choice in step.choices if choice.id == answer)
    return str(answer)


def budget_words(step: Allot) -> Words:
    return _.plural(
        "Spend {n} point. Each starts at {low}, and may reach {high}.",
        "Spend {n} points. Each starts at {low}, and may reach {high}.",
        step.points,
        low=step.low,
        high=step.high,
    )


def _objection(step: CreationStep, answer: Answer) -> Words | None:
    if isinstance(step, Allot):
        ids = [trait.id for trait in step.traits]
        if isinstance(answer, dict) and answer.keys() == set(ids):
            return step.objection(answer)
        return _("Give a number for each of: {traits}.", traits=listed(trait.label for trait in step.traits))
    if isinstance(step, Pick):
        ids = [choice.id for choice in step.choices]
        return None if answer in ids else one_of(ids)
    if not answer or not isinstance(answer, str):
        return _("Write something, or take a suggestion.")
    if len(answer) > LONGEST_TEXT:
        return _("That has {count} characters, and {most} fit.", count=len(answer), most=LONGEST_TEXT)
    return None
