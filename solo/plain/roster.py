"""The player's heroes: their sheets, their experience and their files."""

from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, confirm, paragraph, say
from solo.plain.creation import create_hero
from solo.play import labels
from solo.play.characters import progression
from solo.play.characters.progression import hero_status
from solo.play.characters.transfer import export_hero, read_heroes
from solo.play.export.files import typed_destination, typed_path
from solo.play.text.sheets import roster_hero_lines
from solo.saves.errors import SaveError
from solo.saves.roster import Roster
from solo.words import catalog

_ = catalog(__name__)

_HERO = "hero:"


def open_roster(saves: Path) -> None:
    paragraph(*Roster(saves).notices())
    while True:
        roster = Roster(saves)
        heroes = [Item(_HERO + h.id, h.name, hero_status(h, roster.outings(h.id))) for h in roster.heroes()]
        items = [*heroes, Item("new", _("Make a hero")), Item("import", _("Import from a file"))]
        chosen = choose(_("Your heroes:"), items)
        try:
            if chosen is None:
                return
            if chosen == "new":
                create_hero(roster)
            elif chosen == "import":
                _import(roster)
            else:
                _show_hero(roster, chosen.removeprefix(_HERO))
        except (Refusal, SaveError) as error:
            say(error)


def _show_hero(roster: Roster, hero_id: str) -> None:
    hero = progression.need_hero(roster, hero_id)
    paragraph(*roster_hero_lines(hero, roster.outings(hero_id)))
    items = [
        Item("advance", _("Spend experience")),
        Item("export", _("Export to a file")),
        Item("delete", labels.DELETE),
    ]
    chosen = choose(_("What now?"), items)
    if chosen == "advance":
        _advance(roster, hero_id)
    elif chosen == "export":
        name = f"{hero.id}.yaml"
        path = typed_destination(ask(_("The file's name, or Enter for {name}:", name=name)) or name)
        say(export_hero(hero, path))
    elif chosen == "delete" and confirm(_("Delete {name} for good?", name=hero.name)):
        roster.remove(hero_id)
        say(_("Deleted {name}.", name=hero.name))


def _advance(roster: Roster, hero_id: str) -> None:
    while True:
        hero = progression.need_hero(roster, hero_id)
        advances = progression.need_advances(roster, hero)
        within_reach = [advance for advance in advances if advance.cost <= progression.experience_of(hero)]
        if not within_reach:
            cheapest = min(advance.cost for advance in advances)
            say(progression.experience_words(hero), _("The cheapest advance costs {cost}.", cost=cheapest))
            return
        items = [Item(advance.id, advance.label, progression.cost_words(advance)) for advance in within_reach]
        if (chosen := choose(progression.experience_words(hero), items)) is None:
            return
        say(progression.spend(roster, hero_id, chosen))


def _import(roster: Roster) -> None:
    if typed := ask(_("The YAML file's path, or Enter to go back:")):
        imported = read_heroes(typed_path(typed), roster.saves)
        say(*imported.diagnostics, *(progression.added_words(roster.add(hero)) for hero in imported.heroes))
