"""What a system writes its exam with: a scene that the learner referees, one question at a time."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, TypeVar

from solo.rules.learning import ExamQuestion, Quiz, slips_from
from solo.rules.sheet import S
from solo.words import Words, catalog, joined

_ = catalog(__name__)

T = TypeVar("T")

_NEARBY = 5
_SEE_WORKING = _("Follow the working, a step at a time.")


class ExamPaper(Generic[S]):
    """Gathers an exam's questions, while the system plays the scene through its own rules."""

    def __init__(self, random: Random, describe: Callable[[S], Words]) -> None:
        self.random, self._describe = random, describe
        self.questions: list[ExamQuestion] = []
        self._asked: tuple[str, str, Sequence[Words], Words] = ("", "", (), "")

    def ask(self, rule: str, drill: str, about: Iterable[S], *sentences: Words) -> None:
        """Opens a question. Call it before playing the rule, since it notes the sheets as they are now."""
        self._asked = rule, drill, [self._describe(sheet) for sheet in about], joined(sentences, " ")

    def answer(
        self,
        right: T,
        wrong: Iterable[tuple[T, Words]],
        solution: Sequence[Words],
        worded: Callable[[T], Words] = str,
    ) -> None:
        """Closes the question. `wrong` holds each misreading's answer, with its cause."""
        rule, drill, sheets, question = self._asked
        # The solution is shown too, so a cause that is one of its lines would be read twice.
        causes = ((value, _SEE_WORKING if cause in solution else cause) for value, cause in wrong)
        quiz = Quiz(question, worded(right), slips_from(causes, worded), solution)
        self.questions.append(ExamQuestion(rule, drill, sheets, quiz))

    def number(
        self,
        right: int,
        wrong: Iterable[tuple[int, Words]],
        solution: Sequence[Words],
        worded: Callable[[int], Words] = str,
    ) -> None:
        """As `answer`, with nearby numbers added for when the misreadings happen to come out right."""
        # The right one must not always be the middle one.
        least = max(0, right - self.random.randrange(_NEARBY))
        near = [
            (number, _SEE_WORKING) for number in self.random.sample(range(least, least + _NEARBY), _NEARBY)
        ]
        self.answer(right, [slip for slip in (*wrong, *near) if slip[0] >= 0], solution, worded)


def ratings(scores: Iterable[tuple[Words, int]]) -> Words:
    """Traits as a sheet lists them: "Agility 5, Focus 4"."""
    return joined(joined(score, " ") for score in scores)


def sheet_line(name: str, *parts: Words) -> Words:
    return joined([name, joined(filter(None, parts), "; ")], ": ")
