"""An action roll as it stands before the throw: its dice, position and effect, and where each comes from."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.odds import Odds
from solo.rules.procedure import MOST_DICE
from solo.systems.blades.dice import odds_of
from solo.systems.blades.roll_spec import RollSpec, Shift
from solo.systems.blades.sheet import LESSER, MODERATE, Scoundrel
from solo.systems.blades.teamwork import volunteers
from solo.systems.blades.terms import ATTRIBUTE_OF, CONTROLLED, DESPERATE, EXTREME, RISKY, STANDARD, ZERO
from solo.words import catalog

_ = catalog(__name__)

PUSH_DIE, PUSH_EFFECT, PUSH_ACT = "push-die", "push-effect", "push-act"
PUSHES = frozenset((PUSH_DIE, PUSH_EFFECT, PUSH_ACT))
BARGAIN = "bargain"
ASSIST = "assist"
FOR_EFFECT, FOR_POSITION = "trade-for-effect", "trade-for-position"
_SWITCHES = {option: frozenset((option,)) for option in (*PUSHES, BARGAIN, FOR_EFFECT, FOR_POSITION)}

_CIRCUMSTANCES = _("circumstances")
_EARLIER = _("an earlier consequence")
_PUSH = _("pushing")
_BARGAIN = _("the devil's bargain")
_HELP = _("an ally's help")
_TRADE = _("the trade")
_SETUP = _("the setup")
_LESSER_HARM = _("level 1 harm")
_MODERATE_HARM = _("level 2 harm")


def shifted(value: int, shifts: list[Shift], low: int, high: int) -> int:
    for _cause, amount in shifts:
        value += amount
    return low if value < low else high if value > high else value


class Plan(Struct):
    """It reads the sheets as they are, so ask it for its numbers before the roll changes them."""

    action: RollSpec
    hero: Scoundrel
    allies: list[Scoundrel]
    """Those at hand, who may assist or join a group action."""
    trait: str = ""
    taken: frozenset[str] = frozenset()
    helper: Scoundrel | None = None
    opening_position: int = RISKY
    """Before any trade."""
    factored_effect: int = STANDARD
    """Before any effort."""

    def use(self, trait: str) -> None:
        self.trait = trait
        self.factored_effect = shifted(self.action.effect, self.effect_factors(), ZERO, EXTREME)

    def toggle(self, option: str) -> None:
        if option in _SWITCHES:
            self.taken ^= _SWITCHES[option]
        elif option in ATTRIBUTE_OF:
            self.use(option)
        else:
            self.helper = None if self.helper else self.helpers()[option]

    def toggled(self, option: str) -> "Plan":
        other = replace(self)
        other.toggle(option)
        return other

    def unaided(self) -> "Plan":
        return replace(self, taken=frozenset(), helper=None)

    def traits(self) -> tuple[str, ...]:
        written = self.action.traits
        directs = self.action.group and written and any(ally.is_cohort for ally in self.allies)
        return (*written, "command") if directs and "command" not in written else written

    def helpers(self) -> dict[str, Scoundrel]:
        """By option id. A helper steps out of a group action, which needs someone else left in it."""
        if self.action.group and len(self.allies) < 2:
            return {}
        return volunteers(ASSIST, self.allies)

    def team(self) -> list[Scoundrel]:
        """Those who roll after the hero."""
        return [ally for ally in self.allies if ally is not self.helper] if self.action.group else []

    def can_act(self) -> bool:
        return not self.hero.incapacitated or PUSH_ACT in self.taken or self.helper is not None

    def trait_of(self, roller: Scoundrel) -> str:
        """The others keep to the written action while the hero directs a cohort."""
        if roller is self.hero or not self.trait or self.trait in self.action.traits:
            return self.trait
        return self.action.traits[0]

    def rating(self, roller: Scoundrel) -> int:
        return roller.rating(self.trait_of(roller)) if self.trait or roller.is_cohort else self.action.number

    def dice_shifts(self, roller: Scoundrel) -> list[Shift]:
        shifts: list[Shift] = []
        if roller.harm and roller.hindered(MODERATE, ATTRIBUTE_OF.get(self.trait_of(roller), "")):
            shifts.append((_MODERATE_HARM, -1))
        if roller is not self.hero:
            return shifts
        if self.action.bonus:
            shifts.append((_CIRCUMSTANCES, self.action.bonus))
        if PUSH_DIE in self.taken:
            shifts.append((_PUSH, 1))
        if BARGAIN in self.taken:
            shifts.append((_BARGAIN, 1))
        if self.helper:
            shifts.append((_HELP, 1))
        return shifts

    def pool(self, roller: Scoundrel) -> int:
        return shifted(self.rating(roller), self.dice_shifts(roller), 0, MOST_DICE)

    def odds(self) -> Odds:
        return odds_of(*map(self.pool, (self.hero, *self.team())))

    def position_shifts(self) -> list[Shift]:
        shifts = [*self.action.position_shifts]
        if self.hero.worse_position:
            shifts.append((_EARLIER, self.hero.worse_position))
        if self.hero.setup == "position":
            shifts.append((_SETUP, -1))
        return shifts

    def trade(self) -> int:
        return (FOR_EFFECT in self.taken) - (FOR_POSITION in self.taken)

    def position(self) -> int:
        return self.opening_position + self.trade()

    def effect_factors(self) -> list[Shift]:
        shifts = [*self.action.effect_shifts]
        if self.hero.harm and self.hero.hindered(LESSER, ATTRIBUTE_OF.get(self.trait, "")):
            shifts.append((_LESSER_HARM, -1))
        if self.hero.reduced_effect:
            shifts.append((_EARLIER, -self.hero.reduced_effect))
        return shifts

    def effect_efforts(self) -> list[Shift]:
        """They count after the factors have stopped at zero, so that each always lifts a hopeless action."""
        shifts: list[Shift] = []
        if self.hero.setup == "effect":
            shifts.append((_SETUP, 1))
        if self.taken:
            if PUSH_EFFECT in self.taken:
                shifts.append((_PUSH, 1))
            if trade := self.trade():
                shifts.append((_TRADE, trade))
        return shifts

    def effect(self) -> int:
        if not self.taken and not self.hero.setup:
            return self.factored_effect
        return shifted(self.factored_effect, self.effect_efforts(), ZERO, EXTREME)


def draft(action: RollSpec, hero: Scoundrel, allies: list[Scoundrel]) -> Plan:
    """Starts from the written action with the most dice, and nothing spent."""
    plan = Plan(action, hero, allies)
    plan.opening_position = shifted(action.position, plan.position_shifts(), CONTROLLED, DESPERATE)
    if len(action.traits) > 1:
        plan.use(max(action.traits, key=lambda trait: plan.toggled(trait).pool(hero)))
    else:
        plan.use(action.traits[0] if action.traits else "")
    return plan
