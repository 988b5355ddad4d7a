"""What an author may do to a game that they are watching. Each raises `Refusal`, or returns what to show."""

from collections.abc import Callable

from msgspec import Struct

from solo.engine import commands
from solo.engine.checkpoints import Answer
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.events import Event
from solo.rules.sheet import Value
from solo.rules.verbs import Risk
from solo.rules.vocabulary import did_you_mean, fold, one_of
from solo.story.ops import Roll
from solo.words import Words, catalog

_ = catalog(__name__)

_TYPES = {int: _("a number"), str: _("a text"), bool: _("true or false")}


class StoryValue(Struct):
    """A variable or a clock, as it stands."""

    name: str
    value: Value
    segments: int | None = None
    """A clock's size; None for a variable."""

    def __str__(self) -> str:
        return f"{self.name} = {as_typed(self.value)}" + (f" / {self.segments}" if self.segments else "")


def as_typed(value: Value) -> str:
    """A value as it would be written in an expression."""
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def story_values(game: Game) -> list[StoryValue]:
    """Every variable, then every clock."""
    variables = [StoryValue(name, value) for name, value in game.state.variables.items()]
    clocks = game.state.world.clocks
    return [
        *variables,
        *(StoryValue(name, clocks[name], size) for name, size in game.table.clock_sizes.items()),
    ]


def set_value(game: Game, name: str, typed: str) -> list[Event]:
    """Sets a variable or a clock to an expression. A text needs no quotes. Guards and `when`s are read again."""
    _need_story_prompt(game)
    declared = game.adventure.reader(game.state.world).declared
    found = declared.find_variable(name) or declared.find_clock(name)
    variable = next((variable for variable in story_values(game) if variable.name == found), None)
    if variable is None:
        names = [variable.name for variable in story_values(game)]
        hint = (did_you_mean(name, names) or one_of(names)) if names else ""
        raise Refusal(_("There is no variable or clock “{name}”. {hint}", name=name, hint=hint))
    is_bare_text = isinstance(variable.value, str) and not any(quote in typed for quote in '"“”')
    value = typed.strip() if is_bare_text else commands.evaluate(game, typed)
    if type(value) is not type(variable.value):
        kind = _TYPES[type(variable.value)]
        raise Refusal(
            _("{name} holds {kind}, not {value}.", name=variable.name, kind=kind, value=as_typed(value))
        )
    if variable.segments and not 0 <= int(value) <= variable.segments:
        raise Refusal(
            _("The clock {name} runs from 0 to {size}.", name=variable.name, size=variable.segments)
        )
    variable.value = value
    return game.take(Answer(assign=(variable.name, value)), Event("notice", str(variable)))


def jump(game: Game, scene: str) -> list[Event]:
    _need_story_prompt(game)
    return commands.jump(game, scene)


def forceable(game: Game) -> list[str]:
    """The outcomes of this scene's rolls, best first; with no roll here, those of the hero's plain roll."""
    system = game.table.system
    rolls = (op for op in game.adventure.scenes[game.scene].ops if type(op) is Roll)
    readings = [(roll.instruction.readings or {}).get(system.id) for roll in rolls]
    verbs = [reading.verb for reading in readings if reading]
    verbs = verbs or [verb for verb in system.verbs if verb.names[0] == "roll"]
    return list(dict.fromkeys(name for v in verbs if isinstance(v, Risk) for name in v.outcomes.results))


def force(game: Game, outcome: str) -> list[Event]:
    """Dictates the outcome of the first roll that the next choice makes. An empty one leaves it to the dice."""
    _need_story_prompt(game)
    if not outcome:
        game.force(None)
        return [Event("notice", _("The dice will decide the next roll."))]
    if not (here := forceable(game)):
        raise Refusal(_("This adventure has no rolls."))
    risks = [verb for verb in game.table.system.verbs if isinstance(verb, Risk)]
    names = (risk.outcomes.names.find(outcome) for risk in risks)
    possible = {name for r in risks for name in (*r.outcomes.results, *r.outcomes.fallbacks.values())}
    found = next((name for name in names if name in possible), None)
    if found is None:
        hint = did_you_mean(outcome, here) or one_of(here)
        raise Refusal(_("No roll ends in “{typed}”. {hint}", typed=outcome, hint=hint))
    game.force(found)
    return [Event("notice", _("The next choice's roll will be: {outcome}.", outcome=found))]


def _need_story_prompt(game: Game) -> None:
    if not game.at_story_prompt:
        raise Refusal(_("This works where the story offers its choices. Finish the roll, or undo, first."))


def _list_values(game: Game, nothing: str) -> list[Event]:
    lines: list[Words] = [*map(str, story_values(game))] or [_("This adventure has no variables or clocks.")]
    return [Event("notice", line) for line in lines]


def _assign(game: Game, assignment: str) -> list[Event]:
    name, equals, typed = assignment.partition("=")
    if not (equals and typed.strip()):
        raise Refusal(_("Write it as: set NAME = VALUE"))
    if name.rstrip().endswith(("+", "-")):
        name, sign = name.rstrip()[:-1], name.rstrip()[-1]
        typed = f"{name} {sign} ({typed})"
    return set_value(game, name.strip(), typed)


def _show(game: Game, expression: str) -> list[Event]:
    return [Event("notice", f"{expression} = {as_typed(commands.evaluate(game, expression))}")]


def _do(game: Game, instruction: str) -> list[Event]:
    _need_story_prompt(game)
    return commands.perform(game, instruction.strip("`"))


class Command(Struct, frozen=True):
    names: tuple[str, str]
    """English, then Spanish."""
    usage: Words
    purpose: Words
    run: Callable[[Game, str], list[Event]]
    needs_argument: bool = True


COMMANDS = (
    Command(("jump", "saltar"), _("jump SCENE"), _("Go to a scene"), jump),
    Command(("vars", "variables"), _("vars"), _("List the variables and clocks"), _list_values, False),
    Command(("set", "fijar"), _("set NAME = VALUE"), _("Set a variable or a clock"), _assign),
    Command(("force", "forzar"), _("force [OUTCOME]"), _("Dictate the next choice's roll"), force, False),
    Command(("show", "mostrar"), _("show EXPRESSION"), _("Work out an expression"), _show),
    Command(("do", "hacer"), _("do INSTRUCTION"), _("Run one instruction"), _do),
)


def run_command(game: Game, line: str) -> list[Event] | None:
    """Runs a typed line such as `set coin = 3`. None if it starts with none of `COMMANDS`."""
    word, _space, argument = line.strip().partition(" ")
    command = next((command for command in COMMANDS if fold(word) in command.names), None)
    if command is None:
        return None
    if command.needs_argument and not argument.strip():
        raise Refusal(_("Write it as: {usage}", usage=command.usage))
    return command.run(game, argument.strip())
