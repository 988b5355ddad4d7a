"""Our own playbooks, and the questions that give a scoundrel one, a past, a friend and a rival."""

from collections.abc import Generator
from pathlib import Path
from typing import Any

from solo.rules.clauses import no_arguments
from solo.rules.creation import Choice, Pick, Write
from solo.rules.data import NamedRow, read_table
from solo.rules.events import Event
from solo.rules.homebrew.model import own_key
from solo.rules.homebrew.reading import LONGEST_NAME, shipped_abilities
from solo.rules.procedure import Option, Procedure
from solo.rules.registry import get_system
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.blades.naming import ask_for_text, story_question
from solo.systems.blades.sheet import Scoundrel
from solo.words import Capitalized, Term, Words, catalog, language

_ = catalog(__name__)

RULE = "blades.playbooks"
_MOST_MET = 3


class Playbook(NamedRow, frozen=True, kw_only=True):
    about: tuple[str, str]
    """In English and in Spanish."""
    trigger: tuple[str, str]
    """What earns it experience."""


PLAYBOOKS, PLAYBOOK_NAMES = read_table(Path(__file__).parent / "data/playbooks.yaml", list[Playbook])
_ANY_TRIGGER = _("I took on something hard, the way I work best")
PAST = {
    "heritage": Write(
        _("Heritage"),
        (_("Barge people"), _("Refugees from the salt coast"), _("An old name with no money")),
        _("Where is your family from? Showing it earns experience."),
    ),
    "background": Write(
        _("Background"),
        (_("Pawnbroker's clerk"), _("Discharged sapper"), _("Pew opener")),
        _("What did you do before this? Showing it earns experience."),
    ),
    "friend": Write(
        _("Friend"),
        (_("Nan Orrery"), _("Tobit the ferryman"), _("Sister Agave")),
        _("Who would open the door to you at night? They help once in each downtime."),
    ),
    "rival": Write(
        _("Rival"),
        (_("Inspector Quill"), _("Lucan Dray"), _("The widow Sarn")),
        _("Who would like to see you hang? They turn up in scores and entanglements."),
    ),
}
"""By the field of the sheet that each fills."""


def trigger_of(sheet: Scoundrel) -> Words:
    return Term(*PLAYBOOKS[sheet.playbook].trigger) if sheet.playbook in PLAYBOOKS else _ANY_TRIGGER


def playbook_label(playbook: str) -> Words:
    return Capitalized(PLAYBOOK_NAMES.label(playbook))


def identity_steps(sheet: Scoundrel, code: str) -> Generator[Pick | Write, Any, None]:
    """Asks for whatever of these the sheet lacks. Its first ability comes in the language of this `code`."""
    if not sheet.playbook:
        choices = [Choice(key, playbook_label(key), Term(*book.about)) for key, book in PLAYBOOKS.items()]
        advice = _("It gives abilities, a few items, and a way of your own to earn experience.")
        sheet.playbook = yield Pick(_("Playbook"), choices, advice)
        # The ids are the English ones in any language.
        english, spoken = (shipped_abilities(get_system("blades"), each).abilities for each in ("en", code))
        abilities = {
            key.replace("_", "-"): ability
            for key, ability in zip(english, spoken.values(), strict=True)
            if own_key(english[key].group) == sheet.playbook
        }
        choices = [Choice(key, ability.name, ability.about) for key, ability in abilities.items()]
        sheet.gain(abilities[(yield Pick(_("First ability"), choices, _("Experience buys the others.")))])
    for key, step in PAST.items():
        if not getattr(sheet, key):
            setattr(sheet, key, (yield step))


def _people_met(table: Table[Scoundrel]) -> list[str]:
    people = table.world.campaign.open("person").values() if table.world.campaign else ()
    names = (person.name for person in people if len(person.name) <= LONGEST_NAME)
    return [name for name in names if name != table.hero.friend][:_MOST_MET]


def _take_playbook(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    """Puts the steps of creation to a hero who is already in play."""
    hero, answer = table.hero, None
    known, steps = set(hero.own_abilities), identity_steps(hero, table.story_language or language())
    while True:
        try:
            step = steps.send(answer)
        except StopIteration:
            break
        words = _("{title}. {help}", title=step.title, help=step.help)
        if isinstance(step, Pick):
            options = [Option(choice.id, choice.label, choice.detail) for choice in step.choices]
            answer = yield story_question(RULE, words, options)
        else:
            met = _people_met(table) if step in (PAST["friend"], PAST["rival"]) else []
            answer = yield from ask_for_text(table, RULE, words, [*met, *step.suggestions])
    for ability in (ability for key, ability in hero.own_abilities.items() if key not in known):
        values = {"playbook": playbook_label(hero.playbook), "ability": ability.name, "about": ability.about}
        words = _("{playbook}: {ability}. {about}", **values)
        yield Event("change", words, RULE, "good", facts={"character": hero.id, "playbook": hero.playbook})


TAKE_PLAYBOOK = Verb(("take playbook", "tomar libreto"), no_arguments, _take_playbook)
