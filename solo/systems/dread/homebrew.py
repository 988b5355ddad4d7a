"""What a table's own abilities and gear may say in this game, and what they cost in experience."""

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.fields import Field
from solo.rules.homebrew.hooks import ANY, DAMAGE, DEFENSE, OCCASIONS, RESISTANCE, HomebrewRules
from solo.rules.homebrew.model import Columns, Gear
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread import advancement
from solo.systems.dread.abilities import STRIKING
from solo.systems.dread.dice import Boost
from solo.systems.dread.explain import boost_words
from solo.systems.dread.roll_spec import DIFFICULTY_GROUP, read_modifier
from solo.systems.dread.sheet import DEFENSES
from solo.systems.dread.sheet_verbs import SELF_CONTROL_AS_COST
from solo.systems.dread.sheet_yaml import read_arms
from solo.systems.dread.terms import (
    ATTRIBUTES,
    AUTOMATIC_ROLL_NAMES,
    DICE,
    DIFFICULTY_NAMES,
    HIGHEST_SKILL,
    SKILLS,
)
from solo.systems.dread.weapons import MOST_ARMOR, STYLES, absorption_of, weapon_of
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_DAMAGE = MOST_MULTIPLIER = MOST_SHOTS = 20

_REROLLS = Vocabulary({"rerolls": ("relanza", "reroll", "relanzar", "relanzamientos", "relanzamiento")})
_CLAUSES = (
    DIFFICULTY_NAMES
    | _REROLLS
    | Vocabulary({"damage": "daño", "absorb": ("absorbe", "absorbs", "absorción", "armor", "armadura")})
)
_OCCASIONS = (
    OCCASIONS
    | Vocabulary({kind: DEFENSES.spellings[kind] for kind in ("block", "dodge")})
    | AUTOMATIC_ROLL_NAMES
    | ATTRIBUTES
    | SKILLS
)
_DEALING = (ANY, DEFENSE, *STRIKING, "fortitude", "agility", "focus", "brawl", "shooting")
_TAKING = (*_DEALING, "dodge", RESISTANCE)


def _read_gives(arguments: Arguments) -> Boost:
    gives = Boost()
    for word, clause in keywords(arguments.clauses, _CLAUSES, groups=DIFFICULTY_GROUP, modifiers=True):
        if word == "rerolls":
            gives.rerolls += clause.need_number(-DICE, DICE)
        elif word == "damage":
            gives.damage += clause.need_number(-MOST_DAMAGE, MOST_DAMAGE)
        elif word == "absorb":
            gives.absorb += clause.need_number(0, MOST_ARMOR)
        else:
            number = read_modifier(word, clause)[1]
            # People also write the number first: “2 rerolls”, “+2 damage”.
            part = None if word else clause.word(_REROLLS | Vocabulary({"damage": "daño"}))
            setattr(gives, part or "modifier", getattr(gives, part or "modifier") + number)
    return gives


def _misfit(occasion: str, gives: Boost) -> Words | None:
    if occasion == DAMAGE:
        return None if gives.damage else _("On damage, only a clause such as “damage +2” does anything.")
    if gives.modifier or gives.rerolls or not gives:
        return None
    if (gives.damage and occasion in _DEALING) or (gives.absorb and occasion in _TAKING):
        return None
    if gives.damage:
        return _("No damage is dealt on {occasion}.", occasion=_OCCASIONS.label(occasion))
    return _("No damage is taken on {occasion}.", occasion=_OCCASIONS.label(occasion))


def _read_gear(kind: str, fields: Field) -> Columns:
    if kind == "armor":
        return {"absorption": _need(fields.get("absorption", "absorción", "armor", "armadura"), MOST_ARMOR)}
    return _read_weapon(fields) if kind == "weapon" else {}


def _read_weapon(fields: Field) -> Columns:
    multiplier = _need(fields.get("multiplier", "multiplicador"), MOST_MULTIPLIER)
    shots = fields.get("shots", "disparos").integer(0, MOST_SHOTS)
    style = fields.get("style", "estilo").word(STYLES, "gun" if shots else "any")
    quick = fields.get("quick_reload", "recarga_rápida")
    close = fields.get("point_blank_multiplier", "multiplicador_a_quemarropa")
    covering = fields.get("covering_bonus", "bono_de_cobertura")
    for_shots: list[tuple[Field, str, int]] = [
        (quick, "quick_reload", quick.flag()),
        (close, "point_blank_multiplier", close.integer(1, MOST_MULTIPLIER)),
        (covering, "covering_bonus", covering.integer(0, HIGHEST_SKILL)),
    ]
    for field, _key, value in for_shots:
        if value and not shots:
            field.complain(_("“{key}” is only for a weapon with “shots”.", key=field.name))
    columns: Columns = {"multiplier": multiplier, "style": style, "shots": shots}
    columns |= {key: value for _field, key, value in for_shots}
    return {key: value for key, value in columns.items() if value}


def _need(field: Field, most: int) -> int:
    if not field:
        field.complain(_("This gear needs “{key}”, from 1 to {most}.", key=field.name, most=most))
    return field.integer(1, most, 1)


def _describe_gear(gear: Gear) -> Words:
    if gear.kind == "armor":
        return _("{armor} armor", armor=absorption_of(gear))
    return weapon_of(gear).summary if gear.kind == "weapon" else ""


HOMEBREW = HomebrewRules(
    occasions=_OCCASIONS,
    read_gives=_read_gives,
    describe=boost_words,
    misfit=_misfit,
    costs=(SELF_CONTROL_AS_COST,),
    gained=("self_control",),
    read_gear=_read_gear,
    describe_gear=_describe_gear,
    read_arms=read_arms,
    most=HIGHEST_SKILL,
    trait_cost=advancement.own_trait_cost,
    ability_cost=advancement.ABILITY_COST,
    spend=advancement.spend,
)
