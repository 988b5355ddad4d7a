"""A roll built with knobs or typed, and a hero to try it on, hurt, heal and spar with."""

import re
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from solo.authoring.standalone import StandaloneRoll, one_scene_adventure
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn import labels
from solo.learn.rolls import (
    PoolOdds,
    default_sheet,
    heroes_for,
    knob_spec,
    odds_table,
    pools_by_knob,
    pools_like,
)
from solo.play.session import Entry, Session
from solo.play.transcript import entry_of
from solo.rules.characters import ready_made_heroes, stock_foes
from solo.rules.events import Event
from solo.rules.learning import Knob, Sandbox
from solo.rules.odds import Stakes
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.system import System
from solo.rules.vocabulary import fold
from solo.words import Words, catalog, language

_ = catalog(__name__)

T = TypeVar("T")

_PUNCTUATION = re.compile(r"[^\w\s]")
_FIGHT_ENDS = {
    "won": _("You have won."),
    "lost": _("You have lost."),
    "fled": _("You get away."),
    "surrendered": _("You give in."),
}


def find_setting(knob: Knob, typed: str) -> int | None:
    """The position that was typed: as its whole label, else its opening words, else its closing ones."""
    wanted, spelt = _label_words(typed), [_label_words(label) for _text, label in knob.settings]
    for part in (slice(None), slice(len(wanted)), slice(-len(wanted), None)):
        if found := [position for position, label in enumerate(spelt) if wanted and label[part] == wanted]:
            return found[0]
    return None


def _label_words(label: Words) -> list[str]:
    return fold(str(label)).replace("−", "-").replace("+", "").replace(",", " ").split()


class Picker(Struct, Generic[T], frozen=True):
    """A list that the sandbox asks the learner to pick from."""

    title: Words
    options: Sequence[tuple[Words, Words]]
    """The label and the detail of each."""
    pick: Callable[[int], T]
    """Gives what the option at that index stands for."""
    current: int = 0


class SandboxState:
    """The roll being built, and the hero who makes it.

    Whatever can change the hero returns a short `Session`: play it, then hand it to `finish`.
    """

    def __init__(self, system: System[Any], sandbox: Sandbox, seed: int | None = None) -> None:
        self.system, self.sandbox = system, sandbox
        self.positions = {knob.id: knob.start for knob in sandbox.knobs}
        self.typed = ""
        """A spec that stands in for the knobs, until one is turned."""
        self.hero: Sheet
        self._seed = secrets.randbits(48) if seed is None else seed
        self.set_hero(next(iter(ready_made_heroes(system, language())), None) or default_sheet(system))

    @property
    def spec(self) -> str:
        return self.typed or knob_spec(self.sandbox, self.positions)

    def setting(self, knob: Knob) -> Words:
        return knob.settings[self.positions[knob.id]][1]

    def turn(self, knob: Knob, position: int) -> None:
        """Sets a knob, stopping at either end."""
        self.positions[knob.id], self.typed = max(0, min(len(knob.settings) - 1, position)), ""

    def type(self, spec: str) -> None:
        """Uses a typed roll in place of the knobs. Raises `Refusal`, and changes nothing, if it is faulty."""
        roll = StandaloneRoll(self.fresh, spec)
        roll.stakes()
        self.typed = roll.spec

    def stakes(self) -> Stakes:
        """The roll's odds. Raises `Refusal` for a hero who is down, or knobs that do not go together."""
        return StandaloneRoll(self.hero, self.spec).stakes()

    def table_of_odds(self) -> list[PoolOdds]:
        self.stakes()
        if self.typed:
            return odds_table(self.hero, pools_like(self.sandbox, self.typed))
        return odds_table(self.hero, pools_by_knob(self.sandbox, self.positions))

    def throw(self) -> list[Entry]:
        """Makes the roll with each default taken, and leaves the hero as they were."""
        events = StandaloneRoll(self.hero, self.spec).throw(self._next_seed()).events
        return [entry_of(event) for event in events if event.type != "change"]

    def set_hero(self, hero: Sheet) -> None:
        self.fresh, self.hero = copy_sheet(hero), copy_sheet(hero)

    def foes(self) -> Sequence[Sheet]:
        can_fight = any(verb.names[0] == "fight" for verb in self.system.verbs)
        return stock_foes(self.system, language()) if can_fight else ()

    def play_roll(self, dice: Dice | None = None) -> Session:
        """Makes the roll with all its decisions and consequences."""
        roll = StandaloneRoll(self.hero, self.spec)
        roll.stakes()
        return self._session(_("The roll"), f"`{roll.instruction}`", dice)

    def exercise(self, label: Words, instruction: str, dice: Dice | None = None) -> Session:
        if self.hero.dead:
            raise Refusal(_("{name} is dead. Start the hero afresh.", name=self.hero.name))
        return self._session(label, f"`{instruction}`", dice)

    def spar(self, foe: Sheet, dice: Dice | None = None) -> Session:
        if self.hero.down:
            raise Refusal(_("{name} is down, and cannot fight.", name=self.hero.name))
        entries = "".join(f"\n- {outcome}: {words}" for outcome, words in _FIGHT_ENDS.items())
        return self._session(_("Sparring: {foe}", foe=foe.name), f"`fight {foe.id}`\n{entries}", dice)

    def exercise_picker(self, dice: Dice) -> Picker[Session]:
        exercises = self.sandbox.exercises
        options = [(label, "") for label, _instruction in exercises]
        return Picker(labels.EXERCISES, options, lambda index: self.exercise(*exercises[index], dice))

    def foe_picker(self, dice: Dice) -> Picker[Session]:
        foes = self.foes()
        options = [(foe.name, foe.blurb) for foe in foes]
        return Picker(_("Spar with whom?"), options, lambda index: self.spar(foes[index], dice))

    def hero_picker(self, saves: Path) -> Picker[Sheet]:
        heroes = heroes_for(self.system, saves) or [self.fresh]
        options = [(hero.name, hero.blurb) for hero in heroes]
        current = next((index for index, hero in enumerate(heroes) if hero.name == self.hero.name), 0)
        return Picker(labels.CHANGE_HERO, options, lambda index: heroes[index], current)

    def finish(self, session: Session) -> list[Entry]:
        """Keeps the hero as a session left them, and returns what the rules told. An unfinished one is dropped."""
        if session.game.ending is None:
            return []
        self.hero = copy_sheet(session.game.hero)
        told = [entry for entry in session.transcript if entry.type not in ("scene", "ending", "answer")]
        return told or [entry_of(Event("rule", _("Just now, that changes nothing.")))]

    def _session(self, title: Words, scene: str, dice: Dice | None) -> Session:
        heading, back = _PUNCTUATION.sub(r"\\\g<0>", str(title)), _("Back to the sandbox")
        adventure = one_scene_adventure(self.hero, labels.SANDBOX, heading, f'{scene}\n\n`end, "{back}"`')
        return Session.unsaved(adventure, seed=self._next_seed(), dice=dice, teaches=True)

    def _next_seed(self) -> int:
        self._seed += 1
        return self._seed
