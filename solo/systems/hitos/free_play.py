"""Free play: naming the aspect that a critical or a fumble leaves, and a roll built from the sheet."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from solo.rules.combat.turns import Move
from solo.rules.game_master import GameMaster, choose_or_write, let_leave, offer_setbacks, quoted
from solo.rules.learning import Knob, Sandbox, modifiers, word_settings
from solo.rules.procedure import Option, Procedure, nothing
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import RULE
from solo.systems.hitos.terms import CHARACTERISTICS, DIFFICULTY_NAMES, SKILLS
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)


def referee(
    table: Table[Character], master: GameMaster, risk: Risk[Any], spec: Any, attempt: Attempt
) -> Procedure[Result]:
    let_leave(risk, attempt)
    result = yield from risk.run(table, spec, attempt)
    if result.notes.get("holder") == table.hero.id and result.outcome in ("critical", "fumble"):
        table.roll = OpenRoll(result.outcome, result.succeeded, result.notes, result.outcome)
        yield from _name_aspect(master, is_boon=result.outcome == "critical")
    yield from offer_setbacks(table, master, risk, result)
    return result


def _name_aspect(master: GameMaster, is_boon: bool) -> Procedure[None]:
    def name(aspect: str) -> Procedure[None]:
        return master.perform(f"aspect {quoted(aspect)}")

    proposed = str(Capitalized(master.suggest("edge" if is_boon else "mishap")))
    usual = Move(Option("accept", _("Its usual name")), nothing)
    moves = [
        Move(Option("accept", _("“{aspect}”", aspect=proposed)), partial(name, proposed))
        if proposed
        else usual
    ]
    words = (
        _("A critical grants an aspect. What is it?")
        if is_boon
        else _("A fumble leaves an aspect. What is it?")
    )
    return choose_or_write(RULE, words, moves, name)


def roll_builder(table: Table[Character]) -> Sandbox:
    hero = table.hero

    def spelt(trait: str) -> str:
        name = str(hero.label(trait)).lower()
        return name if name.replace(" ", "").isalpha() else quoted(name)

    def scores(traits: Iterable[str]) -> list[tuple[str, Words]]:
        ranked = sorted(traits, key=lambda trait: -hero.score(trait))
        return [(spelt(trait), joined([hero.label(trait), hero.score(trait)], " ")) for trait in ranked]

    every = dict.fromkeys([*SKILLS, *hero.traits, *hero.own_traits])
    skills = [trait for trait in every if trait not in CHARACTERISTICS]
    knobs = (
        Knob("characteristic", _("Characteristic"), scores(CHARACTERISTICS) + scores(hero.own_traits)),
        Knob("skill", _("Skill"), scores(skills)),
        Knob("difficulty", _("Difficulty"), word_settings(DIFFICULTY_NAMES, "medium"), 1),
        Knob("modifier", _("Modifier"), modifiers(5), 5),
    )
    return Sandbox(knobs, _spec, ())


def _spec(settings: Mapping[str, str]) -> str:
    traits = f"{settings['characteristic']} + {settings['skill']}"
    return ", ".join(filter(None, (traits, settings["difficulty"], settings["modifier"])))
