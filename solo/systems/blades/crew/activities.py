"""The downtime activities that serve the next score: assets, long-term projects, and reducing heat."""

from typing import Any

from solo.rules.clauses import no_arguments
from solo.rules.game_master import quoted
from solo.rules.homebrew.hooks import ANY
from solo.rules.homebrew.model import Ability, Gear, own_key
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.blades.activity_roll import RULE, downtime_roll, roll_activity, ticks_at
from solo.systems.blades.crew.heat import change_heat
from solo.systems.blades.crew.model import Crew, Project
from solo.systems.blades.crew.verbs import changed, crew_verb
from solo.systems.blades.dice import dice_words
from solo.systems.blades.explain import TICKS_BY_RESULT, explain_rating
from solo.systems.blades.naming import ask_for_text, in_story_language, story_question
from solo.systems.blades.safe_roll import SafeRoll
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.stress import settle_unless_acting
from solo.systems.blades.terms import ACTIONS, trait_label
from solo.words import Words, catalog, joined

_ = catalog(__name__)

MOST_PROJECTS = 8
MOST_ASSETS = 4
"""How many of their names are remembered."""
_ACTIONS_IN_VIEW = 6
_ASSETS = (_("A bought watchman"), _("The plans of the place"), _("A pair of hired hands"))
_PROJECTS = (_("Win over someone in the Watch"), _("Find out who talked"), _("Map the drains"))
_SIZES = {4: _("A modest one"), 6: _("A hard one"), 8: _("A daunting one")}
_NEW_PROJECT = Option("new", _("Begin another"))
_QUALITY = _(
    "Its quality is Tier -1 on a 1 to 3, Tier on a 4 or 5, Tier +1 on a 6, and Tier +2 on a critical."
)
_HEAT_CLEARED = _("Heat cleared: 1 on a 1 to 3, 2 on a 4 or 5, 3 on a 6, and 5 on a critical.")
_USES_OVER_QUALITY = 2


def _roll_of_an_action(table: Table[Scoundrel], title: Words, occasion: str) -> Procedure[SafeRoll]:
    hero = table.hero
    traits = sorted((*ACTIONS, *hero.own_traits), key=lambda trait: -hero.rating(trait))
    options = [
        Option(trait, trait_label(trait, hero), dice_words(hero.rating(trait)), minor=n >= _ACTIONS_IN_VIEW)
        for n, trait in enumerate(traits)
    ]
    reason = _("no action gives you more dice, and the highest die sets the result")
    trait: str = yield Question(RULE, _("How do you go about it?"), options, traits[0], reason=reason)
    dice = hero.rating(trait)
    return downtime_roll(table, title, dice, explain_rating(trait, dice, hero), occasion, trait)


def _acquire(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero, tier = table.hero, table.hero.tier
    usual = dict.fromkeys([*reversed(hero.assets), *(in_story_language(table, name) for name in _ASSETS)])
    words: Words = _("What do you need?")
    while True:
        name = yield from ask_for_text(table, RULE, words, list(usual))
        known = next((asset for asset in hero.assets if own_key(asset) == own_key(name)), None)
        if known or (own_key(name) and not hero.count(name) and not hero.gear(name)):
            break
        words = _("An asset needs a name of its own, unlike anything that you carry.")
    name = known or name
    source: Words = _("An asset is rolled with the crew's Tier: {dice}.", dice=dice_words(tier))
    if known:
        source = joined([source, _("You know where to get this one: +1d.")], " ")

    def gain(level: int) -> Words:
        uses = tier - 1 + level + _USES_OVER_QUALITY
        return _.plural(
            "quality {quality}, good for {n} roll",
            "quality {quality}, good for {n} rolls",
            uses,
            quality=tier - 1 + level,
        )

    roll = downtime_roll(table, _("Acquiring an asset"), tier + bool(known), source, "acquire")
    level = yield from roll_activity(table, roll, _QUALITY, gain, past_critical=True)
    _hand_over(table, name, tier - 1 + level + _USES_OVER_QUALITY)
    yield changed(_("{asset} gives +1 effect, until the next score ends.", asset=name), RULE, True, item=name)
    yield from settle_unless_acting(table, hero)


def _hand_over(table: Table[Scoundrel], name: str, uses: int) -> None:
    """An asset is an item that is used up a piece at a time."""
    hero = table.hero
    spend = in_story_language(table, _("take {item}", item=quoted(name)))
    hero.add_item(name, uses, keep=True)
    hero.gain(
        Gear(
            name,
            columns={"load": 0, "fine": False, "suits": []},
            ability=Ability(name, on=(ANY,), cost=(spend,), gives="effect +1"),
        )
    )
    names = [*(asset for asset in hero.assets if asset != name), name]
    hero.assets = [asset for asset in names if hero.count(asset) or asset in names[-MOST_ASSETS:]]


def return_assets(hero: Scoundrel) -> Procedure[None]:
    for name in filter(hero.gear, hero.assets):
        hero.add_item(name, -hero.count(name))
        del hero.own_gear[own_key(name)]
        yield changed(_("{asset} was only for this score.", asset=name), RULE, None, item=name)


def _choose_project(table: Table[Scoundrel]) -> Procedure[Project]:
    projects = table.hero.projects
    offered = {f"project-{n}": project for n, project in enumerate(projects, 1)}
    options = [
        Option(key, project.name, _("{ticks} of {size}", ticks=project.ticks, size=project.size))
        for key, project in offered.items()
    ]
    if options:
        more = [_NEW_PROJECT] * (len(projects) < MOST_PROJECTS)
        answer = yield story_question(RULE, _("Which project?"), [*options, *more])
        if answer in offered:
            return offered[answer]
    name = yield from ask_for_text(table, RULE, _("What do you set out to do?"), _PROJECTS)
    sizes = [Option(f"clock-{n}", label, _("{size} segments", size=n)) for n, label in _SIZES.items()]
    size = yield story_question(RULE, _("How big a job is it?"), sizes, sizes[1].id)
    projects.append(Project(name, int(size.removeprefix("clock-"))))
    return projects[-1]


def _tick_words(level: int) -> Words:
    return _.plural("{n} tick", "{n} ticks", ticks_at(level))


def _work_on_project(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    project = yield from _choose_project(table)
    roll = yield from _roll_of_an_action(table, _("Long-term project"), "project")
    level = yield from roll_activity(
        table, roll, TICKS_BY_RESULT, _tick_words, lambda n: ticks_at(n) >= project.left
    )
    project.ticks += min(project.left, ticks_at(level))
    words = _("{project}: {ticks} of {size}.", project=project.name, ticks=project.ticks, size=project.size)
    if not project.left:
        table.hero.projects.remove(project)
        words = _("Finished: {project}. It is true from now on.", project=project.name)
    yield changed(words, RULE, True, project=project.name, filled=project.ticks, size=project.size)
    yield from settle_unless_acting(table, table.hero)


def _reduce_heat(table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    def gain(level: int) -> Words:
        return _("{amount} less heat", amount=ticks_at(level))

    roll = yield from _roll_of_an_action(table, _("Reducing heat"), "reduce heat")
    level = yield from roll_activity(
        table, roll, _HEAT_CLEARED, gain, lambda level: ticks_at(level) >= crew.heat
    )
    yield from change_heat(crew, -ticks_at(level))
    yield from settle_unless_acting(table, table.hero)


VERBS: tuple[Verb[Any], ...] = (
    Verb(("acquire", "adquirir"), no_arguments, _acquire),
    Verb(("project", "proyecto"), no_arguments, _work_on_project),
    crew_verb(
        ("reduce heat", "reducir riesgo"),
        no_arguments,
        _reduce_heat,
        lambda _table, crew, _spec: None if crew.heat else _("There is no heat"),
    ),
)
