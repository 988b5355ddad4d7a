"""A fight, turn by turn: surprise, Initiative, and each fighter's action."""

from solo.rules.events import Die, Event
from solo.rules.procedure import Procedure, throw
from solo.systems.chronicles import hazards
from solo.systems.chronicles.action import Action, reflexive_roll
from solo.systems.chronicles.combat import grapple, hero_turn, tactics
from solo.systems.chronicles.combat.arena import Arena
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.moves import MOVES, walk
from solo.systems.chronicles.dice import SIDES
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.explain import sum_words
from solo.systems.chronicles.health import Damage, stay_conscious
from solo.systems.chronicles.pools import Source, side_of
from solo.systems.chronicles.terms import TRAIT_NAMES
from solo.words import catalog

_ = catalog(__name__)


class Skirmish(Arena):
    def open(self) -> Procedure[None]:
        for fighter in self.fighters:
            # These two live on as Tilts, and end with the fight.
            fighter.sheet.conditions = [
                held for held in fighter.sheet.conditions if held.name not in ("stunned", "knocked down")
            ]
        if "ambushed" in self.setup.figures:
            yield from self._spring(self.enemies(self.player)[0])
        elif "ambush" in self.setup.figures:
            yield from self._spring(self.player)

    def _spring(self, ambusher: Fighter) -> Procedure[None]:
        stealth = side_of(ambusher.sheet, "dexterity", "stealth")
        for victim in self.enemies(ambusher):
            notice = Action(side_of(victim.sheet, "wits", "composure"), "chronicles.surprise", stealth)
            notice.hostile = ambusher.friendly
            at_stake = _("Failure means no action and no Defense in the first turn.")
            victim.surprised = not (
                yield from reflexive_roll(self.table, victim.sheet, notice, at_stake)
            ).succeeded
            if victim.surprised:
                yield remark(_("{name} is taken by surprise.", name=victim.name), "surprise")

    def play_round(self) -> Procedure[None]:
        for fighter in self.fighters:
            fighter.new_turn()
            if not fighter.initiative_die and not fighter.surprised and self.standing(fighter):
                yield from self._roll_initiative(fighter)
        order = sorted(
            self.fighters, key=lambda f: (f.surprised, -f.initiative, f.initiative_die - f.initiative)
        )
        self.order = [fighter.sheet for fighter in order]
        for fighter in order:
            if self.standing(fighter):
                self.acting = fighter.sheet
                yield from self._turn(fighter)
                yield from self._loosen_grips()
            if self.verdict():
                return
        for fighter in self.fighters:
            fighter.surprised = False
            if fighter.sheet.environment == 4 and self.round > fighter.sheet.dots("stamina"):
                yield from hazards.harm_by_environment(fighter.sheet, Damage(lethal=4))
        if self.round % hazards.TURNS_PER_MINUTE == 0:
            yield from self.table.pass_time(1)
        yield from self._loosen_grips()

    def close(self, outcome: str) -> Procedure[None]:
        for fighter in self.fighters:
            if self.table.world.cast.get(fighter.sheet.id) is fighter.sheet:
                yield from fighter.keep_tilts()

    def _roll_initiative(self, fighter: Fighter) -> Procedure[None]:
        (fighter.initiative_die,) = yield from throw(1, SIDES, _("Initiative: {name}", name=fighter.name))
        if not self.table.narrating:
            return
        sheet = fighter.sheet
        sources: list[Source] = [
            (_("die"), fighter.initiative_die),
            *((TRAIT_NAMES[trait], sheet.dots(trait)) for trait in ("dexterity", "composure")),
            (_("weapon"), fighter.weapon_initiative),
            (_("wounds"), -sheet.penalty),
        ]
        total = sum_words([source for source in sources if source[1]])
        yield Event(
            "roll",
            _("{name}: Initiative {total}.", name=fighter.name, total=fighter.initiative),
            "chronicles.initiative",
            dice=[Die(SIDES, fighter.initiative_die, "counts")],
            why=[_("{sum} = {total}. The highest acts first.", sum=total, total=fighter.initiative)],
            facts={"roller": fighter.name, "initiative": fighter.initiative},
        )

    def _turn(self, fighter: Fighter) -> Procedure[None]:
        yield from stay_conscious(self.table, fighter.sheet)
        if fighter.sheet.down or fighter.surprised:
            return
        if hold := fighter.grapple:
            if not hold.contested and (freed := (yield from grapple.struggle(self, hold))):
                yield from self._act(freed)
        elif not fighter.acted:
            yield from fighter.lose_action() if "stunned" in fighter.tilts else self._act(fighter)
        fighter.dazzled = False

    def _act(self, fighter: Fighter) -> Procedure[None]:
        fighter.dodging = self.boosted = False
        fighter.acted = True
        while not self.verdict():
            if fighter is self.player:
                name, move, target = yield from hero_turn.ask_move(self)
            else:
                target = tactics.pick_target(self, fighter)
                name = tactics.choose(self, fighter, target)
                move = MOVES[name]
                if (
                    move.strike
                    and move.strike.is_shot(fighter)
                    and (metres := tactics.backs_away(fighter, target))
                ):
                    yield from walk(fighter, target, -metres)
            yield from move.run(self, fighter, target)
            if not move.reflexive:
                fighter.aim *= name == "aim"
                return

    def _loosen_grips(self) -> Procedure[None]:
        for fighter in self.fighters:
            if fighter.grapple and not self.standing(fighter):
                grapple.release(fighter.grapple)
            if fighter.pinning and (fighter.pinning.sheet.down or not self.standing(fighter)):
                yield from grapple.unpin(self, fighter)
