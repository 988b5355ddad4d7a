"""Who may play an adventure: its own heroes, and those of the roster."""

from solo.engine.faults import Refusal
from solo.engine.setup import find_hero, objection_to
from solo.play.characters.progression import can_adventure
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import did_you_mean, one_of
from solo.saves.roster import Roster
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)


def roster_heroes_for(adventure: Adventure, roster: Roster) -> list[Sheet]:
    """The player's own heroes whom this adventure allows."""
    return [hero for hero in roster.heroes() if can_adventure(hero) and not objection_to(adventure, hero)]


def chosen_hero(adventure: Adventure, roster: Roster, hero: str | Sheet | None) -> str | Sheet | None:
    """Looks a name up among the adventure's heroes, then in the roster. Raises `Refusal` if they cannot play."""
    if isinstance(hero, str) and hero and adventure.free_play:
        # A ready-made hero who has been on a campaign is in the roster too, grown.
        hero = find_hero(roster_heroes_for(adventure, roster), hero) or hero
    if isinstance(hero, str) and hero and not find_hero(adventure.heroes, hero):
        typed, hero = hero, find_hero(roster.heroes(), hero)
        if hero is None:
            roster.check_readable()
            names = [known.name for known in (*adventure.heroes, *roster_heroes_for(adventure, roster))]
            hint = did_you_mean(typed, names) or one_of(names)
            raise Refusal(_("There is no hero “{typed}”. {hint}", typed=typed, hint=hint))
    if isinstance(hero, Sheet) and (objection := objection_to(adventure, hero)):
        raise Refusal(objection)
    if isinstance(hero, Sheet) and not can_adventure(hero):
        raise Refusal(_("{name} can go on no more adventures.", name=hero.name))
    return hero
