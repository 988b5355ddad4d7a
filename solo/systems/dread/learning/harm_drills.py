"""Drills on wounds, blows and turns."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, practice_table, slips_from
from solo.rules.registry import get_system
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import land
from solo.systems.dread.combat.fight import WHO_GOES_NEXT, side_to_act
from solo.systems.dread.combat.rolls import AttackMode, attack_with, defenses
from solo.systems.dread.explain import hits_words
from solo.systems.dread.hazards import DAMAGE_PER_METRE
from solo.systems.dread.health import PENALTY_RULE, Wounds, limits_line, mark, wounds_for
from solo.systems.dread.learning.samples import sample_character, sample_throw, two_characters
from solo.systems.dread.sheet import BOXES
from solo.systems.dread.terms import LEVEL_NAMES, LEVELS
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def _wound(random: Random) -> Quiz:
    fortitude, penalty = random.randint(3, 8), random.randint(0, 2)
    damage = random.choice((fortitude, fortitude + 1, 2 * fortitude, 2 * fortitude + random.randint(1, 11)))
    wounds = wounds_for(damage, fortitude)
    wrong = [
        (
            wounds_for(damage, fortitude - penalty),
            _("The limits use Fortitude as written, whatever the wounds."),
        ),
        (wounds_for(damage + 1, fortitude), _("Damage equal to a limit is still within it.")),
        (Wounds("bruised", damage), _("Damage only picks the level; it is not a count of wounds.")),
        (Wounds("maimed", 1), _("Maiming takes more than twice Fortitude, and each 5 beyond adds a wound.")),
    ]
    slips = slips_from(wrong, lambda wounds: wounds.words)
    question = _(
        "Fortitude {fortitude} on the sheet, and a wound penalty of {penalty}. What does {damage} damage leave?",
        fortitude=fortitude,
        penalty=penalty,
        damage=damage,
    )
    return Quiz(question, wounds.words, slips, [limits_line(damage, fortitude)])


def _penalty(random: Random) -> Quiz:
    sheet = sample_character(random)
    sheet.bruised = random.randint(1, 3)
    sheet.injured = random.randint(0, 3)
    sheet.maimed = random.randint(0, 2)
    wrong = [
        (sheet.penalty + sheet.bruised, _("Bruises carry no penalty.")),
        (sheet.injured + sheet.maimed, _("A maimed wound counts 2.")),
        (min(1, sheet.injured) + 2 * min(1, sheet.maimed), _("Every wound counts, not every level.")),
    ]
    question = _(
        "Wounds: bruised {bruised}, injured {injured}, maimed {maimed}. How much does Agility lose?",
        **{level: sheet.wounds(level) for level in LEVELS},
    )
    working = f"{sheet.injured} × 1 + {sheet.maimed} × 2 = {sheet.penalty}"
    return Quiz(question, str(sheet.penalty), slips_from(wrong), [PENALTY_RULE, working])


def _overflow(random: Random) -> Quiz:
    sheet = sample_character(random)
    sheet.bruised, sheet.injured, sheet.maimed = (random.choice((2, BOXES, BOXES)) for _level in LEVELS)
    level = random.choice(LEVELS)
    question = _(
        "Wounds: bruised {bruised}, injured {injured}, maimed {maimed}. Now comes {wound}. What happens?",
        wound=Wounds(level, 1).words,
        **{name: sheet.wounds(name) for name in LEVELS},
    )

    def result(landing: str | None) -> Words:
        return _("It is marked as {level}", level=LEVEL_NAMES.label(landing)) if landing else _("Death")

    rule = _(
        "Each level has three boxes. A wound that finds its level full moves up, and past maimed is death."
    )
    slips = [
        Slip(result(level), _("That level has no box left.")),
        *(
            Slip(result(worse), _("A wound stops at the first level with a free box."))
            for worse in (*LEVELS, None)[LEVELS.index(level) + 1 :]
        ),
    ]
    return Quiz(question, result(mark(sheet, level)), slips, [rule])


def _damage(random: Random) -> Quiz:
    attacker, defender = two_characters(random)
    attacker.weapon, defender.weapon = random.choice(
        (("baton", "unarmed"), ("knife", "baton"), ("axe", "knife"))
    )
    defender.full_armor = random.choice((0, 0, 3))
    table = practice_table(get_system("dread"), attacker, defender)
    attack = attack_with(table, attacker, attacker.wielded, AttackMode())
    defense = defenses(table, defender, defender.wielded, attack, cover=False)[
        random.choice(("block", "dodge"))
    ]
    hits = random.randint(2, 4)
    thrown = sample_throw(random, attack.pool, hits)
    answer = sample_throw(random, defense.pool, random.randint(1, hits - 1))
    landing = land(attack.stats, thrown.score, defense.stats, answer.score)
    times, armor, guard = attack.stats.multiplier, defender.armor, defender.wielded
    wrong = [
        ((hits - answer.hits) * times - armor, _("Each side multiplies first; only then do you subtract.")),
        (hits * times - armor, _("A defense that loses still takes something off.")),
        (landing.raw_damage, _("Armor comes off the damage too.")),
        (
            hits * times - answer.hits * guard.multiplier - armor,
            _("A dodge is ×1, whatever the dodger holds."),
        ),
    ]
    slips = slips_from(wrong, lambda damage: str(max(0, damage)))
    question = _(
        "{attacker} ({weapon}) attacks. {defender} ({guard}, armor {armor}) answers: {defense}. "
        "The hits are {hits} to {fewer}. How much damage?",
        attacker=attacker.name,
        weapon=explain.armed_with(attack),
        defender=defender.name,
        guard=joined([guard.label, f"×{guard.multiplier}"], " "),
        armor=armor,
        defense=explain.defense_label(defense),
        hits=hits,
        fewer=answer.hits,
    )
    working = explain.landing_event(landing, attack, thrown, defense, answer, "neutral").words
    return Quiz(question, str(landing.damage), slips, [explain.DAMAGE_RULE, working])


def _who_lands(random: Random) -> Quiz:
    attacker, defender = two_characters(random)
    attacker.weapon = random.choice(("knife", "axe"))
    table = practice_table(get_system("dread"), attacker, defender)
    attack = attack_with(table, attacker, attacker.wielded, AttackMode())
    defense = defenses(table, defender, defender.wielded, attack, cover=False)[
        random.choice(("block", "dodge"))
    ]
    hits, answered = random.randint(1, 3), random.randint(0, 3)
    landing = land(attack.stats, (hits, False), defense.stats, (answered, False))
    names: dict[str, Words] = {"attacker": attacker.name, "defender": defender.name, "nobody": _("Nobody")}
    slips = [
        Slip(names["attacker"], _("Raw hits decide who lands, before any multiplier, and a tie is nobody.")),
        Slip(names["defender"], _("Only a block strikes back, and only with more hits than the attack.")),
        Slip(names["nobody"], _("At arm's reach one more hit is enough, for an attack or for a block.")),
    ]
    question = _(
        "{attacker} ({weapon}) attacks with {hits}. {defender}, unarmed, answers: {defense}, with {answered}. "
        "Who lands a blow?",
        attacker=attacker.name,
        weapon=explain.armed_with(attack),
        hits=hits_words(hits),
        defender=defender.name,
        defense=explain.defense_label(defense),
        answered=hits_words(answered),
    )
    solution = [explain.reach_rule(attack), explain.DEFENSE_RULES[defense.kind]]
    return Quiz(question, names[landing.by], slips, solution)


def _next_turn(random: Random) -> Quiz:
    friendly, succeeded = random.random() < 0.5, random.random() < 0.5
    sides = {True: _("Someone on your side"), False: _("One of the foes")}
    following = side_to_act(friendly, succeeded)
    slips = [
        Slip(sides[not following], _("The sides do not simply alternate, nor finish one after the other.")),
        Slip(_("Whoever has the highest Senses"), _("Senses only decide which side opens the round.")),
    ]
    question = _(
        "{who} shoots from a distance with {hits}, and nobody defends. Both sides have turns left. Who goes next?",
        who=sides[friendly],
        hits=hits_words(random.randint(3, 4) if succeeded else random.randint(1, 2)),
    )
    solution = [_("From a distance it takes 3 hits to land."), WHO_GOES_NEXT[succeeded]]
    return Quiz(question, sides[following], slips, solution)


def _fall(random: Random) -> Quiz:
    surface, metres = random.choice(list(DAMAGE_PER_METRE)), random.randint(2, 8)
    places = {"solid": _("concrete"), "cushioned": _("bushes"), "soft": _("a safety net")}
    damage = DAMAGE_PER_METRE[surface] * metres
    rates = _(
        "A metre is 3 damage on hard ground, 2 if something breaks the fall, and 1 if it is truly soft."
    )
    slips = [
        Slip(str(max(0, damage - 3)), _("Armor does not stop a fall.")),
        *(Slip(str(rate * metres), rates) for rate in DAMAGE_PER_METRE.values()),
    ]
    question = _(
        "In armor 3, you fall {metres} m onto {place}. How much damage?", metres=metres, place=places[surface]
    )
    return Quiz(question, str(damage), slips, [rates, f"{metres} × {DAMAGE_PER_METRE[surface]} = {damage}"])


DRILLS = (
    Drill("wound", _("From damage to a wound"), "dread.wounds", _wound),
    Drill("penalty", _("Wound penalties"), "dread.wounds", _penalty),
    Drill("overflow", _("When a level is full"), "dread.wounds", _overflow),
    Drill("fall", _("Falls"), "dread.hazards", _fall),
    Drill("who-lands", _("Who lands the blow"), "dread.defense", _who_lands),
    Drill("damage", _("The damage of a blow"), "dread.blows", _damage),
    Drill("next-turn", _("Who goes next"), "dread.turns", _next_turn),
)
