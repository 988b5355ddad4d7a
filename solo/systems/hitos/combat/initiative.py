"""One fighter's roll for their place in the order."""

from fractions import Fraction

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure, Throw
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.hitos.abilities import INITIATIVE, Abilities, bearing, modifier_of
from solo.systems.hitos.check import Parts, parts_of, sum_of
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import parts_words, reading_words, sum_words
from solo.systems.hitos.offers import Offer, offered, pay
from solo.systems.hitos.sheet import Character
from solo.words import catalog

_ = catalog(__name__)

RULE = "hitos.initiative"
_WORTH_OF_A_POINT = Fraction(1, 25)


def roll(table: Table[Character], fighter: Character) -> Procedure[int]:
    """Returns their total."""

    def parts_with(chosen: Abilities) -> Parts:
        abilities = bearing(table, fighter, (INITIATIVE,), chosen)
        return [(_("Initiative"), fighter.initiative), *parts_of(fighter, (), 0, abilities)]

    chosen: Abilities = ()
    if fighter is table.hero and (abilities := offered(table, (INITIATIVE,))):
        offer = Offer(
            table,
            (INITIATIVE,),
            abilities,
            lambda chosen: Stakes(parts_words(parts_with(chosen)), None),
            None,
            lambda chosen: modifier_of(chosen) * _WORTH_OF_A_POINT,
        )
        chosen = yield from offer.choose(RULE, Attempt())
    parts = parts_with(chosen)
    yield from pay(table, chosen)
    dice = Dice((yield Throw(3, SIDES, _("{name}'s initiative", name=fighter.name))))
    if table.narrating:
        yield _event(fighter, parts, dice)
    return dice.reading.die + sum_of(parts)


def _event(fighter: Character, parts: Parts, dice: Dice) -> Event:
    bonus, added = sum_of(parts), parts_words(parts)
    arithmetic = sum_words(dice.reading.die, bonus)
    why = [
        _("Initiative is Reflexes plus half of Intellect. Added to the die: {parts}.", parts=added),
        reading_words(dice),
        _("The total is {sum}. The highest acts first.", sum=arithmetic),
    ]
    facts = {"who": fighter.id, "total": dice.reading.die + bonus}
    words = _("{name} rolls initiative: {sum}.", name=fighter.name, sum=arithmetic)
    return Event("roll", words, RULE, dice=dice.drawn(), why=why, facts=facts, brief=words)
