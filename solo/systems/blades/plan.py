"""An action roll as it stands before the throw: its dice, position and effect, and where each comes from."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Odds
from solo.rules.procedure import MOST_DICE
from solo.systems.blades.boosts import Boosts, stress_price
from solo.systems.blades.gives import shifts_of, total
from solo.systems.blades.odds import odds_of
from solo.systems.blades.roll_spec import RollSpec, Shift
from solo.systems.blades.sheet import LESSER, MODERATE, Scoundrel
from solo.systems.blades.stress import PUSH_COST
from solo.systems.blades.teamwork import volunteers
from solo.systems.blades.terms import (
    ATTRIBUTE_OF,
    BARGAIN,
    CONTROLLED,
    DESPERATE,
    EXTREME,
    RISKY,
    TICKS,
    ZERO,
    clamp,
)
from solo.words import catalog

_ = catalog(__name__)

PUSH_DIE, PUSH_EFFECT, PUSH_ACT = "push-die", "push-effect", "push-act"
PUSHES = frozenset((PUSH_DIE, PUSH_EFFECT, PUSH_ACT))
ASSIST = "assist"
GROUP = "group"
FOR_EFFECT, FOR_POSITION = "trade-for-effect", "trade-for-position"
TOGGLES = PUSHES | {BARGAIN, FOR_EFFECT, FOR_POSITION}

_CIRCUMSTANCES = _("circumstances")
_EARLIER = _("an earlier consequence")
_ENGAGEMENT = _("the engagement roll")
_WITHDRAWAL = _("having withdrawn")
_PUSH = _("pushing")
_BARGAIN = _("the devil's bargain")
_HELP = _("an ally's help")
_SETUP = _("the setup")
_LESSER_HARM = _("level 1 harm")
_MODERATE_HARM = _("level 2 harm")


def shifted(value: int, shifts: tuple[Shift, ...], low: int, high: int) -> int:
    """A value with its shifts added, held between `low` and `high`."""
    for _cause, amount in shifts:
        value += amount
    return low if value < low else high if value > high else value


@cache
def _flipped(taken: frozenset[str], option: str) -> frozenset[str]:
    """Cached so that equal sets are one object, by which `options` finds its own cached menus quickly."""
    return taken ^ {option}


class Plan(Struct):
    """The roll that the player is about to make. Ask it for its numbers before the roll changes the sheets."""

    spec: RollSpec
    hero: Scoundrel
    allies: list[Scoundrel]
    """Those at hand, who may assist or set the hero up."""
    crew: list[Scoundrel]
    """Those of them who would join a group action."""
    other_spec: RollSpec | None = None
    """Where the player may lead a group or not: the roll as it would be the other way."""
    group_option: str = GROUP
    traits: tuple[str, ...] = ()
    """The actions that the player may pick from."""
    position_shifts: tuple[Shift, ...] = ()
    opening_position: int = 0
    """Before any trade."""
    trait: str = ""
    effect_factors: tuple[Shift, ...] = ()
    factored_effect: int = 0
    """The factors stop at zero here, so that a setup, push or trade always lifts a hopeless action."""
    opening_effect: int = 0
    """With any setup, which may take it past extreme, and before any push or trade."""
    taken: frozenset[str] = frozenset()
    """The pushes, bargain and trade that are on."""
    helper: Scoundrel | None = None
    was_set_up: bool = False
    """An ally or a flashback has tried to set this roll up."""
    boosts: Boosts | None = None
    chosen: tuple[ReadyAbility, ...] = ()
    """Those of the `boosts` on offer that are on."""

    def work_out(self) -> None:
        """Finds the actions on offer, and keeps the action picked if it is still one of them."""
        spec, traits = self.spec, self.spec.traits
        if spec.group and traits and "command" not in traits and any(ally.is_cohort for ally in self.crew):
            traits += ("command",)
        self.traits = traits
        if self.trait in traits:
            self.use(self.trait)
        elif len(spec.traits) > 1:
            self.use(max(spec.traits, key=self.pool_with))
        else:
            self.use(spec.traits[0] if spec.traits else "")

    def follow_setup(self) -> None:
        """Takes in what an ally's setup changed. Any trade is off, since the roll that it was for is no more."""
        self.was_set_up, self.taken = True, self.taken - {FOR_EFFECT, FOR_POSITION}
        self.allies = [ally for ally in self.allies if not ally.down and not ally.incapacitated]
        self.crew = [ally for ally in self.crew if ally in self.allies]
        self.work_out()

    def use(self, trait: str) -> None:
        """Picks the action to roll, and finds its position and effect: harm and abilities depend on it."""
        spec, hero = self.spec, self.hero
        self.trait, factors, shifts = trait, spec.effect_shifts, spec.position_shifts
        if hero.engagement and hero.engagement != spec.position and not spec.setup:
            shifts += ((_ENGAGEMENT, hero.engagement - spec.position),)
        if hero.worse_position:
            shifts += ((_EARLIER, hero.worse_position),)
        if hero.setup == "position":
            shifts += ((_SETUP, -1),)
        if self.boosts:
            self.chosen = tuple(self.boosts.bearing(self.chosen, trait))
            factors += shifts_of(self.abilities(hero), "effect")
            shifts += shifts_of(self.abilities(hero), "position", -1)
        position = shifted(spec.position, shifts, CONTROLLED, DESPERATE) if shifts else spec.position
        if hero.withdrawn and position < self.best_position():
            position, shifts = RISKY, (*shifts, (_WITHDRAWAL, RISKY - position))
        if self.taken and not self.best_position() <= position + self.trade() <= DESPERATE:
            self.taken -= {FOR_EFFECT, FOR_POSITION}
        self.position_shifts, self.opening_position = shifts, position
        if hero.harm and hero.hindered(LESSER, ATTRIBUTE_OF.get(trait, "")):
            factors += ((_LESSER_HARM, -1),)
        if hero.reduced_effect:
            factors += ((_EARLIER, -hero.reduced_effect),)
        effect = shifted(self.spec.effect, factors, ZERO, EXTREME) if factors else self.spec.effect
        self.effect_factors, self.factored_effect = factors, effect
        self.opening_effect = effect + (hero.setup == "effect")

    def toggle(self, option: str) -> None:
        """Puts an option on, or takes it off again."""
        if option in TOGGLES:
            self.taken = _flipped(self.taken, option)
            return
        if option in self.traits:
            self.use(option)
        elif option == self.group_option and self.other_spec:
            self.spec, self.other_spec = self.other_spec, self.spec
            self.work_out()
        elif self.boosts and (ready := next((r for r in self.boosts.offered if r.id == option), None)):
            others = tuple(other for other in self.chosen if other is not ready)
            self.chosen = others if ready in self.chosen else (*others, ready)
            self.use(self.trait)
        else:
            self.helper = None if self.helper else self.helpers()[option]
        if self.opening_effect == ZERO:
            self.taken -= {FOR_POSITION}

    def toggled(self, option: str) -> "Plan":
        other = replace(self)
        other.toggle(option)
        return other

    def toggled_on(self, option: str) -> "Plan":
        """The plan with a push, a trade or the group, whether or not it is on already."""
        is_on = option in self.taken or (option == self.group_option and self.spec.group)
        return self if is_on else self.toggled(option)

    def unaided(self) -> "Plan":
        alone = self.toggled(self.group_option) if self.other_spec and self.spec.group else self
        return replace(alone, taken=frozenset(), helper=None, chosen=())

    def abilities(self, roller: Scoundrel) -> list[ReadyAbility]:
        """Those that count in someone's roll as the plan stands."""
        chosen = self.chosen if roller is self.hero else ()
        return self.boosts.counting(roller, self.trait_of(roller), chosen) if self.boosts else []

    def extra_ticks(self) -> int:
        return total(self.abilities(self.hero), "harm") if self.boosts else 0

    def ticks(self, effect: int) -> int:
        """What a success fills of a foe's clock. Abilities never turn a hit into a miss, or a miss into a hit."""
        return max(1, TICKS[effect] + self.extra_ticks()) if effect and self.boosts else TICKS[effect]

    def stress_after_costs(self) -> int:
        stress = self.hero.stress + PUSH_COST * len(self.taken & PUSHES)
        return stress + stress_price(self.chosen) if self.chosen else stress

    def stress_at_worst(self) -> int:
        """The hero's stress if they lead the group, and everyone in it rolls 1 to 3."""
        stress = self.stress_after_costs()
        for roller in (self.hero, *self.crew):
            stress += roller.quality is None and roller is not self.helper
        return stress

    def helpers(self) -> dict[str, Scoundrel]:
        """Who can assist, by option id. A helper leaves a group action, which needs another ally in it."""
        if self.spec.group and len(self.crew) < 2:
            return volunteers(
                ASSIST, [ally for ally in self.allies if ally is self.helper or ally not in self.crew]
            )
        return volunteers(ASSIST, self.allies)

    def team(self) -> list[Scoundrel]:
        """Those who roll after the hero."""
        return self.others() if self.spec.group else []

    def others(self) -> list[Scoundrel]:
        """Those who would, in a group action."""
        return [ally for ally in self.crew if ally is not self.helper]

    def can_act(self) -> bool:
        return not self.hero.incapacitated or PUSH_ACT in self.taken or self.helper is not None

    def trait_of(self, roller: Scoundrel) -> str:
        """The action that someone rolls. Allies keep to the written one while the hero directs a cohort."""
        if roller is self.hero or not self.trait or self.trait in self.spec.traits:
            return self.trait
        return self.spec.traits[0]

    def rating(self, roller: Scoundrel) -> int:
        return roller.rating(self.trait_of(roller)) if self.trait or roller.is_cohort else self.spec.number

    def dice_shifts(self, roller: Scoundrel) -> tuple[Shift, ...]:
        shifts: tuple[Shift, ...] = ()
        if roller.harm and roller.hindered(MODERATE, ATTRIBUTE_OF.get(self.trait_of(roller), "")):
            shifts += ((_MODERATE_HARM, -1),)
        if self.boosts:
            shifts += shifts_of(self.abilities(roller), "dice")
        if roller is not self.hero:
            return shifts
        if self.spec.bonus:
            shifts += ((_CIRCUMSTANCES, self.spec.bonus),)
        if PUSH_DIE in self.taken:
            shifts += ((_PUSH, 1),)
        if BARGAIN in self.taken:
            shifts += ((_BARGAIN, 1),)
        if self.helper:
            shifts += ((_HELP, 1),)
        return shifts

    def dice(self, roller: Scoundrel) -> int:
        """The pool, or less than none."""
        return shifted(self.rating(roller), self.dice_shifts(roller), -MOST_DICE, MOST_DICE)

    def can_be_critical(self) -> bool:
        return self.pool(self.hero) > 1 or (
            self.spec.group and any(self.pool(ally) > 1 for ally in self.team())
        )

    def pool(self, roller: Scoundrel) -> int:
        return shifted(self.rating(roller), self.dice_shifts(roller), 0, MOST_DICE)

    def pool_with(self, trait: str) -> int:
        """The hero's, if they picked this action."""
        return shifted(
            self.hero.rating(trait), replace(self, trait=trait).dice_shifts(self.hero), 0, MOST_DICE
        )

    def odds(self) -> Odds:
        return odds_of(*map(self.pool, (self.hero, *self.team())))

    def trade(self) -> int:
        """The levels of effect gained, and so the steps of position lost."""
        return (FOR_EFFECT in self.taken) - (FOR_POSITION in self.taken)

    def best_position(self) -> int:
        """Withdrawing gives up the advantage, as far as that action goes."""
        return RISKY if self.trait in self.hero.withdrawn else CONTROLLED

    def position(self) -> int:
        return self.opening_position + self.trade()

    def effect(self) -> int:
        return clamp(self.opening_effect + (PUSH_EFFECT in self.taken) + self.trade(), ZERO, EXTREME)


def initial_plan(
    spec: RollSpec, hero: Scoundrel, allies: list[Scoundrel], crew: list[Scoundrel] | None = None
) -> Plan:
    """The plan that a roll starts from: the written action with the most dice, and nothing spent."""
    plan = Plan(spec, hero, allies, allies if crew is None else crew)
    if plan.crew and not spec.group:
        plan.other_spec = replace(spec, group=True)
    plan.work_out()
    return plan
