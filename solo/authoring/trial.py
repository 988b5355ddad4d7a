"""A system's instructions tried out with no adventure around them."""

from solo.engine.asides import perform
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.odds import Stakes
from solo.rules.sheet import Sheet
from solo.rules.verbs import Attempt, Risk
from solo.story.loader import load_text
from solo.words import language

_EMPTY_ROOM = "---\nsystem: {system}\nlanguage: {language}\n---\n## ·1\n- ·  `end`\n"


def bare_game(
    system_id: str, hero: str | Sheet | None = None, seed: int = 0, dice: Dice | None = None
) -> Game:
    """A game of one empty scene, whose hero is by default the system's first ready-made one."""
    adventure = load_text(_EMPTY_ROOM.format(system=system_id, language=language())).playable()
    return Game.new(adventure, hero=hero, seed=seed, dice=dice)


def stakes_of(game: Game, instruction: str) -> Stakes:
    """Raises `Refusal` if the instruction is faulty."""
    try:
        reading = (game.adventure.reader.instruction(instruction).readings or {})[game.hero.system]
        spec = reading.spec_for(tuple(expression.evaluate(game.table) for expression in reading.inputs))
    except Mistake as mistake:
        raise Refusal(str(mistake)) from None
    assert isinstance(reading.verb, Risk)
    return reading.verb.stakes(game.table, spec, Attempt())


def perform_by_default(game: Game, instruction: str) -> list[Event]:
    """Takes each question's default."""
    events = list(perform(game, instruction))
    while (prompt := game.prompt) and prompt.default:
        events += game.answer(prompt.default)
    return events
