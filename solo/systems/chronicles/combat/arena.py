"""A fight's fighters and ground, and what follows whenever one of them is hurt."""

from collections.abc import Hashable, Sequence

from solo.rules.fight import SURRENDER, Fight, fight_stakes
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.rules.view import Row, Stat, Tag
from solo.systems.chronicles import conditions
from solo.systems.chronicles.action import NOTHING, Action
from solo.systems.chronicles.armory import WEAPON_NAMES, WEAPONS
from solo.systems.chronicles.combat.fighter import REACH, Cover, Fighter, fighter_of
from solo.systems.chronicles.combat.hits import Hit, apply_hit
from solo.systems.chronicles.combat.spec import FightSpec
from solo.systems.chronicles.combat.strike import Strike, attack_action
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.health import stay_conscious
from solo.systems.chronicles.resources import gain_beat, shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import TRAIT_NAMES
from solo.systems.chronicles.view import health_row
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

FLED, YIELDED, RESTRAINED = _("fled"), _("surrendered"), _("restrained")


def setup_stakes(table: Table[Character], setup: FightSpec) -> Stakes:
    lines = (
        (setup.goal, _("Your intent: {goal}. Killing anyone costs 1 Willpower.", goal=setup.goal)),
        (setup.intent == "kill", _("You mean to kill.")),
        ("deadly" in setup.figures, _("They mean to kill you.")),
        ("ambush" in setup.figures, _("You may take them by surprise.")),
        (setup.figures.get("distance"), _("They are {metres} m away.", metres=setup.figures.get("distance"))),
    )
    return fight_stakes(table, setup.foes, [words for applies, words in lines if applies])


class Arena(Fight[Character]):
    rule = "chronicles.fights"

    def __init__(self, table: Table[Character], attempt: Attempt, setup: FightSpec) -> None:
        super().__init__(table, attempt, setup.foes)
        self.setup = setup
        self.fighters = [self._enter(sheet) for sheet in self.order]
        self.player = self.fighters[0]
        self.target: Fighter | None = None
        self.boosted = False
        """The hero has put Willpower on this turn's attack."""
        self.closest = setup.figures.get("distance", REACH)
        self.beats_down = "beaten-down" in table.optional_rules
        hostage = table.character(setup.hostage) if setup.hostage else None
        if hostage and self.foes and not hostage.dead and all(hostage is not sheet for sheet in self.order):
            self.fighters[len(self.friends)].shield = fighter_of(hostage, True)

    def _enter(self, sheet: Character) -> Fighter:
        fighter, figure = fighter_of(sheet, self.is_friend(sheet)), self.setup.figures.get
        carried = (WEAPON_NAMES.find(item) for item in sheet.items)
        fighter.stowed = [WEAPONS[name] for name in dict.fromkeys(carried) if name and name != sheet.weapon]
        if not fighter.friendly:
            fighter.position = figure("distance", REACH)
            fighter.concealment, fighter.cover = figure("foe concealment", 0), self.cover("foe cover")
        return fighter

    def cover(self, clause: str) -> Cover | None:
        durability = self.setup.figures.get(clause)
        return Cover(durability, "transparent" in self.setup.figures) if durability else None

    def stakes(self) -> Stakes:
        return setup_stakes(self.table, self.setup)

    def standing(self, fighter: Fighter) -> bool:
        return self.can_fight(fighter.sheet)

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return [
            other for other in self.fighters if other.friendly != fighter.friendly and self.standing(other)
        ]

    def wear(self) -> Hashable:
        """Closing a long distance counts as getting on with the fight."""
        self.closest = min([self.closest, *map(self.player.distance, self.enemies(self.player))])
        wounds = tuple((f.sheet.bashing, f.sheet.lethal, f.sheet.aggravated) for f in self.fighters)
        return wounds, len(self.gone), self.closest

    def attack(
        self, attacker: Fighter, target: Fighter, strike: Strike, guard: frozenset[str] = NOTHING
    ) -> Action:
        return attack_action(attacker, target, strike, guard, self.setup.tilts)

    def faces_death(self, fighter: Fighter) -> bool:
        return "deadly" in self.setup.figures if fighter.friendly else self.setup.intent == "kill"

    def ways_out(self) -> list[Option]:
        no_quarter = self.beats_down and self.faces_death(self.player)
        return [option for option in super().ways_out() if not (no_quarter and option is SURRENDER)]

    def wound(self, attacker: Fighter, target: Fighter, hit: Hit) -> Procedure[None]:
        victims = [victim for victim in (target.shield, target) if victim and not victim.sheet.dead]
        yield from apply_hit(target, hit)
        for victim in victims:
            sheet = victim.sheet
            if sheet.dead and attacker is self.player and self.setup.intent == "other":
                yield remark(_("A death was no part of the intent."), "fights", "bad")
                yield from shift_willpower(self.hero, -1)
            if victim not in self.fighters:
                # A hostage has no turn on which to roll.
                yield from stay_conscious(self.table, sheet)
                continue
            hardened = sheet.remorseless or self.faces_death(victim) or victim.beaten or sheet.down
            if self.beats_down and victim.bruises > sheet.dots("stamina") and not hardened:
                victim.beaten = True
                words = _(
                    "{name} is Beaten Down: each violent action now costs 1 Willpower.", name=victim.name
                )
                yield changed(sheet, words, "beaten-down", "bad" if victim.friendly else "good", beaten=True)

    def can_do_violence(self, fighter: Fighter) -> bool:
        return not fighter.beaten or fighter.sheet.willpower > 0

    def steel(self, fighter: Fighter) -> Procedure[None]:
        """Pays for a violent action."""
        return shift_willpower(fighter.sheet, -fighter.beaten)

    def surrender(self, fighter: Fighter) -> Procedure[None]:
        yield remark(_("{name} surrenders.", name=fighter.name), "beaten-down")
        self.withdraw(fighter, YIELDED, "surrendered")
        if self.beats_down:
            yield from shift_willpower(fighter.sheet, 1)
            if fighter.friendly:
                yield from gain_beat(fighter.sheet)

    def withdraw(self, fighter: Fighter, why: Words, outcome: str) -> None:
        self.gone[fighter.sheet.id] = why
        if fighter is self.player:
            self.conceded = outcome

    def status(self, fighter: Character) -> Sequence[Row]:
        own = next(entry for entry in self.fighters if entry.sheet is fighter)
        rows: list[Row] = [health_row(fighter), Stat(TRAIT_NAMES["defense"], own.defense())]
        if own.weapon:
            rounds = f"{own.ammunition}/{own.weapon.capacity}" if own.gun else ""
            rows.append(Tag(Capitalized(own.weapon.name), rounds))
        if own.distance(self.player) > REACH:
            rows.append(Tag(f"{own.distance(self.player)} m"))
        states = (
            (own.cover, _("cover {durability}", durability=own.cover.durability if own.cover else 0)),
            (own.concealment, _("concealed −{dice}", dice=own.concealment)),
            (own.shield, _("human shield")),
            (own.aim, _("aim +{dice}", dice=own.aim)),
            (own.prone, _("prone")),
            (own.dodging, _("dodging")),
            (own.grapple, _("grappling")),
            (own.surprised, _("surprised")),
            (own.dazzled, _("blinded")),
            (own.beaten, _("Beaten Down")),
        )
        rows += [Tag(words) for holds, words in states if holds]
        return rows + [Tag(conditions.TILTS.label(tilt), tone="bad") for tilt in sorted(own.tilts)]
