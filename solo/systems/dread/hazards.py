"""Falls, fire, electricity, explosions and lack of air. Armor stops none of them."""

from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import read_target
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.abilities import automatic_pool
from solo.systems.dread.ability_choice import choose_for
from solo.systems.dread.dice import chance_of_hits, throw_pool
from solo.systems.dread.explain import roll_event
from solo.systems.dread.health import (
    Wounds,
    damage_kills,
    die,
    harmful_verb,
    suffer,
    take_damage,
    wounds_kill,
)
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ON
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.hazards"
MOST_METRES = 1000
MOST_TURNS = 100
DAMAGE_PER_METRE = {"solid": 3, "cushioned": 2, "soft": 1}

_SURFACES = Vocabulary(
    {
        "solid": ("sólida", "sólido"),
        "cushioned": ("amortiguada", "amortiguado"),
        "soft": ("blanda", "blando", "segura"),
    }
)
_METRES = Vocabulary({"metres": ("metros", "metro", "metre", "meters", "meter", "m")})
_TURNS = Vocabulary({"turns": ("turnos", "turno", "turn")})
_FIRES = Vocabulary({"small": ("pequeño", "pequeña"), "room": ("habitación", "grande")})
_CURRENTS = Vocabulary({"domestic": ("doméstica", "doméstico"), "industrial": "industrial"})
_BREATH = Vocabulary({"breath": ("aire", "con aire", "tomar aire")})
_EACH_TURN = {
    "small": (_("Flames"), Wounds("injured", 1)),
    "room": (_("A room on fire"), Wounds("maimed", 1)),
    "domestic": (_("Household current"), Wounds("injured", 1)),
    "industrial": (_("Industrial current"), Wounds("maimed", 2)),
}
_DIRECT = _("It wounds directly: neither Fortitude nor armor lessens it.")


class Exposure(Struct, frozen=True):
    """How much of a hazard someone meets: the `amount` is in metres for a fall, and otherwise in turns."""

    kind: str
    amount: int


def _read_kind(clauses: list[Clause], kinds: Vocabulary, default: str) -> str:
    kind = default
    for clause in clauses:
        kind = clause.word(kinds) or clause.unknown(kinds | ON)
        clause.claim("kind")
    return kind


def _read_fall(arguments: Arguments) -> tuple[str, Exposure]:
    target, clauses = read_target(arguments.clauses, ON)
    metres = arguments.head.need_number(0, MOST_METRES)
    arguments.head.word(_METRES)
    return target, Exposure(_read_kind(clauses, _SURFACES, "solid"), metres)


def _fall(table: Table[Survivor], sheet: Survivor, fall: Exposure) -> Procedure[None]:
    rate = DAMAGE_PER_METRE[fall.kind]
    damage = rate * fall.amount
    cause = _(
        "A fall of {metres} m, at {rate} a metre: {damage} damage.",
        metres=fall.amount,
        rate=rate,
        damage=damage,
    )
    return take_damage(table, sheet, damage, cause, RULE)


def _fall_kills(sheet: Survivor, fall: Exposure) -> bool:
    return damage_kills(sheet, DAMAGE_PER_METRE[fall.kind] * fall.amount)


def _read_turns(clause: Clause) -> int:
    turns = clause.need_number(0, MOST_TURNS)
    clause.word(_TURNS)
    return turns


def _read_source(sources: Vocabulary, what: Words, arguments: Arguments) -> tuple[str, Exposure]:
    target, clauses = read_target(arguments.clauses, ON)
    source, turns = arguments.head.need_word(sources, what), 1
    for clause in clauses:
        turns = _read_turns(clause)
        clause.claim("turns")
    return target, Exposure(source, turns)


_read_fire = partial(_read_source, _FIRES, _("the size of the fire"))
_read_shock = partial(_read_source, _CURRENTS, _("the kind of current"))


def _burn(table: Table[Survivor], sheet: Survivor, exposure: Exposure) -> Procedure[None]:
    source, each = _EACH_TURN[exposure.kind]
    words = _.plural(
        "{source}, for {n} turn: {each}.",
        "{source}, for {n} turns: {each} a turn.",
        exposure.amount,
        source=source,
        each=each.words,
    )
    return _wound_directly(table, sheet, _burns(exposure), words)


def _burns(exposure: Exposure) -> Wounds:
    each = _EACH_TURN[exposure.kind][1]
    return Wounds(each.level, each.count * exposure.amount)


def _burns_kill(sheet: Survivor, exposure: Exposure) -> bool:
    return wounds_kill(sheet, _burns(exposure))


def _read_explosion(arguments: Arguments) -> tuple[str, Wounds]:
    target, _clauses = read_target(arguments.clauses, ON)
    return target, Wounds("maimed", 1 if arguments.head.done else arguments.head.need_number(0, 10))


def _explode(table: Table[Survivor], sheet: Survivor, wounds: Wounds) -> Procedure[None]:
    return _wound_directly(table, sheet, wounds, _("An explosion: {wounds}.", wounds=wounds.words))


def _wound_directly(table: Table[Survivor], sheet: Survivor, wounds: Wounds, words: Words) -> Procedure[None]:
    if wounds.count and not sheet.dead:
        yield Event("rule", words, RULE, why=[_DIRECT])
        yield from suffer(table, sheet, wounds)


def _read_suffocation(arguments: Arguments) -> tuple[str, Exposure]:
    target, clauses = read_target(arguments.clauses, ON)
    return target, Exposure(_read_kind(clauses, _BREATH, ""), _read_turns(arguments.head))


def _suffocate(table: Table[Survivor], sheet: Survivor, exposure: Exposure) -> Procedure[None]:
    if sheet.dead:
        return
    limit = sheet.attribute("fortitude")
    why = [_("Without air, a character lasts as many turns as their Fortitude: {turns}.", turns=limit)]
    if exposure.kind == "breath":
        needed = exposure.amount - limit
        pool = automatic_pool(table, sheet, "breath")
        pool = yield from choose_for(table, pool, _("A deep breath"), partial(chance_of_hits, needed))
        thrown = yield from throw_pool(pool, enough=needed)
        limit += thrown.hits
        why.append(_("A deep breath adds a turn for each hit: {turns} in all.", turns=limit))
        if table.narrating:
            yield roll_event(thrown, RULE, why, _("A deep breath"))
    words = _(
        "Turns without air: {turns}. {name} can last {limit}.",
        turns=exposure.amount,
        name=sheet.name,
        limit=limit,
    )
    yield Event("rule", words, RULE, "bad" if exposure.amount > limit else "mixed", why=why)
    if exposure.amount > limit:
        yield from die(table, sheet, RULE)


def _may_suffocate(sheet: Survivor, exposure: Exposure) -> bool:
    return exposure.amount > sheet.attribute("fortitude")


HAZARD_VERBS = (
    harmful_verb(("fall", "caída", "caer"), _read_fall, _fall, _fall_kills),
    harmful_verb(("fire", "fuego"), _read_fire, _burn, _burns_kill),
    harmful_verb(("shock", "electricidad", "descarga"), _read_shock, _burn, _burns_kill),
    harmful_verb(("explosion", "explosión"), _read_explosion, _explode, wounds_kill),
    harmful_verb(("suffocate", "asfixia", "asfixiar"), _read_suffocation, _suffocate, _may_suffocate),
)
