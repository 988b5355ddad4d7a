"""Drills on building and reading a roll."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, run_scripted, unmarked, worked_solution
from solo.rules.verbs import Attempt, EntrySummary
from solo.systems.blades.dice import OUTCOME_OF, VERDICTS, dice_words, score
from solo.systems.blades.explain import (
    BEST_COUNTS,
    MEANINGS,
    TICKS_BY_EFFECT,
    explain_effect,
    explain_pool,
    explain_reading,
    explain_ticks,
)
from solo.systems.blades.learning.practice import LOWER_COUNTS, sample_faces, table_for
from solo.systems.blades.plan import ASSIST, PUSH_DIE, PUSH_EFFECT, initial_plan
from solo.systems.blades.roll import roll
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import LESSER, MODERATE, Harm, Scoundrel
from solo.systems.blades.terms import (
    ACTIONS_OF,
    BARGAIN,
    EXTREME,
    GREAT,
    LIMITED,
    TICKS,
    ZERO,
    clamp,
    effect_label,
    trait_label,
)
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_MISREADINGS = {
    "critical": _("A critical takes more than one 6, and at least two dice of your own."),
    "success": _("A full success is a single 6 on the die that counts. Dice are never added up."),
    "partial": _("A partial success is a 4 or a 5 on the die that counts, whatever the others show."),
    "failure": _("A bad outcome is a 1, 2 or 3 on the die that counts, whatever the others show."),
}
_SPENDING: dict[tuple[str, ...], Words] = {
    (PUSH_DIE,): _("You push for a die."),
    (BARGAIN,): _("You take a devil's bargain."),
    (PUSH_EFFECT,): _("You push for effect."),
    (PUSH_DIE, BARGAIN): _("You would like to push for a die and take a devil's bargain too."),
}


def _reading(question: Words, pool: int, faces: list[int], *slips: Slip) -> Quiz:
    outcome = OUTCOME_OF[score(pool, faces)]
    others = [Slip(VERDICTS[other], cause) for other, cause in _MISREADINGS.items()]
    solution = [explain_reading(pool, faces), MEANINGS[outcome]]
    return Quiz(question, VERDICTS[outcome], [*slips, *others], solution, unmarked(6, faces))


def _read_the_dice(random: Random) -> Quiz:
    pool = random.randint(2, 4)
    faces = sample_faces(random, pool)
    question = _(
        "You roll {dice} and get {faces}. What is the result?", dice=dice_words(pool), faces=joined(faces)
    )
    return _reading(question, pool, faces)


def _zero_dice(random: Random) -> Quiz:
    faces = [random.randint(1, 6), random.randint(4, 6)]
    random.shuffle(faces)
    question = _(
        "You have no dots in the action, and the dice show {faces}. What is the result?", faces=joined(faces)
    )
    as_two_dice = Slip(VERDICTS[OUTCOME_OF[score(2, faces)]], LOWER_COUNTS)
    return _reading(question, 0, faces, as_two_dice)


def _count_the_pool(random: Random) -> Quiz:
    action, dots = random.choice(ACTIONS_OF["prowess"]), random.randint(1, 3)
    level, wounds, helpers = random.choice((LESSER, MODERATE)), random.randint(1, 2), random.randint(0, 2)
    spent = random.choice(((PUSH_DIE,), (BARGAIN,), (PUSH_EFFECT,), (PUSH_DIE, BARGAIN)))
    hero = Scoundrel(actions={action: dots}, harm=[Harm(level)] * wounds)
    table = table_for(hero, *(Scoundrel() for _helper in range(helpers)))
    # The real options refuse what cannot be combined, so the wish for both comes last.
    wishes = [*[ASSIST] * bool(helpers), *spent]
    attempt = Attempt({BARGAIN: EntrySummary("", (), False)}, forced="success")
    _result, events = run_scripted(roll(table, RollSpec((action,)), attempt), answers=wishes)
    pool = next(int(str(event.facts["pool"])) for event in events if event.type == "roll" and event.facts)

    plan = initial_plan(RollSpec((action,)), hero, table.allies())
    for wish in wishes[: 1 + bool(helpers)]:
        plan.toggle(wish)
    situation = [
        _("You have {action} {dots}.", action=trait_label(action), dots=dots),
        _.plural(
            "You have a level {level} injury.", "You have {n} level {level} injuries.", wounds, level=level
        ),
        *([_.plural("An ally offers to assist.", "{n} allies offer to assist.", helpers)] if helpers else []),
        _SPENDING[spent],
        _("How many dice are in your pool?"),
    ]
    mistakes = (
        (len(spent) == 2, 1, _("A push for a die and a bargain never add up: it is one or the other.")),
        (helpers == 2, 1, _("A second helper adds nothing.")),
        (spent == (PUSH_EFFECT,), 1, _("A push buys a die or a level of effect, not both.")),
        (level == LESSER, -1, _("Level 1 harm costs effect, not dice.")),
        (
            level == MODERATE and wounds == 2,
            -1,
            _("Level 2 harm costs one die, however many boxes are marked."),
        ),
        (level == MODERATE, 1, _("Level 2 harm costs a die.")),
    )
    slips = [Slip(dice_words(pool + error), cause) for applies, error, cause in mistakes if applies]
    return Quiz(joined(situation, " "), dice_words(pool), slips, explain_pool(plan, hero))


def _ticks(count: int) -> Words:
    return _.plural("{n} tick", "{n} ticks", count)


def _progress(random: Random) -> Quiz:
    effect, hurt, pushed = random.randint(LIMITED, GREAT), random.random() < 0.5, random.random() < 0.5
    faces = random.choice(([6, 6], [6, random.randint(1, 5)], [random.randint(1, 4), random.randint(4, 5)]))
    hero = Scoundrel(actions={"wreck": 2}, harm=[Harm(LESSER)] * hurt)
    action = RollSpec(("wreck",), effect=effect)
    result, _events = run_scripted(roll(table_for(hero), action, Attempt()), faces, [PUSH_EFFECT] * pushed)
    achieved = int(result.notes["effect"])
    plan = initial_plan(action, hero, [])
    situation = [
        _("You roll Wreck at {effect} effect.", effect=effect_label(effect)),
        *([_("You have a level 1 injury.")] * hurt),
        *([_SPENDING[PUSH_EFFECT,]] * pushed),
        _("The dice show {faces}. How many ticks of progress do you make?", faces=joined(faces)),
    ]
    mistakes = (
        (hurt, 1, _("Level 1 harm costs a level of effect.")),
        (pushed, -1, _("The push adds a level of effect.")),
        (result.outcome == "critical", -1, _("A critical adds a level of effect.")),
        (
            result.outcome == "partial",
            -1,
            _("A partial success has its full effect, unless that is the consequence."),
        ),
        (result.outcome == "success", 1, _("A single 6 avoids the consequence, but adds no effect.")),
    )
    slips = [
        Slip(_ticks(TICKS[clamp(achieved + error, ZERO, EXTREME)]), cause)
        for applies, error, cause in mistakes
        if applies
    ]
    slips.append(Slip(_ticks(max(faces)), _("The effect sets the ticks, not the number on the die.")))
    solution = [
        explain_effect(plan.toggled(PUSH_EFFECT) if pushed else plan, achieved),
        TICKS_BY_EFFECT,
        explain_ticks(achieved),
    ]
    return Quiz(joined(situation, " "), _ticks(TICKS[achieved]), slips, solution, unmarked(6, faces))


def _group_action(random: Random) -> Quiz:
    throws = [sample_faces(random, random.randint(1, 2)) for _roller in range(3)]
    hero, *allies = (
        Scoundrel(name=name, actions={"prowl": len(faces)})
        for name, faces in zip(("", "Moth", "Pike"), throws, strict=True)
    )
    table = table_for(hero, *allies)
    every_face = [face for faces in throws for face in faces]
    result, events = run_scripted(roll(table, RollSpec(("prowl",), group=True), Attempt()), every_face)

    def verdict(outcome: str, stress: int) -> Words:
        return _("{verdict}, and {stress} stress", verdict=VERDICTS[outcome], stress=stress)

    own, pooled = OUTCOME_OF[score(len(throws[0]), throws[0])], OUTCOME_OF[score(3, every_face)]
    low_dice = len([face for face in every_face if face <= 3])
    best, stress = result.outcome, hero.stress
    slips = [
        Slip(verdict(own, stress), _("The best result counts for all, not the leader's.")),
        Slip(verdict(pooled, stress), _("Each rolls apart: sixes from two people are not a critical.")),
        Slip(verdict(best, low_dice), _("The leader pays for each person who fails, not for each low die.")),
        Slip(verdict(best, stress - (own == "failure")), _("The leader's own 1 to 3 costs stress too.")),
        Slip(verdict(best, stress + 1), _("Leading costs nothing in itself: only bad rolls do.")),
    ]
    solution = [
        *(event.words for event in events if event.type == "roll"),
        BEST_COUNTS,
        *worked_solution(event for event in events if event.type == "change"),
    ]
    question = _(
        "You lead a group action. You roll {own}; Moth rolls {first}; Pike rolls {second}. What do you get?",
        own=joined(throws[0]),
        first=joined(throws[1]),
        second=joined(throws[2]),
    )
    return Quiz(question, verdict(best, stress), slips, solution)


DRILLS = (
    Drill("read-the-dice", _("What does this throw mean?"), "blades.dice", _read_the_dice),
    Drill("zero-dice", _("Rolling with no dice"), "blades.dice", _zero_dice),
    Drill("count-the-pool", _("How many dice?"), "blades.action-roll", _count_the_pool),
    Drill("progress", _("How many ticks?"), "blades.progress", _progress),
    Drill("group-action", _("Leading a group"), "blades.group", _group_action),
)
