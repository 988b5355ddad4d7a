"""Reads the blocks `trait`, `ability`, `gear` and `character`, and checks each ability's instructions."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from msgspec import Struct, structs

from solo.rules.characters import read_character, read_system
from solo.rules.fields import Complaint, Field, read_yaml
from solo.rules.homebrew.model import Ability, Homebrew, own_key
from solo.rules.homebrew.reading import COST, GIVES, NEEDS, ON, add_definition
from solo.rules.homebrew.sheets import HomebrewSource
from solo.rules.mistakes import Mistake
from solo.rules.procedure import nothing
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.verbs import Verb
from solo.rules.vocabulary import MOST_GUESSES, Vocabulary
from solo.story.common_verbs import COSTS
from solo.story.conditions import need_repeatable
from solo.story.cut_texts import cut_texts
from solo.story.diagnostics import Report
from solo.story.expressions import Expression
from solo.story.front_matter import report_complaints
from solo.story.instructions import InstructionReader
from solo.story.limits import MOST_DEFINITIONS
from solo.story.readings import Reading
from solo.story.source import file_index
from solo.words import catalog

_ = catalog(__name__)

_SIGNED = re.compile(r"[-+−–]\s*[\d(]")
_TICKS = Vocabulary({"tick": "avanzar", "untick": "retroceder"})


class AbilityReadings(Struct, frozen=True):
    needs: Expression | None
    gives: Reading | None
    costs: tuple[Reading, ...]


def read_instructions(reader: InstructionReader, system: System[Any], ability: Ability) -> AbilityReadings:
    """Raises `Mistake`."""
    return AbilityReadings(
        _read_needs(reader, ability) if ability.needs else None,
        _read_gives(reader, system, ability) if ability.gives else None,
        tuple(_read_cost(reader, system, cost) for cost in ability.cost),
    )


def _read_needs(reader: InstructionReader, ability: Ability) -> Expression:
    return need_repeatable(reader.expression(ability.needs))


def _read_gives(reader: InstructionReader, system: System[Any], ability: Ability) -> Reading:
    rules = system.homebrew_rules
    if rules.read_gives is None:
        raise Mistake("bad-instruction", _("In this system, an ability cannot bear on a roll."))
    gives = reader.clauses(Verb(GIVES, rules.read_gives, lambda *_: nothing()), ability.gives, system.id)
    for occasion in ability.on:
        if objection := rules.misfit(occasion, gives.spec):
            raise Mistake("bad-instruction", objection)
    return _with_no_dice(gives)


def _read_cost(reader: InstructionReader, system: System[Any], cost: str) -> Reading:
    if cost[0].isdigit():
        raise Mistake(
            "bad-instruction",
            _("“{cost}” cannot be a cost.", cost=cost),
            _("Write an instruction, with its verb first."),
        )
    instruction = reader.instruction(cost)
    reading = (instruction.readings or {}).get(system.id)
    may_cost = reading and (instruction.verb in COSTS or reading.verb in system.verbs)
    if not (reading and may_cost) or instruction.outcomes or instruction.condition:
        hint = _(
            "A cost spends something: one of the game's own instructions, or take, tick or trait, with no “if”."
        )
        raise Mistake("bad-instruction", _("“{cost}” cannot be a cost.", cost=cost), hint)
    if instruction.verb in ("trait", *system.homebrew_rules.gained) and not _SIGNED.search(cost):
        hint = _("To spend it, put a minus before the number. To gain it, put a plus.")
        raise Mistake("bad-instruction", _("With no sign, “{cost}” would be a gain.", cost=cost), hint)
    return _with_no_dice(reading)


def _with_no_dice(reading: Reading) -> Reading:
    for expression in reading.inputs:
        need_repeatable(expression)
    return reading


def report_too_many(report: Report, at: int) -> None:
    message = _("Only the first {most} blocks are read, and this is the next.", most=MOST_DEFINITIONS)
    report.error("too-large", at, message)


class Definitions:
    """Gathers definitions and characters. Call `check` once a reader knows all the names."""

    def __init__(self, report: Report, source: HomebrewSource) -> None:
        self.source = source
        self._report = report
        self._abilities: list[tuple[System[Any], Ability, Field]] = []
        self._complaints: dict[int, tuple[list[Complaint], str]] = {}
        """Each piece of YAML's, with their code, by the position of its first line."""
        self._keys: dict[int, str] = {}
        self._blocks = self._unknown_occasions = 0

    def parse(self, text: str, name: str, first_line: int, code: str) -> Field | None:
        """Some YAML, whose complaints `check` will report. None if it is not YAML."""
        fields, complaints = read_yaml(text, name)
        self._complaints[first_line] = complaints, code
        if complaints:
            return None
        complaints += cut_texts(text)
        return fields

    def add_block(self, fence: str, text: str, first_line: int, default: System[Any]) -> None:
        self._blocks += 1
        if self._blocks > MOST_DEFINITIONS:
            if self._blocks == MOST_DEFINITIONS + 1:
                report_too_many(self._report, first_line)
            return
        fields = self.parse(text, fence, first_line, "bad-homebrew")
        system = read_system(fields.get("system", "sistema"), default) if fields is not None else None
        if fields is not None and system is not None:
            homebrew = self.source.by_system.setdefault(system.id, Homebrew())
            self._keys[first_line] = own_key(fields.get("name", "nombre").text())
            if ability := add_definition(homebrew, fence, fields, system):
                self._abilities.append((system, ability, fields))

    def read_character(self, text: str, first_line: int, default: System[Any]) -> Sheet | None:
        fields = self.parse(text, "character", first_line, "bad-character")
        return None if fields is None else read_character(fields, default, self.source)

    def check(self, reader: InstructionReader, *, any_clock: bool = False) -> None:
        """With `any_clock`, a cost may tick a clock that the reader does not know."""
        playing = cache(reader.playing)
        occasions = cache(
            lambda system: playing(system).declared.own_traits | system.homebrew_rules.occasions
        )
        for abilities, is_inline in ((self._abilities, False), (self.source.inline, True)):
            for system, ability, fields in abilities:
                costs = (cost for cost in ability.cost if not (any_clock and _TICKS.find(cost.split()[0])))
                known = tuple(filter(occasions(system).__contains__, ability.on))
                kept = structs.replace(ability, cost=tuple(costs), on=known)
                unknown = (
                    self._no_rolls(each, occasions(system)) for each in ability.on if each not in known
                )
                for field, mistake in (
                    *((fields.get(*ON), mistake) for mistake in unknown),
                    *_mistakes(playing(system), system, kept, fields),
                ):
                    # A hero's file may name the clocks of an adventure that they have left.
                    is_serious = not (is_inline and mistake.code == "unknown-name")
                    field.complain(mistake.message, mistake.hint, serious=is_serious)
        for at, (complaints, code) in self._complaints.items():
            report_complaints(complaints, code, self._report.sources[file_index(at)], at, self._report)

    def _no_rolls(self, occasion: str, occasions: Vocabulary) -> Mistake:
        self._unknown_occasions += 1
        hint = occasions.hint(occasion) if self._unknown_occasions <= MOST_GUESSES else None
        return Mistake(
            "unknown-name", _("There are no rolls of “{typed}”.", typed=occasion.replace("_", " ")), hint
        )

    def complaints_at(self, first_line: int) -> list[Complaint]:
        return self._complaints[first_line][0]

    def sound(self, system_id: str) -> Homebrew:
        """Once checked: what the blocks with no fault define."""
        return self.source.of(system_id).without(
            {key for at, key in self._keys.items() if self.complaints_at(at)}
        )


def _mistakes(
    reader: InstructionReader, system: System[Any], ability: Ability, fields: Field
) -> Iterator[tuple[Field, Mistake]]:
    checks: list[tuple[tuple[str, ...], Any]] = [
        (COST, partial(_read_cost, reader, system, c)) for c in ability.cost
    ]
    checks += [(NEEDS, partial(_read_needs, reader, ability))] * bool(ability.needs)
    checks += [(GIVES, partial(_read_gives, reader, system, ability))] * bool(ability.gives)
    for key, read in checks:
        try:
            read()
        except Mistake as mistake:
            yield fields.get(*key), mistake
