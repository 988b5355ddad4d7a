"""Willpower, Beats and Vitae, and the ways to get them back."""

from collections.abc import Callable

from solo.rules.arguments import DAY, HOUR, Arguments
from solo.rules.clauses import no_arguments
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import fold
from solo.systems.chronicles import free_play
from solo.systems.chronicles.clauses import read_recipient
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.sheet import BEATS_PER_EXPERIENCE, Character, Condition
from solo.words import Words, catalog

_ = catalog(__name__)

WILLPOWER_DICE = 3
WILLPOWER_RESISTANCE = 2
_NIGHTS_SLEEP = 8 * HOUR
_VIRTUE_USES = 2
MASK_AND_DIRGE = "mask-and-dirge"
"""The optional rule under which `vice` and `virtue` serve a vampire too."""
EMPTY_VEINS = Condition("empty veins", dice=-2, trait="social")
_MORTALS_ONLY = _("Only mortals draw Willpower from a Virtue or a Vice.")


def shift_willpower(sheet: Character, points: int) -> Procedure[None]:
    before = sheet.willpower
    sheet.willpower_spent = max(0, min(sheet.full_willpower, sheet.willpower_spent - points))
    if change := sheet.willpower - before:
        words = _(
            "{name}: Willpower {change:+d}, now {left} of {full}.",
            name=sheet.name,
            change=change,
            left=sheet.willpower,
            full=sheet.full_willpower,
        )
        yield changed(sheet, words, "willpower", "good" if change > 0 else "mixed", willpower=sheet.willpower)


def shift_vitae(sheet: Character, points: int) -> Procedure[None]:
    before, full = sheet.vitae, sheet.full_vitae
    sheet.vitae = max(0, min(full, before + points))
    if change := sheet.vitae - before:
        words = _(
            "{name}: Vitae {change:+d}, now {left} of {full}.",
            name=sheet.name,
            change=change,
            left=sheet.vitae,
            full=full,
        )
        yield changed(sheet, words, "vampires", "good" if change > 0 else "mixed", vitae=sheet.vitae)
    if change > 0 and EMPTY_VEINS in sheet.conditions:
        sheet.conditions.remove(EMPTY_VEINS)
        words = _("{name} has blood again, which resolves Empty veins.", name=sheet.name)
        yield changed(sheet, words, "hunger", "good", resolved=EMPTY_VEINS.name)
        yield from gain_beat(sheet)


def gain_beat(sheet: Character) -> Procedure[None]:
    sheet.beats += 1
    if sheet.beats < BEATS_PER_EXPERIENCE:
        words = _("{name} gains a Beat ({beats} of 5).", name=sheet.name, beats=sheet.beats)
    else:
        sheet.beats, sheet.experiences = 0, sheet.experiences + 1
        words = _("{name} gains a fifth Beat, and the five become an Experience.", name=sheet.name)
    yield changed(sheet, words, "beats", "good", beats=sheet.beats, experiences=sheet.experiences)


def sleeps_in(minutes: int) -> int:
    """One for the first eight hours of a rest, and one for each day after them."""
    return (minutes + DAY - _NIGHTS_SLEEP) // DAY


def _indulge_vice(table: Table[Character], _spec: None) -> Procedure[None]:
    if not table.hero.is_vampire or MASK_AND_DIRGE in table.optional_rules:
        yield from _regain_a_point(table.hero)
    else:
        yield remark(_MORTALS_ONLY, "virtue-and-vice")


def _uphold_virtue(table: Table[Character], _spec: None) -> Procedure[None]:
    if not table.hero.is_vampire or MASK_AND_DIRGE in table.optional_rules:
        yield from _regain_all(table.hero)
    else:
        yield remark(_MORTALS_ONLY, "virtue-and-vice")


def _vampires_verb(names: tuple[str, str], regain: Callable[[Character], Procedure[None]]) -> Verb[None]:
    def run(table: Table[Character], _spec: None) -> Procedure[None]:
        if table.hero.is_vampire:
            yield from regain(table.hero)
        else:
            yield remark(_("Only a vampire has a Mask and a Dirge."), "mask-and-dirge")

    return Verb(names, no_arguments, run)


def _regain_a_point(hero: Character) -> Procedure[None]:
    """From a Vice or a Mask."""
    if hero.is_vampire:
        topic, done = "mask-and-dirge", _("{name} keeps up the Mask.", name=hero.name)
        refused = _("A Mask gives back Willpower only once a scene.")
    else:
        topic, done = "virtue-and-vice", _("{name} gives in to Vice.", name=hero.name)
        refused = _("A Vice gives back Willpower only once a scene.")
    yield remark(refused if hero.vice_used else done, topic)
    if not hero.vice_used:
        hero.vice_used = hero.willpower_spent > 0
        yield from shift_willpower(hero, 1)


def _regain_all(hero: Character) -> Procedure[None]:
    """From a Virtue or a Dirge."""
    if hero.is_vampire:
        topic, done = "mask-and-dirge", _("{name} stays true to the Dirge.", name=hero.name)
        refused = _("A Dirge gives back Willpower only twice a session.")
    else:
        topic, done = "virtue-and-vice", _("{name} lives up to Virtue.", name=hero.name)
        refused = _("A Virtue gives back Willpower only twice a session.")
    yield remark(done if hero.virtue_uses < _VIRTUE_USES else refused, topic)
    if hero.virtue_uses < _VIRTUE_USES:
        hero.virtue_uses += hero.willpower_spent > 0
        yield from shift_willpower(hero, hero.full_willpower)


def _gain_beats(table: Table[Character], count: int) -> Procedure[None]:
    for _beat in range(count):
        yield from gain_beat(table.hero)


def _read_beats(arguments: Arguments) -> int:
    count = arguments.head.number(0, 25)
    return 1 if count is None else count


def _fulfil(table: Table[Character], aspiration: str) -> Procedure[None]:
    hero = table.hero
    if table.free_play and not table.is_scripted:
        aspiration = yield from free_play.aspiration_meant(hero, aspiration)
    for held in hero.aspirations:
        if fold(held) == fold(aspiration):
            hero.aspirations.remove(held)
            yield changed(hero, _("An Aspiration is fulfilled: {goal}.", goal=held), "beats", "good")
            yield from gain_beat(hero)
            return


def _read_aspiration(arguments: Arguments) -> str:
    return arguments.head.need_text(_("an Aspiration"))


def _shifting_verb(
    names: tuple[str, str], shift: Callable[[Character, int], Procedure[None]], too_little: Words
) -> Verb[tuple[int, str]]:
    """An instruction such as `vitae -2`, whose English name is that of the points on the sheet."""

    def read(arguments: Arguments) -> tuple[int, str]:
        return arguments.head.need_number(-75, 75), read_recipient(arguments)

    def blocked(table: Table[Character], spec: tuple[int, str]) -> Words | None:
        points, who = spec
        return too_little if getattr(table.target(who), names[0]) + points < 0 else None

    return Verb(names, read, lambda table, spec: shift(table.target(spec[1]), spec[0]), blocked)


VERBS = (
    Verb(("vice", "vicio"), no_arguments, _indulge_vice),
    Verb(("virtue", "virtud"), no_arguments, _uphold_virtue),
    _vampires_verb(("mask", "máscara"), _regain_a_point),
    _vampires_verb(("dirge", "elegía"), _regain_all),
    Verb(("beat", "hito"), _read_beats, _gain_beats),
    Verb(("aspiration", "aspiración"), _read_aspiration, _fulfil),
    _shifting_verb(("willpower", "voluntad"), shift_willpower, _("Not enough Willpower")),
    _shifting_verb(("vitae", "vitae"), shift_vitae, _("Not enough Vitae")),
)
