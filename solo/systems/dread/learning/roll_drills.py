"""Drills on reading a roll."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, slips_from, unmarked
from solo.systems.dread.contest import CONTEST_RULE
from solo.systems.dread.dice import Traits, assemble, count_hits
from solo.systems.dread.explain import GRADE_TABLE, hits_words, pool_lines, throw_lines
from solo.systems.dread.extended import STEPS_RULE
from solo.systems.dread.learning.samples import faces_with, sample_character, sample_throw, two_characters
from solo.systems.dread.odds import contest_winner, steps_for
from solo.systems.dread.terms import (
    ATTRIBUTES,
    DICE,
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    GRADES,
    NEEDED,
    SIDES,
    VERDICTS,
)
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)

_AGILITY = Traits("agility")


def _grade(random: Random) -> Quiz:
    target = random.randint(2, 8)
    thrown = sample_throw(
        random, assemble(sample_character(random, agility=target), _AGILITY), random.randint(0, DICE)
    )
    faces = thrown.first

    def verdict(hits: int) -> Words:
        return VERDICTS[GRADES[hits]]

    slips = [
        Slip(verdict(count_hits(faces, target - 1)), _("A die equal to the attribute is a hit too.")),
        Slip(verdict(DICE - thrown.hits), _("Low dice hit here, not high ones.")),
        Slip(verdict(count_hits(faces, 5)), _("The dice are read against the attribute, not against 5.")),
    ]
    question = _(
        "Agility {target}, and the dice show {faces}. What is the result?", target=target, faces=joined(faces)
    )
    return Quiz(
        question, verdict(thrown.hits), slips, [*throw_lines(thrown), GRADE_TABLE], unmarked(SIDES, faces)
    )


def _target(random: Random) -> Quiz:
    trait, rating = random.choice(list(ATTRIBUTES)), random.randint(4, 9)
    difficulty = random.choice([name for name, change in DIFFICULTIES.items() if change])
    change, label = DIFFICULTIES[difficulty], DIFFICULTY_NAMES.label(difficulty)
    sheet = sample_character(random, **{trait: rating})
    sheet.bruised, sheet.injured = random.randint(0, 2), random.randint(0, 2)
    pool = assemble(sheet, Traits(trait), ((label, change),))
    if trait == "focus":
        misread = max(0, rating + change - sheet.penalty), _("Wounds never lower Focus.")
    else:
        misread = rating + change, _("Each injured wound takes 1 off this attribute, and 9 is the most.")
    wounded = rating - pool.penalty
    wrong = [
        misread,
        (wounded + change, _("No bonus takes an attribute past 9.")),
        (max(0, wounded - change), _("Easy raises the number to roll under, and hard lowers it.")),
        (max(0, pool.target - sheet.bruised), _("Bruises carry no penalty.")),
        (wounded, _("Difficulty changes the attribute, not the hits needed.")),
    ]
    question = _(
        "{attribute} {rating}; wounds: bruised {bruised}, injured {injured}; difficulty: {difficulty}. "
        "What is the highest face that hits?",
        attribute=pool.attribute_label,
        rating=rating,
        bruised=sheet.bruised,
        injured=sheet.injured,
        difficulty=label,
    )
    return Quiz(question, str(pool.target), slips_from(wrong), pool_lines(pool))


def _rerolls(random: Random) -> Quiz:
    target, points = random.randint(3, 7), random.randint(1, 4)
    hits = random.choice([hits for hits in range(DICE + 1) if DICE - hits != points])
    thrown = sample_throw(
        random, assemble(sample_character(random, agility=target), Traits("agility", points)), hits
    )
    slips = [
        Slip(str(points), _("Only misses are worth rerolling, and each only once.")),
        Slip(str(DICE - hits), _("Each point rerolls one die, and no more.")),
        Slip(str(DICE), _("A skill rerolls single dice, never the whole throw.")),
    ]
    question = _(
        "Agility {target} with a skill of {points}, and the dice show {faces}. How many dice is it best to reroll?",
        target=target,
        points=points,
        faces=joined(thrown.first),
    )
    return Quiz(question, str(len(thrown.again)), slips, throw_lines(thrown), unmarked(SIDES, thrown.first))


def _opposed(random: Random) -> Quiz:
    one, other = two_characters(random)
    target, rival_target = random.sample(range(3, 9), 2)
    hits = random.randint(1, 3)
    rival_hits = hits + random.choice((-1, 0, 0, 1))
    won = contest_winner(hits, target, rival_hits, rival_target)
    winner, loser = (one, other) if won else (other, one)
    slips = [
        Slip(loser.name, _("Hits come first; only a tie goes to the higher attribute.")),
        Slip(_("Nobody"), _("An opposed roll has no minimum of 3 hits, and always has a winner.")),
        Slip(_("They throw again"), _("That is only for equal hits with equal attributes.")),
    ]
    question = _(
        "{one} (Agility {target}) throws {faces}. {other} (Agility {rival}) throws {others}. Who wins the race?",
        one=one.name,
        target=target,
        faces=joined(faces_with(random, target, hits)),
        other=other.name,
        rival=rival_target,
        others=joined(faces_with(random, rival_target, rival_hits)),
    )
    counts = [joined([sheet.name, hits_words(n)], ": ") for sheet, n in ((one, hits), (other, rival_hits))]
    return Quiz(question, winner.name, slips, [*counts, CONTEST_RULE])


def _extended(random: Random) -> Quiz:
    rolls = [random.choice((1, 2, 2, 3, 3, 4, 5)) for _roll in range(4)]
    steps = [steps_for(hits) if hits >= NEEDED else 0 for hits in rolls]
    slips = [
        Slip(str(sum(rolls)), _("It counts successful rolls, not hits.")),
        Slip(str(sum(hits >= NEEDED for hits in rolls)), _("A spectacular success counts as two.")),
        Slip(str(sum(steps) + rolls.count(2)), _("Two hits are not a success.")),
    ]
    question = _(
        "In a long extended action, four rolls give {rolls} hits. How many steps is that?",
        rolls=listed(rolls),
    )
    working = joined([joined(steps, " + "), sum(steps)], " = ")
    return Quiz(question, str(sum(steps)), slips, [STEPS_RULE, working])


DRILLS = (
    Drill("grade", _("Reading a throw"), "dread.roll", _grade),
    Drill("target", _("The number to roll under"), "dread.difficulty", _target),
    Drill("rerolls", _("Which dice to reroll"), "dread.skills", _rerolls),
    Drill("opposed", _("Who wins an opposed roll"), "dread.opposed", _opposed),
    Drill("extended", _("Counting an extended action"), "dread.extended", _extended),
)
