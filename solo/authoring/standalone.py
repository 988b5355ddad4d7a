"""Rolls made with no adventure around them, for `solo roll`, `solo odds` and the learner's sandbox."""

import json
import re
from typing import Any

from msgspec import Struct, structs

from solo.engine.commands import perform
from solo.engine.dice import Dice
from solo.engine.faults import Refusal, refusing_mistakes
from solo.engine.game import Game
from solo.rules.characters import read_character, write_character
from solo.rules.events import Event
from solo.rules.fields import read_yaml
from solo.rules.mistakes import Mistake
from solo.rules.odds import Stakes
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.system import System
from solo.rules.verbs import Attempt, Risk
from solo.story.adventure import Adventure
from solo.story.loader import load_text
from solo.words import Words, catalog, language

_ = catalog(__name__)

_VERB = re.compile(r"^(?:roll|tirar)(?:\s+|$)", re.IGNORECASE)


class Thrown(Struct):
    outcome: str
    faces: list[int]
    """Every face drawn, in order."""
    events: list[Event]


class StandaloneRoll:
    """One roll by one hero, whose sheet it never changes. Raises `Refusal` if the spec is faulty."""

    def __init__(self, hero: Sheet, spec: str) -> None:
        self.spec = _VERB.sub("", " ".join(spec.strip("` \t\r\n").split()))
        if not self.spec:
            raise Refusal(_("Say what to roll: what follows “roll” in an adventure."))
        if "`" in self.spec:
            raise Refusal(_("A roll cannot hold a backtick."))
        self.instruction = f"roll {self.spec}"
        self._adventure = one_scene_adventure(hero, "·", "1", "- · `end`")
        with refusing_mistakes():
            self._adventure.reader().instruction(self.instruction)

    def stakes(self) -> Stakes:
        return stakes_of(self._game(0, None), self.instruction)

    def throw(self, seed: int, dice: Dice | None = None) -> Thrown:
        """Makes the roll, taking each default. Faces of `dice` that are not needed stay in its script."""
        game = self._game(seed, dice)
        record = game.checkpoint.answers
        events = perform_by_default(game, self.instruction)
        if game.fault and game.fault.code == "bad-dice":
            raise Refusal(_("The dice given do not fit this roll. {cause}", cause=game.fault.message))
        if game.fault:
            raise Refusal(game.fault.message)
        faces = [face for answer in record for face in answer.faces]
        told = [event for event in events if event.type not in ("answer", "ending")]
        return Thrown(str(game.state.world.last.get("outcome", "")), faces, told)

    def _game(self, seed: int, dice: Dice | None) -> Game:
        game = Game.new(self._adventure, seed=seed, dice=dice)
        if game.ending:
            raise Refusal(_("{name} is down, and cannot roll.", name=game.hero.name))
        return game


def blank_hero(system: System[Any]) -> Sheet | None:
    """A hero with nothing on their sheet to sway a roll, if the system allows one."""
    fields, complaints = read_yaml(json.dumps({"name": str(_("Someone")), "role": "hero"}), "character")
    sheet = read_character(fields, system)
    return None if complaints else sheet


def one_scene_adventure(hero: Sheet, title: Words, heading: Words, scene: str) -> Adventure:
    """An adventure of one scene, whose hero is a copy of this one. Raises `Refusal` if the Markdown is faulty."""
    written = write_character(hero) | {"role": "hero", "id": "the_learner"}
    front = {"title": str(title), "id": "trial", "system": hero.system, "language": language()}
    loaded = load_text(
        f"---\n{json.dumps(front)}\n---\n## {heading}\n\n{scene}\n\n"
        f"```character\n{json.dumps(written, ensure_ascii=False)}\n```\n"
    )
    if loaded.adventure is None:
        fault = next(diagnostic for diagnostic in loaded.diagnostics if diagnostic.is_error)
        raise Refusal(str(Mistake(fault.code, fault.message, fault.hint)))
    # A written sheet leaves out what does not outlast an adventure.
    whole = structs.replace(copy_sheet(hero), id=written["id"], role="hero")
    return structs.replace(loaded.adventure, cast={**loaded.adventure.cast, whole.id: whole})


def stakes_of(game: Game, instruction: str) -> Stakes:
    """What a typed roll would risk in this game. Raises `Refusal` if it is faulty."""
    with refusing_mistakes():
        reading = (game.adventure.reader(game.state.world).instruction(instruction).readings or {})[
            game.hero.system
        ]
        spec = reading.spec_for(tuple(expression.evaluate(game.table) for expression in reading.inputs))
    assert isinstance(reading.verb, Risk)
    return reading.verb.stakes(game.table, spec, Attempt())


def perform_by_default(game: Game, instruction: str) -> list[Event]:
    """Runs a typed instruction, taking each question's default."""
    events = list(perform(game, instruction))
    while (prompt := game.prompt) and prompt.default:
        events += game.answer(prompt.default)
    return events
