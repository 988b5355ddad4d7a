"""How a crew begins and grows: rep, turf, hold and Tier, experience and upgrades."""

from typing import Any

from solo.rules.arguments import Arguments
from solo.rules.clauses import no_arguments
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import slug
from solo.systems.blades.crew.coin import add_to_stash, earn, pay, why_unpayable
from solo.systems.blades.crew.model import (
    CREW_KIND_NAMES,
    CREW_KINDS,
    CREW_XP_BOXES,
    HOLDS,
    MOST_TIER,
    MOST_TURF,
    UPGRADE_NAMES,
    UPGRADES,
    Crew,
    Group,
)
from solo.systems.blades.crew.verbs import MOST_AT_ONCE, changed, crew_verb, read_amount, read_change
from solo.systems.blades.naming import ask_for_text, story_question
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import REPUTATIONS
from solo.words import Capitalized, Term, Words, catalog

_ = catalog(__name__)

RULE = "blades.crew"
_STARTING_COIN = 2
_UPGRADES_AN_ADVANCE = 2
_COIN_A_TIER = 8
_NAMES = (_("The Low Tide"), _("The Spare Keys"), _("The Late Callers"))
_LATER = Option("later", _("Decide later"))


def _read_kind(arguments: Arguments) -> str:
    return arguments.head.need_word(CREW_KIND_NAMES, _("a kind of crew"))


def _found(table: Table[Scoundrel], kind: str) -> Procedure[None]:
    hero = table.hero
    if hero.crew:
        return
    name = yield from ask_for_text(table, RULE, _("What is the crew called?"), _NAMES)
    options = [Option(word, Capitalized(REPUTATIONS.label(word))) for word in REPUTATIONS]
    reputation = yield story_question(RULE, _("What do people say that it is?"), options)
    upgrades = list(CREW_KINDS[kind].upgrades)
    hero.crew = Crew(
        name=name, kind=kind, reputation=reputation, upgrades=upgrades, upgrades_due=_UPGRADES_AN_ADVANCE
    )
    yield standing_event(hero.crew, True)
    yield from map(_upgrade_event, upgrades)
    yield from earn(hero, _STARTING_COIN)


def _former_leader(table: Table[Scoundrel]) -> Scoundrel | None:
    return None if table.hero.crew else next((sheet for sheet in table.characters() if sheet.crew), None)


def _take_over(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    """The crew is on one sheet, so a hero who follows another has it handed on."""
    if (former := _former_leader(table)) and (crew := former.crew):
        table.hero.crew, former.crew = crew, None
        yield changed(_("{name} now leads {crew}.", name=table.hero.name, crew=crew.name), RULE, True)


def standing_event(group: Group, good: bool | None) -> Event:
    hold = HOLDS.label("weak" if group.weak else "strong")
    words = _("{name}: Tier {tier}, {hold} hold.", name=group.name, tier=group.tier, hold=hold)
    return changed(words, RULE, good, name=group.name, tier=group.tier, weak=group.weak)


def _change_rep(_table: Table[Scoundrel], crew: Crew, change: int) -> Procedure[None]:
    before, crew.rep = crew.rep, max(0, min(crew.rep_needed, crew.rep + change))
    if crew.rep != before:
        values = {"change": crew.rep - before, "rep": crew.rep, "needed": crew.rep_needed}
        yield changed(_("Rep {change:+d}, now {rep} of {needed}.", **values), RULE, change > 0, rep=crew.rep)


def _lacks_rep(_table: Table[Scoundrel], crew: Crew, change: int) -> Words | None:
    lacking = _("It takes {amount} rep, and there is {rep}", amount=-change, rep=crew.rep)
    return lacking if crew.rep + change < 0 else None


def _change_turf(_table: Table[Scoundrel], crew: Crew, change: int) -> Procedure[None]:
    before, crew.turf = crew.turf, max(0, min(MOST_TURF, crew.turf + change))
    crew.rep = min(crew.rep, crew.rep_needed)
    if crew.turf != before:
        words = _("Turf: {turf}. The crew grows at {needed} rep.", turf=crew.turf, needed=crew.rep_needed)
        yield changed(words, RULE, change > 0, turf=crew.turf)


def _lose_hold(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    if crew.weak and not crew.tier:
        yield changed(_("The crew can fall no lower: now they come for the lair."), RULE, False)
    else:
        crew.lose_hold()
        yield standing_event(crew, False)


def development_cost(crew: Crew) -> int:
    return 0 if crew.weak else _COIN_A_TIER * (crew.tier + 1)


def _why_no_development(table: Table[Scoundrel], crew: Crew, _spec: None) -> Words | None:
    if crew.tier == MOST_TIER and not crew.weak:
        return _("There is no higher Tier")
    return _lacks_rep(table, crew, -crew.rep_needed) or why_unpayable(table.hero, development_cost(crew))


def _develop(table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    if not _why_no_development(table, crew, None):
        yield from pay(table.hero, development_cost(crew))
        yield from _change_rep(table, crew, -crew.rep)
        crew.gain_hold()
        yield standing_event(crew, True)


def _mark_xp(table: Table[Scoundrel], crew: Crew, amount: int) -> Procedure[None]:
    if not amount:
        return
    advances, crew.xp = divmod(crew.xp + amount, CREW_XP_BOXES)
    words = _("Crew xp {change:+d}, now {xp} of {boxes}.", change=amount, xp=crew.xp, boxes=CREW_XP_BOXES)
    yield changed(words, "blades.triggers", True, xp=crew.xp)
    for _advance in range(advances):
        crew.upgrades_due = min(MOST_AT_ONCE, crew.upgrades_due + _UPGRADES_AN_ADVANCE)
        yield changed(_("The crew advances, and gains two upgrades."), "blades.upgrades", True)
        yield from add_to_stash(table.hero, crew.present_tier + 2, _("An advance pays the crew's Tier + 2."))


def _upgrades_left(crew: Crew) -> list[str]:
    held = crew.upgrades
    return [key for key, upgrade in UPGRADES.items() if key not in held and upgrade.after in ("", *held)]


def _why_no_upgrade(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Words | None:
    return None if crew.upgrades_due and _upgrades_left(crew) else _("No upgrade is due")


def _upgrade(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    while crew.upgrades_due and (left := {slug(key): key for key in _upgrades_left(crew)}):
        options = [
            Option(option, Capitalized(UPGRADE_NAMES.label(key)), Term(*UPGRADES[key].does))
            for option, key in left.items()
        ]
        words = _.plural("Choose {n} upgrade.", "Choose {n} upgrades.", crew.upgrades_due)
        reason = _("each costs the same and helps with something else, so take the one for what you do most")
        answer = yield from ask(
            Question(
                "blades.upgrades", words, [*options, _LATER], options[0].id, reason=reason, free_choice=True
            )
        )
        if answer == _LATER.id:
            return
        crew.upgrades_due -= 1
        crew.upgrades.append(left[answer])
        yield _upgrade_event(left[answer])


def _upgrade_event(key: str) -> Event:
    words = _("Upgrade: {upgrade}. {does}.", upgrade=UPGRADE_NAMES.label(key), does=Term(*UPGRADES[key].does))
    return changed(words, "blades.upgrades", True, upgrade=key)


VERBS: tuple[Verb[Any], ...] = (
    Verb(
        ("found crew", "fundar banda"),
        _read_kind,
        _found,
        lambda table, _kind: _("There is a crew already") if table.hero.crew else None,
    ),
    Verb(("take over", "tomar el mando"), no_arguments, _take_over),
    crew_verb(("rep", "reputación"), read_change, _change_rep, _lacks_rep),
    crew_verb(("turf", "territorio"), read_change, _change_turf),
    crew_verb(("lose hold", "perder control"), no_arguments, _lose_hold),
    crew_verb(("develop", "crecer"), no_arguments, _develop, _why_no_development),
    crew_verb(("crew xp", "px de banda"), read_amount, _mark_xp),
    crew_verb(("upgrade", "mejorar"), no_arguments, _upgrade, _why_no_upgrade),
)
