"""Making a hero."""

from solo.rules.creation import Allot, Choice, Creation, Pick
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ATTRIBUTES, SKILLS
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

ATTRIBUTE_POINTS, LOWEST_START, HIGHEST_START = 20, 2, 8
SKILL_POINTS, HIGHEST_STARTING_SKILL = 8, 3
STARTING_WEAPONS = ("unarmed", "baton", "knife", "bat", "bow", "revolver", "pistol", "shotgun")

_USES = {
    "fortitude": _("Strike, block and bear wounds"),
    "agility": _("Dodge, shoot and run"),
    "senses": _("Notice things, and act first"),
    "focus": _("Think and aim; wounds never lower it"),
}


def create() -> Creation[Survivor]:
    attributes: dict[str, int] = yield Allot(
        _("Attributes"),
        [Choice(trait, Capitalized(ATTRIBUTES.label(trait)), _USES[trait]) for trait in ATTRIBUTES],
        ATTRIBUTE_POINTS - LOWEST_START * len(_USES),
        LOWEST_START,
        HIGHEST_START,
        _("They add up to 20. A die hits when it shows the attribute or less, so 5 is an even chance."),
    )
    skills: dict[str, int] = yield Allot(
        _("Skills"),
        [Choice(trait, Capitalized(SKILLS.label(trait))) for trait in SKILLS],
        SKILL_POINTS,
        0,
        HIGHEST_STARTING_SKILL,
        _("Each point rerolls one missed die. Brawl serves to strike, block and dodge."),
    )
    weapon: str = yield Pick(
        _("Weapon"),
        [
            Choice(name, Capitalized(WEAPONS[name].label), _describe(WEAPONS[name]))
            for name in STARTING_WEAPONS
        ],
        _("A weapon multiplies the hits of a blow or a block."),
    )
    trained = {trait: points for trait, points in skills.items() if points}
    return Survivor(attributes=dict(attributes), skills=trained, weapon=weapon)


def _describe(weapon: Weapon) -> Words:
    if not weapon.shots:
        return f"×{weapon.multiplier}"
    return _.plural(
        "×{multiplier}, {n} shot, {reload}",
        "×{multiplier}, {n} shots, {reload}",
        weapon.shots,
        multiplier=weapon.multiplier,
        reload=_("reloads in a turn") if weapon.quick_reload else _("too slow to reload in a fight"),
    )
