"""The instruction `fight`: surprise, initiative, the round, and what is left afterwards."""

from solo.rules.events import Event
from solo.rules.fight import FIGHT_OUTCOMES, fight_stakes, muster
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure, Throw
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.hitos.check import parts_of, sum_of
from solo.systems.hitos.combat.hero_turn import take_turn
from solo.systems.hitos.combat.skirmish import Skirmish
from solo.systems.hitos.combat.spec import FightSpec, read_fight
from solo.systems.hitos.combat.tactics import act
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.dying import dying_test, resolve_dying, stabilise
from solo.systems.hitos.explain import parts_words, reading_words, sum_words
from solo.systems.hitos.resistance import harm_tone, mark, track_event
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.weapons import WEAPONS
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_INITIATIVE = "hitos.initiative"


class HitosFight(Skirmish):
    def stakes(self) -> Stakes:
        return _stakes(self.table, self.spec, self.attempt)

    def open(self) -> Procedure[None]:
        for detail in self.spec.details():
            yield Event("rule", detail, self.rule)
        if not self._ambushers():
            yield from self._roll_initiative()

    def play_round(self) -> Procedure[None]:
        ambushers = self._ambushers()
        if ambushers and self.round == 2:
            yield from self._roll_initiative()
        for fighter in ambushers if ambushers and self.round == 1 else self.order:
            if self.verdict():
                return
            self.acting = fighter
            if fighter.unstable and self.fell_in.get(fighter.id) != self.round:
                yield from dying_test(self.table, fighter)
            elif self.can_fight(fighter):
                yield from take_turn(self) if fighter is self.hero else act(self, fighter)

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced:
            for loser in {"won": self.foes, "lost": [self.hero]}.get(outcome, []):
                yield from self._fell(loser)
        # A stock foe is forgotten as the fight ends, so its fate costs no dice.
        for fighter in self.friends + self.foes:
            if fighter.unstable and self.table.world.cast.get(fighter.id) is fighter:
                yield from resolve_dying(self.table, fighter)

    def _ambushers(self) -> list[Character]:
        return {"ambush": self.friends, "ambushed": self.foes}.get(self.spec.opening, [])

    def _roll_initiative(self) -> Procedure[None]:
        totals = {}
        for fighter in filter(self.can_fight, self.order):
            dice = Dice((yield Throw(3, SIDES, _("{name}'s initiative", name=fighter.name))))
            totals[fighter.id] = dice.reading.die + fighter.initiative - fighter.penalty
            if self.table.narrating:
                yield _initiative_event(fighter, dice)
        # The sort is stable, so the hero's side keeps its place in a full tie.
        self.order.sort(
            key=lambda fighter: (fighter.id not in totals, -totals.get(fighter.id, 0), -fighter.initiative)
        )
        names = joined(fighter.name for fighter in self.order if fighter.id in totals)
        yield Event("rule", _("The order for the whole fight: {names}.", names=names), _INITIATIVE)

    def _fell(self, loser: Character) -> Procedure[None]:
        if not loser.down:
            mark(loser, loser.resistance - loser.damage)
            yield track_event(
                loser, _("{name} falls.", name=loser.name), self.rule, harm_tone(self.table, loser)
            )
            yield stabilise(loser)


def _initiative_event(fighter: Character, dice: Dice) -> Event:
    parts = [(_("Initiative"), fighter.initiative), *parts_of(fighter, ())]
    bonus = sum_of(parts)
    arithmetic = sum_words(dice.reading.die, bonus)
    why = [
        _(
            "Initiative is Reflexes plus half of Intellect. Added to the die: {parts}.",
            parts=parts_words(parts),
        ),
        reading_words(dice),
        _("The total is {sum}. The highest acts first.", sum=arithmetic),
    ]
    facts = {"who": fighter.id, "total": dice.reading.die + bonus}
    words = _("{name} rolls initiative: {sum}.", name=fighter.name, sum=arithmetic)
    return Event("roll", words, _INITIATIVE, dice=dice.drawn(), why=why, facts=facts)


def _sized_up(foe: Character) -> Words:
    return _(
        "{name}: attack +{attack}, Defense {defense}, Resistance {left}, {weapon}.",
        name=foe.name,
        attack=foe.score("reflexes") + foe.score("combat"),
        defense=foe.defense,
        left=foe.resistance - foe.damage,
        weapon=WEAPONS.label(foe.weapon),
    )


def _stakes(table: Table[Character], spec: FightSpec, attempt: Attempt) -> Stakes:
    kinds = muster(table, tuple(dict.fromkeys(spec.foes)))
    return fight_stakes(table, spec.foes, [*map(_sized_up, kinds), *spec.details()])


def _run(table: Table[Character], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    return HitosFight(table, attempt, spec).run()


FIGHT = Risk(("fight", "luchar"), read_fight, _run, FIGHT_OUTCOMES, _stakes)
