"""The hero's answer to an attack within a fight."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles.abilities import ATTACKED
from solo.systems.chronicles.advice import Worth, is_worth_willpower
from solo.systems.chronicles.boosts import NOTHING, Offer, Spent, comparing, willpower_option
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.strike import GRAB, GUARDS, PLAIN, Strike, meets_defense
from solo.systems.chronicles.dice import EXCEPTIONAL
from solo.systems.chronicles.odds import OddsQuery, at_least
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "chronicles.defense"
REACTIONS: dict[str, tuple[Words, Words]] = {
    "defend": (_("Stand your ground"), ""),
    "dodge": (GUARDS["dodge"][0], _("Lose your action; roll twice Defense")),
    "prone": (_("Hit the floor"), _("Lose your action; shots −2, blows +2")),
    "no-defense": (_("Save your Defense"), _("Take this one unguarded")),
}
_ANSWERS = (*REACTIONS, "willpower")
_IN_DANGER, _SAFE = Worth(3), Worth(0.5)
_NO_SAFER = _("It would make you no safer from this attack")
_NOBODY_ELSE = _("No later attack this turn would be any weaker for it")


def react(
    hero: Combatant, attacker: Combatant, strike: Strike
) -> Procedure[tuple[Spent, Sequence[ReadyAbility]]]:
    """Asks what the hero does about an attack, and pays. Returns its `guard`, and the abilities that were on offer."""
    abilities, used = hero.optional(ATTACKED), NOTHING
    blow = cache(lambda guard: attacker.blow(hero, strike, guard, abilities))
    offer = Offer(
        hero.fight.table,
        lambda guard: blow(guard).stakes(),
        comparing(lambda guard: blow(guard).effect()),
        abilities=abilities,
        chance=lambda guard: 1 - blow(guard).chance(),
        damage=lambda guard: -blow(guard).mean_damage(),
        worth=lambda: _IN_DANGER if blow(NOTHING).warnings() else _SAFE,
    )
    question = partial(_question, hero, attacker, strike, offer, blow)
    while (reaction := (yield from ask(question(used)))) not in _ANSWERS:
        used ^= {reaction}
    guard = used | {reaction}
    yield from offer.pay(guard)
    if reaction in ("dodge", "prone"):
        state = hero.state
        hero.acted = hero.reacted = True
        state.dodging, state.prone, state.aim = reaction == "dodge", state.prone or reaction == "prone", 0
    return guard, abilities


def _question(
    hero: Combatant,
    attacker: Combatant,
    strike: Strike,
    offer: Offer,
    guarded: Callable[[Spent], Blow],
    used: Spent,
) -> Question:
    """Abilities are put on and taken off, and any other option is the answer."""
    state, sheet = hero.state, hero.sheet
    defends = meets_defense(attacker, hero, strike)
    free = not (hero.acted or state.surprised or state.grappling or state.pinning or "stunned" in state.tilts)

    def blow(reaction: str) -> Blow:
        return guarded(used | {reaction})

    def safety(reaction: str) -> Fraction:
        return 1 - blow(reaction).chance()

    def unless_safer(reaction: str) -> Words:
        helps = not harmless and _is_safer(blow(reaction).action.odds_query(), plain.action.odds_query())
        return "" if helps else _NO_SAFER

    def option(reaction: str, moot: Words = "") -> Option:
        minor = reaction == "no-defense"
        return Option(reaction, *REACTIONS[reaction], partial(safety, reaction), minor=minor, moot=moot)

    plain, options = guarded(used), [option("defend")]
    harmless = plain.is_harmless
    can_spend = defends and sheet.willpower and not offer.takes_willpower(used)
    futile = not can_spend or harmless or blow("willpower").action.effect() == plain.action.effect()
    if can_spend:
        options.append(willpower_option(sheet, GUARDS["willpower"], partial(safety, "willpower"), futile))
    if defends and free and not state.dodging:
        options.append(option("dodge", unless_safer("dodge")))
    if free and not state.prone and strike.is_ranged(attacker):
        options.append(option("prone", unless_safer("prone")))
    if defends and hero.defense() > 0 and len(hero.enemies()) > 1:
        options.append(option("no-defense", "" if _needs_defense_later(hero, attacker) else _NOBODY_ELSE))
    options += offer.ability_options(used)

    def advice() -> str:
        if ability := offer.advised(options, used):
            return ability
        gain = 0 if futile else float(safety("willpower") - safety("defend"))
        # The danger is slow to work out, and seldom decides.
        is_worth_it = is_worth_willpower(sheet, _IN_DANGER.success * gain) and is_worth_willpower(
            sheet, offer.worth().success * gain
        )
        return "willpower" if is_worth_it else "defend"

    words = (
        _("{name} grabs at you.", name=attacker.name)
        if strike.manner == "grab"
        else _("{name} attacks you.", name=attacker.name)
    )
    return Question(RULE, words, options, "defend", plain.stakes, advice)


@lru_cache(maxsize=1024)
def _is_safer(guarded: OddsQuery, plain: OddsQuery) -> bool:
    """Whether a guard makes a hit, or a hit of any one size, less likely."""
    return any(at_least(guarded, size) < at_least(plain, size) for size in range(1, EXCEPTIONAL + 1))


def _needs_defense_later(hero: Combatant, attacker: Combatant) -> bool:
    """Whether a foe who has yet to act this turn could have more dice for the Defense that is used up now."""
    later = [foe for foe in hero.enemies() if foe is not attacker and not (foe.acted or foe.state.surprised)]
    return any(
        meets_defense(foe, hero, strike)
        and (hero.state.dodging or foe.blow(hero, strike).action.side.pool().size + len(later) >= 1)
        for foe in later
        for strike in ((PLAIN, GRAB) if foe.sheet.grapples else (PLAIN,))
    )
