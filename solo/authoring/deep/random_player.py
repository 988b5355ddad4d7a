"""Answers the rules at random, with biased dice, so that rare results turn up soon."""

from random import Random

from solo.engine.search import Answer, SearchGame
from solo.rules.procedure import Question, Throw
from solo.rules.table import World
from solo.rules.verbs import AUTO, BACK

_NEVER_TAKEN = (BACK.id, AUTO.id)
_BOLDNESS = (0.0, 0.3, 0.5, 0.75)
_BIASES = (-9, -3, -2, 0, 0, 2, 3, 9)
"""Each die is the lowest of so many if negative, and the highest if positive."""


class RandomPlayer:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.boldness = 0.0
        """The chance of taking any option, rather than the default."""
        self.was_asked = False
        """Whether it has answered anything, so that another try could go differently."""

    def vary(self) -> None:
        self.boldness = self.random.choice(_BOLDNESS)

    def option(self, question: Question) -> str:
        self.was_asked = True
        options = [option.id for option in question.options if option.id not in _NEVER_TAKEN]
        return (
            self.random.choice(options)
            if options and self.random.random() < self.boldness
            else question.default
        )

    def play_on(self, game: SearchGame) -> list[Answer]:
        """Answers the rules up to the next story prompt, ending or fault, and returns those answers."""
        answers = []
        while isinstance(waiting := game.waiting, Question | Throw):
            if isinstance(waiting, Question):
                answers.append(Answer(option=self.option(waiting)))
            else:
                answers.append(Answer(faces=self.faces(waiting, game.state.world)))
            game.step(answers[-1])
        return answers

    def faces(self, throw: Throw, world: World) -> list[int]:
        """Faces for a throw, the rigged ones first. The caller takes those off their list."""
        self.was_asked = True
        known = world.rigged_faces(throw)
        bias, draw = self.random.choice(_BIASES), self.random.random
        power = 1 / max(1, abs(bias))
        lows = [
            int((1 - draw() ** power) * throw.sides) % throw.sides for _die in range(throw.count - len(known))
        ]
        return known + [throw.sides - low if bias > 0 else 1 + low for low in lows]
