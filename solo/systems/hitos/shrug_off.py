"""Paying drama for a healing on the spot, straight after a wound."""

from functools import partial

from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL
from solo.systems.hitos.drama import change_drama, last_drama_warning
from solo.systems.hitos.dying import DYING_TEST
from solo.systems.hitos.healing import WEEKLY_TESTS, heal_fully, recover_from_shock, weekly_test
from solo.systems.hitos.resistance import consolidate, state_words
from solo.systems.hitos.sheet import Character
from solo.words import Lazy, Words, catalog

_ = catalog(__name__)

_SHRUG = "hitos.shrug-off"
_A_POINT = _("1 drama")
_SHRUG_LABEL = _("It is not as bad as it looks")
_LESSER_HEALING = _("the same point of drama heals it all")


def offer_to_shrug_off(table: Table[Character], hero: Character, lethal: bool) -> Procedure[None]:
    healings = _healings(table, hero) if hero is table.hero and hero.drama else None
    if not healings:
        return

    def advice() -> str:
        worth_it = hero.down or (hero.drama > 1 and _after_shock(hero).penalty < hero.penalty)
        return "shrug-off" if hero.fresh and worth_it else "accept"

    def reason() -> Words:
        if advice() != "accept":
            return _("you are down, and it heals you at once") if hero.down else _("it eases your penalty")
        if hero.fresh and _after_shock(hero).penalty < hero.penalty:
            return _("your last drama is better kept for a roll, or for a wound that puts you down")
        return _("healing now is not sure to ease any penalty, so the drama is better kept")

    price, warning = _("1 drama: {healing}", healing=healings[0].label), last_drama_warning(hero)
    options = [
        Option("accept", _("Bear it"), warning=MAY_KILL if hero.down and lethal else ""),
        Option("shrug-off", _SHRUG_LABEL, price, warning=warning, spends=True, price=_A_POINT),
    ]
    if hero.state == "healthy":
        options[1].moot = _LESSER_HEALING
        options.append(
            Option(
                "heal-fully",
                _SHRUG_LABEL,
                _("1 drama: heal fully"),
                warning=warning,
                spends=True,
                price=_A_POINT,
            )
        )
    words = _(
        "{name} has {damage} damage of {resistance} ({state}).",
        name=hero.name,
        damage=hero.damage,
        resistance=hero.resistance,
        state=state_words(hero),
    )
    stakes = partial(_shrug_stakes, table, hero)
    answer = yield Question(_SHRUG, words, options, "accept", stakes, advice, reason=Lazy(reason))
    if answer != "accept":
        yield from change_drama(hero, -1, _("It is not as bad as it looks."), _SHRUG)
    if answer == "shrug-off":
        best = "heal-fully" if hero.consolidated and hero.state == "healthy" else healings[0].id
        why = (
            _("it leaves no damage at all") if best == "heal-fully" else _("it is certain, and needs no test")
        )
        which = Question(
            _SHRUG, _("Which healing?"), healings, healings[0].id, advice=lambda: best, reason=why
        )
        answer = yield from ask(which)
    if answer == "heal-week":
        yield from weekly_test(table, hero)
    elif answer != "accept":
        yield heal_fully(hero, _SHRUG) if answer == "heal-fully" else recover_from_shock(hero, _SHRUG)


def _healings(table: Table[Character], hero: Character) -> list[Option]:
    """What `shrug-off` can buy: a rest for fresh damage, and sleep or a weekly test for consolidated."""
    healings, sleeps = [], hero.consolidated and hero.state == "healthy"
    if hero.fresh:
        label = _("erase {points} and consolidate the rest", points=(hero.fresh + 1) // 2)
        healings.append(Option("heal-shock", label, moot=_LESSER_HEALING if sleeps else ""))
    if sleeps:
        healings.append(Option("heal-fully", _("heal fully, as after a night's sleep")))
    elif hero.consolidated and (test := WEEKLY_TESTS.get(hero.state)):
        healings.append(
            Option("heal-week", _("make a weekly test now"), chance=partial(test.chance, table, hero))
        )
    return healings


def _after_shock(hero: Character) -> Character:
    """A copy of the hero as `heal-shock` would leave them."""
    after = copy_sheet(hero)
    consolidate(after)
    return after


def _shrug_stakes(table: Table[Character], hero: Character) -> Stakes:
    if hero.state == "healthy":
        return Stakes(_("Shrugging it off leaves no damage"), None)
    after = _after_shock(hero)
    state = state_words(after)
    summary = _("Shrugging it off leaves {damage} damage ({state})", damage=after.damage, state=state)
    if not hero.down:
        return Stakes(summary, None)
    death = percent(1 - DYING_TEST.chance(table, hero))
    return Stakes(summary, None, (_("Each round of dying has a {chance} chance of death.", chance=death),))
