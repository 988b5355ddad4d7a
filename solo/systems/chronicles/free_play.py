"""Free play: what moves a person whose Doors are to be opened, and a roll built from the sheet."""

from collections.abc import Iterable, Mapping

from solo.rules.events import Event
from solo.rules.game_master import quoted
from solo.rules.learning import Knob, Sandbox, modifiers
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import ATTRIBUTES, SKILLS, TRAIT_NAMES
from solo.words import Capitalized, Term, Words, catalog, joined

_ = catalog(__name__)

PERSON_TRAITS = Vocabulary({"vice": "vicio", "virtue": "virtud", "aspiration": "aspiración"})
_MOST_ASPIRATIONS = 3
_DOOR = Term("door", "puerta")


def describe_person(sheet: Character, trait: str, text: str) -> Procedure[None]:
    if trait == "aspiration":
        sheet.aspirations = list(dict.fromkeys([*sheet.aspirations, text]))[-_MOST_ASPIRATIONS:]
    else:
        setattr(sheet, trait, text)
    words = _(
        "{name}. {trait}: {text}.", name=sheet.name, trait=Capitalized(PERSON_TRAITS.label(trait)), text=text
    )
    yield Event("change", words, "chronicles.impressions", facts={"who": sheet.id, trait: text})


def roll_builder(table: Table[Character]) -> Sandbox:
    hero = table.hero

    def dots(traits: Iterable[str]) -> list[tuple[str, Words]]:
        ranked = sorted(traits, key=lambda trait: -hero.dots(trait))
        return [
            (str(TRAIT_NAMES[trait]).lower(), joined([TRAIT_NAMES[trait], hero.dots(trait)], " "))
            for trait in ranked
        ]

    here = (table.world.cast[key] for key in table.world.story.present if key in table.world.cast)
    doors = [(f"{_DOOR} {quoted(person.name)}", person.name) for person in here]
    knobs = [
        Knob("attribute", _("Attribute"), dots(ATTRIBUTES)),
        Knob("skill", _("Skill, or a second Attribute"), [*dots(SKILLS), *dots(ATTRIBUTES)]),
        Knob("modifier", _("Modifier"), modifiers(5), 5),
        *[Knob("door", _("To open a Door of"), [("", _("nobody")), *doors])] * bool(doors),
    ]
    return Sandbox(knobs, _spec, ())


def _spec(settings: Mapping[str, str]) -> str:
    traits = f"{settings['attribute']} + {settings['skill']}"
    return ", ".join(filter(None, (traits, settings["modifier"], settings.get("door"))))
