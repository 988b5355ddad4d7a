"""Drills on what things cost: harm, stress and trauma."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, run_scripted, slips_from, unmarked, worked_solution
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt
from solo.systems.blades.consequence import HARM, Consequence
from solo.systems.blades.dice import dice_words
from solo.systems.blades.downtime import indulge
from solo.systems.blades.explain import explain_position
from solo.systems.blades.facing import lessen
from solo.systems.blades.health import harm_words, mark_harm
from solo.systems.blades.learning.practice import LOWER_COUNTS, sample_faces, table_for
from solo.systems.blades.plan import FOR_EFFECT, FOR_POSITION, PUSH_DIE, initial_plan
from solo.systems.blades.resistance import explain_attribute, resist
from solo.systems.blades.roll import close_roll, roll
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import FATAL, HARM_BOXES, LESSER, SEVERE, STRESS_BOXES, Harm, Scoundrel
from solo.systems.blades.terms import ACTIONS_OF, CONTROLLED, DESPERATE, position_label, trait_label
from solo.systems.blades.threat import Threat
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)

_TRADES = {
    FOR_EFFECT: _("You trade position for effect."),
    FOR_POSITION: _("You trade effect for position."),
}


def _harm(level: int) -> Words:
    return _("no harm") if level <= 0 else _("death") if level >= FATAL else harm_words(level, "")


def _stress(amount: int) -> Words:
    return _("you clear 1 stress") if amount < 0 else _("you take {amount} stress", amount=amount)


def _severity(random: Random) -> Quiz:
    position, resists = random.randint(CONTROLLED, DESPERATE), random.random() < 0.6
    trades = [FOR_EFFECT] * (position < DESPERATE) + [FOR_POSITION] * (position > CONTROLLED)
    trade = random.choice(trades)
    hero = Scoundrel(armor=1)
    table = table_for(hero)
    plan = initial_plan(RollSpec(position=position), hero, []).toggled(trade)
    threat = Threat(table, Consequence(HARM, None), plan.position(), "prowess", hero)
    _nothing, events = run_scripted(lessen(threat, []), answers=["armor"] * resists)
    situation = [
        _("The position is {position}.", position=position_label(position)),
        _TRADES[trade],
        _("You roll a 2, and the consequence is harm."),
        _("You mark a box of armor.") if resists else _("You accept it."),
        _("What do you suffer?"),
    ]
    rolled = plan.position()
    wrong = [(position - resists, _("What counts is the position after the trade."))]
    if resists:
        wrong.append((0, _("Armor takes one level off harm; it does not cancel it.")))
        wrong.append((rolled, _("Armor takes one level off harm.")))
    else:
        cause = _("A bad outcome hurts no more than a partial: the position sets the level.")
        wrong.append((rolled + 1, cause))
    solution = [explain_position(plan), *worked_solution(events)]
    return Quiz(joined(situation, " "), _harm(threat.size), slips_from(wrong, _harm), solution)


def _attribute(random: Random) -> Quiz:
    name = random.choice(list(ACTIONS_OF))
    dots = [random.randint(2, 3), *random.choices((0, 0, 1, 2), k=3)]
    random.shuffle(dots)
    hero = Scoundrel(actions=dict(zip(ACTIONS_OF[name], dots, strict=True)))
    actions = listed(joined([trait_label(action), rating], " ") for action, rating in hero.actions.items())
    question = _(
        "You have {actions}. How many dice do you roll to resist with {name}?",
        actions=actions,
        name=trait_label(name),
    )
    slips = [
        Slip(dice_words(sum(dots)), _("The dots are not added up: each action counts once.")),
        Slip(dice_words(max(dots)), _("It is not the best action, but how many have a dot.")),
        Slip(dice_words(len(dots)), _("An action with no dots does not count.")),
    ]
    return Quiz(question, dice_words(hero.rating(name)), slips, [explain_attribute(hero, name)])


def _resistance(random: Random) -> Quiz:
    pool, before = random.randint(0, 3), 2
    faces = sample_faces(random, pool)
    hero = Scoundrel(actions=dict.fromkeys(ACTIONS_OF["prowess"][:pool], 1), stress=before)
    _nothing, events = run_scripted(resist(table_for(hero), hero, "prowess"), faces)
    cost = hero.stress - before
    counted, other = (max(faces), min(faces)) if pool else (min(faces), max(faces))
    slips = [
        Slip(_stress(6 - other), _("The highest die counts.") if pool else LOWER_COUNTS),
        Slip(_stress(counted), _("The price is 6 minus the die, not the die itself.")),
        Slip(_stress(2), _("2 stress is the price of a push. Resisting costs 6 minus the die.")),
    ]
    if 6 in faces:
        slips.append(Slip(_stress(-1), _("Only a critical clears stress.")))
    question = _(
        "You resist with Prowess {pool}, and roll {faces}. What does it cost?", pool=pool, faces=joined(faces)
    )
    return Quiz(question, _stress(cost), slips, events[0].why[1:-1], unmarked(6, faces))


def _harm_row(random: Random) -> Quiz:
    level = random.randint(LESSER, SEVERE)
    marked = {row: random.choice((boxes - 1, boxes, boxes)) for row, boxes in HARM_BOXES.items()}
    hero = Scoundrel(harm=[Harm(row) for row, count in marked.items() for _box in range(count)])
    _nothing, events = run_scripted(mark_harm(table_for(hero), hero, Harm(level)))
    row = FATAL if hero.dead else hero.harm[-1].level
    question = _(
        "Boxes marked: {one} of level 1, {two} of level 2, {three} of level 3. "
        "You take level {level} harm. What does it become?",
        one=marked[1],
        two=marked[2],
        three=marked[3],
        level=level,
    )
    rows = _("There are two boxes of level 1, two of level 2 and one of level 3.")
    wrong = [(lower, _("That row is full, so the harm keeps moving up.")) for lower in range(level, row)]
    wrong.append((row + 1, _("Harm stops at the first row with a free box. Levels are never added up.")))
    return Quiz(question, _harm(row), slips_from(wrong, _harm), [rows, *worked_solution(events)])


def _track(stress: int, traumas: int) -> Words:
    if traumas:
        return _("a trauma, and {stress} stress", stress=stress)
    return _("{stress} stress, and no trauma", stress=stress)


def _trauma(random: Random) -> Quiz:
    before = random.randint(4, STRESS_BOXES - 1)
    hero = Scoundrel(stress=before)
    table = table_for(hero)
    result, events = run_scripted(roll(table, RollSpec(), Attempt(forced="success")), answers=[PUSH_DIE])
    _nothing, closing = run_scripted(close_roll(table, OpenRoll(result.outcome, True, result.notes)))
    total = before + 2
    slips = [Slip(_track(before + 1, 0), _("A push costs 2 stress."))]
    if hero.traumas:
        slips.append(Slip(_track(total, 0), _("Marking the ninth box is already a trauma.")))
        excess = total - STRESS_BOXES or STRESS_BOXES
        slips.append(Slip(_track(excess, 1), _("A trauma empties the track, and nothing carries over.")))
    else:
        slips.append(Slip(_track(0, 1), _("The track has nine boxes, and only the last is a trauma.")))
    question = _(
        "You have {stress} stress, push yourself, and roll a 6. Where does that leave you?", stress=before
    )
    changes = [event for event in (*events, *closing) if event.type == "change"]
    return Quiz(question, _track(hero.stress, len(hero.traumas)), slips, worked_solution(changes))


def _relief(stress: int, overindulged: bool) -> Words:
    if overindulged:
        return _("{stress} stress left, and you overindulge", stress=stress)
    return _("{stress} stress left", stress=stress)


def _vice(random: Random) -> Quiz:
    before, faces = random.randint(2, STRESS_BOXES - 2), random.sample(range(1, 7), 2)
    hero = Scoundrel(
        actions={action: 1 for group in ACTIONS_OF.values() for action in group[:2]}, stress=before
    )
    table = table_for(hero)
    _nothing, events = run_scripted(indulge(table, None), faces)
    overindulged = bool(table.world.last["overindulged"])

    def clearing(amount: int, cause: Words) -> Slip:
        return Slip(_relief(max(0, before - amount), amount > before), cause)

    slips = [
        clearing(sum(faces), _("Only the highest die clears stress. Dice are never added up.")),
        clearing(
            6 - max(faces), _("6 minus the die is the price of resisting. A vice clears the die itself.")
        ),
        Slip(
            _relief(hero.stress, not overindulged),
            _("You overindulge when the die is higher than your stress, and only then."),
        ),
    ]
    question = _(
        "With {stress} stress, you indulge your vice and roll {faces}. How do you end up?",
        stress=before,
        faces=joined(faces),
    )
    solution = [*events[0].why[1:-1], *(event.words for event in events)]
    return Quiz(question, _relief(hero.stress, overindulged), slips, solution, unmarked(6, faces))


DRILLS = (
    Drill("severity", _("How bad is the harm?"), "blades.position", _severity),
    Drill("attribute", _("How many dice to resist?"), "blades.resistance", _attribute),
    Drill("resistance", _("How much stress?"), "blades.resistance", _resistance),
    Drill("harm-row", _("Which row does the harm go in?"), "blades.harm", _harm_row),
    Drill("trauma", _("Is it a trauma?"), "blades.trauma", _trauma),
    Drill("vice", _("Indulging a vice"), "blades.downtime", _vice),
)
