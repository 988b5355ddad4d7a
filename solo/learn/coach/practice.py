"""Learning from a review's mistakes: playing one again, and having the drills ask about it."""

import secrets
from pathlib import Path
from typing import Any

from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.learn.coach.position import StopAtResult
from solo.learn.coach.review import Misplay, Review
from solo.learn.mastery import LearnerProgress
from solo.play.opening import new_playthrough
from solo.play.session import Session, Update
from solo.play.timeline import Timeline
from solo.rules.events import Event
from solo.rules.registry import find_system
from solo.rules.verbs import BACK, Result
from solo.story.adventure import Adventure, Ending
from solo.story.ops import Roll
from solo.words import Words, catalog

_ = catalog(__name__)


class _EndAtResult(StopAtResult):
    def __init__(self, game: Game) -> None:
        self._game = game

    def rolled(self, roll: Roll, result: Result) -> None:
        self._game.state.ending = Ending("practice", "neutral", "")
        self._game.table.events.append(
            Event("ending", _("The practice is over. Your game is as you left it."))
        )
        super().rolled(roll, result)


class PracticeSession(Session):
    """The position of a mistake, with new dice and no save. It ends with its roll or fight."""

    def __init__(self, adventure: Adventure, mistake: Misplay, real_dice: bool = False) -> None:
        timeline = Timeline.at(adventure, mistake.decision.checkpoint)
        game = timeline.game
        game.reseed(secrets.randbits(48))
        game.state.world.rigged.clear()
        game.dice.ask, game.table.observer = real_dice, _EndAtResult(game)
        told = _("Practice: {place}. The dice are new, and nothing is saved.", place=mistake.decision.place)
        timeline.opening = timeline.record([Event("rule", told)])
        super().__init__(timeline, new_playthrough(ironman=True), None, resumed=False, teaches=True)

    def answer(self, typed: str, *, confirms: bool = False) -> Update:
        options = self.prompt.options if self.prompt else ()
        leads_away = [option.id for option in options if option.choice and not option.choice.roll]
        if typed.strip() in (BACK.id, *leads_away):
            raise Refusal(_("Practice is of this position alone. Leave it to go back to your game."))
        return super().answer(typed, confirms=confirms)

    def ask_for_dice(self, ask: bool) -> Update:
        """It waits for the next practice, since rebuilding the game would let it run on into the story."""
        return Update(len(self.transcript), [], [])


def feed_drills(review: Review, saves: Path) -> list[Words]:
    """Brings forward the drills on each mistake's nearest rule that has any. Returns what to tell the learner."""
    record, titles = LearnerProgress(saves), dict[str, Words]()
    for mistake in review.mistakes:
        system: Any = find_system(mistake.rules[0].partition(".")[0]) if mistake.rules else None
        drilled = {known.rule: known for known in record.rules(system)} if system else {}
        if rule := next((rule for rule in mistake.rules if rule in drilled), None):
            record.slipped(system, rule)
            titles[rule] = drilled[rule].title
    told = [_("The drills will now ask more about “{rule}”.", rule=title) for title in titles.values()]
    return [*told, *record.notices()]
