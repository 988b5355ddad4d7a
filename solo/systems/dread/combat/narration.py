"""A blow as a story tells it: a sentence, and one dim line of arithmetic."""

from pathlib import Path

from solo.rules.combat.narration import Narrator, Telling
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.dread.combat.exchange import RULE, Exchange
from solo.systems.dread.combat.rolls import CombatRoll
from solo.systems.dread.explain import hits_words
from solo.systems.dread.health import DEAD, harm_tone, is_with_hero
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import LEVEL_NAMES
from solo.words import Words, catalog, joined

_ = catalog(__name__)

NARRATOR = Narrator(Path(__file__).parent.parent / "data/narration.yaml")

_STATES = ("prone", "self_control", "dead", "unconscious")
"""The facts of the events that stay in sight, since the next decision may hang on them."""
_SPENDING = ("ability", "trait", "item", "clock")
"""Those of an ability's use and its cost."""


def tell_blow(
    table: Table[Survivor], telling: Telling, done: Exchange, turn_spent: bool = False
) -> Procedure[None]:
    """Tells of an exchange whose events were held. `turn_spent` is why the defender made no defense."""
    if not table.narrating:
        return
    victim = (done.attack if done.landing.by == "defender" else done.defense).sheet
    tone = harm_tone(table, victim) if done.landing.severity else "neutral"
    shown = (*_SPENDING, *_STATES) if is_with_hero(table, victim) or not victim.down else _SPENDING
    for event in telling.tell(
        joined(_sentences(table, done), " "), _working(table, done, turn_spent), RULE, tone
    ):
        if isinstance(event, Event) and any(fact in (event.facts or ()) for fact in shown):
            event.brief = None
        yield event


def _sentences(table: Table[Survivor], done: Exchange) -> list[Words]:
    attack, defense, landing = done.attack, done.defense, done.landing
    if landing.by == "nobody":
        return [_miss(table, done)]
    winner, loser = (attack, defense) if landing.by == "attacker" else (defense, attack)
    striker, victim = winner.sheet, loser.sheet
    sentences = [NARRATOR.line(table, "counter", striker, victim)] if winner is defense else []
    moment = "attack" if _is_usual(winner) else "makeshift attack"
    sentences.append(NARRATOR.line(table, moment, striker, victim, _kind(winner)))
    if not landing.severity:
        stopped_by = "armor" if loser.stats.armor and landing.raw_damage and not landing.damage else "any"
        return [*sentences, NARRATOR.line(table, "unhurt", victim, striker, stopped_by)]
    if not victim.down:
        return [*sentences, NARRATOR.line(table, "hurt", victim, striker, landing.severity)]
    if victim.minutes_unconscious:
        return [*sentences, NARRATOR.line(table, "knocked out", victim, striker)]
    return [*sentences, NARRATOR.line(table, "fall", victim, striker, DEAD if victim.dead else "any")]


def _miss(table: Table[Survivor], done: Exchange) -> Words:
    attack, defense = done.attack, done.defense
    was_stopped = done.attack_hits >= attack.stats.needs and not defense.fires
    kind = defense.kind if was_stopped and not attack.distant else _kind(attack)
    moment = "miss" if _is_usual(attack) else "makeshift miss"
    return NARRATOR.line(table, moment, attack.sheet, defense.sheet, kind)


def _is_usual(roll: CombatRoll) -> bool:
    """Whether the weapon is used as meant, so that its owner's own `lines` fit."""
    return roll.weapon == roll.sheet.wielded and roll.kind != "throw"


def _kind(roll: CombatRoll) -> str:
    return "throw" if roll.kind == "throw" else roll.weapon.style


def _working(table: Table[Survivor], done: Exchange, turn_spent: bool) -> Words:
    """It opens with the hits of the dice beside it: the hero's, if they defended, or else the attacker's."""
    landing = done.landing
    if done.defense.kind != "take":
        scores = (done.attack_hits, done.defense_hits)
        shown, answer = reversed(scores) if done.defense.sheet is table.hero else scores
        hits: Words = _("{hits} to {answer}", hits=hits_words(shown), answer=answer)
    elif turn_spent and landing.by != "nobody":
        hits = _("{hits}, no turn to defend", hits=hits_words(done.attack_hits))
    else:
        hits = hits_words(done.attack_hits)
    return joined([hits, _("a miss") if landing.by == "nobody" else _result(done)], " · ")


def _result(done: Exchange) -> Words:
    landing = done.landing
    victim = (done.attack if landing.by == "defender" else done.defense).sheet
    if not landing.severity:
        wound: Words = _("no wound")
    elif victim.dead:
        wound = _("fatal")
    elif victim.minutes_unconscious:
        wound = _("knocked out")
    else:
        times = [f"×{landing.wounds.count}"] if landing.wounds.count > 1 else []
        wound = joined([LEVEL_NAMES.label(landing.severity), *times], " ")
    return _("{damage} damage, {wound}", damage=landing.damage, wound=wound)
