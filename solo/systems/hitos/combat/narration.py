"""Tells a blow, a fall or a flight in a sentence, and sums a blow up in one line."""

from pathlib import Path

from solo.rules.combat.narration import Narrator
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.hitos.resistance import state_words
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import OUTCOME_NAMES
from solo.systems.hitos.weapons import Weapon
from solo.words import Words, catalog, joined

_ = catalog(__name__)

NARRATOR = Narrator(Path(__file__).parent.parent / "data" / "narration.yaml")
_ITEM_KINDS = dict.fromkeys(("", "m", "C"), "light")
"""A weak item is still no fist and no rat."""


def narrate(
    table: Table[Character], moment: str, who: Character, foe: Character, rule: str
) -> Procedure[None]:
    if table.narrating:
        yield Event("narration", NARRATOR.line(table, moment, who, foe), rule)


def blow_sentence(
    table: Table[Character], attacker: Character, target: Character, weapon: Weapon, damage: int | None
) -> Words:
    """Tells of an attack that has been played. `damage` is None for a miss."""
    if weapon.ranged:
        kind = "firearm" if len(weapon.dice) < 3 else "heavy"
    else:
        kind = _ITEM_KINDS.get(weapon.dice, "melee") if weapon.name else weapon.id
    if damage is None:
        return NARRATOR.line(table, "miss", attacker, target, kind)
    if not damage:
        return NARRATOR.line(table, "unharmed", target, attacker)
    landed = NARRATOR.line(table, "attack", attacker, target, kind)
    if target.down:
        return landed
    return joined((landed, NARRATOR.line(table, "hurt", target, attacker, target.state)), " ")


def massive_test_summary(test: Event, difficulty: int) -> Words:
    """The Stamina test that a heavy blow called for, short enough for one line."""
    facts = test.facts or {}
    return _(
        "Massive damage test: {total} against {difficulty} · {outcome}",
        total=facts["total"],
        difficulty=difficulty,
        outcome=OUTCOME_NAMES.label(str(facts["outcome"])),
    )


def damage_summary(target: Character, damage: int, collapsed: bool) -> Words:
    """What a hit came to. `collapsed` is for a target who fell to massive damage."""
    if not damage:
        return _("armor stops it")
    if collapsed:
        return _("{damage} damage, massive: down", damage=damage)
    return _(
        "{damage} damage, {state}", damage=damage, state=_("down") if target.down else state_words(target)
    )
