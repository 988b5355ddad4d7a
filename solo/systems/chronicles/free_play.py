"""Free play: what moves a person whose Doors are to be opened, and a roll built from the sheet."""

from collections.abc import Iterable, Mapping

from solo.rules.events import Event
from solo.rules.game_master import quoted
from solo.rules.learning import Knob, Sandbox, modifiers
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import BACK
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import ATTRIBUTES, SKILLS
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


def aspiration_meant(hero: Character, typed: str) -> Procedure[str]:
    """The hero's Aspiration that holds the typed words. Others may be taken up as a new one, which fulfils none."""
    matching = [held for held in hero.aspirations if fold(typed) in fold(held)]
    if len(matching) == 1:
        return matching[0]
    held = {f"fulfil-{number}": goal for number, goal in enumerate(hero.aspirations, 1)}
    new = [Option("new", _("A new one: {goal}", goal=typed))] * (len(held) < _MOST_ASPIRATIONS)
    options = [*new, *(Option(key, _("Fulfilled: {goal}", goal=goal)) for key, goal in held.items()), BACK]
    reason, default = _("only you can say which Aspiration the story has met"), "new" if new else BACK.id
    answer = yield Question(
        "chronicles.beats", _("Which Aspiration?"), options, default, reason=reason, free_choice=True
    )
    if answer == "new":
        yield from describe_person(hero, "aspiration", typed)
    return held.get(answer, "")


def roll_builder(table: Table[Character]) -> Sandbox:
    hero = table.hero

    def dots(traits: Iterable[str]) -> list[tuple[str, Words]]:
        ranked = sorted(traits, key=lambda trait: -hero.dots(trait))
        return [
            (_as_typed(hero, trait), joined([hero.trait_name(trait), hero.dots(trait)], " "))
            for trait in ranked
        ]

    here = (table.world.cast[key] for key in table.world.story.present if key in table.world.cast)
    doors = [(f"{_DOOR} {quoted(person.name)}", person.name) for person in here]
    own = dots(hero.own_traits)
    knobs = [
        Knob("attribute", _("Attribute"), dots(ATTRIBUTES)),
        Knob("skill", _("Skill, or a second Attribute"), [*dots(SKILLS), *own, *dots(ATTRIBUTES)]),
        *[Knob("own", _("Plus a trait of your own"), [("", _("none")), *own])] * bool(own),
        Knob("modifier", _("Modifier"), modifiers(5), 5),
        *[Knob("door", _("To open a Door of"), [("", _("nobody")), *doors])] * bool(doors),
    ]
    return Sandbox(knobs, _spec, ())


def _as_typed(hero: Character, trait: str) -> str:
    name = str(hero.trait_name(trait)).lower()
    return name if name.replace(" ", "").isalpha() else quoted(name)


def _spec(settings: Mapping[str, str]) -> str:
    own = settings.get("own") if settings.get("own") != settings["skill"] else ""
    traits = " + ".join(filter(None, (settings["attribute"], settings["skill"], own)))
    return ", ".join(filter(None, (traits, settings["modifier"], settings.get("door"))))
