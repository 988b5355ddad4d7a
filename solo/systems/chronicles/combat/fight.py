"""The instruction `fight`, turn by turn: surprise, Initiative, and each fighter's action."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar

from solo.rules.combat.fight import SURRENDER
from solo.rules.events import Die, Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, throw
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result
from solo.rules.view import Row, Stat, Tag
from solo.systems.chronicles import hazards
from solo.systems.chronicles.action import Action, reflexive_roll
from solo.systems.chronicles.combat import grapple, hero_turn, reactions, tactics
from solo.systems.chronicles.combat.arms import stowed_weapons
from solo.systems.chronicles.combat.chances import chance_of_falling
from solo.systems.chronicles.combat.combatant import BEATEN_DOWN, BaseFight, Combatant
from solo.systems.chronicles.combat.down_and_dirty import DownAndDirty
from solo.systems.chronicles.combat.fighter import REACH, starting_state
from solo.systems.chronicles.combat.spec import FightSpec, read_fight
from solo.systems.chronicles.combat.state import HOSTAGE, ChroniclesFightState, cover_of
from solo.systems.chronicles.combat.strike import PLAIN
from solo.systems.chronicles.combat.struggle import struggle
from solo.systems.chronicles.dice import SIDES
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.explain import sum_words
from solo.systems.chronicles.health import Damage, stay_conscious
from solo.systems.chronicles.pools import Source
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import TILTS, TRAIT_NAMES
from solo.systems.chronicles.view import health_row
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

_PERIL_WHEN_HURT, _PERIL_WHEN_WHOLE = 0.1, 0.5
"""The chance of going down in the next turn at which auto-play hands back."""


class ChroniclesFight(BaseFight):
    rule = "chronicles.fights"
    reasons_gone: ClassVar[Mapping[str, Words]] = {
        "fled": _("fled"),
        "surrendered": _("surrendered"),
        "restrained": _("restrained"),
    }
    state_type = ChroniclesFightState

    def __init__(self, table: Table[Character], spec: FightSpec, attempt: Attempt) -> None:
        super().__init__(table, spec, attempt)
        self.by_id: dict[str, Combatant] = {}
        for fighter_id in self.state.fighters:
            self.by_id[fighter_id] = Combatant(self, fighter_id, self.by_id)
        self.fighters = [self.by_id[sheet.id] for sheet in self.friends + self.foes]
        self.player = self.fighters[0]

    @classmethod
    def play(cls, table: Table[Character], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
        return DownAndDirty(table, spec).play(attempt) if spec.quick else super().play(table, spec, attempt)

    @classmethod
    def stakes(cls, table: Table[Character], spec: FightSpec, attempt: Attempt) -> Stakes:
        return DownAndDirty(table, spec).stakes() if spec.quick else super().stakes(table, spec, attempt)

    @classmethod
    def details(cls, table: Table[Character], spec: FightSpec) -> Iterable[Words]:
        lines = (
            (spec.goal, _("Your intent: {goal}. Killing anyone costs 1 Willpower.", goal=spec.goal)),
            (spec.means_to_kill, _("You mean to kill.")),
            (spec.deadly, _("They mean to kill you.")),
            (spec.ambush, _("You may take them by surprise.")),
            (spec.distance, _("They are {metres} m away.", metres=spec.distance)),
        )
        return [words for applies, words in lines if applies]

    def set_up(self) -> None:
        spec, fighters = self.spec, self.state.fighters
        distance = self.state.closest = REACH if spec.distance is None else spec.distance
        for sheet in self.friends + self.foes:
            state = fighters[sheet.id] = starting_state(sheet)
            state.stowed = stowed_weapons(sheet)
            if not self.is_friend(sheet):
                state.position, state.concealment = distance, spec.foe_concealment
                state.cover = cover_of(spec.foe_cover, spec.transparent)
        if spec.human_shield and self.foes:
            hostage = self.table.character(spec.human_shield)
            if not hostage.dead and self.sheets.get(hostage.id) is not hostage:
                fighters[HOSTAGE] = starting_state(hostage)
                fighters[self.foes[0].id].human_shield = HOSTAGE

    def open(self) -> Procedure[None]:
        for sheet in self.sheets.values():
            # These two live on as Tilts, and end with the fight.
            sheet.conditions = [c for c in sheet.conditions if c.name not in ("stunned", "knocked down")]
        if self.spec.ambushed:
            yield from self._ambush(self.player.enemies()[0])
        elif self.spec.ambush:
            yield from self._ambush(self.player)

    def _ambush(self, ambusher: Combatant) -> Procedure[None]:
        stealth = ambusher.side("dexterity", "stealth")
        at_stake = _("Failure means no action and no Defense in the first turn.")
        for victim in ambusher.enemies():
            alertness = victim.side("wits", "composure")
            notice = Action(alertness, "chronicles.surprise", stealth, hostile=ambusher.friendly)
            if not (yield from reflexive_roll(self.table, victim.sheet, notice, at_stake)).succeeded:
                victim.state.surprised = True
                yield remark(_("{name} is taken by surprise.", name=victim.name), "surprise")

    def play_round(self) -> Procedure[None]:
        for fighter in self.fighters:
            if not fighter.state.initiative_die and not fighter.state.surprised and fighter.can_fight:
                yield from self._roll_initiative(fighter)
        order = sorted(self.fighters, key=_turn_order)
        self.state.order = [fighter.id for fighter in order]
        for fighter in order:
            if fighter.can_fight:
                self.state.acting = fighter.id
                yield from self._turn(fighter)
                yield from grapple.end_broken_holds(self.fighters)
            if self.verdict():
                return
        yield from self._end_round()

    def _roll_initiative(self, fighter: Combatant) -> Procedure[None]:
        (die,) = yield from throw(1, SIDES, _("Initiative: {name}", name=fighter.name))
        fighter.state.initiative_die = die
        if not self.table.narrating:
            return
        sheet = fighter.sheet
        sources: list[Source] = [
            (_("die"), die),
            *((TRAIT_NAMES[trait], sheet.dots(trait)) for trait in ("dexterity", "composure")),
            (_("weapon"), fighter.weapon_initiative),
            (_("wounds"), -sheet.penalty),
        ]
        total = sum_words([source for source in sources if source[1]])
        yield Event(
            "roll",
            _("{name}: Initiative {total}.", name=fighter.name, total=fighter.initiative),
            "chronicles.initiative",
            dice=[Die(SIDES, die, "counts")],
            why=[_("{sum} = {total}. The highest acts first.", sum=total, total=fighter.initiative)],
            facts={"roller": fighter.name, "initiative": fighter.initiative},
        )

    def _turn(self, fighter: Combatant) -> Procedure[None]:
        state = fighter.state
        if fighter.sheet.track_is_full:
            yield from stay_conscious(self.table, fighter.sheet, fighter.opponent)
        if fighter.sheet.down or state.surprised:
            return
        if state.grappling:
            if not fighter.struggled and (freed := (yield from struggle(fighter))):
                yield from self._act(freed)
        elif not fighter.acted:
            yield from fighter.lose_action() if "stunned" in state.tilts else self._act(fighter)
        state.dazzled = False

    def _act(self, fighter: Combatant) -> Procedure[None]:
        """Makes moves until one of them takes the fighter's action."""
        fighter.acted = fighter.state.dodging = False
        fighter.willpower_for, fighter.using = "", ()
        while not fighter.acted and not self.verdict():
            yield from hero_turn.make_move(fighter) if fighter.is_hero else tactics.make_move(fighter)

    def _end_round(self) -> Procedure[None]:
        state = self.state
        for fighter in self.fighters:
            fighter.state.surprised = False
            exposed = fighter.environment == 4 and state.gone.get(fighter.id) != "fled"
            if exposed and state.round > fighter.sheet.dots("stamina"):
                yield from hazards.harm_by_environment(fighter.sheet, Damage(lethal=4))
        if state.round % hazards.TURNS_PER_MINUTE == 0:
            yield from self.table.pass_time(1)
        yield from grapple.end_broken_holds(self.fighters)
        for fighter in self.fighters:
            fighter.end_turn()
        state.closest = min([state.closest, *map(self.player.distance, self.player.enemies())])
        state.acting = ""

    def close(self, outcome: str) -> Procedure[None]:
        for fighter in self.fighters:
            if self.stays_in_story(fighter.sheet):
                yield from fighter.keep_tilts()

    def peril(self, question: Question) -> Words | None:
        hero = self.player
        if question.rule not in (self.rule, reactions.RULE, grapple.RULE):
            return None
        if hero.sheet.track_is_full and not hero.sheet.is_vampire:
            return _("you may pass out at any moment")
        if restraint := grapple.restraint_warning(hero):
            return restraint
        blows = [
            grapple.threat(foe, hero) if foe.state.grappling else foe.blow(hero, PLAIN)
            for foe in hero.enemies()
            if (foe.state.grappling == hero.id if foe.state.grappling else foe.gun or foe.can_reach(hero))
        ]
        limit = _PERIL_WHEN_HURT if hero.sheet.wounds else _PERIL_WHEN_WHOLE
        return _("the next blows may put you down") if chance_of_falling(hero, blows) >= limit else None

    def progress(self) -> Hashable:
        # Closing a long distance counts as getting on with the fight.
        wounds = tuple((sheet.bashing, sheet.lethal, sheet.aggravated) for sheet in self.sheets.values())
        return wounds, len(self.state.gone), self.state.closest

    def ways_out(self) -> list[Option]:
        no_quarter = self.spec.deadly and BEATEN_DOWN in self.table.optional_rules
        return [option for option in super().ways_out() if not (no_quarter and option is SURRENDER)]

    def status(self, fighter: Character) -> Sequence[Row]:
        own = self.by_id[fighter.id]
        state, distance = own.state, own.distance(self.player)
        rows: list[Row] = [health_row(fighter), Stat(TRAIT_NAMES["defense"], own.defense())]
        if own.weapon:
            rounds = f"{own.ammunition}/{own.weapon.capacity}" if own.gun else ""
            rows.append(Tag(Capitalized(own.weapon.name), rounds))
        tags = (
            (distance > REACH, f"{distance} m"),
            (state.cover, _("cover {durability}", durability=state.cover.durability if state.cover else 0)),
            (state.concealment, _("concealed −{dice}", dice=state.concealment)),
            (state.human_shield, _("human shield")),
            (state.aim, _("aim +{dice}", dice=state.aim)),
            (state.prone, _("prone")),
            (state.dodging, _("dodging")),
            (state.grappling, _("grappling")),
            (state.surprised, _("surprised")),
            (state.dazzled, _("blinded")),
            (state.beaten_down, _("Beaten Down")),
        )
        rows += [Tag(words) for applies, words in tags if applies]
        return rows + [Tag(TILTS.label(tilt), tone="bad") for tilt in sorted(state.tilts)]


def _turn_order(fighter: Combatant) -> tuple[bool, int, int]:
    """The highest Initiative acts first, and a tie goes to the better modifier. The surprised come last."""
    initiative = fighter.initiative
    return fighter.state.surprised, -initiative, fighter.state.initiative_die - initiative


FIGHT = ChroniclesFight.instruction(read_fight)
