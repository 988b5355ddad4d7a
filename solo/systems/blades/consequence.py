"""What a consequence is."""

from msgspec import Struct

from solo.rules.table import Table, clock_name
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN, Tick
from solo.systems.blades.health import harm_words
from solo.systems.blades.sheet import FATAL, SEVERE, Scoundrel
from solo.systems.blades.terms import DESPERATE
from solo.words import Words, catalog

_ = catalog(__name__)

HARM = "harm"
TICK = "tick"
REDUCED_EFFECT = "reduced effect"
WORSE_POSITION = "worse position"
LOST_OPPORTUNITY = "lost opportunity"
COMPLICATION = "complication"

BAD_ENTRIES = ("partial", "failure")
_PLAIN_WORDS = {
    REDUCED_EFFECT: _("reduced effect"),
    WORSE_POSITION: _("a worse position for the next action"),
    LOST_OPPORTUNITY: _("this opportunity is lost"),
}


class Consequence(Struct, frozen=True):
    """What a bad roll costs, as the author wrote it. In play it becomes a `Threat`."""

    kind: str
    size: int | None = 1
    """Levels of harm or ticks, of which resisting takes one off. None stands for the roll's severity."""
    subject: str = ""
    """The name of the harm, the clock, or the text of the complication."""
    attribute: str = ""
    """The attribute that resists it, or empty for the usual one."""
    avoidable: bool = False
    """Resisting cancels all of it."""
    victim: str = ""
    """The id of whoever takes it, or empty for the hero."""
    lethal: bool = True
    """False for a blow that stops short of killing."""
    armored: bool = False
    """The author lets armor stop it, though it is not harm."""
    pulled: bool = False
    """Whoever would mark level 3 harm from this blow yields instead."""
    extra: int = 0
    """The levels that a foe's abilities add to the roll's severity."""

    @property
    def is_personal(self) -> bool:
        """Whether it falls on its bearer, and not on the story."""
        return self.kind in (HARM, WORSE_POSITION)

    def sized(self, severity: int) -> int:
        return max(0, severity + self.extra) if self.size is None else self.size

    def resisted(self, size: int) -> int:
        """The size that is left after resisting."""
        return 0 if self.avoidable else size - 1

    def row(self, size: int, bearer: Scoundrel) -> int:
        """The row that this much harm would reach: `FATAL` for whatever takes its bearer out."""
        row = bearer.row_for(size) if size > 0 else 0
        return FATAL if self.pulled and row >= SEVERE else row

    def danger(self, size: int, table: Table[Scoundrel]) -> Words | None:
        """A warning, if it is harm that would take the hero out."""
        if self.kind != HARM or self.pulled or table.target(self.victim) is not table.hero:
            return None
        return None if self.row(size, table.hero) < FATAL else MAY_KILL if self.lethal else MAY_PUT_DOWN

    def words(self, size: int) -> Words:
        if self.kind == HARM:
            return harm_words(size, self.subject)
        if self.kind == TICK:
            clock = clock_name(self.subject)
            return _.plural("{n} tick on {clock}", "{n} ticks on {clock}", size, clock=clock)
        if self.kind == COMPLICATION:
            return _("a complication ({text})", text=self.subject)
        return _PLAIN_WORDS[self.kind]

    def outlook(self, size: int, bearer: Scoundrel) -> Words:
        """As `words`, with what it would come to on this sheet."""
        if size <= 0:
            return _("avoided")
        words, row = self.words(size), self.row(size, bearer) if self.kind == HARM else 0
        if row == FATAL and self.lethal:
            return _("{harm}, which is fatal", harm=words)
        if row == FATAL:
            return _("{harm}, which ends the fight", harm=words)
        return _("{harm}, which moves up to level {row}", harm=words, row=row) if row > size else words


def unwritten_consequence(position: int) -> Consequence:
    """What a 5 or less costs where its entry names nothing."""
    return Consequence(HARM, SEVERE) if position == DESPERATE else Consequence(WORSE_POSITION)


def tick_consequence(tick: Tick) -> Consequence:
    attribute, avoidable, armored = tick.detail or ("", False, False)
    return Consequence(TICK, tick.segments, tick.clock, attribute, avoidable, armored=armored)
