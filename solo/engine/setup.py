"""The state of a new game."""

from collections.abc import Iterable

from solo.engine.faults import Refusal, refusing_mistakes
from solo.engine.state import Frame, State
from solo.rules.campaign import Campaign
from solo.rules.characters import character_id
from solo.rules.sheet import Sheet, copy_sheet, copy_without_lines
from solo.rules.table import World
from solo.rules.vocabulary import did_you_mean, one_of
from solo.story.adventure import Adventure
from solo.words import Words, catalog

_ = catalog(__name__)


def find_hero(heroes: Iterable[Sheet], typed: str) -> Sheet | None:
    """The hero with this id or name, or the only one whose name holds it."""
    wanted, candidates = character_id(typed), list(heroes)
    exact = [hero for hero in candidates if wanted in (hero.id, character_id(hero.name))]
    partial = [hero for hero in candidates if f"_{wanted}_" in f"_{character_id(hero.name)}_"]
    return exact[0] if exact else partial[0] if len(partial) == 1 else None


def objection_to(adventure: Adventure, hero: Sheet) -> Words | None:
    """Why the player cannot bring this character of their own."""
    if not adventure.own_hero:
        return _("This adventure is played only with its own heroes.")
    if hero.system not in {own.system for own in adventure.heroes}:
        return _("{name} belongs to another system.", name=hero.name)
    is_usual = hero.system == adventure.system.id
    for gauge in adventure.system.gauges([]) if adventure.own_hero_values and is_usual else ():
        wanted = adventure.own_hero_values.get(gauge.names[0])
        if wanted and gauge.words and gauge.read(hero) != wanted:
            return _("This adventure needs a hero who is: {what}.", what=gauge.words.label(wanted))
    return None


def new_state(adventure: Adventure, hero: str | Sheet | None, seed: int, start: str | None) -> State:
    cast = {sheet.id: copy_without_lines(sheet) for sheet in adventure.cast.values()}
    if isinstance(hero, Sheet):
        if objection := objection_to(adventure, hero):
            raise Refusal(objection)
        chosen = copy_sheet(hero)
        while chosen.id in cast or not chosen.id:
            chosen.id += "_"
        cast[chosen.id] = chosen
    else:
        chosen = _named_hero(adventure, hero) if hero else adventure.heroes[0]
    with refusing_mistakes():
        scene = adventure.find_scene(start) if start else adventure.start
    world = World(hero=chosen.id, cast=cast, clocks=dict.fromkeys(adventure.clocks, 0))
    world.campaign = Campaign() if adventure.free_play else None
    return State(seed=seed, world=world, frame=Frame(scene), variables=dict(adventure.variables))


def _named_hero(adventure: Adventure, typed: str) -> Sheet:
    found = find_hero(adventure.heroes, typed)
    if found is None:
        names = [hero.name for hero in adventure.heroes]
        hint = did_you_mean(typed, names) or one_of(names)
        raise Refusal(_("This adventure has no hero “{typed}”. {hint}", typed=typed, hint=hint))
    return found
