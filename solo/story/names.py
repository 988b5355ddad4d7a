"""The names, sheet values and functions that an expression may use."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from solo.rules.homebrew.abilities import find_ability
from solo.rules.homebrew.sheets import trait_gauges
from solo.rules.mistakes import Mistake
from solo.rules.procedure import PickThrow
from solo.rules.registry import get_system
from solo.rules.sheet import Gauge, LastValue, Query
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold, loosely, one_of
from solo.story.declarations import Declarations
from solo.story.expressions import Expression, Scope, common_type, constant, need_number, node
from solo.story.limits import LONGEST_TEXT
from solo.story.tables.formulas import Formula, read_formula
from solo.story.tables.model import RandomTable
from solo.words import catalog

_ = catalog(__name__)

_BUILT_IN = Vocabulary(
    {
        "true": ("verdadero", "cierto"),
        "false": "falso",
        "visits": "visitas",
        "free_play": "juego_libre",
        "elapsed": "transcurrido",
    }
)
_OWNERS = Vocabulary({"hero": ("héroe", "heroína"), "last": ("última", "último")})
FUNCTIONS = Vocabulary(
    {
        "has": "tiene",
        "count": ("cuenta", "cantidad"),
        "visited": ("visitada", "visitado"),
        "min": "mín",
        "max": "máx",
        "abs": "abs",
        "dice": "dados",
        "pick": ("azar", "elegir"),
        "nth": "enésimo",
        "table": "tabla",
    }
)
_COMMON_GAUGES: list[Gauge[Any]] = [
    Gauge(("name", "nombre"), lambda sheet: sheet.name, str),
    Gauge(("down", "caído", "caída"), lambda sheet: sheet.down, bool),
    Gauge(("dead", "muerto", "muerta"), lambda sheet: sheet.dead, bool),
]
_HAS_ABILITY = Query[Any](("ability", "capacidad"), lambda sheet, name: find_ability(sheet, name) is not None)
_NO_DICE = re.compile(r"0+d[1-9]\d{0,2}([-+]\d{1,9})?", re.ASCII)


class Names:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._gauges: dict[str, dict[str, Gauge[Any]]] = {}

    def is_declared(self, typed: str) -> bool:
        return bool(self._declared.find_variable(typed) or self._declared.find_clock(typed))

    def built_in(self) -> list[tuple[str, ...]]:
        """The spellings of each name and function that needs no declaring: English, then Spanish."""
        words = (_BUILT_IN | _OWNERS | FUNCTIONS).spellings.items()
        queries = [_HAS_ABILITY, *(query for system in self._declared.systems for query in system.queries)]
        return [*((word, *others) for word, others in words), *(query.names for query in queries)]

    def members(self, owner: str) -> list[tuple[str, ...]]:
        """The spellings of each value that may follow `owner` and a dot."""
        built_in, character = _OWNERS.find(owner), self._declared.find_character(owner)
        if built_in == "last":
            return [value.names for value in self._last_values()]
        systems = self._declared.systems if built_in else [get_system(character.system)] if character else []
        return [gauge.names for system in systems for gauge in self._gauges_of(system).values()]

    def simple(self, typed: str) -> Expression:
        declared = self._declared
        if variable := declared.find_variable(typed):
            return node(
                "variable", variable, type(declared.variables[variable]), lambda s: s.variables[variable]
            )
        if clock := declared.find_clock(typed):
            return node("clock", clock, int, lambda scope: scope.world.clocks[clock])
        built_in = _BUILT_IN.find(typed)
        if built_in == "visits":
            return node("visits", "visits", int, lambda scope: scope.visits.get(scope.scene_id, 0))
        if built_in == "elapsed":
            return node("elapsed", "elapsed", int, lambda scope: scope.world.elapsed)
        if built_in:
            return constant(declared.free_play if built_in == "free_play" else built_in == "true")
        hint = declared.guess(typed, declared.variables, declared.clocks, list(_BUILT_IN.every_spelling()))
        raise Mistake(
            "unknown-name",
            _("Nothing is called “{typed}”.", typed=typed),
            hint or _("Declare it under “vars” in the front matter, or put it in quotes if it is text."),
        )

    def member(self, owner: str, typed: str) -> Expression:
        built_in = _OWNERS.find(owner)
        character = self._declared.find_character(owner)
        if character and not (built_in and character.role == "hero"):
            gauge = self._find_gauges(owner, typed, [get_system(character.system)])[character.system]
            read, who = gauge.read, character.id
            found = node("sheet", f"{who}.{gauge.names[0]}", gauge.type, lambda s: read(s.character(who)))
            found.words = gauge.words
            return found
        if built_in is None:
            hint = self._declared.guess(owner, self._declared.cast, list(_OWNERS)) or one_of(
                [*_OWNERS, *self._declared.cast]
            )
            raise Mistake("unknown-name", _("There is no character “{typed}”.", typed=owner), hint)
        return self._hero_value(owner, typed) if built_in == "hero" else self._last_value(owner, typed)

    def call(self, typed: str, operands: Sequence[Expression]) -> Expression:
        function = FUNCTIONS.find(typed)
        if function in ("has", "count"):
            return _inventory(function, _only(typed, operands, str))
        if function == "visited":
            scene = self._declared.need_scene(_literal(typed, operands), "unknown-name")
            return node("visited", scene, int, lambda scope: scope.visits.get(scene, 0))
        if function == "dice":
            return _dice(_literal(typed, operands))
        if function == "table":
            return _table(self._declared.tables().need(_literal(typed, operands)), operands[0])
        if function in ("min", "max", "abs"):
            return _numeric(function, [_only(typed, operands, int)] if function == "abs" else operands)
        if function:
            return _selection(function, operands)
        return self._query(typed, operands)

    def _hero_value(self, owner: str, typed: str) -> Expression:
        gauges = self._find_gauges(owner, typed, self._declared.systems)
        first = next(iter(gauges.values()))
        kind = first.type if all(gauge.type is first.type for gauge in gauges.values()) else object

        def evaluate(scope: Scope) -> Any:
            gauge = gauges.get(scope.hero.system)
            return gauge.read(scope.hero) if gauge else first.type()

        found = node("sheet", f"hero.{first.names[0]}", kind, evaluate)
        found.words = first.words if len(gauges) == 1 else None
        return found

    def _find_gauges(self, owner: str, typed: str, systems: Sequence[System[Any]]) -> dict[str, Gauge[Any]]:
        tables = {system.id: self._gauges_of(system) for system in systems}
        found = {system: table[loosely(typed)] for system, table in tables.items() if loosely(typed) in table}
        if not found:
            known = dict.fromkeys(gauge.names[0] for table in tables.values() for gauge in table.values())
            raise _no_such_value(owner, typed, list(known))
        return found

    def _gauges_of(self, system: System[Any]) -> dict[str, Gauge[Any]]:
        if system.id not in self._gauges:
            cast = [sheet for sheet in self._declared.cast.values() if sheet.system == system.id]
            gauges = [*trait_gauges(self._declared.own_traits), *system.gauges(cast), *_COMMON_GAUGES]
            spanish = {loosely(name): gauge for gauge in gauges for name in gauge.names[1:]}
            self._gauges[system.id] = spanish | {loosely(gauge.names[0]): gauge for gauge in gauges}
        return self._gauges[system.id]

    def _last_values(self) -> list[LastValue]:
        return [
            LastValue(("outcome", "resultado"), "", self._declared.outcome_names),
            LastValue(("succeeded", "lograda", "logrado", "éxito"), False),
            *(value for system in self._declared.systems for value in system.last_values),
        ]

    def _last_value(self, owner: str, typed: str) -> Expression:
        values = self._last_values()
        value = next((value for value in values if loosely(typed) in map(loosely, value.names)), None)
        if value is None:
            raise _no_such_value(owner, typed, [value.names[0] for value in values])
        name, default = value.names[0], value.default
        found = node("last", name, type(default), lambda scope: scope.world.last.get(name, default))
        found.words = value.words
        return found

    def _query(self, typed: str, operands: Sequence[Expression]) -> Expression:
        systems = self._declared.systems
        offered = [(system.id, query) for system in systems for query in (_HAS_ABILITY, *system.queries)]
        queries = {system: query for system, query in offered if fold(typed) in map(fold, query.names)}
        if not queries:
            known = [*FUNCTIONS, *(query.names[0] for _system, query in offered)]
            hint = did_you_mean(typed, known) or one_of(known)
            raise Mistake("unknown-name", _("There is no function “{typed}”.", typed=typed), hint)
        text = _only(typed, operands, str)

        def evaluate(scope: Scope) -> bool:
            query = queries.get(scope.hero.system)
            return query is not None and query.holds(scope.hero, str(text.evaluate(scope)))

        return node("query", next(iter(queries.values())).names[0], bool, evaluate, text)


def _no_such_value(owner: str, typed: str, known: list[str]) -> Mistake:
    message = _("“{owner}” has no value “{typed}”.", owner=owner, typed=typed)
    return Mistake("unknown-name", message, did_you_mean(typed, known) or one_of(known))


def _only(function: str, operands: Sequence[Expression], kind: type) -> Expression:
    if len(operands) == 1 and (kind is int or operands[0].type in (str, object)):
        return operands[0]
    if kind is int:
        raise Mistake("bad-expression", _("“{function}” takes one number.", function=function))
    raise Mistake("bad-expression", _("“{function}” takes one text, in quotes.", function=function))


def _literal(function: str, operands: Sequence[Expression]) -> str:
    if len(operands) != 1 or operands[0].kind != "constant":
        raise Mistake("bad-expression", _("“{function}” takes one text, in quotes.", function=function))
    return str(operands[0].name)


def _inventory(function: str, item: Expression) -> Expression:
    name = fold(str(item.name)) if item.kind == "constant" else ""
    if function == "has":
        return node("item", name, bool, lambda scope: scope.hero.count(str(item.evaluate(scope))) > 0, item)
    return node("item", name, int, lambda scope: scope.hero.count(str(item.evaluate(scope))), item)


def _dice(notation: str) -> Expression:
    no_dice = _NO_DICE.fullmatch(notation.lower().replace(" ", "").replace("−", "-").replace("–", "-"))
    formula = Formula(notation, (), int(no_dice[1] or 0)) if no_dice else read_formula(notation)
    if formula is None:
        message = _("“{typed}” is not a throw of dice.", typed=notation)
        raise Mistake("bad-expression", message, _('Write it as "2d6+1".'))
    terms, bonus = formula.terms, formula.bonus

    def evaluate(scope: Scope) -> int:
        return bonus + sum(sign * sum(scope.draw(count, sides, False)) for sign, count, sides in terms)

    found = node("function", "dice", int, evaluate, constant(notation))
    found.random = True
    return found


def _table(table: RandomTable, name: Expression) -> Expression:
    def evaluate(scope: Scope) -> str:
        drawn = table.draw_with(lambda dice: scope.draw(dice.count, dice.sides, isinstance(dice, PickThrow)))
        return drawn.text[:LONGEST_TEXT]

    found = node("function", "table", str, evaluate, name)
    found.random = True
    return found


def _numeric(function: str, operands: Sequence[Expression]) -> Expression:
    if not operands:
        raise Mistake("bad-expression", _("“{function}” needs more between its brackets.", function=function))
    numbers = [need_number(operand, function) for operand in operands]
    reducers: dict[str, Callable[[list[int]], int]] = {"min": min, "max": max, "abs": lambda one: abs(one[0])}
    reduce = reducers[function]
    return node(
        "function", function, int, lambda s: int(reduce([number(s) for number in numbers])), *operands
    )


def _selection(function: str, operands: Sequence[Expression]) -> Expression:
    values = operands if function == "pick" else operands[1:]
    if not values:
        raise Mistake("bad-expression", _("“{function}” needs more between its brackets.", function=function))
    position = need_number(operands[0], function) if function == "nth" else None

    def evaluate(scope: Scope) -> Any:
        index = position(scope) if position else scope.draw(1, len(values), True)[0]
        return values[max(1, min(len(values), index)) - 1].evaluate(scope)

    found = node("function", function, common_type(*values), evaluate, *operands)
    found.random |= function == "pick"
    return found
