"""Real games that are quick to copy, played by luck."""

from typing import Any, TypeAlias

from solo.authoring.deep.luck import Luck
from solo.engine.checkpoints import Answer, snapshot_of, state_of
from solo.engine.driver import Driver
from solo.engine.setup import new_state
from solo.rules.procedure import Question, Throw
from solo.story.adventure import Adventure

Snapshot: TypeAlias = dict[str, Any]


def new_game(adventure: Adventure, hero: str) -> Snapshot:
    return snapshot_of(new_state(adventure, hero, 0, None))


def take_up(adventure: Adventure, snapshot: Snapshot) -> Driver:
    """It asks what a player's game would, and stops at each throw."""
    driver = Driver(adventure, state_of(snapshot), can_go_back=True)
    driver.replaying = True
    driver.begin()
    return driver


def play_on(driver: Driver, luck: Luck) -> list[Answer]:
    """Up to the next story prompt, ending or fault."""
    answers = []
    while isinstance(waiting := driver.waiting, Question | Throw):
        if isinstance(waiting, Question):
            answers.append(Answer(option=luck.option(waiting)))
            driver.reply(answers[-1].option)
        else:
            answers.append(Answer(faces=luck.faces(waiting, driver.state.world.rigged)))
            driver.supply(list(answers[-1].faces))
    return answers
