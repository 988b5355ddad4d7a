"""Loaded dice and a whimsical player, who between them soon meet all that a rule can do."""

from random import Random

from solo.engine.search import Answer, SearchGame
from solo.rules.procedure import Question, Throw
from solo.rules.table import World

_NEVER_TAKEN = ("back", "auto")
_WHIMS = (0.0, 0.3, 0.5, 0.75)
_TEMPERS = (-9, -3, -2, 0, 0, 2, 3, 9)
"""Each die is the lowest or the highest of so many."""


class Luck:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.whim = 0.0
        """The chance of taking any option, rather than the default."""
        self.consulted = False

    def change_mood(self) -> None:
        self.whim = self.random.choice(_WHIMS)

    def option(self, question: Question) -> str:
        self.consulted = True
        options = [option.id for option in question.options if option.id not in _NEVER_TAKEN]
        return (
            self.random.choice(options) if options and self.random.random() < self.whim else question.default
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
        """The caller takes the rigged faces that were used off their list."""
        self.consulted = True
        known = world.rigged_faces(throw)
        temper, draw = self.random.choice(_TEMPERS), self.random.random
        power = 1 / max(1, abs(temper))
        lows = [
            int((1 - draw() ** power) * throw.sides) % throw.sides for _die in range(throw.count - len(known))
        ]
        return known + [throw.sides - low if temper > 0 else 1 + low for low in lows]
