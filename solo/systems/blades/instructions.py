"""The instructions that make no roll of their own: consequences, progress, stress, xp and possession."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords, no_arguments
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Tick, Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.advancement import mark_xp
from solo.systems.blades.consequence import (
    BAD_ENTRIES,
    COMPLICATION,
    HARM,
    LOST_OPPORTUNITY,
    REDUCED_EFFECT,
    WORSE_POSITION,
    Consequence,
    tick_consequence,
)
from solo.systems.blades.explain import TICKS_BY_EFFECT, explain_ticks
from solo.systems.blades.facing import suffer
from solo.systems.blades.setups import set_up
from solo.systems.blades.sheet import FATAL, LESSER, STRESS_BOXES, Scoundrel
from solo.systems.blades.stress import change_stress, settle_unless_acting, stress_danger
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import ATTRIBUTES, BARGAIN, EFFECT_NAMES, STANDARD, TICKS
from solo.systems.blades.threat import land, written_threat
from solo.words import Words, catalog

_ = catalog(__name__)

_ON = Vocabulary({"on": ("a", "para")})
_CLAUSES = ATTRIBUTES | Vocabulary({"avoidable": "evitable", "armor": ("protección", "armadura", "armour")})
_HARM_CLAUSES = _CLAUSES | _ON
_BY_THE_STORY = _("The story calls for it.")
_MOST_AT_ONCE = 99
_HARM_NAMES = Vocabulary(
    {"lesser": ("menor", "leve"), "moderate": "moderado", "severe": "grave", "fatal": "mortal"}
)
_HARM_LEVELS = {name: level for level, name in enumerate(_HARM_NAMES, LESSER)}


def read_clauses(arguments: Arguments, consequence: Consequence) -> Consequence:
    """The consequence with its clauses applied: how it is resisted and, for harm, who takes it."""
    valid = _HARM_CLAUSES if consequence.kind == HARM else _CLAUSES
    groups = dict.fromkeys(ATTRIBUTES, "attribute")
    for word, clause in keywords(arguments.clauses, valid, repeatable=("avoidable",), groups=groups):
        if word == "avoidable":
            consequence = replace(consequence, avoidable=True)
        elif word == "armor":
            consequence = replace(consequence, armored=True)
        elif word == "on":
            consequence = replace(consequence, victim=clause.need_character().id)
        else:
            consequence = replace(consequence, attribute=word)
    return consequence


def _read_harm(arguments: Arguments) -> Consequence:
    named = arguments.head.word(_HARM_NAMES)
    level = _HARM_LEVELS[named] if named else arguments.head.number(LESSER, FATAL)
    return read_clauses(arguments, Consequence(HARM, level, arguments.head.text() or ""))


def _harm_danger(table: Table[Scoundrel], harm: Consequence) -> Words | None:
    """Harm of the roll's severity is left to the roll's own stakes, which know the position."""
    return None if harm.size is None else harm.danger(harm.size, table)


def _read_complication(arguments: Arguments) -> Consequence:
    text = arguments.head.need_text(_("a few words on what goes wrong"))
    return read_clauses(arguments, Consequence(COMPLICATION, 1, text))


def _inflict(table: Table[Scoundrel], consequence: Consequence) -> Procedure[None]:
    """Plays a consequence that the author wrote, unless its roll has already settled it."""
    roll = table.roll
    notes = roll.notes if roll else {}
    if roll and roll.entry == notes.get("waived"):
        return
    if roll and roll.entry == "partial" and consequence.kind == REDUCED_EFFECT and "resisted" in notes:
        table.world.last["resisted"] = notes["resisted"]
        return
    threat = written_threat(table, consequence, notes)
    victim = threat.bearer
    if victim.dead or threat.size <= 0:
        return
    if victim.down or (roll and roll.entry == BARGAIN):
        table.world.last["resisted"], threat.sharers = False, ()
        yield from land(threat)
        return
    if roll and roll.entry in BAD_ENTRIES:
        notes["owed"] = False
    yield from suffer(threat, ready_allies(table) if victim is table.hero else [])
    if table.hero.stress >= STRESS_BOXES:
        yield from settle_unless_acting(table, table.hero)


def tick(table: Table[Scoundrel], tick: Tick) -> Procedure[None]:
    """Ticks a clock. In an action roll's `partial` or `failure` entry, that is a consequence."""
    roll = table.roll
    if roll and roll.entry in BAD_ENTRIES and "severity" in roll.notes:
        return _inflict(table, tick_consequence(tick))
    return table.tick(tick.clock, 1 if tick.segments is None else tick.segments)


def _progress(table: Table[Scoundrel], clock: str) -> Procedure[None]:
    """Fills a clock by the effect of the open roll, or else of the last, or else by standard effect."""
    roll, last = table.roll, table.world.last
    if roll and "effect" in roll.notes:
        effect = int(roll.notes["effect"])
        # The author who writes it under `failure:` means it; under `always:`, only success earns it.
        earned = roll.succeeded or roll.entry != "always" or "severity" not in roll.notes
    else:
        effect = EFFECT_NAMES.index(str(last["effect"])) if last.get("effect") in EFFECT_NAMES else STANDARD
        earned = bool(last.get("succeeded", True) or not last.get("position"))
    if not earned:
        yield Event("rule", _("A failed action makes no progress."), "blades.progress")
        return
    if table.narrating:
        yield Event("rule", explain_ticks(effect), "blades.progress", why=[TICKS_BY_EFFECT])
    yield from table.tick(clock, TICKS[effect])


def _read_stress(arguments: Arguments) -> tuple[int, str]:
    amount, victim = arguments.head.need_number(-_MOST_AT_ONCE, _MOST_AT_ONCE), ""
    for _on, clause in keywords(arguments.clauses, _ON):
        victim = clause.need_character().id
    return amount, victim


def _stress(table: Table[Scoundrel], spec: tuple[int, str]) -> Procedure[None]:
    amount, victim = spec
    if amount > 0 and table.roll and table.roll.entry == table.roll.notes.get("waived"):
        return
    sheet = table.target(victim)
    yield from change_stress(table, sheet, amount, "blades.stress", _BY_THE_STORY)
    if sheet.stress >= STRESS_BOXES:
        yield from settle_unless_acting(table, sheet)


def _stress_danger(table: Table[Scoundrel], spec: tuple[int, str]) -> Words | None:
    amount, victim = spec
    return stress_danger(table.hero, amount) if table.target(victim) is table.hero else None


def _possess(table: Table[Scoundrel], possessed: bool) -> Procedure[None]:
    hero = table.hero
    if hero.possessed == possessed:
        return
    hero.possessed, hero.minutes_possessed = possessed, 0
    if possessed:
        words = _("A spirit takes hold of {name}. Each week of it will be a trauma.", name=hero.name)
    else:
        words = _("The spirit lets go of {name}.", name=hero.name)
    yield Event("change", words, "blades.possession", "bad" if possessed else "good")


def _consequence_verb(kind: str, *spanish: str) -> Verb[Consequence]:
    return Verb((kind, *spanish), partial(read_clauses, consequence=Consequence(kind)), _inflict)


VERBS: tuple[Verb[Any], ...] = (
    Verb((HARM, "daño"), _read_harm, _inflict, danger=_harm_danger),
    Verb((COMPLICATION, "complicación"), _read_complication, _inflict),
    _consequence_verb(REDUCED_EFFECT, "efecto reducido"),
    _consequence_verb(WORSE_POSITION, "empeorar situación"),
    _consequence_verb(LOST_OPPORTUNITY, "oportunidad perdida"),
    Verb(("progress", "progreso", "progresar"), lambda arguments: arguments.head.need_clock(), _progress),
    Verb(("stress", "estrés"), _read_stress, _stress, danger=_stress_danger),
    Verb(
        ("xp", "px", "experiencia"),
        lambda arguments: arguments.head.need_number(0, _MOST_AT_ONCE),
        lambda table, amount: mark_xp(table, table.hero, amount, _BY_THE_STORY),
    ),
    Verb(("prepare", "preparar"), no_arguments, lambda table, _spec: set_up(table.hero)),
    Verb(("possessed", "poseído", "poseída"), lambda _arguments: True, _possess),
    Verb(("exorcised", "exorcizado", "exorcizada"), lambda _arguments: False, _possess),
)
