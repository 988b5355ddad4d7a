"""Drills on reading the three dice."""

from collections.abc import Iterable
from random import Random

from solo.rules.learning import Drill, Quiz, Slip, slips_from, unmarked
from solo.rules.odds import percent
from solo.systems.hitos.action import help_from
from solo.systems.hitos.dice import REROLLS, SIDES, USUAL_REROLLS, Dice, Mode, kept
from solo.systems.hitos.explain import dice_steps, reroll_words, sum_words
from solo.systems.hitos.odds import MeetDifficulty, best_reroll, chance_keeping, opposed_outcome
from solo.systems.hitos.sheet import PENALTIES, Character, Trait
from solo.systems.hitos.terms import OUTCOME_TITLES, STATES
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)

_HIGH_DIE = _("The high die counts only when an aspect is invoked in your favour.")
_LOW_DIE = _("The low die counts only when an aspect is invoked against you.")
_MIDDLE_DIE = _("The middle die counts only when no aspect is invoked.")


def distinct_dice(random: Random) -> Dice:
    return Dice(random.sample(range(1, SIDES + 1), 3))


def _shuffled(random: Random, *faces: int) -> Dice:
    return Dice(random.sample(faces, 3))


def _ordinary_dice(random: Random, mode: Mode) -> Dice:
    """Dice with no 1 or 10 in a double, and with many doubles, since those are where people slip."""
    face, other = random.sample(range(2, SIDES), 2)
    dice = random.choice(
        [distinct_dice(random), *[_shuffled(random, face, face, other)] * 3, Dice([face] * 3)]
    )
    dice.apply_aspect(mode, (), ())
    return dice


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def _reading_quiz(question: Words, dice: Dice, slips: Iterable[tuple[int, Words]]) -> Quiz:
    """A quiz whose answer is what the dice add to a roll."""
    shown = unmarked(SIDES, dice.first)
    return Quiz(question, _number(dice.reading.die), slips_from(slips, _number), dice_steps(dice), shown)


def _which_die(random: Random) -> Quiz:
    dice = distinct_dice(random)
    low, _middle, high = dice.faces
    slips = [
        (high, _HIGH_DIE),
        (low, _LOW_DIE),
        (dice.first[1], _("The middle die is the middle one by value, wherever it lands.")),
        (sum(dice.faces), _("The three dice are not added up.")),
    ]
    question = _(
        "You throw {dice}, with no aspect. What do the dice add to your traits?", dice=joined(dice.first)
    )
    return _reading_quiz(question, dice, slips)


def _total(random: Random) -> Quiz:
    dice, state = distinct_dice(random), random.choice(["healthy", "wounded", "incapacitated"])
    characteristic, skill, penalty = random.randint(2, 7), random.randint(1, 8), PENALTIES[state]
    bonus = characteristic + skill - penalty
    total = dice.reading.die + bonus
    slips = [
        (total + penalty, _("Wounds take 2 from every roll, or 5 once you are incapacitated.")),
        (dice.faces[2] + bonus, _HIGH_DIE),
        (total - characteristic, _("Both the characteristic and the skill are added.")),
        (sum(dice.faces) + bonus, _("The three dice are not added up.")),
    ]
    question = _(
        "Characteristic {characteristic}, skill {skill}, state {state}. You throw {dice}. What is the total?",
        characteristic=characteristic,
        skill=skill,
        state=STATES.label(state),
        dice=joined(dice.first),
    )
    arithmetic = f"{dice.reading.die} + {characteristic} + {skill} − {penalty} = {_number(total)}"
    solution = [*dice_steps(dice), _("Die, characteristic and skill, less wounds: {sum}.", sum=arithmetic)]
    return Quiz(question, _number(total), slips_from(slips, _number), solution, unmarked(SIDES, dice.first))


def _outcome(random: Random) -> Quiz:
    other = random.randint(2, 9)
    dice = random.choice(
        [
            distinct_dice(random),
            _shuffled(random, 10, other, 1),
            _shuffled(random, 10, 10, other),
            _shuffled(random, 1, 1, other),
        ]
    )
    bonus = random.randint(6, 13)
    difficulty = dice.reading.die + bonus + random.choice([-1, 0, 0, 1, 2])
    outcome = dice.reading.outcome(difficulty - bonus)
    by_total = _("A total that meets the difficulty succeeds, and one below it fails.")
    by_pair = _("A double 10 or a double 1 settles the roll, whatever the total.")
    causes = {
        "critical": _("A critical takes two 10s: one is not enough."),
        "fumble": _("A fumble takes two 1s: one is not enough."),
        **dict.fromkeys(("success", "failure"), by_pair if dice.reading.grade else by_total),
    }
    question = _(
        "Your traits add {bonus}, and the difficulty is {difficulty}. You throw {dice}. What happens?",
        bonus=bonus,
        difficulty=difficulty,
        dice=joined(dice.first),
    )
    total = _(
        "The total is {sum}, against {difficulty}.",
        sum=sum_words(dice.reading.die, bonus),
        difficulty=difficulty,
    )
    slips = [Slip(OUTCOME_TITLES[name], cause) for name, cause in causes.items() if name != outcome]
    return Quiz(
        question, OUTCOME_TITLES[outcome], slips, [*dice_steps(dice), total], unmarked(SIDES, dice.first)
    )


def _aspect_for(random: Random) -> Quiz:
    dice = _ordinary_dice(random, "for")
    _low, middle, high = dice.faces
    pair = middle * min(2, dice.faces.count(middle))
    slips = [
        (high, _("Matching dice add up, and their sum counts if it beats the high die.")),
        (middle, _MIDDLE_DIE),
        (pair, _("The sum takes in every matching die, and counts only if it beats the high die.")),
        (sum(dice.faces), _("Only dice that match are added up.")),
    ]
    question = _(
        "You invoke an aspect, and your dice end up as {dice}. What do they add?", dice=joined(dice.first)
    )
    return _reading_quiz(question, dice, slips)


def _aspect_against(random: Random) -> Quiz:
    dice = _ordinary_dice(random, "against")
    low, middle, _high = dice.faces
    alike = dice.faces.count(middle)
    slips = [(low, _("With an aspect against you, matching dice count as a negative number."))]
    if alike > 1:
        slips.append((-middle * alike, _("Matching dice count as minus their face, not minus their sum.")))
    else:
        slips.append((-low, _("Only matching dice turn negative.")))
    slips.append((middle, _MIDDLE_DIE))
    question = _(
        "An aspect is invoked against you, and your dice end up as {dice}. What do they add?",
        dice=joined(dice.first),
    )
    return _reading_quiz(question, dice, slips)


def _best_reroll(random: Random) -> Quiz:
    dice = Dice(random.choices(range(1, 9), k=3))
    goal = MeetDifficulty(random.randint(dice.reading.die + 1, max(12, dice.reading.die + 4)))
    labels = {reroll: reroll_words(dice.faces, ranks) for reroll, ranks in REROLLS.items()}
    chances = {
        reroll: percent(chance_keeping(goal, kept(dice.faces, ranks), "for"))
        for reroll, ranks in REROLLS.items()
    }
    best = best_reroll(goal, dice.faces, "for")
    worse = [reroll for reroll in USUAL_REROLLS["for"] if chances[reroll] != chances[best]]
    slips = [Slip(labels[it], _("That succeeds {chance} of the time.", chance=chances[it])) for it in worse]
    rule = _(
        "With an aspect, you need one die of {need} or more, matching dice that add up to it, or a critical.",
        need=goal.need,
    )
    solution = [rule, *(joined((labels[reroll], chances[reroll]), ": ") for reroll in (best, *worse))]
    question = _(
        "You throw {dice} and invoke an aspect. The dice must add {need} or more. Which of these is best?",
        dice=joined(dice.first),
        need=goal.need,
    )
    return Quiz(question, labels[best], slips, solution, unmarked(SIDES, dice.first))


def _opposed(random: Random) -> Quiz:
    ours = distinct_dice(random)
    theirs = random.choice([distinct_dice(random)] * 3 + [_shuffled(random, 10, 10, 4)])
    their_bonus = random.randint(10, 12)
    bonus = their_bonus + theirs.reading.die - ours.reading.die + random.randint(-1, 1)
    outcome = opposed_outcome(ours.reading, theirs.reading, bonus - their_bonus)
    answers = {"success": _("You win"), "failure": _("They win"), None: _("A tie: both roll again")}
    rule = _(
        "Each side adds its middle die to its traits. The higher total wins, but a critical beats any other throw."
    )
    totals = _(
        "You have {ours}, and they have {theirs}.",
        ours=sum_words(ours.reading.die, bonus),
        theirs=sum_words(theirs.reading.die, their_bonus),
    )
    question = _(
        "In an opposed roll you add {bonus} and throw {ours}. They add {their_bonus} and throw {theirs}. Who wins?",
        bonus=bonus,
        ours=joined(ours.first),
        their_bonus=their_bonus,
        theirs=joined(theirs.first),
    )
    slips = [Slip(answer, rule) for name, answer in answers.items() if name != outcome]
    return Quiz(question, answers[outcome], slips, [rule, totals], unmarked(SIDES, ours.first))


def _joint(random: Random) -> Quiz:
    level = random.choice([4, 6, 8])
    scores = [random.randint(level // 2, 9), *random.choices(range(1, 10), k=random.randint(1, 3))]
    random.shuffle(scores)

    def bonus(helpers: list[int]) -> list[int]:
        sheets = [Character(traits={"fitness": Trait(score)}) for score in (level, *helpers)]
        return [points for _name, points in help_from(sheets[1:], sheets[0], "fitness")]

    right, able = bonus(scores), [score for score in scores if 2 * score >= level]
    if_all_help = sum(bonus([max(score, level) for score in scores]))
    slips = [
        (if_all_help, _("A helper needs at least half your skill.")),
        (right[0], _("Each helper whose skill is above yours adds 1 more.")),
        (5 * len(able), _("Each extra helper adds less than the one before: +5, +9, +12, +14, +15 in all.")),
        (len(able), _("The first helper alone is worth +5.")),
    ]
    solution = [
        _("Those with at least half your skill can help: {scores}.", scores=listed(able)),
        _("{people} people working together get +{bonus}.", people=len(able) + 1, bonus=right[0]),
        _("Helpers more skilled than you add {extra}.", extra=sum(right[1:])),
    ]
    question = _(
        "You lead a joint action with skill {level}. The others have {scores}. What is your bonus?",
        level=level,
        scores=listed(scores),
    )
    return Quiz(question, f"+{sum(right)}", slips_from(slips, "+{}".format), solution)


DRILLS = (
    Drill("which-die", _("Which die counts"), "hitos.roll", _which_die),
    Drill("total", _("The total"), "hitos.roll", _total),
    Drill("outcome", _("Success, critical or fumble"), "hitos.roll", _outcome),
    Drill("aspect-for", _("An aspect in your favour"), "hitos.invoke", _aspect_for),
    Drill("best-reroll", _("The best reroll"), "hitos.invoke", _best_reroll),
    Drill("aspect-against", _("An aspect against you"), "hitos.against", _aspect_against),
    Drill("opposed", _("Opposed rolls"), "hitos.opposed", _opposed),
    Drill("joint", _("Joint actions"), "hitos.together", _joint),
)
