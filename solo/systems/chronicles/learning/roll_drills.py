"""Drills on pools, dice and Doors. The rules themselves work out each answer."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, practice_table, run_scripted, slips_from
from solo.rules.table import Table
from solo.systems.chronicles import doors, explain
from solo.systems.chronicles.dice import SIDES, Pool, RolledPool, grade, throw_pool
from solo.systems.chronicles.explain import OUTCOME_WORDS, dice_words, successes_words
from solo.systems.chronicles.roll import assemble
from solo.systems.chronicles.roll_spec import PoolSpec, RollSpec
from solo.systems.chronicles.sheet import Character, Maneuver
from solo.systems.chronicles.system import Chronicles
from solo.systems.chronicles.terms import ATTRIBUTES_BY_CATEGORY, CATEGORIES, SKILLS_BY_CATEGORY, TRAIT_NAMES
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def _table(hero: Character, other: Character | None = None) -> Table[Character]:
    return practice_table(Chronicles(), hero, other or Character(id="other"))


def _throw(random: Random, pool: Pool, *first: int) -> RolledPool:
    """Throws a pool whose first dice show these faces, and whose others fall at random."""
    faces = [*first, *(random.randint(1, SIDES) for _die in range(60)), *[1] * 60]
    return run_scripted(throw_pool(pool, ""), faces)[0]


def _count_successes(random: Random) -> Quiz:
    pool = Pool(random.randint(3, 8))
    first = [7, *(random.randint(1, SIDES) for _die in range(pool.size - 1))]
    random.shuffle(first)
    rolled = _throw(random, pool, *first)
    faces, right = [*rolled.first, *rolled.added], rolled.successes
    question = _("Your pool shows {faces}. How many successes is that?", faces=joined(rolled.first))
    if rolled.added:
        question = _(
            "Your pool shows {faces}, and the 10s add {added}. How many successes is that?",
            faces=joined(rolled.first),
            added=joined(rolled.added),
        )
    slips = (
        (right + faces.count(7), _("A 7 is not a success: they start at 8.")),
        (max(0, right - faces.count(1)), _("A 1 does not cancel a success.")),
        (sum(face >= 8 for face in rolled.first), _("Added dice count like any others.")),
        (right + faces.count(10), _("A 10 is one success and another die, not two successes.")),
    )
    wrong = slips_from(slips, successes_words)
    return Quiz(question, successes_words(right), wrong, explain.dice_lines(rolled))


def _count_added(random: Random) -> Quiz:
    again = random.choice((8, 9, 10))
    first = [8, 9, *(random.randint(1, SIDES) for _die in range(random.randint(1, 4))), 10]
    random.shuffle(first)
    rolled = run_scripted(throw_pool(Pool(len(first), again), ""), [*first, *[2] * len(first)])[0]
    rule = _("Under {face}-again, each die that shows {face} or more adds a die.", face=again)
    slips = [
        Slip(str(sum(face >= low for face in first)), _("That would be right under {face}-again.", face=low))
        for low in (8, 9, 10)
    ]
    question = _(
        "A roll with {face}-again shows {faces}. How many dice does it add?", face=again, faces=joined(first)
    )
    adding = _(
        "Here those are {faces}: {n} in all.",
        faces=joined(f for f in first if f >= again),
        n=len(rolled.added),
    )
    return Quiz(question, str(len(rolled.added)), slips, [rule, adding])


def _read_chance_die(random: Random) -> Quiz:
    rolled = _throw(random, Pool(0), random.choice((1, 1, 2, 5, 8, 8, 9, 9, 10, 10)))
    outcome = "dramatic" if rolled.botched else grade(rolled.successes, 0, frozenset())[0]
    causes = {
        "success": _("On a chance die, only a 10 succeeds."),
        "failure": _("On a chance die, the 10 and the 1 are special."),
        "dramatic": _("Only a 1 on a chance die is dramatic."),
        "exceptional": _("A chance die adds no dice, so it is never exceptional."),
    }
    question = _(
        "Your pool has dropped to 0, and the die shows {face}. What is the outcome?", face=rolled.first[0]
    )
    slips = [Slip(OUTCOME_WORDS[name], cause) for name, cause in causes.items()]
    return Quiz(question, OUTCOME_WORDS[outcome], slips, explain.dice_lines(rolled))


def _build_pool(random: Random) -> Quiz:
    category = random.choice(list(CATEGORIES))
    attribute = random.choice(ATTRIBUTES_BY_CATEGORY[category])
    skill = random.choice(SKILLS_BY_CATEGORY[category])
    rating, dots = random.randint(2, 5), random.choice((0, 0, 1, 2, 3))
    modifier = random.choice((-2, -1, 1, 2))
    hero = Character(attributes={attribute: rating}, skills={skill: dots})
    side = assemble(_table(hero), RollSpec(PoolSpec((attribute, skill)), modifier)).side
    size, plain = side.pool().size, rating + dots + modifier
    untrained = _("No dots cost 3 dice in a Mental Skill, and 1 in any other.")
    slips = [(plain - lost, untrained) for lost in (0, 1, 3) if not dots]
    slips += [
        (size - modifier, _("Circumstances change the number of dice.")),
        (max(rating, dots) + modifier, _("The Attribute and the Skill are added together.")),
    ]
    question = _(
        "You have {attribute} {rating} and {skill} {dots}, and circumstances give {modifier:+d}. What do you roll?",
        attribute=TRAIT_NAMES[attribute],
        rating=rating,
        skill=TRAIT_NAMES[skill],
        dots=dots,
        modifier=modifier,
    )
    wrong = slips_from(slips, dice_words)
    if size < 1:
        no_roll = _("nothing: the roll fails")
        wrong.append(Slip(no_roll, _("However low a pool falls, there is a chance die.")))
    return Quiz(question, dice_words(size), wrong, [explain.sum_line(side)])


def _contest(random: Random) -> Quiz:
    own = random.randint(1, 6)
    other = max(0, own - random.choice((-1, 0, 0, 1, 1, 2)))
    outcome = grade(own, other, frozenset())[0]
    causes = {
        "success": _(
            "You need more successes than the other side, and five of your own make a win exceptional."
        ),
        "failure": _("Having more successes wins, even by one."),
        "exceptional": _("An exceptional success takes five successes of your own, and a win."),
    }
    question = _(
        "In a contested roll you get {own}, and your rival {other}. What is the outcome?",
        own=successes_words(own),
        other=other,
    )
    slips = [Slip(OUTCOME_WORDS[name], cause) for name, cause in causes.items()]
    return Quiz(
        question, OUTCOME_WORDS[outcome], slips, [explain.verdict_line(outcome, own, other, frozenset())]
    )


_OBSTACLE_WORDS: dict[str, Words] = {
    "breaking point": _("It would be a breaking point for them."),
    "against aspiration": _("It would thwart their Aspiration."),
    "against virtue": _("It goes against their Virtue."),
}


def _count_doors(random: Random) -> Quiz:
    resolve, composure = random.sample(range(1, 6), 2)
    obstacles = tuple(random.sample(list(doors.OBSTACLES), random.randint(0, 2)))
    target = Character(id="clerk", attributes={"resolve": resolve, "composure": composure})
    spec = doors.PersuadeSpec(target.id, obstacles)
    _nothing, events = run_scripted(doors.persuade(_table(Character(), target), spec))
    right = doors.closed_doors(target)
    lower = _("Doors start at the lower of Resolve and Composure.")
    slips = (
        (right + abs(resolve - composure), lower),
        (right + max(resolve, composure), lower),
        (target.base_doors + len(obstacles), _("A breaking point adds two Doors.")),
        (target.base_doors, _("A breaking point, an Aspiration and a Virtue each add Doors.")),
    )
    opening = _(
        "You want a favour from someone with Resolve {resolve} and Composure {composure}.",
        resolve=resolve,
        composure=composure,
    )
    question = joined([opening, *map(_OBSTACLE_WORDS.get, obstacles), _("How many Doors are there?")], " ")
    return Quiz(question, doors.doors_words(right), slips_from(slips, doors.doors_words), events[0].why)


def _open_doors(random: Random) -> Quiz:
    successes = random.randint(2, 6)
    target = Character(id="clerk", maneuver=Maneuver(7))
    outcome = grade(successes, 0, frozenset())[0]
    run_scripted(
        doors.apply_roll(_table(Character(), target), RollSpec(PoolSpec(), target=target.id), outcome)
    )
    rule = _("A success opens one Door, and an exceptional success, with five or more, opens two.")
    slips = (
        (successes, _("Doors open by the roll, not one for each success.")),
        (1, _("An exceptional success opens a second Door.")),
        (2, _("It takes five successes to open a second Door.")),
    )
    question = _(
        "Seven Doors are closed, and you roll {successes}. How many open?",
        successes=successes_words(successes),
    )
    opened = doors.doors_words(7 - doors.closed_doors(target))
    solution = [explain.verdict_line(outcome, successes, None, frozenset()), rule]
    return Quiz(question, opened, slips_from(slips, doors.doors_words), solution)


def _force_doors(random: Random) -> Quiz:
    dice, closed, leverage = random.randint(5, 9), random.randint(3, 5), random.randint(0, 2)
    target = Character(id="clerk", maneuver=Maneuver(closed))
    spec = RollSpec(PoolSpec(dice=dice), target=target.id, forcing=True, leverage=leverage)
    side = assemble(_table(Character(), target), spec).side
    slips = (
        (dice, _("Each Door that is still closed costs a die.")),
        (dice - closed, _("Hard leverage takes its Doors off before the roll.")),
        (dice - 1, _("Each Door that is still closed costs a die.")),
    )
    question = _(
        "Your pool is {dice}. You force {closed} closed Doors, with hard leverage worth {leverage}. What do you roll?",
        dice=dice,
        closed=closed,
        leverage=leverage,
    )
    wrong = slips_from(slips, dice_words)
    left = _(
        "Hard leverage takes its Doors off first: {closed} − {leverage} = {left}.",
        closed=closed,
        leverage=leverage,
        left=closed - leverage,
    )
    return Quiz(
        question, dice_words(side.pool().size), wrong, [*[left] * bool(leverage), explain.sum_line(side)]
    )


DRILLS = (
    Drill("successes", _("Counting successes"), "chronicles.roll", _count_successes),
    Drill("pool", _("Building a pool"), "chronicles.roll", _build_pool),
    Drill("again", _("Added dice"), "chronicles.again-and-rote", _count_added),
    Drill("chance-die", _("The chance die"), "chronicles.outcomes", _read_chance_die),
    Drill("contest", _("Contested rolls"), "chronicles.contested", _contest),
    Drill("doors", _("Counting Doors"), "chronicles.doors", _count_doors),
    Drill("opening-doors", _("Opening Doors"), "chronicles.doors", _open_doors),
    Drill("forcing", _("Forcing Doors"), "chronicles.forcing", _force_doors),
)
