"""Endless questions, with the weakest rules asked most."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from solo.learn.mastery import LearnerProgress, Standing
from solo.rules.learning import Drill, Quiz
from solo.rules.system import System
from solo.rules.vocabulary import fold
from solo.words import LANGUAGES, Words, catalog, speaking

_ = catalog(__name__)

ALL_RULES = "all"
ALL_RULES_LABEL = _("All, weakest first")
LETTERS = "abcde"
RETRY_AFTER = 2
"""Other questions between a miss and that drill's return."""
_WEIGHTS: dict[Standing, int] = {"weak": 16, "new": 8, "due": 8, "learning": 6, "mastered": 1}


class Reply(Struct, frozen=True):
    words: Words
    cause: Words | None
    """The misreading that leads to it. The right one has none."""

    @property
    def right(self) -> bool:
        return self.cause is None


class Problem(Struct, frozen=True):
    drill: Drill
    quiz: Quiz
    replies: Mapping[str, Reply]
    """By letter."""

    def reply_to(self, typed: str) -> Reply | None:
        """The reply that a letter names, or its own words, or else its place in the list."""
        typed = _bare(typed)
        spelt = {_bare(reply.words): reply for reply in self.replies.values()}
        placed = {str(place): reply for place, reply in enumerate(self.replies.values(), 1)}
        return self.replies.get(typed) or spelt.get(typed) or placed.get(typed)

    def answer_words(self, reply: Reply) -> Words:
        """Gives the right answer, and says whether that was the learner's."""
        if reply.right:
            return _("Right: {answer}", answer=self.quiz.answer)
        return _("Answer: {answer}", answer=self.quiz.answer)


def pose(drill: Drill, random: Random) -> Problem:
    """Makes a problem whose replies all read differently, in every language, so that exactly one is right."""
    quiz = drill.make(random)
    replies, seen = [Reply(quiz.answer, None)], _readings(quiz.answer)
    for slip in quiz.slips:
        readings = _readings(slip.answer)
        if len(replies) < len(LETTERS) and not readings & seen:
            replies.append(Reply(slip.answer, slip.cause))
            seen |= readings
    random.shuffle(replies)
    # An answer such as “2” or “2 stress” goes in second place, so that the key 2 has only one meaning.
    for place in range(len(replies)):
        numbers = [_bare(reply.words).partition(" ")[0] for reply in replies]
        if str(place + 1) in numbers:
            found = numbers.index(str(place + 1))
            replies[place], replies[found] = replies[found], replies[place]
    return Problem(drill, quiz, dict(zip(LETTERS, replies, strict=False)))


class Practice:
    """A run of drills, on one rule or on `ALL_RULES`, that picks each next question and keeps the score."""

    def __init__(
        self, system: System[Any], rule: str, record: LearnerProgress, seed: int | None = None
    ) -> None:
        self.system, self.record = system, record
        self.asked = self.right = 0
        self._drills = [drill for drill in system.drills() if rule in (ALL_RULES, drill.rule)]
        self._random = Random(seed)
        self._last: Problem | None = None
        self._retries: list[tuple[int, Drill]] = []

    def next_problem(self) -> Problem:
        if self._retries and self._retries[0][0] <= self.asked:
            drill = self._retries.pop(0)[1]
        else:
            resting = [drill for _when, drill in self._retries] + ([self._last.drill] if self._last else [])
            drills = [drill for drill in self._drills if drill not in resting] or self._drills
            weights = [_WEIGHTS[self.record.mastery(self.system, [drill]).standing] for drill in drills]
            drill = self._random.choices(drills, weights)[0]
        self._last = pose(drill, self._random)
        return self._last

    def answer(self, problem: Problem, reply: Reply) -> None:
        self.asked, self.right = self.asked + 1, self.right + reply.right
        self._retries = [retry for retry in self._retries if retry[1] != problem.drill]
        if not reply.right:
            self._retries.append((self.asked + RETRY_AFTER, problem.drill))
        self.record.answered(self.system, problem.drill, reply.right)


def _bare(words: Words) -> str:
    return fold(str(words)).replace("−", "-")


def _readings(words: Words) -> set[tuple[str, str]]:
    readings = set()
    for code in LANGUAGES:
        with speaking(code):
            readings.add((code, fold(str(words))))
    return readings
