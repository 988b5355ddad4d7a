"""Between scores: vice, recovery, training and a fresh loadout."""

from fractions import Fraction
from functools import partial
from typing import Any

from solo.rules.arguments import Arguments
from solo.rules.clauses import no_arguments
from solo.rules.events import Event
from solo.rules.odds import Odds, Outcomes
from solo.rules.procedure import MOST_DICE, Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.activity_roll import RULE, downtime_roll, roll_activity, ticks_at
from solo.systems.blades.advancement import mark_xp
from solo.systems.blades.crew.activities import return_assets
from solo.systems.blades.crew.coin import store_coin
from solo.systems.blades.dice import OUTCOME_OF, dice_words, face_of
from solo.systems.blades.health import lower_harm
from solo.systems.blades.load import pack, read_load
from solo.systems.blades.odds import score_chances
from solo.systems.blades.sheet import HEALING_SEGMENTS, Scoundrel
from solo.systems.blades.stress import change_stress, settle_unless_acting, stress_danger
from solo.systems.blades.terms import ATTRIBUTES, trait_label
from solo.words import Words, catalog

_ = catalog(__name__)

_USUAL_HEALER = 1
_VICE_CLEARS = _("The die that counts is the stress cleared. Clearing more than you have is overindulging.")
_HEALING_TICKS = _("Healing ticks: 1 on a 1 to 3, 2 on a 4 or 5, 3 on a 6, and 5 on a critical.")
_VICE_RESULTS = Vocabulary({"relief": "alivio", "overindulgence": "exceso"})
_VICE_OUTCOMES = Outcomes(_VICE_RESULTS, _VICE_RESULTS, ("relief",), {}, expected=None)
_UNHURT = _("There is no harm to heal.")


def _vice_odds(stress: int, pool: int, paid: int) -> Odds:
    to_clear = stress + paid
    excess = sum((p for scored, p in score_chances(pool).items() if face_of(scored) > to_clear), Fraction())
    return Odds(_VICE_OUTCOMES, {"relief": 1 - excess, "overindulgence": excess}, _("not to overindulge"))


def indulge(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    lowest = min(ATTRIBUTES, key=hero.rating)
    dice = hero.rating(lowest)
    source = _(
        "Vice rolls the lowest attribute, {trait}: {dice}.", trait=trait_label(lowest), dice=dice_words(dice)
    )
    vice = downtime_roll(table, _("Vice roll"), dice, source, "indulge")
    vice.own_odds, vice.sheds_stress = partial(_vice_odds, hero.stress), True
    scored = yield from vice.throw(table, Attempt(), lambda: vice.stakes(hero, _VICE_CLEARS))
    relief = face_of(scored)
    overindulged = table.world.last["overindulged"] = relief > hero.stress
    hero.indulged = True
    if overindulged:
        words = _(
            "{name} overindulges: a {face}, with {stress} stress.",
            name=hero.name,
            face=relief,
            stress=hero.stress,
        )
    else:
        words = _("{name} indulges a vice: a {face}.", name=hero.name, face=relief)
    yield vice.event(words, OUTCOME_OF[scored], _VICE_CLEARS, "bad" if overindulged else "good")
    yield from change_stress(table, hero, -relief, RULE, _VICE_CLEARS)
    yield from settle_unless_acting(table, hero)


def _read_healer(arguments: Arguments) -> int:
    dice = arguments.head.number(0, MOST_DICE)
    return _USUAL_HEALER if dice is None else dice


def _nothing_to_heal(table: Table[Scoundrel], _dice: int) -> Words | None:
    return None if table.hero.harm else _UNHURT


def _healing_words(level: int) -> Words:
    return _.plural("{n} tick of healing", "{n} ticks of healing", ticks_at(level))


def _recover(table: Table[Scoundrel], dice: int) -> Procedure[None]:
    hero = table.hero
    if not hero.harm:
        yield Event("rule", _UNHURT, RULE)
        return
    source = _("The healer gives {dice}.", dice=dice_words(dice))
    needed = HEALING_SEGMENTS * max(harm.level for harm in hero.harm) - hero.healing
    care = downtime_roll(table, _("Recovery"), dice, source, "recover")
    level = yield from roll_activity(
        table, care, _HEALING_TICKS, _healing_words, lambda n: ticks_at(n) >= needed
    )
    fills, hero.healing = divmod(hero.healing + ticks_at(level), HEALING_SEGMENTS)
    for _fill in range(fills):
        lower_harm(hero)
        words = _("The healing clock fills, and each harm on {name}'s sheet drops a level.", name=hero.name)
        yield Event("change", words, RULE, "good")
    words = _("The healing clock stands at {ticks} of {size}.", ticks=hero.healing, size=HEALING_SEGMENTS)
    yield Event("change", words, RULE, facts={"character": hero.id, "healing": hero.healing})
    yield from settle_unless_acting(table, hero)


def _train(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    if hero.crew and "training" in hero.crew.upgrades:
        return mark_xp(table, hero, 2, _("With the crew's upgrade, training marks 2 xp."))
    return mark_xp(table, hero, 1, _("Training marks 1 xp."))


def _heal(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    if hero.harm:
        hero.harm, hero.healing = [], 0
        words = _("All of {name}'s harm has healed.", name=hero.name)
        yield Event("change", words, RULE, "good", facts={"character": hero.id})


def _do_without_friend(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    if hero.friend and not hero.friend_busy:
        hero.friend_busy = True
        yield Event("change", _("{name} cannot help in this downtime.", name=hero.friend), RULE, "bad")


def shake_off_setbacks(sheet: Scoundrel) -> Procedure[None]:
    """Ends the worse position and reduced effect that were waiting for an action in the same score."""
    if sheet.worse_position or sheet.reduced_effect:
        sheet.worse_position = sheet.reduced_effect = 0
        words = _("The trouble that hung over {name}'s next action has passed.", name=sheet.name)
        yield Event("change", words, "blades.consequences", "good", facts={"character": sheet.id})


def _craving(hero: Scoundrel) -> int:
    return 0 if hero.indulged else len(hero.traumas)


def _craving_danger(table: Table[Scoundrel], _spec: None) -> Words | None:
    return stress_danger(table.hero, _craving(table.hero))


def _end_downtime(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    craving, hero.indulged, hero.friend_busy = _craving(hero), False, False
    yield Event("rule", _("Downtime is over."), RULE)
    yield from store_coin(hero)
    for sheet in (hero, *table.allies()):
        yield from shake_off_setbacks(sheet)
    why = _("A vice left unfed costs 1 stress for each trauma.")
    yield from change_stress(table, hero, craving, RULE, why)
    yield from settle_unless_acting(table, hero)


def _end_score(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    table.hero.unpack()
    return return_assets(table.hero)


def _start_score(table: Table[Scoundrel], load: str) -> Procedure[None]:
    yield from pack(table.hero, load)
    for sheet in (table.hero, *table.allies()):
        yield from shake_off_setbacks(sheet)
        if sheet.armor_marked or sheet.special_marked:
            sheet.armor_marked, sheet.special_marked = 0, False
            words = _("{name} has all their armor again.", name=sheet.name)
            facts = {"character": sheet.id, "armor": sheet.armor}
            yield Event("change", words, "blades.armor", "good", facts=facts)


VERBS: tuple[Verb[Any], ...] = (
    Verb(("loadout", "carga"), read_load, _start_score),
    Verb(("score over", "golpe terminado"), no_arguments, _end_score),
    Verb(("heal", "sanar"), no_arguments, _heal),
    Verb(("without friend", "sin amistad"), no_arguments, _do_without_friend),
    Verb(("indulge", "vicio", "satisfacer vicio"), no_arguments, indulge),
    Verb(("recover", "recuperarse", "recuperar"), _read_healer, _recover, _nothing_to_heal),
    Verb(("train", "entrenar"), no_arguments, _train),
    Verb(("downtime over", "descanso terminado"), no_arguments, _end_downtime, danger=_craving_danger),
)
