"""What the player is told before an action roll."""

import re
from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from solo.rules.arguments import duration_words
from solo.rules.odds import Odds, Outcomes, Stakes, percent
from solo.rules.table import clock_name
from solo.rules.verbs import Tick, Verb
from solo.systems.blades.consequence import BAD_ENTRIES, HARM, Consequence, tick_consequence
from solo.systems.blades.dice import dice_words
from solo.systems.blades.entries import course_of, futile_course, gain_entry
from solo.systems.blades.plan import PUSH_ACT, PUSHES, Plan
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.sheet import STRESS_BOXES
from solo.systems.blades.stress import PUSH_COST
from solo.systems.blades.terms import (
    BARGAIN,
    CONTROLLED,
    DESPERATE,
    EXTREME,
    LIMITED,
    RESULTS,
    ZERO,
    effect_label,
    position_label,
    trait_label,
)
from solo.words import Capitalized, Lazy, Words, catalog, joined, listed

_ = catalog(__name__)

_OPENING_WORDS = re.compile(r"[^{]*?(?:[.!?…][\"”»]?(?=\s)|$|(?={))")
"""An entry's first sentence, as far as anything that it prints."""
_BRIEF, _FULL = 28, 56
"""How much of that sentence fits beside an option, and in the details."""
_ONLY_A_CRITICAL = Outcomes(RESULTS, RESULTS, ("critical",), {})
_ON_ANY_BAD_ROLL = _("On 5 or less")
_ON_OUTCOME = {"partial": _("On 4 or 5"), "failure": _("On 1 to 3")}


def action_stakes(prospect: Prospect) -> Stakes:
    """The roll's odds, and what hangs on it, the weightiest first."""
    if not prospect.plan.can_act():
        prospect = replace(prospect, plan=prospect.plan.toggled(PUSH_ACT))
    plan = prospect.plan
    effect, odds = plan.effect(), plan.odds()
    if effect == ZERO and (prospect.is_futile(effect) or (prospect.foe and not prospect.attempt.entries)):
        odds = Odds(_ONLY_A_CRITICAL, odds.chances)
    if not prospect.table.narrating:
        return Stakes(Lazy(lambda: _summary(plan)), odds)
    details = (*_gain(prospect), *_costs(prospect), *_levels(prospect), *_remarks(prospect))
    warnings, tick_sizes = tuple(_warnings(prospect)), dict.fromkeys(BAD_ENTRIES, plan.position())
    return Stakes(
        _summary(plan),
        odds,
        details,
        warnings,
        tick_sizes,
        {name: _entries(prospect, name) for name in RESULTS},
    )


def _summary(plan: Plan) -> Words:
    pool = dice_words(plan.pool(plan.hero))
    return _(
        "{pool} · {position} · {effect} effect",
        pool=joined([trait_label(plan.trait, plan.hero), pool]) if plan.trait else pool,
        position=position_label(plan.position()),
        effect=effect_label(plan.effect()),
    )


def _entries(prospect: Prospect, outcome: str) -> tuple[str, ...]:
    """Those whose instructions would come of an outcome."""
    written, effect = prospect.attempt.entries, min(EXTREME, prospect.plan.effect() + (outcome == "critical"))
    if outcome != "failure" and prospect.is_futile(effect):
        course = futile_course(written, outcome, must_go_on=False)
    else:
        course = course_of(written, outcome, effect)
    bargain = BARGAIN if BARGAIN in prospect.plan.taken else ""
    return tuple(filter(None, (bargain, *course.entries, course.borrowed)))


def gain_words(prospect: Prospect, effect: int, brief: bool = False) -> Words:
    """What a 6 gets at this effect. Empty where the entries do not tell."""
    outline = prospect.outline
    if prospect.is_futile(effect):
        return _("nothing")
    parts: list[Words] = []
    if prospect.foe or outline.clocks:
        parts.append(_.plural("{n} tick", "{n} ticks", prospect.plan.ticks(effect)))
    if (
        outline.shape.graded
        and not (brief and parts)
        and (name := gain_entry(prospect.attempt.entries, effect))
    ):
        entry = prospect.attempt.entries[name]
        opening = _opening(entry.text, _BRIEF if brief else _FULL)
        changes = [
            words for step in entry.due(prospect.table) if (words := _instruction_words(prospect, *step))
        ]
        parts += [_("“{text}”", text=opening)] if opening else changes
    return joined(parts) if parts else ""


def bargain_price(prospect: Prospect) -> Words:
    """What the bargain does to the sheets and clocks, and then its own words."""
    entry = prospect.attempt.entries[BARGAIN]
    prices = [words for step in entry.due(prospect.table) if (words := _instruction_words(prospect, *step))]
    if prices and entry.text:
        return _("+1d for {prices}: {text}", prices=listed(prices), text=entry.text)
    if prices:
        return _("+1d for {prices}", prices=listed(prices))
    return _("+1d, and whatever you roll: {price}", price=entry.text or _("a price that the story sets"))


def entry_dangers(prospect: Prospect, name: str) -> Iterator[Words]:
    """A clause for each thing that could end the hero or the story, in an entry whose ticks are plain ones."""
    table = prospect.table
    ticks: dict[str, int] = defaultdict(int)
    for verb_name, spec in prospect.attempt.entries[name].due(table):
        danger = None
        if isinstance(spec, Tick):
            ticks[spec.clock] += 1 if spec.segments is None else spec.segments
        elif isinstance(spec, Consequence):
            danger = spec.danger(spec.sized(prospect.plan.position()), table)
        elif verb_name in ("wait", "rest"):
            danger = table.system.time_danger(table, spec, verb_name == "rest")
        else:
            verb = next((verb for verb in table.system.verbs if verb.names[0] == verb_name), None)
            danger = verb.danger(table, spec) if isinstance(verb, Verb) and verb.danger else None
        if danger:
            yield danger
    yield from filter(None, (table.clock_warning(clock, segments) for clock, segments in ticks.items()))


def rollers_words(plan: Plan) -> Words:
    return listed(_("{name} {pool}d", name=ally.name, pool=plan.pool(ally)) for ally in plan.team())


def push_remark(stress: int, cost: int) -> Words:
    if stress + cost >= STRESS_BOXES:
        return _("Pushing costs {cost} stress: a trauma, once this action is over.", cost=cost)
    return _("Pushing costs {cost} stress, from {now} to {then}.", cost=cost, now=stress, then=stress + cost)


def _opening(text: str, width: int) -> str:
    sentence = _OPENING_WORDS.match(text)
    words = sentence[0].strip() if sentence else ""
    if words and text[len(words) :].lstrip().startswith("{") and words[-1] not in ".!?…":
        words += "…"
    return shorten(words, width, placeholder="…").removesuffix(".").strip('"“”«»')


def _instruction_words(prospect: Prospect, verb: str, spec: Any) -> Words:
    """An instruction in a few words, or nothing for one that the player would not count."""
    table = prospect.table
    if isinstance(spec, Tick):
        return tick_consequence(spec).words(1 if spec.segments is None else spec.segments)
    if isinstance(spec, Consequence):
        words = replace(spec, subject="") if spec.kind == HARM else spec
        return _to_whom(prospect, words.words(spec.sized(prospect.plan.position())), spec.victim)
    match verb:
        case "stress":
            return _to_whom(prospect, _("{count} stress", count=spec[0]), spec[1])
        case "give" | "take":
            return _("{count:+d} {item}", count=spec[1] if verb == "give" else -spec[1], item=spec[0])
        case "untick":
            return _("{count:+d} on {clock}", count=spec[1], clock=clock_name(spec[0]))
        case "wait" | "rest":
            return duration_words(spec)
        case "leave":
            return _("{name} leaving", name=table.character(spec).name)
        case "possessed":
            return _("possession")
    return ""


def _to_whom(prospect: Prospect, what: Words, victim: str) -> Words:
    bearer = prospect.table.target(victim)
    return what if bearer is prospect.plan.hero else _("{what} to {name}", what=what, name=bearer.name)


def _gain(prospect: Prospect) -> Iterator[Words]:
    plan, effect = prospect.plan, prospect.plan.effect()
    if plan.spec.setup:
        yield _("On 4 or better, the next action gains effect or position.")
    elif prospect.is_futile(effect) or (effect == ZERO and (prospect.foe or prospect.outline.clocks)):
        yield _("At zero effect, even a success gets nothing done.")
    elif prospect.foe:
        values = {"chance": percent(prospect.chance(plan)), "gain": gain_words(prospect, effect)}
        yield _("{chance} to hurt: {gain}.", **values)
    elif gain := gain_words(prospect, effect):
        yield _("Success gets {gain}.", gain=gain)


def _levels(prospect: Prospect) -> Iterator[Words]:
    """What the other levels of effect get, those that get the same together."""
    alike: dict[str, tuple[Words, list[Words]]] = {}
    for effect in range(LIMITED, EXTREME + 1):
        gain = gain_words(prospect, effect) or _("nothing written")
        alike.setdefault(str(gain), (gain, []))[1].append(effect_label(effect))
    if len(alike) > 1:
        alike.pop(str(gain_words(prospect, prospect.plan.effect())), None)
        levels = (
            _("{effects}: {gain}", effects=joined(names, "/"), gain=gain) for gain, names in alike.values()
        )
        yield _("{levels}.", levels=Capitalized(joined(levels, "; ")))


def _is_improvised(prospect: Prospect) -> bool:
    """Whether the player will pick the consequence, as after a roll typed in free play."""
    return prospect.table.free_play and not prospect.table.is_scripted and not prospect.foe


def _costs(prospect: Prospect) -> list[Words]:
    if _is_improvised(prospect):
        severity = prospect.plan.position()
        return [
            _("On 5 or less, you pick a consequence: harm or ticks would be {severity}.", severity=severity)
        ]
    partial, failure = (_cost(prospect, outcome) for outcome in BAD_ENTRIES)
    if partial == failure:
        return [_("On 5 or less: {danger}.", danger=partial)]
    return [_("On 4 or 5: {danger}.", danger=partial), _("On 1 to 3: {danger}.", danger=failure)]


def _cost(prospect: Prospect, outcome: str) -> Words:
    position, hero = prospect.plan.position(), prospect.plan.hero
    outlooks = [
        _to_whom(prospect, consequence.words(consequence.sized(position)), consequence.victim)
        if consequence.victim
        else consequence.outlook(consequence.sized(position), hero)
        for consequence in prospect.consequences(outcome, position)
    ]
    return joined(outlooks, "; ") if outlooks else _("the story takes a turn for the worse")


def _warnings(prospect: Prospect) -> Iterator[Words]:
    """What the engine cannot tell from the entries: harm that the position sizes, and stress."""
    plan, table = prospect.plan, prospect.table
    position, dangers = plan.position(), {}
    for outcome in () if _is_improvised(prospect) else BAD_ENTRIES:
        written = prospect.outline.costs[plan.effect() if outcome == "partial" else -1]
        for consequence in prospect.consequences(outcome, position):
            danger = consequence.danger(consequence.sized(position), table)
            if danger and (consequence.size is None or not written):
                dangers[outcome] = danger
    if dangers:
        when = _ON_ANY_BAD_ROLL if len(dangers) > 1 else _ON_OUTCOME[next(iter(dangers))]
        yield _("{when}, {danger}.", when=when, danger=next(iter(dangers.values())))
    if plan.chosen and plan.stress_after_costs() >= STRESS_BOXES > plan.hero.stress:
        yield _("This roll spends your last stress: a trauma, once it is over.")
    elif plan.stress_after_costs() >= STRESS_BOXES > plan.hero.stress:
        yield push_remark(plan.hero.stress, PUSH_COST * len(plan.taken & PUSHES))
    elif plan.team() and plan.stress_at_worst() >= STRESS_BOXES:
        yield _("The group's bad rolls may spend your last stress: a trauma.")


def _remarks(prospect: Prospect) -> Iterator[Words]:
    plan, position = prospect.plan, prospect.plan.position()
    if plan.team():
        yield _(
            "Also rolling: {rollers}. Each 1 to 3 costs you 1 stress, and harm falls on all.",
            rollers=rollers_words(plan),
        )
    if plan.taken & PUSHES and plan.stress_after_costs() < STRESS_BOXES:
        yield push_remark(plan.hero.stress, PUSH_COST * len(plan.taken & PUSHES))
    if counting := plan.abilities(plan.hero):
        yield _("Counting: {abilities}.", abilities=listed(ready.name for ready in counting))
    if plan.pool(plan.hero) == 0:
        yield _("With no dice, you throw two and keep the lower.")
    if position == CONTROLLED and prospect.attempt.can_abandon:
        yield _("On 4 or 5 you may withdraw instead.")
    if position == DESPERATE:
        yield _("A desperate roll marks 1 xp.")
