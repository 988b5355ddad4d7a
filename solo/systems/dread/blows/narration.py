"""An exchange in words: what is at stake before it, and its arithmetic after."""

from collections.abc import Sequence

from solo.rules.events import Event, Tone
from solo.rules.odds import percent
from solo.systems.dread.blows.arithmetic import Forecast, Landing, chance_landed_by, chance_of_wound, pull
from solo.systems.dread.blows.stroke import Stroke
from solo.systems.dread.explain import hits_words, throw_lines
from solo.systems.dread.pool import Thrown
from solo.systems.dread.wounds import limits_line, wounds_for
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_CLOSE = _("At arm's reach there is no minimum: whoever has more hits lands, and a tie is nobody.")
_DISTANT = _("From a distance it takes 3 hits to land, and more than any defense.")
_DOUBLED = _("Five hits before any reroll double the wounds.")
DAMAGE_RULE = _("Damage is the winner's hits × multiplier, less the loser's hits × multiplier, less armor.")
DEFENSE_RULES: dict[str, Words] = {
    "block": _("A block with more hits than the attack strikes back."),
    "dodge": _("A dodge with as many hits as the attack avoids it, and never strikes back."),
    "take": _("With no defense, nothing is taken off the attack."),
}


def reach_rule(attack: Stroke) -> Words:
    return _DISTANT if attack.distant else _CLOSE


def armed_with(stroke: Stroke) -> Words:
    return joined([stroke.weapon.label, f"×{stroke.force.multiplier}"], " ")


def summary(stroke: Stroke) -> Words:
    return joined([stroke.pool, armed_with(stroke)]) if stroke.force.harms else stroke.pool


def announce(attack: Stroke, victim: str) -> Words:
    name, weapon = attack.sheet.name, armed_with(attack)
    if attack.kind == "shot":
        return _("{name} shoots at {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)
    if attack.kind == "throw":
        return _("{name} throws a weapon at {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)
    return _("{name} attacks {victim} ({weapon}).", name=name, victim=victim, weapon=weapon)


def defense_label(defense: Stroke) -> Words:
    if defense.kind == "block":
        return _("Return fire") if defense.fires else _("Block")
    return _("Dodge") if defense.kind == "dodge" else _("No defense")


def risk_line(landings: Forecast, by: str, victim: str) -> Words:
    if not chance_of_wound(landings, by, "bruised"):
        return _("{victim}: no risk", victim=victim)
    return _(
        "{victim}: {wounded} to be wounded, {maimed} to be maimed",
        victim=victim,
        wounded=percent(chance_of_wound(landings, by, "bruised")),
        maimed=percent(chance_of_wound(landings, by, "maimed")),
    )


def risk_lines(landings: Forecast, attack: Stroke, defense: Stroke) -> list[Words]:
    lines = [risk_line(landings, "attacker", defense.sheet.name)]
    if chance_landed_by(landings, "defender"):
        lines.append(risk_line(landings, "defender", attack.sheet.name))
    return lines


def miss_event(attack: Stroke, thrown: Thrown, defense: Stroke, answer: Thrown) -> Event:
    if attack.distant and thrown.hits < attack.force.needs:
        words = _("A miss: {hits}, and from a distance it takes 3.", hits=hits_words(thrown.hits))
    elif defense.kind == "take":
        words = _("A miss: no hits.")
    else:
        words = _("Nobody lands: {hits} to {answer}.", hits=thrown.hits, answer=answer.hits)
    why = [*_both_throws((thrown, answer)), reach_rule(attack), DEFENSE_RULES[defense.kind]]
    return Event("rule", words, "dread.blows", "neutral", why=why, facts={"damage": 0})


def landing_event(
    landing: Landing, winner: Stroke, thrown: Thrown, loser: Stroke, answer: Thrown, tone: Tone
) -> Event:
    terms: list[Words] = [f"{thrown.hits} × {winner.force.multiplier}"]
    if answer.hits:
        terms.append(f"{answer.hits} × {loser.force.multiplier}")
    if loser.force.armor:
        terms.append(_("{armor} armor", armor=loser.force.armor))
    working, name = joined(terms, " − "), winner.sheet.name
    if not landing.damage:
        words = _("{name} connects, but {working} leaves no damage.", name=name, working=working)
    elif landing.by == "defender":
        words = _(
            "{name} strikes back: {working} = {damage} damage.",
            name=name,
            working=working,
            damage=landing.damage,
        )
    else:
        words = _(
            "{name} lands it: {working} = {damage} damage.", name=name, working=working, damage=landing.damage
        )
    why = [
        *_both_throws((thrown, answer) if landing.by == "attacker" else (answer, thrown)),
        reach_rule(winner),
        DAMAGE_RULE,
        *_consequences(landing, winner, loser),
    ]
    return Event(
        "rule", words, "dread.blows", tone, why=why, facts={"who": loser.sheet.id, "damage": landing.damage}
    )


def _both_throws(throws: Sequence[Thrown]) -> list[Words]:
    return [
        _("{name}: {working}", name=thrown.pool.sheet.name, working=joined(throw_lines(thrown), " "))
        for thrown in throws
        if thrown.first
    ]


def _consequences(landing: Landing, winner: Stroke, loser: Stroke) -> list[Words]:
    lines: list[Words] = []
    if winner.manner.point_blank and (raised := winner.weapon.point_blank_multiplier):
        lines.append(_("At point blank a shotgun's multiplier is {raised}.", raised=raised))
    if winner.manner.dangerous:
        lines.append(_("A dangerous situation adds 1 to the multiplier, and its wound costs 1 self-control."))
    if landing.damage:
        lines.append(limits_line(landing.damage, loser.force.fortitude))
        if winner.manner.pulled:
            lighter = pull(wounds_for(landing.damage, loser.force.fortitude))
            lines.append(_("The blow is pulled, which leaves {wounds}.", wounds=lighter.words))
    if landing.doubled:
        lines.append(_DOUBLED)
    if winner.manner.knockout:
        lines.append(_("A surprise blow to the head knocks out if it injures or maims."))
    return lines
