"""A blow in words: what is at stake before it, and its arithmetic after."""

from collections.abc import Sequence
from fractions import Fraction

from solo.rules.events import Event, Tone
from solo.rules.odds import percent
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN
from solo.systems.dread.combat.damage import Forecast, Landing, chance_landed_by, chance_of_wound, pull
from solo.systems.dread.combat.rolls import CombatRoll
from solo.systems.dread.dice import Thrown
from solo.systems.dread.explain import hits_words, throw_lines
from solo.systems.dread.health import DEAD, limits_line, wounds_for
from solo.words import Words, catalog, joined

_ = catalog(__name__)

AMMUNITION = _("ammunition")
_CLOSE = _("At arm's reach there is no minimum: whoever has more hits lands, and a tie is nobody.")
_DISTANT = _("From a distance it takes 3 hits to land, and more than any defense.")
_DOUBLED = _("Five hits before any reroll double the wounds.")
_LAST_SHOT = _("it spends your last shot")
DAMAGE_RULE = _("Damage is the winner's hits × multiplier, less the loser's hits × multiplier, less armor.")
DEFENSE_RULES: dict[str, Words] = {
    "block": _("A block with more hits than the attack strikes back."),
    "dodge": _("A dodge with as many hits as the attack avoids it, and never strikes back."),
    "take": _("With no defense, nothing is taken off the attack."),
}


def reach_rule(attack: CombatRoll) -> Words:
    return _DISTANT if attack.distant else _CLOSE


def special_rule(attack: CombatRoll) -> str:
    """The rule of an attack that is more than a plain blow."""
    if attack.mode.pulled or attack.mode.knockout:
        return "dread.special-blows"
    return "dread.shooting" if attack.kind in ("shot", "throw") else ""


def armed_with(roll: CombatRoll) -> Words:
    return joined([roll.weapon.label, f"×{roll.stats.multiplier}"], " ")


def summary(roll: CombatRoll) -> Words:
    """A roll in a few words: "Fortitude 5 + Brawl 2, knife ×4"."""
    return joined([roll.pool, armed_with(roll)]) if roll.stats.harms else roll.pool


def announce(attack: CombatRoll, victim: str) -> Words:
    name, weapon = attack.sheet.name, armed_with(attack)
    if attack.kind == "shot":
        return _("{name} shoots at {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)
    if attack.kind == "throw":
        return _("{name} throws a weapon at {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)
    return _("{name} attacks {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)


def defense_label(defense: CombatRoll) -> Words:
    if defense.kind == "block":
        return _("Return fire") if defense.fires else _("Block")
    return _("Dodge") if defense.kind == "dodge" else _("No defense")


def _risk_line(landings: Forecast, by: str, victim: str) -> Words:
    if not chance_of_wound(landings, by):
        return _("{victim}: no risk", victim=victim)
    parts = [
        _("{victim}: {wounded} to be wounded", victim=victim, wounded=percent(chance_of_wound(landings, by)))
    ]
    if maimed := chance_of_wound(landings, by, "maimed"):
        parts.append(_("{chance} to be maimed", chance=percent(maimed)))
    if death := chance_of_wound(landings, by, DEAD):
        parts.append(_("{chance} to die", chance=percent(death)))
    return joined(parts)


def knockout_line(landings: Forecast) -> Words:
    return _("{chance} to knock out", chance=percent(chance_of_wound(landings, "attacker", "injured")))


def danger(landings: Forecast, by: str, blow: CombatRoll, beyond: Fraction = Fraction(0)) -> Words:
    """The warning, if the foe's `blow` has a chance `beyond` this of killing the hero or knocking them out."""
    if chance_of_wound(landings, by, DEAD) > beyond:
        return MAY_KILL
    return MAY_PUT_DOWN if blow.mode.knockout and chance_of_wound(landings, by, "injured") > beyond else ""


def last_shot(roll: CombatRoll) -> Words:
    """The warning, if it empties a weapon that no fight leaves time to reload."""
    return _LAST_SHOT if roll.fires and roll.sheet.ammo == 1 and not roll.weapon.quick_reload else ""


def risk_lines(landings: Forecast, attack: CombatRoll, defense: CombatRoll) -> list[Words]:
    """The chances of a wound for the defender, and for the attacker if the defense can strike back."""
    lines = [_risk_line(landings, "attacker", defense.sheet.name)]
    if chance_landed_by(landings, "defender"):
        lines.append(_risk_line(landings, "defender", attack.sheet.name))
    return lines


def miss_event(attack: CombatRoll, thrown: Thrown, defense: CombatRoll, answer: Thrown) -> Event:
    if attack.distant and thrown.hits < attack.stats.needs:
        words = _("A miss: {hits}, and from a distance it takes 3.", hits=hits_words(thrown.hits))
    elif defense.kind == "take":
        words = _("A miss: no hits.")
    else:
        words = _("Nobody lands: {hits} to {answer}.", hits=thrown.hits, answer=answer.hits)
    why = [*_both_throws((thrown, answer)), reach_rule(attack), DEFENSE_RULES[defense.kind]]
    return Event("rule", words, "dread.blows", "neutral", why=why, facts={"damage": 0})


def landing_event(
    landing: Landing, winner: CombatRoll, thrown: Thrown, loser: CombatRoll, answer: Thrown, tone: Tone
) -> Event:
    working, name, damage = _working(winner, thrown, loser, answer), winner.sheet.name, landing.damage
    if not damage:
        words = _("{name} connects, but {working} leaves no damage.", name=name, working=working)
    elif landing.by == "defender":
        words = _(
            "{name} strikes back: {working} = {damage} damage.", name=name, working=working, damage=damage
        )
    else:
        words = _("{name} lands it: {working} = {damage} damage.", name=name, working=working, damage=damage)
    why = [
        *_both_throws((thrown, answer) if landing.by == "attacker" else (answer, thrown)),
        reach_rule(winner),
        DAMAGE_RULE,
        *_applied_rules(landing, winner, loser),
    ]
    return Event("rule", words, "dread.blows", tone, why=why, facts={"who": loser.sheet.id, "damage": damage})


def _working(winner: CombatRoll, thrown: Thrown, loser: CombatRoll, answer: Thrown) -> Words:
    """The sum that gives a blow's damage."""
    terms: list[Words] = [f"{thrown.hits} × {winner.stats.multiplier}"]
    if answer.hits:
        terms.append(f"− {answer.hits} × {loser.stats.multiplier}")
    for boost in winner.pool.boosts:
        if boost.damage:
            terms.append(f"{'+' if boost.damage > 0 else '−'} {abs(boost.damage)} ({boost.name})")
    if loser.stats.armor:
        terms += ["−", _("{armor} armor", armor=loser.stats.armor)]
    terms += [f"− {boost.absorb} ({boost.name})" for boost in loser.pool.boosts if boost.absorb]
    return joined(terms, " ")


def _both_throws(throws: Sequence[Thrown]) -> list[Words]:
    return [
        _("{name}: {working}", name=thrown.pool.sheet.name, working=joined(throw_lines(thrown), " "))
        for thrown in throws
        if thrown.first
    ]


def _applied_rules(landing: Landing, winner: CombatRoll, loser: CombatRoll) -> list[Words]:
    lines: list[Words] = []
    if winner.mode.point_blank and (raised := winner.weapon.point_blank_multiplier):
        lines.append(_("At point blank this weapon's multiplier is {raised}.", raised=raised))
    if winner.mode.dangerous:
        lines.append(_("A dangerous situation adds 1 to the multiplier, and its wound costs 1 self-control."))
    if landing.damage:
        lines.append(limits_line(landing.damage, loser.stats.fortitude))
        if winner.mode.pulled:
            lighter = pull(wounds_for(landing.damage, loser.stats.fortitude))
            lines.append(_("The blow is pulled, which leaves {wounds}.", wounds=lighter.words))
    if landing.doubled:
        lines.append(_DOUBLED)
    if winner.mode.knockout:
        lines.append(_("A surprise blow to the head knocks out if it injures or maims."))
    return lines
