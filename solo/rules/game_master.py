"""What stands in for a game master in free play, where no author has written a roll's entries."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Protocol

from solo.rules.combat.turns import Move, option_id
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question, nothing
from solo.rules.sheet import S
from solo.rules.table import Table
from solo.rules.verbs import Attempt, EntrySummary, Result, Risk
from solo.rules.vocabulary import slug
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

_AS_REFEREE = _("you are the game master now, so take what follows best from the story")

WRITE = Option("write", _("Write your own…"), takes_text=True)
_WAYS_OUT = dict.fromkeys(("fled", "surrendered"), EntrySummary("", (), False))
_MOST_OFFERED = 2


class GameMaster(Protocol):
    """What the engine lends to `System.referee`."""

    def suggest(self, table_name: str) -> str:
        """A line from a random table, drawn without the game's dice. Empty if there is no such table."""

    def perform(self, instruction: str) -> Procedure[None]:
        """Plays an instruction, as the entry of the roll on the table would."""


def quoted(text: str) -> str:
    """Any text, as an instruction takes it."""
    return '"' + "".join("\\" * (character in '"“”\\') + character for character in text) + '"'


def clocks_in_play(table: Table[Any]) -> list[str]:
    """The newest clocks that still have room."""
    unfilled = [clock for clock, filled in table.world.clocks.items() if filled < table.clock_sizes[clock]]
    return unfilled[::-1][:_MOST_OFFERED]


def tick_option(table: Table[Any], clock: str, ticks: int) -> Option:
    filled, size = table.world.clocks[clock] + ticks, table.clock_sizes[clock]
    label = _.plural("{n} tick on {clock}", "{n} ticks on {clock}", ticks, clock=table.clock_name(clock))
    detail = _("That fills it") if filled >= size else _("To {filled} of {size}", filled=filled, size=size)
    return Option(f"tick-{clock.replace('_', '-')}", label, detail)


def foes_present(table: Table[S]) -> list[S]:
    """The people of this scene who have a sheet, can act, and are not on the hero's side."""
    world, hero = table.world, table.hero
    sheets = (
        table.character(key) for key in world.story.present if key in world.cast and key not in world.party
    )
    return [foe for foe in sheets if foe.system == hero.system and not foe.down and foe is not hero][
        :_MOST_OFFERED
    ]


def choose_or_write(
    rule: str, words: Words, moves: Iterable[Move[None]], written: Callable[[str], Procedure[None]]
) -> Procedure[None]:
    """Plays the move that the player picks, the first by default, or else `written` of their own words."""
    offered = {move.option.id: move for move in moves}
    options = [*(move.option for move in offered.values()), WRITE]
    answer: str = yield Question(rule, words, options, options[0].id, reason=_AS_REFEREE, free_choice=True)
    chosen, _space, text = answer.partition(" ")
    yield from written(text) if chosen == WRITE.id else offered[chosen].play()


def referee(
    table: Table[Any], master: GameMaster, risk: Risk[Any], spec: Any, attempt: Attempt
) -> Procedure[Result]:
    """Plays a typed risk in any system: a fight can be left, and a failed roll is offered its consequences."""
    let_leave(risk, attempt)
    result = yield from risk.run(table, spec, attempt)
    yield from offer_setbacks(table, master, risk, result)
    return result


def let_leave(risk: Risk[Any], attempt: Attempt) -> None:
    if risk.names[0] == "fight":
        attempt.entries = _WAYS_OUT


def offer_setbacks(table: Table[Any], master: GameMaster, risk: Risk[Any], result: Result) -> Procedure[None]:
    if risk.names[0] == "roll" and not (result.succeeded or result.abandoned or table.hero.down):
        is_worst = risk.outcomes.fallbacks.get(result.outcome) == "fumble" or result.outcome == "fumble"
        yield from choose_or_write(
            "", _("What comes of it?"), _setbacks(table, master, is_worst), _complication
        )


def _setbacks(table: Table[Any], master: GameMaster, is_worst: bool) -> Iterator[Move[None]]:
    """A plain failure may be all that happens. A fumble always costs more, and ticks twice."""
    if not is_worst:
        yield Move(Option("nothing", _("Only the failure")), nothing)
    if trouble := master.suggest("trouble"):
        yield Move(
            Option("complication", _("A complication"), Capitalized(trouble)), partial(_complication, trouble)
        )
    ticks = 1 + is_worst
    for clock in clocks_in_play(table):
        yield Move(tick_option(table, clock, ticks), partial(table.tick, clock, ticks))
    if any(verb.names[0] == "defend" for verb in table.system.verbs):
        for foe in foes_present(table):
            option = Option(option_id("blow", foe), _("{name} strikes", name=foe.name))
            yield Move(
                option,
                partial(master.perform, f"defend {quoted(foe.name if slug(foe.name) else foe.id)}"),
            )


def _complication(text: str) -> Procedure[None]:
    yield Event("rule", _("Complication: {text}", text=text), tone="bad", facts={"complication": text})
