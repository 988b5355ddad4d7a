"""Factions: their status with the crew, the tithe, and their own clocks."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords, no_arguments
from solo.rules.events import Event
from solo.rules.game_master import WRITE
from solo.rules.homebrew.reading import LONGEST_NAME
from solo.rules.mistakes import Mistake
from solo.rules.procedure import Option, PickThrow, Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.blades.crew.growth import standing_event
from solo.systems.blades.crew.model import (
    ALLIED,
    MOST_FACTIONS,
    MOST_TIER,
    PATIENCE,
    WAR,
    Crew,
    Faction,
    Project,
)
from solo.systems.blades.crew.verbs import changed, crew_verb, read_change
from solo.systems.blades.dice import OUTCOME_OF, dice_words, marked_dice, score, throw_for
from solo.systems.blades.explain import TICKS_BY_RESULT, explain_reading
from solo.systems.blades.naming import story_question
from solo.systems.blades.sheet import LONGEST_CLOCK, Scoundrel
from solo.systems.blades.terms import EFFECT_OF_RESULT, TICKS, clamp
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "blades.factions"
_STATUSES = (
    *(_("at war"), _("hostile"), _("interfering"), _("neutral")),
    *(_("helpful"), _("friendly"), _("allied")),
)
_CLAUSES = Vocabulary({"tier": "nivel", "status": "relación", "goal": "meta", "boss": "patrón"})
_SORTS = Vocabulary({"neutral": "neutral", "enemy": "enemiga", "ally": "aliada", "boss": "patrón"})
_IS_OF_SORT: dict[str, Callable[[Crew, Faction], bool]] = {
    "neutral": lambda _crew, faction: faction.status == 0,
    "enemy": lambda _crew, faction: faction.status < 0,
    "ally": lambda _crew, faction: faction.status == ALLIED,
    "boss": lambda crew, faction: faction.name == crew.boss,
}
_NOBODY = Option("nobody", _("Nobody who matters"), _("Tier 0"))
_USUAL_GOAL = 6


def _status_words(faction: Faction) -> Words:
    name = _STATUSES[faction.status - WAR]
    return joined([f"{faction.status:+d}", name], " ") if faction.status else name


def faction_details(faction: Faction) -> Words:
    return _("Tier {tier}, {status}", tier=faction.tier, status=_status_words(faction))


def of_sort(crew: Crew | None, typed: str) -> list[Faction]:
    sort = _SORTS.find(typed)
    return [faction for faction in crew.factions if _IS_OF_SORT[sort](crew, faction)] if crew and sort else []


class FactionSpec(Struct):
    name: str
    tier: int | None = None
    status: int | None = None
    goal: tuple[str, int] | None = None
    boss: bool = False


def _checked(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Mistake("bad-instruction", _("A name has from 1 to {most} characters.", most=LONGEST_NAME))
    return name


def _read_faction(arguments: Arguments) -> FactionSpec:
    spec = FactionSpec(_checked(arguments.head.need_text(_("a name"))))
    for word, clause in keywords(arguments.clauses, _CLAUSES):
        if word == "tier":
            spec.tier = clause.need_number(0, MOST_TIER)
        elif word == "status":
            spec.status = clause.need_number(WAR, ALLIED)
        elif word == "goal":
            spec.goal = (
                _checked(clause.need_text(_("a goal"))),
                clause.number(1, LONGEST_CLOCK) or _USUAL_GOAL,
            )
        else:
            spec.boss = True
    return spec


def _find(crew: Crew, name: str) -> Faction | None:
    """By its name, or else by whole words that only one name has."""
    alike = [faction for faction in crew.factions if f" {fold(name)} " in f" {fold(faction.name)} "]
    exact = [faction for faction in alike if fold(faction.name) == fold(name)]
    return (exact or alike)[0] if exact or len(alike) == 1 else None


def _no_room(_table: Table[Scoundrel], crew: Crew, spec: FactionSpec) -> Words | None:
    is_full = len(crew.factions) >= MOST_FACTIONS and not _find(crew, spec.name)
    return _("A crew can keep track of {most} factions", most=MOST_FACTIONS) if is_full else None


def _describe(table: Table[Scoundrel], crew: Crew, spec: FactionSpec) -> Procedure[None]:
    """Adds a faction or changes it, and makes it the one at hand."""
    if why := _no_room(table, crew, spec):
        yield Event("rule", why, RULE)
        return
    was_at_war = crew.at_war
    if not (faction := _find(crew, spec.name)):
        crew.factions.append(faction := Faction(name=spec.name, tier=1))
    faction.tier = faction.tier if spec.tier is None else spec.tier
    faction.goal = Project(*spec.goal) if spec.goal else faction.goal
    crew.at_hand, crew.boss = faction.name, faction.name if spec.boss else crew.boss
    faction.status = faction.status if spec.status is None else spec.status
    words = _("{name}: {details}.", name=faction.name, details=faction_details(faction))
    if goal := faction.goal:
        words = _("{faction} Its goal: {goal}.", faction=words, goal=goal.name)
    yield Event("change", words, RULE, facts={"faction": faction.name, "status": faction.status})
    yield from _tell_of_war(crew, was_at_war)


def _read_sort(arguments: Arguments) -> str:
    return "" if arguments.head.done else arguments.head.need_word(_SORTS, _("a sort of faction"))


def _deal_with(table: Table[Scoundrel], crew: Crew, sort: str) -> Procedure[None]:
    """Puts at hand one of a sort, by lot, or else the one that the player names."""
    if sort:
        found = of_sort(crew, sort)
        lot = (yield PickThrow(1, len(found), _("Which faction?")))[0] if len(found) > 1 else 1
        crew.at_hand = found[lot - 1].name if found else ""
        return
    offered = {f"faction-{n}": faction for n, faction in enumerate(crew.factions, 1)}
    options = [Option(key, faction.name, faction_details(faction)) for key, faction in offered.items()]
    default = next((key for key, faction in offered.items() if faction is crew.faction), _NOBODY.id)
    answer: str = yield story_question(RULE, _("Which faction?"), [*options, _NOBODY, WRITE], default)
    key, _space, written = answer.partition(" ")
    crew.at_hand = offered[key].name if key in offered else ""
    if name := " ".join(written[:LONGEST_NAME].split()):
        spec = FactionSpec(name)
        if not _find(crew, name):
            tiers = [Option(f"tier-{n}", _("Tier {tier}", tier=n)) for n in range(MOST_TIER + 1)]
            spec.tier = int((yield story_question(RULE, _("How strong are they?"), tiers, "tier-1"))[-1])
        yield from _describe(table, crew, spec)


def _nobody_at_hand(_table: Table[Scoundrel], crew: Crew, _spec: object) -> Words | None:
    return None if crew.faction else _("No faction is at hand; in free play, “/deal with” picks one")


def _change_status(_table: Table[Scoundrel], crew: Crew, change: int) -> Procedure[None]:
    if not (faction := crew.faction):
        return
    before, was_at_war = faction.status, crew.at_war
    faction.status = clamp(before + change, WAR, ALLIED)
    if faction.status != before:
        words = _("Status with {name}: {status}.", name=faction.name, status=_status_words(faction))
        yield changed(words, RULE, change > 0, faction=faction.name, status=faction.status)
    yield from _tell_of_war(crew, was_at_war)


def _tell_of_war(crew: Crew, was_at_war: bool) -> Procedure[None]:
    if crew.at_war and not was_at_war:
        words = _("War: 1 more heat for each score, one downtime activity, and a level less of hold.")
        yield changed(words, RULE, False)
    elif was_at_war and not crew.at_war:
        yield changed(_("The war is over."), RULE, True)


def _weaken(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    if faction := crew.faction:
        faction.lose_hold()
        yield standing_event(faction, None)


def _withhold_tithe(table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    yield from _deal_with(table, crew, "boss")
    if crew.faction:
        missed = crew.tithes_missed + 1
        words = _(
            "Tithes withheld from {name}: {missed} of {size}.", name=crew.boss, missed=missed, size=PATIENCE
        )
        yield changed(words, "blades.payoff", False, tithes_missed=missed)
        filled, crew.tithes_missed = divmod(missed, PATIENCE)
        yield from _change_status(table, crew, -filled)


def _factions_act(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    for faction in crew.factions:
        if not (goal := faction.goal):
            continue
        pool = faction.tier
        faces = yield throw_for(pool, faction.name)
        outcome = OUTCOME_OF[score(pool, faces)]
        goal.ticks += min(goal.left, TICKS[EFFECT_OF_RESULT[outcome]])
        values = {"name": faction.name, "goal": goal.name, "ticks": goal.ticks, "size": goal.size}
        why = [_("A faction rolls its Tier: {dice}.", dice=dice_words(pool)), explain_reading(pool, faces)]
        facts = {"outcome": outcome, "pool": pool, "faction": faction.name, "filled": goal.ticks}
        words = _("{name}, to {goal}: {ticks} of {size}.", **values)
        yield Event("roll", words, RULE, "neutral", marked_dice(pool, faces), [*why, TICKS_BY_RESULT], facts)
        if not goal.left:
            faction.goal = None
            faction.gain_hold()
            yield changed(
                _("It is done, and the city knows it. In free play, “/faction” can set a new goal."),
                RULE,
                None,
            )
            yield standing_event(faction, None)


VERBS: tuple[Verb[Any], ...] = (
    crew_verb(("faction", "facción"), _read_faction, _describe, _no_room),
    crew_verb(("deal with", "tratar con"), _read_sort, _deal_with),
    crew_verb(("status", "relación"), read_change, _change_status, _nobody_at_hand),
    crew_verb(("weaken", "debilitar"), no_arguments, _weaken, _nobody_at_hand),
    crew_verb(("withhold tithe", "negar tributo"), no_arguments, _withhold_tithe),
    crew_verb(("factions act", "actúan las facciones"), no_arguments, _factions_act),
)
