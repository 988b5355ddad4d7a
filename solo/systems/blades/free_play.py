"""Free play: the bargain and the consequences that an author would have written, and a roll built from the sheet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from solo.rules import game_master
from solo.rules.combat.turns import Move, option_id
from solo.rules.events import Event
from solo.rules.game_master import (
    GameMaster,
    choose_or_write,
    clocks_in_play,
    foes_present,
    quoted,
    tick_option,
)
from solo.rules.learning import Knob, Sandbox, as_clauses, word_settings
from solo.rules.procedure import Option, Procedure
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Attempt, EntrySummary, Result, Risk
from solo.systems.blades.consequence import HARM, WORSE_POSITION, Consequence
from solo.systems.blades.dice import dice_words
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import (
    ACTIONS,
    BARGAIN,
    DESPERATE,
    EFFECTS,
    POSITIONS,
    position_label,
    trait_label,
)
from solo.words import Capitalized, Term, Words, catalog

_ = catalog(__name__)

RULE = "blades.consequences"


def referee(
    table: Table[Scoundrel], master: GameMaster, risk: Risk[Any], spec: Any, attempt: Attempt
) -> Procedure[Result]:
    if risk.names[0] != "roll":
        return (yield from game_master.referee(table, master, risk, spec, attempt))
    if spec.fortune:
        return (yield from risk.run(table, spec, attempt))
    # It ticks no clock, since nothing says which of them the player wants filled.
    fiction = Capitalized(master.suggest("bargain") or master.suggest("trouble"))
    offer = str(_("{price} (trouble +1).", price=fiction))
    attempt.entries = {BARGAIN: EntrySummary(offer, (), False)}
    result = yield from risk.run(table, spec, attempt)
    roll = table.roll = OpenRoll(result.outcome, result.succeeded, result.notes, BARGAIN)
    if BARGAIN in result.first:
        yield Event("rule", _("The bargain: {price}", price=offer), "blades.bargain", "mixed")
        yield from master.perform("trouble +1")
    if result.notes["owed"] and not table.hero.down:
        severity, roll.entry = int(result.notes["severity"]), result.outcome
        words = _("What does it cost, from a {position} position?", position=position_label(severity))
        consequences = _consequences(table, master, severity)
        yield from choose_or_write(
            RULE, words, consequences, lambda text: master.perform(f"complication {quoted(text)}")
        )
        result.notes["owed"], result.last["resisted"] = False, table.world.last.get("resisted", False)
    return result


def _consequences(table: Table[Scoundrel], master: GameMaster, severity: int) -> list[Move[None]]:
    """Harm comes first, and so is the default, in a desperate position or beside a stock foe."""

    def move(key: str, label: Words, detail: Words, instruction: str) -> Move[None]:
        return Move(Option(key, label, detail), partial(master.perform, instruction))

    def harm(key: str, label: Words, wound: str) -> Move[None]:
        consequence = Consequence(HARM, severity, wound)
        blow = move(
            key, label, Capitalized(consequence.outlook(severity, table.hero)), f"harm {quoted(wound)}"
        )
        blow.option.warning = consequence.danger(severity, table) or ""
        return blow

    def others() -> Iterator[Move[None]]:
        trouble = master.suggest("trouble")
        yield move(
            "complication", _("A complication"), Capitalized(trouble), f"complication {quoted(trouble)}"
        )
        for clock in clocks_in_play(table):
            yield Move(tick_option(table, clock, severity), partial(master.perform, f"tick {quoted(clock)}"))
        if severity < DESPERATE:
            yield move("worse-position", _("A worse position"), _("For the next action"), WORSE_POSITION)

    wound = str(Capitalized(master.suggest("harm")))
    blows = [
        harm(option_id("blow", foe), _("{name} strikes", name=foe.name), foe.wound or wound)
        for foe in foes_present(table)
    ]
    hurt = blows or [harm("harm", _("Harm"), wound)]
    is_hostile = any(foe.copy_of for foe in foes_present(table))
    return [*hurt, *others()] if is_hostile or severity == DESPERATE else [*others(), *hurt]


def roll_builder(table: Table[Scoundrel]) -> Sandbox:
    hero = table.hero
    actions = [
        (
            str(ACTIONS.label(action)),
            _("{action}, {dice}", action=trait_label(action, hero), dice=dice_words(hero.rating(action))),
        )
        for action in sorted((*ACTIONS, *hero.own_traits), key=lambda action: -hero.rating(action))
    ]
    kinds = [("", _("an action")), (str(Term("setup", "preparación")), _("a setup for the next"))]
    knobs = (
        Knob("action", _("Action"), actions),
        Knob("position", _("Position"), word_settings(POSITIONS, "risky"), 1),
        Knob("effect", _("Effect"), word_settings(EFFECTS, "standard"), 2),
        Knob("bonus", _("Bonus dice"), [("-1d", "-1d"), ("", "0"), ("+1d", "+1d"), ("+2d", "+2d")], 1),
        Knob("kind", _("It is"), kinds),
    )
    return Sandbox(knobs, as_clauses, ())
