"""The player's heroes: their sheets, their experience and their files."""

from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, confirm, paragraph, say
from solo.plain.creation import create_hero
from solo.play.characters import careers
from solo.play.characters.transfer import as_yaml, read_heroes
from solo.play.export.files import typed_path, write_file
from solo.play.spoken.sheets import career_lines
from solo.saves.errors import SaveError
from solo.saves.roster import Roster
from solo.words import catalog

_ = catalog(__name__)

_HERO = "hero:"


def open_roster(saves: Path) -> None:
    paragraph(*Roster(saves).notices())
    while True:
        roster = Roster(saves)
        heroes = [
            Item(_HERO + h.id, h.name, careers.standing(h, len(roster.outings(h.id))))
            for h in roster.heroes()
        ]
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
                _visit(roster, chosen.removeprefix(_HERO))
        except (Refusal, SaveError) as error:
            say(error)


def _visit(roster: Roster, hero_id: str) -> None:
    hero = careers.need_hero(roster, hero_id)
    paragraph(*career_lines(hero, roster.outings(hero_id)))
    items = [
        Item("advance", _("Spend experience")),
        Item("export", _("Export to a file")),
        Item("delete", _("Delete")),
    ]
    chosen = choose(_("What now?"), items)
    if chosen == "advance":
        _advance(roster, hero_id)
    elif chosen == "export":
        name = f"{hero.id}.yaml"
        path = typed_path(ask(_("The file's name, or Enter for {name}:", name=name)) or name)
        write_file(path, as_yaml(hero))
        say(_("Exported to {path}.", path=path.absolute()))
    elif chosen == "delete" and confirm(_("Delete {name} for good?", name=hero.name)):
        roster.remove(hero_id)
        say(_("Deleted {name}.", name=hero.name))


def _advance(roster: Roster, hero_id: str) -> None:
    while True:
        hero = careers.need_hero(roster, hero_id)
        advances = careers.need_advances(hero)
        within_reach = [advance for advance in advances if advance.cost <= careers.experience_of(hero)]
        if not within_reach:
            cheapest = min(advance.cost for advance in advances)
            say(careers.purse_words(hero), _("The cheapest advance costs {cost}.", cost=cheapest))
            return
        items = [Item(advance.id, advance.label, careers.cost_words(advance)) for advance in within_reach]
        if (chosen := choose(careers.purse_words(hero), items)) is None:
            return
        say(careers.spend(roster, hero_id, chosen))


def _import(roster: Roster) -> None:
    if typed := ask(_("The YAML file's path, or Enter to go back:")):
        imported = read_heroes(typed_path(typed))
        say(*imported.diagnostics, *(careers.welcome(roster.add(hero)) for hero in imported.heroes))
