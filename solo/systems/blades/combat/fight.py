"""A whole fight: only the hero rolls, and each roll stands for both sides."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.fight import FIGHT_OUTCOMES, FLEE, SURRENDER, Fight, fight_stakes, muster
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.rules.view import Row, Tag
from solo.systems.blades.combat.blows import blow_of, breaks, overcome, take_blow, threat_from, wear_down
from solo.systems.blades.combat.spec import (
    FLEES_WHEN_HURT,
    KEEPS_AWAY,
    SPAR,
    FightSpec,
    Matchup,
    read_fight,
    scale_of,
)
from solo.systems.blades.dice import dice_words
from solo.systems.blades.options import prepare
from solo.systems.blades.plan import Plan, draft
from solo.systems.blades.roll import close, resolve
from solo.systems.blades.sheet import FATAL, Scoundrel, ready_allies
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.terms import TICKS, effect_label, position_label, trait_label
from solo.systems.blades.view import glance, threat_rows
from solo.words import Words, catalog

_ = catalog(__name__)

GROUP, SETUP = "group", "setup"
_WAYS_TO_STRIKE = ("skirmish", "finesse", "hunt", "wreck", "prowl", "command")
_USUAL_MOVES = 4
_RETHINK = Option("rethink", _("Do something else"), minor=True)
_AT_RANGE, _IN_COVER = Tag(_("at range")), Tag(_("in cover"))
_RAN, _YIELDED = _("ran"), _("yielded")


class BladesFight(Fight[Scoundrel]):
    rule = "blades.fights"

    def __init__(self, table: Table[Scoundrel], attempt: Attempt, spec: FightSpec) -> None:
        super().__init__(table, attempt, spec.foes)
        self.spec = spec
        self.far = {foe.id for foe in self.foes if spec.starts_far(foe)}
        self.target: Scoundrel | None = None
        self.last: dict[str, Value] = {}

    def stakes(self) -> Stakes:
        return _fight_stakes(self.table, self.spec, self.attempt)

    def status(self, fighter: Scoundrel) -> Sequence[Row]:
        if self.is_friend(fighter):
            sheltered = fighter is self.hero and self.spec.cover and self.far
            return [*glance(fighter), _IN_COVER] if sheltered else glance(fighter)
        if fighter.id not in self.far:
            return threat_rows(fighter)
        return [*threat_rows(fighter), _IN_COVER if self.spec.foe_cover else _AT_RANGE]

    def wear(self) -> Hashable:
        return tuple((fighter.ticks, len(fighter.harm), fighter.down) for fighter in self.order)

    def play_round(self) -> Procedure[None]:
        self.acting = self.hero
        while True:
            foe = self._aim()
            moves = self._moves(foe)
            move: str = yield self._question(foe, moves)
            if move == SURRENDER.id:
                self.conceded = "surrendered"
                return
            if move in moves:
                plan = moves[move]
                stakes = partial(
                    action_stakes,
                    plan,
                    Attempt(),
                    blow_of(foe, self.spec),
                    move not in (SETUP, FLEE.id),
                )
                if (yield from prepare(self.table, plan, Attempt(), stakes, [_RETHINK])):
                    yield from self._exchange(move, plan, foe)
                    return
            else:
                self.target = self._other_targets(foe)[move]

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced == "won":
            for foe in self.foes:
                yield from overcome(foe, self.spec.intent)
        if self.spec.intent == SPAR:
            for foe in self.foes:
                foe.ticks, foe.down = 0, foe.dead

    def _aim(self) -> Scoundrel:
        if self.target is None or not self.can_fight(self.target):
            self.target = min(self.opponents(self.hero), key=lambda foe: foe.id in self.far)
        return self.target

    def _other_targets(self, foe: Scoundrel) -> dict[str, Scoundrel]:
        return {f"target-{o.id.replace('_', '-')}": o for o in self.opponents(self.hero) if o is not foe}

    def _allies(self) -> list[Scoundrel]:
        return [ally for ally in ready_allies(self.table) if self.is_friend(ally) and self.can_fight(ally)]

    def _front_line(self) -> list[Scoundrel]:
        return [ally for ally in self._allies() if ally.tactics != KEEPS_AWAY]

    def _moves(self, foe: Scoundrel) -> dict[str, Plan]:
        """Each roll that the hero could make, by option id, the usual ones first."""
        foes, allies, front = self.opponents(self.hero), self._allies(), self._front_line()
        scale = scale_of([self.hero, *front]) - scale_of(foes)
        duel = len(foes) == 1 and not foe.scale
        matchup = Matchup(self.spec, foe, foe.id in self.far, self.round == 1, duel, scale)
        usual = matchup.usual_traits()
        traits = sorted(dict.fromkeys((*usual, *_WAYS_TO_STRIKE)), key=lambda trait: not matchup.suits(trait))
        strikes = [(trait, draft(matchup.strike(trait), self.hero, allies)) for trait in traits]
        if front:
            strikes.insert(1, (GROUP, draft(replace(matchup.strike(*usual), group=True), self.hero, front)))
        moves = dict(strikes)
        moves[SETUP] = draft(matchup.maneuver("survey", setup=True), self.hero, allies)
        if FLEE in self.ways_out():
            moves[FLEE.id] = draft(matchup.maneuver("prowl"), self.hero, allies)
        return moves

    def _question(self, foe: Scoundrel, moves: dict[str, Plan]) -> Question:
        options = [
            _offer(move, plan, index >= _USUAL_MOVES) for index, (move, plan) in enumerate(moves.items())
        ]
        options += [
            Option(option, _("Turn on {name}", name=other.name), minor=True)
            for option, other in self._other_targets(foe).items()
        ]
        options += [option for option in self.ways_out() if option is SURRENDER]
        words = _("{hero} faces {foe}. What do you do?", hero=self.hero.name, foe=foe.name)
        default = options[0].id
        stakes = partial(action_stakes, moves[default], Attempt(), blow_of(foe, self.spec), True)
        return Question(self.rule, words, options, default, stakes, lambda: self._advice(moves))

    def _advice(self, moves: dict[str, Plan]) -> str:
        strikes = {move: plan for move, plan in moves.items() if move not in (SETUP, FLEE.id)}
        best = max(strikes, key=lambda move: _worth(strikes[move]))
        if self.spec.lethal and self.hero.row_for(strikes[best].position()) == FATAL:
            return next((option.id for option in reversed(self.ways_out())), best)
        return best

    def _exchange(self, move: str, plan: Plan, foe: Scoundrel) -> Procedure[None]:
        intent = self.spec.intent
        result = yield from resolve(self.table, plan, Attempt())
        self.last = result.last
        if result.succeeded and move not in (SETUP, FLEE.id):
            yield from wear_down(self.table, foe, int(result.notes["effect"]), intent)
            if plan.trait in ("skirmish", "finesse", "wreck", "prowl") and not foe.down:
                yield from self._move(
                    foe, False, _("{hero} closes with {foe}.", hero=self.hero.name, foe=foe.name)
                )
        if result.notes["owed"]:
            threat = threat_from(self.table, foe, self.spec, int(result.notes["severity"]))
            if (yield from take_blow(threat, self._front_line(), self.spec)):
                self.gone[threat.bearer.id] = _YIELDED
            elif threat.size and threat.bearer is not self.hero and threat.bearer.tactics == FLEES_WHEN_HURT:
                yield from self._run(threat.bearer)
            self.last["resisted"] = self.table.world.last["resisted"]
        yield from settle_stress(self.table, self.hero)
        if move == FLEE.id and result.succeeded and self.can_fight(self.hero):
            self.conceded = "fled"
        if not self.verdict():
            yield from self._foes_react(result.outcome == "failure")

    def _foes_react(self, hero_failed: bool) -> Procedure[None]:
        for foe in self.opponents(self.hero):
            if breaks(foe, self.spec.intent):
                yield from self._run(foe)
            elif foe.tactics != KEEPS_AWAY:
                yield from self._move(foe, False, _("{name} closes in.", name=foe.name))
            elif hero_failed:
                yield from self._move(foe, True, _("{name} backs away out of reach.", name=foe.name))

    def _move(self, foe: Scoundrel, far: bool, words: Words) -> Procedure[None]:
        if (foe.id in self.far) != far:
            self.far ^= {foe.id}
            yield Event("rule", words, self.rule)

    def _run(self, fighter: Scoundrel) -> Procedure[None]:
        self.gone[fighter.id] = _RAN
        yield Event("rule", _("{name} breaks and runs.", name=fighter.name), self.rule)


def _worth(plan: Plan) -> tuple[Fraction, Fraction]:
    """The ticks to expect, and then the chance of a clean hit."""
    odds = plan.odds()
    return odds.success * TICKS[plan.effect()], odds.chances["success"] + odds.chances["critical"]


def _offer(move: str, plan: Plan, minor: bool) -> Option:
    values = {"action": trait_label(plan.trait), "dice": dice_words(plan.pool(plan.hero))}
    values |= {"position": position_label(plan.position()), "effect": effect_label(plan.effect())}
    label, detail = values["action"], _("{dice}, {position}, {effect} effect", **values)
    if move == GROUP:
        label = _("Lead the group ({action})", **values)
    elif move in (SETUP, FLEE.id):
        label = _("Look for an opening") if move == SETUP else FLEE.label
        detail = _("{action}, {dice}, {position}", **values)
    return Option(move, label, detail, lambda: plan.odds().success, minor=minor)


def _fight_stakes(table: Table[Scoundrel], spec: FightSpec, _attempt: Attempt) -> Stakes:
    details = [
        _(
            "{name}: {left} segments to fill, {position}, level {level} harm.",
            name=foe.name,
            left=foe.clock - foe.ticks,
            position=position_label(spec.position_against(foe)),
            level=spec.position_against(foe),
        )
        for foe in muster(table, spec.foes)
    ]
    return fight_stakes(table, spec.foes, details)


def _fight(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    fight = BladesFight(table, attempt, spec)
    result = yield from fight.run()
    return replace(result, last=fight.last, notes={"roller": fight.hero.id})


FIGHT = Risk(("fight", "luchar"), read_fight, _fight, FIGHT_OUTCOMES, _fight_stakes, close=close)
