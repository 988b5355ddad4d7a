"""The instruction `scene`: a scene that the player frames, and that the oracle may alter or interrupt."""

from collections.abc import Callable
from random import Random
from typing import Any

from solo.rules.arguments import Arguments
from solo.rules.campaign import MOST_TROUBLE, Campaign
from solo.rules.events import Die, Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import slug
from solo.story.elements import has_words, read_name
from solo.story.tables.catalog import Tables
from solo.story.tables.verbs import tables_of
from solo.words import Words, catalog

_ = catalog(__name__)

_SIDES = 100
_ALTERED_A_LEVEL, _INTERRUPTED_A_LEVEL = 6, 4


def surprise_chances(trouble: int) -> tuple[int, int]:
    """In a hundred: that a scene is interrupted, and that it is altered."""
    return _INTERRUPTED_A_LEVEL * (trouble + 1), _ALTERED_A_LEVEL * (trouble + 1)


def _read_scene(arguments: Arguments) -> tuple[str, Callable[[], Tables]]:
    return read_name(arguments), tables_of(arguments)


def _begin_scene(table: Table[Any], spec: tuple[str, Callable[[], Tables]]) -> Procedure[None]:
    (title, tables), campaign = spec, table.world.story
    yield from table.end_scene()
    if campaign.setbacks:
        yield from _change_trouble(table, 1 if campaign.setbacks > 0 else -1)
    campaign.present = [key for key, who in campaign.open("person").items() if has_words(title, who.name)]
    campaign.scene, campaign.scenes, campaign.setbacks = title, campaign.scenes + 1, 0
    yield Event("scene", title, facts={"scene": slug(title), "number": campaign.scenes})
    # The first scene is the player's own: there is nothing yet to lose control of.
    if campaign.scenes > 1:
        yield _consult(table, tables(), table.random("scene"))


def _consult(table: Table[Any], tables: Tables, random: Random) -> Event:
    campaign, face = table.world.story, random.randint(1, _SIDES)
    interrupted, altered = surprise_chances(campaign.trouble)
    words: Words
    if face <= interrupted:
        result, words = "interrupted", _("Interrupted: {what}.", what=_interruption(table, tables, random))
    elif face <= interrupted + altered:
        result, words = (
            "altered",
            _("Not as you expected: {what}.", what=tables.suggest("alteration", random)),
        )
    else:
        result, words = "expected", _("It begins as you expected.")
    why = [
        _("Trouble is {trouble} of {most}.", trouble=campaign.trouble, most=MOST_TROUBLE),
        _("It rises after a scene with more failures than successes, and falls after one with fewer."),
        _(
            "On a d100, up to {low} interrupts the scene, and up to {high} alters it. It was {face}.",
            low=interrupted,
            high=interrupted + altered,
            face=face,
        ),
    ]
    facts = {"scene": result, "trouble": campaign.trouble}
    tone: Any = "neutral" if result == "expected" else "mixed"
    return Event("oracle", words, "", tone, [Die(_SIDES, face, "counts")], why, facts)


def _interruption(table: Table[Any], tables: Tables, random: Random) -> str:
    """It comes from one of the campaign's own people or threads, the later ones more often."""
    campaign = table.world.story
    here = {
        *campaign.present,
        *table.world.party,
        table.hero.id,
        *(s.id for s in table.world.cast.values() if s.dead),
    }
    sources = [
        key for key, held in campaign.elements.items() if _can_interrupt(campaign, key) and key not in here
    ]
    if not sources:
        return tables.suggest("twist", random)
    key = random.choices(sources, range(len(sources), 2 * len(sources)))[0]
    element = campaign.elements[key]
    if element.kind == "person":
        campaign.present.append(key)
    line = tables.suggest("arrival" if element.kind == "person" else "development", random)
    return line.replace("{name}", element.name) if "{name}" in line else f"{element.name}: {line}"


def _can_interrupt(campaign: Campaign, key: str) -> bool:
    element = campaign.elements[key]
    return element.kind in ("person", "thread") and not element.closed


def _change_trouble(table: Table[Any], change: int) -> Procedure[None]:
    campaign = table.world.story
    before, campaign.trouble = campaign.trouble, max(0, min(MOST_TROUBLE, campaign.trouble + change))
    if campaign.trouble != before:
        values = {"trouble": campaign.trouble, "most": MOST_TROUBLE}
        rose = campaign.trouble > before
        words = (
            _("Things are slipping: trouble {trouble} of {most}.", **values)
            if rose
            else _("You are getting a grip: trouble {trouble} of {most}.", **values)
        )
        yield Event("change", words, tone="bad" if rose else "good", facts={"trouble": campaign.trouble})


SCENE_VERBS: list[Verb[Any]] = [
    Verb(("scene", "escena"), _read_scene, _begin_scene),
    Verb(
        ("trouble", "apuros"),
        lambda given: given.head.need_number(-MOST_TROUBLE, MOST_TROUBLE),
        _change_trouble,
    ),
]
