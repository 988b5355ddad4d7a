"""Drills on what runs out and what comes back: ammunition and health."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, slips_from
from solo.systems.dread.health import Wounds
from solo.systems.dread.terms import LEVELS
from solo.systems.dread.weapons import WEAPONS
from solo.words import catalog

_ = catalog(__name__)

_REST = Slip(_("One heals for each 4 hours of rest"), _("Only bruises heal by rest alone, treated or not."))
_STAYS = Slip(_("Nothing: it stays as it is"), _("Only an untreated injury neither heals nor worsens."))
_HEALS = Slip(
    _("One heals each day, with no roll"), _("Only a treated injury heals by the day with no roll.")
)
_BLEEDS = Slip(
    _("A Fortitude roll every 10 minutes; a failure is another"),
    _("Only an untreated maimed wound gets worse."),
)
_MENDS = Slip(
    _("A Fortitude roll each day; a success makes it an injury"),
    _("Only a treated maimed wound takes a daily roll."),
)
_COURSES = {"bruised": (_REST, _REST), "injured": (_STAYS, _HEALS), "maimed": (_BLEEDS, _MENDS)}
"""What becomes of each level of wound, untreated and treated."""


def _healing(random: Random) -> Quiz:
    level, treated = random.choice(LEVELS), random.random() < 0.5
    wound, course = Wounds(level, 1).words, _COURSES[level][treated]
    question = (
        _("You have {wound}, and have been treated. What comes of it with time?", wound=wound)
        if treated
        else _("You have {wound}, and nobody treats you. What comes of it with time?", wound=wound)
    )
    return Quiz(question, course.answer, [_REST, _STAYS, _HEALS, _BLEEDS, _MENDS], [course.cause])


def _ammunition(random: Random) -> Quiz:
    weapon = random.choice([weapon for weapon in WEAPONS.values() if weapon.shots > 1])
    attacks = random.randint(1, weapon.shots - 1)
    returned = random.randint(0, weapon.shots - attacks)
    left = weapon.shots - attacks - returned
    wrong = [
        (left + returned, _("Returning fire spends a shot too.")),
        (left + 1, _("A miss spends a shot too.")),
        (weapon.shots, _("Nothing reloads by itself.")),
    ]
    question = _(
        "Your weapon ({weapon}) starts with {shots} shots. Attacks made: {attacks}, of which one missed. "
        "Times that you returned fire: {returned}. How many shots are left?",
        weapon=weapon.label,
        shots=weapon.shots,
        attacks=attacks,
        returned=returned,
    )
    rule = _("Each attack or return of fire spends one shot, however many bullets that is.")
    return Quiz(
        question, str(left), slips_from(wrong), [rule, f"{weapon.shots} − {attacks} − {returned} = {left}"]
    )


DRILLS = (
    Drill("healing", _("What time does to a wound"), "dread.healing", _healing),
    Drill("ammunition", _("Counting shots"), "dread.shooting", _ammunition),
)
