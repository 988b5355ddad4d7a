"""Making a hero, a step at a time."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from solo.rules.creation import Allot, Choice, Creation, Pick, Write
from solo.systems.hitos.sheet import Character, Trait
from solo.systems.hitos.terms import CHARACTERISTICS, SKILLS
from solo.systems.hitos.weapons import WEAPONS, column_for
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)


class Level(Struct, frozen=True):
    """How capable a new hero is: the points to spend, the highest score, and the starting drama."""

    label: Words
    characteristic_points: int
    skill_points: int
    highest: int
    drama: int


LEVELS = {
    "protagonists": Level(_("A protagonist"), 18, 40, 9, 4),
    "ordinary": Level(_("An ordinary person"), 16, 35, 7, 5),
    "heroes": Level(_("A hero of legend"), 24, 40, 10, 3),
}

_CONCEPTS = (
    _("Night-train conductor"),
    _("Disgraced archaeologist"),
    _("Small-town locksmith"),
    _("Mountain guide"),
    _("Stage magician"),
)
_USES = {
    "strength": _("Force and endurance"),
    "reflexes": _("Speed, balance and deft hands"),
    "will": _("Nerve and presence"),
    "intellect": _("Reason and memory"),
    "fitness": _("Running, climbing, dodging"),
    "combat": _("Attack and defence"),
    "interaction": _("Swaying people"),
    "perception": _("Noticing and searching"),
    "subterfuge": _("Hiding and lying"),
    "culture": _("General knowledge"),
    "profession": _("What your trade has taught you"),
}
_ASPECTS = {
    "strength": (_("Tough as old rope"), _("Stronger than I look"), _("Never ill")),
    "reflexes": (_("Lands like a cat"), _("Clever fingers"), _("Never still")),
    "will": (_("Has the last word"), _("Hard to frighten"), _("Endless patience")),
    "intellect": (_("Sees the pattern"), _("Forgets nothing"), _("Asks the simple question")),
    "fitness": (_("Climbs anything"), _("Runs every dawn"), _("Swims in all weathers")),
    "combat": (_("Fights dirty"), _("Boxed at school"), _("A hunter's aim")),
    "interaction": (_("Everyone's confidant"), _("Born to haggle"), _("A voice that carries")),
    "perception": (_("Sleeps with one eye open"), _("Reads faces"), _("An ear for what is wrong")),
    "subterfuge": (_("A forgettable face"), _("Lies without blinking"), _("Soft shoes")),
    "culture": (
        _("Reads whatever is lying about"),
        _("Has been everywhere once"),
        _("Knows the old stories"),
    ),
    "profession": (_("Learned from the best"), _("Knows every shortcut"), _("Mends it with what there is")),
}
_MILESTONES: Sequence[tuple[Words, Sequence[Words]]] = (
    (
        _("A milestone: where you come from"),
        (_("Grew up in a lighthouse"), _("Ran away at fifteen"), _("Youngest of nine")),
    ),
    (
        _("A milestone: your best day"),
        (_("Pulled a stranger from the river"), _("Won a house at cards"), _("Crossed the pass in winter")),
    ),
    (
        _("A milestone: your worst day"),
        (_("Took the blame for a friend"), _("Lost everything in a fire"), _("Arrived an hour too late")),
    ),
    (
        _("A milestone: what you long for"),
        (_("Means to clear the family name"), _("Dreams of the open sea"), _("Has one promise left to keep")),
    ),
)
_COMPLICATIONS = (
    _("Cannot refuse a bet"),
    _("Afraid of the dark"),
    _("Wanted under another name"),
    _("Trusts too easily"),
)
_STARTING_WEAPONS = ("unarmed", "light", "melee", "pistol")


def create() -> Creation[Character]:
    level = LEVELS[(yield _pick_level())]
    sheet = Character(starting_drama=level.drama, drama=level.drama)
    sheet.concept = yield Write(_("Concept"), _CONCEPTS, _("Who you are, in two or three words."))
    spare = level.characteristic_points - len(CHARACTERISTICS.spellings)
    characteristics, skills = _choices(sheet, CHARACTERISTICS), _choices(sheet, SKILLS)
    for step in (
        Allot(_("Characteristics"), characteristics, spare, 1, level.highest, _("Most people have 3.")),
        Allot(_("Skills"), skills, level.skill_points, 0, level.highest, _("A professional has 4 or more.")),
    ):
        yield from _fill_traits(sheet, step)
    for title, suggestions in _MILESTONES:
        advice = _("It is an aspect: the best ones can both help and hurt.")
        if milestone := (yield Write(title, suggestions, advice)):
            sheet.milestones.append(milestone)
    sheet.complication = yield Write(
        _("Complication"), _COMPLICATIONS, _("It earns you drama when it gets you into trouble.")
    )
    sheet.weapon = yield _pick_weapon()
    trades = (Choice("no", _("No")), Choice("yes", _("Yes"), _("First aid adds your Profession")))
    sheet.medic = (yield Pick(_("Does your profession include medicine?"), trades)) == "yes"
    return sheet


def _pick_level() -> Pick:
    choices = [
        Choice(
            key,
            level.label,
            _(
                "Characteristics {characteristics}, skills {skills}, none above {highest}; drama {drama}",
                characteristics=level.characteristic_points,
                skills=level.skill_points,
                highest=level.highest,
                drama=level.drama,
            ),
        )
        for key, level in LEVELS.items()
    ]
    return Pick(_("How capable are you?"), choices, _("The more capable you are, the less drama you have."))


def _pick_weapon() -> Pick:
    choices = []
    for weapon in _STARTING_WEAPONS:
        damage = _("Damage: {damage}", damage=column_for(weapon).damage_words())
        choices.append(Choice(weapon, Capitalized(WEAPONS.label(weapon)), damage))
    return Pick(_("Weapon"), choices, _("Its damage is read from the three dice of the attack."))


def _choices(sheet: Character, traits: Iterable[str]) -> list[Choice]:
    return [Choice(trait, sheet.label(trait), _USES[trait]) for trait in traits]


def _fill_traits(sheet: Character, allot: Allot) -> Creation[Character]:
    """Asks for the scores, and then for an aspect for each trait that has one."""
    scores = yield allot
    for trait in allot.traits:
        if score := scores[trait.id]:
            title = _("An aspect for {trait} {score}", trait=trait.label, score=score)
            aspect = yield Write(
                title, _ASPECTS[trait.id], _("A few words on how you do it. You can invoke them.")
            )
            sheet.traits[trait.id] = Trait(score, aspect)
    return sheet
