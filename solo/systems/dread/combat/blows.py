"""The instructions `attack` and `defend`: one blow by the hero, or at the hero."""

from collections import defaultdict
from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.combat.narration import Telling
from solo.rules.events import Event
from solo.rules.homebrew.abilities import use_ability
from solo.rules.mistakes import bad_instruction
from solo.rules.odds import Odds, Stakes, percent, total_chance
from solo.rules.procedure import Procedure, ask
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.abilities import offered_for
from solo.systems.dread.ability_choice import Chosen, why_impossible
from solo.systems.dread.combat import exchange, explain
from solo.systems.dread.combat.ability_choice import attack_choice, choose_for_defense
from solo.systems.dread.combat.arming import best_change, changes
from solo.systems.dread.combat.damage import Landing, chance_of_wound, forecast
from solo.systems.dread.combat.defending import defense_question
from solo.systems.dread.combat.narration import tell_blow
from solo.systems.dread.combat.rolls import (
    AttackMode,
    CombatRoll,
    Defenses,
    attack_with,
    defenseless,
    defenses,
    in_hand,
    usual_defense,
)
from solo.systems.dread.dice import Modifier, Thrown
from solo.systems.dread.explain import pool_lines
from solo.systems.dread.roll_spec import DIFFICULTY_GROUP, read_modifier
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import BLOW_OUTCOMES, DICE, DIFFICULTY_NAMES, NEEDED, as_result
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_MODES = Vocabulary(
    {
        "dangerous": ("peligroso", "peligrosa", "situación peligrosa"),
        "pulled": ("medido", "medida", "medir", "golpe medido"),
        "knockout": ("noquear", "dejar inconsciente", "inconsciente", "knock out"),
        "point blank": ("a quemarropa", "quemarropa"),
        "aimed": ("apuntando", "apuntado", "apuntar"),
        "thrown": ("lanzado", "lanzada"),
        "unaware": ("sin defensa", "desprevenido", "desprevenida"),
        "cover": "cobertura",
    }
)
_CLAUSES = _MODES | DIFFICULTY_NAMES
_GROUPS = DIFFICULTY_GROUP | {"point blank": "range", "thrown": "range"}
_TO_LAND, _TO_AVOID = _("to land the blow"), _("to avoid the blow")
_OUTCOMES = {
    # Whether the hero attacks, who lands, and whether the wounds are doubled.
    (True, "attacker", True): "spectacular",
    (True, "attacker", False): "success",
    (True, "nobody", False): "failure",
    (True, "defender", False): "serious",
    (True, "defender", True): "disastrous",
    (False, "defender", True): "spectacular",
    (False, "defender", False): "outstanding",
    (False, "nobody", False): "success",
    (False, "attacker", False): "failure",
    (False, "attacker", True): "disastrous",
}
_FORCED_HITS = {
    # The hero's hits and the foe's, when attacking and when defending.
    "spectacular": ((DICE, 0), (DICE, 0)),
    "outstanding": ((NEEDED, 0), (NEEDED, 0)),
    "success": ((NEEDED, 0), (0, 0)),
    "marginal": ((0, 0), (0, NEEDED)),
    "failure": ((0, 0), (0, NEEDED)),
    "serious": ((0, NEEDED), (0, NEEDED)),
    "disastrous": ((0, DICE), (0, DICE)),
}


class BlowSpec(Struct, frozen=True):
    hero_attacks: bool
    foe: str
    mode: AttackMode
    unaware: bool
    cover: bool


def _read_blow(hero_attacks: bool, arguments: Arguments) -> BlowSpec:
    foe = arguments.head.need_character().id
    words: set[str] = set()
    modifiers: list[Modifier] = []
    for word, clause in keywords(arguments.clauses, _CLAUSES, groups=_GROUPS, modifiers=True):
        if word in _MODES:
            words.add(word)
        else:
            modifiers.append(read_modifier(word, clause))
    if {"aimed", "thrown"} <= words and not any(clause.conditional for clause in arguments.clauses):
        raise bad_instruction(_("Only a shot can be aimed, not a throw."), _("Keep one of the two."))
    mode = AttackMode(
        dangerous="dangerous" in words,
        pulled="pulled" in words,
        knockout="knockout" in words,
        point_blank="point blank" in words,
        aimed="aimed" in words,
        thrown="thrown" in words,
        modifiers=tuple(modifiers),
    )
    return BlowSpec(hero_attacks, foe, mode, "unaware" in words, "cover" in words)


def _foe(table: Table[Survivor], spec: BlowSpec) -> Survivor:
    """Whom the blow is with. Once a stock foe is down, the next blow meets another of its kind."""
    foe = table.character(spec.foe)
    return table.as_written(spec.foe) if foe.stock and foe.down else foe


def _rolls(
    table: Table[Survivor], spec: BlowSpec, hero: Survivor, foe: Survivor
) -> tuple[CombatRoll, Defenses, CombatRoll]:
    """The attack, the defenses allowed, and the one taken by default."""
    attacker, defender = (hero, foe) if spec.hero_attacks else (foe, hero)
    attack = attack_with(table, attacker, in_hand(attacker), spec.mode)
    weapon = in_hand(defender)
    offered = (
        defenseless(table, defender)
        if spec.unaware
        else defenses(table, defender, weapon, attack, spec.cover)
    )
    return attack, offered, usual_defense(offered) if spec.hero_attacks else next(iter(offered.values()))


def _why_no_blow(spec: BlowSpec, foe: Survivor) -> Words | None:
    if foe.dead:
        return _("{name} is already dead", name=foe.name)
    return _("{name} is in no state to attack", name=foe.name) if foe.down and not spec.hero_attacks else None


def _outcome(spec: BlowSpec, landing: Landing) -> str:
    return _OUTCOMES[spec.hero_attacks, landing.by, landing.doubled]


def _play_blow(table: Table[Survivor], spec: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    chosen = yield from _before_blow(table, spec, attempt)
    foe = table.world.cast[spec.foe] = _foe(table, spec)
    if reason := _why_no_blow(spec, foe):
        yield Event("rule", joined([reason, "."], ""), exchange.RULE)
        outcome = as_result(attempt.forced or "success")
        return Result(outcome, outcome in BLOW_OUTCOMES.successes)
    attack, offered, defense = _rolls(table, spec, table.hero, foe)
    attack = attack.boosted(chosen)
    for ready in chosen:  # Paid last, so that a cost cannot change the odds that were shown.
        yield from use_ability(table, ready)
    telling = Telling(table)
    if attempt.forced:
        outcome = as_result(attempt.forced)
        done = yield from telling.hold(_force_outcome(table, spec, attack, defense, outcome))
    else:
        done = yield from telling.hold(_exchange(table, attack, offered, defense))
        outcome = _outcome(spec, done.landing)
    yield from tell_blow(table, telling, done)
    hits = done.attack_hits if spec.hero_attacks else done.defense_hits
    return Result(outcome, outcome in BLOW_OUTCOMES.successes, {"hits": hits, "damage": done.landing.damage})


def _before_blow(table: Table[Survivor], spec: BlowSpec, attempt: Attempt) -> Procedure[Chosen]:
    """Shows the stakes, while the hero changes weapon or armor and chooses abilities for an attack."""
    hero, stakes = table.hero, partial(_stakes, table, spec, attempt)
    if not (hero.items or hero.own_abilities) or _why_no_blow(spec, foe := _foe(table, spec)):
        yield from before_roll(attempt, exchange.RULE, stakes)
        return ()
    while True:
        attack, _offered, defense = _rolls(table, spec, table.hero, foe)
        choice = attack_choice(table, attack, defense, offered_for(table, attack.pool))
        offered = {} if spec.unaware and not spec.hero_attacks else changes(table)
        for change in offered.values():
            change.option.chance = partial(_chance_to_do_well, table, spec, change.after, foe)
        options = [change.option for change in offered.values()]
        answer = yield from choice.before_roll(
            attempt, exchange.RULE, stakes, options, best_change(offered.values())
        )
        if answer not in offered:
            return choice.chosen
        yield from offered[answer].move.play()


def _chance_to_do_well(table: Table[Survivor], spec: BlowSpec, hero: Survivor, foe: Survivor) -> Fraction:
    """The chance to hurt, or else to stay unhurt."""
    attack, _offered, defense = _rolls(table, spec, hero, foe)
    hurts = chance_of_wound(forecast(attack.stats, defense.stats), "attacker")
    return hurts if spec.hero_attacks else 1 - hurts


def _exchange(
    table: Table[Survivor], attack: CombatRoll, offered: Defenses, defense: CombatRoll
) -> Procedure[exchange.Exchange]:
    thrown = yield from exchange.throw_attack(table, attack, defense)
    if defense.sheet is table.hero:
        defense = offered[(yield from ask(defense_question(attack, thrown, offered)))]
        defense = yield from choose_for_defense(table, attack, thrown, defense)
    return (yield from exchange.answer_attack(table, attack, thrown, defense))


def _force_outcome(
    table: Table[Survivor], spec: BlowSpec, attack: CombatRoll, defense: CombatRoll, outcome: str
) -> Procedure[exchange.Exchange]:
    ours, theirs = _FORCED_HITS[outcome][not spec.hero_attacks]
    hits, answered = (ours, theirs) if spec.hero_attacks else (theirs, ours)
    yield from exchange.spend_shot(attack)
    yield from exchange.spend_shot(defense)
    thrown, answer = Thrown(attack.pool, [], [], hits, hits), Thrown(defense.pool, [], [], answered, answered)
    return (yield from exchange.apply_result(table, attack, thrown, defense, answer, may_fall=False))


def _stakes(table: Table[Survivor], spec: BlowSpec, attempt: Attempt, chosen: Chosen = ()) -> Stakes:
    foe = _foe(table, spec)
    if reason := _why_no_blow(spec, foe):
        return Stakes(reason, Odds(BLOW_OUTCOMES, {"success": Fraction(1)}))
    attack, _offered, defense = _rolls(table, spec, table.hero, foe)
    attack = attack.boosted(chosen)
    landings = forecast(attack.stats, defense.stats)
    ways = defaultdict(list)
    for landing, chance in landings:
        ways[_outcome(spec, landing)].append(chance)
    chances = {outcome: total_chance(each) for outcome, each in ways.items()}
    odds = Odds(BLOW_OUTCOMES, chances, _TO_LAND if spec.hero_attacks else _TO_AVOID, not spec.hero_attacks)
    values = {"chance": percent(chance_of_wound(landings, "attacker")), "roll": explain.summary(attack)}
    if spec.hero_attacks:
        summary: Words = _("{chance} to hurt: {roll}", **values)
        if attack.mode.knockout:
            summary = joined([explain.knockout_line(landings), summary])
    else:
        summary = _("{chance} to be hurt: {name} attacks with {roll}", name=foe.name, **values)
    if not table.narrating:
        return Stakes(summary, odds)
    details = [*pool_lines(attack.pool), explain.reach_rule(attack)]
    name, answer, roll = defense.sheet.name, explain.defense_label(defense), explain.summary(defense)
    if defense.kind == "take":
        details.append(_("{name} puts up no defense.", name=name))
    else:
        details.append(_("{name}: {answer} with {roll}.", name=name, answer=answer, roll=roll))
    details += [joined([line, "."], "") for line in explain.risk_lines(landings, attack, defense)]
    if attack.mode.knockout:
        details.append(joined([explain.knockout_line(landings), "."], ""))
    by, blow = ("defender", defense) if spec.hero_attacks else ("attacker", attack)
    danger = explain.danger(landings, by, blow)
    warnings = (joined([Capitalized(danger), "."], ""),) if danger else ()
    return Stakes(summary, odds, tuple(details), warnings, rule=explain.special_rule(attack))


def _cannot_attack(table: Table[Survivor], spec: BlowSpec) -> Words | None:
    def why_not(hero: Survivor) -> Words | None:
        return why_impossible(table, attack_with(table, hero, in_hand(hero), spec.mode).pool)

    reason = why_not(table.hero)
    if reason and not all(why_not(change.after) for change in changes(table).values()):
        reason = None
    return _why_no_blow(spec, _foe(table, spec)) or reason


ATTACK = Risk(
    ("attack", "atacar"), partial(_read_blow, True), _play_blow, BLOW_OUTCOMES, _stakes, _cannot_attack
)
DEFEND = Risk(
    ("defend", "defender", "defenderse"), partial(_read_blow, False), _play_blow, BLOW_OUTCOMES, _stakes
)
