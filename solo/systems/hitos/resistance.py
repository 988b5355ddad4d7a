"""The Resistance track: marking it, erasing it, and saying how it stands."""

from collections.abc import Sequence

from solo.rules.events import Event, Tone
from solo.rules.table import Table
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import STATES
from solo.words import Words, catalog

_ = catalog(__name__)


def mark(sheet: Character, points: int) -> None:
    """Adds fresh damage. What does not fit on the track turns fresh marks into consolidated ones."""
    if sheet.state == "healthy":
        sheet.mending = 0
    overflow = max(0, sheet.damage + points - sheet.resistance)
    sheet.damage += points - overflow
    sheet.consolidated = min(sheet.damage, sheet.consolidated + overflow)
    _update_condition(sheet)


def erase(sheet: Character, points: int) -> int:
    """Removes damage, the consolidated marks first. Returns how many marks went."""
    points = min(points, sheet.damage)
    sheet.damage -= points
    sheet.consolidated = max(0, sheet.consolidated - points)
    _update_condition(sheet)
    return points


def consolidate(sheet: Character) -> int:
    """Erases half the fresh marks, rounded up, and consolidates the rest. Returns how many went."""
    erased = (sheet.fresh + 1) // 2
    sheet.damage = sheet.consolidated = sheet.damage - erased
    _update_condition(sheet)
    return erased


def revive(sheet: Character) -> Event:
    """Brings someone round with 1 Resistance. The mark that goes is a fresh one, if there is one."""
    sheet.damage = min(sheet.damage, sheet.resistance - 1)
    sheet.consolidated = min(sheet.consolidated, sheet.damage)
    sheet.down = sheet.stable = False
    return damage_event(sheet, _("{name} comes round.", name=sheet.name), "hitos.dying", "good")


def state_words(sheet: Character) -> Words:
    state = STATES.label(sheet.state)
    if sheet.state in ("wounded", "incapacitated"):
        return _("{state}, −{penalty}", state=state, penalty=sheet.penalty)
    return _("{state}, stable", state=state) if sheet.stable else state


def is_on_our_side(table: Table[Character], sheet: Character) -> bool:
    return sheet is table.hero or sheet.id in table.world.party


def harm_tone(table: Table[Character], victim: Character) -> Tone:
    return "bad" if is_on_our_side(table, victim) else "neutral"


def thresholds_words(sheet: Character) -> Words:
    return _(
        "Healthy up to {stamina} damage, wounded up to {twice}, then incapacitated, and dying at {resistance}.",
        stamina=sheet.stamina,
        twice=2 * sheet.stamina,
        resistance=sheet.resistance,
    )


def shock_words(fresh: int) -> Words:
    return _("Half of the {fresh} fresh damage, rounded up, is erased. The rest consolidates.", fresh=fresh)


def damage_event(sheet: Character, news: Words, rule: str, tone: Tone, why: Sequence[Words] = ()) -> Event:
    """Reports a change to the track: the `news`, and then the sheet's damage and state."""
    words = _(
        "{news} Damage: {damage} of {resistance} ({state}).",
        news=news,
        damage=sheet.damage,
        resistance=sheet.resistance,
        state=state_words(sheet),
    )
    facts = {
        "who": sheet.id,
        "damage": sheet.damage,
        "consolidated": sheet.consolidated,
        "state": sheet.state,
    }
    return Event("change", words, rule, tone, why=[*why, thresholds_words(sheet)], facts=facts)


def _update_condition(sheet: Character) -> None:
    state = sheet.state
    sheet.down = state == "dying"
    sheet.stable &= sheet.down
    if state == "healthy":
        sheet.mending = 0
