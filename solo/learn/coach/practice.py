"""Learning from a review's mistakes: playing one again, and having the drills ask about it."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.learn.coach.position import StopAtResult
from solo.learn.coach.review import Misplay, Review
from solo.learn.courses import lessons_of
from solo.learn.mastery import LearnerProgress
from solo.play.opening import new_playthrough
from solo.play.session import Session, Update
from solo.play.timeline import Timeline
from solo.rules.events import Event
from solo.rules.system import System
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
    """Brings forward the drills nearest to each mistake. Returns what to tell the learner."""
    record, titles = LearnerProgress(saves), dict[str, Words]()
    for mistake in review.mistakes:
        if rule := drilled_rule(mistake.system, mistake.rules):
            record.slipped(mistake.system, rule)
            titles[rule] = next(known.title for known in record.rules(mistake.system) if known.rule == rule)
    told = [_("The drills will now ask more about “{rule}”.", rule=title) for title in titles.values()]
    return [*told, *record.notices()]


def drilled_rule(system: System[Any], rules: Sequence[str]) -> str:
    """The first of these rules that has a drill; else the nearest that is taught with one; else the basic roll's.

    It is empty only for a system with no drills.
    """
    drilled, candidates = [drill.rule for drill in system.drills()], list(rules)
    for rule in rules:
        for taught in (lesson.teaches for lesson in lessons_of(system) if rule in lesson.teaches):
            place = taught.index(rule)
            candidates += [taught[n] for n in sorted(range(len(taught)), key=lambda n: abs(n - place))]
    return next((rule for rule in (*candidates, *drilled) if rule in drilled), "")
