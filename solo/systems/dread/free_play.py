"""Free play: a roll built from the sheet."""

from collections.abc import Mapping

from solo.rules.game_master import quoted
from solo.rules.learning import Knob, Sandbox, word_settings
from solo.rules.table import Table
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ATTRIBUTES, DIFFICULTY_NAMES
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)


def roll_builder(table: Table[Survivor]) -> Sandbox:
    hero = table.hero

    def setting(trait: str, rating: int) -> tuple[str, Words]:
        name = str(hero.label(trait))
        typed = name if trait not in hero.own_traits or name.replace(" ", "").isalpha() else quoted(name)
        return typed, joined([Capitalized(hero.label(trait)), rating], " ")

    own = [key for key, trait in hero.own_traits.items() if trait.rating]
    attributes = [
        setting(trait, hero.attribute(trait))
        for trait in dict.fromkeys([*ATTRIBUTES, *hero.attributes, *own])
    ]
    skills = [
        setting(trait, hero.points(trait)) for trait in dict.fromkeys([*hero.skills, *hero.resources, *own])
    ]
    knobs = (
        Knob("attribute", _("Attribute"), attributes),
        Knob("skill", _("Skill"), [("", _("no skill")), *skills]),
        Knob("difficulty", _("Difficulty"), word_settings(DIFFICULTY_NAMES, "moderate"), 2),
    )
    return Sandbox(knobs, _spec, ())


def _spec(settings: Mapping[str, str]) -> str:
    traits = " + ".join(filter(None, (settings["attribute"], settings["skill"])))
    return ", ".join(filter(None, (traits, settings["difficulty"])))
