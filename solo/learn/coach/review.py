"""Looks back over a fight or a game: the decisions that cost most, and how the dice fell."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt
from typing import Any

from msgspec import Struct, structs

from solo.engine.checkpoints import Answer, Checkpoint
from solo.engine.faults import Refusal
from solo.engine.search import Offer, SearchGame
from solo.learn.coach.estimates import Estimate
from solo.learn.coach.exact import exact_hint
from solo.learn.coach.playouts import Endings
from solo.learn.coach.position import Position, decisions_in, replayed, rivals, turn_of
from solo.learn.coach.ranking import Hint, Rating, has_price
from solo.learn.coach.teaching import Teaching, lesson_in
from solo.play.session import Session
from solo.rules.events import Luck
from solo.rules.procedure import Option, Question, Throw
from solo.rules.system import System
from solo.story.adventure import Adventure
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_CHOICES = 200
MOST_DECISIONS = 60
_MOST_TOLD = 3
_SECOND_LOOKS = 4
"""How many estimated decisions get all their playouts, once each has had a first batch."""
_LEAST_COST = Fraction(5, 100)


class Decision(Struct, frozen=True):
    checkpoint: Checkpoint
    """It stops just short of the answer."""
    taken: str
    place: Words
    choice: str = ""
    """Its key, where it was one of a story's choices."""
    dice_set: bool = False
    """The story has set dice of its roll, thrown already or still to come."""


class Misplay(Struct, frozen=True):
    decision: Decision
    hint: Hint
    taken: Rating
    rules: Sequence[str]
    """The rules that tell the better option from the one taken, the nearest first."""
    system: System[Any]

    @property
    def cost(self) -> Fraction:
        return _gap(self.hint, self.taken.option.id)


class Fortune(Struct, frozen=True):
    """The hero's rolls in sum."""

    rolls: int
    promised: float
    came: int
    deviation: float
    """The standard deviation of `came`."""
    counts_dice: bool
    """Each die that hits is counted, not each roll that succeeds."""


class Review(Struct, frozen=True):
    of_a_fight: bool
    decisions: int
    fortune: Fortune
    mistakes: Sequence[Misplay] = ()
    final: bool = False
    of_a_lesson: bool = False


class Reviewer:
    """Reviews the fight in hand or just over; at an ending or after other rolls, the game so far.

    Once made, it needs nothing more of the session.
    """

    def __init__(self, session: Session) -> None:
        game = session.game
        self._adventure = game.adventure
        lesson = lesson_in(session)
        self._teaching = Teaching(lesson) if lesson else None
        latest = session.latest_checkpoints(MOST_CHOICES + 1)
        # Answers given before an edit may not fit the adventure as it is now.
        self._checkpoints = [c for c in latest if c.answers and c.edition == game.checkpoint.edition]
        self._is_of_all = game.ending is not None and len(self._checkpoints) > 1

    def think(self) -> Iterator[Review]:
        """The review at each step of the work. The last is `final`."""
        decisions, luck, of_a_fight = self._look_back()
        review = Review(of_a_fight, len(decisions), _fortune(luck), of_a_lesson=bool(self._teaching))
        found: list[Misplay] = []
        endings: Endings = {}
        doubts: list[tuple[Fraction, Decision, Estimate, Hint]] = []
        for decision in decisions:
            yield review
            if self._teaching and (decision.dice_set or self._teaching.asks_for(decision.taken)):
                continue
            position = Position(self._adventure, decision.checkpoint, decision.choice)
            if position.goal is None:
                found += self._mistake(decision, position, exact_hint(position))
                continue
            estimate = Estimate(position, decision.taken, endings)
            hint = estimate.refine()
            others = [r.chance or Fraction() for r in hint.ratings if r.option.id != decision.taken]
            # What the rule's own advice shows to be lost counts for more than a rival's lucky first batch.
            doubt = _gap(hint, decision.taken) + max(others, default=Fraction()) / 100
            doubts.append((doubt, decision, estimate, hint))
        estimated: list[Misplay] = []
        for _doubt, decision, estimate, hint in sorted(doubts, key=lambda doubt: -doubt[0])[:_SECOND_LOOKS]:
            while not hint.final:
                yield review
                hint = estimate.refine()
            if estimate.is_clearly_better(hint.best.option.id, decision.taken):
                estimated += self._mistake(decision, estimate.position, hint)
        found = sorted([*found, *_told_once(estimated)], key=lambda mistake: -mistake.cost)
        yield structs.replace(review, mistakes=found[:_MOST_TOLD], final=True)

    def review(self) -> Review:
        *_rough, final = self.think()
        return final

    def _mistake(self, decision: Decision, position: Position, hint: Hint) -> list[Misplay]:
        taken, better = hint.rating_of(decision.taken), hint.best.option
        if taken is None or _gap(hint, decision.taken) < _LEAST_COST:
            return []
        needed = _rules_behind(position, better)
        if self._teaching:
            used = _rules_behind(position, taken.option)
            if self._teaching.excuses(decision.taken, used, better.id, needed):
                return []
        # Where the usual move was better, what there is to learn is the rule of the other.
        strayed = [taken.option.rule] if better.id == position.question.default or not better.rule else []
        return [
            Misplay(
                decision, hint, taken, list(dict.fromkeys(filter(None, [*strayed, *needed]))), position.system
            )
        ]

    def _look_back(self) -> tuple[list[Decision], list[Luck], bool]:
        decisions: list[Decision] = []
        luck: list[Luck] = []
        for checkpoint in self._checkpoints:
            made, rolled, fought = _replay(self._adventure, checkpoint)
            if fought and not (self._is_of_all or decisions or luck):
                return made[-MOST_DECISIONS:], rolled, True
            decisions[:0], luck[:0] = made, rolled
        return decisions[-MOST_DECISIONS:], luck, False


def _replay(adventure: Adventure, checkpoint: Checkpoint) -> tuple[list[Decision], list[Luck], bool]:
    """The player's decisions from one story prompt to the next, the hero's luck, and whether there was a fight."""
    game, decisions, luck = replayed(adventure, checkpoint), [], []
    fought = was_set = False
    set_in = None
    for index, answer in enumerate(checkpoint.answers):
        fought = fought or game.state.world.fight is not None
        if taken := _decided(game, answer):
            before = Checkpoint(checkpoint.snapshot, checkpoint.edition, checkpoint.answers[:index])
            dice_set = bool(game.state.world.rigged) or set_in == _moment(game)
            decisions.append(Decision(before, taken, _place(game), answer.choice, dice_set))
        if isinstance(game.waiting, Throw) and game.state.world.rigged:
            was_set, set_in = True, _moment(game)
        game.table.events.clear()
        try:
            game.step(answer)
        except Refusal:
            break
        if rolled := [event.luck for event in game.table.events if event.luck]:
            # Dice that the story has set are no luck at all.
            luck += [roll for roll in rolled if roll.name == game.table.hero.name and not was_set]
            was_set = False
    return decisions, luck, fought


def _moment(game: SearchGame) -> tuple[object, ...]:
    """It stays the same through one roll, or one turn of a fight."""
    return game.table.step, turn_of(game.state)


def _decided(game: SearchGame, answer: Answer) -> str:
    """The id of the option taken, if the player picked it from several that can be weighed."""
    asked = game.waiting
    if isinstance(asked, Offer) and len(weighed := rivals(asked, answer.choice)) > 1:
        has_odds = all((stakes := game.stakes(choice)) and stakes.odds for choice in weighed)
        return str([choice.key for choice in asked.shown].index(answer.choice) + 1) if has_odds else ""
    if not (isinstance(asked, Question) and game.state.risk and answer.label) or asked.free_choice:
        return ""
    moves = decisions_in(asked)
    # A switch is judged by the move that follows it.
    commits = any(option.id == answer.option and option.selected is None for option in moves)
    return answer.option if commits and len(moves) > 1 else ""


def _place(game: SearchGame) -> Words:
    adventure, world = game.adventure, game.state.world
    if adventure.free_play:
        scene = (world.campaign and world.campaign.scene) or adventure.title
    else:
        scene = adventure.scenes[game.state.frame.scene].shown_title
    number = world.fight.round if world.fight else 0
    return _("{scene}, round {number}", scene=scene, number=number) if number else scene


def _gap(hint: Hint, taken: str) -> Fraction:
    rating, best = hint.rating_of(taken), hint.best.chance
    return best - rating.chance if best and rating and rating.chance is not None else Fraction()


def _rules_behind(position: Position, option: Option) -> list[str]:
    """The option's rule, the question's, and those that are cited from taking it until its dice are read."""
    game, _stop = position.after(option.id, narrating=True)
    events = game.table.events
    at_once = len(events)
    while game.waiting and not any(event.dice or event.type == "round" for event in events):
        waiting = game.waiting
        game.step(Answer(option=waiting.advised()) if isinstance(waiting, Question) else game.seeded_throw())
    until = next((index for index, event in enumerate(events) if event.dice), len(events))
    cited = ["" if event.type == "narration" else event.rule for event in events[: until + 1]]
    # A price is paid only as the dice are thrown. Any other option has shown its rule at once, or has none.
    cited.insert(len(cited) if has_price(option) else at_once, position.question.rule)
    return list(dict.fromkeys(filter(None, [option.rule, *cited])))


def _told_once(mistakes: Sequence[Misplay]) -> list[Misplay]:
    """Leaves out a failure to take a poor move back, whose better option has the very same playouts."""
    first: dict[object, Misplay] = {}
    for mistake in sorted(mistakes, key=lambda mistake: len(mistake.decision.checkpoint.answers)):
        first.setdefault((str(mistake.decision.place), mistake.hint.best.chance), mistake)
    return list(first.values())


def _fortune(luck: Sequence[Luck]) -> Fortune:
    promised = sum(roll.tries * roll.chance for roll in luck)
    variance = sum(roll.tries * roll.chance * (1 - roll.chance) for roll in luck)
    came = sum(roll.successes for roll in luck)
    return Fortune(len(luck), float(promised), came, sqrt(variance), any(roll.tries > 1 for roll in luck))
