"""Conditions, and the Tilts that are kept as Conditions between fights."""

from collections.abc import Callable

from msgspec.structs import replace

from solo.rules.arguments import Arguments, Clause, duration_words
from solo.rules.clauses import keywords, targeted_verb
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.chronicles.clauses import FOR, TO, read_recipient
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.sheet import Character, Condition
from solo.systems.chronicles.terms import ATTRIBUTES, CATEGORIES, CONDITIONS, SKILLS, TILTS
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

LASTING_TILTS = ("arm wrack", "leg wrack", "blinded", "fully blinded")
BUILT_IN = TILTS | CONDITIONS
SCOPES = ATTRIBUTES | SKILLS | CATEGORIES
INSPIRED, GUILTY = Condition("inspired"), Condition("guilty")
_HELPFUL = ("inspired", "steadfast", "informed")
_ABOUT = Vocabulary({"about": "sobre"})
_CLAUSES = TO | FOR | _ABOUT | Vocabulary({"persistent": "persistente"})


def canonical(name: str) -> str:
    """The id of a built-in Condition, however it is spelt; any other name as it is."""
    return BUILT_IN.find(name) or name


def title(condition: Condition) -> Words:
    name = Capitalized(BUILT_IN.label(condition.name))
    return joined([name, f"({condition.about})"], " ") if condition.about else name


def is_helpful(condition: Condition) -> bool:
    return condition.dice > 0 or condition.name in _HELPFUL


def effect_words(condition: Condition) -> Words:
    """A Condition's dice and how long it lasts."""
    parts: list[Words] = []
    if condition.dice:
        scope = SCOPES.label(condition.trait) if condition.trait else _("all rolls")
        parts.append(joined([f"{condition.dice:+d}", scope], " "))
    if condition.persistent:
        parts.append(_("persistent"))
    if condition.minutes:
        parts.append(duration_words(condition.minutes))
    return joined(parts) if parts else ""


def find(sheet: Character, name: str, about: str | None = None) -> Condition | None:
    wanted = fold(canonical(name))
    for held in sheet.conditions:
        if fold(held.name) == wanted and (about is None or fold(held.about) == fold(about)):
            return held
    return None


def has_condition(sheet: Character, name: str) -> bool:
    return find(sheet, name) is not None


def gain(sheet: Character, condition: Condition) -> Procedure[None]:
    if find(sheet, condition.name, condition.about):
        return
    sheet.conditions.append(condition)
    details = effect_words(condition)
    named = joined([title(condition), details], ": ") if details else title(condition)
    words = _("{name} takes the Condition {condition}.", name=sheet.name, condition=named)
    yield changed(
        sheet, words, "conditions", "good" if is_helpful(condition) else "bad", gained=condition.name
    )


def resolve(sheet: Character, name: str, about: str | None = None) -> Procedure[None]:
    if held := find(sheet, name, about):
        sheet.conditions.remove(held)
        words = _("{name} resolves the Condition {condition}.", name=sheet.name, condition=title(held))
        yield changed(sheet, words, "conditions", "good", resolved=held.name)
        yield from gain_beat(sheet)


def lapse(sheet: Character, name: str, about: str | None = None) -> Procedure[None]:
    """Ends a Condition without the Beat that resolving it gives."""
    if held := find(sheet, name, about):
        sheet.conditions.remove(held)
        words = _("{name}: {condition} fades, with no Beat.", name=sheet.name, condition=title(held))
        yield changed(sheet, words, "conditions", lapsed=held.name)


def pass_time(sheet: Character, minutes: int) -> Procedure[None]:
    for held in list(sheet.conditions):
        if held.minutes > minutes:
            sheet.conditions[sheet.conditions.index(held)] = replace(held, minutes=held.minutes - minutes)
        elif held.minutes:
            yield from lapse(sheet, held.name, held.about)


def from_tilt(tilt: str) -> Condition:
    """The Condition that stands for a Tilt outside a fight."""
    return Condition(tilt, minutes=0 if tilt in LASTING_TILTS else 1)


def read_name(clause: Clause) -> str:
    return clause.word(BUILT_IN) or canonical(clause.need_text(_("the name of a Condition")))


def read_dice(clause: Clause, condition: Condition) -> Condition:
    dice = clause.need_number(-5, 5)
    trait = "" if clause.done else clause.need_word(SCOPES, _("a trait or a category"), "unknown-trait")
    return replace(condition, dice=dice, trait=trait)


def _read_condition(arguments: Arguments) -> tuple[str, Condition]:
    who, condition = "", Condition(read_name(arguments.head))
    for word, clause in keywords(arguments.clauses, _CLAUSES, modifiers=True, bare_name="to"):
        if word == "to":
            who = clause.need_character().id
        elif word == "for":
            condition = replace(condition, minutes=max(1, clause.need_duration()))
        elif word == "about":
            condition = replace(condition, about=clause.need_text(_("what it is about")))
        elif word == "persistent":
            condition = replace(condition, persistent=True)
        else:
            clause.claim("dice")
            condition = read_dice(clause, condition)
    return who, condition


def _read_tilt(arguments: Arguments) -> tuple[str, Condition]:
    tilt = arguments.head.need_word(TILTS, _("a Tilt"))
    return read_recipient(arguments), from_tilt(tilt)


def _read_held(arguments: Arguments) -> tuple[str, str, str | None]:
    """Whose Condition an instruction means, and the name and `about` to find it by."""
    who, name, about = "", read_name(arguments.head), None
    for word, clause in keywords(arguments.clauses, TO | _ABOUT, bare_name="to"):
        if word == "to":
            who = clause.need_character().id
        else:
            about = clause.need_text(_("what it is about"))
    return who, name, about


def _suffer(sheet: Character, name: str, about: str | None) -> Procedure[None]:
    """A persistent Condition gives a Beat when it gets in the way: one a session, however many are held."""
    held = find(sheet, name, about)
    if held and held.persistent and not sheet.suffered:
        sheet.suffered.append(fold(f"{held.name}/{held.about}"))
        yield remark(_("{condition} weighs on {name}.", condition=title(held), name=sheet.name), "conditions")
        yield from gain_beat(sheet)


def _inflict(table: Table[Character], sheet: Character, condition: Condition) -> Procedure[None]:
    return gain(sheet, condition)


def _held_verb(
    names: tuple[str, str], rule: Callable[[Character, str, str | None], Procedure[None]]
) -> Verb[tuple[str, str, str | None]]:
    """An instruction that applies `rule` to a Condition that someone already has."""
    return Verb(names, _read_held, lambda table, spec: rule(table.target(spec[0]), *spec[1:]))


VERBS = (
    targeted_verb(("condition", "condición"), _read_condition, _inflict),
    targeted_verb(("tilt", "situación"), _read_tilt, _inflict),
    _held_verb(("resolve", "resolver"), resolve),
    _held_verb(("lapse", "disipar"), lapse),
    _held_verb(("suffer", "padecer"), _suffer),
)
