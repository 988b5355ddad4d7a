"""Tells of a blow or a struggle in a sentence, with its dice and its damage in one line behind."""

from solo.rules.combat.narration import Telling
from solo.rules.events import Event, Tone
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.chronicles.action import Action, RollResult
from solo.systems.chronicles.combat.fighter import Fighter, usual_weapon
from solo.systems.chronicles.combat.strike import Strike
from solo.systems.chronicles.events import NARRATOR
from solo.systems.chronicles.explain import OUTCOME_WORDS, successes_words
from solo.systems.chronicles.health import Damage
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_TOLD = {f"chronicles.{topic}" for topic in ("attacks", "defense", "armor", "grapples", "down-and-dirty")}
"""The rules whose events a sentence stands in for. Any other event, such as a Tilt, is still shown."""
_EFFECTS = {"grab": _("a grapple begins"), "touch": _("a touch"), "dazzle": _("blinded for a turn")}


class Exchange(Telling):
    """What one fighter does to another. `hold` its rules, and then call one of the `tell_` methods."""

    def __init__(self, table: Table[Character], actor: Fighter, target: Fighter) -> None:
        super().__init__(table)
        self._table, self._actor, self._target = table, actor, target
        self._was_down, self._was_dead = target.sheet.down, target.sheet.dead
        self._was_covered = bool(target.state.cover or target.human_shield)

    def tell_attack(
        self, strike: Strike, action: Action, result: RollResult, damage: Damage
    ) -> Procedure[None]:
        if not self._table.narrating:
            return
        kind, roll = _kind(self._actor, strike), _roll_words(action, result)
        # Their own lines would be wrong for any other way of fighting.
        own = strike.manner == "weapon" and self._actor.state.weapon == usual_weapon(self._actor.sheet)
        if not result.succeeded:
            dodged = strike.wounds and self._target.state.dodging and result.successes
            sentence = self._line("miss" if own else "plain miss", "dodge" if dodged else kind)
            missed = OUTCOME_WORDS["dramatic"] if result.outcome == "dramatic" else _("a miss")
            yield from self._tell([sentence], [roll, missed], "attacks")
        elif not strike.wounds:
            yield from self._tell([self._line("contact", kind)], [roll, _EFFECTS[kind]], "attacks")
        elif not damage.total and self._was_covered and strike.is_ranged(self._actor):
            yield from self._tell([self._line("cover")], [roll, damage.words], "cover")
        else:
            yield from self.tell_wound("attack" if own else "plain attack", kind, damage, roll)

    def tell_wound(self, moment: str, kind: str, damage: Damage, *roll: Words) -> Procedure[None]:
        """Tells of a blow that has landed, and of what it did."""
        if not self._table.narrating:
            return
        sheet, working = self._target.sheet, damage.words
        if sheet.dead and not self._was_dead:
            effect = ("fall", "final death" if sheet.is_vampire else "death")
        elif sheet.down and not self._was_down:
            effect = ("fall", "torpor")
        else:
            effect = ("hurt", _wound_kind(sheet, damage)) if damage.total else ("unharmed", "any")
        sentences = [self._line(moment, kind)]
        if not self._was_down:
            sentences.append(NARRATOR.line(self._table, effect[0], sheet, self._actor.sheet, effect[1]))
        if damage.total:
            working = _(
                "{damage}, {filled} of {boxes} boxes", damage=working, filled=sheet.wounds, boxes=sheet.health
            )
        tone: Tone = "neutral" if not damage.total else "bad" if self._target.friendly else "good"
        yield from self._tell(sentences, [*roll, working], "attacks", tone)

    def tell_struggle(self, action: Action, result: RollResult) -> Procedure[None]:
        """Tells who wins a turn of a grapple. The actor is the one who rolled."""
        if not self._table.narrating:
            return
        tie = result.successes == result.opposing
        winner, loser = (self._actor, self._target) if result.succeeded else (self._target, self._actor)
        sentence = NARRATOR.line(self._table, "struggle", winner.sheet, loser.sheet, "tie" if tie else "any")
        outcome = _("a tie") if tie else _("{name} wins", name=winner.name)
        yield from self._tell([sentence], [_roll_words(action, result), outcome], "grapples")

    def _line(self, moment: str, kind: str = "any") -> Words:
        return NARRATOR.line(self._table, moment, self._actor.sheet, self._target.sheet, kind)

    def _tell(
        self, sentences: list[Words], working: list[Words], topic: str, tone: Tone = "neutral"
    ) -> Procedure[None]:
        for event in self.tell(joined(sentences, " "), joined(working, " · "), f"chronicles.{topic}", tone):
            if isinstance(event, Event) and not self._is_told(event):
                event.brief = None
            yield event

    def _is_told(self, event: Event) -> bool:
        is_wound = (
            event.rule == "chronicles.health" and (event.facts or {})["character"] == self._target.sheet.id
        )
        return is_wound or event.rule in _TOLD


def _kind(attacker: Fighter, strike: Strike) -> str:
    """The kind of attack, as `narration.yaml` has it."""
    weapon = strike.weapon(attacker)
    if not strike.wounds or strike.manner == "throw":
        return strike.manner
    if weapon is None or "brawl" in weapon.qualities:
        return "unarmed" if weapon or attacker.sheet.bite is None else "bite"
    return "shot" if weapon.short_range else "blade" if "blade" in weapon.qualities else "any"


def _wound_kind(sheet: Character, damage: Damage) -> str:
    if sheet.is_vampire:
        return "vampire"
    if damage.lethal:
        return "grave" if sheet.penalty else "lethal"
    return "battered" if sheet.penalty or damage.total > 2 else "any"


def _roll_words(action: Action, result: RollResult) -> Words:
    """Names both sides of a contest. The first is the one who threw first, whose dice stand beside the words."""
    if not action.rival:
        return successes_words(result.successes)
    sides = [(action.side.name, result.successes), (action.rival.name, result.opposing)]
    (first, own), (second, other) = sides[:: -1 if action.hostile else 1]
    return joined([joined([first, successes_words(own)], ": "), joined([second, other], ": ")], "; ")
