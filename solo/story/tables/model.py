"""A random table, and drawing from it."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from msgspec import Struct, field

from solo.rules.events import Die
from solo.rules.mistakes import Mistake
from solo.rules.procedure import PickThrow, Procedure, Throw
from solo.story.diagnostics import Diagnostic
from solo.story.limits import LONGEST_TEXT
from solo.story.tables.formulas import Formula
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_DRAWS = 200
"""How many tables one draw may pass through."""
MOST_THROWN = 1_000
"""How many dice the rows of one draw may throw."""


class TableLink(Struct):
    """A link in a row. If it turns out to name no table, its `text` is shown."""

    file: str
    fragment: str
    text: str
    at: int
    must_roll: bool = False
    folder: str = ""
    times: int = 1
    table: "RandomTable | None" = None


Part: TypeAlias = str | Formula | TableLink


class Row(Struct):
    parts: list[Part]
    at: int
    ranges: list[tuple[int, int]] = field(default_factory=list)


class Drawn(Struct):
    """The result of a draw, and how it came about."""

    text: str = ""
    dice: list[Die] = field(default_factory=list)
    steps: list[Words] = field(default_factory=list)
    tables: int = 0
    thrown: int = 0
    length: int = 0


class RandomTable(Struct, eq=False):
    name: str
    at: int
    dice: Formula | None = None
    """None where each row is as likely as another."""
    rows: list[Row] = field(default_factory=list)
    about: str = ""
    """The paragraph above it."""
    other_names: list[str] = field(default_factory=list)
    """Its block id, its caption in bold, and for a file's first table, the file's name."""
    fault: Diagnostic | None = None
    """The first, if it has any. Nothing can then be drawn from it."""

    def draw(self) -> Procedure[Drawn]:
        """Asks for dice as a rule does. Raises `Mistake` if this table, or one that it leads to, is spoilt."""
        drawn = Drawn()
        drawn.text = yield from self._draw(drawn)
        return drawn

    def draw_with(self, faces: Callable[[Throw], list[int]]) -> Drawn:
        drawing, thrown = self.draw(), None
        while True:
            try:
                request = drawing.send(thrown)
            except StopIteration as finished:
                drawn: Drawn = finished.value
                return drawn
            assert isinstance(request, Throw)
            thrown = faces(request)

    def draw_at(self, random: Random) -> Drawn:
        return self.draw_with(lambda dice: [random.randint(1, dice.sides) for _die in range(dice.count)])

    def _draw(self, drawn: Drawn) -> Procedure[str]:
        if self.fault:
            message = _(
                "The table “{name}” has a fault. {fault}", name=self.name, fault=self.fault.headline()
            )
            raise Mistake("bad-table", message, self.fault.hint)
        drawn.tables += 1
        if drawn.tables > MOST_DRAWS:
            message = _(
                "One draw has led to over {most} more, the last on “{name}”.", most=MOST_DRAWS, name=self.name
            )
            raise Mistake("bad-table", message, _("Give that table more rows with no link."))
        texts = []
        for part in (yield from self._row(drawn)).parts:
            if isinstance(part, Formula):
                total, dice = yield from part.throw(self.name)
                drawn.dice += dice
                drawn.thrown += len(dice)
                texts.append(self._counted(str(total), drawn))
            elif isinstance(part, TableLink) and part.table:
                for number in range(part.times):
                    texts += [
                        self._counted(", " if number else "", drawn),
                        (yield from part.table._draw(drawn)),
                    ]
            else:
                texts.append(self._counted(part if isinstance(part, str) else part.text, drawn))
        return " ".join("".join(texts).split())

    def _counted(self, text: str, drawn: Drawn) -> str:
        drawn.length += len(text)
        if drawn.length > LONGEST_TEXT or drawn.thrown > MOST_THROWN:
            message = _(
                "One draw may give {length} characters and throw {dice} dice. This goes past that in “{name}”.",
                length=LONGEST_TEXT,
                dice=MOST_THROWN,
                name=self.name,
            )
            raise Mistake("bad-table", message, _("Shorten its rows."))
        return text

    def _row(self, drawn: Drawn) -> Procedure[Row]:
        if self.dice is None:
            count = len(self.rows)
            number: int = (yield PickThrow(1, count, self.name))[0] if count > 1 else 1
            if count > 1:
                drawn.steps.append(
                    _("{name}: line {number} of {count}.", name=self.name, number=number, count=count)
                )
            return self.rows[number - 1]
        total, dice = yield from self.dice.throw(self.name)
        drawn.dice += dice
        drawn.steps.append(
            _("{name}: {dice} gave {total}.", name=self.name, dice=self.dice.text, total=total)
        )
        return next(row for row in self.rows if any(low <= total <= high for low, high in row.ranges))
