"""Drills on wounds, blows and turns."""

from random import Random

from msgspec import structs

from solo.rules.learning import Drill, Quiz, Slip
from solo.systems.dread.blows import narration
from solo.systems.dread.blows.arithmetic import land
from solo.systems.dread.blows.exchange import score_of
from solo.systems.dread.blows.stroke import Manner, attack_with, defenses
from solo.systems.dread.explain import hits_words
from solo.systems.dread.fight.rounds import HANDING_OVER, side_to_act
from solo.systems.dread.hazards import DAMAGE_PER_METRE
from solo.systems.dread.learning.practice import someone, throw_of, two_people
from solo.systems.dread.sheet import BOXES, LEVEL_NAMES, LEVELS
from solo.systems.dread.wounds import PENALTY_RULE, Wounds, limits_line, mark, wounds_for
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def _wound(random: Random) -> Quiz:
    fortitude, penalty = random.randint(3, 8), random.randint(0, 2)
    damage = random.choice((fortitude, fortitude + 1, 2 * fortitude, 2 * fortitude + random.randint(1, 11)))
    wounds = wounds_for(damage, fortitude)
    slips = [
        Slip(
            wounds_for(damage, fortitude - penalty).words,
            _("The limits use Fortitude as written, whatever the wounds."),
        ),
        Slip(wounds_for(damage + 1, fortitude).words, _("Damage equal to a limit is still within it.")),
        Slip(Wounds("bruised", damage).words, _("Damage only picks the level; it is not a count of wounds.")),
        Slip(
            Wounds("maimed", 1).words,
            _("Maiming takes more than twice Fortitude, and each 5 beyond adds a wound."),
        ),
    ]
    question = _(
        "Fortitude {fortitude} on the sheet, and a wound penalty of {penalty}. What does {damage} damage leave?",
        fortitude=fortitude,
        penalty=penalty,
        damage=damage,
    )
    return Quiz(question, wounds.words, slips, [limits_line(damage, fortitude)])


def _penalty(random: Random) -> Quiz:
    sheet = someone(random)
    sheet.bruised, sheet.injured, sheet.maimed = (
        random.randint(1, 3),
        random.randint(0, 3),
        random.randint(0, 2),
    )
    slips = [
        Slip(str(sheet.penalty + sheet.bruised), _("Bruises carry no penalty.")),
        Slip(str(sheet.injured + sheet.maimed), _("A maimed wound counts 2.")),
        Slip(
            str(min(1, sheet.injured) + 2 * min(1, sheet.maimed)), _("Every wound counts, not every level.")
        ),
    ]
    question = _(
        "Wounds: bruised {bruised}, injured {injured}, maimed {maimed}. How much does Agility lose?",
        **{level: sheet.wounds(level) for level in LEVELS},
    )
    working = f"{sheet.injured} × 1 + {sheet.maimed} × 2 = {sheet.penalty}"
    return Quiz(question, str(sheet.penalty), slips, [PENALTY_RULE, working])


def _overflow(random: Random) -> Quiz:
    sheet = someone(random)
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
    attacker, defender = two_people(random)
    attacker.weapon, defender.weapon = random.choice(
        (("baton", "unarmed"), ("knife", "baton"), ("axe", "knife"))
    )
    defender.full_armor = random.choice((0, 0, 3))
    attack = attack_with(attacker, attacker.arms, Manner())
    defense = defenses(defender, defender.arms, attack, cover=False)[random.choice(("block", "dodge"))]
    hits = random.randint(2, 4)
    thrown, answer = (
        throw_of(random, attack.pool, hits),
        throw_of(random, defense.pool, random.randint(1, hits - 1)),
    )
    landing = land(attack.force, score_of(thrown), defense.force, score_of(answer))
    unarmored = land(
        attack.force, score_of(thrown), structs.replace(defense.force, armor=0), score_of(answer)
    )
    times, armor = attack.force.multiplier, defender.armor
    slips = [
        Slip(
            str(max(0, (hits - answer.hits) * times - armor)),
            _("Each side multiplies first; only then do you subtract."),
        ),
        Slip(str(max(0, hits * times - armor)), _("A defense that loses still takes something off.")),
        Slip(str(unarmored.damage), _("Armor comes off the damage too.")),
        Slip(
            str(max(0, hits * times - answer.hits * defender.arms.multiplier - armor)),
            _("A dodge is ×1, whatever the dodger holds."),
        ),
    ]
    question = _(
        "{attacker} ({weapon}) attacks. {defender} ({guard}, armor {armor}) answers: {defense}. "
        "The hits are {hits} to {fewer}. How much damage?",
        attacker=attacker.name,
        weapon=narration.armed_with(attack),
        defender=defender.name,
        guard=joined([defender.arms.label, f"×{defender.arms.multiplier}"], " "),
        armor=armor,
        defense=narration.defense_label(defense),
        hits=hits,
        fewer=answer.hits,
    )
    working = narration.landing_event(landing, attack, thrown, defense, answer, "neutral").words
    return Quiz(question, str(landing.damage), slips, [narration.DAMAGE_RULE, working])


def _who_lands(random: Random) -> Quiz:
    attacker, defender = two_people(random)
    attacker.weapon = random.choice(("knife", "axe"))
    attack = attack_with(attacker, attacker.arms, Manner())
    defense = defenses(defender, defender.arms, attack, cover=False)[random.choice(("block", "dodge"))]
    hits, answered = random.randint(1, 3), random.randint(0, 3)
    landing = land(attack.force, (hits, False), defense.force, (answered, False))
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
        weapon=narration.armed_with(attack),
        hits=hits_words(hits),
        defender=defender.name,
        defense=narration.defense_label(defense),
        answered=hits_words(answered),
    )
    return Quiz(
        question,
        names[landing.by],
        slips,
        [narration.reach_rule(attack), narration.DEFENSE_RULES[defense.kind]],
    )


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
    return Quiz(
        question,
        sides[following],
        slips,
        [_("From a distance it takes 3 hits to land."), HANDING_OVER[succeeded]],
    )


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


HARM_DRILLS = (
    Drill("wound", _("From damage to a wound"), "dread.wounds", _wound),
    Drill("penalty", _("Wound penalties"), "dread.wounds", _penalty),
    Drill("overflow", _("When a level is full"), "dread.wounds", _overflow),
    Drill("fall", _("Falls"), "dread.hazards", _fall),
    Drill("who-lands", _("Who lands the blow"), "dread.defense", _who_lands),
    Drill("damage", _("The damage of a blow"), "dread.blows", _damage),
    Drill("next-turn", _("Who goes next"), "dread.turns", _next_turn),
)
