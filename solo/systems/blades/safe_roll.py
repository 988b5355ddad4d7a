"""A roll with no position and no consequence, and the dice that the player may add to it."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event, Tone
from solo.rules.homebrew.abilities import ReadyAbility, ability_option, can_pay
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import MOST_DICE, Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, before_roll
from solo.systems.blades.boosts import may_have_boosts, offered, pay_for, standing, stress_price
from solo.systems.blades.dice import TONES, TYPICAL_SCORE, dice_words, marked_dice, score, throw_for
from solo.systems.blades.explain import explain_dice, explain_odds, explain_reading
from solo.systems.blades.gives import occasions_of, shifts_of
from solo.systems.blades.odds import odds_of
from solo.systems.blades.options import PUSH_FOR_A_DIE, STILL_NO_DICE
from solo.systems.blades.plan import PUSH_DIE, shifted
from solo.systems.blades.roll_spec import Shift
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import push_remark
from solo.systems.blades.stress import LAST_STRESS, PUSH_COST, PUSH_PRICE, change_stress
from solo.words import Words, catalog

_ = catalog(__name__)

_FRIEND = "friend"
_ADDS_STRESS = _("it adds stress to a roll that is meant to clear it")


class SafeRoll(Struct):
    """A fortune or downtime roll. All that the player decides is which dice to add."""

    title: Words
    rule: str
    dice: int
    source: Words
    """A sentence that says where the dice come from."""
    pushable: bool = True
    own_odds: Callable[[int, int], Odds] | None = None
    """The odds for a pool and the stress that it costs, where they are not those of the usual four outcomes."""
    sheds_stress: bool = False
    friend: str = ""
    """Who could help."""
    standing: Sequence[ReadyAbility] = ()
    offered: Sequence[ReadyAbility] = ()
    taken: frozenset[str] = frozenset()
    """The ids of the options that are on."""
    faces: Sequence[int] = ()

    def add_boosts(self, table: Table[Scoundrel], occasions: tuple[str, ...], trait: str = "") -> None:
        if may_have_boosts(table.hero):
            occasions += occasions_of(trait) if trait else ()
            self.standing = standing(table, table.hero, occasions, ("dice",))
            self.offered = offered(table, occasions, ("dice",))

    @property
    def pushed(self) -> bool:
        return PUSH_DIE in self.taken

    @property
    def chosen(self) -> list[ReadyAbility]:
        return [ready for ready in self.offered if ready.id in self.taken]

    @property
    def shifts(self) -> tuple[Shift, ...]:
        helps = ((_("pushing"), PUSH_DIE), (self.friend, _FRIEND))
        abilities = shifts_of([*self.standing, *self.chosen], "dice")
        return (*abilities, *((cause, 1) for cause, option in helps if option in self.taken))

    @property
    def pool(self) -> int:
        return shifted(self.dice, self.shifts if self.taken or self.standing else (), 0, MOST_DICE)

    @property
    def stress(self) -> int:
        return PUSH_COST * self.pushed + stress_price(self.chosen)

    def toggled(self, option: str) -> "SafeRoll":
        return replace(self, taken=self.taken ^ {option})

    def odds(self) -> Odds:
        return self.own_odds(self.pool, self.stress) if self.own_odds else odds_of(self.pool)

    def stakes(self, hero: Scoundrel, *details: Words) -> Stakes:
        if self.pushed:
            details += (push_remark(hero.stress, PUSH_COST),)
        summary = _("{title}, {dice}", title=self.title, dice=dice_words(self.pool))
        return Stakes(summary, self.odds(), details)

    def throw(
        self, table: Table[Scoundrel], attempt: Attempt, stakes: Callable[[], Stakes]
    ) -> Procedure[int]:
        """Offers what could add a die, pays for it and returns the score."""
        while self.pushable or self.friend or self.offered or attempt.can_go_back:
            options = self._options(table)
            answer = yield from before_roll(
                attempt, self.rule, stakes, options, partial(self._advice, options)
            )
            if answer == ROLL.id:
                break
            self.taken ^= {answer}
        if self.taken:
            yield from change_stress(table, table.hero, PUSH_COST * self.pushed, "blades.push", PUSH_PRICE)
            table.hero.friend_busy |= _FRIEND in self.taken
            yield from pay_for(table, self.chosen)
        if attempt.forced:
            return TYPICAL_SCORE[attempt.forced]
        pool = self.pool
        self.faces = yield throw_for(pool, self.title)
        return score(pool, self.faces)

    def event(self, words: Words, outcome: str, meaning: Words, tone: Tone | None = None) -> Event:
        why = [self.source, *explain_dice(self.shifts, self.pool)]
        if self.faces:
            why.append(explain_reading(self.pool, self.faces))
        why += [meaning, *explain_odds(self.odds(), replace(self, taken=frozenset()).odds())]
        dice = marked_dice(self.pool, self.faces) if self.faces else []
        facts = {"outcome": outcome, "pool": self.pool}
        return Event("roll", words, self.rule, tone or TONES[outcome], dice, why, facts)

    def _options(self, table: Table[Scoundrel]) -> list[Option]:
        options = [
            ability_option(table, ready, ready.id in self.taken)
            for ready in self.offered
            if ready.id in self.taken or can_pay(table, [*self.chosen, ready])
        ]
        if self.friend:
            label, detail = _("{name} helps", name=self.friend), _("Once a downtime: +1d")
            options.append(
                Option(_FRIEND, label, detail, spends=True, price=_("their help for this downtime"))
            )
        if self.pushable:
            options.append(PUSH_FOR_A_DIE)
        return [self._priced(table.hero, option, len(options)) for option in options]

    def _priced(self, hero: Scoundrel, option: Option, among: int) -> Option:
        after, selected = self.toggled(option.id), option.id in self.taken
        can_succeed = not self.own_odds or self.odds().outcomes.successes
        option = replace(
            option, selected=selected, chance=(lambda: after.odds().success) if can_succeed else None
        )
        if not selected and after.pool == self.pool and among - len(self.taken) == 1:
            option.moot = STILL_NO_DICE
        if self.sheds_stress and after.stress != self.stress:
            option.futile = _ADDS_STRESS
        # A vice clears its stress too late to spare the trauma.
        if after.stress != self.stress and hero.stress + max(after.stress, self.stress) >= STRESS_BOXES:
            option.warning = LAST_STRESS
        return option

    def _advice(self, options: Sequence[Option]) -> str:
        """Takes what is free, if it betters the odds."""
        free = (o.id for o in options if not (o.selected or o.moot or o.spends))
        return next(
            (option for option in free if self.toggled(option).odds().success > self.odds().success), ROLL.id
        )
