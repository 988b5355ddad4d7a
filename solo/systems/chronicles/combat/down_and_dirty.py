"""Down and Dirty combat: a whole fight in one contested roll."""

from collections.abc import Hashable
from fractions import Fraction

from msgspec.structs import replace

from solo.rules.combat.fight import FIGHT_OUTCOMES
from solo.rules.combat.foes import foe_sheets
from solo.rules.events import Event
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import ATTACKED, chosen
from solo.systems.chronicles.action import Action, RollResult, perform, reward
from solo.systems.chronicles.advice import DECISIVE
from solo.systems.chronicles.boosts import NOTHING, Offer, Spent, available_boosts, comparing
from solo.systems.chronicles.combat.arms import choose_with_arms
from solo.systems.chronicles.combat.chances import Blow, hit_on
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.hits import apply_hit, regret_death
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.spec import FightSpec
from solo.systems.chronicles.combat.strike import PLAIN, attack_side, optional_with
from solo.systems.chronicles.dramatic import offer_dramatic_failure
from solo.systems.chronicles.events import narrated, remark
from solo.systems.chronicles.health import Damage, die, mark, stay_conscious
from solo.systems.chronicles.pools import Side
from solo.systems.chronicles.resources import shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.words import catalog

_ = catalog(__name__)

RULE = "chronicles.down-and-dirty"
_FORCED = {"won": "success", "lost": "failure"}
_WON = _("It is over in moments, and you have your way.")
_NOT_WON = _("It is over in moments, and they have their way.")


def _would_flee(foe: Fighter) -> bool:
    return foe.sheet.tactics == "flees when hurt"


def _side_of_foe(foe: Fighter) -> Side:
    if _would_flee(foe):
        return foe.side(max("strength", "dexterity", key=foe.sheet.dots), "athletics")
    return attack_side(foe, PLAIN)


class DownAndDirty:
    """A `quick` fight. It has no rounds, and so no state to store."""

    def __init__(self, table: Table[Character], spec: FightSpec) -> None:
        self.table, self.spec = table, spec
        self.hero = Fighter(table.hero, True, table)
        foes = [Fighter(sheet, False, table) for sheet in foe_sheets(table, spec.foes) if not sheet.down]
        self.foes = sorted(foes, key=lambda foe: -_side_of_foe(foe).pool().size)

    def action(self) -> Action:
        own, theirs = attack_side(self.hero, PLAIN), _side_of_foe(self.foes[0])
        allies = sum(ally.id not in self.spec.foes for ally in self.table.allies())
        for side, company in ((own, allies), (theirs, len(self.foes) - 1)):
            side.sources += [*self.spec.tilts, *([(_("companions"), company)] if company else [])]
        return Action(own, RULE, theirs, abilities=optional_with(self.hero, PLAIN, *ATTACKED))

    def _blows(self, action: Action, spent: Spent) -> tuple[Blow, Blow]:
        """The hero's and the foe's. Each wounds by the difference in successes, as if the other's roll were a Dodge."""
        hero, foe = self.hero, self.foes[0]
        assert action.rival
        theirs = Action(action.rival, RULE, action.boosted(spent), hostile=True, dodged=True)
        their_hit = None if _would_flee(foe) else hit_on(foe, hero, PLAIN, chosen(action.abilities, spent))
        return Blow(replace(action, dodged=True), foe, hit_on(hero, foe, PLAIN)), Blow(
            theirs, hero, their_hit
        )

    def _offer(self) -> Offer:
        action = self.action()

        def effect(spent: Spent) -> Hashable:
            own, theirs = self._blows(action, spent)
            return own.effect(spent), theirs.effect()

        def damage(spent: Spent) -> float:
            own, theirs = self._blows(action, spent)
            return own.mean_damage(spent) - theirs.mean_damage()

        boosts = available_boosts(self.hero.sheet)
        return Offer(
            self.table,
            self.stakes,
            comparing(effect),
            boosts,
            action.abilities,
            damage=damage,
            worth=lambda: DECISIVE,
        )

    def stakes(self, spent: frozenset[str] = NOTHING) -> Stakes:
        if not self.foes:
            return Stakes(_("Nobody is left to fight."), Odds(FIGHT_OUTCOMES, {"won": Fraction(1)}))
        detail = _(
            "One roll settles it. The loser takes the difference in successes, plus the winner's weapon."
        )
        action = self.action()
        stakes, chance = action.stakes(spent, [detail]), action.odds(spent).success
        odds = Odds(FIGHT_OUTCOMES, {"won": chance, "lost": 1 - chance})
        return replace(stakes, odds=odds, warnings=self._blows(action, spent)[1].warnings())

    def play(self, attempt: Attempt) -> Procedure[Result]:
        if not self.foes or attempt.forced not in (None, *_FORCED):
            return (yield from self._ended(attempt.forced or "won", 0, 0))
        hero, has_time = self.hero, not self.spec.ambushed
        offer, spent = yield from choose_with_arms(
            hero, self._offer, attempt, RULE, draws=has_time, wears=has_time
        )
        action = self.action()
        yield from offer.pay(spent)
        result, damage = yield from self._clash(action, spent, _FORCED.get(attempt.forced or ""))
        if result.succeeded:
            yield from self._achieve_intent()
        elif damage:
            yield from stay_conscious(self.table, hero.sheet, self.foes[0].sheet)
        if not hero.sheet.down:
            result.outcome = yield from offer_dramatic_failure(
                self.table, attempt, result.outcome, _("You are Stunned")
            )
        if result.outcome == "exceptional":
            yield from shift_willpower(hero.sheet, 1)
        elif result.outcome == "dramatic" and not hero.sheet.dead:
            yield from conditions.gain(hero.sheet, conditions.from_tilt("stunned"))
        yield from reward(hero.sheet, result.outcome)
        return (yield from self._ended("won" if result.succeeded else "lost", result.successes, damage))

    def _clash(
        self, action: Action, spent: frozenset[str], forced: str | None
    ) -> Procedure[tuple[RollResult, int]]:
        """Makes the roll, and wounds the loser. Returns the roll's result and the damage."""
        hero, foe = self.hero, self.foes[0]
        exchange, damage = Exchange(self.table, hero, foe), Damage()
        own_blow, their_blow = self._blows(action, spent)
        result = yield from exchange.hold(perform(self.table, action, spent, forced))
        if result.succeeded and (hit := own_blow.landed(result.margin, spent)):
            damage = yield from exchange.hold(apply_hit(foe, hit))
        yield from exchange.tell_attack(PLAIN, action, result, damage)
        if not result.succeeded and _would_flee(foe):
            event = remark(_("{name} runs for it.", name=foe.name), "down-and-dirty")
            yield from narrated(self.table, event, "flee", foe.sheet, hero.sheet)
        elif result.opposing > result.successes and (
            hit := their_blow.landed(result.opposing - result.successes)
        ):
            answer, theirs = (
                Exchange(self.table, foe, hero),
                RollResult("success", result.opposing, result.successes),
            )
            damage = yield from answer.hold(apply_hit(hero, hit))
            yield from answer.tell_attack(PLAIN, their_blow.action, theirs, damage)
        return result, damage.total

    def _achieve_intent(self) -> Procedure[None]:
        if self.spec.means_to_kill:
            for foe in self.foes:
                if not foe.sheet.dead:
                    mark(foe.sheet, Damage(aggravated=2 * foe.sheet.health))
                    yield die(foe.sheet)
        elif self.foes[0].sheet.dead and self.spec.goal:
            yield from regret_death(self.hero.sheet)
        yield from stay_conscious(self.table, self.foes[0].sheet, self.hero.sheet)

    def _ended(self, outcome: str, successes: int, damage: int) -> Procedure[Result]:
        won = outcome == "won"
        facts = {"outcome": outcome, "rounds": 0}
        yield Event("fight", _WON if won else _NOT_WON, RULE, "good" if won else "bad", facts=facts)
        return Result(outcome, won, {"successes": successes, "damage": damage})
